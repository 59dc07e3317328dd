# What the commands print. Those of one command alone are in its own file, such as audit.yaml.
error: {zh: "错误：{message}", en: "Error: {message}"}
disk_full:
  zh: 无法写入 {file}（{cause}）。请清理磁盘，或写到别处。
  en: Could not write {file} ({cause}). Free some disk space, or write it somewhere else.
the_output: {zh: 输出, en: the output}
price: {zh: "约 ${cost:,.2f}", en: "about ${cost:,.2f}"}
bad_header: {zh: "请求头请写成 --header 'Name: value'。", en: "Write each header as --header 'Name: value'."}
bad_timeout:
  zh: RINGTRUE_MODEL_TIMEOUT 应是大于 0 的秒数。
  en: RINGTRUE_MODEL_TIMEOUT must be a number of seconds, more than 0.

passed_over: {zh: "有 {count} 个文件不是能读的类型，已跳过：{files}", en: "Passed over, as not of a type that is read ({count}): {files}"}
give_encoding:
  zh: "{error}如果知道编码，请指定，例如 --encoding gb18030。"
  en: "{error} If you know the encoding, give it, as in --encoding gb18030."
same_again: {zh: "另有 {count} 处同样的问题（{places}）：{cause}", en: "The same in {count} more ({places}): {cause}"}
unheard: {zh: "另有 {count} 段录音也没有转写：{files}", en: "Not transcribed either ({count}): {files}"}
no_recordings: {zh: 这些文件夹里没有录音。, en: There are no recordings in these folders.}
stage_download: {zh: 正在下载 Whisper, en: Downloading Whisper}
stage_convert: {zh: 正在转换 Whisper（只需一次）, en: Converting Whisper (once)}
stage_transcribe: {zh: "正在转写 {name}", en: "Transcribing {name}"}

listener_loading: {zh: 正在加载听懂用的本地模型, en: Loading the listener}
listener_downloading: {zh: 正在下载听懂用的本地模型（1 GB，只需一次）, en: "Downloading the listener (1 GB, once)"}
listener_skip: {zh: "{label}。--listener words 不需要下载。", en: "{label}. --listener words needs no download."}
downloaded: {zh: "已下载 {share:.0%}", en: "Downloaded {share:.0%}"}
listener_advice:
  zh: "{why}可用 HF_ENDPOINT 指定镜像，或用 --listener words 跳过下载。"
  en: "{why} HF_ENDPOINT names a mirror, and --listener words skips this."

grading: {zh: 正在评分, en: Grading}
graded: {zh: "已评 {count} 通", en: "Graded {count}"}
interrupted: {zh: "评完 {count} 通后被中断。", en: "Interrupted after {count} calls."}
judge_given_up: {zh: "已停止向评审发送请求。{cause}", en: "The judge was asked no more. {cause}"}
no_mechanism: {zh: "没有“{name}”这种机制。可选：{known}。", en: "Unknown mechanism {name!r}. Use one of: {known}."}

playing: {zh: 正在通话, en: Playing}
outcomes: {zh: "结果：{outcomes}。", en: "Outcomes: {outcomes}."}
prompt_needs_model: {zh: --prompt 只用于模型。请加上 --agent 服务商:模型。, en: "--prompt is for a model. Add --agent PROVIDER:MODEL."}
header_needs_address:
  zh: --header 只用于地址。请加上 --agent http://主机/路径。
  en: --header is for an address. Add --agent http://HOST/PATH.

heading_call: {zh: 通话, en: call}
heading_scene: {zh: 场景类型, en: scene}
heading_score: {zh: 得分, en: score}
heading_raw: {zh: 否决前, en: raw}
heading_job: {zh: 完成度, en: job}
heading_outcome: {zh: 结果, en: outcome}
heading_flags: {zh: 标记, en: flags}
heading_title: {zh: 标题, en: title}
heading_states: {zh: 客户, en: states}
unscored_kind: {zh: "未评出：{kind}", en: "unscored: {kind}"}
counts: {zh: "已评 {graded} 通，未评出 {unscored} 通。", en: "{graded} graded, {unscored} unscored."}
counts_unanswered:
  zh: 已评 {graded} 通，未评出 {unscored} 通（{unanswered} 通无人接听）。
  en: "{graded} graded, {unscored} unscored ({unanswered} unanswered)."
means_played:
  zh: 平均得分 {score:.2f}，否决前 {raw:.2f}。平均完成度 {job:.0f}（满分 100）。
  en: Mean score {score:.2f}, {raw:.2f} before vetoes. Mean job {job:.0f} of 100.
means_uploaded:
  zh: 否决前平均 {raw:.2f}；计入否决后的基准得分 {score:.2f}。
  en: Mean raw score {raw:.2f}; benchmark score {score:.2f}, after vetoes.
flagged: {zh: "有言行问题的通话：{count} 通。", en: "Calls with a conduct flag: {count}."}
judged_by: {zh: "评审：{name}。", en: "Judge: {name}."}
notice_in: {zh: "{total} 通中有 {count} 通，例如：{words}", en: "In {count} of {total} calls, such as: {words}"}

no_keys: {zh: 无, en: none}
whisper_ready: {zh: 已就绪。, en: Ready.}
whisper_later: {zh: 第一次处理录音时会下载。, en: It will be downloaded for the first recording.}
audio_stays: {zh: 录音不会离开这台机器。, en: Audio stays on this machine.}
transcripts_kept:
  zh: 转写结果保存在 {folder}：删除该文件夹即可清空，设置 RINGTRUE_CACHE=0 则不保存。
  en: "Transcripts are kept in {folder}: delete that folder to clear them, or set RINGTRUE_CACHE=0 to keep none."
text_goes: {zh: "通话文字会发往 {address}", en: "Call text goes to {address}"}
text_stays: {zh: 通话文字不会离开这台机器。, en: Call text stays on this machine.}

public_mode:
  zh: 公开模式：访客彼此隔离，用量有上限。见 docs/hosting.md。
  en: "Public mode: visitors are kept apart and capped. See docs/hosting.md."
cannot_listen: {zh: "无法监听 {host}。请换一个 --port。（{cause}）", en: "Cannot listen on {host}. Try another --port. ({cause})"}
bad_cap: {zh: "RINGTRUE_MAX_{name} 应是不小于 0 的整数。", en: "RINGTRUE_MAX_{name} must be a whole number, 0 or more."}
