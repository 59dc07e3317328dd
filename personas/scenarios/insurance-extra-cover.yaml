version: 1
id: insurance-extra-cover
industry: insurance
scene: sales
zh:
  title: 老客户加保意外险
  company: 安屿保险
  agent_name: 小顾
  brief: 你是安屿保险的客户经理小顾，给一位车险老客户打电话，推荐家庭意外险“全家安”。目标是让对方愿意看方案，至少约好下次联系。不吓唬人，不夸大保障。
  file: [车险连续投保 4 年, 上个月换了七座车, 家里有两个孩子, 在本公司没买过意外险]
  facts:
    - id: what
      text: 全家安报销一家人的意外受伤医疗费，每人每年最高 2 万元。
      say:
        - 有个全家安，家里谁磕了碰了，看病的钱能报，一人最多两万。
        - 就是一张单子保一家人，意外受伤去医院能报销。
      cues: [受伤 | 磕 | 摔 | 烫 | 医疗费 | 看病 | 报销 | 医药费]
      topic: 保什么 | 管什么 | 什么险 | 干什么
      ask: [你说的这个保什么？, 它到底管什么用？]
      heard: [哦，管磕磕碰碰的。, 嗯，意外险是吧。]
    - id: price
      text: 全家每年 360 元，最多可保 5 人。
      say:
        - 全家一年三百六，最多能保五口人。
        - 一年三百六，合一个月三十块。
      cues: [360 | 30元]
      topic: 多少钱 | 价格 | 贵 | 保费
      ask: [一年得多少钱？, 你先说价格吧。]
      heard: [哦，倒不算贵。, 嗯，比我想的少。]
  concerns:
    - id: overlap
      text: 车险只保与车有关的事故，在家或学校受伤不在其范围内。
      say:
        - 不重复，车险只管车上的事，在家、在学校伤着它不管。
        - 车险是下了车就不管了，这个平时都管。
      cues: [只管 | 只保 | 不重复 | 不一样 | 不冲突 | 在家 | 学校 | 下了车 | 两回事]
      topic: 车险 | 重复
      ask: [我都有车险了，还用买这个？, 这跟车险不重复吗？]
      yes_no: [open, "no"]
      heard: [哦，是两码事。, 这我倒没想过。]
    - id: claims
      text: 3000 元以内的理赔可在 App 拍照申请，一般 3 个工作日到账。
      say:
        - 三千以内的，手机上拍个照，一般三个工作日到账。
        - 不用跑，App 里传发票就行。
      cues: [拍 | app | 3工作日 | 3天 | 不用跑 | 线上 | 上传]
      topic: 理赔 | 麻烦 | 好赔
      ask: [买着容易，理赔麻烦吧？, 真出了事，好赔吗？]
      yes_no: ["no", "yes"]
      heard: [那还算省事。, 嗯，真这样就还行。]
    - id: renewal
      text: 保障期为一年，到期不会自动扣费，续不续由您决定。
      say:
        - 不自动扣，一年一买，续不续您说了算。
        - 就保一年，到期我们先问您。
      cues: [不自动 | 不会自动 | 不会扣 | 一年一 | 说了算 | 你决定 | 先问 | 你同意]
      topic: 自动 | 扣钱 | 年年
      ask: [不会年年自动扣我钱吧？, 我是问到期会不会自己扣钱。]
      yes_no: ["no", "no"]
      heard: [那还行。, 好，我最烦偷偷扣钱。]
  angles:
    benefit:
      text: 医保不报的自费药和狂犬疫苗，也在报销范围内。
      say: 像自费药、狂犬疫苗，医保不报的，它也管。
      cues: [自费 | 疫苗 | 医保不]
    small_step:
      text: 可以先只给两个孩子投保，每年 120 元。
      say: 要不先只给俩孩子上？一年一百二。
      cues: [120 | 先给 | 只给 | 先保孩子]
    risk:
      text: 投保后 15 天内未理赔的，可全额退保。
      say: 十五天内觉得不合适，没赔过就全额退。
      cues: [15天 | 全额退 | 犹豫期 | 能退 | 可以退]
    social_proof:
      text: 有孩子的车险客户中，约三分之一加保了全家安。
      say: 我们有孩子的车主，差不多三分之一都加了这个。
      cues: [三分之一 | 车主 | 其他客户 | 别的客户 | 很多家长 | 不少家长]
  next_step: 把方案和条款发短信给客户，约好明晚回电。
  agent_lines:
    purpose: 想跟您聊两句家里人的保障。
    hook: 看您刚换了七座车，是常带孩子出去玩吧？
    next_step: 那我先把方案发您短信，明晚七点再给您打，行吗？
  customer:
    name: 杜先生
    situation: 我在物流公司做调度，家里俩孩子。老大去年踢球摔骨折，自己花了三千多。家里花钱的事我得跟爱人商量。
    details:
      - asked: "周末常带孩子出门吗？ | 新车平时都去哪儿？"
        say: 周末老带俩孩子往外跑。
      - asked: "家里几口人？ | 孩子多大了？ | 几口 | 几个孩子"
        say: 一家四口，孩子一个九岁一个四岁。
      - asked: "家里还有别的保险吗？ | 买过意外险没有？"
        say: 除了车险，就只有医保。
      - asked: "孩子受过伤吗？ | 家里有人出过意外吗？"
        say: 老大去年踢球骨折，花了三千多。
      - asked: "您预算多少？ | 一年多少钱能接受？ | 预算"
        say: 一年几百块还能考虑。
      - asked: "您是做什么工作的？ | 上班有危险吗？"
        say: 我在物流公司做调度，坐办公室。
      - asked: "这事您能做主吗？ | 需要跟家里商量吗？"
        say: 这事得问问我爱人。
      - asked: "那次医保报了吗？ | 上回看伤自己掏了多少？"
        say: 那回医保没报多少，自己掏了三千多。
      - asked: "孩子平时爱运动吗？ | 都喜欢玩什么？"
        say: 老大每周踢球，老二就爱爬高上低。
      - asked: "学校给孩子上保险了吗？ | 有学平险吗？"
        say: 学校那个保险，我们没交。
      - asked: "老人跟你们住吗？ | 父母要不要一起保？"
        say: 老人在老家，不跟我们住。
      - asked: "新车开着怎么样？ | 什么时候换的车？"
        say: 上个月换的七座车，坐着宽敞。
      - asked: "以前跟我们理赔过吗？ | 车险用着怎么样？"
        say: 车险在你们家上了四年，没怎么用上。
      - asked: "买保险您最看重什么？ | 最担心哪一点？"
        say: 我就看真出了事，赔得痛不痛快。
      - asked: "您爱人什么时候在？ | 几点联系方便？"
        say: 晚上八点以后，我们俩都在家。
    lines:
      busy: [我这儿正派车呢，电话不断。]
      doubt: [你们保险就是卖的时候说得好。, 买个车险，怎么老给我推别的？]
      refuse: [不用了，保险够多了。, 我们家有医保，用不着。, 刚换了车，没闲钱。]
      reason:
        - 刚换了车，每月还着贷款，再添一笔我不好跟爱人开口。
        - 我同事买过意外险，出了事这不赔那不赔，我心里犯嘀咕。
      stall: [我回去跟我爱人商量商量。, 等下回续车险再说吧。]
      buy: [听着还行，怎么买？, 那我要是买，哪天能生效？]
      agree: [行，你发来我看看。, 好，那就这么着。]
en:
  title: Extra coverage for a loyal customer
  company: Harborstone Insurance
  agent_name: Gwen
  brief: You are Gwen, an account manager at Harborstone Insurance, calling a longtime auto customer about FamilyGuard, the accident plan. Get a quote looked at, or at least fix the next contact. No scare tactics and no overstating.
  file: ["Auto customer for 4 years", "Switched to a minivan last month", "Two children", "No accident plan with us"]
  facts:
    - id: what
      text: FamilyGuard pays medical bills for accidental injuries, up to $5,000 a person each year.
      say:
        - It's called FamilyGuard. If any of you gets hurt, it pays the bills, up to five thousand each.
        - Someone breaks an arm, and it helps with the hospital bill.
      cues: [hurt | injury | injured | injuries | medical bills | hospital bill | doctor bills | broken | breaks | stitches | emergency room]
      topic: what is it | it cover | it do
      ask: ["What is it, exactly?", "But what does it cover?"]
      heard: ["So, bumps and broken bones.", "Right, accident insurance."]
    - id: price
      text: It costs $18 a month for a family of up to 5.
      say:
        - It's eighteen dollars a month for the whole family.
        - Eighteen a month, and that's all of you.
      cues: ["18 | 216"]
      topic: how much | cost | price
      ask: ["How much is it?", "Just give me the price."]
      heard: ["Hm. That's not terrible.", "Okay, less than I figured."]
  concerns:
    - id: overlap
      text: Auto coverage applies only to car accidents. This plan also applies at home and school, and pays what health insurance leaves to you.
      say:
        - Your auto policy's only for the car. This works at home and school too.
        - It picks up what your health plan leaves you, like the deductible.
      cues: [only | home | school | deductible | out of pocket | gap | different | on top | copay]
      topic: already | overlap | twice
      ask: ["Don't I already have enough insurance?", "Wouldn't I be paying twice?"]
      yes_no: [open, "no"]
      heard: ["Huh. Hadn't thought of that.", "Okay, so it's different."]
    - id: claims
      text: Claims under $1,000 need only a photo of the bill in the app, and are usually paid in 3 business days.
      say:
        - Under a thousand, you snap a photo of the bill. It's usually paid in three days.
        - You do it in the app, with no forms.
      cues: [photo | picture | app | 3 business days | 3 days | no forms | upload | online]
      topic: claim | hassle | paid
      ask: ["I bet it's a hassle to claim.", "How hard is it to actually get paid?"]
      heard: ["That's not bad.", "Okay, if it really works that way."]
    - id: renewal
      text: The plan runs for one year and does not renew without your consent.
      say:
        - No, it doesn't renew unless you say so.
        - It's one year, and then we ask you first.
      cues: [not renew | not automatically | not auto | ask you | unless you | up to you | your choice | you decide]
      topic: renew | forever | keep charging
      ask: ["Are you going to keep charging me forever?", "I mean, does it renew by itself?"]
      yes_no: ["no", "no"]
      heard: ["Okay, good.", "Good. I hate that."]
  angles:
    benefit:
      text: Children's sports injuries and chipped teeth are included.
      say: It even takes care of sports injuries and chipped teeth.
      cues: [sports | teeth | tooth | soccer | dental]
    small_step:
      text: The two children alone can be covered for $7 a month.
      say: How about starting with just the kids? That's seven dollars a month.
      cues: [7 dollars | 7 a month | only the kids | kids only | start with | children alone]
    risk:
      text: The plan can be canceled within 30 days for a full refund if no claim is made.
      say: You've got thirty days to change your mind, with a full refund if you haven't claimed.
      cues: [30 days | refund | change your mind | cancel]
    social_proof:
      text: About a third of our auto customers with children have added the plan.
      say: About a third of our customers with kids have added it.
      cues: [our customers | auto customers | other families | other parents | lot of parents | many families | popular]
  next_step: Text the quote and the terms, and book a call for tomorrow evening.
  agent_lines:
    purpose: It's about some extra protection for your family.
    hook: I see you've got a minivan now. Lots of weekend trips with the kids?
    next_step: I'll text you the quote now and call at seven tomorrow evening, okay?
  customer:
    name: Mr. Dunlap
    situation: I'm a freight dispatcher with two kids. My oldest broke his arm at soccer last year, and it cost us twelve hundred dollars. My wife and I decide money things together.
    details:
      - asked: "What do you do on weekends? | Do you take the kids out much?"
        say: We're out with the kids every weekend.
      - asked: "How many are in your family? | How old are the kids?"
        say: There are four of us. The kids are nine and four.
      - asked: "What other insurance do you have? | Do you have a health plan?"
        say: "We have a health plan through work, with a huge deductible."
      - asked: "Have the kids ever been hurt? | Any accidents in the family?"
        say: My oldest broke his arm. Cost us twelve hundred.
      - asked: "What's your budget? | How much a month would be okay? | budget"
        say: "I could do twenty a month, maybe."
      - asked: "What do you do for a living? | Is your job risky? | for a living"
        say: I'm a freight dispatcher. Desk job.
      - asked: "Is it your decision? | Do you need to talk it over with anyone?"
        say: I'd have to run it by my wife.
      - asked: "Did insurance pay for that? | How much came out of your pocket?"
        say: Our health plan paid nothing on the arm. We paid the whole twelve hundred.
      - asked: "Do the kids play sports? | Are they pretty active?"
        say: "My oldest plays soccer, and the little one climbs everything."
      - asked: "How high is your deductible? | What do you pay before your plan kicks in?"
        say: Our deductible's five thousand for the family.
      - asked: "Does anyone else live with you? | Would you want to cover your parents?"
        say: Nobody else lives with us. My parents are out of state.
      - asked: "How's the new minivan? | When did you change cars?"
        say: We got the minivan last month. Lots more room.
      - asked: "Have you ever claimed with us? | How's the auto policy been?"
        say: I've had your auto policy four years and hardly needed it.
      - asked: "What matters most to you in insurance? | What's your main concern?"
        say: I care whether it really pays when something happens.
      - asked: "When is your wife around? | What's a good time to reach you both?"
        say: We're both home after eight.
    lines:
      busy: ["I've got three drivers on hold here."]
      doubt: ["It always sounds great until you claim.", "Why are you people always selling me something?"]
      refuse: ["No thanks, I've got enough insurance.", "We've got a health plan already.", "I just bought a van. There's no spare money."]
      reason:
        - We just took on a van payment. I don't want to bring my wife another bill.
        - "A guy at work had one of these, and they turned down his claim."
      stall: ["Let me talk to my wife.", "Maybe when the auto policy renews."]
      buy: ["Sounds decent. How do I sign up?", "If I did it, when would it start?"]
      agree: ["Okay, send it over.", "All right, let's do that."]
