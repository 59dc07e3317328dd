version: 1
id: ecommerce-promotion-rules
industry: ecommerce
scene: inquiry
zh:
  title: 满减活动规则
  company: 满仓商城
  agent_name: 小曹
  brief: 你是满仓商城的商家客服小曹。一位商家报了跨店满减，没看懂规则，怕卖亏了。把知识库里的话讲成对方听得懂的。
  file: [卖床上用品，已报名下周的“满 300 减 30”, 店里还挂着一张 20 元优惠券]
  faq: 跨店满减的优惠金额由参与商家按成交金额比例分摊，平台不予补贴。满减与店铺券适用平行优惠规则，默认叠加。活动期间商品进入价格锁定期，发生部分退款的，按实付金额退还。
  terms:
    比例分摊: 就跟几个人吃饭凑钱一样，谁点得多谁多掏。
    平行优惠: 就是两个折扣各算各的，买家能一块儿用。
    价格锁定期: 就是活动那几天，标价改不了。
    实付金额: 就是买家最后真正掏的那个数。
  facts:
    - id: share
      text: 满减的 30 元由订单中的各家店铺按金额比例分摊，平台不补贴。
      say:
        - 这三十是几家店分着出的，谁卖得多谁多出。
        - 比如三百里您占一百，那您就出十块。
      cues: [分摊 | 比例 | 分着出 | 一起出 | 商家出 | 商家承担 | 店铺承担 | 你出 | 你承担 | 你就出 | 自己出 | 自己承担 | 各出 | 平台不补 | 平台不出 | 卖家出 | 共同承担]
      topic: 谁出 | 谁掏 | 承担 | 补贴
      ask: [减掉的钱到底谁出？, 你就说，这钱是谁掏？]
      heard: [哦，还是得商家掏啊。, 行，这下我会算了。]
    - id: stack
      text: 店铺优惠券会与满减叠加，买家可以同时使用。
      say:
        - 您店里那张券，跟满减是能叠着用的。
        - 比如三百的东西，减完三十，用券还能再减二十。
      cues: [叠 | 同时用 | 同时使用 | 一起用 | 一块用 | 都能用 | 都可以用 | 再减 | 同时享 | 折上折 | 250]
      topic: 券 | 叠加
      ask: [那我店里的券还能用吗？, 我是问，券跟满减叠不叠加？]
      yes_no: ["yes", "yes"]
      heard: [哎哟，那我得重新算算。, 幸亏问了一句。]
  concerns:
    - id: stop
      text: 活动开始前，可在后台“营销中心”结束优惠券，已领取的仍然有效。
      say:
        - 能，开始前去营销中心停掉，已经领走的还算数。
        - 后台点一下结束就行，领过的收不回来。
      cues: [营销中心 | 后台 | 结束 | 停掉 | 能撤 | 可以撤 | 可以停 | 能停]
      topic: 撤 | 停掉 | 下掉
      ask: [我设的优惠现在撤还来得及吗？, 我想停掉它，上哪儿弄？]
      yes_no: ["yes"]
      heard: [好，那我赶紧弄。, 行，还来得及就好。]
    - id: returns
      text: 买家退货时按实付金额退款，商家不会多退。
      say:
        - 他实际付了多少就退多少，您不会多掏。
        - 按实付的退，不按原价。
      cues: [实付 | 实际付 | 付了多少 | 付多少 | 不会多 | 不按原价 | 优惠后]
      topic: 退货 | 退款 | 退多少
      ask: [买家要是退货，我退多少？, 退款是按原价退吗？]
      yes_no: [open, "no"]
      heard: [那还算公道。, 哦，不倒贴就行。]
    - id: leave
      text: 活动开始前 24 小时可以退出，没有处罚。
      say:
        - 可以的，提前二十四小时退就行，不罚。
        - 开始前一天都能退，没处罚。
      cues: [24 | 前1天 | 能退 | 可以退 | 不罚 | 没有处罚 | 没处罚]
      topic: 不参加 | 退出
      ask: [我要是不参加了，行吗？, 报了名还能退出吗？]
      yes_no: ["yes", "yes"]
      heard: [行，那我算完再定。, 有退路就好。]
  next_step: 按店里的商品做一份到手价试算，发到商家后台。
  agent_lines:
    next_step: 要不我拿您家的货算个到手价，今天发您后台？
  customer:
    name: 蒋老板
    situation: 我在南通做床上用品。一套四件套也就挣四五十。这是我头一回报满减。
    details:
      - asked: "您问的是哪个活动？ | 参加的是哪一场？"
        say: 下周那个活动，满三百减三十。
      - asked: "商品卖多少钱？ | 单价是多少？"
        say: 四件套，一套正好三百。
      - asked: "利润有多少？ | 一套能挣多少？ | 利润 | 毛利"
        say: 一套也就挣四五十。
      - asked: "店里还有别的优惠吗？ | 您发优惠券了吗？"
        say: 店里挂着张二十块的券。
      - asked: "以前参加过满减吗？ | 是第一次报活动吗？"
        say: 满减我这是头一回报。
      - asked: "您的店叫什么？ | 是哪家店铺？ | 店名 | 店铺名"
        say: 我的店叫好眠家纺。
      - asked: "已经报名了吗？ | 什么时候报的？"
        say: 我前天就报上名了。
      - asked: "报了几款商品？ | 哪些商品参加？"
        say: 我报了三款四件套。
      - asked: "券被领了多少张？ | 领券的人多吗？"
        say: 那张券领出去六十来张了。
      - asked: "规则您看过吗？ | 是哪一条没看明白？"
        say: 规则我看了两遍，没看懂钱算谁的。
      - asked: "平时一天多少单？ | 活动预计能卖多少？"
        say: 平时一天十来套，活动想翻个倍。
      - asked: "货备了多少？ | 库存够吗？"
        say: 我备了三百套货。
      - asked: "您最多能让多少？ | 底线是多少？"
        say: 一套怎么也得给我剩十来块。
      - asked: "退货多吗？ | 平时退货率多少？"
        say: 二十套里能退一套吧。
    lines:
      opening:
        - 喂，那个满三百减三十，减的钱谁出啊？
        - 你好，问下跨店满减，这钱是平台掏还是我掏？
      worry: [我就怕卖一套亏一套。, 我货都备下了，可亏不起。]
      doubt: [规则写那么绕，是故意的吧？, 别到结算又是另一个说法。]
      agree: [行，我回头对着算算。, 好，你发来我看看。]
en:
  title: How the promotion works
  company: Marketloft
  agent_name: Carl
  brief: You are Carl in seller support at Marketloft. A seller has joined a sitewide promotion, cannot follow the rules and is afraid of selling at a loss. Put the written answer into plain words.
  file: ["Sells bedding, entered in next week's $10 off $100 promotion", "Also has a $5 shop coupon running"]
  faq: Cart-level discounts are seller-funded and apportioned pro rata by order value among participating shops. Shop coupons are stackable by default. A price lock applies for the duration of the event, and returns are refunded at net transaction value.
  terms:
    cart-level: It means the money comes off the buyer's whole basket, whichever shops it's from.
    pro rata: It's like splitting a dinner bill by what each person ordered.
    stackable: It means a buyer can use both deals at once.
    net transaction value: That's just what the buyer really paid in the end.
  facts:
    - id: share
      text: The $10 is split among the shops in the order, in proportion to their sales. Marketloft does not fund it.
      say:
        - The shops in that order split it, depending on how much each one sold.
        - Say half the cart's from your shop. Then you cover half the discount.
      cues: [split | share | proportion | pro rata | divided | you cover | you pay | sellers pay | sellers cover | shops pay | seller funded | your pocket | comes out of your | chip in | your part]
      topic: who pays | who covers | my pocket
      ask: ["So who pays for the discount?", "Is it out of my pocket or yours?"]
      heard: ["So it's on us sellers.", "Okay, now I can do the math."]
    - id: stack
      text: A shop coupon stacks with the promotion, so buyers can use both.
      say:
        - Your own coupon stacks with it, so people can use both.
        - Say it's a hundred. Ten comes off, then your coupon takes another five on top.
      cues: [stack | stackable | use both | get both | both apply | on top | combine | together | same time | double up | 85]
      topic: coupon
      ask: ["What about my own coupon?", "Does my coupon still apply or not?"]
      yes_no: [open, "yes"]
      heard: ["Ouch. I need to redo my numbers.", "Glad I asked."]
  concerns:
    - id: stop
      text: A shop coupon can be ended under Marketing before the event. Coupons already claimed remain valid.
      say:
        - Yes, end it under Marketing before the sale. Ones already claimed still work.
        - Just switch it off in your dashboard. You can't take back claimed ones.
      cues: [marketing | dashboard | end it | cancel | can stop | can pull | remove | pause]
      topic: pull | own deal
      ask: ["Is it too late to pull my own deal?", "Where do I turn off my own deal?"]
      yes_no: ["no"]
      heard: ["Okay, I'll get on that.", "Good, there's still time."]
    - id: returns
      text: Returns are refunded at the price actually paid, never the full price.
      say:
        - You only refund what they paid.
        - They get back the discounted price, no more.
      cues: [they paid | price paid | buyer paid | discounted price | not full | only refund | after the discount | net]
      topic: return | refund
      ask: ["What if someone returns it?", "Would I have to refund the full price?"]
      yes_no: [open, "no"]
      heard: ["That's fair.", "Okay, good."]
    - id: leave
      text: A shop can withdraw up to 24 hours before the event, without penalty.
      say:
        - Sure, up to twenty-four hours before it starts. No penalty.
        - You can drop out until the day before.
      cues: [24 hours | day before | no penalty | can withdraw | can drop | can back out | can leave]
      topic: back out | drop out | change my mind
      ask: ["Can I drop out of the promotion?", "What if I change my mind about joining?"]
      yes_no: ["yes"]
      heard: ["Okay, I'll run the numbers first.", "Good to know there's a way out."]
  next_step: Work out the final price of the shop's products, and send it to the seller inbox.
  agent_lines:
    next_step: How about I run the numbers on your sheets and send them over today?
  customer:
    name: Mr. Gupta
    situation: I sell bedding out of a small warehouse. I make about fifteen dollars on a sheet set. This is my first sitewide promotion.
    details:
      - asked: "Which promotion do you mean? | What sale are you asking about?"
        say: "It's next week's promotion, ten off a hundred."
      - asked: "What do you sell? | What price are your items?"
        say: "I sell sheet sets, a hundred dollars each."
      - asked: "What's your margin? | How much do you make on each? | margin | profit"
        say: I clear about fifteen a set.
      - asked: "Do you have other discounts running? | Any shop coupons active?"
        say: I've got a five-dollar coupon running.
      - asked: "Have you done a promotion before? | Is this your first one?"
        say: It's my first sitewide promotion.
      - asked: "What's your shop called? | Which store is this for? | shop name | store name"
        say: My shop is Nightfall Linens.
      - asked: "Have you signed up already? | When did you enter?"
        say: I signed up two days ago.
      - asked: "Which items did you enter? | How many listings are in it?"
        say: I entered three of my sheet sets.
      - asked: "How many coupons have been claimed? | Have many people clipped it?"
        say: About sixty people have claimed the coupon.
      - asked: "Have you read the rules? | Which part is unclear?"
        say: I read the rules twice and still couldn't tell who pays.
      - asked: "How many orders do you usually get? | What do you expect to sell?"
        say: "I sell about ten sets a day, and I'm hoping to double that."
      - asked: "How much stock do you have? | Is your inventory ready?"
        say: I've got three hundred sets in the warehouse.
      - asked: "How much can you afford to give up? | What's your bottom line?"
        say: I need to keep at least five dollars a set.
      - asked: "Do you get many returns? | What's your return rate?"
        say: About one set in twenty comes back.
    lines:
      opening:
        - Hi, this ten off a hundred thing. Who pays the ten?
        - Hello, about next week's promotion. Who covers the discount?
      worry: ["I'm scared I'll lose money on every sale.", "I've already bought the stock."]
      doubt: ["Do you write these rules to confuse us?", "I bet my payout tells a different story."]
      agree: ["Okay, I'll go through the numbers.", "Sure, send it over."]
