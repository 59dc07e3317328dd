# The form of a question.

particulars: # asks for a figure, a date or a name, which a person may not have in their head
  zh: 多少|多久|多长|几|什么时候|啥时候|哪
  en: how (many|much|long|often)|when|which|what (time|day|date|was|were)|where|who
