no_prompt:
  zh: 提示词“{name}”既不是 {styles}，也不是文件。请存成文件后填写路径。
  en: The prompt {name!r} is neither {styles} nor a file. Save your own prompt in a file, and give its path.
builtin_options:
  zh: 内置评审不是模型，没有偏差可去，也不使用锚定样例。请改用模型评审。
  en: "The built-in judge is not a model: it has no bias to remove and takes no anchors. Name a model with --judge PROVIDER:MODEL, or leave these options out."
no_model:
  zh: “{name}”既不是 builtin，也不是模型。模型请写成 服务商:模型，服务商可选：{providers}。
  en: "{name!r} is neither builtin nor a model. Write a model as provider:model, with one of {providers}."
no_agent:
  zh: 没有“{name}”这个坐席。可填 服务商:模型、http(s):// 地址，或 {scripted}。
  en: Unknown agent {name!r}. Use PROVIDER:MODEL, an http(s):// address, {scripted}.
not_sent: {zh: "未发送，原因：{cause}", en: "Not sent, since: {cause}"}
worker_died:
  zh: 转写意外中断，可能是内存不足，请再试一次。
  en: Transcription stopped unexpectedly. The machine may be out of memory. Try again.
proxy:
  zh: 某个 *_PROXY 或 SSL_CERT_* 变量无法使用。代理请写成 http://主机:端口 或 socks5://主机:端口，并确认证书文件存在。
  en: A *_PROXY or SSL_CERT_* variable cannot be used. Write a proxy as http://HOST:PORT or socks5://HOST:PORT, and check that the certificate file exists.
history_failed:
  zh: 无法读写历史记录 {name}：{cause}。请清理磁盘，或用 RINGTRUE_HOME 换个目录。
  en: "Cannot use {name} in Ringtrue's home folder: {cause}. Free some disk space, or set RINGTRUE_HOME to another folder."
empty_folder:
  zh: "{path}：这个文件夹里没有录音或文字稿。"
  en: "{path}: no recordings or transcripts in this folder."
no_file: {zh: "{path}：找不到这个文件。", en: "{path}: no such file or folder."}
no_listener:
  zh: 没有“{name}”这种听懂方式。可填 words、local，或 服务商:模型，服务商可选：{providers}。
  en: Unknown listener {name!r}. Use words, local or provider:model, with one of {providers}.
history_newer:
  zh: "{path} 是更新版本的 Ringtrue 写的。请升级，或用 RINGTRUE_HOME 换个目录。"
  en: "{path} was written by a newer Ringtrue. Upgrade, or set RINGTRUE_HOME to another folder."
no_scheme:
  zh: 坐席地址要以 http:// 或 https:// 开头，例如 http://localhost:8000/turn。语音机器人的地址以 twilio+ws(s)://、twilio+http(s):// 或 ws(s):// 开头。
  en: Start the agent's address with http:// or https://, as in http://localhost:8000/turn. A voice bot's starts with twilio+ws(s)://, twilio+http(s):// or ws(s)://.
whisper_not_fetched:
  zh: "{cause}文字稿仍可评分。详情见服务器日志；手册的“Proxies and mirrors”一节说明了如何设置代理或镜像。"
  en: "{cause} Transcripts can still be graded. The server's log says more, and the manual tells how to use a proxy or a mirror."
