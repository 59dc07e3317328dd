version: 1
id: healthcare-checkup-experience
industry: healthcare
scene: follow_up
zh:
  title: 体检体验回访
  company: 杏川体检中心
  agent_name: 小安
  brief: 你是杏川体检中心的客服小安。客户上周来做过体检，打电话问问那天的真实感受。不谈检查结果，不推销。
  file: [上周六在滨河路分院体检，头一回来]
  facts:
    - id: gift
      text: 作为答谢，您的账户已获赠一次免费洗牙。
      say:
        - 对了，送了您一次洗牙，已经放您账户里了。
        - 您有空可以来洗个牙，不要钱。
      cues: [洗牙 | 洗个牙 | 洁牙 | 洗次牙 | 洗一次牙]
      topic: 送 | 礼品 | 好处
      ask: [做回访有什么礼品吗？, 我是问你们送不送东西。]
      heard: [哟，那挺好。, 行，正好该洗了。]
  concerns:
    - id: remedy
      text: 问题会反馈给分院院长，2 个工作日内回电答复。
      say:
        - 我今天就报给分院院长，两个工作日内给您回电话。
        - 这事儿我往上反馈，两天内给您回话。
      cues: [院长 | 负责人 | 主管 | 2工作日 | 2天 | 回电 | 回话 | 反馈 | 上报 | 答复]
      topic: 怎么处理 | 有人管 | 排队 | 改
      ask: [那这事你们怎么处理？, 我说了，到底有人管吗？]
      heard: [行，我等你们电话。, 好，希望真能改。]
    - id: quiet
      text: 周二至周四上午人最少，一般 90 分钟可完成全部项目。
      say:
        - 周二到周四人最少，一个半小时就能做完。
        - 您挑工作日来，避开周末就行。
      cues: [周二 | 周三 | 周四 | 工作日 | 避开 | 周中 | 平时]
      topic: 人少 | 哪天 | 下回
      ask: [你们一般哪天人少？, 下回我挑哪天去好？]
      heard: [行，下回我请半天假。, 哦，记住了。]
    - id: invoice
      text: 电子发票可在 App 的订单页申请，当天开出。
      say:
        - 能开，App 订单里点一下，当天就出。
        - 手机上就能申请，是电子的。
      cues: [app | 订单 | 电子 | 当天 | 给你开 | 帮你开]
      topic: 发票 | 报销
      ask: [那天忘了开发票，还能开吗？, 发票我上哪儿弄？]
      yes_no: ["yes"]
      heard: [好，我回头弄。, 行，那方便。]
  next_step: 记下客户的意见；有问题的，约好回电。
  agent_lines:
    purpose: 您上周来体检过，我做个回访。
    invite: [那天体检下来，您感觉怎么样？, 从进门到做完，您印象最深的是什么？]
    next_step: 您说的我都记下了，有进展我发短信告诉您。
  customer:
    name: 邓先生
    situation: 我是中学体育老师，只有周末有空。那天七点半就空着肚子到了。我从小就怕抽血。
    details:
      - asked: "您是哪天来的？ | 那天几点到的？"
        say: 我是上周六七点半到的。
      - asked: "整个体检用了多久？ | 前后花了几个小时？"
        say: 体检前后三个来小时。
      - asked: "医护人员态度怎么样？ | 护士服务还好吗？"
        say: 护士态度挺好的。
      - asked: "环境怎么样？ | 卫生还满意吗？"
        say: 地方挺干净。
      - asked: "早餐吃了吗？ | 早饭还合口味吗？ | 早餐"
        say: 早餐一般，粥和鸡蛋。
      - asked: "报告收到了吗？ | 结果看过没有？"
        say: 报告收到了，手机上看的。
      - asked: "去的是哪家分院？ | 在哪儿做的体检？"
        say: 我去的是滨河路那家。
      - asked: "以前来过我们这儿吗？ | 是第一次来吗？"
        say: 你们这儿我是头一回来，以前都去医院。
      - asked: "做了哪些项目？ | 都查了什么？"
        say: 抽血、心电图、彩超，常规的都做了。
      - asked: "抽血顺利吗？ | 扎针疼不疼？"
        say: 我从小怕抽血，好在一针就扎上了。
      - asked: "那天是怎么过来的？ | 停车方便吗？"
        say: 我开车去的，车位找了一会儿。
      - asked: "是怎么预约的？ | 预约方便吗？"
        say: 我在手机上约的，不费事。
      - asked: "为什么选我们家？ | 从哪儿知道我们的？"
        say: 同事推荐的，离我家也近。
      - asked: "工作日能来吗？ | 您平时什么时候有空？"
        say: 我是中学体育老师，只有周末有空。
      - asked: "是哪个项目排得久？ | 您等了多长时间？"
        say: 彩超排得最久，从八点半等到十点。
        after: issue
      - asked: "有几个人排到您前面了？ | 当时排队是什么情况？"
        say: 起码三个比我晚来的，都先进去了。
        after: issue
      - asked: "当时问过工作人员吗？ | 现场是谁处理的？"
        say: 我问了导检台两回，都只说再等等。
        after: issue
      - asked: "耽误您什么事了？ | 当时身体没事吧？"
        say: 我空着肚子饿得发晕，学生的训练也误了。
        after: issue
    lines:
      praise: [挺好的，比医院舒服。, 不错，没什么可挑的。]
      liked: [抽血那护士手真轻，一针就好。, 做完一项就有人指下一项，不用找。]
      idea: [停车位再多点儿就好了。, 周末要能早点开门就好了。]
      complaint: [不怎么样，一上午全搭进去了。, 说实话，下回不想去了。]
      issue:
        - 彩超排了一个半小时，我饿得直发晕。
        - 彩超那儿后来的都先进了，也没人解释。
      agree: [行，有消息告诉我。]
en:
  title: How the check-up went
  company: Fernhill Health
  agent_name: Ana
  brief: You are Ana in patient services at Fernhill Health. The patient came in for a check-up last week. Call to find out what the visit was really like. Do not discuss results, and sell nothing.
  file: ["First visit, last Saturday at the River Road clinic"]
  facts:
    - id: gift
      text: As a thank-you, a free dental cleaning has been added to your account.
      say:
        - Oh, and there's a free dental cleaning in your account, as a thank-you.
        - You can come get your teeth cleaned, on us.
      cues: [dental | teeth | dentist | free cleaning | hygienist]
      topic: get anything | gift | in it for me
      ask: ["Do I get anything for doing this?", "I mean, is there a gift or something?"]
      heard: ["Oh, nice. I'm overdue.", "Huh. I'll use that."]
  concerns:
    - id: remedy
      text: The problem is passed to the clinic manager, who calls back within 2 business days.
      say:
        - I'm passing this to the clinic manager, who'll call you within two business days.
        - It goes to the manager today, and you'll hear back in two days.
      cues: [manager | supervisor | 2 business days | 2 days | call you | escalate | pass this | pass it | report | log]
      topic: do about | anyone | the wait
      ask: ["So what will you do about it?", "Is anyone actually going to hear this?"]
      heard: ["Okay. I'll expect the call.", "Good. I hope it changes."]
    - id: quiet
      text: Tuesday to Thursday mornings are quietest, when a visit takes about 90 minutes.
      say:
        - Tuesday through Thursday. You'd be done in about ninety minutes.
        - Come midweek, and it's much quieter.
      cues: [tuesday | wednesday | thursday | midweek | weekday | during the week | avoid]
      topic: least busy | which day | next time
      ask: ["When are you least busy?", "So which day should I pick next time?"]
      heard: ["Okay, I'll take a morning off.", "Good to know."]
    - id: invoice
      text: An itemized receipt can be downloaded from the order page in the app.
      say:
        - Sure, it's in the app, under your order.
        - You can download it any time.
      cues: [app | download | order | email | send you | online]
      topic: receipt | invoice
      ask: ["Can I still get a receipt?", "But where do I find the receipt?"]
      yes_no: ["yes"]
      heard: ["Great, I'll grab it.", "Okay, easy."]
  next_step: Note the feedback. If there was a problem, arrange the call back.
  agent_lines:
    purpose: I'm just following up on last week's visit.
    invite: ["How did the morning go for you?", "What stood out about the visit?"]
    next_step: I've got all that down, and I'll text you when there's news.
  customer:
    name: Mr. Okafor
    situation: I teach high school gym, so weekends are all I have. I got there at seven thirty on an empty stomach. I've always hated needles.
    details:
      - asked: "What day did you come in? | What time did you arrive?"
        say: "I came in last Saturday, at seven thirty."
      - asked: "How long did the visit take? | How many hours were you there?"
        say: The visit took about three hours in all.
      - asked: "How were the staff? | Did the nurses treat you well?"
        say: The nurses were friendly.
      - asked: "How was the facility? | Did you find it clean?"
        say: The place was spotless.
      - asked: "Did you get breakfast? | How was the food afterward?"
        say: Breakfast was a granola bar and coffee. It was fine.
      - asked: "Have you received your report? | Did the results come through?"
        say: I got the report on my phone.
      - asked: "Which clinic did you visit? | What location was it?"
        say: I went to the River Road clinic.
      - asked: "Had you been to us before? | Was it your first visit?"
        say: It was my first visit. I used to go to the hospital.
      - asked: "Which tests did you have? | What did the check-up include?"
        say: "I had blood work, an EKG and an ultrasound."
      - asked: "How was the blood draw? | Did the needle hurt?"
        say: "I hate needles, but the nurse got it first try."
      - asked: "How did you get here? | Was parking okay?"
        say: "I drove, and it took a while to find a spot."
      - asked: "How did you book? | Was it easy to get an appointment?"
        say: "I booked on my phone, no trouble."
      - asked: "Why did you choose us? | How did you hear about us?"
        say: "Another teacher recommended you, and it's close to home."
      - asked: "Could you come on a weekday? | When are you usually free?"
        say: "I teach high school gym, so weekends are all I have."
      - asked: "Which test was the wait for? | How long were you kept waiting?"
        say: It was the ultrasound. I sat there from eight thirty to ten.
        after: issue
      - asked: "How many people went ahead of you? | What happened in the line?"
        say: At least three people who came after me went in first.
        after: issue
      - asked: "Did you ask anyone about the delay? | Who did you speak to?"
        say: I asked the front desk twice. They just said it wouldn't be long.
        after: issue
      - asked: "Did it make you miss anything? | How did the wait affect you?"
        say: "I got light-headed from not eating, and I missed my team's practice."
        after: issue
    lines:
      praise: ["Good, nicer than a hospital.", "Pretty painless, actually."]
      liked: ["The nurse got my vein first try.", "Someone always pointed me to the next room."]
      idea: ["More parking would help.", "Maybe open earlier on weekends."]
      complaint: ["Not great. It ate my whole morning.", "Honestly, I doubt I'd come back."]
      issue:
        - I waited ninety minutes for the ultrasound, starving.
        - People who came after me got their ultrasound first, and nobody said why.
      agree: ["Okay, keep me posted."]
