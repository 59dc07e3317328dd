# What can go wrong with a user's bot. Each follows "The agent at ADDRESS".
timeout:
  en: did not answer within {seconds} s. Check the bot. The command line can wait longer.
  zh: 在 {seconds} 秒内没有响应。请检查该服务。在命令行里可以调大超时。
unreachable:
  en: could not be reached ({kind}). Check that it is running.
  zh: 连接失败（{kind}），请确认服务已启动。
refused:
  en: refused the request (HTTP {status}). Check the auth header.
  zh: 拒绝了请求（HTTP {status}），请检查认证请求头。
status:
  en: answered HTTP {status}. Check the address and the bot's log.
  zh: 返回了 HTTP {status}，请检查地址和该服务的日志。
too_large:
  en: sent over 200 kB. Send one turn.
  zh: 返回超过 200 kB，请只返回一轮。
not_json:
  en: 'did not answer with JSON like {"text": "..."}. Mend its reply.'
  zh: '返回的不是 {"text": "..."} 这样的 JSON，请修改它的响应。'

no_stream:
  en: did not answer with TwiML that has <Connect><Stream url="wss://…">. Check that this is its webhook.
  zh: 返回的不是带有 <Connect><Stream url="wss://…"> 的 TwiML。请确认这是它的 webhook 地址。
one_way_stream:
  en: answered with <Start><Stream>, which only listens. A bot that speaks needs <Connect><Stream>.
  zh: 返回的是 <Start><Stream>，它只能听不能说。会说话的机器人要用 <Connect><Stream>。
redirected:
  en: redirected the call to another server, or too many times. Give the address that it ends at.
  zh: 把通话重定向到了别的服务器，或重定向次数太多。请直接填最终的地址。
stream_elsewhere:
  en: named a stream on another host, which a public server does not open. Give the stream's own address.
  zh: 指定的音频流在另一台主机上，公开模式下不会连接。请直接填音频流的地址。
stream_unreachable:
  en: named a stream that could not be opened ({kind}). Check the url in its TwiML, or give the stream's own address as twilio+ws://….
  zh: 指定的音频流无法打开（{kind}）。请检查 TwiML 中的 url，或直接用 twilio+ws://… 填音频流的地址。
socks_proxy:
  en: "is behind your SOCKS proxy, which needs one more package: pip install 'python-socks[asyncio]'. Or add its host to NO_PROXY."
  zh: "要经过你设置的 SOCKS 代理，这需要另装一个包：pip install 'python-socks[asyncio]'。也可以把它的主机名加入 NO_PROXY。"
not_twilio:
  en: sent a message that is not Twilio's JSON with base64 mu-law. If it sends binary PCM, leave "twilio+" out of the address.
  zh: 发来的消息不是 Twilio 的 JSON（内含 base64 编码的 mu-law）。如果它发的是二进制 PCM，请去掉地址里的“twilio+”。
flood:
  en: sent far more than a call can play. Check its log.
  zh: 发来的数据远远超出一通电话能播放的量，请检查它的日志。
dropped:
  en: dropped the connection (WebSocket code {code}). Check its log.
  zh: 的连接中断了（WebSocket 代码 {code}），请检查它的日志。
closed_early:
  en: hung up before it had spoken. Check its log, and that the address names the right protocol.
  zh: 还没说话就挂断了。请检查它的日志，并确认地址里的协议写对了。
silent:
  en: was silent for {seconds} s. Check its log, and that the address names the right protocol. The command line can wait longer.
  zh: 连续 {seconds} 秒没有说话。请检查它的日志，并确认地址里的协议写对了。在命令行里可以调大超时。
no_speech:
  en: sent sound, but no speech could be heard in it. Check that it sends {format}, in the call's language.
  zh: 发来了声音，但听不出有人在说话。请确认它发送的是 {format}，并且说的是这通电话的语言。
never_stops:
  en: spoke for {seconds} s without stopping. Shorten its turns. The command line can wait longer.
  zh: 连续说了 {seconds} 秒没有停。请缩短它每一轮的话。在命令行里可以调大超时。
