# What a customer signals.
buy_signal:
  negatable: true
  zh: |-
    (怎么|咋|如何|在哪|哪里|去哪)[儿|里|个|样](办|开通|买|购买|报名|下单|付|签|申请|订|约|预约|加|续|投保|参加|弄|操作|交|开|领|激活|升级)|(给|帮)我[先|直接|也](办|开|订|约|报|加|来|续|下|弄|定|安排|登记|申请|升)|那[我]就[先](办|开|买|订|定|来|要|加|续|报|试|这个|选)|我(要|想|打算|决定|愿意|准备)[先](办|开通|买|订|报名|加|续|试|参加|投保|一份|一个)|(办|开|来|买|订|加|报|续)(一个|一份|一张|一套)[吧|试试]|(办|开|买|订|加|报|续)(个|上|通)(吧|试试)|(办|开|买|订|定|加|续|报名|试试|开通|签)[了]吧|就(要(这|它|那)|选|定|它|这个|这款|按这)|我(要|买|办|订)了|(现在|今天|马上)[就](能|可以)(办|开|买|订|签|付)|(链接|合同|二维码)发[给]我|发[个|我]..链接|成交|(需要|要)(什么|啥|哪些)(材料|手续|资料)|什么时候[能|可以](生效|开始|开通)
    就(弄|来|办|开|买|订|定|要|加|报|续)[上][一][个|张|份|套|单|年|台]|(弄|整|搞|要|拿|上)(一张|一份|一个|一套|一台|一年)|开始(送|用|上|做|吧)|(送|装|上|弄|来|续|报|约|安排|整|加)[上]吧|(可以|行|好|成)[啊|吧|的][那](我|就|那)(买|办|订|报|试|续|加|定|开通)|就这么(定|办)|定了|(刷卡|微信|支付宝|转账|分期)[付|支付](行|可以|吗)|(钱|款)..(怎么|打到|转到|往哪)|多久[能](装|到|开通|生效)|算我一个|给我留|(哪天|几号|啥时候)[能|可以](装|送|开始|来)|(今天|明天|下周|周_|现在)[就]能..(装|送|开|办|用|生效)
    我(现在|这就|今天)[就][想|要](开|买|办|订|报|签)|(买|要|来|订|办){count}(份|个|张|套|台|年)|(咋|怎么)(整|搞|个(办|买|弄)法)|(你|您)(看着|帮我|给我)(办|弄|安排)|就按(你|您)说的|听(你|您)的|(那|就)(整|搞|弄|来|买|办|开)[呗|吧]$
    (直接|马上|现在|赶紧|这就|先)[就|给我|帮我](办|买|开|订|付|签|下单|报名|续|交钱)|我(决定|定)了|就它|[把]链接..发|(要|需要|得)(填|带|交|准备)[些|点](什么|啥)|正(需要|想(买|办|要)|缺)|给我..(加上|办上|也办|也买|也来)|(一人|各)(一份|一个|一张)
    给.._(来|买|办|订|上)[一](份|个|张|套)
    (想|商量|考虑)好了|(^|行|好|那|就|吧)(报名|开通|下单|交钱|付款|签约)[吧|呗]$
    冲了|拿下|盘它|安排[上|一下]$|(入口|链接|码|表|账号|卡号)[发|推|甩]给我|给我[个](入口|链接|码|表)|(给|帮)我..(开|办|加|续|订|报|留|约|升|换|弄)(上|了|一下|一个|吧|起)|我[也|就]要(一|这|那|了|两)|(就|那)[按|照](这|那)个(来|办|弄|吧)
    (要得|中|成|行|可以|好|得嘞)[嘛|啊|吧|的][那][就](办|开|加|续|订|买|报|整|搞|弄|上)(嘛|吧|咯|哈|噻|呗|起|上|一个)|(扣|划)(吧|就行)|从..(卡|账户|余额)[里|上](扣|划|走)|我(参加|加入|入了|投了|续了|签|付|同意)|(在哪|哪里|哪儿)(签字|交钱|付钱|点)|重新(开|上)(起来|吧)
    (给|帮)我[们]_(上|起来)|越快越好|就(租|住|用|选|订|定|要|买|报|装|请|包)(你们|你|这|那)|(你|你们)[就](来|过来)(装|就是|吧)
    就(你们|你)[家|这]了|心动了|我[现在|这就|马上](转|付)(你|给你|过去|钱)|(先|就)给(孩子|他|她|我)..(报|办|买|订|续|装)(一|个|上)
  en: |-
    (sign|set|hook) me up|(count|put|book|pencil) me (in|down)|i'm (in $|sold|ready|convinced)|i'll (take|do|go (for|with|ahead)|have|get|buy|sign|try|give it)|let's (do|go|get|try|set|book|start|add)|(how|where) (do|can|would|should) (i|we) (sign|pay|get (started|it|that|one|this|set)|start|buy|apply|enrol|enroll|join|book|order|add|activate|set|register|upgrade|switch|do)|go ahead and|(i want|i'd like|i would like|i'm ready|we want) (it|that|one|to (sign|buy|get|go ahead|add|order|enrol|enroll|join|book|try|start|do|take|upgrade|proceed))|(send|text) me the (link|form|contract|paperwork)|what do you need from me|(when|how soon) can (i|we|it) (start|begin|get)|can (you|i|we) (set|sign|add|start|book|activate|get (it|that|me))|what's the next step|it's a deal|you've (sold|convinced) me|(add|book) it
    (could|can|shall) (we|i|you) (start|begin|do it|book|go ahead|pay|order|have (it|one)|get (one|started)|put|install|deliver)|^ (deal|sold|done)|go for it|go on then (sign|book|set|put|i'll|let's)|(put|charge) it (on|to)|(take|accept) (card+|visa|amex|paypal)|(here's|use|let me (get|grab)) my card|where do i|i'm (up for|game|keen|going to (take|get|do))|we'll (take|do|go|have)|(ship|send) (one|them) (over|out|to)|i (want|need) (this|in)|(get|let's get) (me|it|this) (started|going|set up|booked)|(upgrade|switch|enrol|enroll|add|renew) (me|us|it)|make it (two|the)|i'd like the
    put (it|that) through|(exactly|just) what i (need|want|was looking)|what (now|next)|what happens (now|next)|i'm happy (with that|to (go|sign|try))|(sounds|that's) (good|great|perfect) .. (how|when|where)|do it $|get (it|me) (done|one)|i'll (join|switch|upgrade|renew|order|book|pay)
    (send|text|email) [me|over] (the|that|a) [_] (link|form|contract|invoice)|(book|put|sign) (me|us)|i've (decided|heard enough)|(ready|happy|want|like) to (pay|buy|sign|order|commit)|(i'll|i can|can i) pay
    (we'd|i'd|we would) (like|love) to (go ahead|sign|buy|join|book|proceed)|settles it|twisted my arm|where's the (form|link)|let's _ it|(stick|put|pop) (it|that) on $|(sounds|that's) (good|great|perfect) (move|put|add|send|set|open|switch|book)
    (open|add|start|switch|turn|put|set|book|stick|pop|bung|chuck|whack|run|ring|write|lock|hook|fix) (it|that|this|me|us|them|one) [back|all] (up|on|in|over|through)|(you'd better|you can|you may as well|might as well|just|please|yeah|yes|okay|fine|alright) (add|book|start|renew|activate|order|upgrade|do) (it|that|me|us|the|one)
    i'm having (it|that|one)|i'm (sold|buying|taking|signing|joining|switching)|(we're|i'm) [all] in (then|how|what|where|sign|let's)|(you've|you) got (me|yourself a|a deal)|i'll (be having|grab|come back|go on)|(i|we) want in|(give|gimme|get) [me|us] (one|two|the _ (one|plan|card|package))|(charge|bill|debit) (my|the) card|^ take my money|(can|could) it (start|begin|be live)|(when's|when does|when would) it (start|live|kick in|go live)|(start|begin) (me|us|it) (on|from|today|{day})|i'll pay|where's the dotted line
    (that's me|i'm|you've got me) (persuaded|sold|convinced|won over)|(pop|stick|mark) (me|us) down|(you've|you) got [yourself] a (customer|sale)|(i'll|we'll|going to|gonna) go with (you|that|it|the)|what (do|d) you need $|what dyou need
  except_zh: |-
    (那|这|可|我|该|不知道)怎么办|怎么办(啊|呀)|再说吧|(出了|万一|要是|如果|涨价|坏了|不行|亏了|没效果|不满意|不好用)..怎么办|(了|又)..怎么办$|别给我|就这个(价|事)
    (不|别|没)[想|要|打算][先|现在|马上|直接](办|买|开|订|付|签|续)|(在|正)开(会|车)|(马上|现在|先)[就|要]开(会|车|播|始|门)|我先(不|看|想|问)
    (要是|如果|除非|假如)..(就|才|再)(买|办|订|要|开)[了]|怎么办理..不
    (就|只是|随便)问问..(怎么|咋)(办|买|开)
    咋办$|咋办(啊|呀|呢)
    没[有](想|商量|考虑)好|(等|要是|如果)..(想|商量|考虑)好了|(想|商量|考虑)好了..(不|再)
    成交(了|量|额|率|金额|才)|(按|没|不)成交
    (给|帮)我[们](马|晚|早|网|身)上
  except_en: |-
    i'll (have|take) (a (think|look)|to)|i'll (get back|do (some|my|it later))|let's (do|try) (it|this|that) (later|another)|i'll have a
    (if|unless) .. [..] (i'd|i would|i'll) _ [up]|(might|may|maybe i'll) (sign|buy|take|go)
    i'll take my chances|let's (leave|skip|drop|forget|park|call|face) it
    take me chances|(put|write) (it|that) (in|down) (writing|an email|the post)|ring me|(if|did|why) .. (put|set|sign|switch|turn) (it|that|me) (up|on|in|down)
refusal:
  zh: |-
    不(需要|用了|要了|感兴趣|考虑|想(办|买|要|开|弄|做|续|加|花|再|用|折腾|搞|试)|办|买|打算|续|做了|弄了|参加|划算|合适|值|开了|搞)|没[有|啥|什么](兴趣|必要|需求|需要|钱|预算|用|效果|这个(打算|需求|必要))|用不(着|上|到)|算了|免了|(太|有点|还是|这么|挺)贵|已经(有|买|办|在用)|够用|够了|还是不|真不用|^不用|不了|拉倒
    不(加|续|上|报|订|装|换|要|开|升|投|弄|做|去|想)[了]$|不(加|续|上|报|订|装|换|要|升|投|去)了|我不(加|续|上|报|订|装|换|要|升|投|用)|不想(报|上|换|装|订|去|投|升)|^不(要|用|报|续|加)|说了不|没那个|不缺|别(说|劝|推)了
    我[们][都|早]有..了|(买|办)过了
    (装|用|换|买|办)(了|过|的)(别|其他)家
    先不(买|办|开|订)
    ^不_[了|啦]$
    婉拒|免啦|免谈|没得[啥|啥子|什么](用|必要|兴趣|钱)|不(升|投|加|续|换|订|装|办|要)[啦|咯|咧|哈|喽]$|^不(升|投|加|续|换|订|装|办|买)|(我|俺)不(要|信|干|搞|整|稀罕)|不稀罕|犯不(上|着)|花那[个]钱|冤枉钱|(别|莫|甭)(再说|费|劝)|死心|没[有]戏|现在[的|这个]..(挺好|够)
    不用不用|^不(开|弄|搞|租|学|报|去|要)
    打错|找错人|(车|房|店|房子)[都|早|已经](卖|关|转)了|不(干|做|开)了|不折腾|没这[个](想法|打算)|家里有[了]$|够花
  en: |-
    not [really|that|very] interested|no (thanks|thank you|interest|need)|(don't|do not) [really|think i|think we] (need|want)|(i'll|gonna|going to|have to) pass|not for (me|us)|too (expensive|much|pricey|dear|steep)|can't afford|(already|i've already) (have|got|use)|(i'm|we're) [all] (good|fine|set|happy) (with|as|thanks|for now)|still (no|not|a no)|(answer is|answer's|said|it's a) no|not worth|waste of|(no|don't have the|not in the) (budget|money)|rather not|don't see the (point|need|value)|forget it|not (buying|signing|going to|gonna)|wouldn't use|didn't (work|do anything)
    ^ (no|nah|nope) [really|no|honestly|sorry|i'm good|i'm fine] $|(i'm|we're) (fine|good|okay|ok|covered|sorted) [thanks] $|not (today|this year|now|renewing|switching)|(don't|do not|won't) (use|bother|care for)|no way|^ pass|i said no|leave it|i'm (cancel+|done|out)|not convinced
    not looking|(okay|ok|fine) without|take my chances|(can|i'll|we'll) (manage|live without)
    (got|have) .. already
    (switched|gone|went|moved) (to|with) (another|someone|a different)|(sold|closed) (the|my|our)
    (got|have) enough|so no $
    take (my|me|our|the) (chances|risk)|^ (no|nah|nope) (man|mate|love|dear|darling|sir|ma'am|look|not|we're|i'm|i've|i don't|it's)|(you're|you are) (alright|all right|okay) (thanks|mate|love|$)|hard pass|count me out|i'm not (bothered|keen|fussed|paying|doing|coming back|adding)|no (use|point|chance)|not (my thing|happening|a chance)|don't fancy|save your breath|wasting your|happy (as i am|where i am|with what)|(stick|staying|sticking) with (what|my|the)
    good for (them|you|him|her)|_ no $|(i'll|we'll) (carry on|stick|keep (what|doing|my|ours))|(picked|found|chosen|got) (another|someone else)
    wrong (number|person)|(doesn't|don't|no longer) (live|work) here|give it a miss|don't think so|passed away|(we|i) (closed|sold up|moved away|retired)|(we're|i'm) keeping (it|mine|ours|the)|(mine|ours) does (me|us|fine)|(we're|i'm) (alright|all right) $
  except_zh: |-
    (用|受|少|免|得|大|错|忘|去|来|到|看|登|进|打|开|付|改|跑|走|等|做)不了|需不需要|合不合适|划不划算|不需要..吗
    不用(介绍|说了|讲了|解释|多说|谢|客气)
    ^不(错|贵|少|难|忙|客气|好意思)
  except_en: |-
    (or|said|say|oh|yes|says) no $
stall:
  zh: |-
    考虑(考虑|一下|下|看看)|再(考虑|想想|看看|说吧|说|研究|比较|等等)|想(想|一想|一下)|商量|问问(我|家|老)|回头(再|吧|看|说)|以后再|过(段|一段|阵|几天|两天)|改天|不[着]急|没想好|拿不(定|准)|犹豫|先(不|这样|看看|放)|到时候(再|看)|等..再|(对比|比较|研究|琢磨)(一下|下)|下次[再|吧]
    问(问|一下|下)..(孩子|老|家|他|她|领导|会计|合伙)|再(定|决定|议)|缓(缓|一缓)|容我|下(个月|半年)再
    琢磨|合计|寻思|盘算|(问|跟|和)[下|一下][我]..(爱人|老公|老婆|媳妇|对象|家里|儿子|女儿|闺女|老板|领导|合伙人|爸|妈)|做不了主|手头(紧|不)|过阵子|还没(想|定|决定)|看情况|有空[了]再|等等[吧|再]
    再看[吧|看]|等我..(再|以后|之后)|(了解|看|问|比)[了解|看|问|比|一下]..(别家|其他|别的)
    想(下|哈)|再(讲|谈|聊|联系)|过(一向|些天|些日子|两个月|完年)|等(我|到)..(发工资|回来|到期|忙完|有空|年后)|(回去|回家)..(问|看|算|说)|算(算|一算|一下)|掂量|斟酌|纠结|(缓|放|等|搁)(一放|一等|几天|两天|一阵)|不(确定|一定|好说)|下个月[再]看|(他|她)说了算
    我先(了解|看|问|查)
  en: |-
    think (about it|it over|about that|on it|about this)|(have a|let me|need to|have to) think|sleep on it|(talk|speak|check|discuss|run) .. (wife|husband|partner|boss|family|accountant|team|spouse|manager)|maybe (later|next|another|in)|not (sure|ready) (yet|about|if|i)|not (right now|yet|now|today|ready)|get back to you|(some other|another) time|(need|give me) (some|more|a bit of|a few|a little) (time|days)|i'll (see|let you know|consider|look)|shop around|on the fence|hold off|mull|leave it (for now|with me)|we'll see
    (ask|see what|consult) my|(i'd|i'll|i) (have|need|want) to (ask|see|check|look|talk)|^ maybe|undecided|haven't decided|can't decide|(after|until|till) (the holidays|payday|christmas|next)
    (run|bounce) (it|this|that) (past|by|off)|(look|see|check|go) (at|over|through) .. first|big decision|not there yet|weigh+ (it|things) up|(money's|things are|budget's) .. tight|need to (look|check|see|read|compare)|possibly|perhaps|i might
    wait (till|until)|compare|^ (we'll|i'll) see
    (check|talk|speak) (with|to) my
    (need|have|want|like|got) to (consider|decide|reflect|sit with|do the (sums|math|maths)|run the numbers|pray)|might be interested|(just|still|really) not sure|chew (on it|it over)|(leave|give) (it|me) (a (week|few|bit|while|day|month))|(talk|speak) to the (wife|husband|missus|boss)|(wife|husband|partner|son|daughter|boss) (handles|does|deals|decides)|not (the|a) (right|good) (time|moment|month)|(in|till|until) the new year|down the (line|road)|park it|in two minds|i'm torn|can't (commit|say yes)|it depends
    (ask|try|call|ring) me (when|after|once|again)|can't think|up in the air|(haven't|don't) (got|have|know) .. yet
    a lot to (take in|think)|have a (read|look)
  except_zh: |-
    (商量|考虑|想|琢磨|合计)(好|过|完)了
busy:
  negatable: true
  zh: |-
    在忙|正忙|忙着|(很|挺|太|有点|比较|特别)忙|没[有](空|时间|工夫|功夫)|不[太]方便(说|接|讲|聊|$)|现在不[太]方便|(在|正|要|马上|正在)(开会|开车|上班|上课|做饭|赶|接孩子|带孩子|发货|打包)|开(着车|会呢|车呢)|赶时间|长话短说|快[点]说|(晚点|待会|等会|回头|一会)[儿](再打|再说|再聊|打)|手(上|头)有
    顾不上|(走|脱|抽)不(开|出)|(有|全是|来|好多)[个]客人|(在|正)..(医院|外面|路上|地铁|工地|车上|厨房|吃饭|带娃)|有[点]事[儿](呢|要|$)|(开|骑)车|开会|要(出门|上课|进|走)了|不是时候
    先不(说|聊)了
    (接|带|送|哄)(孩子|娃)呢
    忙(得很|死|不过来|疯|到)|(在|正)..(谈事|干活|炒菜|排队|看病|地里|收银|直播|值班|送货|搬)|(登机|上车|上台|进电梯|进站|查房|上手术)了|没得空|不得空|冇空|腾不(开|出)
    在(高速|开车|车间|医院|工地)
  en: |-
    (i'm|we're|bit|really|kind of|very|pretty|too|so) (busy|swamped|slammed|tied up)|in (a meeting|the middle of|a rush|a hurry)|(i'm|am) (driving|at work|working|heading|about to|running)|(not a good|bad|not a great|not the best|isn't a good) time|(don't|do not) have [the|much] time|no time|can't (talk|chat)|(make it|be) quick|(call|try) [me] (back|later)|(got to|gotta|have to|need to) (go|run)|hands full
    (heading|going|walking|about to go|running) (into|out|late)|can't (do this|do it|speak|stop|right now|now)|(with|got|have|serving) (a|an) (customer|client|patient|meeting|call)|(on|at) (the|my) (road|bus|train|way|school run|other line|till|doctor's|shift)|(not|isn't) [really] (convenient|the time)|cooking|^ [_] driving [right] [now] $|(i'm|am|we're) [just|actually|out] driving|rushing|flat out|up to my
    now's .. not|now (is|isn't) .. (good|great|bad|ideal)
    (about to|just) (board+|leave|leaving|start|serve|go (in|on|into))|boarding|can't .. (with|about|into) (it|this|that) (now|today|right now)|(caught|catching|got) me (at|in|on|mid)|(i'm|we're) (mid|halfway|up a|out on|in (surgery|class|court|theatre|the car|a queue))|(queue|line) (of|out)|(lunch|dinner|morning) rush|(kids|baby|baby's) (are|is|screaming|crying)
doubt:
  zh: |-
    骗|忽悠|套路|靠不靠谱|靠谱(吗|么|不)|不靠谱|真的假的|(真的|正规|可靠|安全|合法|有用|有效果|可信)[的](吗|么)|是不是(真|假|正规|又)|(不|不太|没法|怎么|凭什么|凭啥|不敢|很难)[能](信|相信)|怀疑|凭(什么|啥)|怎么(证明|保证|知道(你|我))|谁知道|哪有(这么|那么)|(说|吹)[得|的](好听|这么|那么)|坑|猫腻|隐(形|藏|性)(收费|费用|消费)|乱(收|扣)|割韭菜|智商税|没听[说]过|哪[儿|里]来的..(电话|号码)|不会是|该不会|(你们|保险)..都(这么|是这)|天上[不会]掉|跑路|糊弄
    (真|到底|能)[的](管用|有用|有效|好使|靠得住)|(真|到底)[的](能|行)..(吗|么)|(都是|净|瞎)吹|吹(的|牛)|不(放心|踏实)|信不过|靠得住|不代表|说不(定|准)|万一你们|是真的|假的|虚的|噱头|有这么好|这么便宜|哪知道|你们(行|能行|正规)|(没|没有)(保障|保证)|上过当|小公司
    (网上|听说|都说|人家说|别人说)..(你们|不|难|坑|差|假)|卷钱|跑了|准不准|准(吗|么)|咋知道|怎么知道|(能|会)有(效|用)|倒闭
    没(你|您)说的
    没(怎么|咋|太)听[说]过|(倒|黄|跑)了..(咋|怎么)
    赔得起|(赔|理赔|退)[钱]..(没影|难|找不)|找不(着|到)人|(能|会)(赔|给|兑现)(吗|么|不)|画[大]饼|空头|蒙(人|我)|哄(人|我)|唬|水很深|皮包
  en: |-
    scam+|scammer+|fraud|con $|rip off|ripoff|gimmick|trick|(what's|where's|there's|always) (the|a) catch|too good to be true|(don't|do not|can't|hard to|not sure i) [really] (believe|trust|buy (it|that))|(how do|how can|how would|why should|why would) i (know|trust|believe|be sure)|legit|legitimate|(skeptical|sceptical|suspicious|dubious|fishy|dodgy|shady|sketchy)|prove|hidden (fee+|charge+|cost+)|(fine|small) print|never heard of|(heard|been told) (that|this|it) [all] before|(you|they) (all|always|people|guys) [always|just] (say|want)|(how|where) did you get my|yeah right|(does|will) (it|this|that) (really|actually|even)|is this (real|for real|even|a sales)|i doubt|been burned|just (trying|want+) to (sell|get (my|your|me|money))|who (even are|are) you
    (doesn't|does not) mean|why should i|how can you (be sure|promise|guarantee)|(are you|is (it|this|that)) [even|actually|really] (real|safe|genuine|reliable|trustworthy|any good|sure)|sounds (like a (con|trick|sales)|too|made up)|(don't|do not) know (you|who)|(you|anyone) (could|can|would) say|so you say|says who|bad reviews|snake oil|hype|cowboy+|what if you|fly by night|not convinced|wary
    (read|heard|seen) .. (stories|reviews|complaints|things)|why (should|would) i|(don't|do not) think (it|this|that) .. (work+|help+)|go (bust|under)|actually pay
    as (good|cheap|easy) as you (say|claim)
    all talk|(why|how) (would|are|is) .. (any different|different)|what makes you (different|so)|everyone says that|empty promises|sales (talk|patter|pitch)|(got|been) (stung|conned|had|fleeced)
complaint:
  negatable: true
  zh: |-
    (太|很|特别|非常|真|挺|有点|比较|超|那么|这么|巨|贼|够|老)[是|的](差|慢|卡|烂|糟|麻烦|复杂|乱|久|吵|挤|坑|难|烦|气|累|敷衍|冷淡|繁琐|费劲|折腾|绕)|(太|很|特别|非常|有点)不|差劲|糟糕|糟透|失望|生气|气死|烦死|恼火|窝火|火大|投诉|难用|垃圾|离谱|无语|闹心|糟心|别提了|不行|不好|不咋|不怎么样|闪退|死机|崩溃|报错|卡(死|住|顿|得)|出错|(弄|搞|算|填|发)错|白(跑|等|去|花|忙)|浪费|(等|排|拖|花|折腾|跑|催|打|交|传)了[我|快|整整|将近|差不多|足足]..(小时|半天|多天|星期|个月|趟|遍|次|好久|周|上午|钟头)|没人(管|理|接|回|告诉|说|通知|搭理)|找不(到|着)|(打|登|进|用|传)不(开|上|去|了|通)|态度..(差|不|冷|恶劣)|爱[答|搭]不理|踢皮球|(慢|差|卡|乱|烦)(得|死|透)|乱(七八糟|糟糟|哄哄)|什么(破|玩意)|再也不|(老是|总是|动不动)|还不如|一塌糊涂|不耐烦|到现在[都|还|也]没
    迟到|晚(了|点了)..(小时|钟头|天|分钟)|(磕|碰|摔|弄|蹭|刮|划|压|撞|洗|修)(坏|破|烂|花|黑|脏|伤|丢|碎)|(脏|臭|吵|疼|痛|冷|热|挤|贵)(死|得|的要)|有[股]味|异味|发霉|漏(水|气|油|发)|坏了|断(网|线|了)|掉(线|漆|色)|缺(货|件|斤)|少(发|给|赔)|(多|乱|重复)(收|扣)|没(睡好|修好|弄好|解决|赔|用|效果|下文|动静|消息|音)|(听|看)不(见|清|懂)|凶|甩脸|脸色|敷衍|推来推去|不(理|管事|负责|专业|靠谱|值|准|合理|像话)|受不了|受罪|遭罪|后悔|上当|被骗|白搭|耽误[了]我|害[得]我|来回跑|头(大|疼|晕)|恶心|崩了|更(慢|差|卡|麻烦|难|糟)|反而|气人|心累|难(吃|受|找|看|懂)|够呛
    (慢|差|卡|烦|难用|贵|疼)[得|的]要(命|死)|没法(吃|用|看|住|听|弄)|根本(没|不)|(拿|发|给|送|写|开|扣|收)错|不(会再|想再|去了|来了)|下(回|次)不|全是(广告|推销)|太黑|拉肚子|(青|肿)了|转[半天]圈|不如(以前|原来|老|旧|之前)|没(个|有)说法|少给|(都|全)是(凉|冷|坏)的|^差|很一般|挺一般
    (麻烦|慢|差|贵|卡)多了|两码事|打不通|占线|货不对板
    (拖|等|耗|折腾|花)了[我]..(仨月|俩月|个月|半年|礼拜)|(交|跑|催|打|填|传|问|扎)了[我](三|四|五|六|七|八|好几|n|#)(遍|趟|回|次|针)
    (讨厌|烦|气|吵|难受|累|急|慌)死|讨厌|下头|拉胯|踩雷|翻车|(别|甭|莫)提|恼人|恼火|烦人|太坑|坑人|扯皮|磨叽|磨蹭|不得劲|不舒服|不像样|莫名其妙|一肚子(气|火)|真(够呛|服了|是的)|服了|(胃|头|肚子|胳膊|腰)疼|吓(我|人)一跳|糊弄|鸡肋
    把我(坑|害|气|急|累|折腾|烦|吓)|丢(脸|人)|(硬|咸|凉|冷|脏|慢|吵|挤|小|贵|辣|油|薄|乱)得[跟|像|没法|很|不行]|(全|都)(倒|扔|废|蔫|烂|坏|碎|化)了|(咬|嚼|推|拧|拉)不动|尴尬|难堪|没面子
  en: |-
    terrible|awful|horrible|dreadful|useless|rubbish|ridiculous|unacceptable|appalling|disgrace|nightmare|(a|total|complete) (mess|disaster|joke|pain|hassle|shambles)|disappointed|disappointing|frustrated|frustrating|annoyed|annoying|unhappy|dissatisfied|angry|furious|upset|fed up|sick of|rude|dismissive|unhelpful|worst|worse|bad|poor|poorly|hate+|complain+|complaint+|slow|confusing|clunky|buggy|broken|chaotic|chaos|disorganized|disorganised|crash+|freez+|freezes|froze|glitch+|waste+|took (forever|ages|weeks|way|too|over|almost|nearly)|(waited|waiting|wait|sat|stood|on hold) .. (hour+|ages|forever|weeks|minutes)|(nobody|no one) .. (told|called|answered|helped|got|knew|explained|came|replied|bothered|picked)|(doesn't|didn't|won't|wouldn't|never) [even] (work+|load+|open|arrive+|show+)|(couldn't|can't) [even] (find|get|log|figure)|(keeps|kept) (_ me|asking|logging|failing|getting)|(three|four|five|#) times|never again|let down|too (long|complicated|crowded|hard)|still (haven't|waiting|hasn't)|(lost|messed up|mixed up) my
    filthy|dirty|disgusting|gross|mold|mould|stank|stinks|smelled|smelly|hurt+|painful|damaged|scratched|cracked|dented|smashed|ruined|broke|leak+|overcharged|charged (me twice|twice)|ignored|ignoring|hung up on|fobbed|runaround|run around|(was|were|came|arrived|showed up|turned up|hours|days|hour|minutes) late|never (came|turned|got|heard|called)|no show|still (no|not|have no|don't|doesn't|can't|isn't)|rip off|ripped off|regret+|pathetic|lousy|shoddy|sloppy|shocking|atrocious|abysmal|garbage|trash|junk|sucks|sucked|crap|pointless|hopeless|incompetent|unprofessional|careless|condescending|noisy|cramped|overcrowded|boring|exhausting|stressful|livid|fuming|irritat+|mad|denied|rejected|(wrong|incorrect) (size|item|address|amount|name|part|results|date|one)|(cut+|drop+) out|harder|slower|cost me|lost (a|an|sales|orders|money|customers|half)|made (it|things) worse|barely|impossible
    horrendous|letdown|let down|(wouldn't|won't|will not|never) (go back|come back|use|recommend|do (it|that) again|be back)|(logs|kicks|locks|locked|kicked|logged|booted) me out|dumped|infected|never (finds|works|loads)|(every|each) (time|{count} minutes)|what (you|i was|they) promised
    stopped working|nothing like|not what (i|you|was)|fiddly|unbelievable
    (took|taken|been) [me|you|them] [about|over|nearly] {count} (months|weeks|hours|calls|tries|attempts|goes)|{count} phone calls
    sorriest|abominable|diabolical|woeful|dire|naff|a (faff|farce|shocker|headache|slog|circus|zoo|bust|dud)|(drives|drove|driving) me (mad|nuts|crazy|up the wall)|does my head in|yelled|shouted|snapped at|embarrass+|humiliat+|mortified|stood me up|left me (hanging|waiting|on hold|standing)|(pretty|very) ordinary|not (impressed|a fan)|ticked off|pissed|gutted|useless
    too (big|small|loud|cold|hot|fast|short|late|many|busy|tight|dark|salty|rushed|technical|basic)|not (acceptable|good enough|on $|okay|fair)|(gone|going|went) (backwards|downhill|wrong)|in tears|underpaid|overpaid|overbooked|double (booked|charged|billed)|spent .. (fixing|chasing|cleaning|waiting|on hold|redoing)|(fell|falling|falls|came) (apart|off|loose)|(want|like) (a refund|my money back)
  except_zh: |-
    不好意思|不好说|好不好|行不行|(很|挺|真|非常|特别|比较)[是|的]不错|差不多|(很|挺|真)难得|(好|很|挺)久(没|不)|不行(的话|就|再)|(太|很|真|挺)麻烦(你|您)|(没|不用|不像|不再|再也不用|以前|原来|之前)..(卡|慢|排|等|麻烦|找不|跑|老是)|不得了|真不(赖|用|需要)
    (说|讲)不好
    (好|快|方便|棒|美|开心|高兴)[用|吃|看][得|的]不行|没[有|什么|啥]不(满意|好)|(别家|别的|其他家|人家)..(慢|贵|差)
  except_en: |-
    my bad|can't complain|(used to|expected|expecting|thought it|thought it'd|than) .. (slow|bad|worse|nightmare|pain|hassle|awful|terrible|confusing)
    (just|under|less than) {count} (hours|weeks)
    (can't|couldn't|won't) say a bad|terribly|(last|old|other|previous) (insurer|bank|place|provider|company) .. (nightmare|awful|terrible|useless)
    hate to (admit|say)
    (nobody|no one) (rushed|pushed)
trouble: # weaker than a complaint: something did not go as it should
  zh: |-
    没|不|才|又|还得|结果|居然|竟然|半天|问题|错|坏|丢|漏|慢|卡|贵|难|乱|催|退|白|害|耽误
    晚|疼|痛|脏|吵|挤|冷|凉|凶|磕|摔|破|碎|烂|断|掉|缺|扣|罚|拒|拖|等|排|跑|烦|累|饿|堵|亏|赔|吐|肿|太|把我|让我|一直|老|非得|硬是|愣是|根本|压根|到现在
    占线|两码事|不一样|对不上|比..(麻烦|慢|差|贵)|麻烦|费劲|别人的|[你]听没听|我(是说|说的是)|什么(满意|好)
    青|扎|反正|别(让|再)
    刺耳|难听
    哭|闹|骂|吼|摔|烫|馊|糊|生锈|起球|开线|鼓包|翘|裂|皱|过敏|发炎|流血|返工|重(做|新|来)|退步|倒退|落下|忘了|耽搁|放鸽子|爽约|瞎|破|臭|潮|霉|虫
    蔫|硬|咸|腥|酸|扔|倒了|废|坑|结块|褪色|缩水|变形|松|歪
  en: |-
    not|never|no one|nobody|didn't|don't|doesn't|couldn't|can't|wasn't|won't|had to|twice|again|still|late|wrong|broke|lost|missing|missed|problem+|issue+|error+|hours|stuck|cold|dirty|damaged|leak+|charged|failed|only
    no|nothing|nowhere|forgot|forgotten|wait+|delay+|cancel+|kept|keeps|too|hard|difficult|expensive|weeks|hour|forever|instead|supposed|promised|left (me|us|the|a)|stain+|torn|bent|sore|sick|loud|half|without|somehow|even
    stopped|fiddly|more (complicated|steps|work)|somebody else|someone else|unbelievable|poisoning|i [just] said|listening|what $|kidding|serious $|excuse me|wouldn't|isn't|haven't|hasn't
    queue+|wiped|deleted|vanished|disappeared
    cry+|tears|scream+|scared|upset|worse|mess|mistake+|fault+|fix+|chase+|redo|refund+|bounced|spill+|soak+|soggy|burnt|burned|raw|stale|rotten|ripped|chipped|loose|wobbl+|peel+|rust+|drip+|blister+|rash|swollen|bleed+|bruise+|ache+|threw up|vomit+|freezing|overdue|skipped|dropped|dead|died|blank|stranded|locked out|penalty|fined|noise|smell+|shut|closed|empty|ran out
  except_zh: |-
    不错|没[什么|啥](问题|事|毛病)|不用|没[得|的]说|不客气|不少|差不多|没想到|没错|不(慢|卡|贵|难|乱)|明白
    晚上|老(师|板|公|婆|人|伴|客户)|等(于|会|一下)|太(好|棒|感谢|方便|值)|安排|不(疼|痛|累|烦|吵|挤)|没(等|排)
    (年|月|张|办|刷|信用|银行|会员|医保)卡
    老太|大老远|才(几|{count})(分钟|天)|太太
  except_en: |-
    no (problem+|issue+|error+)|not (bad|a problem)|can't complain|(didn't|don't) (have|need) to|couldn't (be|have been) (better|happier|easier)|(come|use|go|do) .. again
    ^ no|(didn't|doesn't|never) (hurt|wait)|no (complaints|wait|trouble|hassle|fuss)|even better
    (can't|couldn't) (tell|name|think of|find) [you] (a|one|any|anything) .. (wrong|bad)
praise:
  negatable: true
  negated: complaint
  zh: |-
    满意|不错|好用|(挺|很|蛮|特别|非常|真|太|超|都|相当|可)[的|是](好|棒|快|顺|赞|方便|清楚|省事|省心|实用|专业|热情|周到|耐心|细心|贴心|值|有用|及时|简单|流畅|给力)|喜欢|顺手|顺利|顺畅|方便多|(快|好|强)多了|省(事|心|了不少)|点赞|好评|没(得|的)说|没毛病|有帮助|收获|靠谱|满分|五星|帮了大忙|学到
    温柔|舒服|舒心|干净|漂亮|好看|好吃|新鲜|划算|实惠|准时|利索|麻利|痛快|到位|负责|和气|亲切|热心|(特|贼|老|超|巨)(好|棒|快|方便|有用)|(都|也)说好|没问题|帮[我]省|涨了不少|多了不少|厉害|真行|棒|完美|惊喜|感动|放心|值了|一次就|(第二天|当天|两天|马上|一下|很快|几分钟)就(到|好|批|赔|办)
    不(卡|慢|麻烦|疼|难|贵|费劲|折腾|用等|用排|用跑)|没(等多久|排队|出过|毛病|啥问题|什么问题)|清爽|清晰|透彻|解决了|修好了|好了$|好多了|(很|挺|蛮|特别|非常)(准|细|全|稳|灵|透|到位|可以|行)|^(快|顺)(啊|着呢)
    (下回|下次|以后)还(来|找|用|买|去)|没让..(跑|等|补)|感谢你们|多亏|挑不出
    (毛病|问题)[都|也]没有
    没[有|什么|啥]不(满意|好)|还是你们(好|强|快)
    没(啥|什么)可挑|比..想[象]的..(强|好|快)
    (好|棒|快|顺|细|方便|巴适|安逸|舒服|满意)(得|的)很|绝了|巴适|安逸|倍儿(棒|好|快)|杠杠|没话说|一级棒|真香|太香|牛$|(真|太|很)牛|神了|省[了|我][好多|不少|很多]事|好使|得劲|给力|(好|棒)极|有(耐心|礼貌)|客气得|暖心|周全
    都来问|都(夸|说好)|齐刷刷|没白(花|来|买)
  en: |-
    great|excellent|fantastic|wonderful|brilliant|amazing|awesome|lovely|love+|(i|we|really) (like|liked|enjoyed)|happy|pleased|satisfied|impressed|helpful|useful|handy|smooth|smoothly|easy|friendly|professional|painless|perfect|(was|is|it's|been|very|really|pretty|so|all) (good|nice|quick|fast|clear|simple)|went [really|very] well|works [really|very] well|no complaints|can't complain|not bad|lifesaver|(saves|saved) me|five stars|top notch|spot on
    best|superb|terrific|outstanding|delighted|thrilled|gorgeous|beautiful|delicious|spotless|comfortable|comfy|polite|courteous|gentle|(so|very|really) (kind|patient|sweet|thorough|clean)|efficient|on time|flawless|a breeze|a dream|a star|a gem|game changer|recommend|couldn't (be|have been) (better|happier|easier)|worked (well|a treat|perfectly|great)|nice|^ good|sales (are|went) up|worth (it|every)
    (no|never had [a|an|any]|haven't had [a|an|any]|without [a|any]|not one|zero) (problem+|issue+|trouble|hiccup+|hitch|fuss|complaint+)|(didn't|doesn't) (hurt|take long)|good|well $|top class|first class|(much|way|lot|so much|far) (better|faster|easier|quicker)|(all|got it|it's) (sorted|fixed)|(really|super|so) (quick|fast)|no wait|(same|next) day|in (minutes|no time)|works (fine|now)
    (couldn't|can't) fault|(didn't|never|don't) (have|had|need) to|inspiring|(keep|only) (coming|using)|come (back|again)|use you again|top marks|ten out of ten|thumbs up|chuffed|grateful|relief
    (can't|couldn't) say a bad word|made up for
    better than|not [too] shabby
    marvellous|marvelous|fabulous|smashing|splendid|stellar
    a (doll|blessing|godsend|treasure|legend|saint|sweetheart|delight|treat|pleasure|joy|lifesaver|champ|hit|winner|doddle|cinch)|an angel|top (bloke|man|lady|marks)|(it's|was|is|they're|are|were) (ace|class|grand|magic|mint|slick|neat|solid|cracking|brill|tops)|(piece of cake|dead easy|like a charm|like clockwork|above and beyond|second to none|bless (her|him|them))|explained everything|saved (a|me|us|{count})
    can't get (enough|(her|him|them) (out|off|to stop))|(can't|couldn't) (put it down|ask for|be happier)
  except_zh: |-
    满不满意|好不好用|(以为|说是|说得|号称)..(好|快|方便)|很好奇|不方便(说|接|聊)
    负责人|不放心|(疼|卡|慢|晕)得厉害
    (是|倒是|算是)..(了|不错)(可|但|就是)
    (可|你们可)真(行|快|棒|够可以)[的]啊
  except_en: |-
    (oh|just) great|(supposed|meant) to be _|a great deal|not a (great|good) time|i'd love|happy to
    good (question|morning|afternoon|luck|grief|hour|for nothing)|a good (hour|while|{count}|time to)|as well|(thank|for) good
    as good as|no good|be good (for|to)
    (could|can|should|would) (do|be|have been) better than|no better than
vague:
  zh: 还(行|可以|好|成|凑合|算)|一般|凑合|马马虎虎|就那样|就那么回事|差不多[吧]|说不(上|好|清)|不好说|没(什么|啥)[特别的|太大|特别](感觉|印象)|怎么说呢|也就那|还不就|无所谓|过得去|中规中矩|(可以|行)吧$
  en: (it's|it was|was|they're|been) [just] (okay|ok|fine|alright|all right)|(okay|ok|fine|alright|all right) i (guess|suppose)|i (guess|suppose)|so so|meh|nothing special|could (be|have been) (better|worse)|hard to say|(i don't know|dunno)|more or less|average|mixed|it is what it is|does the job|not sure really
  except_zh: 一般(来说|情况|都|是|要|多|在|会|几)|还可以(再|用|加|改)|还好(有|你)
anxious:
  negatable: true
  zh: 着急|急死|急(着|用|啊|得)|(很|挺|特别|太|好)(急|慌|怕)|担心|害怕|紧张|吓(死|人|我|一)|慌|睡不(着|好)|严不严重|严重(吗|么|不)|要不要紧|要紧(吗|么)|(这可|那可|该|我)怎么办|怎么办(啊|呀)|赶紧|不会(是|有)..(吧|癌)|焦虑|心里没底
  en: worried|worrying|scared|frightened|nervous|anxious|panic+|panicking|freaking out|terrified|stressed|urgent|urgently|is (it|that|this) (serious|bad|cancer|dangerous)|(can't|couldn't|haven't) (sleep|slept)|what (do|should) i do [now] $|what am i (going to|supposed)|oh (no|god|my god)|please (help|just tell)|desperate|afraid (it|that|of)
  except_zh: 不(着急|担心|紧张|慌)
confused:
  zh: (没|不|不太|没太|还是不|还是没)[听|看|搞|弄](懂|明白|理解)|(听|看|搞|弄)不[太](懂|明白|清)|(什么|啥)意思|(什么|啥)(叫|是)|是(什么|啥)(东西|玩意|啊|呀|来着|$)|糊涂|(晕|懵|蒙)了|有点(晕|懵|绕|乱)|再(说|讲|解释)一(遍|下|次)|(简单|通俗|直白)[一]点|说人话|太(专业|绕)
  en: (don't|do not|didn't|can't) [really|quite|still] (understand|get (it|that|what|how|why)|follow)|confused|(i'm|you've|you) lost|what (does|do) .. mean|what's (a|an|that mean)|what is (a|an)|(say|explain|run) (that|it) .. again|plain english|(simpler|simple terms)|over my head|not following|makes no sense|come again|^ (huh|meaning)
do_not_call:
  zh: (别|不要|不许|不准|不用)再[给我|跟我|往这](打|来电|联系|骚扰)|别[给我]打[电话]了|(把我|号码|电话)..(删|移除|去掉|拉黑)|拉黑|骚扰
  en: (stop|quit) (calling|ringing|phoning|contacting)|(don't|do not|never) [ever] (call|ring|phone|contact) [me|us|this number|here] (again|anymore|any more)|(don't|do not) (call|contact) (me|us) $|(take|remove) (me|my number|my name|us) (off|from)|do not call list|unsubscribe|opt me out|leave me alone|no more calls
looks_back: # how things were, up to the word that turns to how they are
  zh: |-
    (以前|之前|原来|原先|过去|本来|一开始|刚开始|起初|上回|老版|旧版)..[..][..](现在|这回|这次|结果|如今|后来|没想到)
    (还|我)(担心|以为|怕)..[..](结果|没想到|哪知道)
  en: |-
    (used to|old one|old _|before|at first|last time|expected|expecting|dreading|was worried|thought it) .. [..] [..] (now|this time|this one|but|turned out)
    (my|the|our) (old|last|previous|other) (bank|insurer|place|provider|company|clinic|doctor|platform) .. [..] (you|yours)
    (used to|at the (old|last|other)|with the (old|last|other)) .. [..] [..] [..] (with you|with yours|here|since)
asks_details:
  zh: 多少钱|(什么|啥)价|怎么收费|(包括|包含|都有|都保|都送|还送|还有)[些|点](什么|啥|哪些)|(什么|啥|哪些)(好处|优惠|权益|内容)
  en: |-
    how much|what's (included|covered|the (price|cost)|in it)|what (does it|do i) (cost|cover|include|get)|what else (do i get|is included|comes)|tell me more|(remind me|run through) what
    what else (does|can|is there)
seeks_help:
  zh: (想|要|来)(问|咨询|查|请教|了解)|(问|咨询|查)[一]下|帮我(看|查)|我(的|那个|这个|这|那)..[..](怎么|为什么|咋|为啥)
  en: (i'm|i am|i was) (calling|ringing|wondering|trying)|(i have|i've got|got|quick) [a] (question|problem)|(i|i'd) (need|want|wanted|like) (to|help|some)|can you (help|tell|explain|check)|why (is|was|did|has|have|am)
fails: # a "not" that is trouble in itself, where "no forms" and 不用排队 are praise
  zh: |-
    _不(上|了|到|开|进去|出来|动|通)|(就|又|都)不_了|(还|一直|到现在)[都|也]没|没(人|法|给|收到|到|来|回|通知)|连..(都|也)没
    (全|都)没了|干(坐|等)
  en: |-
    (can't|couldn't|won't|wouldn't|doesn't) [even] (get|find|open|load|log|pay|use|reach|let|start|work|hear|see)|(never|didn't|haven't|hasn't) (got|get|came|come|arrived|received|heard|turned|showed)|(nobody|no one) (came|called|returned|rang|answered|told|knew|helped)
  except_zh: 差不|了不|少不了|错不了|想不到|挑不出|(用|花|要)不(了|到)..(分钟|天|多)|就不(疼|卡|慢|烦)了|还没..就
emphasis: # the words of `trouble` that only stress a point, and can as well stress praise
  zh: 才|又|太|老|一直|结果|居然|竟然|把我|让我|硬是|愣是|根本|压根|反正|白|跑|等|退|赔
  en: only|even|too|again|still|half|without|instead|somehow|hour|hours|weeks|twice|promised|what
said_yes: # reminds the agent of a yes that was talked over
  zh: (都|已经|不是)[跟你|跟您]说[了|过]..(要|办|买|订|续|加|开)|(别|不用|甭)[再](介绍|说了|讲了|推销)..(办|开|买|订|弄|直接|赶紧)|到底(怎么|咋|给不给|能不能|办不办)[办|开|买|弄]|(直接|赶紧|快)[给我|帮我](办|开|弄|下单)|我就(问|想知道)..(怎么|咋|哪)
  en: i [already|just] said (yes|i'd|i'll|i want|okay|go)|already (said yes|sold|agreed|convinced)|(stop|quit|no need to|don't (need|have) to) (selling|sell|convince|pitching)|you had me at|can (we|you|i) just (do|get|sign|book|pay|start|set)|i said (sign|book|add|do)|just (sign|book|set) (me|it)
  except_zh: 说[了|过]..不(要|办|买|订|续|加|开)
protests: # at a reply that missed the point
  zh: "[你|您]听没听|(你|您)..(听|懂)..(吗|没)|我(是说|说的是|是在)|(什么|啥|哪)(满意|好)|没[在]夸|(满意|好)(什么|啥|个)"
  en: i [just] said|listening|(did|do) you [even] hear|^ what $|kidding|serious $|excuse me|(wasn't|not|isn't) a compliment|i'm complaining
invites: # lets the agent begin
  zh: (你|您)(说|讲)|说(吧|说看|来听)|讲(吧|嘛)|(什么|啥)事|方便|有(空|时间|印象)|记得|是我|看(了|过)|收到了
  en: go (on|ahead)|(a|two|one) (minute|minutes|sec|second|moment)|speaking|listening|tell me|fire away|shoot|that's me|i remember|i (saw|read|got) (it|that|the|your)
deal_word: # belongs to a purchase, and alone is no more than a hint of one
  zh: |-
    (就|那|我)[就|也|先](办|开|买|订|定|加|续|报|装|签|选)|(办|开|买|订|定|加|续|报|装|弄|整|签|上)[了|上|一个](吧|呗|嘛|咯|哈)|(办|买|订|续|报|装|搞|来)一(个|期|年|份|套|张|台)
    (付|交|转)(钱|款|账|你|给你)|钱(怎么|咋|从哪|往哪)|刷卡|扫码|下单|开通|报名|定金|开始(送|用|装)|入口|就(这个|它)
  en: |-
    i'm in|i'm getting|yes please|go on then|do (it|that)|deal|sold|persuaded|sign|my card|(can|to|i'll|we'll) (pay|book|order|join|start)|(put|set|get|pop) (me|us)|send (it|one)
    (yes|yeah|okay|fine|great|perfect|lovely) (add|put|open|send|set|book|move|switch)
  except_zh: (要是|如果|除非|万一|假如)..[..]_|我[就|也|先](买|开|办|订|报|装)(的|过|着|了)
  except_en: (if|before|unless|until) .. [..] _|(the|a|what|any|better|big) deal|(you|they|to) do (it|that)|sold (the|my|our)
