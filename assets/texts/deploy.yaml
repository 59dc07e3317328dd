bad_name: {zh: "“{name}”不是 Space 的名字。请写成 OWNER/SPACE。", en: "{name!r} is not the name of a Space. Write it as OWNER/SPACE."}
refused_name: {zh: "Space 请写成 OWNER/SPACE。{cause}", en: "Write the Space as OWNER/SPACE. {cause}"}
no_clone:
  zh: 这份 Ringtrue 缺少 {file}。请从仓库的克隆里部署。
  en: This copy of Ringtrue has no {file}. Deploy from a clone of the repository.
refused: {zh: "Hub 拒绝了请求（{status}）：{cause}。{advice}", en: "The Hub refused ({status}): {cause}. {advice}"}
no_reason: {zh: 没有给出原因, en: no reason given}
sign_in:
  zh: 请把 HF_TOKEN 设为对该所有者有写权限的令牌，或运行 `hf auth login`。
  en: Set HF_TOKEN to a token with write access to that owner, or run `hf auth login`.
paid_plan: {zh: Gradio Space 需要 Hugging Face 的付费方案。, en: A Gradio Space needs a paid Hugging Face plan.}
later: {zh: 请稍后重试。, en: Try again later.}
unreachable: {zh: "无法连接 Hub：{cause}。请检查网络。", en: "Cannot reach the Hub: {cause}. Check the network."}
uploaded: {zh: "已上传到 {url}", en: "Uploaded to {url}"}
add_keys:
  zh: 在 Space 的设置里把密钥添加为 secret 之前，它只用内置的评审和客户。
  en: It runs with the built-ins until you add keys as secrets in the Space's settings.
