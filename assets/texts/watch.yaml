tab: {zh: 观摩, en: Watch}
seed: {zh: 随机种子, en: Seed}
play: {zh: 开始, en: Play}
agent_a: {zh: 坐席 A, en: Agent A}
agent_b: {zh: 坐席 B（同一位客户）, en: "Agent B, with the same customer"}
nobody: {zh: 不对比, en: None}
editor: {zh: 修改提示词, en: Edit the prompt}
prompt: {zh: 提示词（任务说明会自动附上）, en: Prompt (the brief is added to it)}
baseline: {zh: 不给风格建议, en: No style advice}
humanlike: {zh: 要求像真人, en: Told to sound human}
own: {zh: 我自己的提示词, en: My own prompt}
earlier: {zh: 换回我的上一份, en: Back to my earlier prompt}
prompt_used: {zh: 坐席使用的提示词, en: The prompt that the agent was given}
empty_prompt: {zh: 提示词是空的。请填写，或选一种内置的。, en: "The prompt is empty. Write one, or choose a built-in one."}
playing: {zh: "通话中：已说 {turns} 句", en: "Playing: {turns} turns so far"}
hint:
  zh: 也可以输入“服务商:模型”，或你的坐席服务的地址：文字用 http://…，语音用 twilio+ws://…、twilio+http://… 或 ws://…。
  en: "You can also type provider:model, or the address of your own bot: http://… for text, and twilio+ws://…, twilio+http://… or ws://… for voice."
hint_public: {zh: 也可以输入“服务商:模型”。, en: "You can also type provider:model."}
hint_shortened:
  zh: 地址里的密码和“?”或“#”后面的部分不会保存。请在“…”处重新补上。
  en: An address's password and the part after "?" or "#" are never stored. Type them again in place of "…".
