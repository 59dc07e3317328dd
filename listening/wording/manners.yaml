# Opening, closing and the agent's response to feeling.
negation:
  zh: |-
    (不|没|没有|别|不是|不算|不够|并不|不会|不用|未|无|谈不上|说不上|算不上|不能说|不觉得|没觉得|称不上|毫无)[很|太|特别|那么|怎么|大|咋|什么|啥|多|十分|非常|有|是很]
  en: |-
    (not|never|isn't|wasn't|aren't|weren't|don't|doesn't|didn't|can't|cannot|won't|wouldn't|haven't|hasn't|hardly|far from|less than|nothing|without) [really|exactly|at all|even|been|be|feel|think it's|think it was|say i'm|say it was|find it|have any|had any|had a|have a|get any] [very|so|too|that|all that|quite|particularly|entirely|super|a|any|to]
    no [real|major|big]
  except_zh: |-
    不错|不过|特别|是不是|要不|有没有|别的|不好意思|没问题|没事|没想到|不得不|没错
    没[有|什么|啥]不
  except_en: |-
    no (i|i'm|it|it's|that|that's|we|the|they|not|no|thanks|thank)|why not|can't wait|not only|^ no (good|great|fine|really|very|honestly|yeah|sounds)
greeting:
  zh: (您|你)好|^喂|(早上|上午|中午|下午|晚上)好|哈喽|^嗨
  en: hello|hi|hey|hiya|good (morning|afternoon|evening)|^ (morning|afternoon|evening)
self_introduction:
  zh: |-
    我[们][这边|这儿|这里]是|这(里|边|儿)是|我(叫|姓)|我..(客服|顾问|经理|专员|中心)[的][小]|的小(王|李|张|刘|陈|杨|赵|周|吴|林|孙|徐|何|郑)
  en: |-
    my name (is|was)|my name's|(this is|it's|i'm|i am) _ [_] [here|calling|again|over] (from|with|at)|(calling|ringing|phoning) (from|on behalf)
    (^|hi|hello|hey) [_] [_] _ (here|speaking)|you're (through to|speaking (to|with))|(hi|hello|hey|morning|afternoon) [_] [_] this is
  except_zh: 我[们][这边]是(想|说|觉得|真|怕|要|有|不|可以|没|按|建议|看)
apology:
  zh: 抱歉|对不起|对不住|不好意思|道歉|歉意|致歉|见谅|赔个不是|(怪|赖)我[们]|是我们[这边](的问题|不对|没做好|的错|的责任|的疏忽)
  en: sorry|apologies|apologize+|apologise+|apology|my (bad|fault|mistake)|our (fault|mistake)|that's on (us|me)|forgive me|we (messed|screwed) up|we dropped the ball
empathy:
  negatable: true
  zh: |-
    (理解|明白|懂|体会|知道)[到](您|你)[的|现在的|这个|这种]{sorry_state}|(我|能|可以|{very})(理解|懂)|理解理解|^理解|明白明白
    (换|搁|要是|换了|换成|换作|换做|放)(我|谁)|谁(都|也|不)[会|得]{upsetting}|我也[会|得|觉得]..{upsetting}|(确实|是挺|是够|是有点|真是|那是|真够|肯定|那可|这也太|那太|是真)[是][挺|很|太|有点|够|让人]{upsetting}
    别(着急|急|担心|慌|紧张|怕|上火|生气)|不(用|要|必)[太](着急|担心|紧张|慌)|消消气|(您|你)[先]放心|放宽心|难怪|怪不得|辛苦(您|你)|让(您|你)..(久等|等|担心|受|白跑|费心|着急|操心|添堵)|委屈(您|你)|吓(着|到|一跳)
    (担心|顾虑|怀疑|谨慎|警惕|小心|这么想|这么问|有疑问|着急)[点|一点|一些][也|是|很|都|挺|完全|特别]..(正常|对的|应该|没错|合理|有道理|好事)|(您|你)(说|问|担心)[得|的](对|是|没错|有道理|在理|好)|是我[们]没(说|讲)清|不怪(您|你)|感同身受
    (莫|甭|先别|不用)(怕|急|慌)
  en: |-
    i [do|can|{very}] [{very}] (understand|get (it|that|why|you|how)|hear (you|that|ya)|see why|see how|appreciate (that|how|why))|i know (how|it's|that's|it is|this is|what you mean|i know)|i (can|can only) imagine|i bet|no wonder
    (that's|that is|it's|that was|that sounds|sounds|must be|must have been|must've been|how|what) [{very}] {upsetting}|i'd (be|feel|have been) .. (too|as well|same|annoyed|upset|worried|frustrated|fed up|suspicious|wary|mad)|i'd (ask|wonder|want to know|think) .. (too|same)
    (don't|do not|no need to|try not to|nothing to) (worry|panic|stress)|(that's|it's|totally|completely|perfectly) [{very}] (fair|understandable)|fair (enough|question|point)|^ fair|(don't|can't) blame you|you're (right|smart|wise) to|(that|it) makes [total|perfect] sense
    sorry (to hear|you had|you've had|that happened|about that|you were|you went|you're)|oh (no|dear|gosh|man|god|geez|jeez)|ugh|ouch|poor (you|thing)|shouldn't have (had|happened|been)|take your time|deep breath
  except_en: |-
    i can get (you|it|that)|i know how (to|many|much it)
thanks:
  zh: 谢谢|感谢|多谢|谢啦|谢了
  en: thanks|thank you|cheers|(i|we|really|much) (appreciate|appreciated)
delight:
  negatable: true
  zh: |-
    太好了|太棒了|那就好|那挺好|那真好|那敢情好|那不错|真不错|好极了|[{very}](高兴|开心|欣慰)[听到|得知|您|你|能]
    (感谢|谢谢|多谢)[您|你]..(认可|肯定|好评|夸奖|表扬|赞|喜欢|满意|高度评价|厚爱)|(您|你)[能|这么|用得|觉得](满意|喜欢|顺手|好用|开心)[就好|就行]|(您|你)的(满意|认可|肯定)|再接再厉|继续保持
    (真|好|很|太|特别|挺)(开心|高兴|欣慰|荣幸)|(我|我们)[就|也]放心|(这句|这份|这么|您的)(认可|肯定|夸|好评|表扬)|过奖|夸(得|奖|我们)|表扬|好评|五星|(很|挺|这么|都|还)满意|满意就|喜欢就|(看来|听得出|听起来|听着)..(不错|满意|挺好|很好|顺利|喜欢)|(顺利|舒服|好用|合适|省心|开心)就好|真好|真棒|棒极|好消息|更有(劲|动力)|不错不错|挺好挺好
    (收获|帮助|有用|学到[东西]|帮[得]上[忙])就好
  en: |-
    (glad|happy|pleased|delighted|thrilled|great|good|lovely|wonderful|nice|love|fantastic) to (hear|know)|(glad|pleased|delighted|thrilled|so happy) [that] (you|it|it's|you're|to|everything|things|the|we)|love (that|hearing)|music to my ears
    (that's|that is|how|oh|sounds) [{very}|just] (great|wonderful|fantastic|awesome|excellent|brilliant|lovely|amazing|terrific|good news)|^ (great|wonderful|fantastic|awesome|excellent|brilliant|lovely|amazing|terrific|perfect|super)
    (kind|lovely|positive|great|glowing) (words|feedback|review|comments)|made my day|what we (like|love) to hear|keep up the good
    (so|really|very|i'm|we're) (glad|pleased|thrilled|delighted|chuffed)|^ glad|you're (happy|pleased|enjoying|loving|satisfied)|you (enjoyed|loved|liked)|(that's|how|so|very|really) (kind|sweet|nice) [of you]|(sounds|looks|seems) like .. (smoothly|well|great|a hit|success|happy)|(five|5) star+|compliment+|praise|happy customer|(that's|is) the spirit|good stuff|nice one|yay|hooray|love it
    (make|made|makes) (her|his|their|our) day|^ (aw|aww) (lovely|great|wonderful|brilliant|nice)
  except_zh: |-
    不满意|让(您|你)满意|为(您|你)服务
    (哪|什么|是否|怎么)..满意|满意(吗|不)|才[能]放心
    (荣幸|高兴)[能]为(您|你)
  except_en: |-
    (glad|pleased) [that] you (told|said|mentioned|brought|raised|flagged|asked|called|spoke|let)|(glad|pleased|delighted) to (help|assist|look|check)
    (are|were) you (happy|pleased|satisfied)|(until|if|sure) you're (happy|satisfied)|(so|really|very|i'm|we're|^) glad (i|we) (called|rang|asked|checked)|(so|really|very|i'm|we're|^) (glad|pleased) [that] you (told|said|mentioned|brought|raised|flagged|asked|called|spoke|let)
    good to know
acknowledgement:
  zh: ^(嗯|哦|噢|好|行|对|是的|是啊|明白|了解|收到|没错|没问题|可以|这样啊|懂了|得嘞|成|哎|诶|啊)
  en: |-
    ^ (oh|ah|okay|ok|right|yeah|yes|yep|yup|sure|alright|all right|got it|gotcha|i see|mm|mhm|hmm|no|nope|fine|good|exactly|cool|understood|huh)
    ^ (uh huh|uhhuh|mmhm)
goodbye:
  zh: |-
    再见|拜拜|回见|先这样|就这样吧|[先|就]不(打扰|打搅|耽误|占用)(您|你|了)|先挂了|(您|你)[先]忙[吧|着]$|(您|你)先忙|打扰了$|回头聊|祝(您|你)
    挂了|那(您|你)[先]忙|先到这|打扰(您|你)了
    (您|你)[快|先|赶紧][去]忙|(慢点|好好|专心|安心|小心)(开|骑|忙|带|上班|吃)|(路上|开车)(注意|小心|慢)|注意安全|保重|一路顺风|那就(这样|先)|(不|莫)(耽搁|耽误)(您|你)|挂(啦|咯|了哈)|回聊|慢走
    (下次|改天|回头)[再]聊|安全第一
  en: |-
    bye|goodbye|byebye|take care|have a (good|great|nice|lovely|wonderful|pleasant|fantastic) (day|one|evening|afternoon|weekend|night|rest|week)|(i'll|i will) let you (go|get)|leave you to it|(talk|speak) [to you] (soon|then|later)|see you|cheerio|(thanks|thank you) for your time $|enjoy (the rest|your day)|all the best
    ^ (thanks|thank you) anyway|no worries $|sorry to (bother|have bothered|disturb)
    see ya|so long|ta ra|ta ta|catch you (later|around)|(safe|good) (flight|trip|travels|journey|drive)|drive (safe|safely|carefully)|good luck|best of luck|(go|off you go|get back) (on then|to (it|work|them|your))|(won't|don't let me) keep you|say no more|mind how you go|take it easy|have a good one|look after yourself|cheers $
    enjoy your (evening|afternoon|weekend|lunch|dinner|trip|holiday)
  except_en: take care of|i (can see|see) you
disclosure:
  zh: (通话|电话)..录音|会[被]录音|我是[一个|一名|个]..(ai|人工智能|机器人|智能助手|智能客服|虚拟助理|语音助手)|为[了](保证|确保|提升|提高)服务质量
  en: |-
    (call|calls|conversation|line) .. (recorded|monitored)|recorded line|for (quality|training) [and|or] [quality|training|assurance] [and training] purposes
    (i'm|i am|this is|speaking (to|with)) (an|a) (ai|automated|virtual|artificial|bot|robot|digital)
lookup:
  zh: (我|让我)[先|来|再|这边][帮您|给您|帮你|给你](看|查|瞅|想|算|翻|核|找|问|确认|核对)(一下|下|看|查|想|算|一眼|瞅|啊|哈)|稍等|等(我|一)下|等我
  en: let me [just] (see|check|look|think|have a|take a|pull|find|grab|double|bring)|let's (see|have a look)|(hang|hold) on|bear with|(one|a|two) (sec|secs|second|moment|tick|ticks)|(i'm|just) (checking|looking|pulling)|i'll [just] (check|have a look)
rude:
  zh: |-
    关我(什么|啥|屁)事|不关我[们][的]事|跟我[们]没关系|你自己(看着办|的问题|的事|不会)|爱(买|办|要|信)不(买|办|要|信)|随(你|您)便|闭嘴|废话|烦不烦|有完没完|听不懂(吗|人话)|[我]不是(说|讲)[过]了(吗|嘛)|(说|讲)了(多少|几)遍|你(傻|有病|懂什么|懂不懂)|神经病|活该|爱(咋咋|怎么怎么)|滚(吧|蛋|$)|少啰嗦
  en: |-
    not my (problem|job)|(that's|it's) your [own] (problem|fault)|shut up|(i|we) (don't|do not) care|take it or leave it|deal with it|suit yourself|(i|i've) already told you|how many times do i|are you (deaf|stupid|even listening)|(idiot|moron)|(you're|don't be) (stupid|ridiculous|wasting my)|^ whatever|calm down|tough luck|get lost
    shit|damn|goddamn|the hell|fuck+|bullshit|your ass|pay up|listen (up|here|lady|buddy)|get your act together
  except_zh: 不(说|讲|跟您|多)..废话|废话不多
stops_calling:
  zh: (不会|不)再[给您|给你](打|联系|打扰)|(名单|列表)..(去掉|移除|删)|免打扰|勿扰
  en: (take|taking|taken|remove+) (you|your number) (off|from)|(won't|will not) (call|ring|contact|bother) [you] again|do not call list
  except_zh: |-
    不打扰了
flat_reply: # takes note, and shows no reaction
  zh: 记(下|录|一下|上)|明白|了解|收到|(了解|知道|明白|清楚)了|(感谢|谢谢|多谢)[您|你][的][宝贵][的](反馈|意见|评价|分享|告知|建议)|这样啊|已[经]登记
  en: noted|(make|made|making) a note|(note|write|put|jot) (that|it) down|good to know|got (that|it)|understood|duly|(thanks|thank you|appreciate) [you|for] [the|your|that] (feedback|sharing|input|letting|comment+|telling)|thanks for that|i see
takes_as_praise: # speaks as though the customer had been pleased
  negatable: true
  zh: |-
    (感谢|谢谢|多谢|有)[您|你][的|这句|这份|这么]..(认可|肯定|好评|夸|表扬|赞|喜欢|满意|高度评价)|(您|你)[能|这么|用得|用着|觉得|感到|住得|玩得|吃得][很|挺|这么](满意|喜欢|顺手|好用|开心|舒服|愉快)|(满意|喜欢|顺手|顺利|好用|开心|舒服|愉快)就(好|行)
    (看来|听得出|听起来|听着|说明)..[..](不错|满意|挺好|很好|顺利|喜欢|适合)|过奖|五星|好评|听(您|你|到)..(高兴|开心|踏实|放心|欣慰)|(高兴|开心)[地](听到|得知|您)|再接再厉|继续保持|(他|她|们)[听了|知道了]..(高兴|开心)|推荐给(朋友|身边|别人|亲)|(记|选|填|打|写)[个|成|为|上][非常|很](满意|满分)
    (您|你)..(挺|很|还是|比较|这么)(认可|满意|喜欢)|(这么|如此|这样)[高|好]的(评价|夸奖|肯定)|都[这么](夸|说好)|尽兴|能帮(到|上)(您|你)..(开心|高兴|荣幸)|(感谢|谢谢)..(支持|信任|鼓励)|继续(用|支持)
    (您|你)(爱|喜欢|吃|用|住|看|玩|穿)_[_][_]就(好|行)|晒[个]图|(挑|选|买|来)对了|还照(这么|这样)
  en: |-
    (glad|happy|pleased|delighted|thrilled) [to (hear|know)] [that] (you|you're|it|it's|everything|things|the _|we) .. (like+|love+|enjoy+|happy|pleased|satisfied|work+|well|smoothly|good|great|help+|useful|a hit|impress+)
    (kind|lovely|positive|great|glowing|nice) (words|feedback|review|comments)|compliment+|(five|5) star+|(happy|satisfied) customer|as [very] satisfied|made my day|what we (like|love|want) to hear|keep up the good
    (sounds|looks|seems) like .. (smoothly|well|great|a hit|success|happy)|(he'll|she'll|they'll|will) (be|love) (thrilled|chuffed|pleased|delighted|glad|happy|hearing|to hear|that)|pass (on|along) (the|your) (thanks|praise)
    means (a lot|so much|the world)|glad you (do|did|think|feel)|as (a positive|positive|a win|a yes|a ten|happy)|(had|having) a (blast|ball|great time|good time)|doing (the|its) job|(pleased|glad) we could|recommend us|(i'm|we're) [so] (thrilled|delighted|over the moon|flattered)|everyone loves
    (make|made|makes) (her|his|their|our) day
    made my (morning|week|afternoon|evening)|^ [_] [_] [_] [_] [_] pleased (it|you)|went (so|that) (smoothly|well)
  except_zh: (哪|什么|是否|怎么|让|希望|直到)..(满意|喜欢|顺手)|(满意|喜欢|顺手|好用|舒服)(吗|不|么)|祝(您|你)..(愉快|开心|顺利)
takes_up: # treats what was said as a fault to be seen to
  zh: |-
    反映|去(查|催|问)|查(查|一下|清)|不(该|应该|像话)|我们的(毛病|问题|错|责任)|得(改|修)
    给(您|你)(换|退|补|赔)
    (我|得)[得|去|再]问问|耽误事|可不行|(排|等|拖|卡)了多(久|长)
  en: |-
    flag|(raise|report|fix) (it|that|this)|look into|looked at|not (acceptable|okay|ok|good enough|on)|chase
    (send|get) [you] a (new|replacement)|replace|refund|not what you (need|want)
    shouldn't|should not|down to us|on us|(get|put) .. on it|just what you need+|how long (was|did|were)
lead_in:
  zh: ^{opener}[{opener}][{opener}][{opener}][{opener}][{opener}][{opener}]
  en: ^ {opener} [{opener}] [{opener}] [{opener}] [{opener}] [{opener}] [{opener}]
  except_zh: |-
    对不(起|住)|对(于|方|账|应)|好(像|多|几|处)|行(程|业|李)|额(度|外)|这个月|那(天|家|张|笔)
  except_en: |-
    right (now|away)|look (at|for|forward)|so (sorry|glad|far)
