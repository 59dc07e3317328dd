tagline: {zh: 这通电话听着像真人吗？是哪几句露了馅？, en: "Does it sound like a person, and which lines give it away?"}
theme: {zh: 明 / 暗, en: Light / dark}
scenario: {zh: 场景, en: Scenario}
state: {zh: 客户, en: Customer}
difficulty: {zh: 难度, en: Difficulty}
easy: {zh: 简单, en: Easy}
normal: {zh: 普通, en: Normal}
hard: {zh: 困难, en: Hard}
private_note: {zh: 通话保存在运行 Ringtrue 的这台机器上。, en: Calls are kept on the machine that runs Ringtrue.}
public_note:
  zh: 这是公开站点。你的通话只有这个浏览器能看到；录音在一小时内删除，通话记录在一天内删除。
  en: This is a public site. Only this browser can see your calls. Audio is deleted within an hour, and calls within a day.
sent_to: {zh: "通话文字会发往 {addresses}，可在“设置”里更改。", en: "Call text goes to {addresses}. You can change that under Settings."}
sign_out: {zh: 退出登录, en: Sign out}
sign_out_confirm:
  zh: 退出登录？这个浏览器的所有窗口里，还没发送或保存的文字都会清除。
  en: Sign out? Text that you have not sent or saved is cleared in every window of this browser.
unanswered:
  zh: 服务端没有完成刚才的操作。如果是连接断了，恢复后页面会自动刷新；已输入的文字会保留，这期间的勾选和选择（包括脱敏）不会保存，请再设一次。
  en: The server did not complete your last action. If the connection is lost, this page reloads when it is back, with the text that you typed. Ticks and choices made meanwhile, masking too, are not saved, so make them again.
credit: {zh: 评分方法源自 OutboundHumanlike-Bench。, en: The method comes from OutboundHumanlike-Bench.}
reload: {zh: 页面已过期，请刷新后再试。, en: This page is out of date. Reload it and try again.}
no_such_call: {zh: 找不到这通电话，可能已被删除。, en: That call is not in your history. It may have been deleted.}
too_long:
  zh: 内容有 {length} 个字符，上限是 {cap} 个，请删短一些。
  en: That is {length} characters, and the limit is {cap}. Shorten it.
too_many_turns:
  zh: 这通电话有 {turns} 句，上限是 {cap} 句，请拆开再试。
  en: That call has {turns} turns, and the limit is {cap}. Split it.
not_in_public:
  zh: 公开站点不能设置服务地址、坐席地址、自建服务或 Whisper 模型。请在自己的机器上运行 Ringtrue。
  en: A public site takes no base URL, agent address, own server or Whisper model. Run Ringtrue on your own machine for those.
needs_own_key:
  zh: 使用 {name} 需要你自己的密钥，请在“设置”里填写。
  en: To use {name}, add a key of your own under Settings.
spent_calls: {zh: 今天的通话次数用完了，请明天再来。, en: Today's allowance of calls is used up. Come back tomorrow.}
few_calls_left:
  zh: 这需要 {count} 通电话，而今天的通话次数只剩 {left} 通。请少选一些，或明天再来。
  en: That is {count:,} calls, and {left:,} are left of today's allowance of calls. Choose fewer, or come back tomorrow.
spent_through_site:
  zh: 本站今天的模型额度用完了。发往 {name} 的请求要经过本站的网关，所以用自己的密钥也计入额度。请在“设置”里换一家服务商，或改用内置评审和内置客户。
  en: Today's allowance of requests is used up. Those to {name} go through this site's gateway, so they count even on your own key. Under Settings, choose another provider or the built-in judge and customer.
spent_audio:
  zh: 今天的录音转写时长不够了，请改用文字，或明天再来。
  en: Today's allowance of audio does not cover this. Use text, or come back tomorrow.
spent_requests:
  zh: 本站今天的模型额度用完了。请在“设置”里填自己的密钥，或改用内置评审和内置客户。
  en: Today's allowance on this site's key is used up. Under Settings, add your own key or choose the built-in judge and customer.
stage_waiting: {zh: 等待转写, en: Waiting for Whisper}
stage_download: {zh: 正在下载 Whisper（只需一次）, en: Downloading Whisper (once)}
stage_convert: {zh: 正在转换 Whisper（只需一次）, en: Converting Whisper (once)}
stage_transcribe: {zh: 正在转写, en: Transcribing}
listener_downloading:
  zh: 正在下载帮客户听懂你的本地模型（1 GB，只需一次）：{share:.0%}。
  en: "Downloading the models that let the customer understand you (1 GB, once): {share:.0%}."
listener_loading: {zh: 正在准备帮客户听懂你的本地模型。, en: Getting the models ready that let the customer understand you.}
listener_meanwhile: {zh: 不用等：现在开始的通话先按词匹配。, en: "There is no need to wait: a call that starts now uses the simpler `words` listener."}
listener_failed:
  zh: 没能用上本地模型，客户先按词匹配来听。{cause}在“设置”里把听懂方式选为 words，就不再提示。
  en: The local listener could not be had, so the simpler `words` listens. {cause} Choose `words` under Settings to hide this.
listener_off: {zh: 本站没有开启本地模型，请选 words。, en: This site does not run the local listener. Choose words.}
