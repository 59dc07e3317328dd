version: 1
id: ecommerce-add-on
industry: ecommerce
scene: sales
zh:
  title: 第三次跟进：增值服务
  company: 满仓商城
  agent_name: 小方
  brief: 你是满仓商城的商家顾问小方，第三次给这位商家打电话，跟进增值服务“退货宝”。接着上回的话说，别从头再介绍一遍。目标是开通，至少定下答复的时间。
  file: [卖女鞋，每月约 1000 单, 已在用推广工具引客宝, 进店的人多，下单的少, 近 30 天有 80 多位买家问退货包不包邮]
  last_call: 第一次只聊了几句，发了介绍。上周第二次通话，对方觉得每单 1 元太贵，说要和合伙的姐姐商量。你答应去申请优惠，这周回话。
  facts:
    - id: what
      text: 开通退货宝后，买家退货的运费由平台承担。
      say:
        - 开了以后，买家退鞋的运费，平台来出。
        - 就是人家不合脚要退，邮费不用您掏。
      cues: [运费 | 邮费 | 快递费 | 包邮, 平台 | 我们 | 不用 | 承担 | 报销 | 赔 | 免费 | 包了]
      topic: 管什么 | 干什么 | 什么用 | 保什么
      ask: [这个是管什么的来着？, 你再说一句，它到底保什么？]
      heard: [对，想起来了。, 嗯，就是管退货那趟。]
    - id: price
      text: 优惠已获批准，每单由 1 元降至 6 毛。
      say:
        - 优惠我给您申请下来了，每单六毛。
        - 原来一块，现在只要六毛。
      cues: [6毛 | 6角 | 0.6 | 6折 | 600]
      topic: 多少钱 | 优惠 | 便宜 | 什么价
      ask: [上回说的优惠，申请下来没？, 你就说现在什么价吧。]
      heard: [哦，是比上回便宜了。, 嗯，这个价还能谈。]
  concerns:
    - id: returns
      text: 退货可能略有增加。同类鞋店退货率平均上升 2 个点，订单平均增加 15%。
      say:
        - 是会多一点儿，大概两个点，不过订单平均多一成半。
        - 退的会多一点，但买的人多得更多。
      cues: [2% | 15% | 1成半 | 多一点 | 多一些 | 略有 | 稍微 | 订单多 | 买的人多]
      topic: 退的人 | 退货率 | 乱退 | 更多
      ask: [开了以后，退的人不就更多了？, 我就怕退货率上去。]
      heard: [你倒没糊弄我。, 嗯，这笔账得算算。]
    - id: partner
      text: 可提供一页按店铺数据做的测算表，也可约合伙人一起通话。
      say:
        - 应该的，我做张测算表，您拿给姐姐看。
        - 要不约上您姐，咱们一起聊几分钟。
      cues: [测算 | 张表 | 表格 | 一起 | 约上 | 给她看 | 给姐姐看 | 跟她说 | 跟她聊 | 算笔账]
      topic: 我姐 | 做不了主 | 点头
      ask: [我姐还没点头呢。, 我一个人做不了主，我姐那边怎么说？]
      heard: [行，她就认数字。, 这样也好，省得我传话。]
    - id: rise
      text: 优惠价锁定 6 个月，调价前会提前通知，可随时关闭。
      say:
        - 这个价锁半年，要变会提前说，您随时能关。
        - 半年之内不会涨。
      cues: [6个月 | 锁 | 提前通知 | 提前说 | 随时 | 不会涨 | 不涨]
      topic: 涨 | 管多久
      ask: [用两个月你们又涨价怎么办？, 这个价能管多久？]
      heard: [那还行。, 行，这话我记着。]
  angles:
    benefit:
      text: 商品页会显示“退货包运费”标识，担心尺码的买家更敢下单。
      say: 页面上会多个标，怕码不准的人就敢下单了。
      cues: [标识 | 个标 | 标签 | 敢下单 | 敢买 | 放心买 | 转化]
    small_step:
      text: 可以只给一款短靴开通，试用 14 天。
      say: 要不先拿那款短靴试两周，看看数再说？
      cues: [一款 | 短靴 | 14天 | 先试 | 试试]
    risk:
      text: 首月订单没有增长的，服务费全额退还。
      say: 头一个月单量要是没涨，服务费全退给您。
      cues: [全退 | 退还 | 全额 | 退服务费]
    social_proof:
      text: 同类目销量前 20 的鞋店，已有 16 家开通。
      say: 卖得最好的二十家鞋店，十六家都开了。
      cues: [16 | 同行 | 别家 | 别的店 | 其他商家 | 都开了]
  next_step: 把优惠价的开通链接发到商家后台，约定后天确认。
  agent_lines:
    purpose: 上回说的退货宝，我来给您回个话。
    hook: 上次您说要跟姐姐商量，后来聊得怎么样？
    next_step: 那我把链接发您后台，后天上午再跟您确认，行吗？
  customer:
    name: 梁女士
    situation: 我和我姐合伙卖女鞋，她管账。一双鞋挣二十来块。这事我有点动心，就是怕退货变多。
    details:
      - asked: "跟您姐姐商量得怎么样？ | 合伙人怎么说？"
        say: [我跟我姐提了一嘴，她嫌原来那个价贵。, 我跟我姐聊过了，她还在犹豫。]
      - asked: "发您的介绍看了吗？ | 那份资料您觉得怎么样？"
        say: 介绍我扫了一眼，没细看。
      - asked: "现在退货多吗？ | 退货率大概多少？ | 退货率"
        say: 十双退一双吧，多是码不对。
      - asked: "最近生意怎么样？ | 一个月能出多少单？ | 生意 | 销量"
        say: 一个月千把单，看的多买的少。
      - asked: "您主要顾虑什么？ | 还有哪儿不放心？"
        say: 我担心的一是价钱，二是退的多。
      - asked: "您预算多少？ | 什么价位能接受？ | 预算 | 心理价"
        say: 预算一个月别超过七百吧。
      - asked: "一双鞋能挣多少？ | 利润怎么样？"
        say: 一双鞋也就挣二十来块。
      - asked: "现在退货运费谁出？ | 买家退货包邮吗？"
        say: 退货运费现在是买家自己掏。
      - asked: "买家下单前都问什么？ | 问运费的人多吗？"
        say: 买家老问不合脚退货包不包邮。
      - asked: "哪款卖得最好？ | 您家主要卖什么？"
        say: 我们卖女鞋，乐福鞋走得最好。
      - asked: "现在推广花多少？ | 引客宝效果怎么样？"
        say: 推广一个月花三千，人来了就是不下单。
      - asked: "这事谁拍板？ | 店里谁管钱？"
        say: 我姐管账，花钱得她点头。
      - asked: "接下来有什么打算？ | 什么时候上新？"
        say: 下个月我们要上一批新款。
      - asked: "您姐姐什么时候有空？ | 哪个时间联系你们方便？"
        say: 我跟我姐下午三点以后都在店里。
    lines:
      busy: [我在仓库点货呢。]
      doubt: [你都打第三回了，有提成吧？, 说是优惠，本来就这个价吧？]
      refuse: [算了，这个先不开了。, 一双鞋才挣几个钱，加不起。, 推广已经花不少了。]
      reason:
        - 上个月退回来一堆穿脏的鞋，我怕一包邮退得更凶。
        - 上回投推广是我做的主，超了钱，我姐念叨到现在。
      stall: [我再跟我姐说说吧。, 等这批新款上完再说。]
      buy: [那行，怎么开？, 要不就开吧，要我弄什么？]
      agree: [行，你发过来吧。, 好，就这么定。]
en:
  title: "Third call: an add-on service"
  company: Marketloft
  agent_name: Frankie
  brief: You are Frankie, a seller adviser at Marketloft, on your third call to this seller about the Easy Returns add-on. Pick up where you left off instead of pitching from the top. Get it switched on, or at least fix a date for an answer.
  file: ["Sells women's shoes, about 1,000 orders a month", "Already uses Spotlight ads", "Plenty of visits, few purchases", "Over 80 buyers asked about free returns in the last 30 days"]
  last_call: The first call was brief, and you sent an overview. Last week the seller said 90 cents an order was too much, and wanted to talk to her sister, who co-owns the shop. You promised to ask for a discount and call back this week.
  facts:
    - id: what
      text: With Easy Returns, Marketloft pays the shipping when a buyer sends an item back.
      say:
        - Once it's on, we pay the shipping whenever someone sends shoes back.
        - If they don't fit, the return label's on us.
      cues: [shipping | postage | label | free returns | returns are free | send them back | sends back, we pay | we cover | marketloft pays | marketloft covers | free | covered | prepaid | paid for | we pick up | we take care | not pay]
      topic: remind me | cover | it do
      ask: ["Remind me what this one does?", "But what does it cover?"]
      heard: ["Right, I remember now.", "Yeah, the return postage thing."]
    - id: price
      text: The discount has been approved, and the price is now 60 cents an order instead of 90.
      say:
        - I got that discount approved, so it's sixty cents an order.
        - It was ninety cents, and now it's sixty.
      cues: [60 | 0.60 | 600 | third off]
      topic: discount | price | how much
      ask: ["Did you get me that discount?", "Just tell me the price now."]
      heard: ["Well, that's better than last time.", "Hm. That's closer."]
  concerns:
    - id: returns
      text: Returns may rise slightly. Similar shoe shops average 2% more returns and 15% more orders.
      say:
        - A little, about two percent. But orders go up around fifteen, on average.
        - You'd see slightly more returns, and usually a lot more orders.
      cues: [2% | 15 | a little | slightly | more orders | more sales | bit more | few more]
      topic: more stuff | return rate | send more
      ask: ["Won't people just send more stuff back?", "I'm worried about my return rate."]
      heard: ["At least you're straight about it.", "Hm. I'd have to do the math."]
    - id: partner
      text: A one-page estimate from the shop's own figures can be sent, or a call arranged with both owners.
      say:
        - Of course. I'll write up one page with your numbers, for her to look at.
        - We could get her on a call, the three of us.
      cues: [one page | estimate | numbers | 3 of us | together | both of you | talk to her | show her | on a call | summary]
      topic: sister | not just my
      ask: ["My sister's not sold on it.", "It's not just my call. What do I tell my sister?"]
      heard: ["Okay. She does like numbers.", "That'd save me playing messenger."]
    - id: rise
      text: The discounted price is locked for 6 months. Any change is announced first, and the service can be turned off at any time.
      say:
        - It's locked for six months, and you can turn it off anytime.
        - It can't go up for six months.
      cues: [6 months | locked | anytime | notice | not go up | fixed]
      topic: raise | good for | jack
      ask: ["What stops you raising it in two months?", "How long is that rate good for?"]
      heard: ["Okay, that's fair.", "I'll remember you said that."]
  angles:
    benefit:
      text: Listings show a Free Returns badge, which reassures buyers who are unsure of their size.
      say: You get a badge on your listings, so people unsure of their size go ahead and buy.
      cues: [badge | unsure | confident | conversion | hesitate | reassure]
    small_step:
      text: It can be tried on a single ankle boot for 14 days.
      say: How about just the ankle boots for two weeks, and see what happens?
      cues: [ankle boot | one style | one listing | single | 14 days | trial]
    risk:
      text: If orders do not grow in the first month, the fees are refunded in full.
      say: If orders don't go up the first month, you get your money back.
      cues: [refund | fees back | nothing to lose | no risk]
    social_proof:
      text: Of the 20 best-selling shoe shops, 16 already use it.
      say: Sixteen of our top twenty shoe shops already have it.
      cues: [16 | other sellers | other shops | competitors | top shops | top sellers]
  next_step: Send the discounted sign-up link to the seller inbox, and agree to confirm in two days.
  agent_lines:
    purpose: I said I'd get back to you about Easy Returns.
    hook: Last time you were going to talk to your sister. How did that go?
    next_step: I'll send the link now and check in the day after tomorrow, okay?
  customer:
    name: Ms. Delgado
    situation: My sister and I sell women's shoes, and she does the books. We make about twelve dollars a pair. I'm tempted, but I'm afraid of more returns.
    details:
      - asked: "Did you talk it over with your sister? | What did your partner think?"
        say: [I brought it up with my sister. She thought ninety was steep., My sister and I talked. She's on the fence.]
      - asked: "Did you read the overview? | What did you make of what I sent? | overview"
        say: I only skimmed the overview.
      - asked: "How many returns do you get? | Do a lot of pairs come back? | return rate"
        say: "About one pair in ten comes back, mostly for sizing."
      - asked: "How's business? | How many orders do you get a month?"
        say: We get about a thousand orders a month. Lots of lookers.
      - asked: "What's holding you back? | What's your main concern? | holding you back"
        say: "I worry about the cost, and getting more returns."
      - asked: "What's your budget? | What price would work for you? | budget"
        say: "We could spend seven hundred a month, tops."
      - asked: "What do you make on a pair? | How are your margins?"
        say: We make about twelve dollars a pair.
      - asked: "Who pays return shipping now? | Do you offer free returns?"
        say: Buyers pay their own return shipping right now.
      - asked: "What do shoppers ask before buying? | Do people ask about returns?"
        say: Shoppers keep asking if returns are free when the size is off.
      - asked: "What sells best? | What kind of shoes do you carry?"
        say: It's all women's shoes. The loafers sell best.
      - asked: "How are your ads doing? | What goes on Spotlight each month?"
        say: Ads run us nine hundred a month. People click and don't buy.
      - asked: "Who makes the decision? | Who handles the money?"
        say: "My sister does the books, so she has to sign off."
      - asked: "What's coming up for the shop? | Any new stock planned?"
        say: We've got new styles going up next month.
      - asked: "When could I reach you both? | What time is your sister free?"
        say: We're both in the shop after three.
    lines:
      busy: ["I'm in the middle of counting stock."]
      doubt: ["Third call. You're on commission, aren't you?", "I bet everyone gets this special deal."]
      refuse: ["I think we'll pass.", "Our margins are too thin for that.", "We already spend plenty on ads."]
      reason:
        - We got a pile of scuffed shoes back last month. I'm afraid free returns would mean more.
        - The ads were my idea and they ran over. My sister hasn't let me forget it.
      stall: ["Let me run it by my sister again.", "Maybe after the new styles are up."]
      buy: ["All right. How do I turn it on?", "Okay, I'm in. What do I do?"]
      agree: ["Okay, send it over.", "Sure, let's do that."]
