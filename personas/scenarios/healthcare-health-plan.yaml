version: 1
id: healthcare-health-plan
industry: healthcare
scene: sales
zh:
  title: 推荐健康管理计划
  company: 杏川体检中心
  agent_name: 小袁
  brief: 你是杏川体检中心的健康顾问小袁，给一位老客户推荐健康管理服务“轻松管”。目标是约一次体验，至少约好下次联系。不拿病吓人，不承诺疗效。
  file: [46 岁，连续三年来体检, 体重两年涨了 6 公斤, 今年查出轻度脂肪肝, 勾选过“愿意接收健康建议”]
  facts:
    - id: what
      text: 轻松管由营养师一对一指导饮食和运动，每周随访一次。
      say:
        - 有个轻松管，给您配个营养师，每周聊一回怎么吃、怎么动。
        - 就是有专人带着您，把吃饭和运动调一调。
      cues: [营养师 | 一对一 | 专人 | 教练 | 随访 | 怎么吃 | 食谱]
      topic: 干什么 | 干嘛 | 怎么管 | 什么服务
      ask: [你说的这个是干什么的？, 具体怎么管啊？]
      heard: [哦，就是有人盯着我呗。, 嗯，大概明白了。]
    - id: price
      text: 费用为每月 199 元，按月支付。
      say:
        - 一个月一百九十九，按月交。
        - 每月不到两百块。
      cues: ["199 | 200"]
      topic: 多少钱 | 收费 | 价格 | 贵
      ask: [这得多少钱？, 你先说怎么收费吧。]
      heard: [嗯，一顿饭钱。, 哦，不算太离谱。]
  concerns:
    - id: results
      text: 效果因人而异，不作承诺；坚持 3 个月的会员平均减重 3 公斤。
      say:
        - 这个我不敢保证，坚持三个月的，平均瘦六斤。
        - 因人而异，一般三个月能轻个三公斤。
      cues: [3公斤 | 6斤 | 因人而异 | 不敢 | 保证不了 | 不能保证 | 没法保证 | 不承诺]
      topic: 效果 | 管用 | 瘦
      ask: [这个真能瘦下来吗？, 我就想知道管用不管用。]
      heard: [你这话倒实在。, 嗯，没吹牛就行。]
    - id: time
      text: 全程线上进行，每周通话 15 分钟，时间由您选择。
      say:
        - 不用来，一周打十五分钟电话，时间您定。
        - 都在手机上，出差也不耽误。
      cues: [15分钟 | 线上 | 手机 | 不用来 | 不用跑 | 你定 | 电话 | 不耽误]
      topic: 出差 | 没时间 | 工夫 | 往你们
      ask: [我老出差，哪有工夫啊？, 是不是还得老往你们那儿跑？]
      yes_no: [open, "no"]
      heard: [那倒还挤得出来。, 哦，不用跑就行。]
    - id: products
      text: 服务不销售保健品或代餐，没有其他费用。
      say:
        - 不卖保健品，也不卖代餐，就吃家常饭。
        - 没有别的费用，什么都不用买。
      cues: [不卖 | 不销售 | 不推销 | 不用买 | 没有别的 | 没有其他 | 家常 | 不会]
      topic: 保健品 | 代餐 | 买东西
      ask: [后面不会让我买保健品吧？, 我是问还要不要另外买东西。]
      yes_no: ["no", "no"]
      heard: [那还行。, 好，我就烦那个。]
  angles:
    benefit:
      text: 营养师会针对应酬给出点菜建议，不必推掉饭局。
      say: 饭局您照去，营养师教您怎么点菜。
      cues: [点菜 | 照去 | 不用推 | 不用饿 | 不用节食]
    small_step:
      text: 可先免费体验一次 20 分钟的咨询。
      say: 要不先免费聊一回？二十分钟，合适再说。
      cues: [体验 | 20分钟 | 先试 | 试试 | 聊一回]
    risk:
      text: 可随时停止，首月不满意全额退款。
      say: 随时能停，头一个月不满意全退。
      cues: [随时 | 全退 | 退款 | 能退 | 可以退]
    social_proof:
      text: 一位同样常应酬的会员，半年腰围减了 5 厘米。
      say: 有位会员也老应酬，半年腰围小了五厘米。
      cues: [有位 | 有个客户 | 腰围 | 其他会员 | 别的客户 | 很多客户]
  next_step: 约一次免费的营养师咨询，并把介绍发短信给客户。
  agent_lines:
    purpose: 想跟您聊两句体检之后调理的事儿。
    hook: 您连着三年都来体检，挺上心的，最近是不是应酬多？
    next_step: 那我给您约明晚八点先聊一回，介绍发您短信，行吗？
  customer:
    name: 彭先生
    situation: 我做建材销售，一周三四顿应酬。去年办了张健身卡，就去了两回。我爱人天天念叨我的肚子。
    details:
      - asked: "平时应酬多吗？ | 饮食习惯怎么样？ | 应酬 | 饭局"
        say: 一周三四顿应酬，躲不掉。
      - asked: "平时运动吗？ | 有锻炼的习惯吗？ | 锻炼"
        say: 办过健身卡，就去了两回。
      - asked: "以前试过减肥吗？ | 用过什么办法？"
        say: 试过不吃晚饭，一周就放弃了。
      - asked: "体检报告看了吗？ | 知道自己查出什么了吗？"
        say: 报告看了，说是轻度脂肪肝。
      - asked: "现在体重多少？ | 想减到什么程度？"
        say: 我现在一百七，想减个十斤。
      - asked: "您预算多少？ | 这个费用能接受吗？ | 预算"
        say: 钱还好说，就怕白花。
      - asked: "一般什么时候有空？ | 几点联系您方便？"
        say: 不出差的话，我晚上八点以后有空。
      - asked: "喝酒多吗？ | 一顿能喝多少？"
        say: 陪客户，一顿得喝三四两白的。
      - asked: "您是做什么工作的？ | 经常出差吗？"
        say: 我做建材销售，隔三岔五就出差。
      - asked: "身体有什么不舒服吗？ | 最近容易累吗？"
        say: 我没哪儿疼，就是爬楼有点喘。
      - asked: "家里人怎么看？ | 您爱人支持吗？"
        say: 我爱人天天念叨我的肚子。
      - asked: "家里谁做饭？ | 早饭一般吃什么？"
        say: 家里是爱人做饭，早饭我老不吃。
      - asked: "睡得怎么样？ | 一般几点睡？"
        say: 我一般十二点以后才睡，还打呼噜。
      - asked: "在吃什么药吗？ | 找医生看过没有？"
        say: 我没吃药，也没专门去看过。
      - asked: "最难的是哪一点？ | 为什么没坚持下来？"
        say: 一忙起来没人盯着，我就撂下了。
    lines:
      busy: [我正陪客户看货呢。]
      doubt: [体检完就推销，都是套路吧？, 不就是少吃多动，还用花钱？]
      refuse: [不用了，我自己注意就行。, 我没病没痛的，用不着。, 办了我也坚持不下来。]
      reason:
        - 去年那张健身卡就去了两回，我怕这回又是白花钱。
        - 饭局我推不掉，到时候做不到还得挨说，脸上挂不住。
      stall: [等我忙过这阵儿再说吧。, 我回去问问我爱人。]
      buy: [听着还行，怎么报名？, 那最快什么时候能开始？]
      agree: [行，那就先聊一回。, 好，你发过来吧。]
en:
  title: Offering a health coaching plan
  company: Fernhill Health
  agent_name: Remy
  brief: You are Remy, a health adviser at Fernhill Health, calling a returning patient about SteadySteps, the coaching plan. Book a trial session, or at least fix the next contact. No scare tactics and no promised results.
  file: ["Aged 46, three yearly check-ups in a row", "Up 14 pounds in two years", "Mild fatty liver this year", "Opted in to calls about health services"]
  facts:
    - id: what
      text: SteadySteps provides one-on-one guidance on food and exercise from a dietitian, with a weekly check-in.
      say:
        - It's called SteadySteps. You get your own dietitian, who checks in every week.
        - Basically, a coach who helps you eat better and move more.
      cues: [dietitian | dietician | nutritionist | coach | one-on-one | weekly | meal plan]
      topic: what is it | involve | what is this
      ask: ["What is it, exactly?", "But what does it involve?"]
      heard: ["So, someone to keep me honest.", "Okay, I get the idea."]
    - id: price
      text: It costs $49 a month, billed monthly.
      say:
        - It's forty-nine dollars, month to month.
        - Just under fifty dollars a month.
      cues: ["49 | 50"]
      topic: how much | cost | price
      ask: ["How much is it?", "Just tell me the price."]
      heard: ["Hm. That's one dinner out.", "Okay, not outrageous."]
  concerns:
    - id: results
      text: Results vary and are not guaranteed. Members who stay 3 months lose 7 pounds on average.
      say:
        - I can't promise anything. People who stay three months lose about seven pounds.
        - It varies, but seven pounds in three months is typical.
      cues: [7 pounds | not promise | not guarantee | no guarantee | varies | vary | depends | on average]
      topic: work | lose | results
      ask: ["Would I really lose any weight?", "But does it actually work?"]
      heard: ["Well, that's honest.", "Hm. Fair enough."]
    - id: time
      text: Everything is remote, with one 15-minute call a week at a time you choose.
      say:
        - It's one fifteen-minute call a week, whenever suits you.
        - It's all by phone, so you can do it from a hotel.
      cues: [15 | phone | remote | online | anywhere | video | anytime | your schedule]
      topic: travel | come in | the time
      ask: ["I travel a lot. Where do I find the time?", "Would I have to come in?"]
      yes_no: [open, "no"]
      heard: ["I could fit that in.", "Okay, that's doable."]
    - id: products
      text: No supplements or meal replacements are sold, and there are no other fees.
      say:
        - No supplements, no shakes. Just regular food.
        - There's nothing else to buy.
      cues: [no supplements | no shakes | not sell | nothing else | nothing to buy | regular food | real food | no other | no extra]
      topic: supplements | shakes | buy
      ask: ["Are you going to push supplements on me?", "I mean, do I have to buy anything else?"]
      yes_no: ["no", "no"]
      heard: ["Okay, good.", "Good. I can't stand that stuff."]
  angles:
    benefit:
      text: The dietitian advises on what to order, so client dinners need not be given up.
      say: You keep your client dinners. You'd just learn what to order.
      cues: [what to order | menu | restaurant | still eat | not give up | no dieting]
    small_step:
      text: A first 20-minute session can be tried free of charge.
      say: How about one free session first? Twenty minutes, and see what you think.
      cues: [free session | 20 | trial | try it | first session]
    risk:
      text: The plan can be canceled at any time, and the first month is refunded if you are not satisfied.
      say: Cancel any time, and if you don't like the first month, you get your money back.
      cues: [cancel | refund | no contract | no commitment]
    social_proof:
      text: Another member who often dines with clients lost 2 inches from the waist in 6 months.
      say: Another member who eats out a lot lost two inches off his waist in six months.
      cues: [another member | other members | waist | people like you | other patients | one of our]
  next_step: Book a free session with the dietitian, and text the details.
  agent_lines:
    purpose: It's about some support after your check-up.
    hook: Three check-ups in a row, so you clearly care. Been eating out a lot lately?
    next_step: I'll book your free session for eight tomorrow night and text you the details, okay?
  customer:
    name: Mr. Pruitt
    situation: I sell building supplies and eat out with clients most nights. I joined a gym last year and went twice. My wife keeps bringing up my weight.
    details:
      - asked: "How often do you eat out? | What's your diet like?"
        say: I have client dinners three or four nights a week.
      - asked: "Do you get any exercise? | How active are you? | exercise"
        say: I joined a gym. Went twice.
      - asked: "Have you tried to lose weight before? | What have you tried so far?"
        say: I tried skipping dinner. Lasted a week.
      - asked: "Have you read your report? | Do you know what the check-up found?"
        say: "I read the report. Mild fatty liver, it said."
      - asked: "What do you weigh now? | How much would you like to lose?"
        say: I'm two ten. I'd like to drop fifteen.
      - asked: "What's your budget? | Is the cost an issue? | budget"
        say: It's not the money. I just hate wasting it.
      - asked: "What time suits you? | When are you usually free?"
        say: "I'm free after eight, if I'm not on the road."
      - asked: "How much do you drink? | Do you have alcohol with dinner?"
        say: I have two or three drinks when I'm with clients.
      - asked: "What do you do for work? | Do you travel a lot?"
        say: I sell building supplies. I'm on the road most weeks.
      - asked: "Any symptoms? | How's your energy?"
        say: Nothing hurts. I just get winded on the stairs.
      - asked: "What does your family think? | Is your wife supportive?"
        say: My wife keeps bringing up my weight.
      - asked: "Who cooks at home? | What do you have for breakfast?"
        say: My wife cooks when I'm home. Breakfast is just coffee.
      - asked: "How do you sleep? | What time do you get to bed?"
        say: "I'm rarely in bed before midnight, and I'm told I snore."
      - asked: "Are you on any medication? | Have you seen a doctor about it?"
        say: "I don't take anything, and I haven't been to a doctor about it."
      - asked: "What's the hardest part for you? | Why didn't it stick?"
        say: "Work gets busy, nobody's checking, and I let it slide."
    lines:
      busy: ["I'm walking a client through the warehouse."]
      doubt: ["So the check-up was just a sales pitch?", "Eat less, move more. Why pay for that?"]
      refuse: ["No thanks, I'll handle it myself.", "I feel fine. I don't need it.", "I'd never stick with it."]
      reason:
        - I paid for a year at the gym and went twice. I don't want to fail at another one.
        - "I can't skip client dinners, and I don't want a weekly lecture about them."
      stall: ["Maybe when work calms down.", "Let me talk to my wife."]
      buy: ["Sounds okay. How do I sign up?", "How soon could I start?"]
      agree: ["Okay, one session.", "Sure, send it over."]
