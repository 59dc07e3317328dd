version: 1
id: insurance-cover
industry: insurance
scene: inquiry
zh:
  title: 这个手术保不保
  company: 安屿保险
  agent_name: 小方
  brief: 你是安屿保险的客服小方。客户快要做手术了，打来问自己的医疗险管不管。照条款讲明白，不承诺具体能赔多少。
  file: [住院医疗险，保单尾号 8820, 投保两年，没理赔过]
  faq: 等待期届满后，被保险人因非既往症在二级及以上公立医院普通部住院手术的，属于保险责任范围。合理且必要的医疗费用经社保结算后，扣除年度免赔额 5000 元，余额全额给付。特需部费用属于责任免除。
  terms:
    等待期: 就是刚买的头三十天，生病还不给报，您早过了。
    既往症: 就是买保险之前已经有的毛病。
    免赔额: 好比一道门槛，门槛以下自己出，超过的我们出。
    责任免除: 就是合同里写明了不给报的那些。
  facts:
    - id: covered
      text: 投保后新发疾病的住院手术，属于保障范围。
      say:
        - 买保险以后才得的病，住院做手术是能报的。
        - 比如您这种新查出来的，住院开刀就能报。
      cues: [能报 | 可以报 | 能赔 | 可以赔 | 可以理赔 | 保障范围 | 范围内 | 是保的 | 给报 | 管的 | 能保 | 包含]
      topic: 手术 | 管不管 | 保不保
      ask: [我这个手术能报吗？, 你就告诉我，保不保？]
      yes_no: ["yes", "yes"]
      heard: [那就好，没白买。, 哦，管就行。]
    - id: deductible
      text: 社保结算后，每年需先自付 5000 元，超出部分由保险承担。
      say:
        - 医保报完，您自己先出五千，超过的归我们。
        - 比如医保报完还剩八千，您出五千，剩下的我们出。
      cues: ["5000"]
      topic: 自己出 | 自己掏 | 多少钱 | 全报
      ask: [那我自己还得掏多少钱？, 是全报，还是得自己出一部分？]
      heard: [五千，行，我有数了。, 哦，自己还得出五千。]
  concerns:
    - id: hospital
      text: 须在二级及以上公立医院的普通部就诊，特需部不予报销。
      say:
        - 二级以上的公立医院都行，别住特需。
        - 去公立大医院，住普通病房就行。
      cues: [二级 | 公立 | 普通 | 特需 | 三甲]
      topic: 哪家 | 指定 | 医院
      ask: [医院有指定的吗？, 我去哪家医院都行？]
      heard: [行，我本来就去市一院。, 好，那没问题。]
    - id: advance
      text: 入院前 3 天可在 App 申请住院押金垫付。
      say:
        - 可以申请垫付，住院前三天在 App 上提一下。
        - 您提前申请，批了押金就由我们先垫。
      cues: [垫付 | 先垫 | 我们垫 | 帮你垫 | 申请 | 3天 | app]
      topic: 押金 | 垫 | 先交
      ask: [住院押金得我先垫吗？, 我是问押金谁先交。]
      yes_no: ["no"]
      heard: [那可帮大忙了。, 好，我提前弄。]
    - id: tests
      text: 住院前 7 天内的相关门诊检查费用，可一并申请。
      say:
        - 住院前七天内做的都算，发票留好。
        - 一周以内的检查，到时候一块儿交上来。
      cues: [7天 | 一并 | 一块 | 一起 | 也算 | 也能 | 发票]
      topic: 检查 | 门诊 | 彩超
      ask: [术前那些检查的钱算不算？, 门诊做的彩超呢，算吗？]
      yes_no: ["yes", "yes"]
      heard: [行，那我把票收好。, 哦，明白了。]
  next_step: 把保障要点和医院名单用短信发给客户。
  agent_lines:
    next_step: 我把刚说的这些和医院名单发您短信，您看行吧？
  customer:
    name: 高先生
    situation: 我五十一了，开公交的。上个月头一回查出胆结石，医生让做手术。保险是闺女给我买的，条款我没看过。
    details:
      - asked: "保单号是多少？ | 您问的是哪份保单？ | 保单号 | 尾号"
        say: 保单尾号八八二零。
      - asked: "要做什么手术？ | 医生诊断是什么病？"
        say: 我是胆结石，医生说得把胆囊切了。
      - asked: "是什么时候查出来的？ | 投保前有这个病吗？"
        say: 胆结石是上个月刚查出来的，以前没这毛病。
      - asked: "打算去哪家医院？ | 是公立医院吗？"
        say: 打算去市一院，公立的。
      - asked: "您有医保吗？ | 交社保了没有？ | 社保"
        say: 我有职工医保。
      - asked: "手术定在哪天？ | 要住几天院？"
        say: 手术下个月初做，得住四五天。
      - asked: "大概要花多少钱？ | 医院说费用多少？"
        say: 医生说总共两万左右。
      - asked: "这份保险买了多久了？ | 什么时候投的保？"
        say: 保险是闺女两年前给我买的。
      - asked: "以前理赔过吗？ | 今年报销过没有？"
        say: 这保险我一回都没用过。
      - asked: "条款您看过吗？ | 了解保障内容吗？"
        say: 条款我没看过，都是闺女弄的。
      - asked: "现在身体怎么样？ | 疼得厉害吗？"
        say: 一吃油的，右边肚子就疼。
      - asked: "已经做过检查了吗？ | 单据留着吗？"
        say: 做了彩超，抽了血，单子都留着。
      - asked: "还有别的商业保险吗？ | 在别家买过保险吗？"
        say: 商业保险我就这一份。
      - asked: "您多大年纪？ | 是做什么工作的？"
        say: 我五十一了，开公交的。
      - asked: "住院有人照顾吗？ | 手续有人帮您办吗？"
        say: 到时候闺女请假来陪我，手续她帮着办。
    lines:
      opening:
        - 喂，我要住院做胆结石手术，我那保险能报吗？
        - 你好，我下个月要住院开刀，你们这保险管不管？
      worry: [要是不给报，我可真犯愁。, 我这辈子还没开过刀呢。]
      doubt: [别到时候又说这不赔那不赔。, 买的时候都说得好听。]
      agree: [行，那我就去约手术了。, 好，发来我让闺女也看看。]
en:
  title: Is this operation covered?
  company: Harborstone Insurance
  agent_name: Nora
  brief: You are Nora in member services at Harborstone Insurance. A customer with surgery coming up wants to know whether the health plan covers it. Explain the written terms. Do not promise an exact payout.
  file: ["Health plan ending 8820", "Member for two years, no claims"]
  faq: Medically necessary surgery performed by an in-network provider is a covered benefit, subject to prior authorization. The member is responsible for an annual deductible of $1,500, after which eligible expenses are paid at 100%. Out-of-network services are excluded except in an emergency.
  terms:
    medically necessary: It means your doctor says you need it, so nothing cosmetic.
    in-network: That's a doctor or hospital we have a deal with.
    prior authorization: Your surgeon's office gets our okay first. They do the paperwork.
    deductible: It's the part you pay yourself each year before we start paying.
  facts:
    - id: covered
      text: Surgery that your doctor finds necessary is covered by the plan.
      say:
        - If your doctor says you need the surgery, it's covered.
        - Say your doctor tells you it has to come out. That's the kind of thing we cover.
      cues: [it's covered | is covered | you're covered | are covered | be covered | we cover | we do cover | plan covers | does cover | that's covered | included | qualifies | eligible]
      topic: surgery | operation | covered
      ask: ["So is the surgery covered?", "Just tell me, is my operation covered or not?"]
      yes_no: ["yes", "yes"]
      heard: ["Oh, thank goodness.", "Good. That's what I needed to hear."]
    - id: deductible
      text: You pay the first $1,500 each year, and the plan pays the rest.
      say:
        - You pay the first fifteen hundred, and we pick up the rest.
        - Say the bill's ten thousand. Fifteen hundred is yours, and the rest is ours.
      cues: ["1500"]
      topic: how much | out of pocket | my share | cost
      ask: ["How much will I have to pay?", "But what's my share, out of pocket?"]
      heard: ["Fifteen hundred. I can plan for that.", "Okay. Not nothing, but okay."]
  concerns:
    - id: hospital
      text: The hospital and surgeon must be in the plan's network, which is listed in the app.
      say:
        - It has to be one in our network. The list's in the app.
        - Pick one from our list, and check the surgeon's on it too.
      cues: [network | list | app | work with | directory]
      topic: hospital | anywhere
      ask: ["Can I go to any hospital?", "I mean, does it matter which hospital?"]
      heard: ["Okay, I'll check mine.", "Good thing I asked."]
    - id: advance
      text: The hospital bills Harborstone directly, so you do not pay the full cost up front.
      say:
        - No, the hospital bills us directly. You only get a bill for your part.
        - The bill comes straight to us.
      cues: [directly | direct | bill us | straight to us | not up front | not upfront | we pay the hospital | only your]
      topic: up front | upfront | front the money
      ask: ["Do I pay it all up front?", "But do I have to front the money?"]
      yes_no: ["no", "no"]
      heard: ["Good, because I couldn't.", "Okay, that helps."]
    - id: tests
      text: Tests ordered before the surgery are included and count toward your deductible.
      say:
        - Those are included, and what you pay counts toward your deductible.
        - They count too, as long as your doctor ordered them.
      cues: [included | count | covered | as well | same | toward]
      topic: tests | ultrasound | blood work
      ask: ["What about the tests beforehand?", "And the ultrasound and blood work?"]
      heard: ["Okay, good.", "Right, that makes sense."]
  next_step: Text the customer a summary of the coverage and the hospital list.
  agent_lines:
    next_step: I'll text you a summary and the hospital list right now, okay?
  customer:
    name: Mr. Gaines
    situation: I'm fifty-one and I drive a city bus. They found gallstones last month and want to operate. My daughter picked the plan, and I've never read it.
    details:
      - asked: "What's your member number? | Which policy is it? | member number | policy number | member id"
        say: My member number ends eight eight two zero.
      - asked: "What kind of surgery is it? | What's the diagnosis?"
        say: It's gallstones. They're taking my gallbladder out.
      - asked: "When were you diagnosed? | Did you have this before you joined?"
        say: They only found the gallstones last month.
      - asked: "Which hospital are you going to? | Where will it be done? | which hospital"
        say: "I'd like to go to County General, if I can."
      - asked: "Did your doctor recommend it? | Is it medically necessary?"
        say: My doctor says it has to be done.
      - asked: "When is the surgery? | Has it been scheduled?"
        say: The surgery's early next month.
      - asked: "Have you had an estimate? | How much will it cost?"
        say: The hospital said around twelve thousand.
      - asked: "How long have you had the plan? | When did you join?"
        say: My daughter signed me up two years ago.
      - asked: "Have you made any claims this year? | Have you used the plan before?"
        say: I've never made a claim on it.
      - asked: "Have you read the policy? | Do you know how your plan works?"
        say: I've never read the plan. My daughter picked it.
      - asked: "How are you feeling? | Are you in much pain?"
        say: My right side hurts whenever I eat anything greasy.
      - asked: "Have you had any tests yet? | Are more tests planned?"
        say: "I've had an ultrasound, and they want blood work first."
      - asked: "Do you have any other insurance? | Is this your only plan?"
        say: This is the only health plan I've got.
      - asked: "What do you do for work? | How old are you?"
        say: "I'm fifty-one, and I drive a city bus."
      - asked: "Will you stay overnight? | Is someone looking after you afterward?"
        say: "I'm in for one night, and then my daughter's staying with me."
    lines:
      opening:
        - Hi, I need my gallbladder out. Does my plan cover that?
        - Hello, I've got surgery coming up next month. Am I covered?
      worry: ["I can't afford this on my own.", "I've never had an operation before."]
      doubt: ["And then you'll find some reason to deny it.", "There's always fine print with you people."]
      agree: ["Okay, I'll go ahead and book it.", "Sure. I'll show my daughter."]
