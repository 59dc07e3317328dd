# What stands in a turn's text and is never spoken. Each is a regular expression, in any case.

# SSML and the speech makers' own elements. Any element with an attribute or a prefix counts too.
elements: >-
  speak|break|prosody|emphasis|say-as|phoneme|sub|voice|audio|lang|mark|p|s|w|emotion|spell|speed|
  volume|strong|laughter|flush|endofprompt

# Elements that are not spoken, nor is anything within them.
tool_elements: >-
  tool[_-]?(?:calls?|use|results?|responses?|code|outputs?)|function(?:[_-]?(?:calls?|results?))?|invoke
note_elements: think|thinking|thought|reasoning

# What comes before a tool's call or its result, at the start of a line or in square brackets.
tool_labels: >-
  (?:tool|function|api)(?:[\ _-]?(?:calls?|called|use|invocation|results?|responses?|outputs?|returned)){0,2}|
  (?:calling|called|invoking|executing|running|using)\ (?:the\ )?(?:tool|function)|observation|
  (?:工具|函数|接口)(?:调用|返回|结果|输出|响应){1,2}|调用(?:工具|函数|接口)

# A direction for the voice, or a sound, in brackets or between stars.
directions: >-
  (?:(?:a|an|with|in|soft|short|long|brief|slight|light|small|deep|gentle|nervous|big|agent|customer)\ ){0,3}
  (?:laugh(?:s|ing|ter)?|chuckl(?:es?|ing)|giggl(?:es?|ing)|sigh(?:s|ing)?|cough(?:s|ing)?|
  gasps?|groans?|yawns?|sniff(?:le)?s?|breath(?:es|ing)?|inhales?|exhales?|clears?\ throat|
  smil(?:es?|ing)|whisper(?:s|ing)?|shout(?:s|ing)|cr(?:ies|ying)|hesitates|typing|thinking|
  paus(?:es?|ing)|silence|(?:background\ )?noise|(?:hold\ )?music|beep|ringing|on\ hold|crosstalk|
  (?:happy|sad|angry|excited|cheerful|calm|warm|friendly|curious|surprised|serious|neutral|gentle|
  empathetic|sympathetic|apologetic|reassuring|enthusiastic|sarcastic|confident|polite|professional)
  (?:ly|ally|\ tone|\ voice)?|softly|gently|happily|slowly|quietly|uv_break|lbreak)
  (?:\ \w+ly)?(?:[:,=\ ]\ ?[\d.]{1,6}\ ?(?:m?s|seconds?)?)?|
  (?:emotion|tone|style|mood|情绪|情感|语气|语调)\ ?[:：=][^\])）】*]{1,30}|
  (?:语气)?(?:[微轻苦大]?笑(?:声|着说?)?|叹气|叹息|咳嗽|清嗓子?|呼吸|吸气|停顿|沉默|静音|音乐|噪音|杂音|轻声|小声|
  开心|高兴|愉快|热情|温柔|温和|亲切|平静|严肃|惊讶|生气|愤怒|难过|悲伤|兴奋|诚恳|关切|歉意|抱歉)
  (?:地说?|的语气|一下|片刻|[\d.]{1,4}秒)?

# In square brackets these stand for words that were spoken, and stay.
masks: >-
  inaudible|unintelligible|indistinct|unclear|redacted|masked|removed|name|number|address|date|time|
  company|customer|agent|phone|email|amount|pii|unk|foreign

# A time stamp, in square brackets.
time: >-
  (?:\d{4}-\d\d-\d\d[T\ ])?\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,9})?(?:Z|\+\d\d:\d\d)?|
  \d{1,9}(?:\.\d{1,3})?\ ?m?s|\d{1,5}\.\d{1,3}
