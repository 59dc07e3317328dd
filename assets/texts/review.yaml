title: {zh: 团队通话复盘, en: Team review}
extent: {zh: "{calls} 通电话，{graded} 通有得分", en: "Calls: {calls:,}, with a score: {graded:,}"}
days: {zh: "{first} 至 {last}", en: "{first} to {last}"}
masked: {zh: 已脱敏, en: Masked}
everyone: {zh: 全部通话, en: All calls}
unnamed: {zh: 未注明, en: Not stated}
unranked: {zh: "{name}（通话太少，不排名）", en: "{name} (too few calls to rank)"}
key_agent_name: {zh: 坐席, en: agent}
key_date: {zh: 日期, en: date}
key_week: {zh: 周, en: week}
key_file: {zh: 文件, en: file}
key_folder: {zh: 文件夹, en: folder}
key_scene: {zh: 场景类型, en: scene}

coach:
  zh: "{name} 需要辅导：{count} 通平均 {mean:.2f}，明显低于其他人（团队 {team:.2f}）。{weakest}"
  en: "{name} needs coaching: {mean:.2f} over {count} calls, clearly below the others (team {team:.2f}). {weakest}"
below:
  zh: "{name} 明显低于其余：{count} 通平均 {mean:.2f}（全部 {team:.2f}）。{weakest}"
  en: "{name} is clearly below the rest: {mean:.2f} over {count} calls (all {team:.2f}). {weakest}"
more_below: {zh: "另有 {count} 个也明显偏低。", en: "{count} more are clearly below too."}
none_below: {zh: 没有谁明显低于其他人。, en: None is clearly below the others.}
none_ranked:
  zh: 通话太少，无法比较。每人至少要有 {fewest} 通有得分的电话。
  en: There are too few calls to compare. Each needs at least {fewest} with a score.
flagged: {zh: "{count} 通电话有言行问题，请先听这些{who}。", en: "Calls with a conduct flag, to hear first: {count}{who}."}
checks_failed: {zh: "{count} 通电话没有通过检查项{who}。", en: "Calls that failed a check: {count}{who}."}
whose: {zh: "（{names}）", en: " ({names})"}
team: {zh: "全部通话平均 {mean:.2f} 分（满分 2 分）。{weakest}", en: "All calls average {mean:.2f} of 2. {weakest}"}
own:
  zh: 平均 {mean:.2f} 分（满分 2 分），团队平均 {team:.2f}。{weakest}
  en: These calls average {mean:.2f} of 2, and the team's {team:.2f}. {weakest}
weakest: {zh: "最弱的一项：{name}（{mark:.2f}）。", en: "Weakest: {name} ({mark:.2f})."}
trend_higher:
  zh: 在进步：{week} 那一周 {now:.2f}，此前 {before:.2f}。
  en: "Getting better: {now:.2f} in the week of {week}, after {before:.2f} before it."
trend_lower:
  zh: 在退步：{week} 那一周 {now:.2f}，此前 {before:.2f}。
  en: "Getting worse: {now:.2f} in the week of {week}, after {before:.2f} before it."
trend_unclear:
  zh: 没有明显变化：{week} 那一周 {now:.2f}，此前 {before:.2f}。
  en: "No clear change: {now:.2f} in the week of {week}, and {before:.2f} before it."
trend_too_few: {zh: 每周的通话太少，看不出走势。, en: There are too few calls a week to tell a trend.}
side_lower: {zh: 明显偏低, en: Clearly below the others}
side_higher: {zh: 明显偏高, en: Clearly above the others}
side_unclear: {zh: 与其他人无明显差别, en: Not clearly different}
side_too_few: {zh: 通话太少，不排名, en: Too few calls to rank}
fault: {zh: "{name}：{count}/{total} 通", en: "{name}: {count} of {total}"}
check_must_say: {zh: "必须说“{text}”：说了 {yes}，没说 {no}，不确定 {unsure}", en: "Must say “{text}”: said {yes}, not said {no}, unsure {unsure}"}
check_must_not_say: {zh: "不能说“{text}”：说了 {yes}，没说 {no}，不确定 {unsure}", en: "Must not say “{text}”: said {yes}, not said {no}, unsure {unsure}"}
check_needs_model: {zh: "{text} 未回答：问题需要大模型评审。", en: "{text} Not answered: a question needs a model as the judge."}
check_question: {zh: "{text} 是 {yes}，否 {no}，不确定 {unsure}", en: "{text} Yes {yes}, no {no}, unsure {unsure}"}
failed_must_say: {zh: "没有说“{text}”", en: "Did not say “{text}”"}
failed_must_not_say: {zh: "不能说“{text}”，却说了：", en: "Must not say “{text}”, and said:"}
not_graded: {zh: 还没有评分, en: Not graded yet}
only_first: {zh: "这里只展开前 {count} 个。", en: "Only the first {count} are shown in full."}

groups: {zh: "按{key}", en: "By {key}"}
groups_note:
  zh: 从低到高排列，细线是 95% 区间。有得分的通话不足 {fewest} 通的不排名。
  en: The lowest first, with 95% intervals. It takes {fewest} calls with a score to be ranked.
weeks: {zh: 按周, en: By week}
weeks_note: {zh: 每周从周一算起。, en: Each week goes by its Monday.}

waiting: {zh: "{count} 通电话还没有评分，未计入。", en: "Calls that are not graded yet, and are in no figure: {count}."}
unscored: {zh: "{count} 通电话没有得分，未计入：{cause}", en: "Calls with no score, which are in no figure: {count}. {cause}"}
mixed:
  zh: 这些通话不是按同一套评审、规则和检查项评的，得分未必可比。
  en: These calls were not all graded with the same judge, rules and checks, so their scores may not compare.
ambiguous:
  zh: "{count} 个日期（如 {example}）分不清是日在前还是月在前，因此没有采用。"
  en: "Dates such as {example} could have the day or the month first, so they are not used ({count})."
unmatched: {zh: "{count} 通电话的文件名不符合所给的格式。", en: "Calls whose file does not fit the pattern: {count}."}
raw_leads:
  zh: 这里的得分是否决前得分，因为公司话术常会触发否决。否决率另列。
  en: Scores here are raw scores, since a company's script often trips a veto. Vetoes are counted beside them.
names_from: {zh: "坐席姓名来自：{sources}。", en: "Agents' names come from: {sources}."}
from_lead: {zh: 你的修改, en: your corrections}
from_pattern: {zh: 你给的文件名格式, en: your pattern}
from_column: {zh: 文件里的字段, en: the files' own fields}
from_folder: {zh: 文件夹名, en: folder names}
from_file: {zh: 文件名（推测）, en: file names (a guess)}
no_agent_name:
  zh: "{count} 通电话找不到坐席是谁。可以加一列“坐席姓名”、在所给的文件夹里每人一个子文件夹，或给出文件名的格式。"
  en: "Calls with no agent's name: {count}. Add an agent_name column, give a folder that holds one for each agent, or give the pattern of the file names."
no_date: {zh: "{count} 通电话没有日期，不计入每周走势。", en: "Calls with no date, which are in no week: {count}."}
agent_guessed: {zh: "{count} 通电话里哪一方是坐席是推测的。", en: "Calls in which it was guessed which speaker is the agent: {count}."}
scene_inferred: {zh: "{count} 通电话的场景类型是推断的。", en: "Calls whose scene was inferred: {count}."}
fillers_removed: {zh: "{count} 份转写去掉了语气词，这一项不计分。", en: "Transcripts made without fillers, which are not marked for them: {count}."}
fillers_doubtful: {zh: "{count} 份转写可能去掉了语气词，得分或许偏低。", en: "Transcripts that may have lost their fillers, and may score too low: {count}."}
correction_replaced:
  zh: 有 {count} 通电话的文件有改动，你对文字或说话人的修改已被文件里的新内容取代。
  en: "Calls that changed in their files, which replaced your corrections of words or speakers: {count}."
not_masked:
  zh: 脱敏已开启，而这份复盘还没有脱敏，所以没有加入任何内容。请先点“按现在的设置全部重评”，它会把整份复盘脱敏并删除录音。
  en: Masking is on and this review is not masked, so nothing was added. First press "Grade all again with today's settings", which masks all of it and removes its sound.
some_builtin:
  zh: 其中 {count} 通由内置评审按规则打分，其余由模型打分。
  en: "Calls that the built-in judge graded by rule: {count}. A model graded the rest."
flags_are_rough:
  zh: 言行问题由一个小模型自动识别，会有误判。找坐席谈之前，请先看原话。
  en: A small classifier finds the conduct flags, and some are wrong. Read the line before you act on one.
questions_need_model: {zh: 自由提问需要模型评审才能回答。, en: A free question needs a model judge to answer it.}
mask_limits: {zh: 卡号、证件号、电话和邮箱已遮盖；姓名和地址没有遮盖。, en: "Card, id and phone numbers and e-mail addresses are masked. Names and street addresses are not."}
corrected: {zh: "{count} 通电话经过改判，这里的数字以改判为准。", en: "Calls in which the judge was overruled: {count}. The figures use the corrections."}
agreement:
  zh: 在你们复核过的 {count} 通电话里，评审与你们一致的有：{parts}。
  en: "In the calls that you looked over ({count}), the judge agrees with you on: {parts}."
agreed_mark: {zh: "分项 {same}/{total}（{share:.0%}）", en: "marks {same} of {total} ({share:.0%})"}
agreed_veto: {zh: "否决 {same}/{total}（{share:.0%}）", en: "vetoes {same} of {total} ({share:.0%})"}
agreed_conduct: {zh: "言行问题 {same}/{total}（{share:.0%}）", en: "conduct flags {same} of {total} ({share:.0%})"}
agreed_check: {zh: "检查项 {same}/{total}（{share:.0%}）", en: "checks {same} of {total} ({share:.0%})"}

script: {zh: 这些像是公司规定的话术, en: This looks like your company's script}
script_note:
  zh: 这些话在很多通电话里反复出现，并且触发否决。现在 {calls} 通里有 {vetoed} 通被否决；豁免后预计剩 {after} 通。豁免的话也不再计入各项得分，所以得分可能升也可能降。未经你同意不会豁免。
  en: This wording recurs across the calls, and trips vetoes. {vetoed} of {calls} calls are vetoed now, and about {after} would be if it were exempt. Exempt wording is not marked either, so scores can move both ways. Nothing is exempt until you say so.
script_sweeping:
  zh: 注意：这些话占坐席全部用词的 {share:.0%}。豁免后，得分只反映剩下的部分，照本宣科的机器人也可能得高分。请只豁免规定必须逐字说的话。
  en: "Take care: this is {share:.0%} of all that the agents say. The score would then be of the rest alone, and a robot that reads a script could score well. Exempt only what must be said word for word."
script_calls: {zh: "{count} 通", en: "in {count} calls"}
script_accept: {zh: 豁免勾选的话术并重新评分, en: Exempt the ticked wording and grade again}
script_none: {zh: 请至少勾选一句。, en: Tick at least one passage.}
script_file:
  zh: 请先看一遍 {file}，删去不是规定话术的行，再加上 --exempt-file 重新运行。
  en: Read {file}, delete any line that is not your script, and run again with it as --exempt-file.

calls: {zh: 通话列表, en: Calls}
worst_calls: {zh: 最差的通话, en: The worst calls}
call: {zh: 通话, en: Call}
reason: {zh: 原因, en: Reason}
sort: {zh: 排序, en: Sort}
sort_worst: {zh: 最差的在前, en: Worst first}
sort_best: {zh: 最好的在前, en: Best first}
sort_newest: {zh: 最新的在前, en: Newest first}
sort_oldest: {zh: 最早的在前, en: Oldest first}
sort_agent: {zh: 按坐席, en: By agent}
sort_file: {zh: 按文件, en: By file}
show: {zh: 筛选, en: Show}
show_all: {zh: 全部, en: All}
show_flagged: {zh: 有言行问题, en: With a conduct flag}
show_failed: {zh: 没通过检查项, en: That failed a check}
show_vetoed: {zh: 被否决, en: Vetoed}
show_corrected: {zh: 改判过, en: Corrected}
show_unscored: {zh: 没有得分, en: With no score}
any: {zh: 不限, en: Any}
search: {zh: 搜索, en: Search}
no_match: {zh: 没有符合条件的通话。, en: No call fits.}
see_calls: {zh: 看这些通话, en: See these calls}
close: {zh: 关闭, en: Close}
was_corrected: {zh: 已改判, en: corrected}

open: {zh: 已保存的复盘, en: Saved reviews}
listed: {zh: "{title} · {count} 通 · {day}", en: "{title} · calls: {count} · {day}"}
more_files: {zh: "{name} 等 {count} 个文件", en: "{name} and others ({count} files)"}
add: {zh: 加入下方的复盘, en: Add to the review below}
agent_box: {zh: 这些通话的坐席（选填）, en: Whose calls (optional)}
folder_box: {zh: 或者填这台电脑上的文件夹（下次只处理新增的）, en: Or a folder on this computer (next time only what is new is done)}
refresh: {zh: 看看文件夹里有没有新通话, en: Look for new calls in the folder}
group_by: {zh: 分组, en: Group by}
download_html: {zh: 下载报告, en: Download the report}
download_csv: {zh: Excel 表格（CSV）, en: For Excel (CSV)}
download_jsonl: {zh: JSON Lines, en: JSON Lines}
download_corrected: {zh: 复核过的通话, en: Calls looked over}
download_of: {zh: "只含 {name} 的通话：", en: "Only {name}'s calls:"}
regrade: {zh: 按现在的设置全部重评, en: Grade all again with today's settings}
regrade_confirm: {zh: "重评 {count} 通电话？如果评审是模型，会产生费用。", en: "Grade {count} calls again? A model judge will charge for it."}
delete: {zh: 删除这份复盘, en: Delete this review}
delete_confirm: {zh: "删除这份复盘的 {count} 通电话、得分和改判？不能撤销。", en: "Delete this review's {count} calls, with their grades and corrections? This cannot be undone."}
delete_call: {zh: 从复盘里删除这通电话, en: Delete this call from the review}
delete_call_confirm: {zh: 删除这通电话？不能撤销。, en: Delete this call? This cannot be undone.}
naming: {zh: 名称、坐席和日期, en: "Title, agents and dates"}
naming_title: {zh: 复盘的名称, en: The review's title}
naming_pattern: {zh: 文件名的格式, en: The pattern of the file names}
naming_pattern_note:
  zh: "例如 {{agent_name}}_{{date}}_*，其中 * 代表任意内容。你的一个文件：{example}"
  en: "Such as {{agent_name}}_{{date}}_*, where * stands for anything. One of your files: {example}"
naming_order: {zh: 日期里的先后, en: Order in dates}
order_auto: {zh: 自动判断, en: Work it out}
order_dmy: {zh: 日在前（31/12）, en: Day first (31/12)}
order_mdy: {zh: 月在前（12/31）, en: Month first (12/31)}
naming_agents: {zh: 改名。改成同一个名字就会合并；清空则恢复。, en: Rename agents. Two with one name become one. An empty box undoes it.}
save: {zh: 保存, en: Save}
who_and_when: {zh: 这通电话的坐席和日期, en: "Whose call this is, and when"}
bad_date: {zh: 日期请写成 2026-12-31 这样。, en: Write the date as 2026-12-31.}

disagree: {zh: 复核：同意或改判, en: Agree or overrule}
disagree_note:
  zh: 改动你不同意的项，写下原因，然后保存。没改的项算作同意。评审的原判会保留，重新评分也不会冲掉你的改判。
  en: Change what you disagree with, say why, and save. What you leave counts as agreed. The judge's original is kept, and grading again keeps yours.
disagree_save: {zh: 保存复核, en: Save}
disagree_clear: {zh: 撤销我的复核, en: Take mine back}
disagree_why: {zh: 原因, en: Why}
judge_said: {zh: "评审：{value}", en: "Judge: {value}"}
overruled: {zh: "改判 · {name}：{original} → {value}", en: "Overruled · {name}: {original} → {value}"}
original_score: {zh: "评审原来给的否决前得分是 {score:.2f}。", en: "The judge's own raw score is {score:.2f}."}
agreed: {zh: 已复核，同意评审的判断。, en: "Looked over, and agreed with."}
looked_at_earlier:
  zh: 你复核的是之前的评分。现在这份有所不同，要再复核一次，才会算作你的评定。
  en: You looked over an earlier grade. This one differs, and counts as your rating only once you have looked it over too.
swap_drops:
  zh: 对调之后，你对这通电话的复核和备注会被清除。仍要对调吗？
  en: Swapping drops your rulings and notes on this call. Swap anyway?
nothing_marked: {zh: 至少要给一项打分。, en: At least one dimension needs a mark.}
value_none: {zh: 不适用, en: no occasion}
value_stands: {zh: 成立, en: stands}
value_lifted: {zh: 不成立, en: lifted}
value_yes: {zh: 是, en: "yes"}
value_no: {zh: 否, en: "no"}
value_unsure: {zh: 不确定, en: unsure}

reading: {zh: "正在读取：{done} / {total} 个文件", en: "Reading: {done} of {total} files"}
grading: {zh: "正在评分：已完成 {done} / {total}", en: "Grading: {done} of {total} done"}
hearing: {zh: "正在转写：已完成 {done} / {total}", en: "Transcribing: {done} of {total} done"}
looking: {zh: 正在查找公司话术, en: Looking for the company's script}
hours_left: {zh: "还要约 {hours} 小时 {minutes} 分", en: "about {hours} h {minutes} min left"}
minutes_left: {zh: "还要约 {minutes} 分钟", en: "about {minutes} min left"}
seconds_left: {zh: "还要约 {seconds} 秒", en: "about {seconds} s left"}
worked:
  zh: 这次读了 {read} 个文件，评了 {graded} 通电话。复盘保存在 {path}。
  en: "Files read this time: {read}. Calls graded: {graded}. The review is kept in {path}."
regrading_judge: {zh: "评审从 {old} 换成了 {new}，{count} 通电话要重评。", en: "The judge was {old} and is now {new}, so {count} calls are graded again."}
kept_rules:
  zh: 这份复盘记住的规则：检查项 {checks} 个，豁免话术 {exempt} 句，关闭的否决项 {vetoes_off} 个，场景类型 {scene}。
  en: "Rules that this review keeps: checks {checks}, exempt passages {exempt}, vetoes turned off {vetoes_off}, scene {scene}."
forget_rules: {zh: 去掉这份复盘记住的规则并重评, en: Drop this review's kept rules and grade again}
regrading: {zh: "评审、规则或检查项变了，{count} 通电话要重评。", en: "The judge, rules or checks have changed, so {count} calls are graded again."}
twins: {zh: "{count} 个文件或通话是重复的，只算一次。", en: "Copies of a file or a call, which count once: {count}."}
missing:
  zh: 复盘里有 {count} 个文件这次没有给出，它们的通话仍然计入。加上 --prune 可以去掉。
  en: "Files of this review that were not given this time: {count}. Their calls still count. --prune drops them."
interrupted: {zh: 已中断。已完成的都保存了，重新运行即可继续。, en: Interrupted. What was finished is kept. Run it again to go on.}
written: {zh: "已写入 {file}", en: "Written: {file}"}
more_problems: {zh: "另有 {count} 个问题，见 HTML 报告。", en: "{count} more problems are in the HTML report."}
empty: {zh: 没有读到任何通话。, en: No call could be read.}
give_order: {zh: 请加上 --date-order dmy 或 mdy。, en: Add --date-order dmy or mdy.}
give_pattern: {zh: "文件名的格式用 --pattern 给出，例如 --pattern '{{agent_name}}_{{date}}_*'。", en: "A pattern is given as in --pattern '{{agent_name}}_{{date}}_*'."}

gone: {zh: 这份复盘已经不在了。, en: That review is no longer there.}
no_folders_here: {zh: 共用的服务器不读取文件夹，请上传文件。, en: A shared server reads no folders. Upload the files.}
no_folder: {zh: "找不到 {path}。请填完整路径。", en: "There is no {path}. Give its whole path."}
bad_corrected: {zh: "--corrected {file}：请给出一个 .jsonl 文件，所在文件夹须已存在。", en: "--corrected {file}: name a .jsonl file in a folder that exists."}
was_said: {zh: "说了“{text}”", en: "Said “{text}”"}
foreign: {zh: "{name} 不是 Ringtrue 的复盘记录，或已损坏。", en: "{name} is not a Ringtrue review, or is damaged. Name another file."}
no_key: {zh: "没有哪通电话带有“{key}”。可以用：{keys}。", en: "No call has “{key}”. These can be used: {keys}."}
no_agent: {zh: "没有叫“{name}”的坐席。现有：{known}。", en: "No agent is called “{name}”. There are: {known}."}
bad_pattern:
  zh: "“{pattern}”不能用作格式。请写成 {{agent_name}}_{{date}}_* 这样，每个名称只用一次，最多 {most} 个空位。"
  en: "“{pattern}” is not a pattern. Write it like {{agent_name}}_{{date}}_*, with each key once and at most {most} blanks."
unreadable: {zh: "无法打开：{cause}。", en: "It cannot be opened: {cause}."}
reader_crashed: {zh: 读取这个文件时出了意外的错误。, en: Something unexpected went wrong in reading this file.}
