# Spelt as the tokeniser gives them, without apostrophes.

# Dropped, so that they do not break a phrase.
silent: a an the um uh er just really actually 嗯 呃 啊 呀 哈 哦 儿 嘛 啦

negations: not no nothing none without neither nor 不 没 无 未 别 免
contracted_negations: >-
  never cannot cant wont dont doesnt didnt isnt arent wasnt werent hasnt havent hadnt wouldnt
  couldnt shouldnt neednt

# Too common to show what a sentence is about.
common: >-
  i me my we us our you your he she it its they them their this that these those there here
  im ive ill id youre youve youll youd theyre weve thats theres itll whats
  is am are was were be been being do does did have has had will would can could may might must
  shall should and or but so if then than as because of to in on at by for from with about into
  after before until up out off over not no yes yeah ok okay oh well right what when where which
  who why how any some all very too also only still now get got go going let like one thing want
  know think please thanks thank hi hello sorry sure bit mr ms mrs dollars percent st nd rd th
  pm oclock
  的 了 是 我 你 他 她 它 们 这 那 就 也 都 还 吗 呢 吧 个 在 和 与 及 或 给 把 被 有 不 没 好 很 么 什 怎 下 得 着 说
