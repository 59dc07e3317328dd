# Wording that is stiff without being a veto. After "=>" stands what a person would say.
formal_word:
  zh: |-
    是否 => 是不是
    能否|可否 => 能不能
    如何 => 怎么
    何时 => 什么时候
    无需|无须|不必 => 不用
    无法 => 没法
    请勿|切勿|不得 => 别
    即可 => 就行
    即将 => 快要
    尚未|暂未|并未|仍未 => 还没
    务必 => 一定
    确保
    及时|尽快|尽早 => 早点
    立即|即刻 => 马上
    稍后 => 一会儿
    稍候 => 等我一下
    后续 => 往后
    目前|当前 => 现在
    近期|近日 => 最近
    本次|此次 => 这回
    首次 => 头一回
    再次 => 再
    今日 => 今天
    当日 => 当天
    次日 => 第二天
    每日 => 每天
    此外|除此之外|与此同时|以及|并且 => 还有
    因此|因而|从而 => 所以
    由于 => 因为
    然而 => 不过
    以便|为确保|为保障 => 好让
    以免|为避免 => 省得
    根据|依据 => 按
    关于|针对|对于 => 说到
    提供|给予 => 给
    告知 => 跟您说
    致电 => 打电话
    前往 => 去
    携带 => 带上
    发送 => 发
    查收|查看|查阅 => 看一下
    查询|核实|核查 => 查一下
    缴纳|支付 => 交
    缴费 => 交钱
    补缴 => 补交
    购买|选购 => 买
    使用 => 用
    获得|获取 => 拿到
    享有|可享|享受 => 能有
    协助|帮助
    导致|造成 => 弄得
    包括|包含|涵盖 => 有
    调整|变更|改进 => 改
    提升 => 提高
    降低 => 少
    完成|完毕 => 做完
    选择 => 挑
    详细 => 细
    符合 => 够得上
    推出
    仅需|只需 => 只要
    仅 => 只
    仍然|依然 => 还是
    持续 => 一直
    自行 => 自己
    高效 => 快
    便捷 => 方便
    优质 => 好
    显著 => 明显
    舒适 => 舒服
    多种 => 好几种
    预计 => 估计
    事项 => 事儿
    建议(您|你) => 您最好
    为您 => 给您
    向您|与您 => 跟您
    办理 => 办
    转交|移交 => 交给
    受理 => 收下
    通过|进行|来电|产生|优化|完善|需求|反馈|相关|相应|对应|任何|详情|满足|有效|全面|灵活|丰富|个性化|同时|以..为准
    本月 => 这个月
    本周 => 这周
    本期 => 这一期
  en: |-
    assist+|assistance => help
    provide+ => give
    require+ => need
    proceed+ => go ahead
    regarding|concerning|with regard to|in regard to|with respect to|in relation to|approximately => about
    additional|further => more
    additionally|furthermore|moreover|in addition => also
    however|nevertheless => but
    although => though
    therefore|consequently|thus|as a result|accordingly => so
    prior to => before
    thereafter => after that
    due to|owing to => because of
    in order to => to
    at this time|presently => now
    purchase+ => buy
    receive+|obtain+|acquire+|retrieve+ => get
    submit+ => send in
    ensure+|be sure to => make sure
    verify+|verification => check
    inform+|notify+ => tell
    request+ => ask for
    inquire+ => ask
    inquiry+|enquiry+ => question
    utilize+|utilise+ => use
    initiate+|commence+ => start
    terminate+|discontinue+ => stop
    deactivate+ => turn off
    finalize+|finalise+ => finish
    modify+|modification+|adjust+|adjustment+ => change
    resolve+|rectify+ => sort out
    processed|to process => put through
    select+ => pick
    locate+ => find
    remain+ => stay
    indicate+|reflect+ => show
    occur+ => happen
    attempt+ => try
    unable to|cannot => can't
    sufficient => enough
    insufficient => not enough
    typically|generally => usually
    immediately|promptly => right away
    shortly => soon
    documentation => papers
    discuss+ => talk about
    contact+|reach out|reaching out => call
    escalate+ => pass on
    encounter+ => run into
    enhance+|optimize+|optimise+|streamline+ => make better
    convenient => handy
    significant => big
    significantly => a lot
    beneficial => good
    appropriate => right
    necessary => needed
    funds => money
    via
    on your behalf => for you
    requirement+|subsequently|subsequent|currently|current|notification|complete+|resolution|processing|issued|review+|eligible|eligibility|qualify+|available|availability|successfully|unfortunately|prefer+|preference+|preferred|include+|option+|alternative+
    alternatively|information|details|documented|experience+|experiencing|maximize+|facilitate+|comprehensive|seamless|seamlessly|tailored|personalized|designed to|applicable|relevant|specific|associated with|upon|outstanding|upcoming|scheduled|existing|recent
    initial|accordingly|respectively|pertaining|aforementioned|constitute+|comprise+|incur+|deem+|mandatory|commencement|termination|remittance|personnel|undertake+|expedite+|endeavor+|endeavour+|ascertain+|stipulate+|permitted|prohibit+
  except_zh: |-
    不得不|不得了|不得劲|(舍|怪|巴|恨|由|记|认)不得|(打|进|过)来电|通过了|不仅|仅仅|(比|假|例)如何|有效期|但是否|成本(月|周)
    {quoted}
  except_en: |-
    complete (mess|nightmare)|any further
    {quoted}
written_grammar:
  zh: |-
    将(于|在|会|被|为|由|按|自|从|对|以|不|无|继|持)|(会|已|请|可|并|需|们|我)将|已(为|于|将|被|完|成功|提交|发|记录|生效|通过|收到|确认|安排|更新|取消)|(送|寄|转|整|迁|交|馈|新|长|回|截|延|直)至|(将|已|定|请|需|应|可|须)于|自..起|并(将|在|会|为|提|确|按|请|于|可|由|及|通|保|完|重|告|上|携)|均(可|为|在|已|需|不|由|有)|则(需|会|可|按|为|将|不|无)|若|如(未|有|需|遇|您|因|在|后)|该(产品|服务|功能|订单|项|笔|款|商品|套餐|方案|问题|账)|此(类|项|款|前|期间|情况|问题|功能)|其(中|余)|(及|与|或)|等(相关|多|服务|信息|情况|问题|内容|方面|功能)|请(您|在|于|及|注意|留意|确|提|保|先|告|携|登|点|放心|耐心)|所(需|有|在|选)|未(能|按|在|达|完|收|主|缴)|可(在|通过|随时|按|获|申请|联系|拨)|您的
    已|将|该(事|订|笔|类|费|操|情|服|业|用|卡|保)|者|凡|均|凭|须|有关|之(内|处|间的)|予|其|此|亦|皆|即|需(在|于|要您提供|提|先|按)|应(当|在|按)|否则
    为了|为(保护|不影响)|用于|对应的|方便(您|的话)
  en: |-
    (will|would|can|may|must|should|to|cannot) [not|then|also|automatically] be (_ (to|by|within|on|in|from|at|through)|sent|charged|applied|refunded|issued|processed|credited|required|made|added|updated|cancelled|canceled|completed|reviewed)
    (has|have) [now|already|not] been [successfully] (sent|updated|approved|cancelled|canceled|processed|issued|submitted|confirmed|booked|scheduled|completed|changed|applied|added|noted|recorded|received|made|moved|rescheduled|placed|suspended|renewed)
    (is|are) (required|located|scheduled|needed|subject|based|considered|permitted|set to|confirmed|due)|which (is|are|includes|offers|provides|allows|can|will|covers|would)|once (you|your|the|we|i)|within|as well as|along with|such as|based on|(you|we|it|this) (may|must|will)|i (am|will|have|would|do not)|(does|do|is|are|will) not|please (provide|let|confirm|make|be|keep|bring|visit|call|contact|note|allow|ensure|check|use|remember|share|specify|review|arrive)|our|whether|while
    (be|been|is|are|was) [_] (submitted|received|addressed|debited|assessed|imposed|provided|forwarded|rendered|incurred|determined|obtained|conducted|terminated|suspended)|said (amount|account|matter)|the stated
  except_zh: |-
    或者|来[得|不]及|参与|及时|以及|涉及|所有|(比|假|例)如|将(就|近)
    已经|而已|早已|(记|患|作|读|或|老|消费)者|平均|凭(什么|啥)|必须|尤其|其(实|他|它)|即使|立即|因此|如此|(从|彼)此|将(军|来)
    {quoted}
  except_en: |-
    {quoted}
    a [little|good|long] while
    be (out|back|there|in|done|ready|with|fine|okay|here|home|up|around|over|round|able|good|nice)
service_formula:
  zh: |-
    (非常|十分|完全|很|我|能够|我们)理解(您|你)|理解(您|你)(的|对)|您的{sorry_state}..(理解|明白) => 换我也一样。
    (感谢|谢谢)(您|你)[的|对|抽|能|提供|告知|分享]|(非常|再次|十分)感谢 => 谢谢啊。
    (非常|十分|很|真的很|再次)(抱歉|致歉)|抱歉给您 => 真不好意思
    (欢迎|请|可以|可|您|都可以)随时|随时(联系|告诉|咨询|致电|拨打|为您|找我们|告知|与我) => 有事找我。
    (有|还有)[任何|其他|其它|别的][什么](问题|疑问|需要|需求)..(帮|联系|咨询|了解|协助|随时|告诉)
    还有(其他|其它|什么)..(帮|协助) => 还有别的事儿吗？
    请[您](放心|不必担心|不用担心|谅解|理解) => 别担心
    相关(部门|团队|人员|同事) => 管这事的人
    当然可以 => 行
    根据您的 => 照您的
    (我|我们)[一定|都|将|也](会|将)..(持续|不断|继续|尽快|认真|努力|尽力|第一时间|改进|优化|反馈|提升|竭|为您)|宝贵|尊重您的|(很|非常)(高兴|乐意)|希望(您|能|这|对)|期待
    更好[地|的](为|服务|帮|满足)|满足您的|适合您|(好的|明白了|没问题)..(已|我会|我将|我们会)
  en: |-
    i [completely|totally|fully|do|can|certainly|truly|absolutely] understand (your|that|how|this|the|why|you|it)|i (completely|totally|fully) understand|^ i understand|(completely|perfectly|totally) (understandable|reasonable|valid)|i respect (your|that) => Yeah, I get that.
    (thank you|thanks) [so much|very much|again] for (your (patience|understanding|feedback|time|honesty|interest|help|_ feedback)|sharing|letting|bringing|providing|confirming|verifying|reaching|taking|clarifying|that|the (information|details|update|feedback|clarification)) => Thanks.
    (i|we) [really|truly|do] appreciate => Thanks.
    (i|we) (apologize|apologise) => sorry
    (i'm|i am) [{very}] sorry (to hear|for (the|any)|but|that) => Oh, sorry.
    (i'd|i would|i'll|i'm|i am|we'd) [be] [more than] (happy|glad|delighted|pleased) (to|i could) => I can
    i can [certainly|definitely|absolutely] (help|assist)
    (that's|that is) (wonderful|fantastic|excellent)|(wonderful|great|glad|delighted) to hear|(i'm|i am) [so|very|really] (glad|pleased|delighted) (to hear|you) => Oh, good.
    ^ (certainly|absolutely|of course|wonderful|excellent|understood|great|perfect)
    you're [very|most] welcome => No worries.
    feel free|you're welcome to => just
    (please|just) let (me|us) know|let (me|us) know (if|how|which) => tell me
    would you (like (me to|us to|to proceed|assistance|any|more|further|help)|prefer|be (willing|interested|open)) => do you want…
    if you'd (like|prefer) => if you want
    (could|can) you please => can you
    have a (wonderful|pleasant|safe|fantastic) => Bye now.
    (i'll|i will) [be sure to|make sure to] (pass|share|forward|relay) .. (our|the) _ team => I'll tell them
    that sounds [{very}] (stressful|frustrating|difficult|concerning) => Oh, that's rough.
    (i'm|i am) (reaching out|following up) (to|on|about|regarding|with)|(i'm|i am) calling (to let you know|regarding|to (introduce|follow|gather|share)) => it's about…
    (i'm|we're|i am) here (to|for|if)|(great|good|excellent|valid|understandable) (question|choice|concern)|if you (have|need) (any|anything|further|more|other)|if there's anything|if there is anything|(any|further|other|more) (questions|concerns)|in the future
    at your convenience|how would you like|(to|before we) (proceed|get started|continue)|for (security|verification)|(helps|help) us (improve|serve|to)|(your|this) (input|feedback) (is|helps|will)|(we|i) (aim|hope|look forward|value)|peace of mind
    (meet|suit|fit|fits|suits|meets) your needs|as a reminder|(that's|that is) [{very}] (helpful|useful|valuable) (to know|feedback)|you can (feel|be) (confident|assured)|i'd like to (tell|share|introduce|offer)
  except_zh: |-
    {quoted}
  except_en: |-
    {quoted}
# A voice assistant's stock lines. "How can I help" and the like are left out: people say them too.
assistant_phrase:
  zh: |-
    (已|已经|正在|将|会|可以|需要|马上|立即|现在|这就|那)为(您|你)|请稍候|(智能|语音|ai|虚拟|客服|服务|随访|配送|专属)(助手|助理)|小助手
    (好的|是的|可以的|没有的|有的|不客气|抱歉|了解|收到|明白)(呢|哦|哒|呀)|亲亲|^亲|(您好|你好)呀|(元|费|您|愉快|即可|有效|提供|支持|确认|注意|完成|分钟|工作日)(哦|哟|呢$)
    太棒了|好消息是|好问题|(您|你)说得(对|很)|听起来|(完全|非常)(可以|不用|理解|正常|适合|免费|值得)|(这|那|这种|这样的)..(很正常|可以理解)|谢谢(您|你)(告诉|分享|愿意)|做得很好|(让人|令人)(沮丧|担心|困扰|不安|失望)|(您|你)的(感受|心情|情况|需求)
    抱歉我[暂时|目前](无法|没有|不能|没)|我(无法|暂时无法|不能为)|(暂不|不)支持|建议(您|你|先|每|提前|尽|及)|(更|比较)(倾向|偏好)|(是否|还)需要|需要我..吗|(确认|好的|收到|明白)已|请(说|按|先|提供|告诉|确认|选择|描述|保持|留意|查收|注意)|转接|(通常|一般)(表示|需要|为|在)|以避免|(期待|欢迎)(您|你)
  en: |-
    you've reached|(virtual|digital|automated|voice|ai|the|your) assistant|in a few words|please (tell me|say|hold|state|describe|stay on|try|restart|have)
    is that correct|i heard|just to confirm|i've (noted|updated|scheduled|booked|submitted|added|flagged|cancelled|canceled|confirmed|logged|rescheduled|applied|created|opened|processed)|you're all set|(is|are) [now] (confirmed|booked|scheduled|set for|complete|updated)|(you'll|you will|you should) (receive|get) a (confirmation|text|email)|confirmation (number|text|email|code)|on file
    would (that|this|_ [_] [_]) work|which (would|works|do you prefer)|works (better|best)|i can (offer|also|request|schedule|transfer|connect|remove|change|move|arrange|waive)|(connect|transfer) you (to|with)|i (don't|do not) have (access|that information|information)|(i'm|i am) (not able|unable)|i'd recommend|i recommend
    (great|good|fair) question|(great|good) news|no worries at all|no problem at all|that's (a|an) [{very}] (reasonable|valid|fair|common|great|smart)|that's exactly (where|why|what)|that makes [total|perfect] sense|totally (get|fair|understand)|you're [absolutely] right|^ (got it|understood|perfect|great|absolutely|certainly|awesome|noted|sure thing|done)|hi there|i hope (the|your|you)|enjoy your|up to # (percent|_)|business days
  except_zh: |-
    {quoted}
  except_en: |-
    {quoted}
file_source: # "our records show" and the like
  zh: (系统|资料|记录|档案|数据|后台|信息)[里|上|中][面](显示|看到|记录|写|表明)|(根据|按照|依据|查看了|查询了|查了|调取了)..(资料|记录|档案|数据|信息|画像|系统)|(您|你)的(资料|档案|画像|基本信息|个人信息)|这边显示
  en: |-
    (our|my|the|your) (record+|system|file+|data|profile|account|notes|database) (show+|indicate+|say+|tell+|state+|list+)|(according to|based on|looking at|from|per|reviewing) (our|my|your|the) [customer|account] (record+|system|file+|data|profile|history|notes)|(i have|i've got|we have) you (down|listed|here)|it says here|i (see|have) here
    (got|have) you down|on (file|record)|(says|shows) (here|you)|i can see here
    (my|the) screen (shows|says)|i'm (seeing|showing) (here|that you)
    (i've got|i have|i've|got it|it's) [down] here that|in front of me|(looking at|pulled up|got) your (file|record|profile|account) (here|up)
  except_en: |-
    (card|address|email|number|one) [we have|we've got] on file
