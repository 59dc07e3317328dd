version: 1
id: ecommerce-sale-signup
industry: ecommerce
scene: notification
zh:
  title: 大促报名通知
  company: 满仓商城
  agent_name: 小何
  brief: 你是满仓商城商家运营的小何。平台的秋季大促开始招商，这家店够资格，但还没报名。打电话通知到。
  file: [卖坚果炒货，开店两年, 评分 4.8，符合报名条件]
  facts:
    - id: deadline
      text: 报名本月 20 日截止，逾期不能补报。
      say:
        - 报名到二十号就截止了，过了可补不了。
        - 您最晚二十号得报上。
      cues: ["20"]
      topic: 截止 | 几号 | 哪天 | 什么时候 | 最晚
      ask: [报名到几号啊？, 你就说最晚哪天报吧。]
      heard: [二十号，那没几天了。, 行，二十号之前。]
    - id: discount
      text: 参加活动的商品，售价须不高于日常价的 85 折。
      say:
        - 有个条件，报上去的货，至少得打八五折。
        - 就是比平时便宜点儿，按八五折卖。
      cues: [85折 | 15% | 85% | 1成半]
      topic: 条件 | 要求 | 几折 | 降价 | 门槛
      ask: [参加有什么条件吗？, 是不是得降价，要打几折？]
      heard: [八五折，那我得算算账。, 嗯，这个折扣还扛得住。]
  concerns:
    - id: fee
      text: 报名免费，活动订单的佣金与平时相同。
      say:
        - 不收钱，佣金也跟平时一样。
        - 报名是免费的，没有额外的费用。
      cues: [免费 | 不收 | 不用交 | 不另收 | 没有额外 | 跟平时一样 | 佣金不变 | 没费用]
      topic: 交钱 | 收费 | 坑位费 | 报名费 | 佣金
      ask: [报这个要另外交钱吗？, 我是问，有没有坑位费？]
      yes_no: ["no", "no"]
      heard: [不另收就好。, 哦，那还行。]
    - id: items
      text: 不必全店参加，可自选商品，最多 5 款。
      say:
        - 不用全上，您自己挑，最多五款。
        - 挑几款好卖的报就行。
      cues: [5款 | 5个 | 挑 | 自选 | 自己选 | 不用全 | 不必全 | 选几 | 部分 | 你来定]
      topic: 全店 | 所有 | 几款 | 都得
      ask: [是全店的东西都得上吗？, 我只报几款行不行？]
      yes_no: ["no", "yes"]
      heard: [那我挑走量的报。, 行，这样压力小点。]
    - id: shipping
      text: 活动期间，发货时限由 48 小时放宽至 72 小时。
      say:
        - 活动那几天放宽了，七十二小时内发出去就行。
        - 比平时多给一天，三天内发就行。
      cues: [72 | 3天 | 放宽 | 延长 | 多给 | 多1天]
      topic: 发货 | 发不 | 爆单
      ask: [到时候单多了，发不过来怎么办？, 活动期间，发货给多长时间？]
      heard: [那差不多来得及。, 好，那我提前备点货。]
  next_step: 把报名链接发到商家后台。
  agent_lines:
    purpose: 跟您说下秋季大促报名的事儿。
    next_step: 我这就把报名链接发您后台，您抽空点一下，行吧？
  customer:
    name: 孙老板
    situation: 我跟媳妇两个人开炒货店。一斤也就挣几块钱。上回大促忙忘了，没报上。
    details:
      - asked: "活动通知您看到了吗？ | 听说这次大促了吗？"
        say: [通知我没注意，后台消息太多了。, 通知我还真没顾上看。]
      - asked: "以前参加过大促吗？ | 上次活动您报了吗？"
        say: 上回忙忘了，没报上。
      - asked: "库存够吗？ | 备了多少货？ | 库存 | 备货"
        say: 库里还有两千来斤。
      - asked: "哪款卖得好？ | 您想主推什么？"
        say: 碧根果走得最快。
      - asked: "这次打算参加吗？ | 有兴趣报名吗？"
        say: 不亏本的话，我想参加。
      - asked: "您的店叫什么？ | 您是负责人吗？ | 店名 | 店主"
        say: 孙记炒货，我是老板。
      - asked: "利润怎么样？ | 打折还有得赚吗？"
        say: 一斤也就挣几块钱，让不了太多。
      - asked: "平时卖什么价？ | 日常价是多少？"
        say: 碧根果平时卖四十五一斤。
      - asked: "店里几个人？ | 人手够不够？"
        say: 店里就我跟媳妇两个人。
      - asked: "平时一天多少单？ | 最近生意怎么样？"
        say: 平时一天六七十单。
      - asked: "一天最多能发多少？ | 单子多了发得过来吗？"
        say: 我们一天顶多发一百五十单。
      - asked: "后台谁在操作？ | 您知道怎么报名吗？"
        say: 后台是我媳妇管，报名我没弄过。
      - asked: "您有什么顾虑？ | 最担心什么？"
        say: 我就怕忙活一场，还倒贴钱。
      - asked: "什么时候有空弄？ | 打算哪天报？"
        say: 得等晚上收了摊，我才有空弄。
    lines:
      busy: [锅里正炒着呢，走不开。, 快递车在门口等着呢。]
      worry: [啊？我是不是又错过了？]
      doubt: [又是活动，最后都是我们贴钱吧？]
      agree: [行，我晚上就去报。, 好，我挑挑货再报。]
en:
  title: Sign-up for the fall sale
  company: Marketloft
  agent_name: Holly
  brief: You are Holly in seller operations at Marketloft. Sign-up for the Fall Sale is open, and this shop qualifies but has not entered. Call to let the seller know.
  file: ["Selling roasted nuts for two years", "Rated 4.8, eligible for the sale"]
  facts:
    - id: deadline
      text: Sign-up closes on the 20th of this month. Late entries are not accepted.
      say:
        - Sign-up closes on the twentieth, and they don't take late ones.
        - You've got until the twentieth to get in.
      cues: ["20"]
      topic: deadline | when | close | last day | how long do
      ask: ["When's the deadline?", "Just tell me the last day to sign up."]
      heard: ["The twentieth. That's soon.", "Okay, by the twentieth."]
    - id: discount
      text: Items in the sale must be priced at least 15% below their usual price.
      say:
        - The one catch is, whatever you put in has to be fifteen percent off.
        - You'd knock at least fifteen percent off your usual price.
      cues: [15 | 85%]
      topic: catch | requirement | discount | cut my prices | conditions
      ask: ["What's the catch?", "How big a discount do I have to give?"]
      heard: ["Fifteen. I'll have to run the numbers.", "Yeah, I can live with that."]
  concerns:
    - id: fee
      text: Entry is free, and commission on sale orders is the same as usual.
      say:
        - No, it's free. Same commission as always.
        - There's no charge to get in.
      cues: [free | same commission | no extra | nothing extra | no entry fee | usual commission | not a cent]
      topic: fee | cost | pay to | commission
      ask: ["Does it cost anything to join?", "I mean, is there an entry fee?"]
      yes_no: ["no", "no"]
      heard: ["Okay, good.", "Well, that helps."]
    - id: items
      text: The whole shop need not take part. You choose up to 5 items.
      say:
        - No, you pick what goes in, up to five items.
        - Just choose a few that sell well.
      cues: [5 | pick | choose | up to you | few | not whole | not everything | select]
      topic: whole shop | everything | few items | how many
      ask: ["Does my whole shop have to go on sale?", "Can I put in just a few items?"]
      yes_no: ["no", "yes"]
      heard: ["I'll do my best sellers, then.", "Okay, that's easier."]
    - id: shipping
      text: During the sale, the shipping window is extended from 48 to 72 hours.
      say:
        - You get an extra day during the sale, so seventy-two hours.
        - You'd have three days to get each order out.
      cues: [72 | 3 days | extra day | extend | more time | longer]
      topic: ship | keep up | swamped
      ask: ["What if I can't ship fast enough?", "How much time do I get to ship?"]
      heard: ["That should be enough.", "Okay, I'll roast ahead."]
  next_step: Send the sign-up link to the seller inbox.
  agent_lines:
    purpose: It's about getting your shop into the Fall Sale.
    next_step: I'll drop the sign-up link in your seller inbox right now, okay?
  customer:
    name: Mr. Haddad
    situation: My wife and I run a nut roastery. We only make a dollar or two a bag. I got busy and missed the last sale.
    details:
      - asked: "Did you see the invitation? | Have you heard about the sale?"
        say: [I must have missed the notice., I haven't checked my inbox.]
      - asked: "Have you taken part before? | Did you join the last sale?"
        say: I meant to join last time and forgot.
      - asked: "How much stock do you have? | Is your inventory enough? | inventory"
        say: I've got about two thousand bags.
      - asked: "What sells best? | Which products would you put in? | best seller | sells best"
        say: The candied pecans go fastest.
      - asked: "Are you interested in joining? | Do you plan to sign up?"
        say: "I'm in, if I don't lose money."
      - asked: "What's your shop called? | Are you the owner? | shop name | store name"
        say: The shop's Haddad's Roastery. I'm the owner.
      - asked: "What's your margin? | Is there room for a discount?"
        say: We only make a dollar or two a bag.
      - asked: "What's your usual price? | What does a bag go for?"
        say: The pecans are normally nine dollars a bag.
      - asked: "How many of you work there? | Do you have enough help?"
        say: It's just my wife and me.
      - asked: "How's business? | How many orders do you get a day?"
        say: We get about sixty orders a day.
      - asked: "Could you handle a rush? | How many can you ship at most?"
        say: "We can ship a hundred and fifty a day, flat out."
      - asked: "Who manages the dashboard? | Do you know how to sign up?"
        say: My wife runs the dashboard. I've never done a sign-up.
      - asked: "What's your main concern? | Anything holding you back?"
        say: I don't want to work twice as hard and lose money.
      - asked: "When could you get to it? | When do you have a free moment?"
        say: I only get a free moment after we close.
    lines:
      busy: ["I've got a batch in the roaster.", "The pickup truck's waiting outside."]
      worry: ["Oh no, did I miss it again?"]
      doubt: ["Don't sellers just end up paying for these sales?"]
      agree: ["Okay, I'll sign up tonight.", "Sure, I'll figure out what to enter."]
