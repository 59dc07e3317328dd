own_maker:
  zh: 评审和坐席来自同一家服务商，模型可能偏向自家的输出。建议其中一方换一家。
  en: The judge and the agent come from one provider, and a model may favour its own maker's output. Use another provider for one of them.
other_language:
  zh: 这通电话似乎不是所指定的语言，评分可能不准。
  en: The call does not seem to be in the language that was given, so its grade may be wrong.
voicemail:
  zh: 接听的是语音信箱，它的提示语算作客户一方。
  en: A voicemail answered. Its greeting counts as the customer's side.
agent_guessed:
  zh: 坐席是根据录音播报以外的说话内容推测的，如果不对请交换说话人。
  en: The agent was picked from what was said, apart from the recorded messages. Swap the speakers if it is the wrong one.
