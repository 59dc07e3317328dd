# Wording that belongs on paper. After "=>" stands what a person would say in its place. With a
# full stop or a question mark it is a whole line, and stands for a short clause as well.
stock_courtesy:
  zh: |-
    (尊敬|尊贵|敬爱|亲爱)的
    (祝|祝愿|恭祝|预祝|谨祝|愿)(您|你)..(愉快|快乐|幸福|如意|兴隆|安康|美好|顺心|发财|长虹|大卖|红火|美满|顺遂|广进|日上|好心情|爆单|舒心|有成) => 那先这样，再见。
    (祝|祝愿|恭祝|预祝|谨祝|愿)(您|你)[们|[和|及][您的]家人][生活|工作|生意|身体|一切|万事|事事|事业|投资|旅途|出行|一路|天天|每天|全家|阖家|家庭|早日](顺利|健康|平安|开心|康复|顺风|成功|好运|进步) => 那先这样，再见。
    祝(生活|工作|生意|身体|一切|旅途|周末|节日|用餐|购物|阖家|全家|早日)|期待..(再次|下次|光临|为您|与您)|(愿|望)(您|你)(度过|拥有|有个|每|天天|一切|早日)|(送上|致以|奉上)..(祝福|问候)|恭候 => 那先这样，再见。
    (感谢|谢谢|多谢)(您|你)[一直以来|长期以来|长久以来|多年来][对..[..]][的](支持|信任|厚爱|惠顾|光临|关注|信赖|理解(与|和|及)|配合(与|和|及)|耐心(与|和)) => 谢谢啊。
    感谢(您|你)[的](来电|致电|接听|聆听|收听|咨询|垂询|理解|配合|耐心|宝贵|选择|使用|参与)|(您|你)的(满意|支持|认可|信任)[就]是..(动力|追求|宗旨|目标|心愿|荣幸) => 谢谢啊。
    (感谢|谢谢)(您|你)..[..](关心|支持|信任|厚爱|理解)(与|和|及)|(感谢|谢谢)(您|你)(选择|使用|致电|拨打|惠顾|光临|抽出|能够抽)|(是|为)我[们][的][最大的|莫大的](荣幸|动力|心愿|追求)|承蒙 => 谢谢啊。
    不胜(感激|荣幸)|(感谢|谢谢)(您|你)..(陪伴|相伴|一路) => 谢谢啊。
    百忙之中|拨冗|宝贵[的]时间|冒昧(打扰|来电|致电)|叨扰 => 耽误您两分钟。
    (给|为|对)(您|你)..(带来|造成)[的|了]..(不便|困扰|不佳|不好的体验|不愉快)|由此..不便|不便之处|(敬请|还请|请您|望您|恳请)[您|多多](谅解|海涵)|海涵|诸多不便 => 真不好意思。
    (深深|再次|诚挚|深切)[的|地][向您|为此]..(致歉|歉意)|有任何..不周|服务不周 => 真不好意思。
    (很|非常|十分)(高兴|荣幸)[能|能够|有机会](为|给)(您|你)[提供]服务|欢迎(致电|来电|拨打|使用|光临)
    欢迎[您](再次|下次) => 有事再找我。
    (深表|深感|致以|表示|万分|谨致|谨表)..(歉意|抱歉|遗憾|感谢|问候|谢意|敬意)|(诚挚|诚恳|衷心|由衷|郑重)[的|地](歉意|道歉|感谢|致歉|问候|祝)|为您服务是..荣幸
  en: |-
    (dear|valued|esteemed|respected|cherished) [and _] [valued|loyal] (customer+|client+|member+|sir|madam|patient+|policyholder+|cardholder+|merchant+|seller+|partner+|guest+|user+|mr|mrs|ms)
    greetings => Hi.
    (thank you|thanks) [so much|very much|again|once again] for (choosing|being (a|an|such a|our) .. (customer|member|client|patient|partner|seller)|being part of|banking with|shopping with|trusting|your [continued|ongoing] (loyalty|business|patronage|trust|custom|partnership|support)|contacting|your (patience|understanding|time|cooperation) and (understanding|patience|cooperation|consideration|attention)|your (cooperation|valuable|precious)) => Thanks.
    (we|i) [truly|greatly|really|sincerely|deeply|do] (value|appreciate) (your [continued|ongoing] (business|loyalty|patronage|custom|trust|partnership|support|membership)|you as|having you as)|(time|moment) out of your busy|your (valuable|precious) time => Thanks.
    we thank you|thank you for your (patience|understanding|time|call|interest) and (continued|for|ongoing)|(we|i) appreciate your _ and (understanding|patience|cooperation|support) => Thanks.
    (thank you|thanks) for (entrusting|placing your|allowing us|letting us serve|your patronage|making us) => Thanks.
    (apologize|apologise|apologies|sorry|regret) .. (any|the) [_ (and|or)] inconvenience+|any inconvenience|inconvenience [this|that|it] [may have|has|might have] caused => Sorry about that.
    (sorry|apologize|apologise|apologies|regret) for any (trouble|frustration|confusion|distress|disruption|delay|difficulty|concern) (or|and|this|that|caused)|(this|that|it) may have caused|(we|i) (sincerely|deeply|truly) regret => Sorry about that.
    (sincerely|deeply|humbly|profusely|wholeheartedly) (apologize|apologise|regret)|accept (our|my) .. (apology|apologies) => I'm really sorry.
    (i|we) [would like to] wish you (a|an|all|the|good|continued|every|and)|wishing you|may (you|your) .. (be|have|prosper|enjoy)|have a (wonderful|pleasant|blessed|fantastic|splendid|magnificent|delightful) (rest of your|remainder|day ahead) => Bye now.
    (warm|kind|best|warmest) (regards|wishes)|look forward to (serving|assisting|continuing|welcoming)|hope you (have|enjoy) a [truly|very] _ and _ (day|week|evening|year) => Bye now.
    (been|was|is|it's) (a|my|our|an) [absolute|true|real|great|distinct] (pleasure|honor|honour|privilege) [to] (serve|serving|assist|assisting)|(a|our) (pleasure|honor|honour|privilege) to (have|speak|be|welcome) => No trouble.
    (my|our|a|an) (absolute|true|distinct|great) (pleasure|honor|honour|privilege)|(pleasure|honor|honour) to (help|serve|assist) you => No trouble.
    how (may|can|might) i (assist|be of|direct your|provide|serve)|how may i help you today => What can I do for you?
    your (call|business|satisfaction|feedback|time|health|security|opinion) [and _] (is|are|remains) [{very}] (important to us|our (top|highest|number one|utmost|main|priority)|valuable to us|invaluable|of the utmost)
    (sincere|sincerest|deepest|heartfelt|humble) (apology+|apologies|thanks|gratitude|regret+)|on behalf of .. [..] (apologize|apologise|thank)|(opportunity|chance|privilege|allowing (us|me)) to (serve|assist|be of service)
    continued (loyalty|support|patronage|business|trust)|(valued|loyal|esteemed) _ (customer|member|client)|(prosperous|joyous|splendid|blessed)|where (your|the|every) .. (comes first|matters|is our)|(you|customers) (are|is) [very] (important|valuable) to us
    highly valued|at your service|(extend|offer|express) (our|my) .. (apologies|gratitude|thanks|appreciation|regret)|in this matter
    (sincerely|deeply|humbly|profusely|wholeheartedly) thank => Thanks.
  except_zh: |-
    庆祝|祝(你|您)生日|(康复|平安|好运|成功)(啊|哈|呀|啦)
    {quoted}
    谢谢(您|你)(支持|信任|关注)(啊|哈|呀|啦)
  except_en: |-
    wish you (all the best|luck|the best of luck)
    {quoted}
    oh dear|wish you the best
    (look+|glance) at your service
written_register:
  zh: |-
    特此|现(通知|告知|将|就|向您)|(敬请|请您|请|望|烦请)(知悉|悉知|知晓|周知)|温馨提(示|醒)|望周知 => 跟您说一声
    敬请|烦请 => 麻烦您
    (如|若|倘若)[您][还|仍](有|需)(任何|其他|其它|更多|进一步)..(疑问|问题|需要|需求|帮助|协助|信息)|如有(疑问|需要|问题)|向我(提问|咨询) => 有事再找我。
    (如果|若)您[还]有(任何|其他|其它)(问题|疑问|需求|需要)[或_][_](欢迎|请) => 有事再找我。
    如需|若需 => 您要是想
    综上|总而言之|由此可见|简而言之 => 说白了
    值得(注意|一提)的是|需要(注意|说明|强调|指出)的是 => 还有一点啊
    予以|给予..处理|(将|会)为您提供|予您 => 给您
    不予|概不|恕不 => 不给
    未予 => 没给
    鉴于|系(因|由) => 因为
    届时 => 到时候
    逾期(将|未) => 过了日子
    视为|视同 => 就算
    上述|前述 => 刚才说的
    详见|参见 => 您看一下
    事宜 => 事儿
    即日起 => 从今天开始
    贵(司|公司|店|方|单位|行|校) => 你们
    我(司|行|院|方)|本(公司|行|平台|机构|院) => 我们这边
    阁下|该(用户|客户) => 您
    经(核实|查询|查|核查|审核|系统|评估|确认) => 我查了一下
    (依据|根据|依照|按照)[..](相关|有关)(规定|法律|法规|条款|政策)|(有关|相关)规定 => 按规矩
    希望(以上|上述|我的|这些|这个)..(帮助|帮到|解答|解决)|以上(就是|是|为|便是|信息|内容)|(希望|但愿)(能|可以|对您)..(帮到|帮助) => 大概就是这样。
    (很|非常)(乐意|高兴)为(您|你)(解答|提供|介绍|效劳)|(下面|接下来|以下)[我][将|来|就]为您|为您解(答|惑)|让我[来]为您|为您(梳理|总结|分析|详细) => 我跟您说说
    (您|你)的(问题|反馈|诉求|意见|建议|需求)[我们|我]已[经][被|为您|详细|如实](记录|受理|收悉|登记)|收悉|已受理 => 我记下了
    请[您]耐心等(待|候)|静候 => 等我信儿
    旨在 => 是为了
    助力|赋能 => 帮
    降本增效 => 省钱省事
    本(产品|服务|次活动|套餐|方案|店|中心|系统|通知) => 我们这个
    (针对|关于|对于)您[所](反馈|提出|反映|咨询|提到|描述)的|您所(反馈|提出|反映|咨询|描述) => 您说的
    另行通知|另行(告知|通知|联系|安排) => 再跟您说
    按期 => 按时
    酌情 => 看情况
    转交(有关|相关) => 交给管这事的
    保持(电话|手机|通讯)畅通 => 留意一下电话
    妥善保管 => 收好
    妥善处理 => 办好
    竭诚|竭力为|全心全意为|(优质|满意|贴心|周到|更好)的服务体验|致力于|秉承|秉持|本着..(原则|宗旨|理念)|兹|谨此|谨代表|均以|下述|如下所|详询|之日起|第{count}条
    作为[一个|一名|您的](ai|人工智能|智能|语言模型|虚拟)|(这是|您提[出|了]..)[一]个(很|非常)好的问题|给您[一个]满意的答复|高度重视|之(功能|需|用|处理|目的|规定|情形|义务)|相应的(解决|处理|措施)
    (全方位|一站式)|为您(量身|保驾)|最终解释权|特向|依法|责令|以资|须知|后果自负|自行承担|一如既往|凡..者|优质[高效|便捷][的]服务|(请|须|应|务必)[您]于|作为..助手|感谢您的提问|合法权益
  en: |-
    [please] be (advised|informed|notified)|please (note|be aware|be assured)|it (should|must) be noted|(it is|it's) (important|worth) (to note|noting)|for your (information|reference|records|convenience) => just so you know
    aforementioned|aforesaid|abovementioned|above mentioned => that
    henceforth => from now on
    forthwith|with immediate effect|effective immediately => right away
    notwithstanding => despite
    pursuant to|in accordance with|as per (our|the|your|company|section)|as (stipulated|set forth|outlined|specified|stated) (in|by|under) => going by
    at your earliest convenience => when you can
    in a timely (manner|fashion) => on time
    in due course => soon
    at this juncture => now
    (do not|don't) hesitate to => just
    (feel free|free) to reach out => just call
    should you (have|require|need|wish|experience|encounter|choose|decide|change) => if you…
    (require|need) (any further|further|additional|any additional) (assistance|clarification|information|support) => need anything else
    (we|i) (regret|wish|am writing|are writing|am pleased|are pleased|am calling|are calling|would like) to (inform|notify|advise)|(i'm|we're) (calling|pleased|writing|reaching out) [today] to (inform|notify|advise) => I'm calling to say
    this (is|call is|call serves|serves|message is) (to|as a|a courtesy) (inform|notify|notice|notification|reminder|formal) => I'm calling to say
    (i'd|i would|i'll|i will|i am|i'm) [be] [more than] (happy|glad|delighted|pleased) to assist|(i am|i'm) here to assist|(i'd|i would|i'll) be (delighted|more than happy) to (help|assist) => I can help
    (anything else|something else) [that] i (can|may) assist|(anything|something) else [that] i may => Anything else?
    (further|additional) assistance => more help
    assist you (further|with anything) => help
    rest assured => don't worry
    failure to (do|pay|comply|respond|complete|provide|renew|submit|make) => if you don't…
    in the event (that|of) => if
    (shall|will) be deemed => counts as
    duly noted => written down
    with (reference|regard) to your => about your
    furthermore|moreover => also
    thank you for bringing (this|that) to (my|our) attention => Thanks for telling me.
    i am (unable|not able) to (assist|fulfill|provide|comply) => I can't
    (upon|on) receipt of|(upon|on) receipt => once it arrives
    in lieu of => instead of
    (be|been) actioned => done
    advise you (of|that) => tell you
    it is (imperative|mandatory|essential|recommended|advisable|required) (that|to) => you need to
    (may|will|could) result in (the|suspension|termination|cancellation|additional|a (penalty|suspension)|penalties|forfeiture) => could mean
    our records indicate => it looks like
    upon (completion|verification|approval|expiry|expiration) => once that's done
    (is|are|be) remitted => paid
    kindly (note|be|provide|confirm|ensure|advise|hold|wait|refer|visit|contact|allow|make|submit|verify|complete|remit|proceed|review|bring|log|check)|(we|i) kindly|you are (hereby|kindly|advised|requested|required|reminded)|hereby|herein|hereto|herewith
    hereafter|thereof|therein|heretofore|whereby|undersigned|in compliance with|subject to (the|our) (terms|applicable|provisions)|until further notice|as (an ai|a language model|a virtual assistant|an artificial|an automated)|i hope this helps
    i hope (this|that) (information|answers your|clarifies|addresses)|(we|i) (are|am|remain) (committed|dedicated) to|we're (committed|dedicated) to|we (strive|endeavor|endeavour|pride ourselves)|we take (your|all|this|these|such) .. seriously|(has|have) been duly
    (in conclusion|in summary)|please (refer to|find attached|find below|be reminded)|(designed|tailored) to .. (needs|requirements|experience)|your (unique|specific|individual) (needs|requirements)
    (comprehensive|seamless|tailored|innovative|cutting edge) (solution+|suite|experience|range)|(here are|below are) (some|the|a few) (steps|options|tips|key)|let's (delve|dive in)|i (do not|don't) have (the ability|personal|access to real)
    (is|are) (hereby|advised to|requested to|obliged to|obligated to)|reserves the right|(prior|without) notice|(shall|must) be (remitted|furnished|rendered|effected|construed)|(remit|furnish) (payment|the|your|us)|(we|i) acknowledge receipt
    (the|your) (above|said) (matter|account|amount)|with regard to the matter|for the avoidance|insofar|inasmuch|wherein
    (customers|clients|members|patients|users|policyholders|cardholders|sellers|passengers) are (reminded|advised|requested|required|asked|encouraged)|take this opportunity|serves as|formal (notice|notification)
    (to|the) (relevant|appropriate) (department|team|personnel|authorities)|should (any|there be|this|the need)|i understand your (concern+|frustration) [and] (i am|i'm) here|we (wish|would like) to (remind|draw|bring)|your (prompt|immediate) attention
    for (further|more) (information|details|inquiries) please|shall (be|not|remain|apply)|non compliance|noncompliance|in the order [it was|they were] received|great question .. (let me|here)|let me break (that|this|it) down for you|we are currently experiencing
    no later than .. prior to
  except_zh: |-
    我(行|方)(不|吗|便|面)|我司机|(基|根|成|资|日|版|原|课|账|样)本(公司|行|平台|机构|院)|(已|曾)经(核实|查|审核|系统|评估|确认)|(重|电|忽|歧|监|轻)视(为|同)|(比|假|例)如(需|有)|(网|晚|早|马|身|脸|路|线|面)上述|很贵|太贵|不贵
    (联|关)系(因|由)|(帮|协|援)助力
    {quoted}
    我行(我|啊|呀|$)|第{count}条(短信|消息|路|街)
  except_en: |-
    {quoted}
    please note (down|it|that down)
