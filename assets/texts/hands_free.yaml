start: {zh: 免提通话, en: Talk hands-free}
stop: {zh: ■ 关闭免提, en: ■ Stop listening}
pause: {zh: 停顿多久算说完, en: Pause that ends your turn}
seconds: {zh: "{value:g} 秒", en: "{value:g} s"}
headset: {zh: 我戴着耳机（双方都能插话）, en: I wear a headset (both can cut in)}
browser_voice: {zh: 用浏览器的语音, en: "Use the browser's voice"}

# Who has the floor.
"off": {zh: 按一下就开始，说完客户会出声回答。, en: "Press once and talk. The customer answers aloud."}
opening: {zh: 正在打开麦克风…, en: Opening the microphone…}
preparing: {zh: 正在准备 Whisper，请先别说话…, en: Getting Whisper ready. Don't talk yet…}
download: {zh: "正在下载 Whisper（只需一次）{percent}%。现在可以先打字。", en: "Downloading Whisper (once): {percent}%. You can type meanwhile."}
convert: {zh: 正在转换 Whisper（只需一次）。现在可以先打字。, en: Converting Whisper (once). You can type meanwhile.}
waiting: {zh: 等客户开口…, en: Waiting for the customer…}
customer: {zh: 客户在说话, en: The customer is speaking}
cutting_in: {zh: 客户插话了, en: The customer cuts in}
listening: {zh: 该你了，正在听, en: Your turn. Listening}
reading: {zh: 看完客户的话就可以说，正在听, en: "Read the customer's line, then speak. Listening"}
trainee: {zh: 你在说话, en: You are speaking}
unanswered: {zh: 客户没有回应, en: The customer has not answered}
finishing: {zh: 正在记下你最后说的话…, en: Saving your last words…}

# What happened.
no_voice:
  zh: 这个浏览器没有能读这种语言的语音，客户的话只显示文字。通话照常进行。
  en: This browser has no voice for the call's language, so the customer's lines are only shown. The call goes on.
voice_broke:
  zh: 浏览器的语音没能读出来，客户的话只显示文字。通话照常进行。
  en: The browser's voice did not speak, so the customer's line is only shown. The call goes on.
voice_failed: {zh: "语音模型用不了，改用浏览器的语音。{problem}", en: "The speech model failed, so the browser's voice takes over. {problem}"}
unsent: {zh: "{problem} 你刚才说的话放在输入框里了。", en: "{problem} What you said is in the text box."}
failed: {zh: "免提已关闭，通话已保存。{problem}", en: "Hands-free stopped, and the call is kept. {problem}"}
lost:
  zh: 和服务器的连接断了，麦克风已关闭。通话已保存，你正在说的话会在连上后补进去。点“免提通话”可以继续。
  en: The connection was lost, and the microphone is off. The call is kept, and what you were saying is added once the server answers. Press Talk hands-free to go on.
reloaded:
  zh: 页面重新加载了，麦克风已关闭。通话和你说过的话都还在，点“免提通话”可以继续。
  en: The page was reloaded, and the microphone is off. The call and your words are kept. Press Talk hands-free to go on.
unreachable:
  zh: 免提连不上服务器，可能是代理不支持 WebSocket。打字和“说话”按钮照常可用。
  en: Hands-free could not reach the server. A proxy may be blocking WebSockets. Typing and the Speak button still work.
moved: {zh: 免提已转到另一个窗口，这里的麦克风已关闭。, en: "Hands-free went on in another window, so this microphone is off."}
left: {zh: 你离开了那通电话，麦克风已关闭。, en: "You left that call, so the microphone is off."}
idle: {zh: 三分钟没有新的对话，麦克风已关闭。通话已保存。, en: "Nothing was said for three minutes, so the microphone is off. The call is kept."}
unplugged: {zh: 麦克风断开了。通话已保存，接好后点“免提通话”继续。, en: The microphone went away. The call is kept. Connect it and press Talk hands-free to go on.}
full: {zh: 现在用免提的人太多，请稍后再试。打字和“说话”按钮照常可用。, en: Too many people are talking hands-free. Try again later. Typing and the Speak button still work.}
signed_out: {zh: 你已退出登录，麦克风已关闭。, en: "You signed out, so the microphone is off."}
refused: {zh: 服务器收到了无法使用的数据，免提已关闭。通话已保存，请刷新页面。, en: "The server got sound that it could not use, and stopped listening. The call is kept. Reload the page."}
