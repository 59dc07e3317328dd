no_voice:
  zh: 普通话没有默认语音。请用 --voice 或 RINGTRUE_VOICE_ZH 指定一个（如 openai:gpt-4o-mini-tts@alloy，或 Piper 的 .onnx 文件），或加 --language en 改打英文电话。
  en: Mandarin has no default voice for the customer. Name one with --voice or RINGTRUE_VOICE_ZH, such as openai:gpt-4o-mini-tts@alloy or a Piper .onnx file. Or call in English, with --language en.
name_a_voice:
  zh: 普通话没有默认语音。请在“观摩”页填写“客户的语音”，或把页面切换成英文。
  en: Mandarin has no default voice. Fill in "The customer's voice" in the Watch tab, or switch the page to English.
voice: {zh: 客户的语音, en: The customer's voice}
voice_hint:
  zh: 给语音机器人打电话时使用。填 Piper 语音的名称，或“服务商:模型@音色”。留空则用默认语音（只有英文有）。
  en: For phoning a voice bot. A Piper voice's name, or provider:model@voice. Empty takes the default, which only English has.
by_voice: {zh: "客户语音：{name}", en: "Voice: {name}"}
recording: {zh: "录音：{file}", en: "Recording: {file}"}
needs_voice_bot:
  zh: 语音和录音的选项只用于语音机器人。请加上 --agent twilio+ws://主机/路径。
  en: The options for the voice and the recording are for a voice bot. Add --agent twilio+ws://HOST/PATH.
