version: 1
id: ecommerce-shop-statistics
industry: ecommerce
scene: inquiry
zh:
  title: 店铺数据对不上
  company: 满仓商城
  agent_name: 小叶
  brief: 你是满仓商城的商家客服小叶。一位商家发现后台的销售额和到账的钱对不上，打来问。对方不熟悉报表，讲得通俗些。
  file: [卖蜂蜜，开店四个月, 上月销售额 20000 元，退款 1000 元，佣金 600 元，已到账 14400 元]
  faq: 数据看板的销售额采用支付口径，含在途资金，未剔除退款及技术服务费。到账金额采用结算口径，订单于买家确认收货后按 T+7 账期结算，两者存在差异属正常情况。
  terms:
    支付口径: 就是买家一付钱就记上，不管后来退没退。
    在途资金: 就是钱还在路上，平台先替您存着。
    技术服务费: 就是平台抽的佣金，一百块抽三块。
    账期: 就是从买家收了货，到钱打给您，中间等的那几天。
  facts:
    - id: gap
      text: 差额主要是 4000 元货款尚未结算，其余是退款和佣金。
      say:
        - 大头是有四千还没结算，剩下是退款和佣金。
        - 好比工资还没到发的日子，有四千还在路上。
      cues: [4000 | 没结 | 未结算 | 待结算 | 在路上 | 在途 | 还没打 | 还没到账 | 没确认收货 | 平台存着 | 还压着]
      topic: 去哪 | 差在 | 对不上 | 为什么
      ask: [差的那些钱去哪儿了？, 你就说，到底差在哪儿？]
      heard: [哦，没丢就好。, 原来是还没给我呢。]
    - id: payout
      text: 买家确认收货 7 天后，货款自动到账。
      say:
        - 买家点了收货，再过七天，钱就自动到了。
        - 比如人家今天收货，一个星期后钱就到您卡上。
      cues: [7天 | 7日 | t+7]
      topic: 什么时候 | 多久 | 几天
      ask: [那钱什么时候能给我？, 一单要等多久才到账？]
      heard: [七天，行，那我等等。, 哦，得等一个礼拜。]
  concerns:
    - id: confirm
      text: 买家未操作的，签收 10 天后系统自动确认收货。
      say:
        - 他不点也没事，签收十天系统自动确认。
        - 系统会替他点，您不用催。
      cues: [10天 | 自动 | 系统会 | 不用催]
      topic: 不点 | 不确认 | 忘了
      ask: [买家要是一直不点收货呢？, 人家忘了确认，我就干等着？]
      heard: [那就好。, 哦，不用我挨个催。]
    - id: commission
      text: 佣金为成交金额的 3%，退款的订单不收。
      say:
        - 抽三个点，退了款的不抽。
        - 卖一百块，平台收三块。
      cues: [3% | 3元]
      topic: 抽 | 佣金
      ask: [你们平台抽多少啊？, 佣金到底怎么算的？]
      heard: [行，我记一下。, 哦，是这么算的。]
    - id: statement
      text: 每笔订单的明细可在后台“财务”页的对账单中查看。
      say:
        - 后台点财务，有个对账单，一单一单都写着。
        - 您看对账单就行，那个最准。
      cues: [财务 | 对账单 | 后台 | app | 账单]
      topic: 明细 | 哪儿看 | 自己对
      ask: [每一单的明细在哪儿看？, 我想自己对一遍，看哪个？]
      heard: [好，我让闺女帮我找找。, 行，我记本子上。]
  next_step: 把上月的对账单发到商家后台，标出未结算的订单。
  agent_lines:
    next_step: 我今天把上个月的账单发您后台，一笔笔标清楚，行吗？
  customer:
    name: 田师傅
    situation: 我养了二十多年蜂。网店是闺女帮我开的。账我都记在本子上，报表看不太懂。
    details:
      - asked: "您看的是哪个月的？ | 是哪段时间的账？"
        say: 我看的是上个月的账。
      - asked: "差了多少钱？ | 实际到账多少？"
        say: 写着两万，到手一万四千四。
      - asked: "您是在哪儿看到的？ | 看的是哪个页面？"
        say: 我看的是手机上一打开那个大数。
      - asked: "有过退款吗？ | 上个月有人退货吗？"
        say: 退过几单，瓶子路上碎了。
      - asked: "哪几天卖得多？ | 月底生意怎么样？ | 生意"
        say: 月底那几天卖得最多。
      - asked: "您的店叫什么？ | 是哪家店铺？ | 店名 | 店铺名"
        say: 我的店叫老田家蜂蜜。
      - asked: "店开多久了？ | 以前对过账吗？"
        say: 店才开四个月，这是我头一回细对账。
      - asked: "账单明细看过吗？ | 后台报表您会看吗？"
        say: 报表我看不太懂，明细没点开过。
      - asked: "您平时怎么记账？ | 这个数是怎么算的？"
        say: 我卖一单就在本子上记一笔，再跟银行短信对。
      - asked: "家里有人能帮您看吗？ | 店是谁帮您弄的？"
        say: 店是闺女帮我开的，她周末回来。
      - asked: "这钱急用吗？ | 您等着钱做什么？"
        say: 我等着这钱买一批蜂箱。
      - asked: "收款的卡换过吗？ | 钱打到哪张卡？"
        say: 收钱一直是我那张农商行的卡。
      - asked: "货都发了吗？ | 快递一般走几天？"
        say: 货都发了，山里寄出去得四五天。
      - asked: "您卖的是什么？ | 养蜂多少年了？"
        say: 我卖自家的蜂蜜，养蜂二十多年了。
    lines:
      opening:
        - 喂，我卖了两万，到账才一万四千多，钱去哪儿了？
        - 你好，我后台的数跟到账的对不上，是为什么？
      worry: [我还等着这钱买蜂箱呢。, 我对了一晚上都没对上。]
      doubt: [不会是你们偷偷扣了吧？, 你们那个数到底准不准？]
      agree: [行，我再对一遍。, 好，发来我让闺女看看。]
en:
  title: Shop figures that don't add up
  company: Marketloft
  agent_name: Yvonne
  brief: You are Yvonne in seller support at Marketloft. A seller's dashboard sales do not match the money received, and they are calling about it. They are new to reports, so keep it plain.
  file: ["Selling honey for four months", "Last month: sales $4,000, refunds $200, commission $190, paid out $2,810"]
  faq: Dashboard sales reflect gross merchandise value, inclusive of unsettled funds and before refunds and commission. Disbursements are net, and are released on a rolling settlement cycle 7 days after confirmed delivery. A variance between the two is expected.
  terms:
    gross merchandise value: That's everything buyers paid, before anything comes out.
    unsettled funds: That's money that's yours but still on its way.
    disbursements: Those are just the payments we send to your bank.
    rolling settlement: Each order gets paid on its own clock, instead of all at once.
  facts:
    - id: gap
      text: Most of the difference is $800 that has not been paid out yet. The rest is refunds and commission.
      say:
        - Most of it's eight hundred that hasn't been paid out yet. The rest is refunds and commission.
        - It's like wages before payday. Eight hundred of it is still on its way.
      cues: [800 | pending | unsettled | not settled | not been paid | not paid out | on its way | on the way | on hold | being held | not cleared | not been released | still processing | still coming]
      topic: where did | rest of | difference | missing
      ask: ["So where did the rest of it go?", "Just tell me what the difference is."]
      heard: ["Oh. So it's not lost.", "Okay, it just hasn't reached me."]
    - id: payout
      text: Each order is paid out automatically 7 days after delivery.
      say:
        - You get paid for each order seven days after it's delivered.
        - Say a jar arrives today. A week later, that money's in your bank.
      cues: [7 days]
      topic: when | how long
      ask: ["When do I get my money?", "How long does each order take to pay?"]
      heard: ["A week. Okay, I can wait.", "Seven days. All right."]
  concerns:
    - id: confirm
      text: If tracking never shows delivery, the order is treated as delivered 10 days after shipping.
      say:
        - Then we count it as delivered after ten days anyway.
        - It goes through automatically. You don't have to chase it.
      cues: [10 days | automatically | automatic | anyway | still get paid | not have to chase]
      topic: tracking | scanned
      ask: ["What if the tracking never updates?", "If it's never scanned, am I stuck waiting?"]
      heard: ["Well, that's good.", "Okay, one less worry."]
    - id: commission
      text: Commission is 5% of each sale, and is not charged on refunded orders.
      say:
        - It's five percent, and nothing on refunded orders.
        - Five dollars out of every hundred.
      cues: ["5"]
      topic: your cut | commission
      ask: ["What's your cut, anyway?", "How's the commission figured?"]
      heard: ["Okay, I'll write that down.", "So that's how it works."]
    - id: statement
      text: Every order is itemized in the statement under Finances in the dashboard.
      say:
        - Tap Finances and there's a statement, order by order.
        - Go by the statement. That has every line.
      cues: [finances | statement | dashboard | app]
      topic: breakdown | line by line | check it myself
      ask: ["Is there a breakdown somewhere?", "I'd like to check it myself, line by line."]
      heard: ["I'll have my daughter pull it up.", "Okay, I'll find it."]
  next_step: Send last month's statement to the seller inbox, with the unpaid orders marked.
  agent_lines:
    next_step: I'll send last month's statement today, with every order marked, okay?
  customer:
    name: Mr. Tillman
    situation: I've kept bees for over twenty years. My daughter set up the online shop. I do my books in a notebook, and the reports lose me.
    details:
      - asked: "Which month are you looking at? | What period is this for?"
        say: I'm looking at last month.
      - asked: "How much is missing? | What figures do you see?"
        say: It says four thousand. I got twenty-eight hundred and ten.
      - asked: "Which page are you on? | Where did you see that number?"
        say: It's the big number when I open it up.
      - asked: "Did you have any refunds? | Was anything returned?"
        say: I refunded a few. Some jars broke.
      - asked: "When did you sell the most? | Was the end of the month busy?"
        say: The last week was my busiest.
      - asked: "What's your shop called? | Which store is this for? | shop name | store name"
        say: My shop is Tillman's Honey.
      - asked: "How long have you had the shop? | Have you checked a payout before?"
        say: The shop's four months old. This is the first time I've added it up.
      - asked: "Have you opened the statement? | Do you know your way around the reports?"
        say: The reports lose me. I've never opened the details.
      - asked: "How do you keep your books? | How did you work that out?"
        say: I write every sale in a notebook and check it against the bank.
      - asked: "Can anyone help you look? | Who set up the shop?"
        say: My daughter set it up. She comes by on Sundays.
      - asked: "Do you need the money urgently? | What's the money for?"
        say: I need that money for new hives.
      - asked: "Has your bank account changed? | Where do your payouts go?"
        say: It all goes to the same credit union account as ever.
      - asked: "Has everything shipped? | How long does delivery take?"
        say: Everything's shipped. It takes four or five days from out here.
      - asked: "What do you sell? | How long have you kept bees?"
        say: I sell my own honey. I've kept bees over twenty years.
    lines:
      opening:
        - Hi, I sold four thousand and got about twenty-eight hundred. Where's the rest?
        - Hello, my sales don't match what I was paid. Why's that?
      worry: ["I need that money for new hives.", "I was up half the night adding it up."]
      doubt: ["You're not skimming it, are you?", "Can I even trust those numbers?"]
      agree: ["Okay, I'll add it up again.", "Fine, I'll show it to my daughter."]
