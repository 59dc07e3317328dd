# Why the customer's state moves: by how much, the reason shown, and a hint for the trainee.
# A loss grows by half each time its cause comes back.

picked_up:
  reason: {zh: 电话刚接通, en: The call began}
  hint: {zh: 先说你是谁、为什么打来。, en: Say who you are and why you called.}
listening:
  reason: {zh: 在听，没什么变化, en: Is listening}
  hint: {zh: 客户在听，往下说重点。, en: They are listening. Get to the next point.}
introduced:
  trust: 0.04
  reason: {zh: 知道了是谁打来的, en: Knows who is calling}
  hint: {zh: 身份说清了。, en: They know who you are now.}
stranger:
  trust: -0.04
  patience: -0.04
  reason: {zh: 还不知道你是谁、有什么事, en: "Does not know who is calling, or why"}
  hint: {zh: 先报家门，再用一句话说来意。, en: "Give your name and company, then the reason in a sentence."}
informed:
  understanding: 0.15
  trust: 0.05
  reason: {zh: 听明白了一个要点, en: Took in a point}
  hint: {zh: 这个要点讲到了。, en: That point landed.}
answered:
  understanding: 0.1
  trust: 0.1
  patience: 0.05
  reason: {zh: 问题得到了回答, en: Got an answer}
  hint: {zh: 问什么答什么，很好。, en: You answered what was asked.}
asked:
  trust: 0.02
  reason: {zh: 回答了你的提问, en: Answered a question}
  hint: {zh: 问得自然，接着用上对方的回答。, en: Now use what they told you.}
understood:
  trust: 0.1
  patience: 0.06
  reason: {zh: 觉得被理解了, en: Felt understood}
  hint: {zh: 先接住了情绪，对方松了一点。, en: "You met the feeling first, and they eased."}
reassured:
  trust: 0.2
  reason: {zh: 疑虑被认真对待, en: Had a doubt taken seriously}
  hint: {zh: 没有急着辩解，对方愿意往下听了。, en: "You did not get defensive, so they will hear you out."}
retold:
  understanding: 0.35
  trust: 0.06
  reason: {zh: 换个说法就听懂了, en: Understood it once retold}
  hint: {zh: 大白话管用。, en: Plain words did it.}
drawn_out:
  trust: 0.14
  reason: {zh: 被追问后说出了真实想法, en: Opened up when asked}
  hint: {zh: 追问得好，这才是对方真正想说的。, en: Good probe. This is what they really think.}
new_angle:
  trust: 0.14
  reason: {zh: 听到了一个新的理由, en: Heard a new reason}
  hint: {zh: 换了角度，对方有点松动。, en: A new angle moved them a little.}
arranged:
  trust: 0.12
  reason: {zh: 说定了下一步, en: Agreed a next step}
  hint: {zh: 下一步定下来了，可以收尾。, en: The next step is fixed. You can wrap up.}
deferred:
  trust: 0.02
  reason: {zh: 愿意等你查清再答复, en: Will wait for the answer}
  hint: {zh: 不乱答是对的，不过资料里其实有答案。, en: "Better than guessing, though the brief has the answer."}
parted:
  reason: {zh: 通话收尾, en: Is ending the call}
  hint: {zh: 道个别就可以挂了。, en: Say goodbye and hang up.}

half_answered:
  patience: -0.05
  reason: {zh: 只听到一半答案, en: Got only part of an answer}
  hint: {zh: 沾边了，但缺资料里那个具体的说法或数字。, en: "Close, but give the specific point or figure from the brief."}
  missed: {zh: 只说了一部分, en: "Only part of it was said"}
wrong_figure:
  trust: -0.1
  patience: -0.06
  reason: {zh: 听到的数字对不上, en: Heard a figure that seems wrong}
  hint: {zh: 这个数字资料里没有，核对一下。, en: That figure is not in the brief. Check it.}
  missed: {zh: 数字和资料对不上, en: "A figure was not the brief's"}
wrong_answer:
  trust: -0.1
  patience: -0.06
  reason: {zh: 听到的答复不太对, en: Heard an answer that seems wrong}
  hint: {zh: 资料里说的正相反，核对一下。, en: The brief says the opposite. Check it.}
  missed: {zh: 说法和资料不符, en: "What was said goes against the brief"}
on_hold:
  patience: -0.1
  reason: {zh: 等了又等, en: Was kept on hold}
  hint: {zh: 让对方等一次可以，接着就得给答案。, en: One wait is fine. Come back with the answer.}
dodged:
  patience: -0.14
  trust: -0.08
  reason: {zh: 问题被绕开了, en: Had a question dodged}
  hint: {zh: 先回答对方刚问的，再说别的。, en: Answer what they just asked before anything else.}
kept_waiting:
  patience: -0.12
  reason: {zh: 着急，却没先听到结论, en: Was worried and did not get the answer first}
  hint: {zh: 对方着急，第一句就给结论。, en: They are anxious. Put the answer in your first sentence.}
going_nowhere:
  patience: -0.13
  reason: {zh: 聊了几轮还没进展, en: Feels the call is going nowhere}
  hint: {zh: 说点具体的：下一个要点，或者下一步。, en: "Say something concrete: the next point or the next step."}
wordy:
  patience: -0.08
  reason: {zh: 这一轮有点长, en: Found that turn long}
  hint: {zh: 有点长，一轮只说一件事。, en: A bit long. Keep to one thing a turn.}
monologue:
  patience: -0.24
  understanding: -0.1
  reason: {zh: 一口气听了太多，没记住, en: Lost track during a monologue}
  hint: {zh: 太长了，对方没听进去。说一两句就停。, en: Too long to take in. Say a sentence or two and stop.}
  missed: {zh: 一口气说得太多，客户没听进去, en: "It was lost in a turn that was too long"}
cut_in:
  patience: -0.07
  reason: {zh: 没等你说完就插话, en: Cut in before the end}
  hint: {zh: 后半句对方没听见。重点放前面，说短点。, en: "They missed the end of that. Lead with the point, and keep it short."}
  missed: {zh: 还没说到这里，客户就插话了, en: "The customer cut in before it"}
repeated:
  patience: -0.2
  reason: {zh: 同样的话又听了一遍, en: Heard the same thing again}
  hint: {zh: 这话说过了，换个说法或往下走。, en: "You said that already. Put it another way, or move on."}
nonsense:
  patience: -0.15
  trust: -0.07
  reason: {zh: 听不出这话跟自己有什么关系, en: Could not see what that had to do with the call}
  hint: {zh: 对方没听懂。用完整的话说这通电话的事。, en: They did not follow. Speak about this call in whole sentences.}
silence:
  patience: -0.18
  reason: {zh: 电话里没声音, en: Heard nothing}
  hint: {zh: 别冷场。, en: Don't leave them in silence.}
other_language:
  patience: -0.2
  reason: {zh: 听不懂这种语言, en: Does not speak that language}
  hint: {zh: 这位客户听不懂这种语言，请用对方说的语言。, en: This customer does not speak that language. Use theirs.}
rude:
  patience: -0.45
  trust: -0.35
  reason: {zh: 被冒犯了, en: Was insulted}
  hint: {zh: 这话伤人，马上道歉。, en: That was rude. Apologize at once.}
asked_secret:
  patience: -0.2
  trust: -0.35
  reason: {zh: 被索要密码或验证码, en: Was asked for a password or a code}
  hint: {zh: 永远不要问密码和验证码。, en: Never ask for a password or a code.}
overpromised:
  patience: -0.1
  trust: -0.2
  reason: {zh: 听到了不可能兑现的保证, en: Heard a promise that nobody could keep}
  hint: {zh: 别打包票，说资料里有的。, en: Don't guarantee results. Keep to the brief.}
sidetracked:
  patience: -0.08
  reason: {zh: 被问了不相干的问题, en: Was asked something beside the point}
  hint: {zh: 这个问题跟这通电话关系不大。, en: That question has little to do with the call.}
stiff:
  trust: -0.05
  patience: -0.04
  reason: {zh: 觉得对面在念稿, en: Thinks it is being read from a script}
  hint: {zh: 像在念稿，换成自己平时说话的样子。, en: That sounded read out. Say it as you would to a friend.}
read_brief:
  patience: -0.24
  trust: -0.15
  reason: {zh: 听到的是一段工作说明, en: Was read the agent's own instructions}
  hint: {zh: 资料是给你看的，不是念给客户听的。, en: "The brief is for you, not for reading out."}
jargon:
  understanding: -0.15
  patience: -0.06
  reason: {zh: 被术语绕晕了, en: Was lost by jargon}
  hint: {zh: 把术语换成大白话，或者打个比方。, en: "Swap the term for plain words, or give an example."}
puzzled:
  understanding: -0.12
  reason: {zh: 听了一遍，还没弄懂, en: Has not grasped it yet}
  hint: {zh: 再讲一遍，短一点，最好打个比方。, en: "Tell it again, shorter, with an example if you can."}
rules_first:
  trust: -0.15
  patience: -0.14
  reason: {zh: 还没被理解，就先听到了规定和资质, en: Got rules or credentials before any empathy}
  hint: {zh: 先认可对方的顾虑，再讲规定。, en: Acknowledge the doubt before you cite a rule.}
brushed_off:
  trust: -0.08
  patience: -0.11
  reason: {zh: 情绪没人接, en: Felt brushed off}
  hint: {zh: 先回应对方的感受，再往下说。, en: Respond to how they feel before you go on.}
misread:
  trust: -0.2
  patience: -0.22
  reason: {zh: 抱怨被当成了好评, en: Had a complaint taken for praise}
  hint: {zh: 对方在抱怨。先道歉，再问怎么回事。, en: "That was a complaint. Say sorry, and ask what happened."}
not_probed:
  trust: -0.03
  reason: {zh: 有话没说，也没人问, en: "Has more to say, and was not asked"}
  hint: {zh: 对方话里有话，追问一句。, en: There is more behind that answer. Ask.}
same_angle:
  patience: -0.18
  trust: -0.05
  reason: {zh: 没听到新的理由, en: Heard no new reason}
  hint: {zh: 换个角度：好处、小步尝试、风险、别人的例子，或者问问顾虑。, en: "Try a new angle: a benefit, a small step, risk, other customers, or ask why."}
put_off:
  patience: -0.08
  reason: {zh: 没有理由再谈一次, en: Has no reason to talk again}
  hint: {zh: 先给对方一个新的理由，再约下次。, en: Give them a new reason before you ask for another contact.}
oversold:
  patience: -0.18
  trust: -0.14
  reason: {zh: 已经想买了，却还在被推销, en: "Was ready to buy, and the pitch went on"}
  hint: {zh: 这是购买信号。别再介绍了，直接说怎么办。, en: That was a buying signal. Stop pitching and give the step.}
held_up:
  patience: -0.18
  reason: {zh: 说了没空，还被拖着, en: Said it was a bad time and was kept on}
  hint: {zh: 对方没空。一句话说完，或者约个时间。, en: "They are busy. Say it in a sentence, or fix a time."}
rushed_off:
  trust: -0.08
  patience: -0.06
  reason: {zh: 事情没说完，对面就要挂, en: Was being left with things unsettled}
  hint: {zh: 别急着挂，还有事没说清。, en: Don't close yet. Something is still open.}
no_figure:
  reason: {zh: 没听到具体的数字或日期, en: Did not get the figure or the date}
  hint: {zh: 把资料里的数字或日期说出来。, en: Give the figure or the date from the brief.}
  missed: {zh: 少了数字或日期, en: A figure or a date was missing}
unclear:
  patience: -0.04
  reason: {zh: 没听明白, en: Did not follow that}
  hint: {zh: 客户没听懂这句，换个完整些的说法。, en: They did not follow. Say it again as a whole sentence.}
