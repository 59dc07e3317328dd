tab: {zh: 评分, en: Score}
files: {zh: 拖入或点击选择录音、文字稿, en: Drop or choose recordings and transcripts}
paste: {zh: 或者粘贴一段对话, en: Or paste a call}
paste_hint:
  zh: "客服：喂，您好，是王先生吗？\n客户：对，你哪位？"
  en: "Agent: Hi, is that Mr Lee?\nCustomer: Yes, who's this?"
pasted: {zh: 粘贴的对话, en: pasted}
infer: {zh: 自动判断, en: Work it out}
grade: {zh: 评分, en: Grade}
samples: {zh: 试试示例（由模型编写）：, en: "Or try a sample (model-written):"}
sample_machine: {zh: 机器腔的坐席, en: A stiff agent}
sample_person: {zh: 自然的坐席, en: A natural agent}
sample_recording: {zh: 英文录音（合成语音）, en: A recording (synthetic voices)}
nothing: {zh: 请先选择文件，或粘贴一段对话。, en: Choose a file or paste a call first.}
too_big:
  zh: 文字稿不能超过 {cap} MB，请拆开上传。
  en: A transcript may be {cap} MB at most. Split it.
too_many:
  zh: 一次最多评 {cap} 通电话，这里多出的没有评。请分批上传。
  en: At most {cap} calls are graded at a time, and the rest of these were left. Send them in parts.
files_left:
  zh: 一次最多评 {cap} 通电话。这些文件没有评，请另外上传：{names}
  en: "At most {cap} calls are graded at a time. These files were not graded, so send them next: {names}"
never_read:
  zh: 上一批没做完，这些文件还没有读取。如果还要评，请重新上传：{names}
  en: "The last batch did not finish, and these files were never read. Send them again if you need them: {names}"
never_graded:
  zh: 上一批还有 {count} 通电话没有评分，都在已保存的复盘里。
  en: "Calls that the last batch left without a grade: {count}. They are in the saved reviews."
oversize: {zh: "{name}：超过 {cap} MB，没有上传。", en: "{name}: larger than {cap} MB, so it was not uploaded."}
gone: {zh: 上传的文件只保留一小时，请重新上传。, en: An upload is kept for under an hour. Upload it again.}
same_problem: {zh: "{problem}（另有 {count} 处相同）", en: "{problem} (The same in {count} more.)"}
more_problems: {zh: 还有更多问题没有列出。, en: There are more problems than are listed here.}
stage: {zh: "{name} · {stage}", en: "{name} · {stage}"}
left: {zh: "还有 {count} 个没评完。", en: "Not graded yet: {count}."}
left_checks: {zh: "还有 {count} 个没做完。", en: "Not finished yet: {count}."}
left_regrade: {zh: 全部重评还没做完，有些通话仍是之前的评分。, en: "Grading all again is not finished, so some calls have their earlier grade."}
left_folder: {zh: 文件夹还没看完。, en: The folder has not been gone through yet.}
previous: {zh: 上一页, en: Previous}
next: {zh: 下一页, en: Next}
