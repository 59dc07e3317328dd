version: 1
id: insurance-claim-progress
industry: insurance
scene: notification
states: [cooperative, inquisitive, busy, interrupting, anxious]
zh:
  title: 理赔进度通知
  company: 安屿保险
  agent_name: 小叶
  brief: 你是安屿保险的理赔专员小叶。客户上周申请了意外医疗理赔，打电话告知进展。不要问银行卡密码和验证码。
  file: [理赔号尾号 7146，骑车摔伤手腕, 上周提交，申请金额 5700 元]
  facts:
    - id: approved
      text: 理赔已审核通过，核定赔付 5200 元。
      say:
        - 您的理赔批下来了，能赔五千二。
        - 审核过了，一共赔您五千二。
      cues: ["5200"]
      topic: 赔多少 | 批了 | 通过 | 多少钱
      ask: [批了吗，能赔多少？, 到底赔多少钱，你说个数。]
      heard: [五千二，好，总算有信儿了。, 哦，批了就好。]
    - id: account
      text: 打款前需在 App 中确认收款银行卡。
      say:
        - 还差一步，您在 App 里确认下收款的卡，才能打钱。
        - 就是上 App 点一下，告诉我们钱打哪张卡。
      cues: [确认 | 核对 | 填 | 绑 | 选 | 点一下 | 提供 | 补, 卡 | 账户 | 账号 | 收款]
      topic: 要我做 | 手续 | 还要 | 干什么
      ask: [那还要我做什么吗？, 我这边到底还差什么手续？]
      heard: [哦，还得确认卡，行。, 好，这个简单。]
  concerns:
    - id: arrival
      text: 确认后 3 个工作日内到账。
      say:
        - 您确认完，三个工作日内就到。
        - 很快，弄好以后等个三天左右。
      cues: [3工作日 | 3天 | 两三天]
      topic: 到账 | 多久 | 哪天
      ask: [钱多久能到账？, 我是问哪天能拿到钱。]
      heard: [那还挺快。, 行，赶得上交房租。]
    - id: gap
      text: 差额 500 元是合同约定的免赔额，由您自行承担。
      say:
        - 那五百是免赔额，合同里定的，头五百自己出。
        - 就是头五百块得自己掏，剩下的全赔了。
      cues: [免赔 | 自己出 | 自己掏 | 自己承担 | 自付 | 门槛 | 起付]
      topic: 少了 | 全赔 | 五千七 | 差的
      ask: [我花了五千七，怎么没全赔？, 少了的那些是怎么回事？]
      heard: [哦，还有这一条。, 行吧，明白了。]
    - id: later
      text: 事故后 180 天内的复查费用，可凭发票再次申请。
      say:
        - 能报，摔伤后一百八十天内的，拿发票再申请就行。
        - 半年以内的都可以再报，发票留好。
      cues: [180 | 半年 | 发票 | 再申请 | 再报 | 能报 | 可以报 | 也能]
      topic: 复查 | 后面 | 拍片
      ask: [我还得去复查，那个能报吗？, 后面拍片的钱管不管？]
      yes_no: ["yes", "yes"]
      heard: [好，那我把票留着。, 那就好。]
  next_step: 把赔付明细和操作步骤用短信发给客户。
  agent_lines:
    purpose: 您上周交的那笔理赔有进展了。
    next_step: 我一会儿把明细和步骤发您短信，您照着点就行，好吧？
  customer:
    name: 罗女士
    situation: 我在超市做收银，手腕摔了以后一直歇着。看病的钱是我自己垫的。月底还得交房租。
    details:
      - asked: "手腕恢复得怎么样？ | 伤好些了吗？"
        say: 手腕好些了，还戴着护具。
      - asked: "理赔号是多少？ | 能报一下单号吗？ | 理赔号 | 单号 | 尾号"
        say: 理赔号尾号七一四六。
      - asked: "通知您收到了吗？ | 看到审核结果了吗？"
        say: 我没看见通知，正等着呢。
      - asked: "您有我们的 App 吗？ | 手机上会操作吗？"
        say: App 我有，就是在那上面申请的。
      - asked: "打算用哪张卡收款？ | 是您本人的账户吗？ | 哪张卡"
        say: 收钱用我自己的工资卡。
      - asked: "看病花了多少？ | 您申请了多少钱？"
        say: 一共花了五千七。
      - asked: "是怎么受的伤？ | 当时出了什么事？"
        say: 下雨天骑车滑倒了，手腕撑了一下地。
      - asked: "是什么时候摔的？ | 受伤多久了？"
        say: 摔了有三个星期了。
      - asked: "理赔是哪天提交的？ | 什么时候申请的？"
        say: 理赔是上周交的。
      - asked: "还要去复查吗？ | 后面还有治疗吗？"
        say: 过两个星期还得去拍个片子。
      - asked: "现在上班了吗？ | 您是做什么工作的？"
        say: 我在超市做收银，摔了以后一直歇着。
      - asked: "这笔钱急用吗？ | 手头紧不紧？"
        say: 看病是我自己垫的，月底还得交房租。
      - asked: "票据都留着吗？ | 发票还在吗？"
        say: 发票和病历我都收着呢。
      - asked: "一只手操作方便吗？ | 有人能帮您吗？"
        say: 伤的是左手，点手机不碍事。
    lines:
      busy: [我在医院排队呢，快叫到我了。, 我正接孩子呢。]
      worry: [啊，是不是不给赔了？]
      doubt: [不会让我先交什么手续费吧？]
      agree: [行，我挂了就去弄。, 好，你发我吧。]
en:
  title: An update on a claim
  company: Harborstone Insurance
  agent_name: Eli
  brief: You are Eli, a claims specialist at Harborstone Insurance. The customer filed an accident claim last week, and you are calling with an update. Never ask for a password or a code.
  file: ["Claim ending 7146, wrist broken in a bike fall", "Filed last week for $1,950"]
  facts:
    - id: approved
      text: The claim has been approved for $1,700.
      say:
        - Good news, it's approved. You're getting seventeen hundred dollars.
        - It went through, and we're paying seventeen hundred.
      cues: ["1700"]
      topic: approved | how much | amount
      ask: ["Was it approved? How much?", "Just tell me the amount."]
      heard: ["Seventeen hundred. Oh, good.", "Okay, that's a weight off."]
    - id: account
      text: Your bank account must be confirmed in the app before payment is sent.
      say:
        - There's one step left. Confirm your bank account in the app, and we can send it.
        - Just open the app and pick which account it goes to.
      cues: [confirm | verify | pick | choose | enter | add | check your | put in | tell us | need your, account | bank | deposit | payment details]
      topic: need to do | from me | my end
      ask: ["Is there anything I need to do?", "So what do you need from me?"]
      heard: ["Okay, I can do that.", "Oh, that's easy."]
  concerns:
    - id: arrival
      text: The money arrives within 3 business days of confirmation.
      say:
        - Three business days, once you've confirmed.
        - Give it about three days after that step's done.
      cues: [3 business days | 3 working days | 3 days]
      topic: when | how long | arrive
      ask: ["When will I get the money?", "But how long until it arrives?"]
      heard: ["Good, that's before rent.", "Okay, that's pretty quick."]
    - id: gap
      text: The $250 difference is the policy deductible, which you pay yourself.
      say:
        - That's your deductible. The first two hundred and fifty is yours to pay.
        - You cover the first part yourself, and we've paid all the rest.
      cues: [deductible | first part | your share | out of pocket | yourself | yours to pay]
      topic: less | the rest | whole thing | difference
      ask: ["Why is it less than I claimed?", "But what happened to the rest?"]
      heard: ["Oh, right. Forgot about that.", "Hm. Okay."]
    - id: later
      text: Follow-up visits within 180 days of the accident can be claimed with receipts.
      say:
        - Yes, for a hundred and eighty days from the fall. Just send the receipts.
        - You've got about six months, so keep your receipts.
      cues: [180 | 6 months | receipt | covered | can claim | send us | submit]
      topic: x-ray | follow-up | visits
      ask: ["I need another X-ray. Is that covered?", "What about my follow-up visits, though?"]
      yes_no: ["yes"]
      heard: ["Good, I'll keep everything.", "Okay, great."]
  next_step: Text the customer the breakdown and the steps.
  agent_lines:
    purpose: I've got an update on last week's claim.
    next_step: I'll text you the breakdown and the steps right after this, okay?
  customer:
    name: Ms. Rivera
    situation: I'm a cashier, and I've been off work since I broke my wrist. I paid the clinic out of my savings. Rent's due at the end of the month.
    details:
      - asked: "How's your wrist? | Is it healing okay?"
        say: My wrist's getting better. Still in a brace.
      - asked: "What's the claim number? | Do you have the reference? | claim number"
        say: The claim ends seven one four six.
      - asked: "Did you get our notice? | Have you seen the decision?"
        say: I haven't seen anything. I've been waiting.
      - asked: "Do you have our app? | Are you able to log in?"
        say: I've got the app. That's how I filed.
      - asked: "Which account should it go to? | Is the account in your name?"
        say: It should go to my own checking account.
      - asked: "How much did you claim for? | What did the treatment cost?"
        say: It cost me nineteen fifty altogether.
      - asked: "How did you get hurt? | What happened?"
        say: I came off my bike on a wet road and landed on my wrist.
      - asked: "When was the accident? | How long ago did you fall?"
        say: I fell about three weeks ago.
      - asked: "When did you file? | What day did you send the claim in?"
        say: I filed the claim last week.
      - asked: "Do you have more appointments? | Is there any treatment still to come?"
        say: I've got another X-ray in two weeks.
      - asked: "Are you back at work? | What do you do for a living?"
        say: "I'm a cashier, and I've been off since the fall."
      - asked: "Do you need the money soon? | Are things tight?"
        say: "I paid out of my savings, and rent's due at the end of the month."
      - asked: "Have you kept your receipts? | Do you still have the bills?"
        say: I've kept all the bills in a folder.
      - asked: "Can you manage with one hand? | Do you need someone to help?"
        say: "It's my left wrist, so I can work my phone fine."
    lines:
      busy: ["I'm at the clinic, they're about to call me.", "I'm picking up my kid."]
      worry: ["Oh no. Was it denied?"]
      doubt: ["You're not going to ask for a fee, are you?"]
      agree: ["Okay, I'll do it right now.", "Sure, send it over."]
