# Regular expressions over text in lower case, half width and simplified characters.
# White space in them is ignored, so a space is written "\ ".

# What stands in a masked thing's place.
placeholders:
  phone: {en: phone number, zh: 电话号码}
  card: {en: card number, zh: 卡号}
  id: {en: ID number, zh: 证件号}
  number: {en: number, zh: 号码}
  email: {en: email, zh: 邮箱地址}

# What a number is called, just before it or in the question that it answers.
cues:
  # These stay, unless they look like a personal number all the same.
  reference: >-
    \b(?:order|tracking|ticket|case|reference|ref|confirmation|booking|reservation|invoice|
    serial|model|part|item|product|claim|transaction|shipment|parcel|receipt|version|error)
    \ ?(?:number|no\b|id\b|code|reference|\#|(?=:?\ ?\d))|
    \b(?:agent|employee|staff|badge|operator)\ (?:id\ number|id\b|number)|\b(?:isbn|sku|zip|postcode|flight)\b|
    (?:订单|运单|工单|快递|物流|流水|序列|发票|航班|产品|商品|预约|受理|交易|合同)(?:单?编?号码?|(?=\d))|
    (?<!保)单号|工号|型号|股票代码|基金代码|邮编
  amount: >-
    \b(?:balance|amount|total|price|costs?|salary|income|revenue|budget|limit|owes?|worth|fees?|
    premium|coverage|loan|mortgage|duration|offset|mileage|population)\b|
    金额|余额|额度|保额|总额|总价|价格|售价|总共|一共|合计|欠款|本金|收入|预算|年薪|时长
  date: >-
    \b(?:date[ds]?|birth|birthday|born|dob|expires?|expiry|expiration|expiring|time|timestamp|
    (?:created|started|ended|updated)(?:\ at)?|start|end(?!\ (?:in|with))|ts)\b|日期|生日|出生|有效期|时间
  # The last few digits are printed on receipts, and stay. Those of an id do not.
  tail: \b(?:end(?:s|ing)\ (?:in|with)|ending|last\ (?:four|4))\b|尾号|[后末][四4六6]位
  code: >-
    \b(?:cv[vc]2?|pin|passcode|otp|(?:security|verification|one-time)\ (?:code|number)|
    digits\ on\ the\ back)\b|安全码|验证码|密码|校验码|背面.{0,3}三位
  id: >-
    \b(?:ssn|social(?:\ security)?(?!\ media)|passport|licen[cs]e|national\ insurance|ni\ number|
    nhs|medicare|
    (?:tax|national|member|customer|government|my|your)\ id|id\ (?:number|card|no)|identity|
    identification|nric|hkid|aadhaar)\b|身份证|证件|护照|驾驶证|驾照|社保|医保|通行证
  card: >-
    \b(?:card|visa|mastercard|amex|iban|(?:account|routing)\ (?:number|no)|sort\ code)\b|
    卡号|银行卡|信用卡|储蓄卡|借记卡|[账帐][号户]
  phone: >-
    \b(?:(?:tele|cell)?phone|mobile|cell|landline|tel|fax|whatsapp|area\ code|callback|caller|callee|
    ani|dial|(?:call|reach|text|ring)\ (?:me|us|you|him|her|them)|(?:contact|best|my|your)\ number)\b|
    电话|手机|座机|固话|联系方式|区号|拨打|热线|主叫|被叫|微信|qq\ ?号

# Said between the parts of a number, or by whoever is writing it down.
hesitations: >-
  \b(?:u+[hm]+|e+rm?|[aeo]h|h?m+|and\ then|then|followed\ by|dash|hyphen|space|sorry|i\ mean|
  it'?s|that'?s|ok|okay|yeah|yes|yep|right)\b|然后是?|后面是?|接着是?|再是|那个|就是|不对|[呃嗯啊哦噢额唉哎杠对]
go_on: >-
  \b(?:mhm|huh|yup|sure|alright|all\ right|go\ (?:on|ahead)|carry\ on|keep\ going|continue|got\ (?:it|that)|
  i\ see|thanks|thank\ you|please|and|correct|ready|next|the\ rest)\b|[好是]的?|[您你请]|继续|接着|说|讲|收到|行|嘞|呢

money: >-
  (?:dollars?|bucks|cents?|pounds?|quid|euros?|yuan|rmb|usd|grand|million|billion|percent|points|miles)\b|
  %|元|块|美[元金]|欧元|英镑|港[币元]|日元|人民币|积分|股(?!票)|公里|平方
# What a small number counts.
counted: >-
  (?:(?:business|working)\ )?(?:seconds?|minutes?|moments?|hours?|days?|weeks?|months?|years?|times|more|
  o'clock|[ap][.\ ]?m(?!\ i\b))\b|(?:st|nd|rd|th)\b|
  个(?![\d零一幺二三四五六七八九])|点(?!com)|号(?!码)|分(?!机)|小时|[年月日天周岁次期位件笔份张遍秒楼室折毛角]
months: >-
  jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|
  oct(?:ober)?|nov(?:ember)?|dec(?:ember)?

providers: >-
  g\ ?mail|googlemail|hot\ ?mail|outlook|yahoo|i\ ?cloud|aol|proton(?:\ ?mail)?|fox\ ?mail|e?mail|
  q\ ?q|163|126|139|[一幺]六三|[一幺]二六|[一幺]三九|sina|sohu|aliyun|新浪|网易|搜狐|扣扣|谷歌
endings: >-
  com|net|org|edu|gov|io|ai|co|cn|uk|us|ca|au|de|fr|in|jp|hk|tw|sg|nz|ie|me|info|biz|app|dev|
  c\ o\ m|c\ n|康姆?
email_cue: \be-?\ ?mail|邮箱|邮件
web_cue: >-
  \b(?:web\ ?site|site|online|visit|portal|page|app|log\ ?(?:in|on)|sign\ (?:in|up)|go\ to|available|
  find|found|download|look|account|details|information|form|status)\b|网站|官网|网址
# Words that stand before a spoken address, and are no part of it.
before_address: >-
  is|it'?s|it|that'?s|that|was|be|to|at|on|as|of|for|from|with|under|and|or|so|but|the|my|your|our|his|
  her|their|me|us|you|him|them|use|using|try|have|got|send|sent|write|contact|reach|e-?mail(?:ed|'s)?|
  address|yes|yeah|yep|no|sure|ok|okay|oh|uh|um|just|still|now|please|here|there|online|in|up|out
