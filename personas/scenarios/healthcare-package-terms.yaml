version: 1
id: healthcare-package-terms
industry: healthcare
scene: inquiry
zh:
  title: 体检套餐包含什么
  company: 杏川体检中心
  agent_name: 小贺
  brief: 你是杏川体检中心的客服小贺。客户给父亲买了体检套餐，看不懂项目单，打来询问。讲清楚就好，该不该做某项检查由医生判断。
  file: [上个月购买“长辈安心”套餐，1280 元, 订单尾号 6635，还没预约]
  faq: 长辈安心套餐含生化全项、腹部彩超、低剂量螺旋 CT 及幽门螺杆菌呼气试验，不含消化内镜检查。胃镜属自费加项，费用 600 元，须经医生评估后另行预约。套餐自购买之日起 12 个月内有效。
  terms:
    生化全项: 就是抽一管血，把肝、肾、血糖、血脂都查一遍。
    低剂量螺旋 CT: 就是给肺拍个细致的片子，辐射比普通的小。
    呼气试验: 就是往袋子里吹口气，看胃里有没有一种细菌。
    消化内镜: 就是拿根带摄像头的细管子，进去看看胃和肠子。
  facts:
    - id: excluded
      text: 该套餐不含胃镜检查。
      say:
        - 胃镜不在这个套餐里头。
        - 好比点了份套餐，胃镜是单点的菜，里头没有。
      cues: [不含 | 不包 | 不在这 | 不在套餐 | 不在里 | 不在内 | 不带 | 没有胃镜 | 没胃镜 | 里没有 | 里头没有 | 里面没有 | 没包 | 没有包]
      topic: 包不包 | 含不含 | 有胃镜 | 里面有
      ask: [那套餐里有胃镜吗？, 你就说，到底包不包？]
      yes_no: ["no", "no"]
      heard: [哦，我还以为都有呢。, 没有啊，幸亏问了一句。]
    - id: add
      text: 经医生评估后可加做胃镜，费用为 600 元。
      say:
        - 医生看过能做的话，加六百就能做。
        - 就跟加个菜一样，另付六百，不过得医生先点头。
      cues: ["600"]
      topic: 加 | 多少钱 | 另外
      ask: [想加个胃镜得多少钱？, 另外做的话，到底多少钱？]
      heard: [六百，还能接受。, 行，六百，我跟我爸说说。]
  concerns:
    - id: validity
      text: 套餐自购买之日起 12 个月内有效。
      say:
        - 不着急，从买那天算，一年内都能用。
        - 有效期十二个月，您上个月才买的。
      cues: [12个月 | 11个月 | 明年]
      topic: 过期 | 有效期 | 作废
      ask: [我爸最近来不了，会过期吗？, 有效期到底多久？]
      heard: [那来得及。, 好，那不赶了。]
    - id: transfer
      text: 套餐未使用前，可在订单页免费更换一次体检人。
      say:
        - 可以的，没用过就能换人，订单里改一下就行。
        - 能换一回，把名字改了就行。
      cues: [换人 | 能换 | 可以换 | 更换 | 改名 | 名字 | 可以转 | 能转 | 订单]
      topic: 我妈 | 别人 | 换人
      ask: [我爸要不去，能给我妈用吗？, 我是问能不能换人。]
      yes_no: ["yes", "yes"]
      heard: [那就浪费不了。, 行，我回去问问他们。]
    - id: refund
      text: 未使用的套餐可全额退款，7 个工作日内原路退回。
      say:
        - 没用过就能全退，七个工作日内到账。
        - 可以退，钱原路回去，一分不扣。
      cues: [全退 | 全额 | 能退 | 可以退 | 原路 | 7工作日 | 不扣]
      topic: 退
      ask: [要是不做了，能退吗？, 退的话扣不扣钱？]
      yes_no: ["yes", "no"]
      heard: [那我就放心了。, 行，我先留着。]
  next_step: 把项目清单发短信给客户，可以代约医生评估。
  agent_lines:
    next_step: 我把项目单发您短信，再帮您约个医生先问问，好吧？
  customer:
    name: 蒋女士
    situation: 我在外地上班，套餐是给我爸买的。他六十八了，最近老说胃胀。他怕花钱，一直不肯去查。
    details:
      - asked: "订单号是多少？ | 能报一下订单尾号吗？ | 尾号 | 单号"
        say: 订单尾号六六三五。
      - asked: "您买的是哪个套餐？ | 花了多少钱？"
        say: 我买的是长辈安心，一千二百八那个。
      - asked: "是给谁买的？ | 老人家多大年纪？"
        say: 给我爸买的，六十八了。
      - asked: "他哪里不舒服？ | 为什么想做胃镜？ | 症状"
        say: 他最近老说吃完饭胃胀。
      - asked: "他以前做过胃镜吗？ | 之前查过胃没有？"
        say: 他从来没做过胃镜。
      - asked: "他平时吃什么药？ | 有什么基础病吗？ | 病史"
        say: 他有高血压，一直吃着药。
      - asked: "已经预约了吗？ | 打算什么时候来？"
        say: 体检还没约，想等我下个月回去。
      - asked: "套餐是什么时候买的？ | 在哪儿下的单？"
        say: 套餐是我上个月在手机上买的。
      - asked: "胃胀有多久了？ | 这情况什么时候开始的？"
        say: 他胃胀有两个来月了。
      - asked: "有没有消瘦、黑便？ | 他胃口怎么样？"
        say: 他饭量小了点，别的没听他说。
      - asked: "他看过医生了吗？ | 去医院查过没有？"
        say: 他怕花钱，一直不肯去看。
      - asked: "到时候有人陪他吗？ | 您跟老人住一起吗？"
        say: 我在外地上班，到时候请假回去陪他。
      - asked: "他上次体检是什么时候？ | 每年都体检吗？"
        say: 他上回体检还是三年前。
      - asked: "加项目您能接受吗？ | 预算大概多少？"
        say: 该查的我愿意加钱，就是别让我爸知道价。
    lines:
      opening:
        - 喂，我给我爸买了个体检套餐，里面有胃镜吗？
        - 你好，你们那个长辈安心套餐，包不包胃镜？
      worry: [我不在他身边，老不放心。, 我就怕该查的没查着。]
      doubt: [别到了那儿又让加这加那。, 买的时候可写着全面体检。]
      agree: [行，你发我吧。, 好，我跟我爸商量个日子。]
en:
  title: What a check-up package includes
  company: Fernhill Health
  agent_name: Hal
  brief: You are Hal in patient services at Fernhill Health. A customer bought a check-up package for a parent and cannot make sense of the list. Explain it, and leave the choice of tests to a doctor.
  file: ["Bought the Senior Wellness package last month, $450", "Order ending 6635, not yet booked"]
  faq: The Senior Wellness package comprises a comprehensive metabolic panel, a lipid profile, an electrocardiogram and an abdominal ultrasound. Bone densitometry is excluded and is available as an elective add-on at $120, subject to physician review. Packages are valid for 12 months from purchase.
  terms:
    metabolic panel: It's one blood test that checks your liver, kidneys and sugar.
    lipid profile: That's just the cholesterol test.
    electrocardiogram: They put a few stickers on your chest and trace your heartbeat.
    densitometry: It's a quick, painless scan that shows how strong your bones are.
  facts:
    - id: excluded
      text: The package does not include a bone density scan.
      say:
        - The bone scan isn't part of that package.
        - Think of it like a combo meal. The bone scan's a side, so it's not included.
      cues: [not include | not part | not in that | not in there | not in it | not in this | not in package | not come with | not cover | excluded | separate | no bone | not have bone | not have that scan]
      topic: include | in there | in the package
      ask: ["So is the bone scan included?", "Just tell me, is it in there?"]
      yes_no: ["no", "no"]
      heard: ["Oh. I thought it had everything.", "Huh. Glad I checked."]
    - id: add
      text: The scan can be added for $120, after a doctor's review.
      say:
        - You can add it for a hundred and twenty, once a doctor okays it.
        - It's like adding a side. A hundred and twenty dollars, if the doctor agrees.
      cues: [120 | one twenty]
      topic: add | how much | extra
      ask: ["How much to add the scan?", "But what would it cost extra?"]
      heard: ["One twenty. I can live with that.", "Okay, I'll talk to Dad."]
  concerns:
    - id: validity
      text: The package is valid for 12 months from purchase.
      say:
        - No rush, it's good for a year from when you bought it.
        - You get twelve months, and you've only used one.
      cues: [12 months | 11 months | next year]
      topic: expire | good for | run out
      ask: ["Dad can't come yet. Does it expire?", "So how long is it good for?"]
      heard: ["Oh, plenty of time.", "Good, no rush then."]
    - id: transfer
      text: An unused package can be transferred once, free of charge, on the order page.
      say:
        - Sure, if it's unused, just change the name on the order.
        - You can transfer it once, no charge.
      cues: [transfer | change the name | switch | swap | order page | she can | her name]
      topic: mom | someone else | instead
      ask: ["If he won't go, can Mom use it?", "I mean, can someone else go instead?"]
      yes_no: ["yes", "yes"]
      heard: ["Good, it won't go to waste.", "Okay, I'll ask them."]
    - id: refund
      text: An unused package is refunded in full within 7 business days.
      say:
        - If it's unused, you get a full refund in seven business days.
        - You'd get all your money back.
      cues: [refund | in full | all of it | 7 business days | every cent | full amount]
      topic: money back | refund | cancel
      ask: ["Can I get my money back if we cancel?", "But is it a full refund?"]
      yes_no: ["yes", "yes"]
      heard: ["Okay, that's fair.", "Good. I'll hang on to it for now."]
  next_step: Text the customer the list of tests, and offer to book the doctor's review.
  agent_lines:
    next_step: I'll text you the full list and set up a call with the doctor, okay?
  customer:
    name: Ms. Yoon
    situation: I live out of state, and I bought this for my dad. He's seventy-two and broke his wrist in a small fall last winter. He hates spending money on doctors.
    details:
      - asked: "What's the order number? | Do you have a reference? | order number"
        say: The order ends six six three five.
      - asked: "Which package did you buy? | How much did you pay?"
        say: "I bought Senior Wellness, the four-fifty one."
      - asked: "Who is it for? | How old is he?"
        say: It's for my dad. He's seventy-two.
      - asked: "Why do you want the scan? | Has he had any falls or fractures? | symptoms"
        say: He broke his wrist just slipping last winter.
      - asked: "Has he had a bone scan before? | Were his bones ever checked?"
        say: He's never had a bone scan.
      - asked: "Is he on any medication? | Does he have other conditions? | medication"
        say: He just takes something for blood pressure.
      - asked: "Have you booked it yet? | When would he come in?"
        say: It's not booked yet. I'm visiting next month.
      - asked: "When did you buy it? | Where did you place the order?"
        say: I bought the package online last month.
      - asked: "Has his wrist healed? | Is he in any pain?"
        say: "His wrist healed, but he says it aches in the cold."
      - asked: "How does he get around? | Is he steady on his feet?"
        say: "He walks fine on his own, just slower since the fall."
      - asked: "Has he seen a doctor about it? | Did anyone recommend the scan?"
        say: "The ER suggested a follow-up, but he hates paying for doctors."
      - asked: "Will someone come with him? | Do you live nearby?"
        say: "I live out of state, but I'll take him when I visit."
      - asked: "When was his last check-up? | Does he go every year?"
        say: His last check-up was three years ago.
      - asked: "Would you pay for an add-on? | What's your budget?"
        say: I'll pay extra if he needs it. Just don't tell him the price.
    lines:
      opening:
        - Hi, I bought my dad a check-up package. Does it include a bone scan?
        - Hello, is a bone density scan part of your Senior Wellness package?
      worry: ["I'm so far away, and I worry about him.", "I'm scared they'll miss something."]
      doubt: ["Is he going to get upsold when he's there?", "The website said it was complete."]
      agree: ["Okay, send it over.", "Good. I'll pick a day with Dad."]
