version: 1
id: healthcare-return-appointment
industry: healthcare
scene: notification
zh:
  title: 复查预约提醒
  company: 杏川体检中心
  agent_name: 小苏
  brief: 你是杏川体检中心的护士小苏。客户三个月前约的血脂复查快到了，打电话提醒一声。不下诊断，不指导用药。
  file: [63 岁，三个月前查出血脂偏高, 预约号尾号 4419，滨河路分院]
  facts:
    - id: time
      text: 复查时间为本月 19 日上午 8 点。
      say:
        - 您约的是十九号，早上八点。
        - 十九号那天，您早上八点到就行。
      cues: ["19", 8点 | 上午 | 早上 | 早晨]
      topic: 哪天 | 几号 | 几点去 | 什么时候
      ask: [我约的是哪天来着？, 几号几点去，你再说说。]
      heard: [十九号，我记日历上。, 哦，十九号，差点忘了。]
    - id: fasting
      text: 抽血前需空腹，前一晚 10 点后不再进食。
      say:
        - 得空着肚子来，头天晚上十点以后就别吃了。
        - 那天别吃早饭，抽完血再吃。
      cues: [空腹 | 空着肚子 | 空肚子 | 别吃 | 不要吃 | 不能吃 | 不吃早 | 禁食 | 饿着]
      topic: 准备 | 早饭 | 注意
      ask: [去之前要准备什么吗？, 那天早饭能不能吃？]
      heard: [行，那我饿着去。, 哦，跟上回一样。]
  concerns:
    - id: change
      text: 提前 1 天来电即可免费改期。
      say:
        - 能改，提前一天打个电话就行，不收钱。
        - 来不了您头天说一声，我给您换个日子。
      cues: [提前 | 能改 | 可以改 | 改期 | 换个 | 说一声 | 改约 | 帮你改]
      topic: 改 | 去不了 | 有事
      ask: [那天要是有事去不了呢？, 我是问日子能不能改。]
      yes_no: [open, "yes"]
      heard: [那就好。, 行，有事我早说。]
    - id: pills
      text: 请勿自行停药，当天如何服药请事先询问开药医生。
      say:
        - 药别自己停，那天怎么吃，先问问给您开药的医生。
        - 这个得听开药大夫的，您提前问一声。
      cues: [医生 | 大夫 | 别自己停 | 别停 | 不要停 | 医嘱]
      topic: 药
      ask: [我早上的降压药还吃不吃？, 那药呢，要不要停？]
      heard: [行，我问问大夫。, 好，那我不乱停。]
    - id: fee
      text: 本次复查已包含在原套餐内，无需另行付费。
      say:
        - 不用交钱，原来的套餐里带着呢。
        - 这回是免费的，人来就行。
      cues: [免费 | 包含 | 套餐里 | 不用交 | 不另 | 不用再]
      topic: 钱 | 收费
      ask: [这回还得交钱吗？, 到底收费不收费？]
      yes_no: ["no", "no"]
      heard: [那挺好。, 哦，不花钱就行。]
  next_step: 把时间、地址和注意事项用短信发给客户。
  agent_lines:
    purpose: 提醒您一下血脂复查的事儿。
    next_step: 我把时间地址发您短信，头一天再提醒您一回，好吧？
  customer:
    name: 冯阿姨
    situation: 我六十三了，平时帮女儿带外孙。每天早上吃一片降压药。预约单不知道让我放哪儿了。
    details:
      - asked: "您还记得要复查吗？ | 预约单还在吗？"
        say: 复查这事我记得，单子找不着了。
      - asked: "那天您能来吗？ | 这个时间有空吗？"
        say: 应该能去，我让女儿送孩子。
      - asked: "平时吃什么药？ | 现在在用药吗？"
        say: 我每天早上吃一片降压药。
      - asked: "最近身体怎么样？ | 有没有不舒服？"
        say: 身体挺好的，油也吃得少了。
      - asked: "您打算怎么过来？ | 知道是哪家分院吗？"
        say: 滨河路那家，我坐公交去。
      - asked: "预约号是多少？ | 能报一下尾号吗？ | 预约号 | 尾号"
        say: 短信上写的，尾号四四一九。
      - asked: "上次是什么时候查的？ | 当时查出什么问题？"
        say: 三个月前查的，说我血脂高。
      - asked: "有人陪您来吗？ | 是自己一个人来吗？"
        say: 我自己去就行，腿脚还利索。
      - asked: "平时几点吃晚饭？ | 睡前还吃东西吗？"
        say: 我六点来钟吃晚饭，睡前爱喝杯牛奶。
      - asked: "早上不吃饭受得了吗？ | 空腹会头晕吗？"
        say: 早上饿一会儿没事，久了有点心慌。
      - asked: "平时锻炼吗？ | 每天出去走走吗？"
        say: 我吃完晚饭在小区里遛两圈。
      - asked: "早上要带孩子吗？ | 平时都忙些什么？"
        say: 我帮女儿带外孙，早上得送他上学。
      - asked: "给您发条短信行吗？ | 您会看手机消息吗？"
        say: 短信我会看，别的不太会弄。
      - asked: "您今年多大岁数？ | 方便说下年龄吗？"
        say: 我今年六十三了。
    lines:
      busy: [我锅里炒着菜呢。, 孩子正闹呢。]
      worry: [是不是我上回查得不好啊？]
      doubt: [我好好的，是不是又让我花钱？]
      agree: [行，我到时候准去。, 好，发来我让女儿看看。]
en:
  title: A reminder of a return visit
  company: Fernhill Health
  agent_name: Robin
  brief: You are Robin, a nurse at Fernhill Health. A cholesterol recheck booked three months ago is coming up, so call with a reminder. Do not diagnose or advise on medication.
  file: ["Aged 63, high cholesterol three months ago", "Booking ending 4419, River Road clinic"]
  facts:
    - id: time
      text: The appointment is on the 19th at 8 a.m.
      say:
        - You're booked for the nineteenth, at eight in the morning.
        - It's the nineteenth, and we'll see you at eight.
      cues: ["19", 8 | morning]
      topic: when | what day | what time | date
      ask: ["When is it again?", "Just give me the date and what time."]
      heard: ["The nineteenth. It's going on the calendar.", "Oh, the nineteenth. I'd have missed it."]
    - id: fasting
      text: Fasting is required, with no food after 10 p.m. the night before.
      say:
        - Nothing to eat after ten the night before. Water's fine.
        - Just skip breakfast, and eat after we've drawn the blood.
      cues: [fasting | no food | not eat | nothing to eat | skip breakfast | no breakfast | empty stomach | only water | stop eating]
      topic: prepare | breakfast | beforehand
      ask: ["Do I need to do anything beforehand?", "Can I have breakfast that day?"]
      heard: ["Okay, I'll come hungry.", "Same as last time, then."]
  concerns:
    - id: change
      text: The appointment can be rescheduled free of charge with 1 day's notice.
      say:
        - Just call the day before and we'll move it, no charge.
        - We can reschedule. Just let us know a day ahead.
      cues: [reschedule | move it | day before | 1 day | let us know | another day | change it | rebook | call us]
      topic: make it | change | comes up
      ask: ["What if I can't make it?", "But can I change the day?"]
      yes_no: [open, "yes"]
      heard: ["Oh, good.", "Okay, I'll let you know."]
    - id: pills
      text: Do not stop any medication on your own. Ask the prescribing doctor about that morning's dose.
      say:
        - Don't stop it on your own. Ask the doctor who prescribed it about that morning.
        - That's one for your doctor, so give them a call first.
      cues: [doctor | prescribed | prescriber | not stop | physician | pharmacist]
      topic: pill | medication | blood pressure
      ask: ["Do I still take my blood pressure pill?", "So do I skip my pill or not?"]
      heard: ["Okay, I'll ask.", "Right, I'll call the office."]
    - id: fee
      text: The recheck is included in the original package, with nothing more to pay.
      say:
        - Nothing to pay. It's included in your package.
        - This one's free.
      cues: [free | included | covered | already paid | no extra | part of]
      topic: pay | cost | charge
      ask: ["Do I have to pay for this one?", "So is there a charge or not?"]
      yes_no: ["no", "no"]
      heard: ["Well, that's nice.", "Good."]
  next_step: Text the patient the time, the address and the instructions.
  agent_lines:
    purpose: It's just a reminder about your cholesterol recheck.
    next_step: I'll text you the time and address, and remind you the day before, okay?
  customer:
    name: Mrs. Fontaine
    situation: I'm sixty-three and look after my grandson most days. I take a blood pressure pill every morning. I've lost the appointment card.
    details:
      - asked: "Do you remember the appointment? | Do you still have the card?"
        say: I remember booking it. I've lost the card.
      - asked: "Can you make it that day? | Does that time still work?"
        say: I should make it. My daughter can do the school run.
      - asked: "Are you on any medication? | What pills do you take? | medication"
        say: I take one blood pressure pill every morning.
      - asked: "How have you been feeling? | Any symptoms lately? | symptoms"
        say: I feel fine. I've cut down on butter.
      - asked: "How will you get here? | Do you know which clinic it is?"
        say: It's the River Road clinic. I'll take the bus.
      - asked: "What's your booking number? | Do you have the reference? | booking number"
        say: The old text says four four one nine.
      - asked: "When was your last test? | What did they find last time?"
        say: "I was tested three months ago, and my cholesterol was high."
      - asked: "Is anyone coming with you? | Will you be on your own?"
        say: I'll come by myself. I get around fine.
      - asked: "What time do you have dinner? | Do you snack before bed?"
        say: "I eat around six, and I have warm milk at bedtime."
      - asked: "Are you okay skipping breakfast? | Do you get dizzy without food?"
        say: "I can do without breakfast, as long as it's not all morning."
      - asked: "Do you get any exercise? | Do you go for walks?"
        say: I walk around the block after dinner.
      - asked: "Are your mornings busy? | Do you look after anyone?"
        say: I look after my grandson and take him to school.
      - asked: "Can I text you a reminder? | Do you read messages on your phone?"
        say: I can read a text. Anything fancier is beyond me.
      - asked: "How old are you? | Can I ask your age?"
        say: I'm sixty-three.
    lines:
      busy: ["I've got something on the stove.", "My grandson's crying."]
      worry: ["Oh dear. Was my last test that bad?"]
      doubt: ["I feel fine. Is this just to bill me?"]
      agree: ["All right, I'll be there.", "Okay, I'll show my daughter."]
