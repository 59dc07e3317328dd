tab: {zh: 练习, en: Practise}
dial: {zh: 新的通话, en: New call}
brief: {zh: 你的任务, en: Your brief}
empty: {zh: 你来当坐席, en: You are the agent}
empty_note:
  zh: 看一眼任务，打字或开口说第一句，电话就接通了。随时可以挂断，挂断就出分。
  en: Read the brief, then type or speak your first line to start the call. Hang up whenever you like, and the grade appears.
line: {zh: 你要说的话, en: What you say}
line_hint: {zh: 像打电话那样说，回车发送, en: "Say it as you would on the phone, then press Enter"}
send: {zh: 发送, en: Send}
speak: {zh: 说话, en: Speak}
stop: {zh: 说完了, en: Done}
hang_up: {zh: 挂断, en: Hang up}
exam: {zh: 考试模式（结束前不给提示）, en: Exam mode (no hints until the end)}
voice: {zh: 朗读客户的话, en: Voice the customer}
over: {zh: 这通电话已经结束。点“新的通话”，或从某一句重来。, en: "This call is over. Press New call, or try again from a turn."}
unanswered: {zh: 客户还没有回应你的上一句。, en: The customer has not answered your last line.}
not_picked_up: {zh: 客户还没有接听。, en: The customer has not picked up.}
left: {zh: 刚才那通电话还没打完，可以在“历史”里继续。, en: The call that you left is not finished. You can go on with it from History.}
kept: {zh: 这通电话已存入网页的“历史”。, en: This call is saved in the web app's History.}
ask_again: {zh: 再试一次, en: Try again}
nothing_said: {zh: 先说点什么，挂断后才有得评。, en: "Say something first, so that there is a call to grade."}
heard_nothing: {zh: 没有听到说话声，请再说一次。, en: No speech was heard. Try again.}
scenario_gone:
  zh: 这个场景已被删除，只能按原来的客户和难度再打。
  en: This scenario was deleted, so it can only be played with the same customer and difficulty.
deleted: {zh: 刚才那通电话已被删除，所以这句话开始了一通新的。, en: "That call was deleted, so this line begins a new one."}
discard_speech: {zh: 还在录音。要丢掉刚才说的话吗？, en: You are still recording. Throw away what you have said?}
microphone_blocked:
  zh: 浏览器不允许使用麦克风。请在地址栏里放行，并通过 https 或 localhost 打开本页；也可以直接打字。
  en: The browser blocks the microphone. Allow it in the address bar, and open this page over https or on localhost. Typing still works.
microphone_missing: {zh: 没有找到麦克风。可以直接打字。, en: No microphone was found. Typing still works.}
last_word: {zh: 客户要挂了。你还可以说最后一句，或直接挂断。, en: "The customer is hanging up. Say a last line, or hang up."}
keyboard: {zh: "输入你的话，回车发送。输入 {command} 或按 Ctrl-D 挂断。", en: "Type a line and press Enter. {command} or Ctrl-D hangs up."}
unheard: {zh: 客户插话了，划掉的部分没听到。, en: "The customer cut in, and did not hear what is struck out."}
line_kept:
  zh: 输入框里有你还没发出的话，所以没有填入原来那句。
  en: The box holds a line that you have not sent, so your old words were not put there.
