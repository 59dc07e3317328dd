# In place of the advice in providers/advice.yaml that names a variable or a flag.
bad_key:
  zh: "{name} 拒绝了密钥。请确认该密钥可以在 {address} 使用这个模型，或在“设置”里重新填写。"
  en: "{name} refused the key. Check that the key is allowed this model at {address}, or type another under Settings."
not_found:
  zh: "在 {address} 找不到 {name}。请在“设置”里核对模型名和地址。"
  en: "{name} was not found at {address}. Check the model's name and address under Settings."
unreachable:
  zh: "无法连接 {name}（{address}）。请检查网络、服务是否已启动、地址是否正确，或在“设置”里换一个模型。"
  en: "{name} cannot be reached at {address}. Check the network, that its server is running and that the address is right, or choose another model under Settings."
server:
  zh: "{name} 的服务出错（{address}）。请稍后重试，或在“设置”里换一个模型。"
  en: "{name} failed at {address}. Try again later, or choose another model under Settings."
rate_limit:
  zh: "{name} 的请求过于频繁。请等一分钟再试。"
  en: "{name} is getting too many requests. Wait a minute, and try again."
timeout:
  zh: "{name} 没有及时回复。请重试，或在“设置”里换一个更快的模型。"
  en: "{name} did not answer in time. Try again, or choose a faster model under Settings."
