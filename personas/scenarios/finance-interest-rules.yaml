version: 1
id: finance-interest-rules
industry: finance
scene: inquiry
zh:
  title: 信用卡利息怎么算
  company: 青禾银行
  agent_name: 小许
  brief: 你是青禾银行信用卡客服小许。客户发现账单上多了一笔利息，打来问原因。照知识库讲到对方听懂，不要问密码和验证码。
  file: [尾号 4073 的信用卡，头一回产生利息, 上期账单 6000 元，还了 5000 元，本期利息 96 元]
  faq: 持卡人未在到期还款日前全额还款的，不享受免息还款期，当期全部消费自记账日起按日利率万分之五计收循环利息，按月计收复利。偿还最低还款额不视为逾期。全额清偿后停止计息。
  terms:
    免息还款期: 就是从刷卡到还钱那几十天，银行白借给您用。
    记账日: 就是那笔钱记到您账上的那天，一般是刷卡第二天。
    循环利息: 就是没还完的时候，欠一天算一天的钱。
    复利: 就是这个月的利息没还，下个月它自己也生利息。
  facts:
    - id: cause
      text: 上期账单未全额还清，因此每笔消费都从入账当天起计息。
      say:
        - 您上期没还清，所以每笔都从入账那天算利息了。
        - 好比全勤奖，差一天就没了。账单没还完，免息也就没了。
      cues: [没还清 | 没还完 | 没全还 | 没有还清 | 没有还完 | 没还够 | 全额 | 只还了 | 少还 | 还差 | 差了 | 还剩 | 剩了 | 还了一部分]
      topic: 为什么 | 哪来 | 怎么还有 | 凭什么
      ask: [我按时还了，怎么还有利息？, 这利息到底是哪来的？]
      heard: [啊，差一点儿都不行啊。, 哦，原来得还干净才行。]
    - id: clear
      text: 现在把欠款一次结清，次日起就不再产生新的利息。
      say:
        - 您今天把欠的都还上，明天起就不算利息了。
        - 跟打车似的，您一结清，表就停了。
      cues: [结清 | 还上 | 还掉 | 补上 | 补齐 | 还清 | 还完 | 还了就, 不再 | 就不算 | 就不收 | 就不会 | 不会再 | 停 | 就没有利息 | 就没利息 | 不用再]
      topic: 怎么办 | 一直 | 接着算 | 才能停
      ask: [那我现在怎么办？, 这利息还会一直往下算吗？]
      heard: [行，那我赶紧还。, 好，早还早了。]
  concerns:
    - id: waiver
      text: 首次产生利息可申请减免一次，3 个工作日内短信告知结果。
      say:
        - 您是头一回，我帮您申请减免，三个工作日出结果。
        - 我给您往上申请一下，批没批都发短信。
      cues: [申请 | 减免 | 3工作日 | 3天 | 头一回 | 首次 | 争取 | 报上去]
      topic: 免了 | 免掉 | 退 | 减免
      ask: [这九十六能给我免了吗？, 我是问这钱能不能退。]
      yes_no: ["yes", "yes"]
      heard: [行，那你帮我试试。, 好，我等结果。]
    - id: record
      text: 已按时还够最低还款额，不算逾期，不影响征信。
      say:
        - 不影响，您还够最低还款了，不算逾期。
        - 征信上干干净净的，就是多了点利息。
      cues: [不影响 | 没影响 | 不算 | 不会 | 不上征信 | 没逾期 | 没有逾期 | 干净 | 最低还款]
      topic: 征信 | 逾期 | 房贷
      ask: [这不会上征信吧？, 我要办房贷，这算逾期吗？]
      yes_no: ["no", "no"]
      heard: [那就好。, 行，征信没事就行。]
    - id: autopay
      text: 可在 App 的“还款”页设置自动还款，每期按账单总额扣款。
      say:
        - 您在 App 里设个自动还款，账单多少扣多少。
        - 绑张储蓄卡，到日子它自己扣。
      cues: [自动 | app | 自己扣 | 绑 | 代扣]
      topic: 以后 | 下回 | 避免 | 记错
      ask: [以后我再记错了咋办？, 有没有法子下回避免？]
      heard: [这个省心，我设一个。, 好，回头我弄上。]
  next_step: 把当前应还的总数和利息明细发短信给客户。
  agent_lines:
    next_step: 我这就把要还的总数和利息明细发您短信，好吧？
  customer:
    name: 孙先生
    situation: 我是开理发店的。上个月记岔了，以为账单就五千。我正准备办房贷。
    details:
      - asked: "卡号尾号是多少？ | 是哪张卡？ | 尾号 | 卡号 | 哪张卡"
        say: 卡尾号四零七三。
      - asked: "上期您还了多少？ | 是全额还清的吗？"
        say: 我还了五千，以为就这么多。
      - asked: "收了多少利息？ | 账单上利息是多少？"
        say: 利息收了我九十六。
      - asked: "是哪天还的？ | 您几号还的款？"
        say: 上个月八号还的，还早了两天。
      - asked: "平时是怎么还款的？ | 设了自动还款吗？"
        say: 每回都是自己手动转。
      - asked: "以前产生过利息吗？ | 这是第一次吗？"
        say: 以前从没收过我利息。
      - asked: "剩下的现在能还吗？ | 手头周转得开吗？"
        say: 钱有，今天就能还。
      - asked: "还款前看账单了吗？ | 怎么会少还了呢？"
        say: 我没点开账单，凭印象还的。
      - asked: "是怎么发现有利息的？ | 在哪儿看到的？"
        say: 今早看这期账单，多出一行利息。
      - asked: "取过现金吗？ | 办过分期没有？"
        say: 我没取过现，也没分过期。
      - asked: "这个月还在刷这张卡吗？ | 平时都刷些什么？"
        say: 这卡我一直在刷，多是给店里进洗发水、染膏。
      - asked: "您是做什么工作的？ | 自己做生意吗？"
        say: 我是开理发店的。
      - asked: "房贷什么时候办？ | 近期要申请贷款吗？"
        say: 我下个月就要交房贷的材料。
      - asked: "手机上有我们的 App 吗？ | 会在手机上操作吗？"
        say: App 我有，还款就在上面弄。
      - asked: "您希望怎么处理？ | 最在意的是什么？"
        say: 利息能免最好，要紧的是别影响房贷。
    lines:
      opening:
        - 喂，我上个月还过钱了，怎么还收我利息？
        - 你好，我账单上多了九十六块利息，哪来的？
      worry: [我正要办房贷，可别出岔子。, 这不会越滚越多吧？]
      doubt: [你们是不是算错了？, 银行就靠这个挣钱吧？]
      agree: [行，我今天就还上。, 好，你发我吧。]
en:
  title: Why there is interest on the card
  company: Alder Bank
  agent_name: Owen
  brief: You are Owen at Alder Bank card services. A customer has found an interest charge and wants to know why. Explain the written answer until it makes sense. Never ask for a PIN or a code.
  file: ["Card ending 4073, never charged interest before", "Last statement $1,500, paid $1,200, interest now $24"]
  faq: Where the statement balance is not paid in full by the due date, the grace period is forfeited and interest accrues on the average daily balance at the purchase APR of 21.9%. Accrual ceases once the current balance is paid off, although residual interest may appear on the following statement.
  terms:
    grace period: That's the few weeks between buying and paying when borrowing costs you nothing.
    average daily balance: We look at what you owed each day and take the typical amount.
    APR: That's the yearly price of borrowing. About twenty-two dollars on every hundred.
    residual interest: It's the last few days' worth, from before your payment reached us.
  facts:
    - id: cause
      text: The last statement was not paid in full, so interest was charged on each day's balance.
      say:
        - Last month's bill wasn't paid in full, and that's what turns the interest on.
        - It's like a perfect attendance prize. You were a little short, so you lost the interest-free deal.
      cues: [in full | full amount | full balance | only paid | short | left over | leftover | carried | not pay all | not pay it all | not the whole | not pay the whole | not all of it | partial | paid part | still owed | unpaid | 300]
      topic: why | come from | what for
      ask: ["I paid on time, so why the interest?", "But where did this charge come from?"]
      heard: ["Oh. So it has to be all of it.", "Huh. I thought I'd covered it."]
    - id: clear
      text: Once the current balance is paid off, no new interest accrues.
      say:
        - Pay off what's on the card today, and the interest stops.
        - Think of a taxi meter. Once you clear the card, it stops running.
      cues: [pay off | paid off | pay it | clear | settle | zero | pay the rest | pay what | pay everything | once you pay | if you pay, stop | no more | no new | no further | ends | go away | not be charged | not get charged | no interest]
      topic: do now | keep | make it stop
      ask: ["So what do I do now?", "Is it going to keep adding up?"]
      heard: ["Okay, I'll get it paid.", "Right. Sooner the better, then."]
  concerns:
    - id: waiver
      text: A one-time waiver can be requested for a first interest charge. The decision is texted within 3 business days.
      say:
        - It's your first, so I can ask to have it waived. You'll hear in three business days.
        - I'll put in a request, and we'll text you either way.
      cues: [waive | waiver | request | 3 business days | 3 days | one-time | courtesy | ask for | put in | reverse]
      topic: take it off | waive | money back | remove
      ask: ["Any chance you could take it off?", "I mean, can you waive it or not?"]
      yes_no: ["yes", "yes"]
      heard: ["Okay, worth a shot.", "All right, I'll wait to hear."]
    - id: record
      text: The minimum was paid on time, so the account is not late and no missed payment is reported.
      say:
        - No, you paid over the minimum on time, so it's not late.
        - There's no missed payment on your record. It's only interest.
      cues: [not late | not affect | not hurt | not count | no missed | minimum | on time | not reported | good standing | no mark]
      topic: my credit | late | mortgage
      ask: ["Does this go on my credit as late?", "I'm getting a mortgage. Does it count as late?"]
      yes_no: ["no", "no"]
      heard: ["Oh, good.", "Okay, that's the main thing."]
    - id: autopay
      text: Autopay can be set to the statement balance under Payments in the app.
      say:
        - Turn on autopay in the app, and it takes the exact amount each month.
        - Make it automatic, and there's nothing to remember.
      cues: [autopay | auto pay | automatic | automatically | app]
      topic: avoid | happen again | next time
      ask: ["How do I avoid this next time?", "What if it happens again?"]
      heard: ["Yeah, I should do that.", "Okay, I'll set that up."]
  next_step: Text the customer the payoff amount and a breakdown of the interest.
  agent_lines:
    next_step: I'll text you the exact payoff and the breakdown right now, okay?
  customer:
    name: Mr. Ortega
    situation: I run a barbershop. I misremembered the bill and thought it was twelve hundred. I'm about to apply for a mortgage.
    details:
      - asked: "What are the last four digits? | Which card is it? | last four | card number"
        say: The card ends four oh seven three.
      - asked: "How much did you pay? | Did you pay the whole bill?"
        say: I paid twelve hundred. Thought that was all of it.
      - asked: "How much interest were you charged? | What's the amount you're seeing? | how much interest"
        say: The interest is twenty-four dollars.
      - asked: "When did you pay? | What date did the payment go in?"
        say: "I paid on the eighth, two days early."
      - asked: "How do you usually pay? | Are you on autopay?"
        say: I pay it by hand every month.
      - asked: "Have you been charged interest before? | Is this the first time?"
        say: I've never been charged interest before.
      - asked: "Can you pay the rest now? | Are you able to clear the balance?"
        say: I've got the money. I can pay today.
      - asked: "Did you check the statement first? | How did the payment end up short?"
        say: I never opened the statement. I paid from memory.
      - asked: "How did you notice it? | Where did you see the charge?"
        say: I saw an interest line on my new statement this morning.
      - asked: "Did you take a cash advance? | Any balance transfers?"
        say: I've never taken cash out or moved a balance.
      - asked: "Are you still using the card? | What do you put on it?"
        say: "I use the card all the time, mostly for shop supplies."
      - asked: "What do you do for work? | Do you run a business?"
        say: I run a barbershop.
      - asked: "When are you applying for the mortgage? | Any loan applications coming up?"
        say: My mortgage application goes in next month.
      - asked: "Do you have our app? | Do you bank on your phone?"
        say: I've got the app. That's where I pay.
      - asked: "What would you like us to do? | What matters most to you?"
        say: "I'd like the interest gone, but mostly I don't want it hurting my mortgage."
    lines:
      opening:
        - Hi, I paid my card last month. Why am I being charged interest?
        - Hello, there's twenty-four dollars of interest on my bill. What's that for?
      worry: ["I've got a mortgage application coming up.", "Is this going to snowball?"]
      doubt: ["Are you sure you didn't miscalculate?", "This is how you guys make your money, huh?"]
      agree: ["Okay, I'll pay it today.", "Sure, send it over."]
