version: 1
id: insurance-renewal
industry: insurance
scene: notification
zh:
  title: 车险到期提醒
  company: 安屿保险
  agent_name: 小韩
  brief: 你是安屿保险的续保专员小韩。客户的车险快到期了，还没续，打电话提醒一声。不在电话里收款，不推销别的险种。
  file: [保单尾号 3058，白色两厢车，连续投保三年, 去年没出过险]
  facts:
    - id: expiry
      text: 车险将于本月 26 日到期，不会自动续保。
      say:
        - 您的车险二十六号到期，得您自己续一下。
        - 就保到这个月二十六号，过了就没保障了。
      cues: ["26"]
      topic: 几号 | 哪天 | 什么时候到期
      ask: [我那个哪天到期啊？, 到底是几号，你说个日子。]
      heard: [二十六号，这么快啊。, 哦，又一年了。]
    - id: price
      text: 保障不变，续保保费为 3200 元，比去年少 400 元。
      say:
        - 今年是三千二，保的都一样，比去年还少四百。
        - 照原样续，一共三千二。
      cues: ["3200"]
      topic: 多少钱 | 保费 | 价格 | 涨
      ask: [今年得多少钱？, 保费一共多少，给个数。]
      heard: [三千二，还行。, 哦，跟我想的差不多。]
  concerns:
    - id: lapse
      text: 车险没有宽限期，脱保期间不能上路，出险不予赔付。
      say:
        - 这个真不能晚，断了就不能上路，出事也不赔。
        - 车险没宽限，断一天，那天就没人赔。
      cues: [不赔 | 不予赔 | 赔不了 | 没人赔 | 不能上路 | 不能开 | 没宽限 | 没有宽限 | 脱保 | 没保障 | 自己掏]
      topic: 晚 | 过期 | 断
      ask: [晚几天再续行不行？, 我是问过期几天会怎么样。]
      yes_no: ["no"]
      heard: [哟，那可不能拖。, 行，那我早点办。]
    - id: pay
      text: 可在安屿保险 App 的“我的保单”中缴费，电子保单即时生成。
      say:
        - App 里点我的保单就能交，不用跑。
        - 手机上两分钟就办完了。
      cues: [app | 我的保单 | 线上 | 网上 | 不用跑]
      topic: 怎么交 | 在哪交 | 门店 | 怎么续
      ask: [怎么交钱，得去门店吗？, 我到底在哪交啊？]
      heard: [那倒方便。, 好，我自己弄。]
    - id: driver
      text: 经您允许且持有效驾照的人驾驶，同样在保障范围内。
      say:
        - 一样保，有驾照、您同意他开就行。
        - 保险跟着车走，家里人有本儿就能开。
      cues: [驾照 | 驾驶证 | 一样 | 同样 | 也保 | 也赔 | 照赔 | 跟着车 | 跟车]
      topic: 儿子 | 家里人 | 别人开
      ask: [我儿子开这车，也保吗？, 我是问家里人开，赔不赔？]
      yes_no: ["yes", "yes"]
      heard: [那就好。, 行，那我敢让他开了。]
  next_step: 通话后把到期日和报价用短信发给客户。
  agent_lines:
    purpose: 跟您说下车险续保的事儿。
    next_step: 那我一会儿把日子和报价发您短信，您看行吧？
  customer:
    name: 马先生
    situation: 我做水产批发，天天得用车。我一直以为车险下个月才到期。我儿子刚拿驾照，有时候也开。
    details:
      - asked: "车还是您在开吗？ | 有没有换车或者过户？ | 过户"
        say: 车没换，天天开着呢。
      - asked: "续保提醒收到了吗？ | 我们的短信您看了吗？"
        say: 卖车险的短信太多，我都没看。
      - asked: "已经续保了吗？ | 在别家问过价吗？"
        say: 车险还没续，别家倒是打过电话。
      - asked: "保单号是多少？ | 是哪辆车？ | 车牌 | 保单号 | 尾号"
        say: 白色那辆，保单尾号三零五八。
      - asked: "今年出过险吗？ | 有没有剐蹭、事故？ | 出险 | 剐蹭"
        say: 这一年没出过事。
      - asked: "保障需要调整吗？ | 还按去年的保吗？"
        say: 保障跟去年一样就行。
      - asked: "平时都是谁开？ | 家里还有别人开这车吗？"
        say: 车主要我开，儿子偶尔开。
      - asked: "您知道哪天到期吗？ | 记得保险到什么时候吗？"
        say: 我一直以为下个月才到期。
      - asked: "车主要做什么用？ | 平时用车多吗？"
        say: 我做水产批发，天天开车跑市场。
      - asked: "一年跑多少公里？ | 常跑长途吗？"
        say: 一年两万来公里，都在市里。
      - asked: "您儿子驾龄多久？ | 他有驾照了吗？"
        say: 我儿子上个月刚拿的驾照。
      - asked: "装我们的 App 了吗？ | 去年是怎么交的钱？"
        say: App 我有，去年就是在手机上交的。
      - asked: "打算什么时候续？ | 哪会儿有空办？"
        say: 我下午收了摊才有空弄。
      - asked: "续保您最看重什么？ | 主要是看价格吗？"
        say: 价钱合适、别断了保就行。
    lines:
      busy: [我正卸货呢。, 我这儿正给人过秤呢。]
      worry: [啊？不会已经过期了吧？]
      doubt: [一天八个卖车险的，你真是安屿的？]
      agree: [行，我这两天就续上。, 好，你发来我看看。]
en:
  title: Auto policy renewal
  company: Harborstone Insurance
  agent_name: Dana
  brief: You are Dana in renewals at Harborstone Insurance. The customer's auto policy is about to run out, so call with a reminder. Take no payment by phone and sell nothing extra.
  file: ["Policy ending 3058, white hatchback, insured for three years", "No claims last year"]
  facts:
    - id: expiry
      text: The auto policy expires on the 26th and will not renew automatically.
      say:
        - Your policy runs out on the twenty-sixth, and it won't renew by itself.
        - You're covered until the twenty-sixth, and that's it.
      cues: ["26"]
      topic: when | date | run out | expire
      ask: ["When does it run out?", "Just give me the date."]
      heard: ["The twenty-sixth? That came around fast.", "Oh. Sooner than I thought."]
    - id: price
      text: The renewal premium is $940 for the year, which is $60 less for the same coverage.
      say:
        - It's nine hundred and forty for the year, so sixty less than last time.
        - Same coverage, nine hundred and forty dollars.
      cues: [940 | nine forty]
      topic: how much | price | cost | premium
      ask: ["How much is it this year?", "What's the total price, though?"]
      heard: ["Nine forty. Could be worse.", "Okay, about what I figured."]
  concerns:
    - id: lapse
      text: There is no grace period. After expiry the car is uninsured and must not be driven.
      say:
        - There's no grace period, I'm afraid. You couldn't drive it.
        - Even for a day, you wouldn't be covered.
      cues: [no grace | not covered | not be covered | uninsured | not drive | no coverage | lapse | not insured | illegal]
      topic: late | miss | few days
      ask: ["What if I renew a few days late?", "But what happens if I miss it?"]
      heard: ["Yikes. Better not wait, then.", "Okay, I'll do it early."]
    - id: pay
      text: Payment is made under My Policies in the Harborstone app, and the new ID card appears at once.
      say:
        - Just tap My Policies in the app. Your new card shows up right away.
        - You can do it on your phone in a couple of minutes.
      cues: [app | my policies | online]
      topic: pay | office | come in
      ask: ["Do I have to come in to pay?", "So where do I actually pay?"]
      heard: ["Easy enough.", "Okay, I can manage that."]
    - id: driver
      text: A licensed driver who lives with you must be added to the policy, which may change the premium.
      say:
        - He'd need to be added first, and that may change the price.
        - Anyone at home who drives it has to be listed.
      cues: [add | listed | list him | put him | named | include him]
      topic: son | family | drives
      ask: ["Is my son covered if he drives it?", "I mean, can my son take the car?"]
      heard: ["Oh. Glad I asked.", "Okay, I'll put him on."]
  next_step: Text the customer the expiry date and the quote after the call.
  agent_lines:
    purpose: It's about renewing your car insurance.
    next_step: I'll text you the date and the quote right after this, okay?
  customer:
    name: Mr. Kowalski
    situation: I run a fish counter and drive to work every day. I thought the policy ran until next month. My son just got his license and wants the car.
    details:
      - asked: "Do you still have the car? | Are you driving the same vehicle?"
        say: It's the same car. I drive it every day.
      - asked: "Did you get our renewal notice? | Have you seen the letter?"
        say: I get so much insurance mail. I didn't look.
      - asked: "Have you renewed already? | Are you shopping around? | shopping around"
        say: I haven't renewed with anyone yet.
      - asked: "What's the policy number? | Which car is it? | policy number"
        say: It's the white hatchback. Policy ends three oh five eight.
      - asked: "Any accidents this year? | Have you had claims or tickets?"
        say: I haven't had a scratch all year.
      - asked: "Do you want the same coverage? | Anything you'd like to change?"
        say: Same coverage as last year is fine.
      - asked: "Who drives the car? | Are there any other drivers at home? | other drivers"
        say: "I'm the only driver so far, but my son got his license."
      - asked: "Do you know when it expires? | When did you think it ran out?"
        say: I thought the policy ran until next month.
      - asked: "What do you use the car for? | Do you drive it to work?"
        say: "I run a fish counter, and I drive there every day."
      - asked: "How many miles do you drive a year? | Do you take long trips?"
        say: "I do about twelve thousand miles a year, all around town."
      - asked: "How old is your son? | Does he live with you?"
        say: My son's seventeen and lives at home. He passed last month.
      - asked: "Do you have our app? | How did you pay last year?"
        say: I've got the app. I paid by card last year.
      - asked: "When do you plan to renew? | When would you have time to do it?"
        say: "I could get to it this evening, after I close."
      - asked: "What matters most to you? | Is price the main thing?"
        say: "I want a fair price, and no gap in coverage."
    lines:
      busy: ["I'm unloading a delivery.", "I've got a line at the counter."]
      worry: ["Wait, have I been driving uninsured?"]
      doubt: ["Is this one of those car warranty calls?"]
      agree: ["Okay, I'll do it this week.", "Sure, send it and I'll look."]
