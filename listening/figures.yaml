# How figures are written and spoken.

# Regular expressions, applied in order to lower-case text.
spellings:
  '(?<=\d) (?=[百千万萬])': ""
  '(?<=\d),(?=\d{3}(?!\d))': ""
  '(?<=\d),(?=\d)': ", "
  '(?<![\d.:])(1[3-9]|2[0-4]|00):00(?![\d:])': '\1 oclock '
  '(?<=\d)[:.]00\b': ""
  '(?<=\d):(?=\d\d)': " "
  '[$£€¥] ?(\d[\d.]*\d|\d)(?: ?(k|million|thousand|[万千])\b)?': '\1 \2 dollars '
  '\bper cent\b|%': " percent "
  '\b(?:an?|per|each|every)[ -](?=(?:day|week|month|year|hour|minute)\b)': "1 "
  '\ban? (?=(?:pound|quid|dollar|buck|euro)\b)': "1 "
  '\ba (?:quarter)\b(?! (?:past|to|of 1 hour))|四分之一': " 25 percent "
  '\ba third\b|三分之一': " 33 percent "
  '\ba fifth\b|五分之一': " 20 percent "
  '\ba dozen\b|一打': " 12 "
  '\bhalf 1 hour': 30 minutes
  '\bhalf 1 year': 6 months
  '\b1 (hour|year) and a half': '1.5 \1'
  '\b(?:a )?fortnight': 2 weeks
  '\b(?:a )?couple(?: of)?\b': "2"
  '\b(?:twice|double[sd]?)\b': "2"
  '\bhalf past (\w+)': '\1 30'
  '\b(?:noon|midday|midnight)\b': 12 oclock
  '\bo.clock': oclock
  '\bhalf\b|半价|一半|减半': " 50 percent "
  '\b(?:business|working|calendar|full|whole|more) (?=(?:day|week|month|year|hour)s?\b)': ""
  '\bmay(?= \d| the)|(?<=\bof )may\b|(?<=\bin )may\b|(?<=\d )may\b|(?<=th )may\b': maytime
  '兩|俩': 两
  '萬': 万
  '仨': 三
  '百分之([\d.零一二两三四五六七八九十百点]{1,8})': '\1 percent '
  '千分之([一二三四五六七八九])': '零点\1 percent '
  '([一二两三四五六七八九])个点([一二三四五六七八九])': '\1点\2 percent '
  '(?<=[\d一二两三四五六七八九十]) ?个点': " percent "
  '([一两二三四五六七八九])成(?![功交本员])([一二三四五六七八九]?)': '\1十\2 percent '
  '([一二三四五六七八九])([一二三四五六七八九])折': '\1点\2折'
  '([\d零一二两三四五六七八九十])块([一二两三四五六七八九])(?![\d零一二两三四五六七八九十百千个天年月次])毛?': '\1点\2元'
  '([百千万]|[十百千万][一二三四五六七八九])(?=一(?:年|个|天|次|单|人|件|份|位|晚|节|米|斤|小时))': '\1 '
  '(?<![\d一二两三四五六七八九十个每半])(?:周|星期|礼拜)([一二三四五六])(?![次天])': ' weekday \1 '
  '(?<![\d一二两三四五六七八九十个每半])(?:周|星期|礼拜)[日天]': " weekday 7 "
  '每(?:周|星期|礼拜)([一二三四五六])(?![次天])': ' weekday \1 '
  '([一两三四五六七八九])个半(?=小时|钟头|月)': '\1点五个'
  '一?个?季度': " 3个月"
  '一刻钟': " 15分钟"
  '半个?(?:小时|钟头)': " 30分钟"
  '半个月': " 15天"
  '一年半': " 18个月"
  '半年': " 6个月"
  '点半': " oclock 30 "
  '(?<=[\d一二两三四五六七八九十百两]) ?个? ?(?:工作日|自然日)|(?<=\d) ?日(?=[内起])': 天
  '个?(?:小时|钟头)': " hours "
  '个?(?:星期|礼拜)': 周
  '分钟': " minutes "
  '(?<=[\d一二两三四五六七八九十]) ?(?:个月|月(?=内))': " months "
  '十分|千万|万一|一点|双倍|第[一二三四五六七八九十]+(?=个[^\d一二三四五六七八九十月工]|位)': " "

# A word after a number gives it a kind. Lengths of time are compared in hours.
units:
  money: dollar dollars buck bucks pound pounds quid euro euros 元 块
  share: percent
  date: st nd rd th 号 日
  month: 月
  clock: am pm oclock 点
hours: {minute: 0.0166667, hour: 1, day: 24, 天: 24, week: 168, 周: 168, month: 720, year: 8640, 年: 8640}
names:
  month: january february march april maytime june july august september october november december
  weekday: monday tuesday wednesday thursday friday saturday sunday
