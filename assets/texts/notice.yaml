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
listener_missing:
  zh: 没能用上本地模型（local），客户改用较简单的按词匹配（words）来听，更容易听错。{cause}
  en: "The local listener could not be had, so the simpler `words` listened, which mishears more. {cause}"
listener_not_ready:
  zh: 开始时本地模型（local）还没准备好，客户改用较简单的按词匹配（words）来听，更容易听错。
  en: The local listener was not ready at the start, so the simpler `words` listened, which mishears more.
listener_changed:
  zh: 通话中途换了听懂方式，之前是 {name}。
  en: The listener was changed during the call. Before, it was {name}.
lines_read:
  zh: 客户的话没有读出声。回应间隔从“按正常语速说完那句话”的时刻算起。
  en: The customer's lines were shown and not spoken. Your delays count from when each would have ended at a normal pace.
correction_replaced:
  zh: 这通电话的文件有改动，已重新读取，所以你对文字或说话人的修改没有保留。
  en: This call changed in its file and was read again, which replaced your correction of its words or speakers.
