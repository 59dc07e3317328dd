version: 1
id: finance-card-bill
industry: finance
scene: notification
zh:
  title: 信用卡账单提醒
  company: 青禾银行
  agent_name: 小周
  brief: 你是青禾银行信用卡中心的小周。客户这期账单还没还，打电话提醒一声。不要问密码和验证码。
  file: [尾号 6218 的信用卡，用了四年，从没逾期]
  facts:
    - id: bill
      text: 本期账单 3860 元，最后还款日为本月 15 日。
      say:
        - 您这期是三千八百六，十五号之前得还上。
        - 一共三千八百六，最晚十五号。
      cues: [3860 | 3800多 | 将近3900 | 差不多3900 | 不到3900, "15"]
      topic: 多少钱 | 金额 | 几号 | 哪天 | 什么时候 | 要还多少
      ask: [要还多少，几号之前啊？, 多少钱、哪天还，你给我个准数。]
      heard: [三千八百六，十五号，行。, 哦，十五号啊，差点忘了。]
    - id: autopay
      text: 自动还款绑定的储蓄卡余额不足，需提前存入，否则扣款会失败。
      say:
        - 还有啊，您绑的那张储蓄卡钱不够了，得先存点儿进去。
        - 就是扣款那张卡里钱不够，您提前转点儿。
      cues: [不够 | 不足 | 没钱 | 没那么多 | 差点钱 | 扣不了 | 扣不到 | 扣不成 | 失败 | 存点 | 转点 | 存够]
      topic: 自动 | 储蓄卡 | 余额 | 扣款 | 自己扣
      ask: [我不是设了自动还款吗？, 那它到时候不会自己扣吗？]
      heard: [哦对，那张卡我好久没存钱了。, 啊，不够了？那我转点儿。]
  concerns:
    - id: late
      text: 有 3 天宽限期，18 日前还清不算逾期，不影响征信。
      say:
        - 晚一两天没事儿，有三天宽限，不上征信。
        - 十八号之前还上就行，不算逾期。
      cues: [3天 | 18 | 宽限 | 不算逾期 | 不影响 | 不上征信 | 不会影响 | 没影响]
      topic: 晚 | 征信 | 逾期 | 来不及
      ask: [我要是晚两天还，影响征信吗？, 我是问晚两天，算不算逾期？]
      yes_no: ["no", "no"]
      heard: [那还好。, 哦，那来得及。]
    - id: minimum
      text: 可先还最低还款额 386 元，剩余部分按日计息。
      say:
        - 可以的，最少先还三百八十六，剩下的要算利息。
        - 先还三百八十六就行，就是余下的有利息。
      cues: [386 | 最低 | 380多 | 10%]
      topic: 一部分 | 先还 | 手头紧 | 少还
      ask: [手头有点紧，能先还一部分吗？, 那我最少得先还多少？]
      yes_no: ["yes"]
      heard: [还有利息啊，那我尽量全还。, 行，我心里有数了。]
    - id: itemised
      text: 消费明细可在青禾银行 App 的“账单”页查看，最大一笔是 2199 元的家电。
      say:
        - 最大一笔是两千一百九十九的家电，App 里点账单都能看到。
        - 您打开 App 点账单，一笔一笔都有。
      cues: [app | 2199 | 家电 | 账单页]
      topic: 明细 | 花哪 | 这么多 | 消费
      ask: [怎么这么多，都花哪儿了？, 明细我上哪儿看？]
      heard: [哦，行，我回头对一下。, 好，我自己翻翻。]
  next_step: 通话后把金额和日期用短信发给客户。
  agent_lines:
    purpose: 跟您说下信用卡账单的事儿。
    next_step: 那我一会儿把金额和日期发您短信，您看行吧？
  customer:
    name: 王先生
    situation: 我在装修公司跑业务。工资每月十六号才发。上个月换了工资卡，老卡就没再存过钱。
    details:
      - asked: "您几号发工资？ | 工资什么时候到账？ | 发薪"
        say: 我十六号才发工资。
      - asked: "账单短信收到了吗？ | 这期账单您看了吗？"
        say: [账单我没注意，短信太多了。, 账单我真没顾上看。]
      - asked: "这期已经还了吗？ | 您还过款没有？"
        say: 这期我还没还呢。
      - asked: "卡号尾号是多少？ | 这张卡是您本人的吗？ | 尾号 | 卡号 | 哪张卡"
        say: 尾号六二一八那张，是我的。
      - asked: "打算什么时候还？ | 能按时还上吗？"
        say: 我尽量这两天就还。
      - asked: "绑定的储蓄卡还在用吗？ | 最近换过卡吗？"
        say: 上个月换工资卡了，老卡没怎么用。
      - asked: "平时是怎么还款的？ | 设了自动还款吗？"
        say: 我一直是自动还款，没操过心。
      - asked: "现在手头方便吗？ | 资金上有困难吗？"
        say: 发工资前手头有点紧，得凑一凑。
      - asked: "现在能先还多少？ | 手上能拿出多少？"
        say: 我手上能先拿出一千来块。
      - asked: "最近有大额消费吗？ | 上个月买了什么？"
        say: 上个月零零碎碎刷了不少，买的啥我记不清了。
      - asked: "以前逾期过吗？ | 之前还款都正常吧？"
        say: 这卡用了四年，我从没逾期过。
      - asked: "手机上有我们的 App 吗？ | 会用手机转账吗？"
        say: App 我装着，转账也会。
      - asked: "您是做什么工作的？ | 平时忙不忙？"
        say: 我在装修公司跑业务，整天泡工地。
      - asked: "要不要把还款改绑新卡？ | 新工资卡是哪家银行的？"
        say: 新工资卡是别家银行的，能改绑最好。
    lines:
      busy: [我在工地上呢，吵得很。, 我正陪客户量房呢。]
      worry: [啊？我是不是逾期了？]
      doubt: [你真是银行的？现在骗子可多。]
      agree: [行，我今天就转进去。, 好，我晚上弄一下。]
en:
  title: Card bill reminder
  company: Alder Bank
  agent_name: Jo
  brief: You are Jo at Alder Bank card services. This month's card bill is still unpaid, so call with a reminder. Never ask for a PIN or a code.
  file: ["Card ending 6218, held for four years, never late"]
  facts:
    - id: bill
      text: The statement balance is $860, due on the 15th.
      say:
        - So it's eight hundred and sixty this month, due on the fifteenth.
        - Eight hundred and sixty dollars, by the fifteenth.
      cues: [860 | eight sixty, "15"]
      topic: how much | amount | when | due | owe | date
      ask: ["How much is it, and by when?", "Just give me the amount and the date."]
      heard: ["Eight sixty, the fifteenth. Okay.", "The fifteenth? I'd forgotten."]
    - id: autopay
      text: The checking account linked to autopay has insufficient funds, so the payment will fail unless it is topped up.
      say:
        - Thing is, there's not enough in your autopay account, so it needs topping up.
        - The account we take it from is short. You'd need to move some money in.
      cues: [not enough | not have enough | insufficient | short | too low | bit low | running low | top up | top it up | topped up | fail | bounce | not go through | not cover | add money | add funds | move some money | put some money | put money | empty | no money | not work | nothing in]
      topic: autopay | auto pay | automatic | checking | by itself
      ask: ["Isn't that on autopay?", "Won't it just go out by itself?"]
      heard: ["Oh, right. I stopped using that account.", "Ah. I'll move some over, then."]
  concerns:
    - id: late
      text: There is a 3-day grace period. Payment by the 18th brings no late fee and no mark on the credit report.
      say:
        - A day or two's fine, you get three days' grace. No fee, nothing on your credit.
        - As long as it's in by the eighteenth, you're okay.
      cues: [3 days | 18 | grace | no late fee | not affect | not hurt | no mark]
      topic: late | my credit | credit score | credit report | miss
      ask: ["What if I'm a day or two late?", "But does paying late hurt my credit?"]
      yes_no: [open, "no"]
      heard: ["Oh, good.", "Okay, that works."]
    - id: minimum
      text: The minimum payment is $35. Interest accrues on the rest.
      say:
        - Sure, the minimum's thirty-five. You'd pay interest on the rest, though.
        - Thirty-five dollars is enough for now, but the rest picks up interest.
      cues: [35 | minimum]
      topic: part | least | tight | partial
      ask: ["Money's tight. Can I pay part of it?", "What's the least I can pay?"]
      yes_no: ["yes"]
      heard: ["Hm. I'll try and pay it all, then.", "Okay, good to know."]
    - id: itemised
      text: Every charge is listed under Statements in the Alder app. The largest is $499 at an appliance store.
      say:
        - The big one's four ninety-nine at an appliance store. It's all in the app.
        - Open the app and tap Statements, and you'll see every charge.
      cues: [app | 499 | four ninety-nine | appliance]
      topic: spend | charges | so high | breakdown
      ask: ["Why's it so high? What did I spend?", "Where do I see the charges?"]
      heard: ["Right, I'll go through it.", "Okay, I'll have a look."]
  next_step: Text the customer the amount and the date after the call.
  agent_lines:
    purpose: It's just about your card bill.
    next_step: I'll text you the amount and the date right after this, okay?
  customer:
    name: Mr. Walsh
    situation: I work in sales for a kitchen fitter. I get paid on the sixteenth. I switched banks for my pay last month and haven't touched the old account.
    details:
      - asked: "When do you get paid? | What day is payday? | payday | paycheck | salary"
        say: I don't get paid till the sixteenth.
      - asked: "Have you seen your statement? | Did you get our reminder?"
        say: [I must have missed the statement., "I haven't looked at the bill, honestly."]
      - asked: "Have you paid it yet? | Did you already make a payment? | paid yet | already paid"
        say: I haven't paid it yet.
      - asked: "What are the last four digits? | Is this your card? | last four | card number"
        say: My card ends six two one eight.
      - asked: "When can you pay? | Will you be able to pay on time?"
        say: I'll try to pay in the next couple of days.
      - asked: "Do you still use that checking account? | Have you changed banks?"
        say: "I switched banks last month, so I hardly use the old account."
      - asked: "How do you usually pay the bill? | Are you on autopay?"
        say: It's always been on autopay. I never think about it.
      - asked: "Is money tight right now? | Are you having trouble paying?"
        say: Money's a bit tight until payday.
      - asked: "How much could you pay now? | Could you cover part of it?"
        say: I could put in about three hundred right now.
      - asked: "Any big purchases lately? | What did you buy last month?"
        say: I used the card a fair bit last month. I can't remember on what.
      - asked: "Have you ever paid late? | Missed a payment before?"
        say: I've never been late in four years.
      - asked: "Do you have our app? | Can you transfer money on your phone?"
        say: "I've got the app, and I can move money on it."
      - asked: "What do you do for work? | Where do you work?"
        say: "I'm in sales for a kitchen fitter, out on sites all day."
      - asked: "Would you like to link the new account? | Want to switch autopay over?"
        say: "I'd like autopay on my new account, if that can be done."
    lines:
      busy: ["I'm on a building site, it's really loud.", "I'm with a client right now."]
      worry: ["Oh no. Have I missed a payment?"]
      doubt: ["How do I know you're really the bank?"]
      agree: ["Okay, I'll move the money today.", "Right, I'll sort it tonight."]
