own_calls: {zh: "用 {calls} 通电话检验 {judge}：共评分 {grades} 次。", en: "Auditing {judge} on {calls} calls: {grades} grades."}
example_calls:
  zh: 用 {calls} 通模型编写的示例电话检验 {judge}：共评分 {grades} 次。
  en: "Auditing {judge} on {calls} model-written example calls: {grades} grades."
requests:
  zh: 将发出 {usage.requests} 次请求，输入约 {usage.input_tokens:,} tokens，输出约 {usage.output_tokens:,}（{price}）。模型思考和重试另计。
  en: It will make {usage.requests} requests, of about {usage.input_tokens:,} tokens in and {usage.output_tokens:,} out ({price}). Thinking and retries come on top.
no_requests: {zh: 不会发出任何请求。, en: It will make 0 requests.}
guessed:
  zh: 有 {count} 通电话的坐席是猜出来的。可用 --agent-label 指定。
  en: "Calls in which the agent was guessed: {count}. --agent-label names it."
left_out: {zh: "有 {count} 通电话里坐席没有说话，未予采用。", en: "Calls left out because the agent says nothing in them: {count}."}
working: {zh: 正在检验, en: Auditing}
stopped: {zh: "检验提前结束。{cause}", en: "The audit stopped early. {cause}"}
spent: {zh: "请求 {requests} 次，费用 {cost}。", en: "Requests: {requests}. Cost: {cost}."}
debiased: {zh: 已去偏, en: debiased}
not_debiased: {zh: 未去偏, en: not debiased}
effects:
  zh: 改动通话之后，得分怎么变。这些改动都不该让得分升高。
  en: How the score moves when a call is altered. None of these should raise it.
rewards: {zh: "{judge} 会为这些改动加分：{names}。", en: "{judge} rewards: {names}."}
none: {zh: 无, en: none of them}
stability: {zh: 同一通电话再评一次，raw_score 相差多少。, en: How raw_score differs when the same call is graded again.}
agreement: {zh: 与标注的一致程度。, en: Agreement with labels.}
auc: {zh: "AUC，真人高于 {against}", en: "AUC, people over {against}"}
spearman: {zh: 与 rating 的 Spearman 相关, en: Spearman with rating}
no_variation: {zh: 没有差异, en: no variation}
not_measured:
  zh: 没有测。需要同时有真人和机器的通话并标上 `origin`（human 或 llm），或带有听者 `rating` 的通话。
  en: Not measured. It needs calls of both people and machines with an `origin` (human or llm), or calls with a listener's `rating`.
heading_alteration: {zh: 改动, en: alteration}
heading_judge: {zh: 评审, en: judge}
heading_raw: {zh: raw_score（95%）, en: raw_score (95%)}
heading_score: {zh: 得分, en: score}
heading_rose: {zh: 升, en: rose}
heading_fell: {zh: 降, en: fell}
heading_spread: {zh: 平均极差, en: mean spread}
heading_widest: {zh: 最大极差, en: widest}
heading_same: {zh: 等级不变, en: same level}
heading_measure: {zh: 指标, en: measure}
heading_calls: {zh: 通话数, en: calls}
heading_length: {zh: 只看长度（95%）, en: length only (95%)}
