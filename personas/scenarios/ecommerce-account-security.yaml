version: 1
id: ecommerce-account-security
industry: ecommerce
scene: notification
zh:
  title: 账号安全提醒
  company: 满仓商城
  agent_name: 小高
  brief: 你是满仓商城账号安全组的小高。系统发现这家店的账号有异常，打电话通知店主。不要问密码和验证码，也不要发链接。
  file: [卖童装，开店三年, 平时只在杭州登录]
  facts:
    - id: login
      text: 今天凌晨，有一台陌生设备在外省登录了店铺账号。
      say:
        - 今天凌晨，有人在外省登了您的号。
        - 就是有台没见过的设备，半夜进了您后台。
      cues: [外省 | 外地 | 异地 | 陌生 | 没见过 | 别的地方 | 其他地方 | 新设备 | 别的设备 | 有人登 | 别人登 | 被人登 | 异常登录 | 登录异常 | 凌晨 | 半夜 | 登录过 | 被登 | 登录记录]
      topic: 怎么了 | 什么情况 | 出什么 | 什么事
      ask: [我账号怎么了？, 到底什么情况，你直说。]
      heard: [啊？那肯定不是我。, 那不是我登的。]
    - id: password
      text: 请在今天之内，自行在商家 App 里修改密码。
      say:
        - 您今天自己打开商家 App，把密码改了。
        - 换个新密码就行，今天就换。
      cues: [密码, 改 | 换 | 新密码 | 新的 | 重置 | 重设 | 重新设]
      topic: 怎么办 | 做什么 | 怎么弄
      ask: [那我现在怎么办？, 你就说要我做什么吧。]
      heard: [行，我马上改。, 好，我换一个。]
  concerns:
    - id: money
      text: 货款没有损失，提现已临时锁定，修改密码后自动恢复。
      say:
        - 钱一分没少，提现我们先给锁上了。
        - 货款都在，没人动过。
      cues: [没少 | 都在 | 还在 | 没损失 | 没有损失 | 没动 | 没人动 | 锁 | 安全的 | 没丢 | 没被]
      topic: 钱 | 货款 | 余额
      ask: [我里面的钱没事吧？, 货款到底少没少？]
      yes_no: ["no", "no"]
      heard: [那就好，吓死我了。, 钱在就行。]
    - id: verify
      text: 可在商家 App 的“安全中心”查到同一条提醒，平台不会索要验证码。
      say:
        - 您自己打开 App 看安全中心，有同一条提醒。
        - 您挂了去 App 里核对就行，验证码谁要都别给。
      cues: [app | 安全中心 | 后台 | 官方 | 验证码 | 回拨 | 打回来]
      topic: 核实 | 证明 | 真的假的 | 查到
      ask: [这事我自己上哪儿能核实？, 你怎么证明这是真的？]
      heard: [行，我自己进去看。, 嗯，能查到就好。]
    - id: staff
      text: 员工的子账号不受影响，可照常接单发货。
      say:
        - 不影响，员工用子账号照常发货。
        - 他们的号照样能用，不耽误。
      cues: [不影响 | 不受影响 | 照常 | 照样 | 能用 | 正常 | 不耽误 | 没影响]
      topic: 员工 | 子账号 | 客服 | 发货
      ask: [我店里客服的号还能用吗？, 员工那边发货耽不耽误？]
      yes_no: ["yes", "no"]
      heard: [好，今天还一堆单呢。, 那就行。]
  next_step: 请店主自己在 App 里操作，一小时后回电确认。
  agent_lines:
    purpose: 有个店铺账号安全的事儿，得跟您说一声。
    next_step: 您先自己弄，我过一个小时再打给您确认，好吧？
  customer:
    name: 吴女士
    situation: 我在杭州卖童装，雇了两个客服。密码三年没换过。前天点过一个说是买家发来的链接。
    details:
      - asked: "是您本人登录的吗？ | 夜里那次是不是您操作的？ | 本人登 | 是你登 | 你自己登 | 本人操作"
        say: 我昨晚十点就睡了，没登过。
      - asked: "您现在在哪个城市？ | 最近去过外地吗？"
        say: 我一直在杭州。
      - asked: "还有谁知道密码？ | 账号给别人用过吗？"
        say: 主账号就我自己用。
      - asked: "最近点过什么可疑链接吗？ | 有没有收到奇怪的消息？ | 链接"
        say: 前天点过一个买家发的链接。
      - asked: "密码多久没改了？ | 上次换密码是什么时候？"
        say: 密码从开店到现在就没换过。
      - asked: "您的店叫什么？ | 您是店铺负责人吗？ | 店名 | 店主"
        say: 小豆芽童装，是我的店。
      - asked: "在那个页面上填过什么吗？ | 点开以后输密码了没有？"
        say: 那个页面让我登录，我就输了密码。
      - asked: "平时用什么设备登录？ | 最近换过手机吗？"
        say: 我就用自己的手机和店里的电脑，都没换过。
      - asked: "店里有几个员工？ | 客服用的是子账号吗？"
        say: 我雇了两个客服，各用各的子账号。
      - asked: "别处也用这个密码吗？ | 邮箱密码跟它一样吗？"
        say: 我邮箱用的也是这个密码。
      - asked: "店里有什么异常吗？ | 订单和商品有没有被人动过？"
        say: 店里我还没细查，没看出哪儿不对。
      - asked: "手机上装商家 App 了吗？ | 您自己会改密码吗？"
        say: 商家 App 我装着，就是没找过在哪儿改密码。
      - asked: "您最担心什么？ | 有什么不放心的吗？"
        say: 我最怕货款出事，还等着给厂里结账呢。
      - asked: "验证码告诉过别人吗？ | 有人找您要过验证码吗？"
        say: 验证码我谁都没给过。
    lines:
      busy: [我在市场拿货呢。, 我马上要开播了。]
      worry: [啊？我号是不是被盗了？]
      doubt: [你不会是骗验证码的吧？]
      agree: [好，我挂了就去弄。, 行，我这就打开看。]
en:
  title: Account security warning
  company: Marketloft
  agent_name: Grant
  brief: You are Grant on the account security team at Marketloft. The system has flagged this seller's account, so call to tell the owner. Never ask for a password or a code, and send no links.
  file: ["Selling children's clothes for three years", "Normally signs in from Denver only"]
  facts:
    - id: login
      text: An unrecognized device signed in to the shop account from another state early this morning.
      say:
        - Someone signed in to your account from another state, early this morning.
        - A device we've never seen got into your account overnight.
      cues: [another state | different state | out of state | unrecognized | device | someone signed | someone logged | someone got in | somebody logged | somebody signed | someone else | suspicious login | unusual login | strange login | unusual sign | suspicious sign | somewhere else | location | overnight | login from | sign in from | logged in from | signed in from]
      topic: what happened | going on | wrong with
      ask: ["Why, what happened?", "Just tell me what's going on."]
      heard: ["What? That wasn't me.", "Well, that's definitely not me."]
    - id: password
      text: The password must be changed today, by you, in the seller app.
      say:
        - Go into the seller app yourself today and change your password.
        - All it takes is a new password, today.
      cues: [password, change | reset | new | update | different | redo]
      topic: do now | should I do | need me to | need to do
      ask: ["So what should I do?", "What exactly do you need me to do?"]
      heard: ["Okay, I'll change it.", "Right, I'll pick a new one."]
  concerns:
    - id: money
      text: No funds were lost. Payouts are locked until the password is changed.
      say:
        - It's all there. We locked payouts just in case.
        - Nothing was taken, your money's safe.
      cues: [all there | still there | safe | locked | frozen | nothing was taken | no funds | no money | untouched | not touched | not lost | nothing missing]
      topic: money | funds | balance
      ask: ["Is my money okay?", "But did they get any money?"]
      yes_no: ["yes", "no"]
      heard: ["Oh, thank goodness.", "Okay. That's the main thing."]
    - id: verify
      text: The same alert is shown under Security in the seller app. Marketloft never asks for a code.
      say:
        - Open the app yourself and look under Security. The same alert's there.
        - Hang up and check the app, if you like. We'll never ask for a code.
      cues: [app | under security | dashboard | same alert | call us back | official | not ask for]
      topic: verify | prove | for myself | is real
      ask: ["Can I see this for myself somewhere?", "How do I verify any of this?"]
      heard: ["Okay, I'll look for myself.", "Good, I'll check."]
    - id: staff
      text: Staff accounts are not affected, and orders can be shipped as usual.
      say:
        - Their logins are fine. They can keep shipping as usual.
        - It doesn't affect them at all.
      cues: [not affect | as usual | as normal | fine | keep shipping | keep working | still work | can still | unaffected]
      topic: staff | employees | my team
      ask: ["Can my staff still log in?", "I mean, can my employees work today?"]
      yes_no: ["yes", "yes"]
      heard: ["Good, we've got a pile of orders.", "Okay, good."]
  next_step: Let the owner do it in the app, and call back in an hour to confirm.
  agent_lines:
    purpose: It's about the security of your shop account.
    next_step: You go ahead, and I'll call back in an hour to check, okay?
  customer:
    name: Ms. Okafor
    situation: I sell kids' clothes from Denver, with two part-timers. I haven't changed my password in three years. Two days ago I clicked a link from someone who said they were a buyer.
    details:
      - asked: "Was that you signing in? | Did you log in early this morning? | was that you | was it you"
        say: I was asleep by ten. I didn't log in.
      - asked: "Where are you at the moment? | Have you been traveling lately?"
        say: I've been in Denver all month.
      - asked: "Who else knows your password? | Do you share the login with anyone?"
        say: Only I use the main login.
      - asked: "Have you clicked any odd links? | Had any suspicious messages lately?"
        say: I clicked a link from a buyer two days ago.
      - asked: "When did you last change your password? | How long have you had that password?"
        say: My password's the same one I opened the shop with.
      - asked: "What's your shop called? | Are you the owner? | shop name | store name"
        say: "The shop's Little Sprout, and I own it."
      - asked: "Did you type anything into that page? | What happened when you opened it?"
        say: "The page asked me to sign in, so I put in my password."
      - asked: "Which devices do you sign in from? | Have you got a new phone or computer?"
        say: I only use my phone and the shop laptop. Neither's new.
      - asked: "How many people work for you? | Does your staff have separate logins?"
        say: "I have two part-timers, each with their own login."
      - asked: "Do you use that password anywhere else? | Is your email password the same?"
        say: I use the same password for my email.
      - asked: "Has anything looked off in the shop? | Any changes to your orders or listings?"
        say: "I haven't spotted anything odd in the shop, but I haven't really checked."
      - asked: "Do you have the seller app? | Do you know how to reset a password?"
        say: I have the app. I've just never looked for the password setting.
      - asked: "What worries you most? | Is there anything you're concerned about?"
        say: I'm mostly worried about my money. I've got a supplier to pay.
      - asked: "Have you given anyone a verification code? | Has anyone asked you for a code?"
        say: I've never given a code to anyone.
    lines:
      busy: ["I'm at a supplier's right now.", "I'm about to start a livestream."]
      worry: ["Oh no. Have I been hacked?"]
      doubt: ["This sounds like one of those scam calls."]
      agree: ["Okay, I'll do it as soon as we hang up.", "Right, I'm opening the app now."]
