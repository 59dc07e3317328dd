# The words that transcripts are labelled and laid out with, in lower case.

# Speaker labels. One may carry a number or a name: 客服2, "Agent (Sam)".
labels:
  agent:
    [agent, assistant, ai, bot, gpt, model, robot, chatbot, voicebot, cco, csr, rep, operator,
     representative, advisor, adviser, consultant, sales, salesperson, salesman, seller, sdr,
     support, staff, receptionist, collector, telemarketer, interviewer, doctor, nurse, clinician,
     ai agent, ai assistant, voice agent, virtual agent, virtual assistant, sales rep, sales agent,
     support agent, customer service, customer support, customer care, customer success,
     customer service agent, customer service representative, customer service rep,
     客服, 坐席, 座席, 销售, 銷售, 电销, 话务员, 接线员, 业务员, 销售员, 催收员, 催收, 回访员, 外呼员,
     专员, 專員, 顾问, 顧問, 机器人, 機器人, 助手, 助理, 模型, 智能体, 数字人, 客户经理, 客戶經理, 客户服务,
     客户代表, 客服人员, 销售人员, 工作人员, 销售顾问, 人工客服, 智能客服, ai客服, ai助手, 外呼机器人,
     商家, 卖家, 医生, 护士, 前台]
  customer:
    [customer, user, human, client, cust, usr, prospect, lead, buyer, consumer, patient, guest,
     member, debtor, borrower, respondent, visitor, callee,
     客户, 客戶, 用户, 用戶, 顾客, 顧客, 客人, 买家, 消费者, 访客, 患者, 病人, 业主, 车主, 家长, 会员,
     学员, 借款人, 受访者]
  # Who these are depends on who placed the call, or on nothing at all.
  either:
    [speaker, spk, spkr, unknown speaker, unknown, channel, ch, participant, person, caller,
     receiver, recipient, me, them, left, right,
     说话人, 說話人, 发言人, 發言人, 讲话人, 发言者, 说话者, 角色, 声道, 左声道, 右声道, 主叫, 被叫,
     来电者, 接听者, 我, 对方, 我方, 甲, 乙, 甲方, 乙方]
  third_party:
    [transfer target, supervisor, manager, interpreter, narrator, 主管, 第三方, 旁白]
  recording:
    [ivr, voicemail, answering machine, auto attendant, automated message, automated system,
     recorded message, 语音提示, 语音导航, 语音信箱, 系统语音, 系统播报, 系统提示音]
  # A prompt in a chat log, but the agent in dialogue data sets.
  system: [system, sys, 系统]
  unspoken:
    [developer, tool, tool call, tool calls, tool result, tool call result, tool call invocation,
     function, function call, observation, node transition, dtmf, sms, agent action]

# Regular expressions.
patterns:
  # A label that names a fact, not a speaker.
  field: >-
    \b(?:id|name|number|no|date|time|duration|length|phone|email|address|title|subject|topic|type|
    status|scene|scenario|language|notes?|summary|keywords|tags|transcript|transcription|recording|
    participants|attendees|speakers|result|outcome|reason|total|price|amount|source|file|important|
    reminder|example|first|second|third|ps|(?:option|step|plan)\s\w+)$|
    (?:编号|姓名|名称|号码|单号|工号|日期|时间|时长|电话|地址|标题|主题|类型|状态|场景|语言|备注|摘要|总结|小结|
    关键词|关键字|记录|录音|原文|内容|参会人|结果|原因|金额|价格|来源|注意|提示|提醒|说明|如下|背景|信息|方式|
    (?<![a-z])id|第[一二三四五六七八九十][点步条]?)$
  person: >-
    ^(?:mr|mrs|ms|miss|dr)\b\.?\s\w+$|^\w{1,2}(?:先生|女士|小姐|经理|老师|主任|师傅|阿姨)$|
    ^[小老][王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑]$
  # What tells a line of talk from the value of a field.
  talk: >-
    \b(?:i|you|your|we|me|my|hello|hi|hey|yes|yeah|no|ok|okay|sure|thanks|bye|um|uh|mm|right)\b|
    [我你您嗯喂哦啊吗呢吧对好是行谢]
  # The heading of one call among several.
  heading: >-
    (?:call|conversation|dialog|dialogue|transcript|session|通话|对话|录音|会话)(?:记录)?[\ _#-]{0,3}
    (?:\d{1,6}|[一二三四五六七八九十]{1,3})|
    第[\d一二三四五六七八九十]{1,4}(?:[通个段](?:电话|通话|对话|录音)|通)
  # A line that the transcriber added.
  remark: >-
    (?:the\ )?(?:call|conversation|recording)\ (?:has\ )?(?:ended|ends|started|starts|disconnected|connected)|
    end\ of\ (?:the\ )?(?:call|conversation|transcript|recording)|(?:\w+\ )?(?:hangs|hung)\ up|
    transcribed\ by\ \S+|(?:on\ )?hold(?:\ music)?|(?:long\ )?(?:pause|silence)|phone\ rings?|
    (?:通话|对话|录音)(?:已)?(?:结束|开始)|(?:客户|用户|对方|电话)?已?挂(?:断|机)(?:电话)?|电话接通|
    (?:客户|用户|对方)?(?:静音|沉默)|
    .{1,60}\ (?:(?:started|stopped|paused|resumed)\ (?:the\ )?(?:transcription|recording)|
    (?:has\ )?(?:joined|left)\ the\ (?:meeting|call|conversation))|
    .{1,20}(?:(?:开始|停止|结束)了?(?:听录|转录|转写)|(?:加入|离开|退出)了?会议)|
    (?:transcript\ )?(?:continue[ds]|cont'd)|part\ \d{1,3}(?:\ of\ \d{1,3})?|第.{1,3}部分|(?:未完待)?续|
    (?:generated|created|exported|powered)\ (?:by|with|from)\ .{1,60}|.{0,12}由.{1,20}(?:生成|导出).{0,20}|
    (?:©|copyright\ ).{1,100}|confidential
  # A page's number, which may fall within a turn.
  page: >-
    (?:.{1,60}\ [|–—-]\ )?page\ \d{1,4}(?:\ ?(?:of|/)\ ?\d{1,4})?|第\ ?\d{1,4}\ ?页(?:.{0,3}共\ ?\d{1,4}\ ?页)?
  # A paragraph about the transcript itself, as a model or an app adds one.
  about: >-
    ^(?!.*\b(?:your|send|email)\b).*\btranscri(?:pts?|ption|bed)\b|转写|转录|逐字稿|文字稿
  # The key or heading of how a call ended, what it says of an unanswered call, and of one whose
  # transcript is not ready.
  status: status|state|reason|answered|disposition|outcome|result|状态|结果|原因
  unanswered: >-
    (?:no|not|un)[\ _-]?(?:answer|connected|reachable)|busy|voice[\ _-]?mail|machine|missed|
    dial[\ _-]failed|declined|rejected|^cancell?ed$|未接|无人|未应答|无应答|无法接通|忙|拒接|关机|停机|空号
  # A cell that stands for nothing, and the headings that then show a call never began.
  blank: '[-–—/\\]*|n/?a|null|none|nan|\[\]|[(（]?(?:无|空|暂无.{0,6})[)）]?'
  connected: answered|connected|duration|接通|接听|时长
  never: no?|false|否|[0:.]+\ ?[s秒]?
  unfinished: progress|processing|ongoing|queued|ringing|pending|waiting|doing|running|error|fail
  # What follows a side's label in the heading of its column: "Agent reply", 用户问题.
  words_of: >-
    (?:\ (?:text|says|said|message|utterance|input|reply|response|question|answer)|
    话术|说话|发言|回复|回答|问题|提问|输入|文本|说)(?:内容)?$
  # The start of the notes under a call.
  footer: >-
    (?:(?:call\ )?(?:summary|notes|outcome|result|disposition|duration)|action\ items|qa\ \w+|
    (?:通话|质检|跟进)?(?:总结|小结|摘要|备注|结果|结论|时长|评分))(?:$|\*{0,2}[:：\]】])|
    this\ (?:e-?mail|message|document|transcript)\ .{0,60}(?:confidential|privileged)|sent\ from\ my\ |
    发自我的|meeting\ ended\ after|(?:call\ ended|end\ of\ (?:call|transcript)|通话结束)(?:$|[\]）】)]|\ at\ \d|[，,]?\ ?(?:通话)?时长)

# Column headings and JSON keys, best first, without spaces or punctuation.
columns:
  speaker:
    [role, speakerrole, participantrole, speakertype, sendertype, speaker, speakername,
     speakerlabel, speakerid, spk, from, sender, who, party, participant, author, actor, talker,
     角色, 说话人角色, 发言角色, 对话角色, 身份, 说话人, 說話人, 发言人, 發言人, 讲话人, 说话方, 发言方,
     说话者, 发言者, 发送者, 发送方, 发送人]
  text:
    [text, content, utterance, message, value, sentence, speech, msg, words, said, transcript,
     transcription, transcripttext, calltranscript, fulltranscript, messagetext, dialog, dialogue,
     conversation, messages, turns, body, line,
     内容, 內容, 文本, 对话内容, 對話內容, 说话内容, 发言内容, 通话内容, 文本内容, 消息内容, 转写内容,
     转写文本, 转写结果, 识别结果, 识别文本, 对话文本, 通话文本, 录音文本, 对话记录, 通话记录, 聊天记录,
     对话, 话术, 话语, 发言, 消息, 文字, 原文, 转写, 句子]
  call:
    [callid, conversationid, dialogid, dialogueid, sessionid, convid, chatid, contactid, callsid,
     interactionid, transcriptid, recordingid, callno, callnumber, call, session, recording, file,
     filename, ticket, ticketid, caseid, casenumber, 工单号, 流水号, 通话流水号, 录音名称,
     通话id, 通话编号, 通话序号, 会话id, 会话编号, 对话id, 对话编号, 录音id, 录音编号, 呼叫id, 通话,
     录音文件, 文件名]
  # The call's id where it repeats from row to row, and otherwise the row's own.
  id: [id, uuid, key, 编号]
  turn: [turn, turnid, turnno, turnindex, turnnumber, seq, sequence, 轮次, 句序, 句子序号, 序号]
  start:
    [start, starttime, begin, begintime, stime, offset, time, timestamp, 开始, 开始时间, 起始时间,
     时间, 时间戳, 时间点]
  end: [end, endtime, etime, stop, 结束, 结束时间]
  scene: [scene, benchtype, scenetype, 场景, 场景类型]
  language: [language, lang, 语言]

# JSON keys that hold one call's turns, and keys that wrap a call or a list of calls.
turn_lists:
  [turns, messages, conversations, conversation, dialog, dialogue, transcript, utterances, segments,
   sentences, history, chat, contents, traj, artifact.messagesOpenAIFormatted, artifact.transcript,
   concatenated_transcript, Result, 对话, 对话内容, 对话记录, 通话内容, 通话记录]
wrappers:
  [raw_results, callTranscripts, call, calls, message, data, results, result, records, items, output, body, payload,
   dialogs, dialogues, transcripts, response, Response, Data, transcription,
   content, orderResult, inlineResult]

# Headings for whose call it is and when it was made. The earlier one is preferred.
who_and_when:
  agent_name:
    [agentname, repname, operatorname, advisorname, employeename, staffname,
     坐席姓名, 座席姓名, 客服姓名, 员工姓名, 销售姓名, 坐席名称, 座席名称, 客服名称, 坐席名,
     agent, rep, representative, salesrep, salesperson, csr, operator, advisor, adviser, handledby,
     answeredby, assignee, assignedto, employee, staff, teammember, callowner, owner,
     坐席, 座席, 客服, 客服人员, 坐席人员, 话务员, 销售, 销售人员, 业务员, 员工, 顾问, 接听人, 接听坐席,
     外呼坐席, 接待客服, 处理人, 跟进人, 负责人,
     agentid, agentno, agentemail, employeeid, staffid, repid,
     坐席工号, 座席工号, 客服工号, 员工工号, 工号, 坐席号, 坐席编号, 客服编号, 坐席id, 客服id,
     extension, ext, 分机号, 分机]
  date:
    [date, calldate, dateofcall, calltime, callstart, callstarttime, startdate, starttime, startedat,
     started, start, datetime, day, when, timestamp, recordedat, createdat, created, time,
     通话日期, 呼叫日期, 日期, 通话时间, 通话开始时间, 呼叫时间, 呼叫开始时间, 开始时间, 来电时间, 外呼时间,
     拨打时间, 接通时间, 录音时间, 创建时间, 时间]

# Where platforms keep the same, as paths like those of vendors.yaml.
platform_paths:
  agent_name:
    [agent.name, assistant.name, call.assistant.name, metadata.agentName, metadata.agent,
     call.assistantId, assistantId, agent.id]
  date:
    [startTimestamp, call.startedAt, call.createdAt, metadata.start_time_unix_secs, metadata.date,
     metaData.started, conversationStartTime, dateCreated]
