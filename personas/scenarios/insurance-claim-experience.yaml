version: 1
id: insurance-claim-experience
industry: insurance
scene: follow_up
zh:
  title: 理赔体验回访
  company: 安屿保险
  agent_name: 小许
  brief: 你是安屿保险的回访专员小许。客户上个月办完一笔住院理赔，打电话问问办得顺不顺，听出真实的想法。
  file: [上个月住院理赔，赔付 8200 元，已到账]
  facts:
    - id: adviser
      text: 今后理赔有专属理赔员对接，在 App 里点“我的理赔员”即可联系。
      say:
        - 对了，以后理赔有专人管您，App 里点我的理赔员就能找着。
        - 就是给您配了个专人，有事直接找他。
      cues: [专属 | 专人 | 理赔员 | 一对一 | 专门的人 | 专门有人 | 固定的人]
      topic: 找谁 | 以后 | 下次
      ask: [那以后再理赔，我找谁啊？, 下次有事我到底找谁？]
      heard: [有专人啊，那方便多了。, 哦，这个我还不知道。]
  concerns:
    - id: remedy
      text: 客户反映的问题会登记给理赔主管，2 个工作日内回电答复。
      say:
        - 这事儿我记下来报给主管，两个工作日内给您回电话。
        - 我今天就往上报，两天内准给您回话。
      cues: [主管 | 2工作日 | 2天 | 回电 | 回话 | 登记 | 上报 | 反馈给 | 答复]
      topic: 怎么处理 | 说法 | 有人管 | 材料 | 补交
      ask: [那这事你们怎么处理？, 说了半天，到底有人管没有？]
      heard: [行，那我等你们电话。, 好，别又没下文了。]
    - id: premium
      text: 这次理赔不影响续保，明年保费不会因此上涨。
      say:
        - 不会的，赔过也照样续，保费不会因为这个涨。
        - 不影响，明年该多少还是多少。
      cues: [不影响 | 不会 | 不涨 | 没影响 | 照样 | 不变]
      topic: 保费 | 涨 | 续保
      ask: [赔过一次，明年保费会涨吗？, 我是问保费涨不涨。]
      yes_no: ["no", "no"]
      heard: [那就好。, 行，那我放心了。]
    - id: originals
      text: 发票原件可以申请寄回，5 个工作日内寄出，免邮费。
      say:
        - 能退，我给您申请，五个工作日内寄出来。
        - 可以寄回给您，不要邮费。
      cues: [寄 | 5工作日 | 5天 | 快递 | 退给]
      topic: 发票 | 原件
      ask: [我那些发票原件还能要回来吗？, 发票呢，还给不给我？]
      yes_no: ["yes", "yes"]
      heard: [好，单位报销还得用。, 行，那我等着。]
  next_step: 记录客户的意见；有问题的，约好回电。
  agent_lines:
    purpose: 您上个月那笔理赔，我来做个回访。
    invite: [这回理赔办下来，您觉得怎么样？, 整个过程您感觉顺不顺？]
    next_step: 您说的我都记下了，回头有进展我发短信告诉您。
  customer:
    name: 刘女士
    situation: 我上个月做阑尾手术，住了五天院。理赔是自己在手机上办的。这是我头一回理赔。
    details:
      - asked: "赔款到账了吗？ | 您收到多少钱？"
        say: 钱收到了，八千二。
      - asked: "身体恢复得怎么样？ | 现在好些了吗？"
        say: 身体好多了，已经上班了。
      - asked: "理赔用了多久？ | 从申请到拿钱花了几天？"
        say: 理赔前后差不多两个星期吧。
      - asked: "您是怎么申请的？ | 是线上办的还是去的柜台？"
        say: 我自己在手机上办的。
      - asked: "工作人员态度怎么样？ | 客服服务还好吗？"
        say: 客服态度倒是还可以。
      - asked: "当时是因为什么住院？ | 做的什么手术？"
        say: 我上个月做了阑尾手术。
      - asked: "住了几天院？ | 在哪家医院看的？"
        say: 我在市二院住了五天。
      - asked: "以前理赔过吗？ | 这是第一次吗？"
        say: 这是我头一回理赔。
      - asked: "申请时交了哪些材料？ | 都上传了什么？"
        say: 发票、出院小结、费用清单，我先拍照传的，原件后来寄过去了。
      - asked: "赔的金额有疑问吗？ | 跟您预想的差不多吗？"
        say: 赔的数跟我估的差不多。
      - asked: "有人帮您办吗？ | 是自己操作的吗？"
        say: 都是我自己弄的，没找人帮忙。
      - asked: "办的时候知道进度吗？ | 中间收到过通知吗？"
        say: 进度得我自己点进去看。
      - asked: "这份保险买了多久了？ | 明年还打算续吗？"
        say: 保险买了三年了，续不续到时候再看。
      - asked: "您是做什么工作的？ | 请了多久的假？"
        say: 我在公司做行政，歇了两个星期。
      - asked: "让您补的是哪些材料？ | 每回缺的是什么？"
        say: 先要费用清单，又要病理报告，最后说诊断证明没盖章。
        after: issue
      - asked: "补材料是什么时候的事？ | 来回拖了多久？"
        say: 刚出院那阵儿，隔两三天要一样，拖了十来天。
        after: issue
      - asked: "是谁通知您补的？ | 当时跟谁对接的？"
        say: 每回都是不同的人打电话，名字我也没记住。
        after: issue
      - asked: "给您添了多少麻烦？ | 跑医院花了多少？"
        say: 刀口还疼着就跑了三趟医院，打车花了一百多。
        after: issue
    lines:
      praise: [挺好的，比我想的省事。, 挺顺的，钱也到了。]
      liked: [手机上拍个照就行，不用跑。, 主要是不用跑柜台，躺着就办了。]
      idea: [要是每一步都发个短信就好了。, 最好能看见办到哪一步了。]
      complaint: [不怎么样，太折腾人了。, 说实话，我挺不满意的。]
      issue:
        - 材料让我补交了三回，每回只说缺一样。
        - 缺什么材料不一次说清，害我跑了三趟医院。
      agree: [行，希望下回顺当点儿。]
en:
  title: How the claim went
  company: Harborstone Insurance
  agent_name: Sam
  brief: You are Sam in customer care at Harborstone Insurance. The customer's hospital claim was settled last month. Call to find out how it really went.
  file: ["Hospital claim last month, $2,400 paid"]
  facts:
    - id: adviser
      text: A named claims handler is now assigned, and can be reached through My Handler in the app.
      say:
        - Oh, and you've got your own claims handler now. Just tap My Handler in the app.
        - There's one person who looks after your claims from now on.
      cues: [handler | dedicated | one person | named contact | own contact | point of contact | same person | personal contact]
      topic: who do | next time | in future
      ask: ["Who do I go to next time?", "But who do I actually contact in future?"]
      heard: ["Oh, that's handy.", "Huh. I didn't know that."]
  concerns:
    - id: remedy
      text: Any problem is logged for the claims manager, who calls back within 2 working days.
      say:
        - I'm passing this to our claims manager, and you'll get a call within two working days.
        - It goes to the manager today, and you'll hear back in two days.
      cues: [manager | supervisor | 2 working days | 2 business days | 2 days | call you back | log | escalate | pass this | pass that | pass it]
      topic: do about | anyone | paperwork | documents
      ask: ["So what are you going to do about it?", "Is anyone actually going to look at this?"]
      heard: ["Fine. I'll wait for the call.", "Okay. I'll hold you to that."]
    - id: premium
      text: This claim does not affect renewal, and next year's premium will not rise because of it.
      say:
        - No, it won't go up because of this. You renew as normal.
        - It doesn't affect your price at all.
      cues: [not go up | not affect | not rise | not increase | not change | not raise | stay the same | no effect | no impact | no increase | will not]
      topic: premium | go up | pay more | renewal
      ask: ["Will my premium go up now?", "I mean, will I pay more next year?"]
      yes_no: ["no", "no"]
      heard: ["Oh, good.", "That's a relief."]
    - id: originals
      text: Original receipts can be mailed back free of charge within 5 working days.
      say:
        - Sure, I'll have them mailed back. Takes five working days.
        - We can post them back to you, no charge.
      cues: [mail | post | send them | send those | 5 working days | 5 business days | 5 days | return them]
      topic: receipts | originals
      ask: ["Can I get my original receipts back?", "And the receipts, do I get those back?"]
      yes_no: ["yes", "yes"]
      heard: ["Good, I need them for taxes.", "Okay, I'll look out for them."]
  next_step: Note what she says. If there was a problem, arrange the call back.
  agent_lines:
    purpose: I'm just following up on last month's claim.
    invite: ["How did it all go for you?", "How did you find the whole thing?"]
    next_step: I've got all that down, and I'll text you when there's news.
  customer:
    name: Mrs. Lowe
    situation: I had my appendix out last month and was in hospital for three days. I did the claim on my phone. It was my first claim.
    details:
      - asked: "Did the payment arrive? | How much did you receive?"
        say: "The money came through, twenty-four hundred."
      - asked: "How are you feeling now? | Have you recovered?"
        say: "I'm much better, thanks. I'm back at work."
      - asked: "How long did the claim take? | How many days until you were paid?"
        say: "The claim took about two weeks, all told."
      - asked: "How did you file the claim? | Did you do it online?"
        say: I did it on my phone.
      - asked: "How were our staff? | Were people polite to you?"
        say: The people were nice enough.
      - asked: "What were you in hospital for? | What was the claim about?"
        say: I had my appendix out last month.
      - asked: "How long was your stay? | Which hospital were you in?"
        say: I was in St. Anne's for three days.
      - asked: "Had you claimed before? | Was this your first time?"
        say: It was my first claim ever.
      - asked: "What did you send with the claim? | Which documents did you upload?"
        say: "I sent photos of the hospital invoice and the discharge letter, then mailed the originals."
      - asked: "Was the amount what you expected? | Any questions about the payout?"
        say: The amount was about what I'd worked out.
      - asked: "Did anyone help you with it? | Did you do it all yourself?"
        say: I did the whole claim myself.
      - asked: "Were you kept updated? | Could you tell how far along it was?"
        say: I had to log in and check on it myself.
      - asked: "How long have you been with us? | Do you plan to renew?"
        say: I've had the policy three years. I haven't thought about renewing yet.
      - asked: "What do you do for work? | How long were you off?"
        say: I'm an office manager. I was off two weeks.
      - asked: "Which papers did we ask you for again? | What was missing each time?"
        say: "First an itemized bill, then the lab report, then a signed letter from the surgeon."
        after: issue
      - asked: "When were you asked for more? | How long did the back and forth go on?"
        say: "It started right after I got home, and dragged on ten days."
        after: issue
      - asked: "Who asked you for them? | Who did you deal with?"
        say: It was a different person every time. I never got a name.
        after: issue
      - asked: "What did that cost you? | How much trouble did it put you to?"
        say: I took three taxis to the hospital with my stitches in. Ninety dollars.
        after: issue
    lines:
      praise: ["Really good, easier than I expected.", "Pretty smooth, actually."]
      liked: ["I just took photos on my phone. No forms.", "Doing it all from bed, mainly."]
      idea: ["A text at each step would be nice.", "Maybe show how far along it is."]
      complaint: ["Not great. It was a real hassle.", "Honestly? I wasn't happy."]
      issue:
        - You asked for more paperwork three times, one thing at a time.
        - Nobody told me which documents you needed, so I went back to the hospital three times.
      agree: ["Okay. Hope it's smoother next time."]
