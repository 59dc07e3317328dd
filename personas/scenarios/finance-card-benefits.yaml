version: 1
id: finance-card-benefits
industry: finance
scene: sales
zh:
  title: 信用卡权益推荐
  company: 青禾银行
  agent_name: 小顾
  brief: 你是青禾银行信用卡中心的小顾，给一位老客户推荐“车主权益包”。费用要讲明白，不要问密码和验证码。目标是让对方开通，至少约好下次联系。
  file: [持卡五年，按时还款, 每月刷卡加油约 1200 元, 常有洗车和停车消费, 没开过任何权益包]
  facts:
    - id: what
      text: 开通车主权益包后，刷卡加油返现 5%，每月最多返 60 元。
      say:
        - 开了以后，加油返五个点，每月最多返六十。
        - 就是加一百的油，返您五块，每月六十封顶。
      cues: [5% | 5元 | 95折 | 60 | 返现 | 返钱 | 加油返 | 加油能返]
      topic: 什么权益 | 好处 | 什么用 | 干什么
      ask: [这个有什么好处？, 你就说对我有什么用。]
      heard: [哦，加油能返钱。, 嗯，油我倒是常加。]
    - id: price
      text: 权益包每月收费 19 元，计入信用卡账单。
      say:
        - 这个是收费的，每月十九，记在账单里。
        - 一个月十九块钱。
      cues: [19 | 228]
      topic: 要钱 | 收费 | 多少钱 | 费用
      ask: [这个要钱的吧？, 你先说多少钱。]
      heard: [哦，不是白给的。, 十九，倒不算多。]
  concerns:
    - id: stations
      text: 全国的加油站均可，刷本卡或用手机绑定本卡支付都算，不限日期。
      say:
        - 哪个加油站都行，也不挑日子，用这张卡付就算。
        - 不限加油站，手机绑这张卡付也算。
      cues: [都行 | 都可以 | 都能 | 都算 | 不限 | 不挑 | 全国 | 均可 | 没有限制 | 没限制]
      topic: 指定 | 加油站 | 限制
      ask: [是不是还得去指定的加油站？, 到底有没有什么限制？]
      yes_no: ["no", "no"]
      heard: [那还算方便。, 哦，不挑地方就行。]
    - id: cancel
      text: 权益包按月自动续费，可随时在 App 里取消，次月起不再收费。
      say:
        - 是按月自动续的，App 里随时能关，下个月就不扣了。
        - 不想要了随时取消，没有违约金。
      cues: [随时 | 能关 | 可以关 | 能取消 | 可以取消 | app | 违约金 | 想停就停]
      topic: 取消 | 一直扣 | 自动续
      ask: [开了是不是就一直扣钱？, 不想要了，好不好取消？]
      heard: [能关就行。, 行，那我得记着点。]
    - id: worth
      text: 每月加油超过 380 元才划算，低于这个数不建议开通。
      say:
        - 每月加到三百八就回本，不到的话我不建议您开。
        - 三百八是条线，过了才划算。
      cues: [380 | 400 | 回本 | 不建议 | 41 | 40]
      topic: 划算 | 开得少 | 亏
      ask: [我要是哪个月开得少，不就亏了？, 加多少油才划算？]
      heard: [你这话倒实在。, 嗯，那我心里有数了。]
  angles:
    benefit:
      text: 按目前的加油金额，扣除月费后一年约省 490 元。
      say: 照您现在这么加，刨掉月费，一年能省将近五百。
      cues: [490 | 492 | 500 | 能省 | 省下]
    small_step:
      text: 可以先开一个月，看过账单再决定。
      say: 要不先开一个月，看看账单再说？
      cues: [先开 | 先试 | 试试 | 试1个月 | 先用]
    risk:
      text: 首月所得不足月费的，差额退回。
      say: 头一个月要是没返够月费，差的退给您。
      cues: [差额 | 退回 | 补给 | 亏不了 | 不会亏]
    social_proof:
      text: 加油金额相近的客户，开通后八成都在续用。
      say: 跟您加油差不多的客户，开了以后八成都还在用。
      cues: [8成 | 80% | 其他客户 | 别的客户 | 很多客户 | 不少客户 | 很多车主]
  next_step: 把权益说明用短信发给客户，由本人在 App 里开通。
  agent_lines:
    purpose: 您这张卡有个车主权益，想跟您说两句。
    hook: 看您这卡加油用得挺多，平时开车上班吧？
    next_step: 我这就把说明发您短信，您看完在 App 里自己开，行吗？
  customer:
    name: 丁先生
    situation: 我住郊区，每天开车上班，来回六十公里。家里刚添了孩子，花钱得算着。以前被别的银行悄悄扣过一年会员费。
    details:
      - asked: "平时开车多吗？ | 上下班怎么走？ | 通勤"
        say: 我天天开车上班，来回六十公里。
      - asked: "一个月油钱多少？ | 加油开销大吗？ | 油钱 | 油费"
        say: 一个月油钱一千二左右。
      - asked: "一般在哪儿加油？ | 有固定的加油站吗？"
        say: 加油就在小区门口那家。
      - asked: "还有别的信用卡吗？ | 其他银行的卡用得多吗？"
        say: 我还有一张别家的卡，不怎么用。
      - asked: "以前办过这类权益吗？ | 开过付费会员没有？"
        say: 我在别家银行办过会员，悄悄扣了我一年钱。
      - asked: "您开的什么车？ | 是油车还是电车？ | 电车"
        say: 我开的是油车，这两年不打算换。
      - asked: "多久加一次油？ | 一个月加几回？"
        say: 我一个星期加一回，一回三百。
      - asked: "加油是怎么付钱的？ | 是刷我们这张卡吗？"
        say: 加油我都刷你们这张卡。
      - asked: "现在加油有优惠吗？ | 有没有返现或者油卡？"
        say: 我加油都是原价，没什么优惠。
      - asked: "洗车停车花得多吗？ | 平时还有哪些用车开销？"
        say: 一个月洗两回车，停车费两百来块。
      - asked: "家里几口人？ | 孩子多大了？"
        say: 我们一家三口，孩子刚四个月。
      - asked: "家里开销谁做主？ | 需要跟家人商量吗？"
        say: 要花钱的事，我都跟媳妇商量。
      - asked: "平时看账单吗？ | 我们的 App 常用吗？"
        say: 我每月还款时，在 App 上看一眼账单。
      - asked: "您最在意什么？ | 主要担心哪一点？"
        say: 我最烦不声不响地扣钱。
    lines:
      busy: [我正哄孩子睡觉呢。]
      doubt: [银行还能让我占着便宜？, 你们电话里都只拣好的说。]
      refuse: [不用了，我不办这些。, 收费的我都不要。, 现在这样用着挺好。]
      reason:
        - 以前别的银行悄悄扣了我一年会员费，我怕又来这一出。
        - 家里刚添了孩子，每月多一笔固定的钱，我就得掂量。
      stall: [我回去跟媳妇商量下。, 我先看看这个月账单再说。]
      buy: [算下来还行，怎么开？, 那给我来一个，怎么弄？]
      agree: [行，你发我吧。, 好，我晚上看看就开。]
en:
  title: Offering card benefits
  company: Alder Bank
  agent_name: Gwen
  brief: You are Gwen at Alder Bank card services, offering the Driver Perks package to a long-standing customer. Be clear about the fee, and never ask for a PIN or a code. Get it added, or at least fix the next contact.
  file: ["Cardholder for five years, always pays on time", "Spends about $300 a month on gas", "Regular car wash and parking charges", "Has never added a benefits package"]
  facts:
    - id: what
      text: Driver Perks gives 5% cash back on gas, up to $20 a month.
      say:
        - You get five percent back on gas, up to twenty dollars a month.
        - Every time you fill up, five percent comes back to you.
      cues: [5% | cash back | cashback | back on gas | back on fuel | 5 cents | rebate]
      topic: what do I get | in it for me | what perks
      ask: ["So what do I get?", "What's in it for me?"]
      heard: ["Okay, money back on gas.", "Well, I do buy a lot of gas."]
    - id: price
      text: The package costs $4 a month, billed to the card.
      say:
        - There is a fee. It's four dollars a month, on your statement.
        - Four bucks a month.
      cues: [4 | 48]
      topic: cost | how much | fee | not free
      ask: ["I'm guessing it's not free?", "Just tell me what it costs."]
      heard: ["So there is a fee.", "Okay, that's not much."]
  concerns:
    - id: stations
      text: Any gas station in the country counts, on any day, paying by card or by phone.
      say:
        - Any station, any day. Just pay with this card.
        - It works anywhere you buy gas.
      cues: [any station | any gas station | anywhere | everywhere | all stations | all of them | any brand | no restrictions | wherever | nationwide]
      topic: stations | restrictions
      ask: ["Is it only at certain stations?", "Are there restrictions or not?"]
      yes_no: ["no", "no"]
      heard: ["Okay, that's easy enough.", "Good, I'm not driving across town."]
    - id: cancel
      text: The package renews monthly, and can be canceled in the app at any time, with no fee from the next month.
      say:
        - It renews monthly, but you can cancel in the app anytime.
        - Turn it off whenever you like. No penalty.
      cues: [anytime | can cancel | app | no penalty | no contract | turn it off | not locked]
      topic: cancel | keep charging | forever
      ask: ["Does it just keep charging me forever?", "How hard is it to cancel?"]
      heard: ["As long as I can get out.", "Okay, I'll keep an eye on it."]
    - id: worth
      text: It pays off only above $80 of gas a month. Below that, it is not recommended.
      say:
        - You break even at eighty dollars of gas a month. Under that, I wouldn't bother.
        - Eighty a month is the line. Above it, you're ahead.
      cues: [80 | break even | not bother | not recommend | pays for itself | 11]
      topic: worth | drive less | come out ahead
      ask: ["What if I drive less some months?", "How much gas makes it worth it?"]
      heard: ["Well, that's honest.", "Okay, that's clear enough."]
  angles:
    benefit:
      text: At current spending, it saves about $130 a year after the fee.
      say: The way you drive, you'd be about a hundred and thirty dollars ahead each year.
      cues: [130 | 132 | save | ahead]
    small_step:
      text: It can be tried for one month, with a decision after the first statement.
      say: Why not try it for a month, and see how the statement looks?
      cues: [try it | for 1 month | trial | give it 1 month]
    risk:
      text: If the first month earns less than the fee, the difference is refunded.
      say: If your first month doesn't cover the fee, we refund the difference.
      cues: [difference | refund | can not lose | nothing to lose | no risk]
    social_proof:
      text: Among customers with similar gas spending, 80% keep it after adding it.
      say: Most people who drive as much as you do end up keeping it.
      cues: [80% | most people | other customers | most customers | other drivers | lot of customers | popular]
  next_step: Text the terms to the customer, who adds the package in the app.
  agent_lines:
    purpose: It's about a perk for drivers on your card.
    hook: Looks like this card sees a lot of gas stations. Do you drive to work?
    next_step: I'll text you the terms now, and you can add it in the app yourself, okay?
  customer:
    name: Mr. Dunbar
    situation: I drive sixty miles a day for work. We just had a baby, so I'm watching every dollar. Another bank once charged me for a year for something I forgot I had.
    details:
      - asked: "Do you drive much? | How long is your commute? | commute"
        say: "I drive sixty miles a day, round trip."
      - asked: "How much do you spend on gas? | What's your monthly fuel bill? | gas bill"
        say: I spend about three hundred a month on gas.
      - asked: "Where do you fill up? | Do you stick to one station?"
        say: I use the station by my house.
      - asked: "Do you have other cards? | Do you use another bank?"
        say: I have one other card. I barely use it.
      - asked: "Have you had a package like this before? | Ever paid for card perks?"
        say: Another bank quietly billed me for a year.
      - asked: "What kind of car do you drive? | Is it gas or electric? | hybrid"
        say: "I drive an old gas SUV, and I'm keeping it."
      - asked: "How often do you fill up? | How many tanks a month?"
        say: I fill up about once a week.
      - asked: "How do you pay at the pump? | Does your gas go on our card?"
        say: All my gas goes on your card.
      - asked: "Do you get any gas rewards now? | Are you in a fuel discount program?"
        say: I don't get anything back on gas right now.
      - asked: "Do you pay for parking or car washes? | Any other car costs?"
        say: "I pay for parking at work, and a wash twice a month."
      - asked: "How's the family? | Do you have kids?"
        say: We just had a baby. She's four months.
      - asked: "Who decides on spending at home? | Do you need to check with anyone?"
        say: My wife and I go over any new bill together.
      - asked: "Do you check your statements? | Do you use our app?"
        say: I glance at the statement in the app when I pay it.
      - asked: "What matters most to you? | What's your main concern?"
        say: I can't stand charges that sneak up on me.
    lines:
      busy: ["I'm trying to get the baby down."]
      doubt: ["Since when does a bank give money away?", "You people only ever mention the good parts."]
      refuse: ["No thanks, I don't do add-ons.", "I don't want anything with a fee.", "The card's fine as it is."]
      reason:
        - Another bank billed me for a year for something I forgot I had. I don't want that again.
        - "With the new baby, any monthly fee makes me nervous."
      stall: ["Let me talk to my wife.", "I'll look at this month's bill first."]
      buy: ["That does add up. How do I get it?", "Okay, I'll try it. What do I do?"]
      agree: ["Sure, text it to me.", "Okay, I'll add it tonight."]
