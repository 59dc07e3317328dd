version: 1
id: finance-app-feature
industry: finance
scene: follow_up
zh:
  title: App 新功能回访
  company: 青禾银行
  agent_name: 小孟
  brief: 你是青禾银行的客户体验专员小孟。客户上个月开始用 App 里自动记账的“小账本”，打电话听听真实感受。不推销产品。
  file: [上个月开通“小账本”，打开过十几次]
  facts:
    - id: export
      text: 小账本下周起支持把每月收支导出为表格。
      say:
        - 对了，下周起每个月的账能导出成表格了。
        - 以后点一下，整月的账就能下载下来。
      cues: [导出 | 表格 | 下载 | 导成 | excel | 导下来 | 报表]
      topic: 新功能 | 更新 | 新东西
      ask: [后面还有什么新功能吗？, 我是问接下来更新什么。]
      heard: [这个好，对账方便。, 哦，到时候我试试。]
  concerns:
    - id: remedy
      text: 问题会提交给产品团队，3 个工作日内回电答复。
      say:
        - 我今天就报给产品那边，三个工作日内给您回电话。
        - 这个我往上反馈，三天内给您回话。
      cues: [产品 | 技术 | 3工作日 | 3天 | 回电 | 回话 | 反馈 | 上报 | 提交 | 答复]
      topic: 改 | 有人管 | 分类 | 分错
      ask: [那这毛病你们改不改？, 我说了这些，有人管吗？]
      heard: [行，我等你们信儿。, 好，别光记不改。]
    - id: privacy
      text: 记账数据仅在您的账户内使用，不提供给第三方。
      say:
        - 不会的，就在您自己账户里，不给外人。
        - 这些账不会给别的公司。
      cues: [不会 | 不给 | 不提供 | 只有你 | 自己账户 | 保密 | 看不到 | 不对外]
      topic: 别人 | 隐私 | 泄露 | 外传
      ask: [我花的这些钱，别人看得到吗？, 我是问记录会不会外传。]
      yes_no: ["no", "no"]
      heard: [那就行。, 好，这个我挺在意的。]
    - id: fee
      text: 小账本免费使用，没有收费计划。
      say:
        - 不收费，也没打算收。
        - 免费的，您放心用。
      cues: [免费 | 不收 | 不会收 | 不用交]
      topic: 收费 | 收钱 | 要钱
      ask: [这个以后不会收费吧？, 到底要不要钱？]
      yes_no: ["no", "no"]
      heard: [那还行。, 哦，不要钱就好。]
  next_step: 记下客户的意见；有问题的，约好回电。
  agent_lines:
    purpose: 您最近用的那个小账本，我来做个回访。
    invite: [这一个月用下来，您觉得怎么样？, 您平时都拿它看些什么？]
    next_step: 您说的我都记下了，有进展我发短信告诉您。
  customer:
    name: 郑女士
    situation: 我开了家小花店。进货和家用都刷同一张卡。以前都是拿本子记账。
    details:
      - asked: "小账本用了多久了？ | 什么时候开始用的？"
        say: 小账本我用了一个来月。
      - asked: "您经常打开吗？ | 一般多久看一次？"
        say: 我两三天看一回吧。
      - asked: "主要用它看什么？ | 最常用哪个功能？"
        say: 主要看进货花了多少。
      - asked: "是怎么知道这个功能的？ | 在哪儿看到的？"
        say: 小账本是首页弹出来的，我就点了。
      - asked: "您用的什么手机？ | App 是最新版吗？ | 安卓 | 苹果"
        say: 我的手机是安卓的，App 刚更新过。
      - asked: "以前是怎么记账的？ | 用过别的记账软件吗？"
        say: 以前都拿本子记。
      - asked: "您是做什么工作的？ | 自己开店吗？"
        say: 我开了家小花店。
      - asked: "店里和家里的开销分开吗？ | 您用几张卡？"
        say: 进货和家用，我都刷同一张卡。
      - asked: "一个月大概花多少？ | 进货开销大吗？"
        say: 光进货一个月就一万出头。
      - asked: "一般什么时候看账？ | 是白天还是晚上看？"
        say: 我都是晚上关了店再看。
      - asked: "好上手吗？ | 界面看得明白吗？"
        say: 页面倒不复杂，点几下就会了。
      - asked: "设过预算吗？ | 别的功能试过没有？"
        say: 我就看看账，预算那些没碰过。
      - asked: "月底要对账吗？ | 账是谁帮您做？"
        say: 月底我自己对账，一笔笔抄给代账的。
      - asked: "以后还会接着用吗？ | 会推荐给朋友吗？"
        say: 只要账记得准，我就接着用，也愿意跟人说。
      - asked: "是哪些消费分错了？ | 给分到哪一类了？"
        say: 在花卉市场进的货，全给算成娱乐了。
        after: issue
      - asked: "从什么时候开始的？ | 错了多少回了？"
        say: 头一个星期就这样，我都改了七八回了。
        after: issue
      - asked: "这个问题反馈过吗？ | 找客服问过没有？"
        say: 我问过在线客服，就让我自己手动改。
        after: issue
      - asked: "对您有什么影响？ | 耽误了多少工夫？"
        say: 月底账对不上，我拿本子重算了一晚上。
        after: issue
    lines:
      praise: [挺好用的，省我不少事。, 不错，我老点开看。]
      liked: [刷完卡它自己就记上了。, 月底那张图，钱花哪儿一眼就清楚。]
      idea: [店里和家里的能分开记就好了。, 现金要是也能记上就好了。]
      complaint: [不好用，越记越乱。, 说实话，我都想关了。]
      issue:
        - 分类老错，我进的花全给算成娱乐了。
        - 它把进货分成娱乐，我改了，下回还错。
      agree: [行，有消息告诉我。]
en:
  title: Feedback on a new app feature
  company: Alder Bank
  agent_name: Max
  brief: You are Max in customer experience at Alder Bank. Last month the customer started using Pocketbook, the app's spending tracker. Call to hear what it is really like. Sell nothing.
  file: ["Turned on Pocketbook last month, opened it a dozen times"]
  facts:
    - id: export
      text: From next week, Pocketbook can export each month's spending as a spreadsheet.
      say:
        - Oh, and starting next week you can export your month as a spreadsheet.
        - Soon it'll be one tap to download the whole month.
      cues: [export | spreadsheet | download | excel | csv | save it as]
      topic: anything new | coming | adding
      ask: ["Is there anything new coming?", "But what are you adding next?"]
      heard: ["Oh, that'll help at tax time.", "Huh. I'll give that a try."]
  concerns:
    - id: remedy
      text: The problem is reported to the product team, with a call back within 3 business days.
      say:
        - I'm sending this to the product team today, and we'll call you within three business days.
        - I'll report it, and you'll hear back in three days.
      cues: [team | developers | engineers | 3 business days | 3 days | call you | report | escalate | pass this | pass it | log | ticket]
      topic: fix | anyone | categories
      ask: ["So are you going to fix it?", "Is anyone actually going to look at this?"]
      heard: ["Okay. I'll wait to hear.", "Good. I hope so."]
    - id: privacy
      text: Pocketbook data stays within your account and is not shared with third parties.
      say:
        - It stays in your account. We don't share it.
        - No other company gets it. It's private.
      cues: [not share | not sell | not sold | private | only you | stays | nobody | no one | confidential]
      topic: who else | data | share | sell
      ask: ["Who else sees what I spend?", "I mean, do you sell my data?"]
      yes_no: [open, "no"]
      heard: ["Okay, good.", "Good. That matters to me."]
    - id: fee
      text: Pocketbook is free, and there are no plans to charge for it.
      say:
        - It's free, and there's no plan to change that.
        - It doesn't cost you a thing.
      cues: [free | no plan | not pay | included]
      topic: charging | cost | fee
      ask: ["Are you going to start charging for it?", "So is there a fee or not?"]
      yes_no: ["no", "no"]
      heard: ["Good to know.", "Okay, just checking."]
  next_step: Note the feedback. If there was a problem, arrange the call back.
  agent_lines:
    purpose: I'm just following up on Pocketbook, our spending tracker.
    invite: ["How's it been working out for you?", "What's it been like, day to day?"]
    next_step: I've got all that down, and I'll text you when there's news.
  customer:
    name: Ms. Brandt
    situation: I own a small flower shop. Stock and groceries all go on the same card. I used to keep track in a notebook.
    details:
      - asked: "How long have you been using it? | When did you start with Pocketbook?"
        say: I've used Pocketbook about a month now.
      - asked: "How often do you open it? | Do you check it every day?"
        say: I look every two or three days.
      - asked: "What do you use it for? | Which part do you look at most?"
        say: I mostly use it to see what I spend on stock.
      - asked: "How did you hear about it? | Where did you come across it?"
        say: It popped up on the home screen.
      - asked: "Which phone do you have? | Is the app up to date? | android | iphone"
        say: "My phone's an Android, and the app's up to date."
      - asked: "How did you keep track before? | Have you tried other budgeting apps?"
        say: I used to write it all in a notebook.
      - asked: "What do you do for work? | Do you run a business?"
        say: I own a small flower shop.
      - asked: "Do you keep business and personal separate? | How many cards do you use?"
        say: Stock and groceries all go on the same card.
      - asked: "How much do you spend a month? | What's your biggest expense?"
        say: Flower stock alone is about three thousand a month.
      - asked: "What time of day do you look at it? | When do you do your books?"
        say: "I look at it in the evening, after I close up."
      - asked: "Was it easy to pick up? | Can you find your way around it?"
        say: The screens are simple enough. It took a few taps.
      - asked: "Have you set a budget in it? | Tried any of the other features?"
        say: I only look at the spending. I haven't touched budgets.
      - asked: "Do you have an accountant? | What do you do at month end?"
        say: At month end I copy it all out for my bookkeeper.
      - asked: "Will you keep using it? | Would you recommend it?"
        say: "If the numbers are right, I'll keep it and tell people."
      - asked: "Which purchases were wrong? | What category did they end up in?"
        say: Everything from the flower wholesaler lands under entertainment.
        after: issue
      - asked: "When did that start? | How many times has it happened?"
        say: It's done it since the first week. I've fixed it seven or eight times.
        after: issue
      - asked: "Have you reported it? | Did you contact support?"
        say: I tried the chat. They just told me to change it by hand.
        after: issue
      - asked: "How has that affected you? | How much time has it cost you?"
        say: "My month didn't add up, so I spent a whole evening redoing it on paper."
        after: issue
    lines:
      praise: ["I like it. Saves me a lot of time.", "Pretty good, I'm in there a lot."]
      liked: ["It logs everything without me typing.", "The monthly chart. I can see where it all goes."]
      idea: ["I'd love to split shop and home.", "Maybe let me add cash, too."]
      complaint: ["Not great. It's more work than before.", "Honestly, I nearly turned it off."]
      issue:
        - It keeps filing my flower stock under entertainment.
        - I fix the categories, and next time they're wrong again.
      agree: ["Okay, keep me posted."]
