version: 1
id: ecommerce-win-back
industry: ecommerce
scene: sales
zh:
  title: 流失商家挽回
  company: 满仓商城
  agent_name: 小秦
  brief: 你是满仓商城的商家顾问小秦。这位商家用过推广工具“引客宝”，三个月前停了，走的时候有气。先接住上回的事，再请对方回来试试，至少约好下次联系。
  file: [卖实木砧板，开店三年, 用过一年引客宝，三个月前停用, 停用后访客少了四成, 老客户多，评分 4.8]
  last_call: 三个月前，对方来电说一个周末被扣了 900 元，来的多是搜塑料菜板的人，没出几单。当时的顾问答应回电，一直没回。
  facts:
    - id: what
      text: 引客宝新增按成交付费，卖出商品才收费，点击不再扣费。
      say:
        - 现在规矩改了，卖出去才收钱，光点不扣。
        - 就是没成交，您一分不花。
      cues: [成交 | 卖出 | 出单才 | 有单才 | 订单才 | 出了单 | 下单才 | 买了才 | 卖了才 | 不按点击 | 点击不 | 按效果 | 没单不 | 不出单不]
      topic: 不一样 | 改了什么 | 区别 | 变化
      ask: [跟以前有什么不一样？, 你就说到底改了什么。]
      heard: [哦，早该这样了。, 嗯，这倒是不一样。]
    - id: price
      text: 费用为订单金额的 5%，回归商家首月减半。
      say:
        - 收五个点，您是老商家，头一个月减半。
        - 一百块的货收五块，头一个月只收一半。
      cues: [5% | 5元 | 2.5%]
      topic: 收多少 | 多少钱 | 几个点 | 收费
      ask: [那你们收多少？, 到底几个点，你直说。]
      heard: [嗯，这个我得算算。, 倒还不算离谱。]
  concerns:
    - id: past
      text: 上次的 900 元可申请复核，无效点击的费用会退回，与是否重新开通无关。
      say:
        - 那九百我给您申请复核，该退的退，您开不开都一样。
        - 我去申请重新查，白扣的退给您。
      cues: [复核 | 退回 | 重新查 | 该退 | 核查 | 核实 | 申请退 | 去查]
      topic: 900 | 上回扣 | 那笔
      ask: [上回扣我那九百怎么算？, 以前那笔钱，你们还管不管？]
      heard: [行，我看你们怎么查。, 这还像句话。]
    - id: contact
      text: 今后由本次来电的顾问固定对接，留言 24 小时内回复。
      say:
        - 以后就我管您，留言二十四小时内准回。
        - 您直接找我，不用再转别人。
      cues: [找我 | 我管 | 我负责 | 我来 | 24小时 | 固定 | 专人 | 对接 | 联系我]
      topic: 找不到人 | 找谁 | 没人理
      ask: [再出事又找不到人怎么办？, 以后有问题我到底找谁？]
      heard: [行，我记住你了。, 希望这回是真的。]
    - id: regulars
      text: 只对推广带来的新客订单收费，老客户回购不收费。
      say:
        - 老客户不算，只收推广带来的新客。
        - 回头客的单不收钱。
      cues: [不算 | 不收 | 新客 | 只收 | 只算 | 不抽]
      topic: 老客户 | 回头客
      ask: [我老客户来买，你们也抽？, 回头客的单算不算在里头？]
      yes_no: ["no", "no"]
      heard: [那还讲点道理。, 哦，那就行。]
  angles:
    benefit:
      text: 停用后访客少了四成，而“实木砧板”的搜索量正在上涨。
      say: 最近搜实木砧板的人在涨，您少的那四成访客，有机会找回来。
      cues: [4成 | 40% | 在涨 | 上涨 | 找回来 | 搜的人多]
    small_step:
      text: 可以只推一款砧板，试 14 天。
      say: 要不就拿一款砧板，先试两个星期？
      cues: [一款 | 14天 | 先试 | 试试]
    risk:
      text: 不需要预先充值，退款的订单不收费。
      say: 不用先充钱，买家退了的单也不收您的。
      cues: [不用充 | 不用先充 | 不需要充 | 不用预 | 退了的 | 退款的 | 不用垫 | 没风险]
    social_proof:
      text: 一家同样停用过的竹木餐具店，回来后每月多出 100 来单。
      say: 有家卖竹木餐具的也停过，回来以后每月多一百来单。
      cues: [餐具 | 同行 | 别家 | 别的店 | 其他商家 | 也停过]
  next_step: 把新规则和开通链接发到商家后台，约定后天回电。
  agent_lines:
    purpose: 引客宝上回没给您办好，我想跟您聊两句。
    hook: 上次说好回电却没回，是我们不对。停了以后生意怎么样？
    next_step: 我把新规则发您后台，后天上午十点给您回电，行吗？
  customer:
    name: 杜老板
    situation: 我开了个小木器厂，带着四个工人。停了推广以后单子少了，可我咽不下那口气。最近在试别的平台。
    details:
      - asked: "最近生意怎么样？ | 停了以后单子少了吗？ | 生意 | 销量"
        say: [单子是少了些，靠老客户撑着。, 一天十来单，不如从前。]
      - asked: "当时为什么停了？ | 上回是怎么回事？"
        say: 两天扣我九百，还没人回电话。
      - asked: "在别的平台做吗？ | 其他渠道效果怎么样？ | 别的平台 | 其他平台"
        say: 我在别的平台试着呢，也就那样。
      - asked: "以前推广效果怎么样？ | 刚开始用着还行吗？"
        say: 推广头半年还行，后来越来越贵。
      - asked: "利润有多少？ | 多少费用您能接受？ | 利润 | 预算"
        say: 一块板挣三成，多了扛不住。
      - asked: "哪款卖得好？ | 您主推什么？"
        say: 乌檀木那款走得最好。
      - asked: "那是什么时候的事？ | 推广停了多久了？"
        say: 那是三个月前的一个周末，过后我就停了。
      - asked: "当时是谁跟您对接的？ | 后来有人联系您吗？"
        say: 当时的顾问说给我回电话，到现在也没回。
      - asked: "那些点击都是什么人？ | 钱花在哪些词上了？"
        say: 点进来的净是搜塑料菜板的。
      - asked: "那笔钱退给您了吗？ | 申请过退款吗？"
        say: 那九百块，到现在没个说法。
      - asked: "厂里几个人？ | 单子多了做得过来吗？"
        say: 我带着四个工人，现在活儿不满。
      - asked: "一块砧板卖多少钱？ | 客单价多少？"
        say: 一块板卖两百上下。
      - asked: "老客户多吗？ | 回头客占多少？"
        say: 一多半单子是老客户的。
      - asked: "怎么样您才愿意再试？ | 您最看重什么？"
        say: 钱得花得明白，出了事得找得着人。
    lines:
      busy: [车间里机器响，听不太清。]
      doubt: [这会儿想起我来了？, 换个说法，还不是要扣我钱？]
      refuse: [不用了，吃过一回亏了。, 你们那推广我不碰了。, 不投我也照样卖。]
      reason:
        - 钱是一回事，说好回电话，晾了我三个月，这口气我咽不下。
        - 我怕再出事还是找不着人，四个工人等着发工资呢。
      stall: [我先看看别家效果再说。, 过了这个月再说吧。]
      buy: [那再试一回，怎么开？, 真像你说的，我就试试，怎么弄？]
      agree: [行，再信你们一回。, 好，你发来吧。]
en:
  title: Winning back a seller
  company: Marketloft
  agent_name: Quinn
  brief: You are Quinn, a seller adviser at Marketloft. This seller used Spotlight, the promoted listings tool, and quit angry three months ago. Deal with what happened first, then invite them to try again, or at least fix the next contact.
  file: ["Selling hardwood cutting boards for three years", "Used Spotlight for a year, stopped three months ago", "Visits down 40% since", "Many repeat buyers, rated 4.8"]
  last_call: Three months ago the seller called to say one weekend had cost $300 in clicks, mostly from people looking for plastic boards, with hardly a sale. The adviser promised to call back and never did.
  facts:
    - id: what
      text: Spotlight now offers pay per sale. You pay only when an item sells, and clicks are free.
      say:
        - It works differently now. You only pay when a board sells, and clicks are free.
        - No sale, no charge. That's the whole change.
      cues: [per sale | per order | get an order | if it sells | only pay when | only pay if | only charged | only charge | when you sell | if you sell | when it sells | board sells | something sells | no sale | make a sale | someone buys | they buy | clicks are free | not pay for clicks | not per click | no more paying for clicks | not charge for clicks | only pay for sales]
      topic: different | changed
      ask: ["What's different this time?", "Just tell me what's changed."]
      heard: ["Should've been that way all along.", "Huh. That is different."]
    - id: price
      text: The fee is 8% of the order, halved in the first month for returning sellers.
      say:
        - It's eight percent, and half that for your first month back.
        - Eight dollars on a hundred-dollar order, and half off the first month.
      cues: [8 | 4%]
      topic: your cut | how much | cost | percentage
      ask: ["So what's your cut?", "Just give me the percentage."]
      heard: ["I'd have to run the numbers.", "Well, it's not crazy."]
  concerns:
    - id: past
      text: The $300 can be reviewed, and irrelevant clicks refunded, whether or not you return.
      say:
        - I'll get that reviewed, and bad clicks get refunded, whether you come back or not.
        - I'm going to have it looked into, and refund what was wasted.
      cues: [review | refund | look into | looked into | investigate | credit you | get it back | reopen]
      topic: 300 | last time | money I lost
      ask: ["What about my three hundred dollars?", "And the money I lost last time?"]
      heard: ["I'll believe it when I see it.", "Well, that's a start."]
    - id: contact
      text: The adviser on this call stays your contact, and replies within 24 hours.
      say:
        - You come straight to me now, and I'll answer within a day.
        - I'm your contact from here on.
      cues: [to me | call me | your contact | 24 hours | direct line | my number | personally | reach me | message me]
      topic: who do | nobody calls | goes wrong
      ask: ["And when nobody calls me back again?", "Who do I go to if it goes wrong?"]
      heard: ["Okay. I've got your name.", "I hope you mean that."]
    - id: regulars
      text: The fee applies only to new buyers who come through Spotlight. Repeat buyers are free.
      say:
        - No, only new buyers who come through the ad.
        - Your regulars don't count. Those orders are free.
      cues: [new buyers | new customers | not count | free | only new | through the ad | from the ad]
      topic: regulars | repeat
      ask: ["Do you take a piece of my regulars too?", "Do repeat customers count or not?"]
      yes_no: ["no", "no"]
      heard: ["That's only fair.", "Okay, good."]
  angles:
    benefit:
      text: Visits are down 40% since stopping, while searches for hardwood boards are rising.
      say: More people are searching for hardwood boards, so you could win back that forty percent.
      cues: [40% | searching | searches | win back | demand]
    small_step:
      text: A single board can be promoted for 14 days.
      say: How about just one board, for two weeks?
      cues: [one board | one listing | single | 14 days | trial]
    risk:
      text: No deposit is needed, and there is no fee on refunded orders.
      say: There's nothing up front, and no fee if an order gets refunded.
      cues: [no deposit | up front | upfront | no risk | nothing to lose | refunded order]
    social_proof:
      text: A wooden utensil shop that also quit now gets about 100 more orders a month after returning.
      say: A utensil shop that quit came back, and they're up about a hundred orders a month.
      cues: [utensil | other sellers | another seller | other shops | another shop]
  next_step: Send the new terms and the sign-up link to the seller inbox, and agree to call in two days.
  agent_lines:
    purpose: We let you down with Spotlight, and I wanted to talk about it.
    hook: We owed you a call and never made it, and I'm sorry. How's business been since?
    next_step: I'll send the new terms now and call at ten the day after tomorrow, okay?
  customer:
    name: Mr. Brandt
    situation: I run a woodshop with four people. Orders dropped when I quit the ads, but I'm still sore about it. I've been trying another site lately.
    details:
      - asked: "How's business? | Have orders dropped since you stopped?"
        say: [Business is down some. My regulars keep us going., I get ten or so orders a day. It used to be more.]
      - asked: "Why did you stop? | What went wrong last time?"
        say: "I lost three hundred in a weekend, and nobody called back."
      - asked: "Are you selling anywhere else? | How's the other site going? | other platform"
        say: I'm trying another site. It's so-so.
      - asked: "How did the ads do at first? | Did Spotlight ever work for you?"
        say: "The ads were fine for six months, then they got pricey."
      - asked: "What's your margin? | How big a fee could you afford? | margin | budget"
        say: I make about thirty percent on a board.
      - asked: "Which board sells best? | What's your main product? | best seller | sells best"
        say: The walnut one sells best.
      - asked: "When did that happen? | How long ago did you quit?"
        say: It was a weekend three months ago. I quit right after.
      - asked: "Who did you deal with? | Did anyone follow up?"
        say: My adviser promised to call back and never did.
      - asked: "Where did those clicks come from? | What were people searching for?"
        say: The clicks were mostly people looking for plastic boards.
      - asked: "Did you get that money back? | Was it ever refunded?"
        say: I never saw a cent of that three hundred.
      - asked: "How many people work for you? | Could you handle more orders?"
        say: "I've got four people, and not enough work for them."
      - asked: "What does a board sell for? | What's your average order?"
        say: A board goes for about eighty dollars.
      - asked: "Do you get many repeat buyers? | How much comes from regulars?"
        say: Over half my orders are regulars.
      - asked: "What would it take to try again? | What matters most to you?"
        say: "I want no surprise bills, and somebody who picks up the phone."
    lines:
      busy: ["I've got a saw running here."]
      doubt: ["Oh, now you call me?", "New name, same way to take my money."]
      refuse: ["No thanks. I got burned once.", "I'm done with your ads.", "I sell fine without it."]
      reason:
        - It's not just the money. I was promised a call and I waited three months.
        - "If it goes wrong again, I don't trust anyone to answer. I've got four people to pay."
      stall: ["Let me see how the other site does first.", "Try me next month."]
      buy: ["All right, one more try. How do I start?", "If that's true, I'll try it. What do I do?"]
      agree: ["Okay. One more chance.", "Fine, send it over."]
