# The markers with which points are numbered or strung together.
ordinal_first:
  zh: |-
    第(一|1)[点|条|个|步|项|种|件事|方面|是]|首先|其一|一是|一来|一则|一方面
    一呢|(步骤|方案|方法|选项|要点|问题|原因)(一|1|a)
  en: |-
    first|firstly|(number|step|point|option|item|reason|part) (one|1|a)|1 st
    one (you|your|we|it's|there's)|(^|options|choices|either) a (you|we|bring|pay)|for one thing|in the first place|to begin with
  except_zh: |-
    第(一|1)[个](次|天|年|月|周|期|时间|笔|单|名|批|季|页|位|晚|遍|眼|反应|回|手|线|人民|医院|届|场|排|层|针|张|轮|工作日|小时|疗程|版|家|通|行|栏|档)|(万|统|唯|之|周|期|拜|十)一(是|来|则)
    (步骤|方案|方法|选项|问题|原因)一(样|直|般|定|起|共|下)
    (排|排在|拿|得|全国|销量|安全|健康|点|选|看|按)第一|第一[个](按钮|选项|窗口|路口|口|号|来|到|做|看)
    一是一
    一来(一|就|二)
  except_en: |-
    first (time|day|week|month|year|name|class|payment|few|{count} (days|weeks|months|years|orders)|floor|come first|aid|quarter|appointment|thing (in|tomorrow|on|{day}))|(at|your|my|their|twenty|thirty|on the|by the|january|february|march|april|may|june|july|august|september|october|november|december) first|first of (the|next|every|each)|first $
    (the|this|that|which|no|any|new|old|a|quick|good|other) one
    the first
    (you're|be|was|is|come|comes|go|goes|it|that|this|them|who's|a|our|his|her) first|first (on the list|in line|and|or|though|then|one)
    first (street|avenue|road|national|leg|attempt|try|shot|session|lesson)
ordinal_next:
  zh: |-
    第(二|三|四|五|2|3|4|5)[点|条|个|步|项|种|件事|方面|是]|其次|其(二|三)|(二|三|四)是|二来|二则|再者
    (二|三)呢|(步骤|方案|方法|选项|要点|问题|原因)(二|三|2|3|b)
  en: |-
    second|secondly|third|thirdly|fourth|fourthly|(number|step|point|option|item|reason|part) (two|three|four|2|3|4|b)
    (two|three) (you|your|we|it's|there's|the)|b (you|we|your|the)
  except_zh: |-
    第(二|三|四|五|2|3|4|5)[个](次|天|年|月|周|期|笔|单|名|批|季|页|位|晚|遍|方|者|回|人民|医院|届|场|排|层|针|张|轮|工作日|小时|疗程|版|家|通|行|栏|档|日|代)|(周|期|拜|十)(二|三|四)是|(二|三|四)是(吧|吗)
    (排|排在|点|选|看|按)第(二|三|四)|第(二|三|四)[个](按钮|选项|窗口|路口|口|号)
    (周|期|拜)二来|二来二
  except_en: |-
    (second|third|fourth) (time|day|week|month|year|class|payment|floor|party|opinion|hand|quarter|thoughts|half|card|dose|of (the|next|every|each|this|january|february|march|april|may|june|july|august|september|october|november|december))|(a|per|your|my|their|twenty|thirty|split|on the|by the|january|february|march|april|may|june|july|august|september|october|november|december) (second|third|fourth)|(just|me|wait|on|sorry) one second
    (at|by|after|before|around|or|till|until|to) (two|three)
    the (second|third|fourth)
    one second|(you're|be|was|is|come|comes) (second|third)|(second|third) (on the list|in line|and|or|one)
    (second|third|fourth) (street|avenue|road|leg|attempt|try|shot|session|lesson)
    (first|second|third) [and|or] (second|third|fourth)
    (second|third|fourth) (door|turning|exit|row|left|right)
ordinal_last:
  zh: 最后|再次|此外|另一方面
  en: finally|lastly|last but not least
  except_zh: |-
    最后(一[个](天|次|笔|期|月|周|晚)|期限|还款|四位|几|{count}(天|位))|再次(感谢|致|为|向|提醒|确认)
    最后(还是|也|才|没)
  except_en: |-
    (it|that|they|he|she|has|have|i|we|it's|you|you've|we've) finally
    finally (there|here|got|found)
first_item:
  en: the first (thing|point|step|option|reason|benefit|update|item|one is|is)
  except_en: the first thing (i|you|in)
next_item:
  en: the (second|third|fourth) (thing|point|step|option|reason|benefit|update|item|one is|is)
item_number: # a digit that counts nothing, as in a list read with its numbers
  zh: 1|2|3|4
  en: 1|2|3|4
  except_zh: "#(个|天|年|月|号|日|点|块|元|万|千|百|岁|次|折|期|分|小时|周|单|件|张|份|倍|楼|层|位|人|到|至)|(按|第|到|至|周)#"
  except_en: |-
    # (am|pm|st|nd|rd|th|day+|week+|month+|year+|hour+|minutes|percent|dollars|pounds|times|bag+|passenger+|or|to|business|free|checked)|(press|at|to|or|of|gate|terminal|for|and) #|# #
    # (tablet+|pill+|if|$)|(take|never|only|just|about|than|is) #
list_preview:
  zh: (以下|如下|下列|下面)[{several}][个|大](点|方面|步骤|事项|内容|方式|原因|优势|权益|信息|条件|材料)|如下|(分|分为|分成|有|包括|包含){several}[个|大](点|步|方面|步骤|部分|优势|要点|类)
  en: the following|as follows|here (are|is) (the|a|some|your|{several}) .. (steps|options|details|points|breakdown|summary|benefits|reasons)|here's a [quick|brief] (summary|breakdown|overview|list)|{several} (key|main|important|simple) (points|things|steps|benefits|reasons|items|updates|options)|{several} (points|steps|items)
  except_en: the following (day|week|month|year|morning|{day})
  except_zh: |-
    (评|得|积|打)分
add_on:
  zh: |-
    此外|另外|同时|并且|而且|以及|其次|再者|除此之外|不仅|还(可以|可|能|有|提供|包含|包括|享|赠送|支持)
    还|也
  en: |-
    additionally|in addition|furthermore|moreover|as well as|also|plus|along with|not only|on top of that
    as well|even|and there's|too $
  except_zh: |-
    还(是|没|得|要|款|行|好|在|钱|清)|也(就|是|不|没|行|好|得|许)|(已|未|应|归|偿|少|全额)还
list:
  zh: (首先|第一|一是|其一)..[..][..][..][..](其次|第二|二是|其二)|以下{several}|如下
  en: (first|firstly|number one) .. [..] [..] [..] [..] (secondly|number two|second (you|we|your|the|please|it|there))|as follows|the following (steps|options|points|items)
