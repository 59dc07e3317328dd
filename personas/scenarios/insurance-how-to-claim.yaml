version: 1
id: insurance-how-to-claim
industry: insurance
scene: inquiry
zh:
  title: 家里漏水怎么理赔
  company: 安屿保险
  agent_name: 小邱
  brief: 你是安屿保险的理赔客服小邱。客户家里被水泡了，头一回理赔，打来问怎么办。一步一步讲清楚，不承诺赔多少。
  file: [家财险，保单尾号 2691，含水管爆裂责任, 没理赔过]
  faq: 出险后被保险人应及时采取施救措施，并于 48 小时内通过 App 报案，上传现场影像及损失清单。查勘定损完成前，不得擅自修复或处置受损标的。单证齐全的，核赔通过后 5 个工作日内支付赔款。
  terms:
    施救措施: 就是先关水、把东西挪开，别让它越泡越坏。
    查勘定损: 就是我们派师傅上门看看，算算坏了多少钱。
    受损标的: 就是您家泡坏的那些东西。
    核赔: 就是我们最后再对一遍，没问题就打钱。
  facts:
    - id: report
      text: 请拍摄现场照片，并通过 App 提交报案。
      say:
        - 您先把泡的地方拍下来，传到 App 上就算报案了。
        - 跟发朋友圈差不多，拍几张照，在 App 里一传就行。
      cues: [拍 | 照片 | 视频 | 录像, app | 上传 | 传上 | 传到 | 提交 | 线上]
      topic: 怎么申请 | 怎么报 | 第一步 | 先干
      ask: [那我怎么申请理赔啊？, 你就说我第一步干什么。]
      heard: [拍照传上去，行。, 哦，那不难。]
    - id: wait
      text: 查勘员上门之前，请勿修复或丢弃受损物品。
      say:
        - 我们师傅上门看之前，泡坏的东西先别修，也别扔。
        - 就像撞了车要留现场，坏的东西先别动，等人来看。
      cues: [别修 | 别扔 | 别动 | 别拆 | 不要修 | 不要扔 | 不要动 | 不能扔 | 勿修 | 留着 | 保留 | 原样 | 再修 | 别急着]
      topic: 收拾 | 扔 | 地板
      ask: [泡坏的东西我能先收拾了吗？, 那地板能不能先拆了扔掉？]
      yes_no: ["no", "no"]
      heard: [哟，差点就给扔了。, 行，那我先放着。]
  concerns:
    - id: visit
      text: 报案后 24 小时内，查勘员会联系并上门。
      say:
        - 报完案二十四小时内就来，会先给您打电话。
        - 今天报，最晚明天师傅就到。
      cues: [24 | 明天 | 1天]
      topic: 上门 | 来人 | 来看
      ask: [你们什么时候来人看？, 到底多久能上门？]
      heard: [行，家里有人。, 好，那我等电话。]
    - id: neighbour
      text: 保单含第三者责任，邻居的损失可一并申报，限额 2 万元。
      say:
        - 楼下的也能一起报，最多两万。
        - 邻居家的也算，您一块儿写上。
      cues: [第三者 | 2万 | 一起 | 一并 | 一块 | 也算 | 也能 | 也管 | 也赔]
      topic: 楼下 | 邻居
      ask: [楼下也渗了，那个管不管？, 邻居找我赔怎么办？]
      yes_no: ["yes"]
      heard: [太好了，我跟楼下说一声。, 那我就好交代了。]
    - id: receipts
      text: 没有发票的，可提供订单截图或付款记录。
      say:
        - 没发票也行，订单截图、付款记录都可以。
        - 翻翻当时的付款记录，截个图就行。
      cues: [截图 | 记录 | 订单 | 也行 | 也可以 | 没关系 | 不用发票]
      topic: 发票 | 票据
      ask: [买东西的发票早没了，咋办？, 没发票是不是就不赔了？]
      heard: [那我翻翻手机。, 哦，这个应该有。]
  next_step: 把报案入口和材料清单用短信发给客户。
  agent_lines:
    next_step: 我这就把入口和清单发您短信，您点开照着弄，好吧？
  customer:
    name: 曹女士
    situation: 我退休了，跟老伴儿两个人住。今天早上厨房水管爆了，客厅地板全泡了。手机上的东西我不太会弄。
    details:
      - asked: "保单号是多少？ | 能报一下保单尾号吗？ | 保单号 | 尾号"
        say: 保单尾号二六九一。
      - asked: "是什么时候的事？ | 几点发现漏水的？"
        say: 漏水是今天早上六点多发现的。
      - asked: "是哪里漏的水？ | 怎么会爆的？"
        say: 厨房水池底下的管子爆了。
      - asked: "总阀关了吗？ | 现在还在漏吗？ | 总闸 | 阀门 | 总阀"
        say: 总阀关了，已经不漏了。
      - asked: "都泡坏了哪些东西？ | 损失严重吗？"
        say: 泡了客厅地板，还有一个柜子。
      - asked: "人没事吧？ | 电断了没有？"
        say: 人没事，电闸也拉了。
      - asked: "您会用我们的 App 吗？ | 手机上装了没有？"
        say: App 儿子给我装过，没怎么用。
      - asked: "拍照片了吗？ | 您会用手机拍照吗？"
        say: 照片还没拍，拍照我倒是会。
      - asked: "现场收拾过吗？ | 有没有扔掉什么东西？"
        say: 我就拿拖把拖了拖水，东西还没扔。
      - asked: "找人来修了吗？ | 联系物业没有？"
        say: 物业来看了一眼，还没找人修。
      - asked: "漏到楼下了吗？ | 邻居家受影响没有？"
        say: 楼下天花板也渗湿了一块。
      - asked: "泡了多大面积？ | 积水有多深？"
        say: 客厅二十来平，水刚没过鞋底。
      - asked: "地板是什么时候铺的？ | 发票还在吗？"
        say: 地板是五年前铺的，发票早没了。
      - asked: "家里有人在吗？ | 什么时候方便上门？"
        say: 我跟老伴儿都退休了，整天在家。
      - asked: "有人能帮您操作吗？ | 孩子在身边吗？"
        say: 儿子下了班能过来帮我弄。
      - asked: "以前理赔过吗？ | 之前漏过水没有？"
        say: 家里头一回漏水，我从没理赔过。
    lines:
      opening:
        - 喂，我家水管爆了，地板都泡了，怎么理赔啊？
        - 你好，家里被水淹了，我这保险该怎么报？
      worry: [地板都鼓起来了，急死我了。, 家里现在都没处下脚。]
      doubt: [都说理赔难，不会来回折腾我吧？, 别忙活半天，最后不给赔。]
      agree: [行，我这就去弄。, 好，我让老伴儿帮着弄。]
en:
  title: How to claim for a burst pipe
  company: Harborstone Insurance
  agent_name: Theo
  brief: You are Theo on the claims line at Harborstone Insurance. A customer has water damage at home and has never made a claim. Explain it one step at a time, and do not promise an amount.
  file: ["Home policy ending 2691, burst pipes included", "No previous claims"]
  faq: The insured must mitigate further damage and submit first notice of loss through the app within 48 hours, with photographs. Damaged property must not be repaired or discarded before inspection by an adjuster. Settlement is made at actual cash value within 5 business days of approval.
  terms:
    mitigate: Just stop it getting worse. Turn the water off and mop up.
    first notice of loss: That's simply telling us what happened.
    adjuster: That's the person we send out to look and work out the cost.
    actual cash value: It's what your things were worth today, like a secondhand price.
  facts:
    - id: report
      text: Photographs of the damage should be submitted through the app to open the claim.
      say:
        - Take some photos of the damage and put them in our app. That opens the claim.
        - It's like sending pictures to a friend, only you do it in the app.
      cues: [photo | photograph | picture | pics | video | snap, app | upload | online | submit | send]
      topic: start | file | do first
      ask: ["So how do I start a claim?", "Just tell me what I do first."]
      heard: ["Pictures. Okay, I can do that.", "Oh, that's not so bad."]
    - id: wait
      text: Damaged items must not be repaired or discarded before the adjuster's visit.
      say:
        - Don't fix or throw out anything that's damaged until we've been to see it.
        - It's a bit like a crime scene. Mop up, but keep everything until we've looked.
      cues: [not fix | not repair | not be repaired | not throw | not toss | not get rid | not discard | not replace | not rip | keep everything | keep it | keep the damaged | hold off | hold on to | leave it | leave everything]
      topic: throw | clean up | rug
      ask: ["Can I throw out the ruined stuff?", "So can I get rid of the rug?"]
      yes_no: ["no", "no"]
      heard: ["Oh, I nearly tossed it all.", "Okay, I'll leave it be."]
  concerns:
    - id: visit
      text: An adjuster calls and visits within 24 hours of the report.
      say:
        - Within twenty-four hours of filing, and they'll call first.
        - File today, and someone's there by tomorrow.
      cues: [24 | tomorrow | 1 day]
      topic: come out | someone | how soon
      ask: ["When will someone come out?", "But how soon can someone get here?"]
      heard: ["Okay, we'll be home.", "Good. I'll keep my phone on."]
    - id: neighbour
      text: Damage to a neighbor's home can be included under your liability coverage, up to $100,000.
      say:
        - Your liability coverage is there for that. Put it on the same claim.
        - You can include their damage too.
      cues: [liability | include | same claim | covered | their damage | add | "100000"]
      topic: downstairs | neighbor
      ask: ["It leaked downstairs too. What about that?", "What if my neighbor wants me to pay?"]
      heard: ["Oh, good. I'll let her know.", "That's a relief."]
    - id: receipts
      text: Where receipts are missing, order emails or card statements are accepted.
      say:
        - That's fine, an order email or a card statement will do.
        - Just find it on an old bank statement.
      cues: [statement | email | order | screenshot | not need | no need | records]
      topic: receipts | proof
      ask: ["What if I don't have receipts?", "So without receipts, am I out of luck?"]
      yes_no: [open, "no"]
      heard: ["I can probably dig those up.", "Okay, I'll have a look."]
  next_step: Text the customer the claim link and a checklist.
  agent_lines:
    next_step: I'll text you the link and a checklist right now, okay?
  customer:
    name: Mrs. Abbott
    situation: I'm retired and live in a condo with my husband. A kitchen pipe burst this morning and soaked the living room. I'm not much good with my phone.
    details:
      - asked: "What's your policy number? | Can you give me the last four digits? | policy number"
        say: The policy ends two six nine one.
      - asked: "When did it happen? | What time did you find it?"
        say: We found the leak around six this morning.
      - asked: "Where's the water coming from? | What caused it?"
        say: The pipe under the kitchen sink burst.
      - asked: "Have you shut off the water? | Is it still leaking? | shut off | still leaking"
        say: The water's off. It's stopped.
      - asked: "What got damaged? | How bad is it?"
        say: "It soaked the living room floor, a rug and a cabinet."
      - asked: "Is everyone okay? | Did you turn off the power?"
        say: We're both fine. The power's off in there.
      - asked: "Do you have our app? | Are you comfortable with a smartphone?"
        say: My son put the app on. I've hardly used it.
      - asked: "Have you taken any photos? | Can you take pictures on your phone?"
        say: "I haven't taken pictures yet, but I do know how."
      - asked: "Have you cleaned up? | Did you throw anything out?"
        say: We've only mopped. Nothing's been thrown out.
      - asked: "Have you called a plumber? | Has anyone come to fix it?"
        say: The building super had a look. Nobody's fixed anything yet.
      - asked: "Did it reach the neighbors? | Is there a unit below you?"
        say: Some water got through to the lady downstairs.
      - asked: "How big an area is wet? | How deep was the water?"
        say: "It covered most of the living room, about half an inch deep."
      - asked: "How old is the floor? | Do you have receipts?"
        say: The floor went in five years ago. I doubt I have the receipt.
      - asked: "Will someone be home? | When could we come and look?"
        say: "My husband and I are retired, so we're home all day."
      - asked: "Is there someone who can help you? | Do you have family nearby?"
        say: My son can come and help after work.
      - asked: "Have you claimed before? | Ever had a leak like this?"
        say: "We've never had a leak, or made a claim."
    lines:
      opening:
        - Hi, a pipe burst and my floor's soaked. How do I make a claim?
        - Hello, we've had a flood at home. How do I file for that?
      worry: ["The floor's already buckling.", "I don't know where to begin."]
      doubt: ["Am I going to get the runaround?", "I'll do all this and you still won't pay."]
      agree: ["All right, I'll do it now.", "Okay. My husband can help me."]
