title: {zh: 自定义检查项, en: Your checks}
beside: {zh: 检查项不计入得分。结果可能有误，请先看引用的原话。, en: "Checks never change the score. An answer can be wrong, so read its quote."}
answered_by: {zh: "检查方式：{names}。", en: "Answered by: {names}."}
must_say: {zh: 必须说, en: Must say}
must_not_say: {zh: 不能说, en: Must not say}
question: {zh: 问题, en: Question}
said_yes: {zh: 说了, en: Said}
said_no: {zh: 没说, en: Not said}
said_unsure: {zh: 不确定, en: Unsure}
answer_yes: {zh: 是, en: "Yes"}
answer_no: {zh: 否, en: "No"}
answer_unsure: {zh: 不确定, en: Unsure}
why_set_aside: {zh: 这句话在坐席一方，像是录音播报，没有参与评分。, en: "This was on the agent's side, and was set aside from the score as a recorded message."}
why_other_figure: {zh: 坐席说的数字不一样。, en: The agent gave another figure.}
why_needs_model: {zh: 问题需要大模型评审来回答，内置评审回答不了。, en: A question needs a model as the judge. The built-in judge cannot answer it.}
why_false_quote: {zh: 模型回答“是”，但它引用的话在通话里找不到。, en: "The model said yes, but its quote is not in the call."}
why_too_long: {zh: 通话太长，模型读不完。, en: The call is too long for the model.}
why_blocked: {zh: 服务商的内容过滤拦下了这通电话。, en: The provider's filter blocked this call.}
why_model_failed: {zh: 模型没有回答，可以重新评分再试。, en: The model did not answer. Grade again to retry.}
tally: {zh: "通过 {passed}，未通过 {failed}，不确定 {unsure}", en: "{passed} passed, {failed} failed, {unsure} unsure"}
tally_question: {zh: "是 {yes}，否 {no}，不确定 {unsure}", en: "{yes} yes, {no} no, {unsure} unsure"}
failed: {zh: "{count} 项检查未通过", en: "checks failed: {count}"}

form_must_say: {zh: 坐席必须说的话（每行一句）, en: "The agent must say, one sentence per line"}
form_must_not_say: {zh: 坐席不能说的话（每行一句）, en: "The agent must not say, one sentence per line"}
form_questions: {zh: 关于通话的问题（每行一个，需要大模型评审）, en: "Questions about the call, one per line. They need a model as the judge"}
example_must_say: {zh: 例如：本次通话会被录音。, en: "For example: This call is recorded."}
example_must_not_say: {zh: 例如：这款产品稳赚不赔。, en: "For example: You cannot lose money on this."}
example_questions: {zh: 例如：坐席有没有确认对方的身份？, en: "For example: Did the agent confirm who they were speaking to?"}
form_note:
  zh: 按意思来听，换个说法也算。改动立即保存，对之后的评分生效（“对比”除外），不计入得分。
  en: They are heard by meaning, so other words count. A change is saved at once, and applies to your grades from then on, but not in Compare. It never changes a score.
load: {zh: 从文件载入, en: Load from a file}
download: {zh: 存为文件, en: Save as a file}
nothing_to_save: {zh: 还没有检查项，请先写几条。, en: There are no checks yet. Write some first.}

listener_alone: {zh: "--listener 用来听检查项，请同时给出 --checks FILE。", en: "--listener is for your checks. Add --checks FILE."}
