# Asking, explaining, listing and arranging.
question:
  zh: |-
    吗|么$|呢$|什么|啥|怎么|咋|为什么|为啥|哪|多少|多久|多长|几(点|号|天|个月|位|岁)|请问|是否|能否|可否|如何|(是|对|行|好|可以|没错|方便|成)吧
    是不是|有没有|能不能|要不要|行不行|好不好|对不对|可不可以|会不会|用不用|方不方便|(行|好|成|对|方便|可以|明白|清楚)不$|(了|过)没[有]$|还是..(呢|啊|呀|好|方便|$)
    不会..[..]吧
    (了|的|过|好|用|惯|改|来|去|要|在|疼|肿)(不|没|冇|啵|伐)$|(您|你)是(怕|担心|嫌|觉得|不放心)|(好|疼|肿|贵|忙|卡|快|难|顺|多|远|准)不(好|疼|肿|贵|忙|卡|快|难|顺|多|远|准)
  en: |-
    (do|did|does|are|were|have|has|had|can|could|would|will|should|don't|didn't|haven't|aren't|won't|wouldn't) (you|your|they)|(can|could|may|shall|should|am|do|did|have) (i|we)
    (is|was|does|did|would|will|has|isn't|doesn't) (it|that|this|there|now|anything|everything|{day})|(what|how|when|where|why|which|who) (is|are|was|were|do|does|did|would|can|could|should|will|have|has|about|come)
    (what's|how's|when's|who's|where's|how'd|what'd)|how (much|many|long|often|soon)|what (time|day|kind|sort|happened|went|made|else)|which (one|part|bit|day|works)|(right|okay|ok|alright|yeah|correct) $|(sound|sounds) (good|okay|ok|fair|alright) $|anything else|any questions|(got|have) a (minute|sec|second|moment) $|want me to|you there
    ^ and (the|your) _ [_] $
    ^ (and|what about) _ $
    ^ (anything|any|just okay|only okay)|anything (you'd|you would|we could)|what (caught|put|puts|got|stopped|stops|worries|bothers|bugged|brought|changed) you|(did|does|is|was) (he|she)|^ and _ _ _ $
    who'd|who'll|what'll|where'd|why'd|when'd|why not $
    want to|fancy (a|coming|giving|trying)|d you|dyou
    ^ you (been|ever|had|got)|you been _ before
  except_zh: |-
    没[有](什么|啥)|(什么|啥|怎么|哪)[时候|儿|个|里](都|也)|哪怕|不怎么|什么的|啥的|没多(少|久)|不管..(什么|怎么|多少)|有(什么|啥)..(随时|再|就|都|直接)
    (还|可|才|正|都|着|挺|不少|好几|多)[_][_][_][_]呢$
    (开车|开会|上班|忙|吃饭)呢
    (还|也|又)..[..]呢$
    在(这|那)[儿|里]呢
    (^|那|哦|嗯)[就](好|行|成)吧
    (不用|不要|不想|不了)不(用|要|想|了)
    (省|赚|亏|得花|耽误)[了]多少
    着呢
  except_en: |-
    (that's|here's|is) (what|how|why|when|where)|(i|we|i'll|we'll|to|can|will|you|let's) (do|have) (you|your|that|it|this)|^ (right|okay|ok|alright|yeah|correct) $
    did i [also|even] (mention|tell|say)|have i (mentioned|told)|what's more
    (i|we|you|they|he|she|don't|not|didn't|just|really|also|might|may|do|still|would|wouldn't|will|you'll|you'd|i'd|and|or|who|that|people|ever|never|only|won't|definitely|probably|customers) want to|(you're|you are|i'm|we're|it's|that's) (okay|ok|alright|all right) $
open_probe:
  zh: |-
    具体..(哪|什么|啥|怎么|说说|讲讲)|(哪|哪儿|哪里|哪块|哪方面|哪个|哪些|哪一)..(不|问题|卡|满意|麻烦|顾虑|觉得|担心|别扭|好|差|改)|(怎么|咋)(回事|了|个|说)|(什么|啥)(情况|问题|原因|顾虑|感觉|地方|想法)|(跟|和|给)我[具体|详细|多](说说|讲讲|说一下|讲一下|聊聊)|(能|可以|方便)..(说说|讲讲|说一下|讲一下|说下|告诉我|描述|分享)
    (主要|最)[是]..(担心|顾虑|在意|纠结|犹豫|考虑|卡在)..(什么|啥|哪|还是|呢|吗)|是..还是|是不是..(不|没|有|太)|(觉得|感觉|用着|用得|用下来|体验)..(怎么样|咋样|如何)|为(什么|啥)|(等|花|用|拖)了(多久|多长)|卡在哪|当时..(怎么|什么|吗)|是因为|哪一步|有没有..(不|问题|地方)
    (慢|晚|等|差|少|多)了(几|多)
  en: |-
    what (happened|went wrong|was (it|the|wrong|going)|made you|makes you|part|bit|exactly|kind of|sort of|would (make|have|it take)|did (they|you|it)|didn't|do you (mean|think|make)|were you|got in)|what's (the|been|holding|putting|worrying|bugging|making|stopping|giving|on your|behind|going on|bothering|got you|not)
    (tell|walk|talk) me (more|through|about|what|a bit|a little)|(could|can|would) you .. (tell|share|describe|elaborate|say more)|how (so|come|do you mean|did (it|that|you)|was|long (did|were|was)|have you|has it|are you (finding|getting))|how's (it|that|the)|how'd|which (part|bit|step|screen|one)|where (did|does|do|was|were)|why (is|was|do|did)|why's|in what way|(is|was) it (the|more|mainly|mostly|that|a)|(anything|something) [in particular|specific|that] .. (bug+|bother+|annoy+|off|wrong|better|wasn't|didn't|niggl+|trip+|slow+)|(was|is) there (something|a part|a bit)|mind (if i ask|me asking|telling)|can i ask|when (was|did)|(sounds|sound) like (there's|something)
  except_zh: |-
    有(什么|啥)问题..(随时|再|就|都|直接|联系)
    (是否|有没有)清楚
asks_ideas:
  zh: (什么|啥|哪些|其他|别的|有没有)..(建议|意见|想法|改进|改善|提升|优化)|(哪|什么地方|有没有)..(更好|再改|可以改|能改|加|不够|不顺|不方便|改改)|(希望|想|最想)..(加|改|增加|多)[点|些|个](什么|啥|哪)|(挑|提)[个|点|一个|点儿](毛病|刺|建议|意见)|最(喜欢|满意|常用|有用)..(哪|什么|啥)|(哪|什么)..最(好|有用|满意|喜欢|顺)
  en: |-
    (any|other|some) (suggestion+|ideas|thoughts)|(anything|something|what|one thing) .. [..] (improve+|better|change+|add+|differently|tweak+|missing|wish|fix)|(could|should|would) (change|improve|add|tweak|fix) (one|anything)|what .. (like|love|use|enjoy) [the] (most|best)|what stood out|(favorite|favourite|best) (part|bit|thing)
check_understanding:
  zh: |-
    (说|讲|解释)[得|的](清楚|明白)[了](吗|没|吧|不)|(明白|清楚|理解|懂|跟上|记住|记下|听清|找到|看到|收到)[了](吗|没|吧|不)|能(明白|理解|听懂|跟上)|(这么|这样)(说|讲|解释)..(吗|吧|不)|好理解
    (您|你)(是说|的意思是|意思是)|(对|是|没错)(吧|吗)|对不对|(您|你)看..(行|可以|好|成)(吗|不|吧)|(行|好|可以|成)(吗|不|吧)$
  en: |-
    (does|did|is) (that|this|it) [all] (make sense|help|clear|sound|work|okay|ok|alright|right|answer)|make sense $|making sense|(are you|you|still) (with me|following)|(you mean|you're saying|so you're|if i've got|have i got|did i get)|is that (clearer|correct|it)|(sound|sounds) (good|okay|ok|fair|alright|right) $|(got|follow) that $|(see|know) what i mean|(right|okay|ok|alright|yeah) $|(can|do) you see (it|that)
  except_en: |-
    (^|that's|all|is) (right|okay|ok|alright|yeah) $
example:
  zh: |-
    比如|比方|好比|举个|例如|譬如|就像|就好像|相当于|类似[于]|等于[是|说]|(跟|和|像)..[..](一样|似的|差不多|一个道理|一回事|一个意思)|(可以|就)(理解|想象|当|看)(成|为|作|做)|(您|你)就当|假如|假设|好像是|拿..来说|(您|你)想(啊|想|象)|就说(您|你)
    (那|这)(样|种感觉|意思)$
  en: |-
    for (example|instance)|(think of|picture|imagine|suppose|pretend)|(it's|that's|is|it is|works|just|bit|kind of|sort of|kinda|much|more|basically) like (a|an|when|your|if|the|having|you|how|_ (a|an|your|the))|(let's|so|like|just) say|say (you|your|you've|you're|it's|someone|a|the)|same (as|way|idea|thing as)|as if|like (when|if)|think (about it|_ _ as)|so if (you|your|it's|the)
  except_en: |-
    (can|can only) imagine|i suppose
    (the|a|your|that|this|full|whole|big) picture
plain_words:
  zh: |-
    说白了|简单(说|来说|讲|点说|地说)|意思(就是|是)|也就是[说]|就是说|换句话说|通俗|大白话|指的是|是指|其实就是|这么(说|跟您说|跟你说)|所谓|就是
    说人话|(不用|别|甭)管
    自己(出|掏|付)|说明
    自(个儿|己)(出|掏|扛|担)
  en: |-
    basically|(which|that|it|this|just) [just] means|meaning|in other words|in plain (english|terms|words)|(put|to put it) (simply|another way)|simply put|(that's|is|it's) just (the|a|what|how|your|when)|(that's|which is) (the|what|how|when|your)|in short|boils down|all (it|that) (means|is)|long story short|in simple terms|fancy (word|way|name)|i mean|refers to
    (don't worry about|ignore|never mind|forget) the
  except_zh: |-
    说明(书|如下|会|材料)|(情况|详细|书面)说明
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
time:
  zh: "{day}|{clock}|{count}[个](工作日|小时|天|分钟)[之|以]内"
  en: "{day}|{clock}|within [the next] (an|the|a|{count}) [to {count}] [business|working] (day+|hour+|minutes|week+)"
  except_en: |-
    not (today|tonight|this (week|morning|afternoon|evening))
  except_zh: |-
    (今天|今晚|这周)[先|就](不|没|算了)
callback:
  zh: |-
    (回头|改天|晚点|稍后|待会|等会|一会|过会|过两天|过几天|到时候|下次|换个时间|{day}|{clock})..{contact}|再{contact}|(什么时候|啥时候|几点|哪天|什么时间|哪个时间)..(方便|有空|合适|空)|回电|回[个]电话|给(您|你)回
    (您|你)(说|定|挑)个(点|时间|时候|日子)
  en: |-
    {will} [just] (call|ring|phone|try|catch|give you a|get back|check (back|in)|follow up|touch base|reach out|circle back)|(call|ring) (you back|back)|callback|(better|good|best) time (to|for)|when (would|is|works|suits|are you|can i|should i)|when's (good|better|best|a good)|what (time|day) (works|suits|is|would)
    (name|pick) (a|your) (slot|time|day)
  except_zh: |-
    (今天|本次|这次)(来电|致电|打电话|打过来|联系(您|你)是)|给(您|你)推(荐|出)
  except_en: |-
    calling (from|about|to|today)|for calling|(let me|i'll|i can|i will) try (to|that|a|the|it|and|again)|(how are|help) you today
next_step:
  zh: |-
    ({day}|{clock})..[..]({contact}|见|过来|上门|给(您|你)|发|安排|等(您|你))|{contact}..({day}|{clock})|(约|定|留)[在|到|个|好]..({day}|{clock})|(那就|那|就)({day}|{clock})
    {we}..(发|寄|推|传)..(给(您|你)|短信|微信|链接|资料|邮件|邮箱|过去|手机|方案)|(发|寄|推)(给|到)(您|你)|发(您|你)|给(您|你)(发|寄|推)|(加|留)[个|一下|下|您|你][的|个]微信|(帮|给|为|替)(您|你)[先](约|预约|登记|留|预留|锁|提交|申请|安排|报)|(链接|短信|资料|方案)..发
    ({day}|{clock})..我[再|来|就|给您|给你](问|找|打|联系|来|去|过来|上门|回|送|发|跟)
  en: |-
    {contact} .. [..] ({day}|{clock})|({day}|{clock}) .. [..] ({contact}|it is|then|work+|suit+|okay|ok|good|better)|(how about|how's|what about|let's say|let's do|shall we say|see you) .. ({day}|{clock})
    {will} [just|also|go ahead and|quickly] (send|text|email|e mail|mail|post|book|schedule|pencil|put you|put it|set|hold|reserve|pop|drop|shoot|forward)|(sending|texting|emailing) (you|it|that|the|over)|(i've|i have) [just] (sent|booked|texted|emailed|scheduled|put you)
    (i'll|let's|we'll (be|come|have|get|do|go|make|pick|sort|start|ship|deliver)) .. [..] ({day}|{clock})|({day}|{clock}) .. (i'll|we'll)
    in (the|my|your) (diary|calendar|inbox)
  except_zh: |-
    (不|没)..(打扰|联系)
    (今天|本次|这次)(来电|致电|打电话|打过来|联系(您|你)是)|给(您|你)推(荐|出)
    给(您|你)报(销|了)|(去|上)医院
  except_en: |-
    calling (from|about|to|today)|for calling|(let me|i'll|i can|i will) try (to|that|a|the|it|and|again)|(how are|help) you today
left_open:
  zh: |-
    (有|如有|如果有|要是有|若有|如果|等)..(需要|需求|兴趣|想法|想好|考虑好|有空|问题)..[..](联系|找|打|来电|致电|咨询|再说|告诉)|随时(联系|找|来电|致电|咨询|拨打)|(以后|改天|回头|下次|有机会|有空)再(说|聊|联系)|(您|你)[再|先|慢慢|好好](考虑|想想|看看)
    有空[我|再]..(联系|打)|到时候..(打|联系|找)[我|给我]
    (过一向|过阵子|过段时间|过些天|改天|回头|以后|有空|有机会|哪天|看情况)..再..(联系|打|找|聊|说)|(想好|考虑好|商量好|决定)了..(说|告诉|找|联系|打)|(官网|网站|app)[上|里][都|也](有|能)
    (您|你|你们)[自己|回去][再|先|慢慢|好好](考虑|想想|看看|商量|琢磨)
  en: |-
    (if|when|whenever|should) you .. [..] (call|contact|reach|let (me|us) know|get in touch|give us)|(feel free|don't hesitate|do not hesitate) to|you know where (we are|to find)|(some other|another) time|think (it over|about it)|have a think|(any time|anytime)
    whenever|at some point|another day|sometime|some time|down the (line|road)|(call|ring) us
    (on|at) (our|the) (website|site)|if you (ever|change your mind|fancy|decide|feel like)|(offer|door|door's|offer's) .. (stands|open)|(we're|i'm) [always] (here|around) (if|when)|give (us|me) a (shout|bell|buzz|yell)|ball's in your|one of these days|(leave|leaving) (it|that) with you|maybe (i'll|we'll|we can)|no (rush|hurry) $
  except_zh: |-
    要不(您|你)再(想|考虑|看)
cites_rules:
  zh: (根据|按照|依据|依照|按|基于|遵照)..(规定|规则|条款|政策|合同|协议|制度|要求|规范|章程|流程|标准|约定|办法)|(规定|规则|条款|政策|合同|协议)[里|上|中][就|是|都](明确|写|规定|要求|约定|如此|这样)|(平台|公司|银行|系统|监管)[的|有](规定|判定|政策)|不符合..(条件|规定|要求)
  en: (according to|as per|per|under|in accordance with|in line with|pursuant to|based on|as (stated|outlined|specified|set out) in) .. (policy|policies|terms|rules|regulations|agreement|contract|guidelines|section|clause)|(policy|terms|rules|agreement|contract|guidelines) [clearly] (state+|say+|require+|specify+|stipulate+|doesn't allow|does not)|(company|our|bank|platform|standard) (policy|procedure)|terms and conditions|those are the rules
item_number: # a digit that counts nothing, as in a list read with its numbers
  zh: 1|2|3|4
  en: 1|2|3|4
  except_zh: "#(个|天|年|月|号|日|点|块|元|万|千|百|岁|次|折|期|分|小时|周|单|件|张|份|倍|楼|层|位|人|到|至)|(按|第|到|至|周)#"
  except_en: |-
    # (am|pm|st|nd|rd|th|day+|week+|month+|year+|hour+|minutes|percent|dollars|pounds|times|bag+|passenger+|or|to|business|free|checked)|(press|at|to|or|of|gate|terminal|for|and) #|# #
    # (tablet+|pill+|if|$)|(take|never|only|just|about|than|is) #
short_answer:
  zh: ^(能|有|会|要|不|没|是|可以|得|在|用|那)
  en: |-
    ^ (it (is|does|will|was|isn't|doesn't|won't|wouldn't|can|should)|you (can|do|will|don't|won't|wouldn't|should|might|are)|that's|that'll|they (do|are|will)|we (do|can)|not|done|same|both|only|just)
    ^ (will do|sure thing|no (problem|worries|bother)|course|sending|booking|adding|i'll|let's|let me)
asks_rating:
  zh: 打[个](几|多少)分|满分|评分|是否满意
  en: |-
    scale of|out of (ten|five|#)|(would|do) you rate|how (likely|satisfied)
    (leave|leaving|write|writing) [us] a [_] [_] review
first_item:
  en: the first (thing|point|step|option|reason|benefit|update|item|one is|is)
  except_en: the first thing (i|you|in)
next_item:
  en: the (second|third|fourth) (thing|point|step|option|reason|benefit|update|item|one is|is)
asks_repeat:
  zh: 再(说|讲|念|报)一(遍|次|下)|没听(清|见|到)|(你|您)说(什么|啥)|^(啊|啥|什么|喂)$|重复一
  en: (say|repeat) (that|it)|(didn't|did not|couldn't) (catch|hear)|pardon|come again|one more time|^ (sorry|what|huh) $|who's this again
file_fact:
  zh: |-
    今年{count}岁|{count}岁|年龄|已婚|未婚|(有|育有){count}[个](孩子|小孩|子|女|儿)|(家住|住在|居住|现居|位于|所在)|职业|(是|为)[一名|一位|一个]..(师|员|经理|会员|客户|用户)|(年|月)[均|平均](收入|薪|消费|销售额|销量|销|流水|订单|营业额|刷卡|访客)|(注册|开户|入驻|开店|办卡|投保|入会|开卡|加入)(于|时间|日期|已|了|满)|#年[#月]..(注册|开户|入驻|开店|办|投保|购买|买|加入|开)|(额度|余额|等级|评分|积分|客单价|转化率|退货率|退款率|保额|保费|血压|血脂|血糖|体重|粉丝|好评率|复购率|销售额|访客|消费|订单量|尾号)[是|为|有|约|在|达|了|数]..({count}|偏)|主营|名下|持有|(上次|最近一次|上一次)(体检|购买|消费|登录|理赔|下单|续费)|(购买|买|投保|消费|理赔|出差|下单|逾期|体检)(过|了){count}|无(理赔|逾期)
    (您|你)今年{count}|(您|你){count}(了|岁)|住[在]..(区|路|街|小区|园|镇|村|号)|结[了]婚|单身|退休|(俩|两个|一个|三个)(孩子|小孩|娃)|老伴|(房|车)贷|有(房|车)|(去年|前年|{count}年|{count}月)[{count}月][份]..(来|办|买|开|入|注册|投|体检|做|换|报)|{count}{count}年的|(跑|开|用|住|做|干|交|缴|刷|花|消费|买|来|下|飞)[了|过]{count}[多][万|千|百][多](公里|年|次|单|块|元|回|趟|笔)|(出|赔|报|退|投诉|逾期)过[{count}][次|回]|(去年|上年|上月|上个月|每月|每年|月|年)[的](保费|消费|账单|话费|流水|收入|销|均)|(偏|有点)(高|低|胖)|(金卡|银卡|白金|钻石|黄金|普通|vip)(会员|客户|用户)|在_[_][_][_](上班|工作|任职)|(本科|硕士|大专)|类目|生日
    (您|你)[的]..(是|为|有|在){count}[{count}][百|千|万]|(网|店|车|卡|工|会)龄|(每月|每年|每周|平均)..(用|花|刷|买|来|飞|卖){count}|脂肪肝|高血(压|脂)|糖尿病|(抽|吸)烟|尿酸|身高|家里[还]有|(做|卖)(女装|男装|童装|食品|家居|美妆|数码|生鲜|母婴)
    (登录|浏览|买|加|办|换|领|退|续|理赔|消费|成交|来|住|用|下|刷)(了|过){count}(次|回|只|单|笔|年|份|个月|张)|(您|你)是(教师|老师|医生|护士|公务员|个体|白领|做)|有[个|一个](女儿|儿子|孩子)|平时(喜欢|爱|常)|常(去|买|飞|用)|受益人是|(等级|类型|偏好|星级)(是|为)|从(没|未)(逾期|出险|理赔)|开了{count}年
    (男|女)[性]{count}|(籍贯|户籍|学历|年薪|月薪|工龄|血型|过敏史|家族史|病史|车型|车牌|排量|信用分|征信)|(无|没有)(贷款|负债|违章|出险|投诉|违规)|{count}(次|笔|条)(投诉|违规|纠纷|理赔|违章|差评|逾期)|(最后|上次|最近)[一次](登录|上新|就诊|到店|刷卡)|租(房|住)
    丧偶|离异|(儿子|女儿|孩子|爱人|老公|老婆)在|(去年|前年|上月|上个月|今年)_(过|了)|年(成立|开业|入职|毕业|购入|上牌)|(员工|门店|面积|粉丝|会员|规模)[有]{count}|{count}月[份]到期
    ({count}月[份]|上周|上月|上个月|去年)[又|还](买|看|办|订|换|退|下|来|续)(了|过)
  en: |-
    (you're|you are|aged|age) {count} [{count}] [years old]|years old|(you're|you are) (married|single|divorced|retired|employed|a _ (member|customer|holder))|married with|(have|with) {count} (kids|children|dependents|dependants)|you (live|reside|work) (in|at|as|on)|(based|located) in|you (joined|opened|registered|signed up|enrolled|purchased|bought|spent|spend|earn|made|filed|own|hold|sell|took out|renewed|visited|placed|travel|flew|drive|average)|(customer|member|seller|merchant|cardholder|policyholder|with us|patient) (since|for {count})|your [average|annual|monthly|current|last|total|most recent] [_] (income|salary|balance|limit|score|rating|spend|spending|revenue|sales|rate|premium|value|pressure|cholesterol|bmi|purchase|order|visit|checkup|check up|claim|login|tier|category|address|birth|occupation|volume) (is|was|are|were|of|stands)|you (have|had|have had|have made|ve had) ({count}|no|a) _
    married|divorced|widowed|retired|homeowner|home owner|renter|[non] smoker|nonsmoker|self employed|{count} (kids|children|dependents|claim+|orders|visits|stores|employees|staff|cars|accidents|returns|late payments|reviews|followers)|(earning|earn+|making|income [of|is]|salary [of|is]) [about|around] {count}|since (#|january|february|march|april|june|july|august|september|october|november|december)|(opened|joined|registered|started|launched|born|bought|cancelled|canceled|lapsed|renewed|moved) (in|on|last|back)|you [mostly|usually|last|only|also|currently] (came|used|cancelled|canceled|paid|ordered|booked|stayed|claimed|moved|upgraded|switched|missed|attended|logged|shop|fly|rent|run|work|live|had)|(drives|drive|owns|lives|works) (a|an|in|at|on|as)|(rating|score|rate|balance|limit|spend|turnover|revenue|bmi|mileage|category|tier) [is|of|was|at] {count}|category's|(gold|silver|platinum|premium) (member|tier|status|customer)|no claims|mortgage|date of birth|{count} times|(a|an) (teacher|nurse|engineer|driver|manager|accountant|student|doctor)
    your [last|current|latest|average] _ [_] (was|were|sells|had|ends|expires|runs out|has {count})|you're (on|in) (the|our|a) .. (plan|tier|package|tariff|contract)|you weigh|(sales|revenue|income|balance|limit|rating|spend) of {count}|{count} (listings|lines|products|rating|policies|cards|transactions)
    you're {count}|(live|lives|living) in|never (missed|claimed|been late)|been (open|trading|with us|a member) [for] {count}|(claimed|visited|ordered|logged in|called|flew|stayed) (once|twice|{count} times)|(have|got) a (daughter|son|dog|cat|baby|wife|husband)|you (viewed|browsed|searched|clicked|added|shop|did {count})|(wife|husband|son|daughter) is
    you (turned|smoke|drink)|{count} years (selling|trading|with us|as a)|category _|returns {count} percent
    (single|renting|unemployed|pensioner) (in|and|with|renting|no|living)|(no|{count}) (loans|debts|disputes|complaints|defaults|arrears|chargebacks|tickets|violations|convictions|prescriptions|accounts|bedrooms|savings account+|checking account+|missed payments|hundred orders|thousand orders)|(joined|opened|registered|born|enrolled|est) #|last (login|log in|order|visit|claim|purchase|payment|seen|active|checkup)|on {count} [{count}] (grand|k|thousand)|spend+ (about|around|roughly) {count}|(bronze|basic|standard|diamond) (tier|member|status)|(male|female)|blood (type|group)|history of|allergic to|policy number|(age|aged|height|weight|postcode|occupation) [is] _
    graduated|studied|(lived|worked|work|works) (in|at|for)|(gave|donated|spent|paid|borrowed|deposited) {count} _ (in|last|on)
    (been|you've been) with us [for] {count}|you've got the _ (plan|tier|package|policy)|you (use|spend|fly|order|visit|average) [about] {count}|you (went|flew|travelled|traveled) to
  except_zh: |-
    (您|你)(只|要|就|可|能|需|再|现在办)..{count}
    (保|交|缴)(到|至){count}岁
    (保|交|缴)(到|至)_[_][_]岁
    {count}岁(到|至){count}岁
    工作人员
    (您|你)现在(是|用的)
  except_en: |-
    (i|we|it|that|this|i'll|we'll|to|would|will|can) (work|works|worked) (in|at|for)
contrast:
  zh: |-
    但|可是|不过|就是|只是
    (不错|还行|挺好|是好|是快|是方便|可以)可
  en: but|though|although|except|however|only thing
