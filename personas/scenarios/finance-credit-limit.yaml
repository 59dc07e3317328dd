version: 1
id: finance-credit-limit
industry: finance
scene: notification
zh:
  title: 信用卡额度调整
  company: 青禾银行
  agent_name: 小沈
  brief: 你是青禾银行信用卡中心的小沈。客户用卡记录良好，可以提额，打电话告知。不要问密码和验证码，也不要劝人多花钱。
  file: [尾号 4473 的信用卡，用了三年，按时还款, 现有额度 2 万元]
  facts:
    - id: limit
      text: 信用卡固定额度可提高至 35000 元。
      say:
        - 您这张卡的额度，可以提到三万五了。
        - 就是以后最多能刷三万五。
      cues: [35000 | 15000 | 3万5 | 3.5万]
      topic: 多少 | 调高 | 调低
      ask: [额度要调成多少？, 你就说能到多少吧。]
      heard: [三万五，涨了不少。, 哦，是往上调啊。]
    - id: confirm
      text: 须本人在本月 25 日前在青禾银行 App 里确认，才会生效。
      say:
        - 得您自己在 App 里点个确认，二十五号之前。
        - 二十五号前，在手机银行上点一下才算数。
      cues: ["25", app | 确认 | 同意 | 点一下]
      topic: 生效 | 操作 | 怎么办理 | 做什么 | 几号
      ask: [要我操作吗，什么时候生效？, 几号之前，要我做什么？]
      heard: [二十五号之前，行。, 哦，还得我自己点。]
  concerns:
    - id: fee
      text: 提额免费，年费和利率都不变。
      say:
        - 不收钱，年费利率都不变。
        - 免费的，别的都跟原来一样。
      cues: [免费 | 不收 | 不变 | 一样 | 不涨 | 不会涨 | 没有额外]
      topic: 收费 | 年费 | 手续费
      ask: [提了以后年费涨不涨？, 我是问这个收费吗？]
      yes_no: ["no", "no"]
      heard: [那还行。, 不多收就好。]
    - id: decline
      text: 可以不提额，不确认即保持原额度，用卡不受影响。
      say:
        - 可以啊，您不点就还是两万，没影响。
        - 不想提就不用管，还是原来的额度。
      cues: [不点 | 不用管 | 不确认 | 原来的 | 原额度 | 保持 | 没影响 | 不影响 | 自愿 | 20000 | 可以不]
      topic: 不提 | 不想 | 用不着
      ask: [我用不着那么多，不提行吗？, 不想提的话会怎么样？]
      yes_no: ["yes"]
      heard: [行，那我自己看着办。, 好，不强求就行。]
    - id: record
      text: 征信报告上的授信额度会随之更新，不属于不良记录。
      say:
        - 征信上就是额度跟着变，不算不良记录。
        - 只更新个额度，不是什么坏记录。
      cues: [不良 | 坏记录 | 更新 | 跟着变 | 负面 | 污点 | 只显示]
      topic: 征信 | 房贷
      ask: [这个上不上征信啊？, 征信上到底会写什么？]
      heard: [哦，那我心里有数了。, 行，明白了。]
  next_step: 通话后用短信发送操作步骤，短信不带链接。
  agent_lines:
    purpose: 跟您说下信用卡额度的事儿。
    next_step: 我一会儿把步骤发您短信，不带链接，您自己看着定，好吧？
  customer:
    name: 杨女士
    situation: 我是小学老师。这张卡一个月就刷四五千。明年想贷款买房，怕征信上出岔子。
    details:
      - asked: "卡号尾号是多少？ | 这张卡是您本人的吗？ | 尾号 | 卡号 | 哪张卡"
        say: 尾号四四七三，是我的。
      - asked: "通知短信收到了吗？ | 之前的消息您看了吗？"
        say: 好像有条短信，我没点开。
      - asked: "每个月大概刷多少？ | 现在的额度够用吗？"
        say: 我一个月刷四五千，额度够用了。
      - asked: "装我们的 App 了吗？ | 手机银行会用吗？"
        say: App 我有，平时还款用。
      - asked: "近期有大额开销吗？ | 接下来有什么用钱的计划？"
        say: 明年想买房，别的没什么。
      - asked: "您现在额度是多少？ | 知道自己的额度吗？"
        say: 我现在额度是两万。
      - asked: "这张卡主要用来买什么？ | 平时都在哪儿刷？"
        say: 这张卡就是买菜、网购，交交水电费。
      - asked: "每月是全额还吗？ | 办过分期没有？"
        say: 我每个月都全额还，没分过期。
      - asked: "这张卡用了多久了？ | 哪年办的卡？"
        say: 这张卡我用了三年了。
      - asked: "还有别的信用卡吗？ | 名下有贷款吗？"
        say: 我就这一张信用卡，也没贷款。
      - asked: "以前申请过提额吗？ | 额度有没有刷满过？"
        say: 我没申请过提额，也从没刷满过。
      - asked: "您是做什么工作的？ | 收入稳定吗？"
        say: 我是小学老师，工资挺固定的。
      - asked: "您有什么顾虑？ | 最担心哪方面？"
        say: 我就怕征信出岔子，耽误明年贷款。
      - asked: "什么时候方便操作？ | 您几点有空？"
        say: 我下午五点放了学才有空。
    lines:
      busy: [我马上要上课了。, 我正带学生放学呢。]
      worry: [啊？是要给我降额吗？]
      doubt: [说调额度的，十个有九个是骗子。]
      agree: [行，我下了班看看。, 好，你发吧。]
en:
  title: A change of credit limit
  company: Alder Bank
  agent_name: Shane
  brief: You are Shane at Alder Bank card services. This customer's good record qualifies the card for a higher limit, so call to say so. Never ask for a PIN or a code, and do not urge more spending.
  file: ["Card ending 4473, held for three years, always paid on time", "Current limit $4,000"]
  facts:
    - id: limit
      text: The credit limit can be raised to $7,000.
      say:
        - We can take your limit up to seven thousand.
        - You'd have seven thousand dollars available on the card.
      cues: [7000 | 3000 | 7 grand | 7 k]
      topic: how much | new limit | up or down
      ask: ["What's the new limit?", "Just tell me how much it'd be."]
      heard: ["Huh. That's quite a jump.", "Oh, so it's going up."]
    - id: confirm
      text: The change takes effect only if you accept it in the Alder app by the 25th.
      say:
        - You'd need to accept it in the app, by the twenty-fifth.
        - Just tap yes in the app by the twenty-fifth, and it's done.
      cues: ["25", app | accept | confirm | approve | tap]
      topic: do anything | take effect | by when | need to do
      ask: ["Do I have to do anything?", "What do I need to do, and by when?"]
      heard: ["By the twenty-fifth. Okay.", "Right, so it's up to me."]
  concerns:
    - id: fee
      text: The increase is free. The annual fee and interest rate stay the same.
      say:
        - No, it's free. Same fee, same rate.
        - Nothing else changes, and there's no charge.
      cues: [free | same | not change | nothing else changes | no extra | not go up]
      topic: fee | cost | rate
      ask: ["Does my annual fee go up too?", "I mean, does it cost me anything?"]
      yes_no: ["no", "no"]
      heard: ["Okay, good.", "That's fine, then."]
    - id: decline
      text: The increase is optional. If it is not accepted, the limit stays as it is.
      say:
        - That's fine. Do nothing and it stays at four thousand.
        - It's up to you. Just ignore it and nothing changes.
      cues: [optional | do nothing | stays | ignore | up to you | nothing changes | not have to | 4000 | your choice]
      topic: not want | say no | turn it down
      ask: ["What if I don't want it?", "Can I just say no?"]
      yes_no: [open, "yes"]
      heard: ["Good. I'll think it over.", "Okay, as long as it's my call."]
    - id: record
      text: There is no hard credit check. The credit report will simply show the new limit.
      say:
        - There's no hard check. Your report just shows the new limit.
        - We don't pull your credit for this.
      cues: [no hard | not hard | not pull | soft | no credit check | no inquiry | not hurt | shows new limit]
      topic: credit score | credit check | my credit | mortgage
      ask: ["Will this ding my credit score?", "But do you run a credit check?"]
      yes_no: ["no", "no"]
      heard: ["Okay, that matters to me.", "Good to know."]
  next_step: Text the steps after the call, with no link in the message.
  agent_lines:
    purpose: It's about the limit on your credit card.
    next_step: I'll text you the steps right after this, no links, and you can decide. Okay?
  customer:
    name: Ms. Yoder
    situation: I teach third grade. I put about eight hundred a month on this card. I want a mortgage next year, so I'm careful about my credit.
    details:
      - asked: "What are the last four digits? | Is this your card? | last four | card number"
        say: My card ends four four seven three.
      - asked: "Did you get our text? | Have you seen the notice?"
        say: "There was a text, but I didn't open it."
      - asked: "How much do you spend a month? | Is your current limit enough?"
        say: I only spend about eight hundred a month.
      - asked: "Do you have our app? | Do you bank on your phone?"
        say: I've got the app. I pay the bill on it.
      - asked: "Any big purchases coming up? | What are your plans for next year? | big purchase"
        say: I'm hoping to buy a house next year.
      - asked: "What's your limit now? | Do you know your current limit?"
        say: My limit's four thousand right now.
      - asked: "What do you use the card for? | Where do you mostly shop with it?"
        say: "The card's for groceries, gas and classroom supplies."
      - asked: "Do you pay in full? | Do you ever carry a balance?"
        say: I pay it off in full every month.
      - asked: "How long have you had the card? | When did you open the account?"
        say: I've had this card three years.
      - asked: "Do you have other cards? | Any loans at the moment?"
        say: "This is my only card, and I don't have any loans."
      - asked: "Have you asked for an increase before? | Ever hit your limit?"
        say: "I've never asked for more, and I've never come near the limit."
      - asked: "What do you do for work? | Is your income steady?"
        say: "I teach third grade, so my pay's steady."
      - asked: "What's your concern? | Is anything worrying you?"
        say: I don't want anything hurting my credit before a mortgage.
      - asked: "When would you have time to do it? | What time are you free?"
        say: "I'm free after four, once school's out."
    lines:
      busy: ["My class starts in a minute.", "I'm on bus duty right now."]
      worry: ["Oh no. Are you cutting my limit?"]
      doubt: ["Calls about my limit are usually scams."]
      agree: ["Okay, I'll look after school.", "Sure, send it."]
