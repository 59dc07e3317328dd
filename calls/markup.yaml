# What stands in a turn's text and is never spoken. Each is a regular expression, in any case.

# SSML and the speech makers' own elements. Any element with an attribute or a prefix counts too.
elements: >-
  speak|break|prosody|emphasis|say-as|phoneme|sub|voice|audio|lang|mark|p|s|w|emotion|spell|speed|
  volume|strong|laughter|flush|endofprompt

# Elements that are not spoken, nor is anything within them.
tool_elements: >-
  tool[_-]?(?:calls?|use|results?|responses?|code|outputs?)|function(?:[_-]?(?:calls?|results?))?|invoke
note_elements: think|thinking|thought|reasoning

pointer: '[\ \t>*`→←🔧🛠⚙\ufe0f-]'

# The key under which a model that must answer in JSON puts what it says.
reply_keys: response|reply|answer|say|speech|utterance|text|回复|回答|话术

# What comes before a tool's call or its result, at the start of a line or in square brackets.
tool_labels: >-
  (?:tool|function|api)(?:[\ _-]?(?:calls?|called|use|invocation|results?|responses?|outputs?|returned)){0,2}|
  (?:(?:agent|assistant|bot)\ )?(?:calling|called|invoking|executing|running|using)\ (?:the\ )?(?:tool|function)|observation|
  action\ input|action(?=:\ [a-z]{1,20}_)|
  (?:工具|函数|接口)(?:调用|返回|结果|输出|响应){1,2}|调用(?:工具|函数|接口)

# A direction for the voice, or a sound, in brackets or between stars.
directions: >-
  (?:(?:a|an|[\d.]{1,4}[\ -]seconds?|with|in|soft|short|long|brief|slight|light|small|deep|gentle|nervous|big|agent|customer)\ ){0,3}
  (?:laugh(?:s|ing|ter)?|chuckl(?:es?|ing)|giggl(?:es?|ing)|sigh(?:s|ing)?|cough(?:s|ing)?|
  gasps?|groans?|yawns?|sniff(?:le)?s?|breath(?:es|ing)?|inhales?|exhales?|clears?\ throat|
  smil(?:es?|ing)|whisper(?:s|ing)?|shout(?:s|ing)|cr(?:ies|ying)|hesitates|typing|thinking|
  paus(?:es?|ing)|silence|(?:background\ )?noise|(?:hold\ )?music|beep|ringing|on\ hold|crosstalk|
  (?:happy|sad|angry|excited|cheerful|calm|warm|friendly|curious|surprised|serious|neutral|gentle|
  empathetic|sympathetic|apologetic|reassuring|enthusiastic|sarcastic|confident|polite|professional)
  (?:ly|ally|\ tone|\ voice)?|softly|gently|happily|slowly|quietly|uv_break|lbreak)
  (?:\ \w+ly)?(?:[:,=\ ]\ ?[\d.]{1,6}\ ?(?:m?s|seconds?)?)?|
  (?:emotion|tone|style|mood|情绪|情感|语气|语调)\ ?[:：=][^\])）】*]{1,30}|
  (?:end|transfer)(?:[\ _]call)?|hang(?:s|ing)?[\ _]?up|interrupt(?:s|ed)|挂机|挂断(?:电话)?|
  (?:语气)?(?:[微轻苦大]?笑(?:声|着说?)?|叹气|叹息|咳嗽|清嗓子?|呼吸|吸气|停顿|沉默|静音|音乐|噪音|杂音|轻声|小声|
  开心|高兴|愉快|热情|温柔|温和|亲切|平静|严肃|惊讶|生气|愤怒|难过|悲伤|兴奋|诚恳|关切|歉意|抱歉)
  (?:地说?|的语气|一下|片刻|约?(?:[\d.]{1,4}|[一两三五几数])(?:秒钟?|m?s))?

# What a platform notes of a turn, before a colon: in brackets, or on a line under the turn.
annotations: >-
  (?:(?:asr|stt|llm|tts|detected|user|customer)[\ _])?
  (?:intent|sentiment|emotion|confidence|latency|ttf[bt]|node|thought)|
  (?:客户|用户|识别|命中|当前|流程|响应){0,2}(?:意图|情绪|置信度|节点|延迟|意向(?:等级|标签)|挂断方)|
  系统(?:提示|消息|通知)

# In brackets these stand for words that were spoken, or number a list, and stay.
masks: >-
  (?:inaudible|unintelligible|indistinct|unclear|redacted|masked|removed|unk|foreign)\b[\w\ ]{0,30}|
  [\w\ '-]{0,30}(?:name|number|address|date|time|company|phone|email|amount|product)[\ _]?\d{0,3}|
  agent|customer|(?-i:[A-Z\d_]{2,40})|[\divx一二三四五六七八九十\ -]{1,20}|
  \w{0,8}(?:[听不]清楚?|某|脱敏|屏蔽|名|名称|名字|称呼|姓氏?|先生|女士|号|号码|地址|日期|时间|金额|公司|产品|品牌)

# Round brackets with one of these hold an aside to the listener.
addresses: \b(?:i|we|you|your|it|please)\b|[我你您请]

# How a sentence starts.
sentence: (?-i:[A-Z])|[\[(（<一-鿿]

iso_time: \d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?

# A time stamp, in brackets.
time: >-
  (?:\d{4}-\d\d-\d\d[T\ ])?\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,9})?(?:Z|\+\d\d:\d\d)?|
  \d{1,9}(?:\.\d{1,3})?\ ?m?s|\d{1,5}\.\d{1,3}
