# Lists that the phrases in the other files use as {name}. patterns.py explains the notation.
very:
  zh: 很|挺|蛮|特别|非常|太|真|真的|真是|实在|确实|十分|相当|比较|超|够|有点|有些|怪|万分|完全|特
  en: very|really|so|pretty|quite|super|too|truly|completely|totally|absolutely|extremely|fully|incredibly|entirely|a bit|a little|kind of|kinda|rather|certainly|definitely|genuinely
count:
  zh: "#|一|二|两|三|四|五|六|七|八|九|十|十(一|二|三|四|五|六|七|八|九)|(二|三|四|五|六|七|八|九)十[一|二|三|四|五|六|七|八|九]|半"
  en: "#|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|ninety"
several:
  zh: 两|二|三|四|五|六|几|2|3|4|5
  en: two|three|four|five|six|several|a few|a couple of|2|3|4|5
day:
  zh: |-
    今天|明天|后天|今晚|明晚|明早|明儿|周末|月底|月初|下个月|下周|下星期|下礼拜
    [下|这|本][个](周|星期|礼拜)(一|二|三|四|五|六|日|天)|{count}号
  en: |-
    today|tonight|tomorrow|monday|tuesday|wednesday|thursday|friday|saturday|sunday
    (this|next) (week|weekend|morning|afternoon|evening)|next month|the # (st|nd|rd|th)
    the (first|second|third|fifth|tenth|twelfth|fifteenth|twentieth) (at|of|then|around)
    on the (fourth|sixth|seventh|eighth|ninth|eleventh|thirteenth|fourteenth|sixteenth|first|second|third|fifth|tenth|twelfth|fifteenth|twentieth|twenty)
    (after|over) the weekend|in a (week|fortnight|month)
clock:
  zh: (上午|下午|中午|晚上|早上|傍晚)[{count}点]|(两|三|四|五|六|七|八|九|十|#)点[半|钟|左右|以后]|下班(后|以后|前)|[个]{count}[个](小时|分钟|钟头|天)(后|以后|之后)
  en: |-
    (at|around|after|about|by|say) {count} (am|pm|o clock|oclock|thirty|ish)|(at|around|after|by|say) (#|two|three|four|five|six|seven|eight|nine|ten|eleven|noon|lunch|lunchtime)
    # (am|pm)|in (an|half an|a couple of|a couple|{count}) (hour+|minutes|days)|(in the|this) (morning|afternoon|evening)|half past|after work
    {count} (o clock|oclock)
    {count} it is
sorry_state:
  zh: 着急|急|担心|担忧|顾虑|疑虑|心情|感受|焦虑|不满|困扰|困惑|疑惑|想法|考虑|立场|顾忌|谨慎|处境|难处|不安
  en: frustration+|concern+|worry+|hesitation|hesitancy|confusion|disappointment|skepticism|scepticism|caution|anxiety|situation|perspective|position|feelings|urgency|reservations|apprehension
opener:
  zh: 嗯|呃|额|啊|哦|噢|喔|哎|诶|欸|唉|唔|哈|嘿|嗐|哟|呀|哎呀|那个|这个|就是|就是说|然后[呢]|那|那么|对|好|好的|行|其实[呢|吧]|是这样[的|啊|哈]|怎么说呢|说实话|(您|你)看
  en: um|umm|uh|uhh|uhm|er|erm|ah|oh|ooh|hm|hmm|mm|mmm|mhm|mmhm|huh|well|so|okay|ok|right|alright|yeah|yep|like|look|you know|i mean|let's see|let me see|actually|basically|honestly|anyway
quoted: # words that the speaker reports or sets aside, and does not say as their own
  zh: (写的|写着|写了|写得|上说的|里说的|那句|所谓[的]|叫做|不说|不提|不讲|不谈|光说|甭说|抛开|不(跟|给|和)(您|你)(说|念|讲|扯|吹|摆|整))[是]_[_][_][_][_][_][_]
  en: (saying|says|reads|worded|wording|the (phrase|bit about|line)|forget|never mind|(won't|not going to|not gonna|could) (say|list|read|quote|wave|bore you with|go on about|throw|rattle off|tell you|hide behind)|spare you|skip the|none of that) _ [_] [_] [_] [_] [_]
notice:
  zh: (温馨提示|提醒[您]一下|[先](跟|和)[您|你]说一(声|下)|说明一下|请注意|请[您]知悉|特此告知[您]|需要(告知|提醒|说明)[您][的][是])[啊|哈]
  en: (please (be (advised|aware|informed)|note)|just (so you know|to let you know)|to be (clear|upfront)|i (need|have) to (let you know|tell you|inform you)) [that]
may:
  zh: 可能|将|会|正在|已|已经|被|全程|进行|是|有|都|要
  en: may|might|will|can|is|are|be|being
uses:
  zh: 质量
  en: (quality|training|security|compliance|monitoring|your protection) [assurance|control] [[and|or] (quality|training|security|compliance|monitoring) [assurance|control]] [purposes|reasons]
