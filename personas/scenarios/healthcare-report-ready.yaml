version: 1
id: healthcare-report-ready
industry: healthcare
scene: notification
states: [cooperative, inquisitive, busy, interrupting, anxious]
zh:
  title: 体检报告已出
  company: 杏川体检中心
  agent_name: 小夏
  brief: 你是杏川体检中心的客服小夏。客户的体检报告出来了，打电话通知一声。你看不到具体结果，不要猜，也不要解读。
  file: [上周做的单位体检，体检号尾号 5307, 常规通知，没有加急标记]
  facts:
    - id: view
      text: 电子报告可在杏川 App 的“我的报告”中查看。
      say:
        - 您打开杏川 App，点我的报告就能看。
        - 电子版手机上就能看，不用跑一趟。
      cues: [app | 我的报告 | 电子版 | 电子报告 | 线上 | 网上]
      topic: 哪看 | 怎么看 | 去取 | 怎么拿
      ask: [报告我上哪儿看？, 是得去取，还是怎么看？]
      heard: [哦，那挺方便。, 行，我待会儿看看。]
    - id: review
      text: 30 天内可免费预约一次医生电话解读。
      say:
        - 三十天内还能约医生打电话给您讲讲，不要钱。
        - 看不明白就约个医生给您讲，一个月内免费。
      cues: [医生 | 大夫 | 解读, 免费 | 30天 | 1个月]
      topic: 看不懂 | 讲讲 | 问谁
      ask: [我要是看不懂，问谁啊？, 有没有人能给我讲讲？]
      heard: [那好，我还真得问问。, 哦，有人给讲就行。]
  concerns:
    - id: urgent
      text: 客服无法查看结果；如有紧急异常，医生会在当天直接联系您。
      say:
        - 结果我看不到，不过真有急事，医生当天就会找您。
        - 我这就是常规通知，具体的得医生说。
      cues: [看不到 | 看不了 | 无法查看 | 没权限 | 常规 | 当天 | 例行 | 都会通知 | 加急]
      topic: 问题 | 正常 | 毛病
      ask: [我那结果有没有问题？, 你就说正常不正常吧。]
      heard: [哦，那我自己看吧。, 行，那我先不瞎想。]
    - id: paper
      text: 纸质报告可凭身份证到前台领取，也可免费邮寄。
      say:
        - 有的，带身份证来前台拿，或者免费给您寄。
        - 纸质的可以寄到家，不要邮费。
      cues: [前台 | 寄 | 身份证 | 快递 | 来拿 | 来取]
      topic: 纸质 | 纸的 | 打印
      ask: [有纸质的吗？, 我想要份纸的，怎么弄？]
      yes_no: ["yes"]
      heard: [行，那给我寄吧。, 好，纸的看着踏实。]
    - id: privacy
      text: 个人报告仅本人可查看，单位只会收到不含姓名的汇总。
      say:
        - 看不到，单位只拿一份不带名字的汇总。
        - 只有您本人能看。
      cues: [本人 | 只有你 | 汇总 | 看不到 | 保密 | 不会给 | 不会发 | 隐私]
      topic: 单位 | 公司 | 领导
      ask: [我们单位能看到吗？, 我是问会不会发给公司。]
      yes_no: ["no", "no"]
      heard: [那就好。, 行，那我放心了。]
  next_step: 把查看入口和预约方式用短信发给客户。
  agent_lines:
    purpose: 您上周的体检报告出来了。
    next_step: 我一会儿把入口发您短信，点开就能看，好吧？
  customer:
    name: 吴先生
    situation: 我三十五，做程序员，老熬夜。这是我三年来头一回体检。做彩超的时候医生看了好久，我一直惦记着。
    details:
      - asked: "体检号是多少？ | 能报一下编号吗？ | 体检号 | 尾号"
        say: 体检号尾号五三零七。
      - asked: "您是哪天做的体检？ | 是单位组织的吗？"
        say: 体检是上周做的，单位组织的。
      - asked: "报告您看到了吗？ | 收到通知了没有？"
        say: 报告还没看到，我正等着呢。
      - asked: "装我们的 App 了吗？ | 手机上能登录吗？"
        say: App 装了，预约的时候用过。
      - asked: "您担心哪一项？ | 有什么放心不下的？"
        say: 做彩超那会儿，医生看了好久。
      - asked: "您什么时候有空？ | 医生几点打给您方便？"
        say: 我晚上七点以后都有空。
      - asked: "最近身体怎么样？ | 有哪里不舒服吗？"
        say: 我没哪儿难受，就是老觉得累。
      - asked: "上次体检是什么时候？ | 每年都查吗？"
        say: 这是我三年来头一回体检。
      - asked: "您今年多大？ | 方便说下年龄吗？"
        say: 我今年三十五。
      - asked: "您是做什么工作的？ | 平时作息怎么样？"
        say: 我做程序员，老熬夜。
      - asked: "彩超查的是哪儿？ | 当时医生说什么了吗？"
        say: 查的是肚子，医生看了半天，什么也没说。
      - asked: "需要纸质报告吗？ | 电子版可以吗？"
        say: 我先看电子的，有纸质的也想留一份。
      - asked: "报告自己看得懂吗？ | 需要医生讲讲吗？"
        say: 那些指标我看不懂，有人讲讲最好。
      - asked: "以前有什么病史吗？ | 在吃药吗？"
        say: 我没得过什么大病，也没吃药。
    lines:
      busy: [我马上要开会了。, 我在地铁上，信号不好。]
      worry: [怎么还打电话，是查出什么了吗？]
      doubt: [不会是借着报告卖东西吧？]
      agree: [行，我晚上看看。, 好，你发我吧。]
en:
  title: The check-up report is ready
  company: Fernhill Health
  agent_name: Casey
  brief: You are Casey in patient services at Fernhill Health, calling to say that a check-up report is ready. You cannot see the results, so do not guess at them or interpret them.
  file: ["Workplace check-up last week, visit number ending 5307", "Routine notice, not marked urgent"]
  facts:
    - id: view
      text: The report can be viewed under My Reports in the Fernhill app.
      say:
        - Just open the Fernhill app and tap My Reports.
        - You can read it on your phone, no need to come in.
      cues: [app | my reports | online | portal | log in]
      topic: where | pick it up | see it
      ask: ["Where do I see it?", "Do I have to pick it up somewhere?"]
      heard: ["Oh, that's easy.", "Okay, I'll take a look."]
    - id: review
      text: A free phone review with a doctor can be booked within 30 days.
      say:
        - And for the next thirty days, you can book a free call with a doctor about it.
        - A doctor can talk you through it, no charge.
      cues: [doctor | physician | doc, free | 30 days | 1 month]
      topic: understand | explain | go over
      ask: ["What if I don't understand it?", "Can somebody explain it to me?"]
      heard: ["Good, I'll probably need that.", "Oh, that's nice."]
  concerns:
    - id: urgent
      text: Patient services cannot see results. A doctor calls the same day about any urgent finding.
      say:
        - I can't see your results, but for anything urgent a doctor calls the same day.
        - This is just the routine call. The details are for the doctor.
      cues: [not see | no access | not have access | routine | same day | everyone | everybody | urgent]
      topic: wrong | normal | results
      ask: ["Is anything wrong with my results?", "Just tell me, is it all normal?"]
      heard: ["Okay, I'll read it myself.", "All right. I'll try not to stew."]
    - id: paper
      text: A paper copy can be collected at the front desk with ID, or mailed free of charge.
      say:
        - Sure, bring ID to the front desk, or we'll mail it for free.
        - We can mail you one, no charge.
      cues: [mail | front desk | post | send you | pick up | collect | reception]
      topic: paper | printed | copy
      ask: ["Can I get it on paper?", "But how do I get a printed copy?"]
      yes_no: ["yes"]
      heard: ["Mail's good.", "Okay, I like having it on paper."]
    - id: privacy
      text: Only you can see the report. Your employer receives a summary with no names.
      say:
        - No, they only get a summary with no names in it.
        - It's private. Only you can see it.
      cues: [only you | private | confidential | no names | summary | anonymous | not see | not share]
      topic: employer | boss | work
      ask: ["Does my employer see this?", "I mean, does it go to my boss?"]
      yes_no: ["no", "no"]
      heard: ["Okay, good.", "Good. Just checking."]
  next_step: Text the patient the report link and how to book the review.
  agent_lines:
    purpose: Your check-up report from last week is ready.
    next_step: I'll text you the link right after this, okay?
  customer:
    name: Mr. Iyer
    situation: I'm thirty-five, a programmer, and up late most nights. This was my first check-up in three years. The ultrasound took ages, and it's been on my mind.
    details:
      - asked: "What's your visit number? | Do you have the reference? | visit number"
        say: My visit number ends five three oh seven.
      - asked: "When was your check-up? | Was it through your employer?"
        say: "I came in last week, through work."
      - asked: "Have you seen the report? | Did you get a notification?"
        say: I haven't seen anything yet.
      - asked: "Do you have our app? | Can you log in on your phone?"
        say: I've got the app. I booked with it.
      - asked: "What are you worried about? | Is something on your mind? | symptoms"
        say: The ultrasound took a really long time.
      - asked: "What time suits you? | When could a doctor call you?"
        say: I'm free any evening after seven.
      - asked: "How have you been feeling? | Any symptoms?"
        say: Nothing hurts. I'm just tired a lot.
      - asked: "When was your previous check-up? | Do you get one every year?"
        say: This was my first check-up in three years.
      - asked: "How old are you? | Can I ask your age?"
        say: I'm thirty-five.
      - asked: "What do you do for work? | Do you get enough sleep?"
        say: "I'm a programmer, and I'm up late most nights."
      - asked: "What was the ultrasound of? | Did the technician say anything?"
        say: "They scanned my abdomen, and the technician never said a word."
      - asked: "Would you like a paper copy? | Is digital okay?"
        say: "I'll read it on my phone, but I'd like a paper copy too."
      - asked: "Are you comfortable reading results? | Would you like a doctor to explain them?"
        say: Lab numbers mean nothing to me. I'd like someone to explain them.
      - asked: "Any medical history? | Are you on medication?"
        say: "I've never had anything serious, and I don't take anything."
    lines:
      busy: ["I'm about to go into a meeting.", "I'm on the train, I might lose you."]
      worry: ["Why the call? Did they find something?"]
      doubt: ["Is this where you try to sell me something?"]
      agree: ["Okay, I'll read it tonight.", "Sure, send it over."]
