tab: {zh: 设置, en: Settings}
models: {zh: 模型和密钥, en: Models and keys}
set_up: {zh: 接入一个模型, en: Set up a model}
set_up_note:
  zh: 不接入模型也能用。密钥不写入磁盘，刷新页面后需要重填；其余设置都会保存。
  en: Ringtrue also works without one. A key is never written to disk, so you type it again after a reload. Everything else is kept.
provider: {zh: 1. 服务商, en: 1. Provider}
provider_gemini: {zh: Gemini, en: Gemini}
provider_qwen: {zh: 通义千问, en: Qwen}
provider_deepseek: {zh: DeepSeek, en: DeepSeek}
provider_openai: {zh: OpenAI, en: OpenAI}
provider_hf: {zh: Hugging Face, en: Hugging Face}
provider_ollama: {zh: Ollama, en: Ollama}
provider_local: {zh: 自建服务（兼容 OpenAI）, en: Own server (OpenAI-compatible)}
provider_bot: {zh: 坐席, en: the agent}
key: {zh: 2. API 密钥, en: 2. API key}
key_held: {zh: 已填写，留空则沿用, en: Leave empty to keep your key}
key_again: {zh: 请重新填写, en: Type it again}
key_servers: {zh: 留空则用本站的密钥, en: Leave empty to use this site's key}
key_optional: {zh: 服务不需要则留空, en: Leave empty if the server needs none}
url: {zh: 服务地址, en: Address}
model: {zh: 3. 模型, en: 3. Model}
model_usual: {zh: "留空则用 {models}", en: "Leave empty for {models}"}
model_needed: {zh: 填写服务上的模型名, en: The model's name on that server}
use_as: {zh: 4. 用它来当, en: 4. Use it as}
test: {zh: 保存并测试, en: Save and test}
choose_provider: {zh: 请先选择服务商。, en: Choose a provider first.}
name_model: {zh: 请填写模型名。, en: Type the model's name.}
bad_model: {zh: 这不是可用的模型名，请核对。, en: That cannot be a model's name. Check it.}
bad_key: {zh: 密钥里有空格或不该出现的字符，请重新复制。, en: The key holds a space or a character that no key has. Copy it again.}
bad_url: {zh: "服务地址无效，请写成 {example} 的形式。", en: "That is not an address. Write it like {example}"}
needs_key: {zh: "{provider} 需要密钥，请填写。", en: "{provider} needs a key. Type it in."}
needs_key_there:
  zh: 请填写这个地址的密钥；本站的密钥不会发往你填的地址。不需要密钥的服务，请选“自建服务”。
  en: Type the key for that address. This site's key is never sent to an address that you type. For a server with no key, choose "Own server".
key_gone:
  zh: "密钥不会保存，需要在“设置”里重新填写：{provider}。填写之前，不会向它发出任何新内容；已经在进行的工作除外。"
  en: Your key for {provider} is gone, because keys are not stored. Nothing is sent until you type it again under Settings, except by work that is already under way.
address_gone:
  zh: "{provider}的地址里带有密码或参数，这部分不会保存。在“设置”里重新填写完整地址之前，不会发出任何新内容；已经在进行的工作除外。"
  en: The address of {provider} had a password or a query, which is not stored. Nothing is sent until you type the whole address again under Settings, except by work that is already under way.
open: {zh: 打开设置, en: Open Settings}
roles: {zh: 各角色由谁担任, en: Who takes each role}
roles_note:
  zh: 改动立即保存。其他模型可直接输入“服务商:模型”。
  en: A change is saved at once. For any other model, type provider:model.
judge: {zh: 评审, en: Judge}
customer: {zh: 客户, en: Customer}
agent: {zh: 坐席, en: Agent}
listener: {zh: 听懂方式, en: Listener}
listener_words: {zh: 无需下载。, en: It needs no download.}
listener_ready: {zh: 模型已下载。, en: Its models are downloaded.}
listener_later: {zh: 模型还没下载（1 GB），用到时会下载。, en: Its models (1 GB) are downloaded when it is first needed.}
whisper: {zh: 语音转写（Whisper）, en: Transcription (Whisper)}
unused: {zh: 未分配角色, en: No role}
default: {zh: "默认：{name}", en: "Default: {name}"}
role_saved: {zh: "已保存。{role}：{name}", en: "Saved. {role}: {name}"}
test_roles: {zh: 测试, en: Test}
testing: {zh: 正在测试, en: Testing}
works: {zh: 正常, en: Works}
fails: {zh: 有问题, en: Fails}
nothing_to_test: {zh: 没有用到模型，无需测试。, en: "It uses no model, so nothing was sent."}
answered: {zh: "{model} 已应答。", en: "{model} answered."}
sends_to: {zh: "通话文字会发往 {address}", en: "Call text goes to {address}"}
stays: {zh: 通话文字不会离开这台服务器, en: Call text stays on this server}
audio_stays: {zh: 录音不会离开这台服务器, en: Audio stays on this server}
whisper_ready: {zh: 模型已就绪。, en: The model is ready.}
whisper_later: {zh: 找到了这个模型，第一次转写时会下载。, en: The model was found. It is downloaded for the first recording.}
connections: {zh: 你接入的服务, en: What you have set up}
own_key: {zh: 你的密钥, en: your key}
own_key_gone: {zh: 需要重填, en: must be typed again}
remove: {zh: 移除, en: Remove}
removed:
  zh: 已移除，密钥也已清除。原来用它的角色改为内置。
  en: Removed, with its key. The roles that used it are now built-in.
rules: {zh: 评分规则, en: Grading rules}
rules_note: {zh: 改动立即保存，对之后的评分生效。, en: "A change is saved at once, and applies to your grades from then on."}
saved: {zh: 已保存, en: Saved}
exempt: {zh: 公司或法规要求的话术（每行一句，不扣分）, en: "Wording that your company or the law requires, one per line. It does not lower the score"}
vetoes: {zh: 关闭这些否决项, en: Turn these vetoes off}
not_saved: {zh: "没有保存。{cause}", en: "Not saved. {cause}"}
tested_at: {zh: 上次测试：, en: "Last tested:"}
