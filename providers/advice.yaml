# What to tell the user for each kind of failure.
bad_key:
  en: "{name} refused the key. Check {key_variable}, and that the key is allowed this model at {address}."
  zh: "{name} 拒绝了密钥。请检查 {key_variable}，并确认该密钥可以在 {address} 使用这个模型。"
quota:
  en: "{name} has no quota or credit left. Add credit, wait for the quota to renew, or choose another model."
  zh: "{name} 的配额或余额已用完。请充值、等待配额恢复，或换用其他模型。"
region:
  en: "{name} does not serve this region or account. Choose another provider."
  zh: "{name} 不向当前地区或账户提供服务。请换用其他服务商。"
not_found:
  en: "{name} was not found at {address}. Check the model's id and {url_variable}."
  zh: "在 {address} 找不到 {name}。请检查模型名和 {url_variable}。"
unreachable:
  en: "{name} cannot be reached at {address}. Check the network, that the server is running, and {url_variable}."
  zh: "无法连接 {name}（{address}）。请检查网络、服务是否已启动，以及 {url_variable}。"
rate_limit:
  en: "{name} is getting too many requests. Wait a minute, or lower the concurrency or the requests a minute."
  zh: "{name} 的请求过于频繁。请等一分钟再试，或调低并发数、每分钟请求数。"
timeout:
  en: "{name} did not answer in time. Try again, lower the concurrency, or choose a faster model."
  zh: "{name} 没有及时回复。请重试、调低并发数，或换用更快的模型。"
server:
  en: "{name} failed at {address}. Try again later; if it lasts, check {url_variable}."
  zh: "{name} 的服务出错（{address}）。请稍后重试；若持续出现，请检查 {url_variable}。"
bad_reply:
  en: "{name} gave no usable reply. Try again, or choose another model."
  zh: "{name} 没有给出可用的回复。请重试，或换用其他模型。"
cut_off:
  en: "{name} was cut off at its length limit. Ask for shorter replies, or choose another model."
  zh: "{name} 的回复超出长度上限，被截断了。请要求更简短的回复，或换用其他模型。"
blocked:
  en: "{name} blocked this text with its content filter. Change the text, or choose another provider."
  zh: "{name} 的内容审核拦截了这段文字。请修改内容，或换用其他服务商。"
refused:
  en: "{name} declined to answer. Change the text, or choose another model."
  zh: "{name} 拒绝回答。请修改内容，或换用其他模型。"
too_long:
  en: "The text is too long for {name}. Shorten the call, raise the server's context size, or choose another model."
  zh: "文字超出了 {name} 的上下文长度。请缩短通话、调大服务端的上下文，或换用其他模型。"
dropped:
  en: "{name} read only part of the text, because its context is too small. Raise the server's context size: for Ollama, restart it with OLLAMA_CONTEXT_LENGTH=16384 or more."
  zh: "{name} 的上下文太小，只读到了部分文字。请调大服务端的上下文：Ollama 可设置 OLLAMA_CONTEXT_LENGTH=16384 或更大，然后重启。"
bad_request:
  en: "{name} rejected the request. Check that it is a chat model, or choose another."
  zh: "{name} 不接受这个请求。请确认它是对话模型，或换用其他模型。"
