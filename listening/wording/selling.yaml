# What an agent does in a sale. The five angles are the ways to answer a refusal.
closing_ask:
  zh: |-
    (帮|给|为|替)(您|你)[先|直接|马上|现在|把]..(开通|办|下单|登记|预约|约|订|定|锁|提交|激活|加上|开|报上|报名|安排|申请|续上|弄|录)|(现在|马上|这就|直接|今天)[就]..(办|开通|下单|定|发|操作|签)|(那就|咱们就|咱就|那咱)..(定|办|开|这么)|(要不要|要不|是否|需要)..(办|开通|试|定|报名|下单|订)
    (链接|验证码|短信|合同|二维码|确认函)..(发|点|填|收)|发..(链接|验证码|短信|合同|二维码)|(确认|核对|报|提供|说)[一下|下|个]..(地址|手机|身份|信息|姓名|邮箱|卡号|号码)|(点|按)[一下|下|个|击](确认|链接|同意)|(微信|支付宝|刷卡|月付|年付|月缴|年缴)还是|(哪天|几号|什么时候)(开始|生效|过来|来)|尾号
  en: |-
    {will} [just|go ahead and|now] (sign|set|get (you|that|it|this)|book|put (you|that|it)|add|activate|enrol|enroll|start|lock|switch|send .. (link|form|confirmation|code|agreement)|text|process|place|turn|take (your|a|the))|(want me|like me|like|ready|want|happy) to (sign|set|go ahead|get (you|started|that|it)|book|add|activate|enrol|enroll|proceed|start|try|give it)
    (let's|shall we) (get|do|set|book|go|start|lock)|(i|i'll) [just] need (your|a|to confirm)|(confirm|what's|give me|read me|grab|take) (your|the best|the last) .. (email|address|number|name|birth|card|digits|code)|(which|what) (card|email|day|date|address)|same (card|email|address)|(sending|texting) [you] .. (link|form|code)|(tap|click|hit) .. (link|confirm|accept)|you're [all] (set|in|booked|signed)|card on file
    i'll do (it|that) (now|today|straight|right)|(doing|adding|opening) (it|that) (now|today)|consider it done
  except_zh: |-
    (再|还)(给|跟)(您|你)(说|讲|介绍)
    (不|没)..打扰
angle_benefit:
  zh: |-
    省[下|了|钱|不少|个]|节省|划算|优惠|折扣|打[个]{count}折|{count}折|便宜|返现|返|赠送|送(您|你)|立减|减免|免(年费|手续费)|积分|权益|性价比|收益|多赚|多卖|(提升|提高|增加|带来|涨)..(销量|流量|转化|曝光|订单|收入|效率|额度)|好处|实惠|特价|福利|礼品|回本|合下来|一天[才|就]
    省得|不用(来回|再|自己|跑)|方便|省(事|时|心|力)|少(花|交|掏|付)|(减|降|让)[了]{count}|{count}[百|千]块|这[个]价|更(快|好|稳|多)|快[一]倍|翻[一]倍|赚|白(拿|送|得)|半价
    [带|引]流量|客流|进店|多(很多|不少|几单)|也是钱|一年下来
    免[年|月]费|(不收|不要)..(钱|费)
    送[一][个|台|张|套|份|桶|年]|不贵|(一天|一个月|一年|每天|每月)[也](才|就|只要)|少(抽|喝|吃)
    (钱|费)[都|也]不(收|要)
    白给|礼(可|也|很|挺|品|物|包)|赠品|[都|全|能|给|给你|给您]报销|(都|全|也)(能|给)报|(佣金|费率|利率|利息|价格|价钱|保费|手续费)..(降|低|减|少)|(一杯|一顿|一包|一瓶|两杯)..(钱|奶茶|咖啡|饭|烟)|(才|就|只要){count}[{count}](块|元|毛)|最低(价|的)|这[么]便宜|值[了|得]|超值
    (利息|利率|收益)..(高|多)|一年多{count}
  en: |-
    save+|savings|discount+|cheaper|(percent|#|dollars|pounds) off|cash back|cashback|bonus|reward+|points|perk+|benefit+|pays for itself|(more|extra) (sales|orders|traffic|customers|money|buyers)|boost+|(great|good|best|better) (deal|value|price|rate)|worth|waive+|promotion|special offer|half price|works out (to|at)|(a|per) day
    (hours|time|afternoon|evening+|weekend+|money) back|faster|quicker|easier|convenient|free up|less (work|hassle|than)|(dollars|pounds|bucks|quid) (a|less|back|cheaper)|in your pocket|bargain|half (off|the)|lower (bill+|rate+|price+|premium+|payment+)|earn+
    traffic|visitors|exposure|visibility|less than usual
    no [annual|monthly] fee+|(doesn't|won't) cost
    free _|for free $|knocks .. off
    (only|just) {count} [{count}] (dollars|pounds|bucks|quid|euros|cents|percent|a (month|week|day))|{count} (bucks|quid)|(price|cost) of a|(that's|less than|cheaper than) a (coffee|sandwich|pizza|latte|pint|takeaway|beer|lunch)|hardly notice|peanuts|pennies|cheap|cheapest|(dropped|cut|halved|lowered|slashed|reduced) (the|our|your) _|lowest|keep [much|way|a lot] more|(fees|commission|rate|price|premium|postage) .. (down|lower|halved|less)|miles|voucher+|gift+|freebie+|money off
    (double|twice|triple) (your|the)|(loads|lots|way|much) more
  except_en: |-
    your savings|costs [you] nothing
    {quoted}
    (price|money|discount|savings) aside
    feel free|free (trial|for|month|week|to)|(you're|are you|you) free
    half the (street|town|block|people|shops|class|village|building)
  except_zh: |-
    {quoted}
    (您|你)先送
angle_small_step:
  zh: |-
    试用|试(试|一下|一试|个|一个|一次|几天|两|一)|体验(一下|下|版|装|个|几天|期)|先(不|别)[用|急着](定|决定|买|办|付|掏|花|交)|不用[现在|马上|急着](定|决定|买|办)|先..(看看|了解|用着|跑|开一|做一|拿一|小|基础|最低)|(发|寄)..(资料|介绍|方案|对比|案例)|(基础|入门|最低|最小|低)(版|档|款|配)|按月|小额|少投
    先(来|免费|办|买|订|上)[个]..(月|天|周|次|节|份)|免费(用|试|体验|上)|(用|试){count}[个](天|周|月|礼拜)|不合适就
    不花[您|你][一分]钱
    最(小|便宜)[号]的|不激活
  en: |-
    trial|try (it|one|a|the|just|that|this)|give it a (go|try|shot)|(start|begin) (small|with|off)|just (one|a) (month|week|product|listing|item|look)|(don't|not|no need to) [have to|need to|asking you to] (decide|commit|buy|sign)|(send|text|email) .. (info|information|details|summary|brochure|overview|comparison|pager|numbers)|(smaller|basic|starter|lighter|cheapest|lowest) (plan|one|tier|package|option|version)|demo|month to month|test (it|run)|pilot|sample
    give it a whirl|free for|costs [you] nothing|for (a|one) (week|month)|see how (it|you)
    (tiny|little|small|smallest|mini) (one|plan|version)
    (days|week|month|session|class|one|box) (on us|on me|on the house)|taster|no need to sign|dip a toe
angle_risk:
  zh: |-
    万一|风险|错过|过期|截止|名额|(恢复|回到)原价|涨价|最后(一天|几天|{count}天)|就没(了|有了)|损失|(一旦|要是|如果|真)..(出事|生病|住院|意外|有事|出[点|了]问题|有个)|以防|自己(掏|扛|承担)|自费|来不及|拖[着|久|下去]|随时[可以|能|都能|都可以](退|取消|停|关)|全额退|不满意..退|无理由|亏|掉队|被..抢|早发现|限时
    就怕|说[得|不]准|扛不住|(住|进)了院|大病|出(了|个|点)(事|险|意外|毛病)|坏了|后悔|过了..(就|可)|(到时候|真要|真)..(就|可)(晚|麻烦|贵|没)|不怕一万|兜底|没(效果|用)..退|包(退|赔)
    生[个|场]病|摊上|几十万|手术|今天[是]最后|就剩
    意外|有备无患|想不到|保障|有个(底|保障)|天有不测
    快没了|抢不到|再晚
    没[有](症状|感觉|征兆)|(查出来|发现)..(晚|迟)|(小病|小毛病)..(拖|大)|(中风|心梗|脑梗|癌)|家底|掏空|(出|有)个(万一|好歹|闪失|三长两短)|(赔|亏)[得|的]..(多|大|惨)|(被|让)..(盗|偷|淹|撞)|没人(赔|管)|全[得|是]自己
    (活动|优惠)..结束
    不多了|(晚|迟)了..(没|就)|(拿|买|订|约|排)不(着|到|上)|白干|赶上(一回|一次)|贼|小偷|没啦
    (一|再)(摔|撞|病|丢)|失手
  en: |-
    risk+|in case|what if (you|something|it)|if (something|anything) .. (happen+|goes|went)|miss+ out|expire+|deadline|runs out|(ends|closes) (on|{day}|soon)|last chance|limited time|(price|rate|premium) (goes|will go|is going) up|out of [your own] pocket|lose|losing|cancel (any time|anytime|whenever)|money back|(full|a) refund|guarantee+|no (commitment|obligation|contract|strings|penalty|lock in)|on the hook|catch .. early|peace of mind|unexpected|fall+ behind|stuck with
    if (it|that|the _|your _|you|he|she) [ever] (dies|die|breaks|break+|fail+|goes|get+ (sick|ill|hurt)|fall+|flood+|crash+)|hate for you|(big|huge|nasty|surprise|massive) (bill+|repair+|cost+)|you never know|accident+|emergency|too late|regret|won't last|only (until|till|through)|breakdown|unprotected|uncovered|we (pay|cover) the|only pay (when|if)
    wipe out|hospital|operation|surgery|now or never|it's gone|all of it yourself
    anything (could|can) happen|too safe|better safe|going fast|(spots|places|slots|seats) left|gone by|nothing to lose|not charged unless
    (quit|stop|leave|cancel) (any|whenever|at any)|get (your|that|the) .. back
    (could|would|can) cost you|storm|flood+|fire|only takes|you're out
    the sooner|stuck (on|in|at)|stranded
    miss (it|this|the)
    creep+ up|(no|without) (signs|symptoms|warning)|(never|wouldn't|won't|don't) (feel|know|notice) (it|a thing|until|till)|silent|(stroke|heart attack|cancer|diabetes)|(something|things|anything) (goes|go|went) wrong|(comes|come|coming) out of your|(pay+|foot+) .. yourself|foot the bill|not covered|(one|a) (bad|single) (fall|storm|day|year|accident|night)|burglar+|stolen|theft|left with|exposed
    (end|finishes) (on|{day}|soon)
    (looking at|cost+|paying) (thousands|hundreds)|all it takes|burst+
  except_zh: |-
    {quoted}
  except_en: |-
    {quoted}
    (hours|time|afternoon|evening+|weekend+) back|get back to
    (not|never|won't|wouldn't|don't) (lose|losing)
angle_social_proof:
  zh: |-
    (很多|好多|不少|许多|大部分|大多数|其他|别的|好几[个|家|位]|多数|有[个|位|家|一家|一位]|几家)..(客户|用户|商家|卖家|店|老板|家长|顾客|会员|人都|人也|同行|大姐|大哥|阿姨)|同行|(跟|和|像)(您|你)..(一样|差不多|类似|这样)的|隔壁|大家都|别人(都|家)|口碑|好评率|我自己[也|就]|我(妈|爸|家里人)|同类(目|店|商家)
    好几(家|个人|位)|(都|也)[在|已经|刚](用|办|买|续|开|报|订|装)[上|了|着]|邻居|街坊|同小区|你们小区|那条街|(周边|附近|人家)..(都|也)|大伙|回头客|卖得(最|特别|很)(好|火)|爆款
    人手一|(您|你)这(个年纪|岁数|行|样)的|十个[里]有
    (那|这|别)家[店]也|对面
    同事..(都|也)|单位..(来|报|办)|都说(好|不错)
  en: |-
    (lot of|lots of|many|most|other|plenty of|several|thousands of|hundreds of|some of|one of|bunch of|couple of|percent of|another) .. (customer+|client+|people|seller+|merchant+|shop+|store+|member+|folks|family+|patient+|user+|cardholder+|business+|owner+|policyholder+)|(a|one|this) (customer|client|seller|merchant|shop|store|guy|lady|woman|member|patient) (i|of|in|who|like|last|down|near|told|said)|(people|shops|sellers|stores|someone|folks) like (you|yours)|competitor+|popular|i (use|have|got) it myself|my (own|mum|mom|dad|sister|brother)|in your (position|shoes|category)
    everyone|everybody|neighbor+|neighbour+|(loads|lots|plenty|half|most|dozens|hundreds|a lot) of .. (have|are|use+|signed|switched|joined|love|went|took|got)|(near|around) you|on your (street|block|road)|next door|down the (road|street)|others|they (say|love|tell)|best seller|bestseller|reviews
    out of (ten|five|#)|your size
    across the (road|street)
    everyone's|everybody's
    half the (street|town|block|people|shops|class|village|building)|street's
    (most|nearly every|almost every|every other|loads of|lots of|plenty of) _ (round|around|on your|in your|near|use|have|go with|choose|pick)
  except_zh: |-
    {quoted}
  except_en: |-
    {quoted}
    (lot|lots|most|many) of (these|those|the|this|that) (things|problems|conditions|time|stuff)
angle_rapport:
  zh: |-
    老(客户|用户|朋友|会员|商家|顾客)|(不|没)(办|买|开|做|续)[也|都]没(关系|事)|(买|办|开|做|续)不(买|办|开|做|续)|不(勉强|强求|催|逼|为难)|不是[非要|来|要|想]..(推销|卖|让您|催)|交个朋友|(跟|和)(您|你)[说|交](句|个)(实话|心里话|底|实在话)|替(您|你)(着想|考虑|可惜)|这么(多年|久)|(有事|有问题)..找我|(您|你)说了算|尊重(您|你)|信得过我
    舍不得|惦记|念叨|想(您|你|他|她)了|认识..(年|久)|看着..长大|不为(别的|卖|业绩)|我(个人|私下)|给我个面子
  en: |-
    no pressure|not (going to|gonna|here to|trying to) (push|sell|twist|pressure)|won't (push|twist)|(you've|you have) been with us|loyal|longtime|long time (customer|member)|(be|being) (honest|straight) with you|between (you and me|us)|either way|(your|totally your) call|up to you|i'd rather you|my (direct|own) (line|number)|no hard feelings|respect (that|your)|level with you
    miss (you|having|him|her)|known you|asks after|personally|as a friend|i'll (look after|be your)|keep in touch
credentials:
  zh: |-
    牌照|资质|持牌|执照|许可证|认证|备案|(银保监|证监|保监|银监|央行|金融监管|卫健委|卫生部门|工商|国家|政府|监管)..(批准|监管|认可|颁发|授权|审批|批|注册)|受..监管|正规(的|公司|平台|机构|银行|大|保险|企业|医|合法|持)|上市(公司|企业|集团)|国企|央企|国有|(五百|#|百|十)强|荣获|获得..(奖|称号|荣誉)|(获|拿|得)[过|了]..奖|大奖|奖项|获奖|评为|获评|(行业|全国|业内|国内|全球)..(第一|领先|前{count}|龙头|最大|头部|排名|标杆)|成立[了|于|已]..年|{count}[多]年[的](历史|经验|老)|注册资(本|金)|权威|iso|aaa|三甲|知名(品牌|企业)|大品牌|大公司|偿付能力|信用评级
    专利|高新[技术]企业|示范(单位|企业|店)|诚信(单位|企业)|{count}强|(省|市|国家)级|驰名|老字号|金奖|金牌|[协会]会员单位|(理事|指定|定点)(单位|合作|机构)|官方(授权|指定|认可)|央视|证书|证照|五星级|已经上市|甲级|一级资|背景|控股|旗下
    连续{count}年|信赖品牌|分公司|(家|个)(网点|分行|门店|分支)|行业老大|(千万|百万|亿)[级](用户|客户)|执业许可
    评上|年度最佳|最佳..奖|信誉
    评级|先进(单位|企业|集体)|十佳|(颁|授予|评)的|(注册|实缴)资|奖(牌|杯|状)|政府(背书|合作|扶持)|资产(规模|过|超)|(实力|资金)雄厚|龙头|(老牌|百年)(企业|公司|老店|品牌)
    (总局|部门|政府|央行|监管)批的|拿过..[..]奖
  en: |-
    licensed|licenced|(our|a|full|state|banking|insurance) (license+|licence+)|accredited|accreditation+|certified|certification+|regulated|(authorized|authorised|approved|registered|endorsed|recognized|recognised|backed|insured|overseen) (by|with)|award+|(top|highly|best|a|a plus|aaa|triple a|five star) (rated|rating)|rated (a|number|#|the|best|top)|(industry|market) (leader|leading)|(leading|largest|biggest|reputable|trusted|established|legitimate) .. (provider+|company|companies|insurer+|bank+|platform+|firm|name|institution|brand+|network)|fortune (#|five)|publicly (traded|listed)|(in business|been around|operating|established|founded|serving _) (for|since|in)|years (of experience|in business|in the (business|industry))|iso|fdic|fca|bbb|better business bureau|ranked|j d power|jd power|fully compliant|track record
    patent+|prize+|chartered|bonded|member of the|(voted|named) (best|the|top|number)|number one|gold standard|five star|trustpilot|household name|(family|government) (owned|backed)|credentials|qualified|official partner|nationally
    of the year|years running|(we|we've) [have] won|(biggest|largest|oldest|best known|top) .. in (the|{count}|america|europe)|(million|thousand) [happy|satisfied] (customers|members|clients|users)|(trading|around|going|here) (for|since) .. (century|years|decades|#)|(an|a) (a|aa|aaa) rating|board certified
  except_zh: |-
    实名认证|身份认证|(您|你)的..(资质|执照|认证)
    (带|传|备|交|拍)[上|个|好|一下]..(执照|许可证|证书|证照)|(新品|新款|刚)上市|背景(图|音|色)
    {quoted}
    (资质|牌照|证书|奖|执照)..(没用|不重要|虚的|不顶用|不说明|代表不了)
    (资质|牌照|证书|奖牌|奖|执照|认证|荣誉)..[..]不[跟|给|和][你|您](说|提|讲|念|吹|摆)
  except_en: |-
    number one (thing|reason|question|complaint|priority)
    {quoted}
    (award+|licence+|license+|certificate+|rating+) .. (won't|don't|doesn't|aside|mean nothing|means nothing)
    (your|their|his|her) (number one|top rated|best rated|five star)
pitch:
  zh: |-
    (还|另外|而且|此外|同时|并且|再加上|对了)..(送|赠|享|有|提供|支持|包含|包括|免|能|可以|带)|享受|可享|尊享|专属|专享|权益|优势|亮点|特色|好处|功能|赠送|免费|折扣|优惠|积分|返现|增值|礼包|贵宾|不仅|除了|再(给|跟|为|向)(您|你)(介绍|说|讲|补充)|(提升|提高|增加)|覆盖|涵盖|绿色通道|绿通|一对一
    双倍|打{count}折|还(赔|给|特别|很|更|不|是)|都是|也(能|可以|有|送|包|免)|不光|不止|再说|更(别说|重要|划算)|最(棒|好|划算|关键)的是|(您|你)还不知道|还没(说|讲)
    (很|特别|真的|非常|超)(值|划算|合适|全|实惠|好用)|又(送|便宜|低|快|能)
    还(管|保|报)|补贴
  en: |-
    (also|plus|additionally|and) [you|you'll|you will|it|we|there's] [also] (get+|include+|come+ with|offer+|have|has|receive+|enjoy|give+|cover+|earn+|unlock+)|benefit+|feature+|perk+|advantage+|on top of that|not only|not to mention|(did i|i should|haven't|forgot to|let me|i [also] want to) [also|even|just] (mention+|tell you|highlight|add|go over)|another (great|thing|big|nice)|best part|before (we|you|that|i)|free|complimentary|exclusive|discount+|bonus|access to|priority|dedicated|unlimited|cash back|cashback|reward+|what's more|there's (also|more)
    as well|even|too $|covers|includes|comes with|and there's|you (also|even)|you'll love|wait (till|until)|double|extra|upgrade+|warranty|helpline|lounge|there's more
    going to love|one more thing|you'll like
    you (get|even get|can also)|plus there's|our _ (all|are all)|which is (cool|great|nice|handy)
known_fact:
  zh: |-
    (看|看到|注意到|记得|发现|查到|了解到|知道)[到](您|你|咱)|(您|你|咱)[们][家|的|这|那]..(上次|上回|之前|去年|上个月|最近|平时|一直|经常|前段|前阵|今年|每个月|常)|(上次|上回|之前|去年|上个月|上周)..(您|你|聊|说|提)|(您|你)不是..(嘛|吗|么)|(您|你|咱)[们](家|店|那个|那家|那张|那份)|(您|你)..(用|开|做|买|跟我们)了..(年|月)
    (您|你)(常|老|总|爱|喜欢)
    (您|你)[是](做|卖|开|跑)..的(嘛|吧)|听说(您|你|上)
  en: |-
    i [can] (see|saw|noticed|notice|remember|know) [that] (you|your|you're|you've|you'd)|(last time|when we (spoke|talked|last))|you (mentioned|said|told me|were saying)|(you've|you have) been|(since|because|seeing as|given) (you|you're|you've|your)|(your|you) .. last (year|month|week|spring|summer|time|quarter)|you (usually|often|mostly|already|still)|how's (the|your)|looks like (you|your|you're|you've)
    you _ a lot
file_source:
  zh: (系统|资料|记录|档案|数据|后台|信息)[里|上|中][面](显示|看到|记录|写|表明)|(根据|按照|依据|查看了|查询了|查了|调取了)..(资料|记录|档案|数据|信息|画像|系统)|(您|你)的(资料|档案|画像|基本信息|个人信息)|这边显示
  en: |-
    (our|my|the|your) (record+|system|file+|data|profile|account|notes|database) (show+|indicate+|say+|tell+|state+|list+)|(according to|based on|looking at|from|per|reviewing) (our|my|your|the) [customer|account] (record+|system|file+|data|profile|history|notes)|(i have|i've got|we have) you (down|listed|here)|it says here|i (see|have) here
    (got|have) you down|on (file|record)|(says|shows) (here|you)|i can see here
    (my|the) screen (shows|says)|i'm (seeing|showing) (here|that you)
    (i've got|i have|i've|got it|it's) [down] here that|in front of me|(looking at|pulled up|got) your (file|record|profile|account) (here|up)
  except_en: |-
    (card|address|email|number|one) [we have|we've got] on file
suggestion: # offers another way, where insisting would repeat the old one
  zh: |-
    要不|不如|不然|这样吧|那这样|换个|先不(提|说|谈)
    不说|不提|抛开|要是[您|你](怕|担心|嫌)|(您|你)(要是|是不是)(怕|担心|嫌)
    另说|主要是|不重要|不(是|为)..钱
  en: |-
    how about|what about|what if|why not|tell you what|instead|would it help|if it's (the|about)|forget (the|about)
    if (it's|that's|the _ (is|worries|bothers))|aside|never mind|different|another way|other option
    one thing but|doesn't matter|not (about|just) the
    put you off
  except_zh: |-
    要不(您|你)再(想|考虑|看)
  except_en: |-
    instead of
concedes:
  zh: 也是|也对|那倒是|明白|理解|过意不去|怪我|是没
  en: fair|true|^ sure|understood|no problem
insists: # the words with which a point is pressed again
  zh: |-
    ^(可|但|不过|关键)|可是|但是|真的|真(不|是|挺|很)|确实|实在|毕竟|说到底|还是那句|我(再|是)说|再(想想|考虑)|(您|你)(算算|想想|想啊)|多(划算|合适|好|值)|可不(薄|少|低|多)
    话不能这么说|不是这么(说|算)|话是这么说|那不一样
  en: ^ [_] [_] [_] but|though|still|really|honestly|seriously|it's just|i'd just|like i (said|say)|as i (said|say)|again|i'm telling you|all the same|even so|think (of|about) (it|the|what)|that's the thing
way_out: # speaks of risk only to say that there is none
  zh: 随时[可以|能|都能|都可以](退|取消|停|关)|全额退|(不满意|没效果|没用|不合适)..退|无理由|包(退|赔)|不(亏|吃亏)|才(收|扣|算)(钱|费)|没[有]风险|零风险
  en: |-
    (cancel|quit|stop|leave) (any|anytime|whenever|at any)|money back|refund|guarantee+|no (risk|commitment|obligation|contract|strings|penalty|lock in)|risk free|only pay (when|if)|nothing to lose|not charged unless
    walk away|if you (don't like|hate) it
figure:
  zh: "{count}[{count}][百|千|万][{count}]"
  en: "{count} [{count}]"
  except_zh: 一(下|直|起|样|些|点|个|款|般|定)
acts: # the agent does something, or asks the customer to
  zh: |-
    我[们][这边][现在|马上|这就|先|来|就|一会|待会|等会]..(给|帮|替|发|办|开|下|录|登记|安排|提交|约|弄|操作|报|记)|(您|你|麻烦)[先|现在|就|再|得|只要]..(点|填|报|打开|输|确认|签|扫|付|说一下|告诉|看下|看一下|准备|带|留意)|(办|开|订|约|弄|加|报)(好|上|完)了|搞定|好了$|稍等|生效|到账
    (余额|卡|账户)[里]扣|身份证号|收货地址|今天就能用
    给(您|你)(放|存|加|装|寄|送到)|{count}号(开始|起)
    别忘|记得|空腹|带[上|好](身份证|证件|卡)|(微信|支付宝|刷卡|转账)..(都行|都可以|就行)|后台点|点(开通|确认)
    (续|买|签|改|升|存|转)(好|上|完)了
  en: |-
    i'll|let me|let's|i [just] need|i'm (going|sending|putting|adding|setting|booking|doing)|(i've|i have) (put|added|booked|set|sent)|^ done|all (set|done|sorted)|you're (on|in|booked|covered from|good to go)|just (tap|click|read|give|confirm|reply|sign|need|say)|(goes|go) out|(starts|start|arrives|arrive|live) (on|from|{day})|one (sec|second|moment)
    on its way|(adding|sending|booking|doing|setting) (it|that|you)|same card
    confirmation|inbox|receipt
    (^|then|and) (open|tap|click|hit|bring|go to|log in|enter|pick|choose)|card or|bank transfer|we take|applied|nothing to pay
  except_zh: |-
    我[再|还][得|要|想](给|跟|帮)(您|你)(说|讲|介绍|补充)|我们..(送|提供|有)
    我[们]..(这个|这款|的产品|的会员)|(再|还)(给|跟)(您|你)(说|讲|介绍)
    我们..(还|也)(能|可以|会)..(帮|给|替)
    (还|也)(能|可以|会)(帮|给|替|发)|听我说
  except_en: let me [also|just|quickly] (tell|mention|add|explain|go over|run through)|i'll [also|just] (mention|add that|tell you)
past_date:
  zh: 去年|前年|上[个]月|上[个]季度|{count}{count}年|{count}月份
  en: last (year|month|quarter|week|spring|summer|january|february|march|april|may|june|july)|(in|since) (#|january|february|march|april|may|june|july|august|september|october|november|december)|(years|months) ago
turns_to_offer:
  zh: |-
    如果|要是|可以|只要|只需|才|现在(办|加|开|续|买|有)|给(您|你)|推荐|这(款|张|个)|能|原价
    (续|买|交){count}(年|个月)
  en: if|can (get|have|add|save)|could|would|you'd|you'll|only|just|there's|we've got|we have|adding|this (one|card|plan)|for you|it's
names_product:
  zh: |-
    这(款|个(套餐|产品|方案|计划|险|卡))|新(套餐|产品|方案|款)
    {count}岁(到|至|以上|以下)
  en: (the|our|a) new _|this (plan|card|policy|package|product)
speaks_for_firm:
  zh: 我们|咱(家|们)|本(公司|行|院)|公司|平台
  en: we|we're|we've|our|company|it was|(is|are) [fully] (licensed|regulated|rated|accredited)
paperwork: # the things of getting a sale done, in whatever sentence they come
  zh: 签(字|收|名|个|完|约)|合同|单子|订单|链接|短信|验证码|二维码|付款码|地址|身份证|名字|生日|卡号|手机号|按钮|弹[个|出]|跳出|首页|页面|[左|右](上|下)角|快递|寄|扣款|一共|总共|念|填
  en: |-
    sign+|signature|form|paperwork|contract|link|code|(a|the) (text|email|message)|address|postcode|zip|surname|spell|date of birth|(card|long|account|phone|frame|policy) number|digits|button|courier|invoice|total|checkout|gone through|put it through|log in|confirm+
    visa|mastercard|ending [in] #
talks_up: # praises the product, without naming a kind of benefit
  zh: |-
    (特别|非常|很|超|真|都|更|最)(好|棒|值|全|高|强|快|稳|专业|精准|有经验|受欢迎)|(也|又)(好|高|低|快|多)|(别家|别处|外面)..(没|比不)|不限|终身|永久|专(人|家|业)|优先|随便(进|用)|先(别急|听我说)|听我说完
    有_[_][_][_][_][_]有|^它|每(天|周|月)(一|都|有|送)
  en: |-
    (the|our|its|much|way|far|even|a) (best|better)|(is|are|it's|they're) [{very}] (great|brilliant|amazing|excellent|fantastic|superb|enormous|huge|unbeatable)|(people|customers|members|everyone) [also|all|just] love+|real time|lifetime|no (limit+|cap|fee+)|hear me out|let me finish|but first
    plus (a|an|the|you)|popular
    (we've|it's) [also] got|it (has|pays|tracks|shows|does|gives|lets)
  except_zh: 眼光..好|(那|这|太)(很|最|真)好|最好
some_time: # any word of a time to come, where `time` wants a day or an hour
  zh: |-
    {count}(点|号)|(过|再)[个]{count}分钟|(上|中|下)午|晚上|傍晚|早上|今儿|明儿|(早|午|晚)饭|(饭|节|年|会|课|班)后|(下|散|放)[了](班|会|课|学)|过[了|完](年|节|{count})|月(底|初|中)|(周|星期|礼拜)_|那天|{count}[个](天|周|小时|月)(后|以后)
  en: |-
    teatime|lunchtime|dinnertime|midweek|midday|noon|payday|(mon|tues|weds|thurs|fri)|same time|(after|before) (the|your|you|lunch|dinner|work|school|christmas)|once (you|you're|you've|the|your)|in (#|five|ten|fifteen|twenty|thirty)|(this|that|the|early|late|next) (morning|afternoon|evening|weekend|week|month)|the # (st|nd|rd|th)|first thing
    half (two|three|four|five|six|seven|eight|nine|ten|eleven)|midnight|by (morning|evening|then)
  except_zh: (有|早|晚|快|慢|好|多)一点|一点(都|也)|{count}号(线|楼)
  except_en: (enjoy|have a _) [the|your] (weekend|evening|afternoon|week)|rest of (the|your) _
commits: # the agent puts themself in what comes next
  zh: 我|咱|给(您|你)|听(您|你)|等(您|你)|见
  en: i'll|i will|i've|i can|i'm|we'll|let's|me|see you|speak|talk
  except_zh: 再见|(找|联系|打给|告诉|打|给)我[们]|我[们|就|先]不|我们
  except_en: (i'll|i will) (let you (go|get)|leave)|(call|ring|tell|let|text|give|contact) me|i'm (sorry|here|around|in)
deadline: # a time that belongs to the offer or the opening hours, and is no appointment
  zh: (活动|优惠|名额|价格|这个价)..(到|截止|之前|结束)|上班时间|都在$
  en: (offer|offer's|deal|deal's|price|sale|rate|we're|i'm) .. (till|until|through|ends|open)
