version: 1
id: ecommerce-cancelled-order
industry: ecommerce
scene: inquiry
zh:
  title: 订单被取消
  company: 满仓商城
  agent_name: 小邓
  brief: 你是满仓商城的商家客服小邓。一位商家发现有笔大单被系统取消了，打来问原因。照知识库讲明白。
  file: [卖定制帆布包, 订单尾号 7752，1680 元，今早被系统取消，尚未发货]
  faq: 订单命中支付风控规则，支付渠道判定存在盗刷风险，系统已执行交易关闭，款项原路退回。此类订单不计入商责取消率。商家应立即终止履约，已出库的须发起物流拦截。
  terms:
    支付风控: 就是付钱的时候有道安检，看着不对劲就拦下来。
    原路退回: 就是钱从哪张卡来的，还回哪张卡去。
    商责取消率: 就是一百单里，有几单是因为卖家的问题黄了的。
    终止履约: 就是这单不做了，货别往外寄。
  facts:
    - id: reason
      text: 买家的付款疑似盗刷，系统因此自动取消了订单。
      say:
        - 是买家那笔钱有问题，像是盗刷的，系统给拦了。
        - 好比有人拿别人的卡来买东西，被银行拦下了。
      cues: [盗刷 | 判定有问题 | 付款出了 | 支付出了 | 盗用 | 别人的卡 | 风控 | 付款有问题 | 支付有问题 | 钱有问题 | 卡有问题 | 付款异常 | 支付异常 | 有风险 | 不是本人 | 可疑 | 偷来 | 被盗]
      topic: 为什么 | 原因 | 凭什么 | 怎么就
      ask: [好好的单，为什么取消？, 你就告诉我什么原因。]
      heard: [啊？还有这种事。, 哦，是买家那头的问题。]
    - id: hold
      text: 这笔订单请不要发货，发出后将收不到货款。
      say:
        - 这单您千万别发，发了也收不到钱。
        - 就跟客人没结账一样，东西先别给他。
      cues: [别发 | 不要发 | 不用发 | 不能发 | 先不发 | 别寄 | 不要寄 | 不用寄 | 别给他 | 停止发 | 暂停发 | 货留着 | 终止履约 | 别再发]
      topic: 发不发 | 还发 | 还寄 | 发货
      ask: [那这批货我还发不发？, 我是问，包还寄不寄？]
      yes_no: ["no", "no"]
      heard: [行，幸亏还没寄。, 好，那我先放着。]
  concerns:
    - id: rating
      text: 这次取消不算商家责任，不影响店铺评分。
      say:
        - 不影响，这单不算您的责任。
        - 不算在您头上，评分一点儿不掉。
      cues: [不影响 | 不算 | 没影响 | 不计入 | 不扣 | 不会 | 不掉 | 不是你的]
      topic: 评分 | 扣分 | 算我
      ask: [这会不会影响我评分？, 这单到底算我的责任吗？]
      yes_no: ["no", "no"]
      heard: [那还好。, 不赖我就行。]
    - id: costs
      text: 定制商品可在 7 天内提交生产凭证，申请材料费补偿，以审核结果为准。
      say:
        - 定制的能申请补材料费，七天内传凭证，得过一下审核。
        - 您把做好的货拍个照传上来，申请补偿。
      cues: [补偿 | 申请 | 凭证 | 7天 | 赔付 | 补材料]
      topic: 损失 | 白做 | 成本 | 赔
      ask: [我都印好了，损失算谁的？, 我这成本有没有人赔？]
      heard: [行，能补一点是一点。, 那我申请试试。]
    - id: buyer
      text: 买家如仍要购买，须在平台重新下单，请勿接受私下转账。
      say:
        - 让他在平台上重新拍，私下转账您可别收。
        - 真想要就重新下单，别走私下。
      cues: [重新 | 重拍 | 再拍 | 再下 | 走平台 | 平台上 | 别收 | 不要收 | 别私下 | 不要私下]
      topic: 转账 | 又来 | 还想要 | 找我
      ask: [买家要是直接给我转账呢？, 他又来找我的话，我怎么回？]
      heard: [行，我就这么回他。, 好，我留个心眼。]
  next_step: 把取消说明和补偿申请入口发到商家后台。
  agent_lines:
    next_step: 我现在把说明和补偿入口发您后台，您今天看一下，好吧？
  customer:
    name: 冯女士
    situation: 我开了个小作坊，做定制帆布包。这单六十个包，是这个月最大的一单。图案我都印好了。
    details:
      - asked: "订单号是多少？ | 您说的是哪一单？ | 订单号 | 单号 | 尾号"
        say: 订单尾号七七五二。
      - asked: "货发出去了吗？ | 这单寄了没有？"
        say: 货还没寄，本来下午要发。
      - asked: "这单金额多少？ | 一共订了多少个？"
        say: 六十个包，一千六百八。
      - asked: "什么时候下的单？ | 您是哪天发现被取消的？"
        say: 这单前天拍的，今早就没了。
      - asked: "买家联系过您吗？ | 对方跟您说过什么？"
        say: 买家昨天一直催我快点发。
      - asked: "货已经做好了吗？ | 生产到哪一步了？"
        say: 六十个包全印好了。
      - asked: "您的店叫什么？ | 是哪家店铺？ | 店名 | 店铺名"
        say: 我的店叫布里布外帆布店。
      - asked: "这个买家以前买过吗？ | 是老客户吗？"
        say: 这个买家是头一回来，我不认识。
      - asked: "材料花了多少？ | 您垫了多少成本？"
        say: 布料加油墨，我垫了七百来块。
      - asked: "是定制的吗？ | 这批货还能卖给别人吗？"
        say: 包上印着他给的图案，别人不会要。
      - asked: "进料的票据还在吗？ | 有没有成本凭证？"
        say: 买布的收据我都留着。
      - asked: "以前遇到过这种情况吗？ | 之前有订单被取消过吗？"
        say: 订单被取消，我还是头一回碰上。
      - asked: "买家有什么反常的吗？ | 对方提过私下转账吗？"
        say: 他没提转账，就是不还价，还改了一回地址。
      - asked: "您希望怎么解决？ | 您现在最在意什么？"
        say: 我就想别让料钱打水漂。
    lines:
      opening:
        - 喂，我有个大单突然没了，为什么啊？
        - 你好，我一笔订单被系统取消了，什么原因？
      worry: [我料钱都垫进去了。, 这个月就指着这单呢。]
      doubt: [别是你们系统出错了吧？, 你们说取消就取消啊？]
      agree: [行，我去后台看看。, 好，那先这样。]
en:
  title: A canceled order
  company: Marketloft
  agent_name: Dana
  brief: You are Dana in seller support at Marketloft. A seller has found a large order canceled by the system and is calling to ask why. Explain the written answer.
  file: ["Sells custom tote bags", "Order ending 7752, $540, canceled by the system this morning, not yet shipped"]
  faq: The order failed payment risk screening owing to suspected unauthorized card use, and the authorization has been voided. Such orders are excluded from the seller defect rate. Sellers must cease fulfillment immediately, as goods shipped thereafter are ineligible for payout.
  terms:
    risk screening: It's like airport security for payments. Anything that looks off gets stopped.
    voided: It means the charge was wiped, as if it never happened.
    seller defect rate: That's how many of your orders go wrong because of something you did.
    cease fulfillment: It just means stop work on it, and keep the box.
  facts:
    - id: reason
      text: The buyer's payment was flagged as possible card fraud, so the system canceled the order.
      say:
        - It looks like the buyer used a stolen card, so the system stopped it.
        - It's like someone at the register with somebody else's card. The bank stepped in.
      cues: [fraud | fraudulent | stolen | unauthorized | else card | suspicious | payment was flagged | card was flagged | payment failed | problem with the payment | problem with the card | bad card | risk screening | not their card | scam]
      topic: why | reason
      ask: ["So why was it canceled?", "Just give me the reason."]
      heard: ["Wow. Seriously?", "Oh. So it's on the buyer's end."]
    - id: hold
      text: Do not ship this order, as no payment will be made for it.
      say:
        - Whatever you do, don't ship it. You wouldn't get paid.
        - It's like a customer who never paid at the counter, so hang on to the bags.
      cues: [do not ship | should not ship | not to ship | would not ship | not send | not mail | hang on to | hold on to | hold off | keep the bags | no need to ship | not need to ship | cease fulfillment | stop the shipment]
      topic: ship | send
      ask: ["So do I still ship it?", "Do I send the bags or not?"]
      yes_no: ["no", "no"]
      heard: ["Good thing they're still here.", "Okay, they're staying put."]
  concerns:
    - id: rating
      text: The cancellation is not counted against the seller and does not affect the shop rating.
      say:
        - No, it doesn't count against you at all.
        - It's not your fault, so your rating stays the same.
      cues: [not count | not affect | not your fault | stays the same | not hurt | no effect | no impact | excluded | will not]
      topic: rating | against me
      ask: ["Does this hurt my rating?", "But does it count against me?"]
      yes_no: ["no", "no"]
      heard: ["Well, that's something.", "Okay, good."]
    - id: costs
      text: For custom goods, a claim for the cost of materials can be filed within 7 days, subject to review.
      say:
        - You can file a claim for the materials within a week. It does get reviewed.
        - Send us photos of the finished bags, and put in a claim.
      cues: [claim | 7 days | compensation | reimburse | apply | photos]
      topic: who pays | my costs | out of pocket | printed
      ask: ["I've already printed them. Who pays for that?", "So am I just out of pocket?"]
      heard: ["Okay, better than nothing.", "I'll give that a try."]
    - id: buyer
      text: A buyer who still wants the goods must place a new order on Marketloft. Direct payment should not be accepted.
      say:
        - Have them place a new order on the site. Don't take money directly.
        - If they really want them, they can order again.
      cues: [new order | order again | reorder | on the site | through the site | through us | not take | not accept | say no | on the platform]
      topic: directly | comes back | contacts me
      ask: ["What if the buyer offers to pay me directly?", "What do I say if the buyer comes back?"]
      heard: ["Okay, that's what I'll say.", "Got it. I'll be careful."]
  next_step: Send the cancellation notice and the claim form to the seller inbox.
  agent_lines:
    next_step: I'll put the notice and the claim form in your seller inbox right now, okay?
  customer:
    name: Ms. Fontaine
    situation: I print tote bags in my garage. This was sixty bags, my biggest order of the month. They're all printed already.
    details:
      - asked: "What's the order number? | Which order was it? | order number | order id"
        say: The order ends in seven seven five two.
      - asked: "Have you shipped it yet? | Has anything gone out?"
        say: Nothing's shipped. The bags were going out this afternoon.
      - asked: "How much was the order? | How many did they buy?"
        say: "It was sixty bags, five hundred and forty dollars."
      - asked: "When was it placed? | When did you see it was canceled?"
        say: The order came in two days ago and vanished this morning.
      - asked: "Have you heard from the buyer? | What did they say to you?"
        say: The buyer kept pushing me to ship fast.
      - asked: "Have you made them already? | How far along is the job?"
        say: All sixty bags are printed.
      - asked: "What's your shop called? | Which store is this for? | shop name | store name"
        say: My shop is Fontaine Totes.
      - asked: "Has this buyer ordered before? | Is it someone you know?"
        say: The buyer's new. I'd never heard of them.
      - asked: "What did the materials cost? | How much are you out of pocket?"
        say: I'm out about two hundred on blanks and ink.
      - asked: "Are they custom? | Could you sell them to someone else?"
        say: The bags have the buyer's logo on them. Nobody else would want them.
      - asked: "Do you have receipts? | Can you show what you spent?"
        say: I kept the receipts for the blanks and the ink.
      - asked: "Has this happened before? | Ever had another order canceled?"
        say: I've never had an order canceled like this.
      - asked: "Did anything seem odd about the buyer? | Did they offer to pay you directly?"
        say: "The buyer never offered to pay me directly, but they did change the address once."
      - asked: "What would you like to happen? | What matters most to you here?"
        say: I just don't want to eat the cost of the materials.
    lines:
      opening:
        - Hi, a big order of mine just got canceled. Why?
        - Hello, your system canceled one of my orders. What's the reason?
      worry: ["I've already paid for the materials.", "I was counting on that order."]
      doubt: ["You sure it's not a glitch on your end?", "So you can cancel my orders whenever you like?"]
      agree: ["Okay, I'll look out for it.", "All right, that'll do for now."]
