# Signs of who the agent is, whoever placed the call. Each phrase is a regular expression with no
# capturing group, matched against lower-case words without punctuation.

speaks_for_a_business:
  weight: 3
  zh:
    - (?:为|帮|给|替)您(?:服务|查|办|处理|登记|记录|反馈|安排|转接|介绍|核实|申请|预约|预留|发)
    - (?:很高兴|很荣幸)为
    - (?:什么|啥)(?:可以|能|需要我?)(?:够)?(?:帮|为)
    - (?:感谢|谢谢|欢迎)(?:您|你)?的?(?:来电|致电|接听|配合|支持|耐心|理解|使用)
    - 祝(?:您|你)(?:生活|工作|身体|一切|用餐|旅途|早日)
    - 这(?:里|边)是
    - 我是.{0,12}(?:客服|顾问|经理|专员|助理|助手|老师|中心|公司|银行|平台|医院|物业)
    - 工号
    - 回访
    - (?:耽误|占用|打扰)(?:您|你)
    - 不打扰
    - (?:通知|提醒|邀请|告知)(?:一下)?(?:您|你)
    - 还有(?:什么|其他|其它|别的).{0,4}(?:问题|需要|疑问|可以帮)
    - 通话.{0,4}录音
  en:
    - thanks? (?:you )?(?:so much |very much )?for (?:calling|holding|waiting|choosing|contacting|your patience|verifying|confirming|taking my call)
    - (?:can|may|could) (?:i|we) (?:help|assist|be of|direct)
    - what can i do for you
    - what brings you
    - anything else (?:that )?(?:i|we|you)
    - (?:calling|phoning|ringing) (?:you )?(?:from|on behalf of)
    - (?:this is|its|my name is|my names) \w+ (?:\w+ )?(?:from|with|at)
    - (?:am i|who am i) (?:speaking|talking) (?:to|with)
    - i can help
    - you(?:ve| have) reached
    - you(?:re| are) through to
    - welcome to
    - call (?:is|may be|will be) (?:being )?(?:recorded|monitored)
    - (?:courtesy|follow up|reminder) call
    - (?:is (?:this|now|it)|catch you at|caught you at) a (?:good|bad) time
    - (?:do you have|have you got|you got|got) a (?:quick |couple of |few )?(?:minutes?|moment|sec|second)
    - (?:put|putting) you (?:through|on hold)
    - (?:transfer|connect)(?:ring|ing)? you

serves:
  weight: 1.2
  zh:
    - (?:帮|给|为|替|跟|向|和)(?:您|你)(?!们)
    - 您(?:的|这边|那边|可以|需要|看|是|有|在|要|之前|已经|方便)
    - 请(?:您|稍|提供|放心|注意|留意)
    - 请问(?:您|是)
    - 稍等
    - 建议(?:您|你)
    - 先生|女士|小姐
    - 我们(?:这边|公司|会|有|的|现在|平台|店)
    - 我(?:这边|来|先)?(?:查|核实|记录|登记)
    - 不客气|不用谢|应该的
    - 抱歉|不便|久等
    - 随时(?:联系|找|拨打|致电)
    - 怎么称呼|贵姓
    - 满意吗|方便吗|对吧|对吗|是吧
    - 短信
  en:
    - (?:can|could|may) i (?:just |please )?(?:have|take|get|ask for|confirm) (?:your|the)
    - your (?:full |first |last |phone |telephone |email )?(?:name|account|number|address|order|booking|reservation|card|payment|bill|appointment|policy|plan|details|request|balance|date of birth|postcode|subscription|claim|delivery)
    - for you
    - (?:help|assist|send|text|email|book|offer|remind|get) you
    - let me (?:just )?(?:check|see|look|pull|have a look|get|find|take)
    - bear with me
    - (?:one|just a) moment
    - (?:hold|stay on) the line
    - you (?:need|have|want) to
    - im afraid
    - would you (?:like|prefer|be interested)
    - do you want (?:me|us) to
    - you(?:ll| will| should) (?:receive|get|need|see|be)
    - we(?:re| are)? (?:can|offer|have|do|running|offering)
    - we will
    - our
    - sir|maam|madam
    - youre (?:very |most )?welcome
    - no problem
    - i (?:do )?apologi[sz]e
    - sorry (?:to hear|about that|for the|to keep)
    - i can see
    - have you (?:had|been|tried|got|ever|noticed)

addresses_politely:
  weight: 0.6
  zh: [您(?!好), 咱们?]
  en: [your, "you(?:re|ve|d)", please]

asks_for_service:
  weight: -2.5
  zh:
    - 我(?:想|要|是想|就想)(?:要)?(?:咨询|查|办|订|买|退|改|取消|投诉|预约|申请|开通|报)
    - (?:帮|给|替)我(?:查|看|办|退|改|取消|处理|转|发|订)
    - 你们
    - (?:你|您)(?:是)?(?:哪位|哪里|哪儿|谁)
    - 哪位
    - (?:什么|啥)事
    - (?:不需要|不用了|没兴趣|不感兴趣|别再?打)
    - 考虑(?:一下|考虑)
    - 我(?:在|正在|正)(?:开车|开会|上班|忙)
  en:
    - i(?:d| would) like to (?:book|order|cancel|change|make|pay|report|check|know|speak|schedule|return|reset|transfer|upgrade)
    - i (?:need|want|wanted) (?:help|to (?:book|order|cancel|change|make|pay|report|check|know|speak|schedule|return|reset|transfer))
    - (?:help|send|charged?|charging|billed|told|sent) me
    - who(?:s| is) (?:this|calling|that)
    - what(?:s| is) (?:this|it) (?:about|regarding|for)
    - i (?:was |am )?(?:just )?wonder(?:ing|ed)? (?:if|whether)
    - i(?:d like| would like| want| wanted| just want| just wanted| need) to (?:ask|find out|enquire|inquire|complain)
    - not interested
    - stop calling
    - you (?:guys|people|lot)
    - thanks? (?:you )?(?:so much |very much )?for (?:your|the|all your) help
    - i(?:ll| will) think about

speaks_of_own_affairs:
  weight: -1
  zh:
    - 我的
    - 我(?:想|要)(?:问|了解|知道)
    - 我(?:买|订|下单|收到|没收到|忘|不知道|不懂|不会|没有?|家|之前|昨天|上次)
    - 怎么(?:办|弄|操作|回事|还没)
    - 多少钱|多久|收费吗|靠谱
    - 知道了|明白了
    - (?:你|您)说吧?(?=\n|$)
    - 是我
    - 给我|帮我
  en:
    - my(?! name| colleague| pleasure| apolog| end| system| supervisor| manager)
    - (?:can|could|do|should|will|would) i(?! help| assist| have your| take| get your| just| ask)
    - how (?:much|long|do i|do you)
    - do you know
    - is (?:it|there) (?:possible|any way|a way)
    - i(?:ve| have) (?:been|got|had|lost)
    - i (?:tried|called|rang|spoke|noticed|was|had|got|bought|ordered|paid|lost|received|forgot|didnt|havent|dont|cant|need|guess)
    - im (?:having|trying|looking|driving|busy)
    - thats (?:all|it|me)
    - you too
    - sounds good
