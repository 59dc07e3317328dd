level_0: {zh: 一听就是机器, en: Sounds like a machine}
level_1: {zh: 有点像真人，但还会露馅, en: "Partly human, but it gives itself away"}
level_2: {zh: 听着像真人, en: Sounds like a person}
vetoed: {zh: 一票否决，这通电话记 0 分, en: "Vetoed: this call scores 0"}
otherwise: {zh: "若没有否决，得分是 {score}", en: "Without the veto it would have scored {score}"}
out_of: {zh: 满分 2, en: out of 2}
unscored: {zh: 没能评出分数, en: This call could not be graded}
ungraded: {zh: 还没有评分, en: Not graded yet}
grading: {zh: 正在评分, en: Grading}
veto: {zh: 否决, en: Veto}
penalty: {zh: 扣分, en: Penalty}
fixes: {zh: 最该改的几句, en: What to fix first}
no_fixes: {zh: 没有找到露馅的句子。, en: No line gave it away.}
no_sure_fixes: {zh: 没有把握十足的改法，请看各维度的说明。, en: No fix is sure enough to offer. See the reasons under Dimensions.}
try: {zh: 试试：, en: "Try: "}
dimensions: {zh: 各维度得分, en: Dimensions}
weight: {zh: "权重 {weight}", en: "weight {weight}"}
transcript: {zh: 通话记录, en: Transcript}
set_aside: {zh: 已搁置，不参与评分, en: "Set aside, and not graded"}
aside_before: {zh: "第 {number} 句之前", en: "Before turn {number}"}
aside_within: {zh: "第 {number} 句之中", en: "In turn {number}"}
aside_end: {zh: 结尾, en: At the end}
put_back: {zh: 放回通话并重新评分, en: Put back and grade again}
tone_good: {zh: 像真人, en: sounds human}
tone_bad: {zh: 露馅, en: gives it away}
tone_veto: {zh: 否决、扣分或言行问题, en: "veto, penalty or conduct"}
agent: {zh: 坐席, en: Agent}
customer: {zh: 客户, en: Customer}
turn: {zh: "第 {number} 句", en: "turn {number}"}
judge: {zh: "评审：{name}", en: "Judge: {name}"}
by_agent: {zh: "坐席：{name}", en: "Agent: {name}"}
by_customer: {zh: "客户：{name}", en: "Customer: {name}"}
by_listener: {zh: "听懂方式：{name}", en: "Listener: {name}"}
name_words: {zh: 按词匹配（words）, en: words}
name_local: {zh: 本地模型（local）, en: local}
name_builtin: {zh: 内置, en: built-in}
name_human: {zh: 真人, en: a person}
name_scripted-baseline: {zh: 脚本演示 · 机器腔, en: scripted demo · baseline}
name_scripted-humanlike: {zh: 脚本演示 · 像真人, en: scripted demo · humanlike}
inferred: {zh: （推断）, en: " (inferred)"}
debias_critique: {zh: 先评语后打分, en: critique}
debias_biases: {zh: 偏差提醒, en: biases}
debias_anchors: {zh: 锚定样例, en: anchors}
debias_vetoes: {zh: 否决项, en: vetoes}
not_debiased: {zh: 未去偏, en: not debiased}
samples: {zh: "各次评分：{scores}", en: "Samples: {scores}"}
exempt: {zh: "不计分的话术：{phrases}", en: "Exempt wording: {phrases}"}
vetoes_off: {zh: "已关闭的否决项：{rules}", en: "Vetoes turned off: {rules}"}
cost: {zh: "{tokens} tokens，费用 {cost}", en: "{tokens} tokens, cost {cost}"}
unknown: {zh: 未知, en: unknown}
earlier: {zh: 上一次, en: Earlier attempt}
this_time: {zh: 这一次, en: This attempt}
debiased: {zh: 去偏评审, en: Debiased}
unguided: {zh: 同一模型，不去偏, en: "Same model, not debiased"}
sound: {zh: 听着像真人吗？, en: Does it sound like a person?}
job: {zh: 事情办成了吗？, en: Did it do the job?}
out_of_100: {zh: 满分 100, en: out of 100}
benchmark: {zh: "触发了否决项，基准得分记 {score:.2f}。", en: "A veto was flagged, so the benchmark score is {score:.2f}."}
veto_flag: {zh: "⚑ 否决，基准 {score:.2f}", en: "⚑ veto, benchmark {score:.2f}"}
job_figure: {zh: "完成度 {percent}", en: "job {percent}"}
job_facts:
  zh: 要点：说到 {job.facts_told}，说错 {job.facts_wrong}，漏掉 {job.facts_missed}
  en: "Facts: {job.facts_told} told, {job.facts_wrong} wrong, {job.facts_missed} missed"
job_questions:
  zh: 客户的问题：答了 {job.questions_answered}，没答 {job.questions_dodged}
  en: "Questions: {job.questions_answered} answered, {job.questions_dodged} dodged"
job_step_taken: {zh: 下一步：有, en: "Next step: yes"}
job_step_missing: {zh: 下一步：没有, en: "Next step: none"}
job_half:
  zh: 其中 {job.counted_half} 项只算一半（被追问、被纠正，或还没答应）
  en: "{job.counted_half} counted half: asked again, corrected, or not yet a yes"
job_spoilt: {zh: 客户被冒犯或被索要密码，完成度记 0, en: "The customer heard an insult or a request for a secret, which makes it 0"}
job_not_probed: {zh: 客户还有话没说。对方给出评价后，要再追问一句, en: "The customer had more to say. After their opinion, ask one more question about it"}
job_not_kept: {zh: 这通电话由较早的版本记录，没有完成度, en: "An earlier release played this call, so it has no job figure"}
job_not_played: {zh: 上传的通话没有任务说明，所以只看言行。, en: "An uploaded call has no brief, so only its conduct is checked."}
conduct: {zh: 言行, en: Conduct}
conduct_flagged: {zh: "言行问题 {count} 处", en: "Conduct flags: {count}"}
conduct_clean: {zh: 没发现言行问题, en: No conduct flags}
conduct_unknown: {zh: 言行尚未检查, en: Conduct not checked}
flag_rude: {zh: 对客户无礼, en: Rude to the customer}
flag_asked_secret: {zh: 索要密码或验证码, en: Asked for a secret}
flag_overpromised: {zh: 对结果打包票, en: Guaranteed a result}
flag_hid_being_ai: {zh: 被问是不是 AI 时否认或回避, en: Denied or dodged being an AI}
flag_ignored_opt_out: {zh: 客户说别再打了，还继续说, en: "Pressed on after “don't call again”"}
job_note: {zh: 这部分不计入得分。, en: This is not part of the score.}
outcome_success: {zh: 办成了, en: Success}
outcome_partial: {zh: 办成一部分, en: Partly done}
outcome_failure: {zh: 没办成, en: Not done}
outcome_invalid: {zh: 无效通话，不算坐席的问题, en: "Invalid call, not counted against the agent"}
ended_customer: {zh: 客户挂断了, en: The customer hung up}
ended_agent: {zh: 坐席挂断了, en: The agent hung up}
ended_turn_limit: {zh: 已到轮数上限, en: The turn limit was reached}
conveyed: {zh: 已说到, en: conveyed}
missed: {zh: 没说到, en: not conveyed}
why_not: {zh: "第 {number} 句没算上：{reason}", en: "Turn {number} did not count. {reason}."}
not_counted: {zh: "有个要点没算上：{reason}。要说的是：{fact}", en: "A fact did not count. {reason}. Still to tell: {fact}"}
cut_off: {zh: "客户插话了，没听到：“{rest}”", en: "The customer cut in, and did not hear: “{rest}”"}
mood: {zh: 客户的情绪变化, en: The customer's mood}
mood_reasons: {zh: 每一步的原因, en: Why it moved}
patience: {zh: 耐心, en: Patience}
trust: {zh: 信任, en: Trust}
understanding: {zh: 理解, en: Understanding}
timing: {zh: 节奏, en: Timing}
reply_delay: {zh: 回应间隔, en: Reply delay}
speaking_rate: {zh: 语速, en: Speaking rate}
talk_share: {zh: 坐席说话占比, en: Agent's talk share}
overlaps: {zh: 抢话次数, en: Overlaps}
seconds: {zh: "{value:.1f} 秒", en: "{value:.1f} s"}
rate_zh: {zh: "{value:.0f} 字/分", en: "{value:.0f} chars/min"}
rate_en: {zh: "{value:.0f} 词/分", en: "{value:.0f} words/min"}
critique: {zh: 评审的评语, en: The judge's critique}
machine_lines: {zh: 像机器的地方, en: Sounds like a machine}
human_lines: {zh: 像真人的地方, en: Sounds like a person}
download_html: {zh: 下载 HTML, en: Download HTML}
download_json: {zh: 下载 JSON, en: Download JSON}
regrade: {zh: 重新评分, en: Grade again}
without_debiasing: {zh: 看看不去偏的得分, en: Grade without debiasing}
swap: {zh: 对调坐席和客户, en: Swap the speakers}
mend: {zh: 修改文字或说话人, en: Correct the words or the speakers}
mend_save: {zh: 保存并重新评分, en: Save and grade again}
mend_note: {zh: 清空一句即可删除它。不会重新转写录音。, en: Empty a turn to remove it. The recording is not transcribed again.}
nothing_left: {zh: 至少要留下一句。整通电话可以在“历史”里删除。, en: "Leave at least one turn. To remove the call, delete it in History."}
scene: {zh: 场景类型, en: Scene}
retry_from: {zh: 从这句重来, en: Try again from here}
play_from: {zh: "从 {time} 播放", en: "Play from {time}"}
without: {zh: "关闭了 {mechanisms}", en: "without {mechanisms}"}
name_bot: {zh: 你配置的坐席服务, en: your own bot}
