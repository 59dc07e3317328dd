question: {zh: 回应有多快？, en: How fast does it answer?}
median: {zh: 回应延迟的中位数, en: Median delay}
slowest: {zh: 最慢的一次, en: Slowest}
stops: {zh: 被打断后多久停下, en: Stops when interrupted}
stops_after: {zh: "{value:.1f} 秒", en: "after {value:.1f} s"}
not_interrupted: {zh: 客户没有打断, en: not tested}
talks_over: {zh: 抢客户的话, en: Talks over the customer}
times: {zh: "{count} 次（共 {turns} 句）", en: "{count} in {turns} turns"}
seconds: {zh: "{value:.2f} 秒", en: "{value:.2f} s"}
context:
  zh: 不计入得分。真人接话约 0.2 秒（Levinson 与 Torreira，2015）；线上语音机器人的中位数是 1.4 到 1.7 秒（厂商 Hamming 的数据）。
  en: "Not part of the score. People answer in about 0.2 s (Levinson and Torreira, 2015), and voice bots in service in 1.4 to 1.7 s at the median (Hamming, a vendor)."
text_only:
  zh: 这里只算文字回复的时间，真打电话还要加上语音识别和合成。
  en: This is the time to the whole text. On a phone, hearing and speaking come on top.
gate_within: {zh: "通过：{name} 回应延迟的中位数是 {median:.2f} 秒（{count} 次回应），不超过 {most:g} 秒。", en: "Passed: {name} answers in {median:.2f} s at the median of {count} replies, within {most:g} s."}
gate_over: {zh: "未通过：{name} 回应延迟的中位数是 {median:.2f} 秒（{count} 次回应），超过 {most:g} 秒。", en: "Failed: {name} answers in {median:.2f} s at the median of {count} replies, over {most:g} s."}
gate_none:
  zh: "未通过：{name} 没有测到任何回应延迟。脚本演示不计时，较早版本保存的通话也没有延迟（可加 --fresh 重打）。"
  en: "Failed: {name} has no timed replies to go by. Scripted agents are not timed, and calls that an earlier release saved were not (add --fresh)."
gate_busy: {zh: "其中 {count} 通电话进行时本机太忙，计时不可靠。", en: "In {count} of its calls this machine was too busy for the times to be trusted."}
