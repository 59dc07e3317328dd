version: 1
id: healthcare-abnormal-result
industry: healthcare
scene: inquiry
zh:
  title: 体检指标异常
  company: 杏川体检中心
  agent_name: 小林
  brief: 你是杏川体检中心的健康顾问小林。客户看到报告上有一项偏高，打来电话。照知识库解释清楚，不下诊断，不荐药。
  file: [42 岁，上周做的体检, 空腹血糖 6.4，其余正常]
  faq: 空腹血糖 6.1 至 6.9 mmol/L 提示空腹血糖受损，单次结果不构成糖尿病诊断依据。建议 2 周内至内分泌科复查，并加测糖化血红蛋白，必要时行口服葡萄糖耐量试验。
  terms:
    空腹血糖受损: 就是早上没吃饭的时候，血糖高了一点儿，好比亮了个黄灯。
    糖化血红蛋白: 就是抽一管血，看最近三个月血糖的平均分。
    葡萄糖耐量试验: 就是喝杯糖水，过两个小时再抽血，看降没降下来。
    内分泌科: 就是医院里专门看血糖的那个科。
  facts:
    - id: meaning
      text: 6.4 只是略高，单次结果不能说明是糖尿病。
      say:
        - 六点四就高了一点儿，光这一次不能说是糖尿病。
        - 好比亮了个黄灯，提醒您注意，还不算糖尿病。
      cues: [不是糖尿病 | 不算 | 不能说 | 不代表 | 不等于 | 不一定 | 不能确 | 不能诊断 | 不构成 | 说明不了 | 还没到 | 还不到 | 还不是 | 略高 | 稍高 | 稍微 | 高一点 | 高了一点 | 有点高 | 不严重]
      topic: 糖尿病 | 严重 | 要紧 | 偏高 | 箭头
      ask: [那我这是不是糖尿病啊？, 你就告诉我，要不要紧？]
      yes_no: ["no", "no"]
      heard: [哦，还不是啊，吓我一跳。, 那就好，我还以为得上了。]
    - id: recheck
      text: 建议 2 周内到内分泌科复查。
      say:
        - 您两周之内去医院再查一次，就踏实了。
        - 就是这两周抽个空，再去抽回血。
      cues: [复查 | 再查 | 再测 | 再验 | 再去 | 复检 | 再做 | 再抽 | 查一次 | 查一下 | 看医生, 两周 | 半个月 | 十来天]
      topic: 怎么办 | 接下来 | 复查 | 多久
      ask: [那我接下来怎么办？, 要复查的话，多久之内去？]
      heard: [两周之内，行。, 好，那我下周就去。]
  concerns:
    - id: medicine
      text: 现阶段不要自行用药，是否用药由医生在复查后决定。
      say:
        - 先别自己吃药，等查完了听医生的。
        - 药先不用吃，得医生看了再说。
      cues: [别自己 | 不要自 | 不用吃 | 先不 | 先别 | 不需要 | 不建议 | 听医生 | 医生决定 | 医生说了算, 药 | 医生 | 吃]
      topic: 药
      ask: [我要不要先买点药吃？, 那药呢，吃还是不吃？]
      yes_no: ["no", "no"]
      heard: [行，那我先不买了。, 好，听医生的。]
    - id: fasting
      text: 复查前需空腹 8 小时，可以喝少量白水。
      say:
        - 得空腹八个小时，白水可以喝一点儿。
        - 就是早上别吃饭，直接去。
      cues: [8小时 | 别吃 | 不能吃 | 不要吃 | 要空腹 | 得空腹 | 需要空腹 | 空着肚子 | 不吃早]
      topic: 早饭 | 吃饭 | 喝水 | 吃东西
      ask: [再去查的话，能吃早饭吗？, 我是问去之前能不能吃东西。]
      yes_no: ["no", "no"]
      heard: [哦，跟上回一样。, 好，那我一早去。]
    - id: diet
      text: 日常少喝含糖饮料，主食减量，饭后步行 30 分钟。
      say:
        - 甜的少喝，米饭少盛点儿，饭后走个半小时。
        - 少吃甜的，多走走，就这两样。
      cues: [甜 | 含糖 | 饮料 | 主食 | 米饭 | 步行 | 散步 | 走走 | 运动 | 少吃]
      topic: 平时 | 忌口 | 注意什么
      ask: [那我平时得注意什么？, 平时有没有要忌口的？]
      heard: [唉，行，我管着点儿。, 这个能做到。]
  next_step: 可以帮客户预约复查，并把注意事项发短信。
  agent_lines:
    next_step: 要不我帮您约个复查，约好了发您短信？
  customer:
    name: 陈女士
    situation: 我四十二岁，做会计的，整天坐着。我妈有糖尿病。体检前一晚十点多还吃了夜宵。
    details:
      - asked: "家里有人得糖尿病吗？ | 有没有家族史？ | 家族 | 遗传"
        say: 我妈有糖尿病，所以我才怕。
      - asked: "抽血前空腹了吗？ | 前一晚吃东西了没有？ | 夜宵"
        say: 头天晚上十点多吃了点夜宵。
      - asked: "最近有什么不舒服吗？ | 有没有口渴、尿多？ | 症状 | 口渴"
        say: 我没什么不舒服的，也不觉得渴。
      - asked: "数值是多少？ | 是哪一项指标？"
        say: 空腹血糖，写的六点四。
      - asked: "以前血糖高过吗？ | 去年查的结果怎么样？"
        say: 去年查还是正常的。
      - asked: "平时运动吗？ | 每天活动多不多？"
        say: 我不怎么运动，一坐就是一天。
      - asked: "平时饮食怎么样？ | 爱吃甜的吗？"
        say: 我米饭吃得多，还爱喝奶茶。
      - asked: "您今年多大？ | 方便说一下年龄吗？"
        say: 我今年四十二。
      - asked: "哪天做的体检？ | 是几点抽的血？"
        say: 上周做的体检，早上八点抽的血。
      - asked: "别的指标正常吗？ | 报告上还有其他箭头吗？"
        say: 别的都正常，就血糖一个箭头。
      - asked: "在吃什么药吗？ | 有没有别的病？"
        say: 我没别的病，什么药都没吃。
      - asked: "体重多少？ | 最近体重有变化吗？"
        say: 我一百三十斤，这两年胖了五六斤。
      - asked: "睡眠怎么样？ | 最近压力大吗？"
        say: 最近赶着结账，我老熬夜。
      - asked: "您是做什么工作的？ | 上班是坐着的吗？"
        say: 我做会计的，整天坐着。
      - asked: "找医生看过了吗？ | 什么时候有空去复查？"
        say: 我还没找医生看，周六上午能去。
    lines:
      opening:
        - 喂，我体检报告上血糖有个箭头，这要紧吗？
        - 你好，我血糖查出来六点四，是不是糖尿病啊？
      worry: [我一晚上没睡着。, 我妈就是这个病，我真怕。]
      doubt: [你们是不是故意写高，好让人再花钱查？, 去年还好好的，别是你们测错了吧？]
      agree: [行，那我去查一下。, 好，我心里有底了。]
en:
  title: A high result on a check-up
  company: Fernhill Health
  agent_name: Lin
  brief: You are Lin, a health adviser at Fernhill Health. A patient has seen a flagged result and is calling about it. Explain the written answer. Do not diagnose or recommend drugs.
  file: ["Aged 42, check-up last week", "Fasting glucose 112, all else normal"]
  faq: A fasting plasma glucose of 100 to 125 mg/dL indicates impaired fasting glucose. A single reading is not diagnostic of diabetes mellitus. Repeat testing within 2 weeks is advised, with HbA1c and, where indicated, an oral glucose tolerance test.
  terms:
    impaired fasting glucose: It just means your sugar's a bit high before breakfast. Think of it as a yellow light.
    plasma glucose: That's just the sugar in your blood.
    HbA1c: It's one blood test that shows your average sugar over three months, like a report card.
    glucose tolerance test: You have a sweet drink, and they check your blood two hours later.
  facts:
    - id: meaning
      text: A reading of 112 is only slightly high, and one reading does not mean diabetes.
      say:
        - It's only a little high, and one reading doesn't mean diabetes.
        - Think of it like a yellow light. Worth watching, but it's not diabetes.
      cues: [not diabetes | not mean | not diabetic | not diagnos | not diagnostic | not diagnosis | not enough to | not necessarily | not have diabetes | not tell | slightly | little high | bit high | little above | bit above | borderline | mildly | not serious]
      topic: diabetes | serious | bad | flagged
      ask: ["So is it diabetes?", "Just tell me, is it serious?"]
      yes_no: ["no", "no"]
      heard: ["Oh, thank goodness.", "Okay. I'd assumed the worst."]
    - id: recheck
      text: The test should be repeated by a doctor within 2 weeks.
      say:
        - Just get it tested again in the next two weeks, and then you'll know.
        - So, one more blood test, sometime in the next two weeks.
      cues: [again | repeat | retest | re-test | recheck | re-check | another | one more | second test | follow up | redo | doctor, 2 weeks | couple of weeks | couple weeks]
      topic: do now | what next | retest | how soon
      ask: ["So what do I do now?", "If I need a retest, how soon?"]
      heard: ["Two weeks. Okay.", "Right, I'll go next week."]
  concerns:
    - id: medicine
      text: Do not start any medication. A doctor decides that after the repeat test.
      say:
        - No, don't take anything yet. That's for your doctor, after the retest.
        - No pills for now. See what the doctor says first.
      cues: [not take | not start | not need | no need | no pills | no medication | no meds | not yet | doctor decide | doctor will | up to your doctor | for your doctor | hold off]
      topic: medication | pills | taking something | medicine
      ask: ["Should I be taking something for it?", "But do I need pills or not?"]
      yes_no: ["no", "no"]
      heard: ["Okay, I'll hold off.", "Fine, I'll wait."]
    - id: fasting
      text: An 8-hour fast is required before the repeat test. Water is fine.
      say:
        - Nothing to eat for eight hours before. Water's fine.
        - Just go first thing and skip breakfast.
      cues: [8 hours | skip breakfast | no food | not eat | nothing to eat | empty stomach | need to fast | have to fast | only water | no breakfast]
      topic: breakfast | eat before | beforehand
      ask: ["Can I eat before the next test?", "I mean, can I have breakfast that day?"]
      yes_no: ["no", "no"]
      heard: ["Same as last time, then.", "Okay, I'll go early."]
    - id: diet
      text: Day to day, fewer sugary drinks, smaller portions of starch and a 30-minute walk after meals all help.
      say:
        - Go easy on sweet drinks, and try a half-hour walk after dinner.
        - Less sweet stuff, more walking. That's most of it.
      cues: [sugary | sweet | soda | walk | exercise | portion | carbs | starch | cut down | cut back]
      topic: meantime | day to day | diet | change
      ask: ["Anything I should change in the meantime?", "What about my diet, though?"]
      heard: ["Yeah, I can do that.", "Okay. I'll try."]
  next_step: Offer to book the repeat test and text her the instructions.
  agent_lines:
    next_step: Shall I book that retest for you and text you the details?
  customer:
    name: Ms. Chen
    situation: I'm forty-two and an accountant, so I sit all day. My mother has diabetes. I had a late snack the night before the test.
    details:
      - asked: "Does diabetes run in your family? | Any family history?"
        say: "My mom has diabetes, that's why I'm scared."
      - asked: "Were you fasting? | Did you eat the night before?"
        say: "I had a snack the night before, around eleven."
      - asked: "Any symptoms? | Have you been unusually thirsty or tired? | symptoms | thirsty"
        say: I feel fine. I'm not thirsty or anything.
      - asked: "What was the reading? | Which result is flagged?"
        say: "It's fasting glucose, a hundred and twelve."
      - asked: "Has it been high before? | What was it last year?"
        say: My blood sugar was normal last year.
      - asked: "Do you exercise? | How active are you? | exercise"
        say: I hardly exercise. I sit all day.
      - asked: "What's your diet like? | Do you have a lot of sugar?"
        say: "I eat a lot of pasta, and I do like my soda."
      - asked: "How old are you? | Can I ask your age?"
        say: I'm forty-two.
      - asked: "When was your check-up? | What time was the blood drawn?"
        say: "The check-up was last week, at eight in the morning."
      - asked: "Was anything else flagged? | How were your other results?"
        say: Everything else on the report was normal.
      - asked: "Are you on any medication? | Do you have other conditions?"
        say: "I don't take anything, and I've got no other conditions."
      - asked: "Has your weight changed? | How much do you weigh?"
        say: "I'm about one sixty, up five pounds or so."
      - asked: "How are you sleeping? | Been under stress lately?"
        say: "I've had a lot of late nights, closing the books."
      - asked: "What do you do for work? | Is it a desk job?"
        say: "I'm an accountant, at a desk all day."
      - asked: "Have you seen a doctor about it? | When could you go for a retest?"
        say: I haven't seen a doctor yet. I could go on a Saturday morning.
    lines:
      opening:
        - Hi, my blood sugar's flagged on my report. Is that bad?
        - Hello, my glucose came back at a hundred and twelve. Is that diabetes?
      worry: ["I barely slept last night.", "My mom has it, so I'm scared."]
      doubt: ["Do you flag these just to sell more tests?", "It was fine last year. Sure your lab didn't mess up?"]
      agree: ["Okay, I'll get it checked.", "Right. I feel a bit better."]
