# How times and figures are worded.
time:
  zh: "{day}|{clock}|{count}[个](工作日|小时|天|分钟)[之|以]内"
  en: "{day}|{clock}|within [the next] (an|the|a|{count}) [to {count}] [business|working] (day+|hour+|minutes|week+)"
  except_en: |-
    not (today|tonight|this (week|morning|afternoon|evening))
  except_zh: |-
    (今天|今晚|这周)[先|就](不|没|算了)
figure:
  zh: "{count}[{count}][百|千|万][{count}]"
  en: "{count} [{count}]"
  except_zh: 一(下|直|起|样|些|点|个|款|般|定)
particulars: # asks for a figure, a date or a name, which a person may not have in their head
  zh: 多少|多久|多长|几|什么时候|啥时候|哪
  en: how (many|much|long|often)|when|which|what (time|day|date|was|were)|where|who
