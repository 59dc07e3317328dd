version: 1
id: ecommerce-new-feature
industry: ecommerce
scene: follow_up
zh:
  title: 新功能使用回访
  company: 满仓商城
  agent_name: 小陆
  brief: 你是满仓商城产品回访的小陆。这位商家两周前开通了自动回复买家的“智能接待”。打电话问问用得怎么样，听出真实的想法。
  file: [卖宠物用品, 两周前开通智能接待，已自动回复 400 多次]
  facts:
    - id: extension
      text: 为感谢首批试用的商家，免费使用期延长 3 个月。
      say:
        - 对了，您是头一批用的，我们再送您三个月。
        - 就是能多用三个月，不收钱。
      cues: [3个月 | 90天 | 1个季度]
      topic: 试用 | 到期 | 免费
      ask: [这个试用到什么时候？, 免费的还能用多久？]
      heard: [哦，那挺好。, 行，那我接着用用看。]
  concerns:
    - id: remedy
      text: 反映的问题会提交给产品团队，3 个工作日内由专人回电。
      say:
        - 我今天就报给产品那边，三个工作日内给您回电话。
        - 这个我记下了，三天内有专人找您。
      cues: [产品 | 3工作日 | 3天 | 回电 | 专人 | 上报 | 反馈给 | 技术 | 答复 | 登记]
      topic: 怎么解决 | 改不改 | 有人管
      ask: [那这毛病你们怎么解决？, 我说了，你们到底改不改？]
      heard: [行，那我等电话。, 好，可别没下文。]
    - id: hours
      text: 可在后台“接待设置”里选择时段，例如只在夜间开启。
      say:
        - 可以的，接待设置里选时段，只开晚上就行。
        - 时间您自己定，后台就能设。
      cues: [设置 | 时段 | 后台 | 自己定 | 能设 | 可以设 | 只开]
      topic: 晚上 | 白天 | 夜里
      ask: [能不能只在晚上开？, 白天我想自己回，行不行？]
      yes_no: ["yes", "yes"]
      heard: [那我回头设一下。, 哦，这样好。]
    - id: price
      text: 免费期结束后每月 39 元，不会自动扣费。
      say:
        - 以后是每月三十九，您不点就不扣。
        - 一个月三十九，不会自动扣钱。
      cues: [39 | 不会自动 | 不自动]
      topic: 收费 | 多少钱 | 扣钱
      ask: [这个以后怎么收费？, 正式用的话多少钱？]
      heard: [行，到时候再看。, 嗯，我知道了。]
  next_step: 记录商家的意见；有问题的，约好回电。
  agent_lines:
    purpose: 您前阵子开了智能接待，我来问问用得怎么样。
    invite: [这阵子用下来，您感觉怎么样？, 它回买家的那些话，您觉得怎么样？]
    next_step: 您说的我都记下了，有进展我发您后台。
  customer:
    name: 许女士
    situation: 我卖猫粮和猫砂，没请客服。买家老爱半夜来问。智能接待我开了两个星期。
    details:
      - asked: "智能接待还在用吗？ | 开了多久了？"
        say: 智能接待开了俩星期，一直开着。
      - asked: "每天咨询多吗？ | 一天有多少人来问？ | 咨询量"
        say: 一天三四十个人来问。
      - asked: "买家一般问什么？ | 哪些问题最多？"
        say: 问发货和保质期的最多。
      - asked: "设置起来难不难？ | 好上手吗？"
        say: 开起来不难，点两下就好了。
      - asked: "以前消息是谁回的？ | 您请客服了吗？"
        say: 我没请客服，消息原先都是自己回。
      - asked: "店里主要卖什么？ | 您是做哪个类目的？"
        say: 我卖猫粮和猫砂。
      - asked: "买家一般几点来问？ | 夜里消息多吗？"
        say: 买家老爱半夜十一二点来问。
      - asked: "是全天开着吗？ | 您设了哪些时段？"
        say: 我全天都开着，没调过。
      - asked: "怎么知道这个功能的？ | 当初为什么想开？"
        say: 后台弹了个试用，我想睡个整觉就开了。
      - asked: "会看它的回复记录吗？ | 平时检查它答得怎么样吗？"
        say: 我每天早上翻一遍聊天记录。
      - asked: "改过话术吗？ | 有没有自己加回复？"
        say: 话术用的都是默认的，我没改过。
      - asked: "以后还打算用吗？ | 试用完会继续开吗？"
        say: 用不用下去，得看准不准、贵不贵。
      - asked: "一天有多少单？ | 最近生意怎么样？"
        say: 一天二十来单，还算稳。
      - asked: "是哪款商品答错了？ | 它具体是怎么回的？"
        say: 十斤装的鸡肉猫粮早卖空了，它还说有现货。
        after: issue
      - asked: "这是什么时候的事？ | 出过几次错？"
        say: 从上周三开始，答错了三回。
        after: issue
      - asked: "这个问题反馈过吗？ | 当时是谁处理的？"
        say: 我在后台留过言，没人回，买家是我自己去道的歉。
        after: issue
      - asked: "给您造成了多少损失？ | 对店里影响大吗？"
        say: 退了三单，四百多块，还挨了个差评。
        after: issue
    lines:
      praise: [挺好使的，省我不少事。, 不错，比我想的聪明。]
      liked: [半夜有人问，我不用爬起来了。, 问发货的它都替我回了。]
      idea: [要是能发图片就好了。, 最好能学学我说话的口气。]
      complaint: [不太行，净给我添乱。, 说实话，我都想关了。]
      issue:
        - 没货的猫粮它跟人说有货，害我退了三单。
        - 它老把缺货的说成有货，我还挨了个差评。
      agree: [行，那我再用用看。]
en:
  title: How the new feature is going
  company: Marketloft
  agent_name: Luke
  brief: You are Luke on the product team at Marketloft. Two weeks ago this seller turned on Smart Reply, which answers buyers automatically. Call to find out how it is really going.
  file: ["Sells pet supplies", "Turned on Smart Reply two weeks ago, over 400 replies sent"]
  facts:
    - id: extension
      text: As thanks to early users, the free trial is extended by 3 months.
      say:
        - Oh, and since you tried it early, you're getting three more months free.
        - It's on us for another three months.
      cues: [3 months | 3 more months | 3 extra months | 3 free months | 90 days]
      topic: trial | still free
      ask: ["How long does the trial run?", "Is it still free for now?"]
      heard: ["Oh, nice.", "Okay, I'll take that."]
  concerns:
    - id: remedy
      text: Any problem is passed to the product team, and a specialist calls back within 3 business days.
      say:
        - I'm taking this to the product team today, and you'll get a call within three business days.
        - I've logged it, and someone will call you back in three days.
      cues: [product team | engineers | 3 business days | 3 days | call you back | log | escalate | pass this | pass it | report it | specialist]
      topic: fix | do about
      ask: ["So what are you going to do about it?", "Is anyone going to fix it?"]
      heard: ["Okay, I'll wait for the call.", "I'll hold you to that."]
    - id: hours
      text: Active hours can be set under Reply Settings, for example nights only.
      say:
        - Sure, pick the hours under Reply Settings. Nights only is fine.
        - You set the hours yourself, in the dashboard.
      cues: [settings | hours | schedule | dashboard | nights only | timer]
      topic: at night | during the day
      ask: ["Can I have it on only at night?", "Could I answer people myself during the day?"]
      yes_no: ["yes", "yes"]
      heard: ["I'll set that up, then.", "Oh, that's better."]
    - id: price
      text: After the trial it costs $9 a month. Nothing is charged automatically.
      say:
        - It's nine dollars a month after that, and only if you say yes.
        - Nine a month. We won't charge you automatically.
      cues: [9 | not charge you automatically | not automatic | only if you]
      topic: cost | how much | charge
      ask: ["What'll it cost down the road?", "How much is it once I'm paying?"]
      heard: ["Okay, I'll see when we get there.", "All right, noted."]
  next_step: Note what the seller says. If there was a problem, arrange the call back.
  agent_lines:
    purpose: I'm checking in about Smart Reply, since you turned it on recently.
    invite: ["How's it been working out for you?", "What do you make of its answers so far?"]
    next_step: I've got all that down, and I'll write to your seller inbox when there's news.
  customer:
    name: Ms. Kowalski
    situation: I sell cat food and litter, with no staff. Buyers love to message me at midnight. I've had Smart Reply on for two weeks.
    details:
      - asked: "Are you still using it? | How long have you had it on?"
        say: Smart Reply's been on for two weeks straight.
      - asked: "How many messages do you get? | Do a lot of buyers write in?"
        say: Thirty or forty people message me a day.
      - asked: "What do buyers ask? | Which questions come up most?"
        say: Buyers mostly ask about shipping and expiration dates.
      - asked: "How was the setup? | Was it easy to get started?"
        say: Turning it on took two clicks.
      - asked: "Who answered messages before? | Do you have any staff?"
        say: I used to answer everything myself.
      - asked: "What do you sell? | What kind of shop is it?"
        say: I sell cat food and litter.
      - asked: "What time do buyers write? | Do you get messages at night?"
        say: Most of my messages come in around midnight.
      - asked: "Do you leave it on all day? | Which hours does it run?"
        say: I leave it on around the clock.
      - asked: "How did you hear about it? | What made you try it?"
        say: "I saw a banner for the trial, and I wanted some sleep."
      - asked: "Do you read its replies? | How often do you check on it?"
        say: I skim the chats every morning.
      - asked: "Have you customized the answers? | Did you change any settings?"
        say: I've left all the answers on the defaults.
      - asked: "Will you keep using it? | What's your plan after the trial?"
        say: "Keeping it depends on how accurate it is, and the price."
      - asked: "How's business? | How many orders do you get?"
        say: I get about twenty orders a day.
      - asked: "Which product did it get wrong? | What exactly did it tell them?"
        say: It said the big bag of chicken kibble was in stock. I'd sold out.
        after: issue
      - asked: "When did that happen? | How many times did it go wrong?"
        say: "It got it wrong three times, starting last Wednesday."
        after: issue
      - asked: "Did you report it? | Who dealt with the problem?"
        say: I sent a support ticket and heard nothing. I apologized to the buyers myself.
        after: issue
      - asked: "How much did you lose? | What did that do to your shop?"
        say: I refunded about a hundred and forty dollars and got a bad review.
        after: issue
    lines:
      praise: ["Pretty great. It saves me a ton of time.", "Smarter than I expected, honestly."]
      liked: ["I don't get up for midnight messages anymore.", "It handles all the shipping questions."]
      idea: ["It'd be nice if it could send photos.", "I wish it sounded more like me."]
      complaint: ["Not great. It's made more work for me.", "Honestly, I'm close to turning it off."]
      issue:
        - It told people sold-out food was in stock, and I had to refund three orders.
        - It says things are in stock when they're not. I got a bad review.
      agree: ["Okay, I'll stick with it for now."]
