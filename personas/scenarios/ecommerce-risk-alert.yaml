version: 1
id: ecommerce-risk-alert
industry: ecommerce
scene: notification
zh:
  title: 店铺风险预警
  company: 满仓商城
  agent_name: 小韩
  brief: 你是满仓商城商家风控的小韩。这家店的一项指标触发了预警，还没到处罚那一步。打电话讲清楚，别把人吓着。
  file: [卖绿植盆栽，开店一年半，从没违规, 近 7 天发货超时率 12%，预警线是 5%]
  facts:
    - id: overdue
      text: 店铺目前有 36 笔订单超时未发货。
      say:
        - 您店里有三十六单，过了时间还没发。
        - 就是压了三十六个单子没发出去。
      cues: [36 | 30多 | 超时 | 没发 | 未发 | 发货慢 | 发晚 | 延迟 | 积压]
      topic: 怎么了 | 什么问题 | 什么风险 | 哪儿不对
      ask: [我店怎么了？, 到底是什么问题？]
      heard: [唉，最近是压了些单。, 哦，是发货的事啊。]
    - id: deadline
      text: 须在 3 天内处理完毕，否则商品的搜索排名会被下调。
      say:
        - 三天内得处理完，不然搜索排名要往后掉。
        - 给您三天，弄不完，买家就不好搜到您了。
      cues: [3天 | 3日 | 72小时, 排名 | 搜 | 降权 | 限流 | 流量 | 曝光 | 往后]
      topic: 后果 | 会怎么样 | 几天 | 多久 | 期限
      ask: [给我几天，弄不完会怎么样？, 期限和后果，你都说清楚。]
      heard: [三天，那我得抓紧了。, 那可不能拖了。]
  concerns:
    - id: fine
      text: 本次只是预警，不罚款，也不扣分。
      say:
        - 这回就是提个醒，不罚款也不扣分。
        - 不罚，现在还只是预警。
      cues: [不罚 | 不扣 | 不会罚 | 不会扣 | 没有罚 | 只是预警 | 提个醒 | 只是提醒 | 不处罚]
      topic: 罚款 | 扣分 | 罚钱 | 保证金
      ask: [这个要罚款吗？, 我是问扣分不扣分。]
      yes_no: ["no", "no"]
      heard: [那还好。, 不罚就行。]
    - id: stock
      text: 缺货的订单可与买家协商延期，买家在订单页同意后不再计入预警。
      say:
        - 跟买家商量下延期，对方点了同意就没事了。
        - 先问问买家愿不愿意等，同意就行。
      cues: [协商 | 商量 | 延期 | 同意 | 联系买家 | 跟买家 | 问问买家 | 和买家]
      topic: 没货 | 缺货 | 断货
      ask: [有几单没货了，怎么办？, 缺货的那些我怎么发？]
      heard: [行，我挨个问问。, 哦，还能这样。]
    - id: list
      text: 订单清单在商家后台首页的“待处理”中，可以导出。
      say:
        - 后台首页点待处理，都在里头。
        - 您进后台就能看见，还能导出来。
      cues: [后台 | 待处理 | 首页 | 导出 | 发给你 | 发你 | app]
      topic: 哪些单 | 哪几单 | 清单 | 哪儿看
      ask: [是哪些单，我上哪儿看？, 有没有个清单？]
      heard: [好，我照着弄。, 行，我去翻翻。]
  next_step: 把订单清单发到商家后台，后天回电确认进度。
  agent_lines:
    purpose: 您店里有条预警，我提前跟您打个招呼。
    next_step: 我把清单发您后台，后天再打给您看看进度，行吗？
  customer:
    name: 马女士
    situation: 我自己有个大棚，卖绿植。打包的师傅上周请假回老家了。这几天全靠我一个人。
    details:
      - asked: "为什么没发货？ | 是遇到什么困难了吗？"
        say: 打包师傅请假了，我忙不过来。
      - asked: "后台的预警看到了吗？ | 您知道有订单超时了吗？"
        say: 这几天没顾上看后台。
      - asked: "什么时候能发完？ | 来得及处理吗？"
        say: 加个班，后天差不多能发完。
      - asked: "库存够吗？ | 有没有缺货的？ | 库存"
        say: 大部分有货，就龟背竹断了。
      - asked: "现在几个人在干？ | 有人能帮忙吗？"
        say: 眼下店里就我一个人。
      - asked: "您的店叫什么？ | 您是店主吗？ | 店名 | 店主"
        say: 青叶小院，是我的店。
      - asked: "师傅什么时候回来？ | 他请了多久的假？"
        say: 打包师傅上周走的，说下周一回来。
      - asked: "一天能打包多少单？ | 现在每天能发多少？"
        say: 我一个人一天顶多打二十来个包。
      - asked: "跟买家沟通过吗？ | 有买家来催吗？"
        say: 有几个买家来催，我还没顾上回。
      - asked: "快递每天来取件吗？ | 物流那边正常吗？"
        say: 快递每天下午五点来取，没耽误过。
      - asked: "以前超时过吗？ | 之前有没有违规？"
        say: 开店一年半，我从没违过规。
      - asked: "缺的货什么时候能到？ | 多久能补上货？"
        say: 龟背竹还得一个星期才能补上。
      - asked: "能不能请个临时工？ | 考虑过找人顶几天吗？"
        say: 我可以问问表妹，看她能不能来两天。
      - asked: "您店里卖什么？ | 货是自己种的吗？"
        say: 我卖绿植，都是自己大棚里养的。
    lines:
      busy: [我在棚里搬花呢。, 我这儿忙得脚不沾地。]
      worry: [啊？不会要封我店吧？]
      doubt: [接下来是不是该让我交钱了？]
      agree: [行，我今晚加班弄。, 好，我这就找人帮忙。]
en:
  title: Shop risk alert
  company: Marketloft
  agent_name: Hank
  brief: You are Hank on the seller risk team at Marketloft. One of this shop's measures has set off an alert, though there is no penalty yet. Explain it without frightening the seller.
  file: ["Selling houseplants for 18 months, no violations", "Late shipment rate 12% this week, against a limit of 5%"]
  facts:
    - id: overdue
      text: The shop has 36 orders that are past their ship-by date.
      say:
        - You've got thirty-six orders that should have gone out by now.
        - Thirty-six of your orders haven't shipped yet.
      cues: [36 | overdue | not shipped | not been shipped | not gone out | unshipped | late shipment | late orders | shipping late | shipped late | are late | backlog | behind on]
      topic: wrong | problem | what alert | about what
      ask: ["Why, what's wrong?", "What exactly is the problem?"]
      heard: ["Yeah, I've fallen behind.", "Oh. It's the shipping."]
    - id: deadline
      text: This must be cleared within 3 days, or the shop's listings will rank lower in search.
      say:
        - You've got three days to clear them, or you'll drop in search.
        - Three days. After that, buyers will have a harder time finding you.
      cues: [3 days | 72 hours, search | rank | finding you | find you | visibility | visible | traffic | pushed down]
      topic: how long | what happens | deadline | consequence
      ask: ["How long do I have, and then what happens?", "Give me the deadline and the consequences."]
      heard: ["Three days. I'd better get moving.", "Okay, I can't let that happen."]
  concerns:
    - id: fine
      text: This is only a warning. There is no fine and no strike on the account.
      say:
        - No, it's just a warning. No fine, no strike.
        - There's no penalty at this point.
      cues: [warning | no fine | no strike | no penalty | not fined | not be fined | heads up | not penalty]
      topic: fined | strike | penalty
      ask: ["Am I getting fined for this?", "But is it a strike against me?"]
      yes_no: ["no", "no"]
      heard: ["Okay, that's a relief.", "Good."]
    - id: stock
      text: For items out of stock, a later date can be agreed with the buyer, and the order then does not count as late.
      say:
        - Ask the buyer for more time. If they agree, it doesn't count as late.
        - Message those buyers and see if they'll wait.
      cues: [buyer | agree | more time | later date | new date | extension | ask them | message them]
      topic: out of stock | sold out | run out
      ask: ["What about the ones that are out of stock?", "How do I ship something that's sold out?"]
      heard: ["Okay, I'll write to them.", "Oh, I didn't know I could."]
    - id: list
      text: The orders are listed under Action Needed in the dashboard, and can be exported.
      say:
        - They're all in your dashboard, under Action Needed.
        - Open the dashboard and the list's right there.
      cues: [dashboard | action needed | export | send you | app | inbox]
      topic: which orders | list | which ones
      ask: ["Which orders are they?", "Is there a list somewhere?"]
      heard: ["Okay, I'll work down it.", "Right, I'll pull it up."]
  next_step: Send the list of orders to the seller inbox, and call in two days to check progress.
  agent_lines:
    purpose: An alert came up on your shop, and I wanted you to hear it early.
    next_step: I'll send you the list now and check in the day after tomorrow, okay?
  customer:
    name: Ms. Reyes
    situation: I grow houseplants in my own greenhouse. My packer left town last week for a family thing. I've been doing everything myself.
    details:
      - asked: "Why are the orders late? | What's been going on?"
        say: "My packer's away, and I can't keep up."
      - asked: "Did you see the warning? | Were you aware they were overdue?"
        say: I haven't opened the dashboard in days.
      - asked: "When can you get them out? | Can you clear them in time?"
        say: "If I work late, two days should do it."
      - asked: "Is everything in stock? | Are you short of anything? | inventory"
        say: I have everything but the monsteras.
      - asked: "Do you have anyone helping? | How many of you are there?"
        say: It's just me in the shop right now.
      - asked: "What's your shop called? | Are you the owner? | shop name | store name"
        say: The shop's Green Porch Plants. It's mine.
      - asked: "When is your packer back? | How long will they be gone?"
        say: My packer left last week and should be back Monday.
      - asked: "How many can you pack a day? | How fast are you shipping now?"
        say: I can pack about twenty boxes a day alone.
      - asked: "Have you messaged the buyers? | Has anyone complained?"
        say: A few buyers have chased me. I haven't answered yet.
      - asked: "Any problem with the carrier? | Are pickups running normally?"
        say: The carrier comes at five every day. That part's fine.
      - asked: "Have you been late before? | Any past violations?"
        say: I've had a clean record for a year and a half.
      - asked: "When will you restock? | How soon do the missing plants arrive?"
        say: The monsteras are about a week away.
      - asked: "Could you hire a temp? | Could a friend step in?"
        say: I could ask my cousin to come for a couple of days.
      - asked: "What do you sell? | Do you grow them yourself?"
        say: I sell houseplants from my own greenhouse.
    lines:
      busy: ["I'm hauling pots right now.", "I'm swamped today."]
      worry: ["Oh no. Are you closing my shop?"]
      doubt: ["Is this where you ask me for money?"]
      agree: ["Okay, I'll work late tonight.", "Right, I'll get someone in to help."]
