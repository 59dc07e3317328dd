version: 1
id: ecommerce-first-contact
industry: ecommerce
scene: sales
zh:
  title: 首次联系：推广工具
  company: 满仓商城
  agent_name: 小唐
  brief: 你是满仓商城的商家顾问小唐，第一次给这位商家打电话，推荐搜索推广工具“引客宝”。目标是让对方开通试用，至少约好下次联系。
  file: [开店 8 个月，卖手工陶瓷杯, 店铺评分 4.9, 近 30 天访客下降两成, 从没投过推广]
  facts:
    - id: what
      text: 引客宝把商品排到搜索结果前列，按点击付费，无人点击不扣费。
      say:
        - 有个引客宝，能把您的杯子排到搜索前面，有人点才花钱。
        - 就是买家一搜，先看见您家，没人点不扣钱。
      cues: [一搜 | 搜到 | 搜索结果 | 搜的时候 | 先看见 | 先看到 | 往前 | 前面 | 前列 | 靠前 | 排名 | 曝光 | 前排]
      topic: 干什么 | 干嘛 | 什么东西 | 什么用
      ask: [你说的这个是干什么的？, 它到底有什么用？]
      heard: [哦，就是花钱买位置呗。, 嗯，往前排是吧。]
    - id: price
      text: 每天 30 元起，新商家首次开通送 200 元推广金。
      say:
        - 一天三十块起，头回开还送两百推广金。
        - 最少一天三十，先送您两百用着。
      cues: [30元 | 天30 | 30起 | 30 1天 | 31天 | 30每天 | 最低30 | 最少30 | 200]
      topic: 多少钱 | 收费 | 价格 | 贵 | 费用
      ask: [那得多少钱啊？, 你先说怎么收费吧。]
      heard: [哦，倒不算太贵。, 嗯，这个数还行。]
  concerns:
    - id: results
      text: 不承诺销量。同类店铺开通首月，访客平均增加三成。
      say:
        - 销量我不敢打包票，不过同类的店，头一个月访客平均多三成。
        - 保证不了，但差不多的店，访客多了三成左右。
      cues: [3成 | 30% | 不承诺 | 不敢 | 保证不了 | 不能保证 | 没法保证]
      topic: 效果 | 没单 | 白花 | 管用
      ask: [钱花了没单怎么办？, 我就想知道有没有效果。]
      heard: [你这话倒还实在。, 嗯，先听着吧。]
    - id: effort
      text: 顾问可代为设置，约 10 分钟，之后系统自动投放。
      say:
        - 不用您弄，我帮您设好，十分钟的事儿。
        - 我来设，后面它自动跑。
      cues: [帮你 | 我来 | 替你 | 10分钟 | 自动 | 代为 | 教你 | 带你]
      topic: 不会弄 | 麻烦 | 没空管 | 复杂
      ask: [我不会弄这些，麻不麻烦？, 我一个人没空管，复杂吗？]
      yes_no: ["no", "no"]
      heard: [那还省点事。, 哦，不用我盯着就行。]
    - id: stop
      text: 没有合约期，后台可随时暂停，未用完的充值可退。
      say:
        - 随时能停，没合约，充的钱没用完还能退。
        - 想停就停，后台点一下就行。
      cues: [随时 | 想停就停 | 能停 | 可以停 | 暂停 | 没合约 | 没有合约 | 能退 | 可退 | 可以退]
      topic: 停 | 绑 | 合同 | 合约
      ask: [开了以后是不是就停不了了？, 我是问，要不要签合同绑着？]
      yes_no: ["no", "no"]
      heard: [那还行。, 哦，不绑着就好。]
  angles:
    benefit:
      text: 下月是送礼旺季，杯子的搜索量通常翻倍。
      say: 下个月送礼的多，搜杯子的人得翻一倍，错过挺可惜的。
      cues: [旺季 | 送礼 | 翻倍 | 翻一倍]
    small_step:
      text: 可以只选一款商品，用赠送的推广金试 7 天。
      say: 要不就拿一款杯子，用送的钱先试七天？
      cues: [一款 | 7天 | 先试 | 试试]
    risk:
      text: 可设每日上限，花到上限自动停止。
      say: 您可以设个上限，花到数就停，超不了。
      cues: [上限 | 封顶 | 超不了 | 不会超]
    social_proof:
      text: 一家卖茶具的同规模店铺，开通后每天多出五六单。
      say: 有家卖茶具的，跟您差不多大，现在一天多五六单。
      cues: [茶具 | 同行 | 别家 | 别的店 | 其他商家]
  next_step: 发开通链接到商家后台，并约 10 分钟帮对方设置。
  agent_lines:
    purpose: 想跟您聊两句店里流量的事儿。
    hook: 我看您家杯子评分挺高，就是最近来的人少了点儿吧？
    next_step: 那我现在把链接发您后台，明天上午十点帮您设好，行吗？
  customer:
    name: 赵老板
    situation: 店就我一个人，白天做杯子，晚上打包。最近一天就三四单。以前在别的平台投过两千块广告，一单没出。
    details:
      - asked: "最近生意怎么样？ | 一天能出几单？ | 生意 | 销量"
        say: [最近生意是淡了，一天就三四单。, 生意是不如前两个月。]
      - asked: "以前做过推广吗？ | 之前投广告效果怎么样？ | 投过 | 做过推广"
        say: 在别的平台投过两千，一单没出。
      - asked: "您预算多少？ | 每月能拿出多少做推广？ | 预算"
        say: 推广一个月顶多花几百块吧。
      - asked: "店里几个人？ | 有人帮您打理吗？"
        say: 店里就我一个人。
      - asked: "您主要卖什么？ | 哪款卖得好？"
        say: 我卖手工杯子，青釉那款走得最好。
      - asked: "听说过引客宝吗？ | 对平台的推广了解吗？"
        say: 引客宝我没怎么了解过。
      - asked: "店开多久了？ | 什么时候开始做网店的？"
        say: 店开了八个月。
      - asked: "一个杯子卖多少钱？ | 利润怎么样？"
        say: 一个杯子卖七十来块，能挣三十。
      - asked: "客人都是从哪儿来的？ | 平时怎么引流？"
        say: 多半是老客户，再就是他们介绍的。
      - asked: "单子多了做得过来吗？ | 产能跟得上吗？"
        say: 我一天能做十来个，架子上还有存货。
      - asked: "平时什么时候看后台？ | 有时间打理店铺吗？"
        say: 我白天做杯子，晚上打包才看一眼后台。
      - asked: "您希望做到多少单？ | 对店铺有什么目标？"
        say: 一天能稳定十单，我就知足了。
      - asked: "您最担心什么？ | 对推广有什么顾虑？"
        say: 我就怕钱花了，连个响都没有。
    lines:
      busy: [我手上全是泥，正干活呢。]
      doubt: [你们平台就是变着法儿收钱吧？, 上回别家也这么说，钱全打水漂了。]
      refuse: [不用了，我不投广告。, 小本生意，没这个闲钱。, 我靠老客户就够了。]
      reason:
        - 上回那两千块是我一个月的料钱，一单没换来，我怕了。
        - 我弄不懂那些设置，怕一不留神钱就烧光了。
      stall: [我再想想吧，最近手头紧。, 等我忙完这批货再说吧。]
      buy: [听着还行，怎么开通？, 那我想试试，要怎么弄？]
      agree: [行，那就先试试。, 好，你发过来吧。]
en:
  title: "First contact: promoted listings"
  company: Marketloft
  agent_name: Tess
  brief: You are Tess, a seller adviser at Marketloft, calling this seller for the first time about Spotlight, the promoted listings tool. Get a trial started, or at least fix the next contact.
  file: ["Selling handmade mugs for 8 months", "Rated 4.9", "Visits down 20% in the last 30 days", "Has never advertised here"]
  facts:
    - id: what
      text: Spotlight places listings at the top of search results. Sellers pay per click.
      say:
        - We've got this thing, Spotlight. It puts your mugs at the top of search, and you only pay for clicks.
        - Someone searches for mugs, and yours come up first.
      cues: [in search | search results | when people search | top of | come up first | show up first | higher up | in front of | more visible | visibility]
      topic: what is it | what is this | it do | what is spotlight
      ask: ["What is it, exactly?", "But what does it do?"]
      heard: ["So, paying for a better spot.", "Right, ads, basically."]
    - id: price
      text: It starts at $5 a day, and new advertisers get $40 of credit.
      say:
        - It starts at five dollars a day, and your first forty's on us.
        - Five a day at the least, with forty dollars free to start.
      cues: [5 dollars | 5 bucks | 5 a day | 5 per day | 5 day | 5 daily | at 5 | from 5 | 40]
      topic: cost | how much | price | expensive
      ask: ["What does it cost?", "Just tell me how much."]
      heard: ["Hm. That's not too bad.", "Okay, less than I thought."]
  concerns:
    - id: results
      text: Sales are not guaranteed. Similar shops average 30% more visits in their first month.
      say:
        - I can't promise sales. Shops like yours get about thirty percent more visits, though.
        - No guarantees, but on average it's thirty percent more visits.
      cues: [30% | third more | not promise | not guarantee | no guarantee | no promises]
      topic: sell nothing | work | results | waste
      ask: ["What if I pay and sell nothing?", "But does it actually work?"]
      heard: ["Well, that's honest, at least.", "Hm. Okay."]
    - id: effort
      text: The adviser can set it up in about 10 minutes, and it then runs automatically.
      say:
        - I'd set it up for you. Ten minutes, and then it runs itself.
        - You don't do a thing, it's automatic once I've set it up.
      cues: [set it up | set up | 10 minutes | automatic | automatically | runs itself | walk you through | do it for you]
      topic: complicated | manage | hassle | no good with
      ask: ["Is it complicated? I'm no good with this stuff.", "Is it a lot to manage?"]
      yes_no: ["no", "no"]
      heard: ["That'd help.", "Okay, as long as I don't have to babysit it."]
    - id: stop
      text: There is no contract. It can be paused at any time, and unspent money is refunded.
      say:
        - No contract. Pause it whenever, and you get back what you haven't spent.
        - You can stop any time, it's one click.
      cues: [no contract | anytime | pause | can stop | can cancel | refund | not locked | not tied | no commitment]
      topic: locked | contract | tied | get out
      ask: ["Am I locked into anything?", "I mean, is there a contract?"]
      yes_no: ["no", "no"]
      heard: ["Okay, good.", "Well, that's something."]
  angles:
    benefit:
      text: Next month is gift season, when searches for mugs usually double.
      say: Gift season's next month, and mug searches double. Shame to miss that.
      cues: [gift | season | double | holiday]
    small_step:
      text: A single listing can be promoted for 7 days on the free credit.
      say: How about trying just one mug for a week, on the free credit?
      cues: [one mug | one listing | single | 7 days | trial]
    risk:
      text: A daily cap stops all spending once it is reached.
      say: You set a daily cap, so it can't ever run away from you.
      cues: [cap | limit | not overspend]
    social_proof:
      text: A teapot shop of the same size now gets five or six more orders a day.
      say: There's a teapot shop about your size getting five or six more orders a day.
      cues: [teapot | other sellers | another seller | other shops | another shop]
  next_step: Send the sign-up link to his seller inbox, and book 10 minutes to set it up.
  agent_lines:
    purpose: It's about getting more people into your shop.
    hook: Your mugs get lovely reviews, but it's been a bit quiet lately, hasn't it?
    next_step: I'll send the link now and call you at ten tomorrow to set it up, okay?
  customer:
    name: Mr. Novak
    situation: I run the shop alone, making mugs by day and packing at night. I get three or four orders a day lately. I once spent three hundred dollars on ads elsewhere and sold nothing.
    details:
      - asked: "How's business? | How many orders are you getting?"
        say: [Business has been slow. Three or four orders a day., The shop's quieter than it was.]
      - asked: "Have you advertised before? | How did ads work out for you? | advertised | ads before"
        say: I spent three hundred on ads once. Sold nothing.
      - asked: "What's your budget? | What could you put toward ads? | budget"
        say: "I could spend a hundred a month, tops."
      - asked: "Do you run the shop on your own? | Does anyone help you?"
        say: It's just me running the shop.
      - asked: "What do you sell? | Which one sells best? | best seller | sells best"
        say: I sell handmade mugs. The green one sells best.
      - asked: "Have you heard of Spotlight? | How much do you know about our ads?"
        say: I haven't looked into Spotlight.
      - asked: "How long have you been selling? | When did you open?"
        say: I opened the shop eight months ago.
      - asked: "What do you charge for a mug? | What's your margin?"
        say: "A mug goes for twenty-eight, and I keep about twelve."
      - asked: "How do buyers find you? | Where do your customers come from?"
        say: My buyers are mostly regulars and their friends.
      - asked: "Could you handle more orders? | How many can you make?"
        say: "I can make ten mugs a day, and I've got full shelves."
      - asked: "How often do you check the dashboard? | Do you get time for the online side?"
        say: "I only look at the dashboard at night, while I'm packing."
      - asked: "What's your goal for the shop? | Where would you like sales to be?"
        say: I'd be happy with a steady ten orders a day.
      - asked: "What's your main concern? | What worries you about ads?"
        say: I'm afraid of paying and getting nothing for it.
    lines:
      busy: ["I'm up to my elbows in clay here."]
      doubt: ["Isn't this just another way to get fees out of me?", "The last lot said that, and I lost the money."]
      refuse: ["No thanks, I don't do ads.", "I haven't got money to spare for that.", "My regulars keep me going."]
      reason:
        - That three hundred I lost on ads was a month of clay. I can't do that again.
        - I don't understand ad settings. I'm scared it'll burn money while I'm at the wheel.
      stall: ["Let me think about it. Money's a bit tight.", "Maybe once this batch is out."]
      buy: ["Sounds all right. How do I sign up?", "I'd give that a go. What do I do?"]
      agree: ["Okay, let's try it.", "Go on then, send it over."]
