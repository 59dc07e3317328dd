version: 1
id: ecommerce-membership-expiry
industry: ecommerce
scene: notification
zh:
  title: 会员到期提醒
  company: 满仓商城
  agent_name: 小宋
  brief: 你是满仓商城商家服务的小宋。这家店的“金仓会员”快到期了，没开自动续费。打电话提醒一声，续不续由对方定。
  file: [卖渔具，做会员两年, 常用会员的店铺模板和批量打单]
  facts:
    - id: expiry
      text: 金仓会员将于本月 28 日到期。
      say:
        - 您的会员这个月二十八号就到期了。
        - 就是能用到二十八号。
      cues: ["28"]
      topic: 几号 | 哪天 | 什么时候 | 多久
      ask: [我那会员到几号啊？, 具体是哪天到期？]
      heard: [二十八号啊，这么快。, 哦，二十八号，知道了。]
    - id: price
      text: 到期前续费为每年 480 元，到期后恢复原价 600 元。
      say:
        - 到期前续，一年四百八，过了就得六百。
        - 提前续四百八，能省一百二。
      cues: [480 | 120 | 8折]
      topic: 多少钱 | 价格 | 优惠 | 什么价
      ask: [续一年多少钱？, 你直接说什么价吧。]
      heard: [哦，早续还便宜点。, 行，这个价我记下了。]
  concerns:
    - id: lapse
      text: 不续费店铺照常营业，但店铺模板和批量打单会停用。
      say:
        - 店照常开，就是模板和批量打单用不了了。
        - 东西照卖，单子得一张张打了。
      cues: [照常 | 照卖 | 模板 | 打单 | 批量 | 用不了 | 停用 | 不能用 | 正常营业]
      topic: 不续 | 影响 | 关店
      ask: [我要是不续，会怎么样？, 不续对店有什么影响？]
      heard: [哦，那我得掂量掂量。, 行，我明白了。]
    - id: monthly
      text: 也可按月续费，每月 58 元。
      say:
        - 可以的，按月交是每月五十八。
        - 能月付，一个月五十八。
      cues: [58 | 可以按月 | 能按月 | 能月付 | 可以月付]
      topic: 按月 | 月付 | 几个月
      ask: [能不能按月交？, 我只续几个月行吗？]
      yes_no: ["yes", "yes"]
      heard: [那还是包年划算。, 行，我算算。]
    - id: invoice
      text: 付款后可在后台“发票中心”申请电子发票，当天开出。
      say:
        - 能开，后台发票中心点一下，当天就出。
        - 付完在后台申请，是电子的。
      cues: [能开 | 可以开 | 发票中心 | 后台 | 电子 | 当天 | 申请]
      topic: 发票 | 开票
      ask: [这个能开发票吗？, 发票上哪儿开？]
      yes_no: ["yes"]
      heard: [好，会计老催我要。, 那行。]
  next_step: 把到期日和续费入口发到商家后台。
  agent_lines:
    purpose: 您店里的会员快到期了，提醒您一声。
    next_step: 我把续费入口发您后台，您想好了再点，行吧？
  customer:
    name: 郭老板
    situation: 我五十多了，开个渔具店。电脑上的事多半是儿子在弄。天一冷生意就淡。
    details:
      - asked: "到期提醒您看到了吗？ | 您知道会员快到期了吗？"
        say: [提醒我没留意，后台是我儿子在看。, 通知我还真没注意。]
      - asked: "您常用哪些功能？ | 会员用得怎么样？"
        say: 批量打单天天用。
      - asked: "您打算续费吗？ | 会员还继续用吗？"
        say: 多半会续，我得问问儿子。
      - asked: "最近生意怎么样？ | 一天有多少单？ | 生意 | 销量"
        say: 一天四五十单，天冷就少了。
      - asked: "开自动续费了吗？ | 是自动扣款吗？ | 自动续"
        say: 自动续费没开，我不爱让它自己扣钱。
      - asked: "您的店叫什么？ | 您是店主吗？ | 店名 | 店主"
        say: 店叫老郭渔具，老板就是我。
      - asked: "会员用了多久了？ | 哪年开的会员？"
        say: 会员我用了两年了。
      - asked: "后台平时谁在管？ | 您自己会操作吗？"
        say: 电脑上的事都是我儿子弄。
      - asked: "您儿子什么时候在？ | 什么时候方便办？"
        say: 我儿子晚上下了班才过来。
      - asked: "上回是怎么交的钱？ | 一般用什么付款？"
        say: 上回是儿子拿手机替我付的。
      - asked: "需要开发票吗？ | 要不要票做账？"
        say: 发票我得要，做账用。
      - asked: "店里主要卖什么？ | 什么卖得好？"
        say: 我卖渔具，鱼竿和饵料走得多。
      - asked: "有淡旺季吗？ | 冬天单子多不多？"
        say: 天一冷生意就淡，开春才忙。
      - asked: "店铺模板在用吗？ | 页面是怎么装修的？"
        say: 店铺页面用的就是会员的模板。
    lines:
      busy: [店里来人了，正挑竿子呢。, 我开着车呢。]
      worry: [啊？是不是店要给我停了？]
      doubt: [不是才交过吗，怎么又要钱？]
      agree: [行，我让儿子看一下。, 好，你发过来吧。]
en:
  title: Membership about to expire
  company: Marketloft
  agent_name: Sonia
  brief: You are Sonia in seller services at Marketloft. This shop's Seller Plus membership is running out, and auto-renew is off. Call with a reminder, and leave the choice to the seller.
  file: ["Sells fishing tackle, a member for two years", "Uses the storefront theme and bulk label printing"]
  facts:
    - id: expiry
      text: The Seller Plus membership expires on the 28th of this month.
      say:
        - Your membership runs out on the twenty-eighth.
        - You're covered through the twenty-eighth.
      cues: ["28"]
      topic: when | date | what day | how long
      ask: ["When does it run out?", "What's the exact date?"]
      heard: ["The twenty-eighth. That came around fast.", "Okay, the twenty-eighth."]
    - id: price
      text: Renewal is $96 a year before expiry, and $120 afterward.
      say:
        - Renew before then and it's ninety-six for the year. After that, a hundred and twenty.
        - It's ninety-six dollars if you renew early.
      cues: [96 | 24 dollars | save 24 | 20%]
      topic: how much | price | cost
      ask: ["How much is it to renew?", "Just give me the price."]
      heard: ["So it pays to be early.", "Okay, I've written that down."]
  concerns:
    - id: lapse
      text: Without renewal the shop stays open, but the storefront theme and bulk label printing stop.
      say:
        - Your shop stays open. You'd just lose the theme and bulk labels.
        - You keep selling, but you'd print labels one by one.
      cues: [stays open | still open | keep selling | still sell | theme | label | bulk | lose]
      topic: not renew | let it go | what happens | lapse
      ask: ["What happens if I don't renew?", "What do I lose if I let it go?"]
      heard: ["Hm. I'll have to weigh that.", "Okay, got it."]
    - id: monthly
      text: A monthly plan is available at $12 a month.
      say:
        - Sure, it's twelve dollars a month that way.
        - You can go month to month, for twelve bucks.
      cues: [12 | month to month | monthly plan | can pay monthly | can go monthly]
      topic: monthly | few months | by the month
      ask: ["Can I pay monthly?", "What if I only want a few months?"]
      yes_no: ["yes"]
      heard: ["The year's a better deal, then.", "Okay, I'll do the math."]
    - id: invoice
      text: An invoice can be downloaded from Billing in the dashboard on the day of payment.
      say:
        - Yep, it's under Billing in your dashboard, same day.
        - You can download it as soon as you've paid.
      cues: [billing | dashboard | download | same day | you will get | you get one]
      topic: invoice | receipt
      ask: ["Do I get an invoice for that?", "Where do I find the receipt?"]
      yes_no: ["yes"]
      heard: ["Good, my bookkeeper will want it.", "That'll do."]
  next_step: Send the expiry date and the renewal page to the seller inbox.
  agent_lines:
    purpose: Just a heads-up about your Seller Plus membership.
    next_step: I'll put the renewal page in your seller inbox today, and you can decide from there, okay?
  customer:
    name: Mr. Lindgren
    situation: I'm fifty-eight and run a tackle shop. My son does most of the computer stuff. Business drops off when it gets cold.
    details:
      - asked: "Did you see the reminder? | Did you know it was expiring?"
        say: I hadn't noticed a reminder. My son reads those.
      - asked: "Which features do you use? | How's the membership working for you?"
        say: We use the bulk labels every day.
      - asked: "Are you planning to renew? | Do you want to keep the membership?"
        say: I'll probably renew. I'll ask my son.
      - asked: "How's business? | How many orders do you get?"
        say: "We do forty orders a day, fewer in winter."
      - asked: "Is auto-renew on? | Do you get billed automatically? | auto renew"
        say: I keep auto-renew off. I like to decide.
      - asked: "What's your shop called? | Are you the owner? | shop name | store name"
        say: "The shop's Lindgren Bait and Tackle, and I own it."
      - asked: "How long have you been a member? | When did you join?"
        say: I've been a member two years.
      - asked: "Who manages the account? | Are you comfortable with the dashboard?"
        say: My son does the computer stuff.
      - asked: "When is your son around? | When could you get to it?"
        say: My son comes by in the evenings.
      - asked: "How did you pay last time? | Which card do you use?"
        say: We paid with the shop's card last time.
      - asked: "Do you need an invoice? | Will you want a receipt?"
        say: I always need an invoice for my books.
      - asked: "What do you sell? | What moves fastest?"
        say: "I sell fishing tackle, mostly rods and lures."
      - asked: "Is your trade seasonal? | When's your busy time?"
        say: Spring's my busy time. It drops off when it gets cold.
      - asked: "Do you use the storefront theme? | How did you design your page?"
        say: My son built our page on the member theme.
    lines:
      busy: ["I've got a guy at the counter.", "I'm driving right now."]
      worry: ["You're not shutting my shop, are you?"]
      doubt: ["Didn't I just pay you people?"]
      agree: ["Okay, I'll have my son look.", "Sure, send it over."]
