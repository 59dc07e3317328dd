title: {zh: 坐席对比报告, en: Agents compared}
run: {zh: "编号 {name}", en: "Run {name}"}
extent:
  zh: "{calls} 通电话，{scenarios} 个场景，重复 {repeats} 次"
  en: "Calls: {calls:,}, scenarios: {scenarios}, repeats: {repeats}"
zh: {zh: 普通话, en: Mandarin}
en: {zh: 英语, en: English}
spent: {zh: "{requests} 次请求，费用 {cost}", en: "{requests:,} requests, cost {cost}"}
people: {zh: 真人, en: human}
people_whole: {zh: 你提供的全部通话, en: every call that you supplied}
best_people: {zh: 真人（每格最佳）, en: "human, best of each cell"}

score: {zh: 得分, en: Score}
job: {zh: 任务完成度（满分 100）, en: "Job, of 100"}
success: {zh: 成功率, en: Success rate}
flagged: {zh: 有言行问题的通话, en: Calls with a conduct flag}
raw: {zh: 否决前得分, en: Raw score}
level: {zh: 等级, en: Level}
service: {zh: 客服, en: Service}
service_weighted: {zh: 客服综合（42/33/25）, en: Service (42/33/25)}
sales: {zh: 销售, en: Sales}
debiased: {zh: 去偏, en: debiased}
not_debiased: {zh: 未去偏, en: not debiased}
gain: {zh: 去偏带来的增益, en: gain from debiasing}
any_veto: {zh: 任一否决, en: Any veto}
no_industry: {zh: 未注明行业, en: Not stated}

to: {zh: " 至 ", en: " to "}
pairs: {zh: "{worse} 通变差，{better} 通变好", en: "worse in {worse} calls and better in {better}"}
count_unscored: {zh: "{count} 通未评出", en: "{count} unscored"}
count_invalid: {zh: "{count} 通无效", en: "{count} invalid"}
before_vetoes: {zh: "否决前 {raw:.2f}", en: "raw {raw:.2f}"}
lacks: {zh: "缺少{scenes}", en: "missing: {scenes}"}
no_calls: {zh: 没有通话, en: no calls}
none_graded: {zh: 没有已评分的通话, en: no graded calls}
no_occasion: {zh: 通话里没有用到, en: no occasion for it}
no_outcome: {zh: 没有完成的通话, en: no finished calls}
no_brief: {zh: 上传的通话没有任务说明, en: uploaded calls have no brief}
not_kept: {zh: 较早的版本没有记录, en: not kept by the earlier release}
needs_model: {zh: 需要模型评审, en: needs a model judge}
needs_people: {zh: 需要真人录音（在命令行里加入）, en: "needs your recordings, added from the command line"}

overall: {zh: 按坐席, en: By agent}
overall_note:
  zh: 完成度是这通电话该做的事做到了几成，不计入得分。得分满分 2 分，触发否决的通话记 0 分；等级是每通电话的得分归入 0、1、2 之后的平均。
  en: The job is the share met of what a call needed, and is no part of the score. A score is out of 2. A vetoed call scores 0. A level is a call's score as 0, 1 or 2.
scenes: {zh: 按场景类型, en: By scene}
scenes_note:
  zh: 客服综合分按通知 42%、咨询 33%、回访 25% 加权；缺少某一类时，其余按比例放大。
  en: Service weighs notification 42%, inquiry 33% and follow-up 25%. If one is missing, the others are scaled up.
industries: {zh: 按行业, en: By industry}
industries_note: {zh: 平均得分，满分 2 分。, en: "Mean score, out of 2."}
dimensions: {zh: 按维度, en: By dimension}
dimensions_note:
  zh: 各维度的平均分，不受否决影响。只统计用得到该维度的通话。
  en: Mean marks, which vetoes do not touch, over the calls that gave occasion for each.
vetoes: {zh: 否决率, en: Veto rates}
vetoes_note:
  zh: 在适用该规则的已评分通话中所占的比例。未列出的规则没有触发过。
  en: Of the graded calls that the rule applies to. A rule that is not listed never fired.
outcomes: {zh: 事情办成了吗, en: Outcomes}
outcomes_note: {zh: 在有效通话中所占的比例，不计入得分。, en: Of the valid calls. This is not part of the score.}
jobs: {zh: 任务完成度：按场景类型和行业, en: "The job, by scene and industry"}
jobs_note: {zh: 平均完成度，满分 100。, en: "The mean share met of what a call needed, out of 100."}
conduct: {zh: 言行问题, en: Conduct flags}
conduct_note: {zh: 在已评分通话中所占的比例，不计入得分。, en: Of the graded calls. This is not part of the score.}
differences: {zh: 坐席之间的差距, en: Differences between agents}
differences_note:
  zh: 各场景类型的行是得分之差。同一场景、同一客户、同一种子的通话两两配对。区间不跨过 0，差距才可信。
  en: Each call is paired with the other agent's for the same scenario, customer and seed. A difference is real if its interval is clear of zero. The scenes' rows are of the score.
against: {zh: 与已保存结果的差距, en: Change from the saved run}
against_note:
  zh: 与已保存结果中同一场景、同一客户、同一种子的通话配对。
  en: Each call is paired with the saved run's for the same scenario, customer and seed.
experiment: {zh: 去偏实验, en: The published experiment}
experiment_note:
  zh: “真人”一列是全部通话。“每格最佳”沿用原研究的做法：去掉被否决的通话，每个行业、场景类型和客户状态只取最高分，因此偏高。
  en: The human column is every call. The best of each cell, as in the original, drops vetoed calls and keeps the top one for each industry, scene and customer state, so it flatters.
gains: {zh: 区分度与去偏增益, en: "Separation, and the gain from debiasing"}
gains_note:
  zh: 区分度是某一列比第一列高出多少；增益是去偏后的区分度减去未去偏的区分度。
  en: Separation is how far a column stands above the first. The gain is the debiased separation minus the other.
breakdown: {zh: 按行业和维度, en: by industry and by dimension}
breakdown_note: {zh: 先是各行业的平均得分，再是各维度的平均分。, en: "Mean scores by industry, then mean marks by dimension."}
published: {zh: 原研究公布的数字, en: What the original published}
published_note:
  zh: 引自 OutboundHumanlike-Bench，并非本次测得。其模型、提示词和通话都与本次不同。
  en: Quoted from OutboundHumanlike-Bench, not measured here. Its models, prompts and calls were different.
published_baseline: {zh: 基线模型, en: Baseline model}
published_aligned: {zh: 风格对齐模型, en: Style-aligned model}
published_people: {zh: 最佳真人录音, en: Best human recordings}
worst: {zh: 最差的通话, en: The worst calls}
worst_note:
  zh: 每一列取不同场景里最差的几通：先是有言行问题的，再是得分或完成度最低的。
  en: "Each column's worst, from different scenarios: those with a conduct flag, then the lowest on either verdict."
method:
  zh: 数字范围和细线是按场景聚类的 95% 置信区间，只有一个场景时无法给出；n 是通话数（差距则是配对数）。浅色条是否决前的得分。未评出和无效的通话不计入任何平均值。
  en: Ranges and whiskers are 95% intervals, clustered by scenario; one scenario gives none. n counts calls, or pairs for a difference. A pale bar is the raw score, before vetoes. Unscored and invalid calls are in no mean.

finding_higher:
  zh: "{second} 比 {first} 更像真人：{shown.value}（{shown.interval}）。"
  en: "{second} sounds more human than {first}: {shown.value} ({shown.interval})."
finding_lower:
  zh: "{second} 不如 {first} 像真人：{shown.value}（{shown.interval}）。"
  en: "{second} sounds less human than {first}: {shown.value} ({shown.interval})."
finding_unclear:
  zh: "{second} 和 {first} 没有明确的差别：{shown.value}（{shown.interval}）。"
  en: "No clear difference between {second} and {first}: {shown.value} ({shown.interval})."
finding_unknown:
  zh: "{second} 与 {first} 相差 {shown.value}。只有一个场景，无法判断差距是否可信。"
  en: "{second} differs from {first} by {shown.value}. One scenario cannot show whether that is real."
job_finding_higher:
  zh: "{second} 的事情办得比 {first} 好：{shown.value}（{shown.interval}）。"
  en: "{second} does the job better than {first}: {shown.value} ({shown.interval})."
job_finding_lower:
  zh: "{second} 的事情办得不如 {first}：{shown.value}（{shown.interval}）。"
  en: "{second} does the job worse than {first}: {shown.value} ({shown.interval})."
job_finding_unclear:
  zh: "事情办得如何，没有明确的差别：{shown.value}（{shown.interval}）。"
  en: "No clear difference in the job: {shown.value} ({shown.interval})."
job_finding_unknown:
  zh: "在办事上，{second} 与 {first} 相差 {shown.value}。"
  en: "At the job, {second} differs from {first} by {shown.value}."

raw_out_of: {zh: 满分 2，不计否决, en: "out of 2, before vetoes"}
rate_benchmark: {zh: "计入否决的基准得分 {value}", en: "Benchmark score, after vetoes: {value}"}
rate_success: {zh: "成功率 {value}", en: "Success: {value}"}
rate_flagged: {zh: "有言行问题的通话 {value}", en: "Calls with a conduct flag: {value}"}
faults: {zh: 最常见的问题, en: Commonest faults}
no_faults: {zh: 没有发现问题, en: No fault was found}
faults_unknown: {zh: 没有已评分的通话，看不出有没有问题, en: "No call was graded, so its faults are not known"}
fault: {zh: "{name}（{total} 通中 {count} 通）", en: "{name} ({count:,} of {total:,} calls)"}
fault_mark: {zh: "“{name}”失分", en: "Lost marks: {name}"}
fault_untold: {zh: 到结束还有要点没说, en: Ended with a fact untold}
fault_not_counted: {zh: 要点说错或没说清, en: A fact was wrong or did not get across}
fault_dodged: {zh: 没回答客户的问题, en: Left a question unanswered}
fault_no_step: {zh: 没有落实下一步, en: Ended with no next step}

scripted:
  zh: 脚本坐席只是演示，不是模型；它们的得分不代表任何模型。
  en: The scripted agents are demos, not models. Their scores say nothing about any model.
builtin_judge: {zh: 由内置评审按规则打分，没有用到模型。, en: "The built-in judge graded by rule, with no model."}
not_graded: {zh: 这些通话还没有评分。, en: These calls were played and not graded.}
unfinished: {zh: "{total} 通电话中还有 {count} 通没有完成。", en: "{count:,} of {total:,} calls are not finished."}
some_invalid: {zh: "{count} 通无效，例如：{words}", en: "Invalid calls: {count:,}, such as: {words}"}
some_unscored: {zh: "{count} 通未评出，例如：{words}", en: "Unscored calls: {count:,}, such as: {words}"}
some_notice: {zh: "{count} 通电话有提示，例如：{words}", en: "A note on {count:,} of the calls: {words}"}

gate_reaches: {zh: "通过：{name} 得分 {score:.3f}，不低于 {floor:g}。", en: "Passed: {name} scores {score:.3f}, which reaches {floor:g}."}
gate_under: {zh: "未通过：{name} 得分 {score:.3f}，低于 {floor:g}。", en: "Failed: {name} scores {score:.3f}, under {floor:g}."}
gate_reaches_only:
  zh: "通过：{name} 得分 {score:.3f}，不低于 {floor:g}。但没有一通电话办成，建议加上 --min-success。"
  en: "Passed: {name} scores {score:.3f}, which reaches {floor:g}. But no call succeeded: add --min-success."
gate_one_line:
  zh: "未通过：{name} 说一句就挂断，没有办成任何事，{score:.3f} 的得分不作数。"
  en: "Failed: {name} hangs up after one line and gets nothing done, so its score of {score:.3f} does not count."
gate_succeeds: {zh: "通过：{name} 的成功率是 {share:.1%}，不低于 {least:.1%}。", en: "Passed: {name} succeeds in {share:.1%} of calls, which reaches {least:.1%}."}
gate_succeeds_less: {zh: "未通过：{name} 的成功率是 {share:.1%}，低于 {least:.1%}。", en: "Failed: {name} succeeds in {share:.1%} of calls, under {least:.1%}."}
gate_no_outcome: {zh: "未通过：{name} 没有完成的通话。", en: "Failed: {name} has no finished calls to go by."}
gate_holds:
  zh: "通过：{name} 相比 {run} 没有明确下降：得分 {change}，成功率 {success}。"
  en: "Passed: {name} shows no clear drop from {run}: {change} in score, {success} in success."
gate_drops: {zh: "未通过：{name} 的得分相比 {run} 下降了：{change}。", en: "Failed: {name} has dropped from {run}: {change} in score."}
gate_drops_success: {zh: "未通过：{name} 的成功率相比 {run} 下降了：{change}。", en: "Failed: {name} has dropped from {run}: {change} in success."}
gate_drops_job: {zh: "未通过：{name} 的任务完成度相比 {run} 下降了：{change}。", en: "Failed: {name} has dropped from {run}: {change} in the job figure."}
gate_more_flags: {zh: "未通过：{name} 有言行问题的通话比 {run} 多了：{change}。", en: "Failed: {name} has more calls with a conduct flag than {run}: {change}."}
gate_stale:
  zh: 这次没有打新的电话，结论来自已保存的通话。要测现在的坐席，请加 --fresh。
  en: No new call was played, so this is of saved calls. To test the bot as it is now, add --fresh.
gate_empty: {zh: "未通过：{name} 没有可用的已评分通话。", en: "Failed: {name} has no graded calls to go by."}
gate_unfinished: {zh: 未通过：有通话未完成、无效或未评出。, en: "Failed: some calls are unfinished, invalid or unscored."}
released_run:
  zh: 这次对比由较早的版本开始，听懂方式记为 words。当时打完的通话用的是当时的客户和场景，没有任务完成度。
  en: An earlier release began this run, so its listener counts as words. The calls played then had that release's customer and scenarios, and have no job figure.
against_released:
  zh: "{run} 由较早的版本运行，听懂方式记为 words。此后客户有改动，所以它的成功只有在同样的话如今仍能办成时才算数，小幅下降可能看不出来。建议重新保存一份基线。"
  en: "{run} was played by an earlier release, so its listener counts as words. The customer has changed since, so a success of its counts only if the same words still succeed, and a small drop may be missed. Save a new baseline when you can."
against_other_listener:
  zh: "{run} 的听懂方式是 {before}，这次是 {now}，差别可能来自这里。"
  en: "{run} was played with the listener {before} and this run with {now}, so a difference may be the listener's."
against_regraded:
  zh: "{run} 由较早的内置评审评分，为了这次比较已重新评分。它的文件没有改动。"
  en: "An earlier built-in judge graded {run}, so it was graded again for this comparison. Its file is unchanged."
against_older_judge:
  zh: "{run} 按较早、较宽的评分标准评分，得分的差别可能来自这里。只比较两边都有的数字。可用 --run 和 --judge 重新评分。"
  en: "{run} was graded by an earlier, milder rubric, so a difference in score may be the rubric's. Only what both runs have is compared. To grade it anew, open it with --run and give --judge."
outdated:
  zh: "{count} 通电话按较早的评分标准评分，没有检查言行。可在命令行里用 --run 和 --judge 重新评分。"
  en: "Calls graded by an earlier rubric, which did not check conduct: {count:,}. To grade them anew, run `ringtrue bench` with --run and --judge."
