version: 1
id: finance-disputed-charge
industry: finance
scene: inquiry
zh:
  title: 一笔不认识的扣款
  company: 青禾银行
  agent_name: 小沈
  brief: 你是青禾银行信用卡客服小沈。客户发现一笔不认识的消费，打来电话。问清情况，讲明白怎么处理。不保证调查结果，不要问密码和验证码。
  file: [尾号 9527 的信用卡, 昨天凌晨在“星澜数码”网上消费 1480 元]
  faq: 持卡人否认交易的，可发起争议交易申请，调查期间该笔款项作挂账处理，暂无需偿还且不计息。本行将向收单机构调单核实，确认非本人交易的予以撤销。原卡应立即止付，新卡 5 个工作日内寄达。
  terms:
    争议交易: 就是您说这笔不是您花的，我们立个案去查。
    挂账: 就是把这笔钱先搁一边，不找您要。
    收单机构: 就是替那家店收钱的公司。
    止付: 就是把卡锁上，谁也刷不了。
  facts:
    - id: hold
      text: 该笔款项可申请调查，调查期间无需偿还。
      say:
        - 这笔我给您报上去查，查的时候您先不用还。
        - 好比饭馆账单上多了道菜，弄清楚之前，这钱不用付。
      cues: [不用还 | 无需偿还 | 不需要还 | 不用付 | 先别还 | 先不还 | 不必还 | 不用你还 | 不用你出 | 不用你承担 | 暂时不用 | 挂账 | 挂起 | 不找你要]
      topic: 要我还 | 得还 | 谁出 | 算谁的
      ask: [这钱不会要我还吧？, 你就说，这笔算谁的？]
      yes_no: ["no"]
      heard: [先不用还啊，那还好。, 行，那你们好好查查。]
    - id: replace
      text: 原卡需立即冻结，新卡将在 5 个工作日内寄达。
      say:
        - 这张卡我先给您冻结，再寄张新卡，五个工作日到。
        - 就跟丢了钥匙换锁一样，旧卡停掉，给您换张新的。
      cues: [冻 | 停 | 锁 | 挂失 | 止付 | 作废 | 注销, 新卡 | 新的 | 换 | 补 | 寄]
      topic: 再刷 | 这张卡 | 还能用 | 接着刷
      ask: [那我这张卡还能用吗？, 他要是再刷怎么办？]
      heard: [行，赶紧给我停了。, 好，换一张踏实。]
  concerns:
    - id: duration
      text: 调查一般在 30 天内完成，结果以短信告知。
      say:
        - 一般三十天以内，有结果就发您短信。
        - 差不多一个月，您不用追着问。
      cues: [30 | 1个月 | 四周]
      topic: 查多久 | 结果 | 查完
      ask: [你们得查多久啊？, 到底什么时候有结果？]
      heard: [够久的，行吧。, 好，那我等着。]
    - id: police
      text: 银行受理无需报案回执；建议同时报警，并保留扣款短信。
      say:
        - 我们这边不用等回执，不过建议您报个警，短信留好。
        - 最好报一个，不耽误我们这边查。
      cues: [建议 | 最好 | 回执 | 可以报 | 不耽误 | 不强制 | 不是必须 | 报一个 | 报个]
      topic: 报警 | 派出所 | 报案
      ask: [我用不用报警啊？, 那派出所我去还是不去？]
      yes_no: ["no"]
      heard: [行，我下班去一趟。, 好，我知道了。]
    - id: linked
      text: 新卡卡号会变，原有的自动扣费需要重新绑定。
      say:
        - 卡号会变，到时候您得重新绑一下。
        - 拿到新卡，挨个儿再绑一遍就行。
      cues: [重新 | 重绑 | 再绑 | 换绑 | 会变 | 改成 | 更新]
      topic: 话费 | 绑 | 自动扣
      ask: [我话费还绑着呢，咋办？, 那些自动扣的还扣得了吗？]
      yes_no: [open, "no"]
      heard: [有点麻烦，行吧。, 好，到时候我改。]
  next_step: 当场提交申请，把受理编号发短信给客户。
  agent_lines:
    next_step: 那我现在就给您提交，受理编号马上发您短信，行吗？
  customer:
    name: 何女士
    situation: 我是小学老师，早上起来才看见扣款短信。卡一直在我钱包里。上周我点过一个快递理赔的链接。
    details:
      - asked: "卡号尾号是多少？ | 是哪张卡？ | 尾号 | 卡号 | 哪张卡"
        say: 卡尾号九五二七。
      - asked: "这笔是多少钱？ | 是在哪个商户消费的？ | 商户"
        say: 那笔是一千四百八，叫什么星澜数码。
      - asked: "是什么时候扣的款？ | 交易发生在几点？"
        say: 昨天凌晨两点多，我正睡觉呢。
      - asked: "卡还在您身上吗？ | 卡有没有丢过？"
        say: 卡一直在我钱包里。
      - asked: "会不会是家里人用的？ | 卡借给过别人吗？"
        say: 家里都问过了，没人用。
      - asked: "最近点过什么链接吗？ | 卡号在哪儿泄露过吗？ | 链接"
        say: 上周点过一个快递链接，填了卡号。
      - asked: "收件地址有变化吗？ | 新卡寄到哪儿？"
        say: 地址没变，还是家里那个。
      - asked: "您是怎么发现的？ | 什么时候看到这笔的？"
        say: 我早上起来看见扣款短信才知道。
      - asked: "还有别的可疑交易吗？ | 就这一笔吗？"
        say: 我翻了一遍，不认识的就这一笔。
      - asked: "在这家店买过东西吗？ | 认识这个商户吗？"
        say: 这家店我听都没听过。
      - asked: "验证码给过别人吗？ | 有没有输过密码？"
        say: 那个快递页面上，我好像输过一回验证码。
      - asked: "报警了吗？ | 发现以后您做了什么？"
        say: 我没报警，卡也没动，先打给你们了。
      - asked: "卡上绑了自动扣费吗？ | 有哪些定期扣款？"
        say: 话费和视频会员都绑的这张卡。
      - asked: "还有别的卡能用吗？ | 这几天用钱受影响吗？"
        say: 我还有张工资卡，能先顶着。
      - asked: "您自己最后一次刷卡是什么时候？ | 最近一笔本人消费是什么？"
        say: 我自己最后一回刷，是三天前在超市。
    lines:
      opening:
        - 喂，我卡上有笔钱不是我花的，这也得我还吗？
        - 你好，我卡被人刷了一千四百八，不会要我还吧？
      worry: [我现在手都是抖的。, 那可是我半个月生活费。]
      doubt: [别查到最后，还是让我自己认。, 是不是你们把我信息漏了？]
      agree: [行，你赶紧办吧。, 好，我等你短信。]
en:
  title: A charge the customer didn't make
  company: Alder Bank
  agent_name: Priya
  brief: You are Priya at Alder Bank card services. A customer is calling about an unfamiliar charge. Find out what happened and explain the process. Do not promise the outcome, and never ask for a PIN or a code.
  file: ["Card ending 9527", "$320 online at Starlane Electronics, early yesterday"]
  faq: Upon report of an unauthorized transaction, a provisional credit is issued and no payment of the disputed amount is required during the investigation. The issuer initiates a chargeback through the merchant acquirer. The compromised card is blocked immediately and a replacement is delivered within 5 business days.
  terms:
    provisional credit: We take it off your bill for now, while we look into it.
    chargeback: That's us asking the store's bank for the money back.
    merchant acquirer: That's just the bank that takes payments for the store.
    compromised: It means someone else may have your card number.
  facts:
    - id: hold
      text: The charge can be disputed, and you do not have to pay it during the investigation.
      say:
        - You don't have to pay it while we look into it.
        - It's like a dish you never ordered. It comes off your bill while we check.
      cues: [not have to pay | not need to pay | no need to pay | not pay | not be paying | not be charged | not owe | off your bill | take it off | on hold | provisional credit | temporary credit | credit it back | not responsible | not liable | not on the hook]
      topic: have to pay | who pays | stuck with
      ask: ["Do I have to pay that?", "Just tell me, am I stuck with it?"]
      yes_no: ["no", "no"]
      heard: ["Oh, that's a relief.", "Okay. Good."]
    - id: replace
      text: The card must be blocked now, and a replacement arrives within 5 business days.
      say:
        - I'll block this card now, and a new one will reach you in five business days.
        - It's like changing the locks. We cancel the old card and send a new one.
      cues: [block | cancel | freeze | frozen | lock | close | shut | deactivate, new one | new card | replacement | replace | another card | reissue | fresh]
      topic: still use | again | my card
      ask: ["Can I still use my card?", "What if they try it again?"]
      heard: ["Yes, shut it down.", "Okay, I'd feel better with a new one."]
  concerns:
    - id: duration
      text: An investigation usually finishes within 30 days, and the result is sent by text.
      say:
        - Usually under thirty days, and we'll text you the result.
        - About a month. You won't need to chase us.
      cues: [30 | 1 month | 4 weeks]
      topic: investigation | hear back | how long
      ask: ["How long does the investigation take?", "But when will I hear back?"]
      heard: ["That's a while. Okay.", "All right, I'll wait."]
    - id: police
      text: A police report is not required for the dispute, although you may file one.
      say:
        - You can, but we don't need a report to get started.
        - That's up to you. It won't hold anything up here.
      cues: [not need | no need | not required | not have to | up to you | optional | not necessary | if you want | if you like | can file]
      topic: police | cops
      ask: ["Should I call the police?", "So do I need a police report or not?"]
      yes_no: [open, "no"]
      heard: ["Okay, one less thing.", "Right, I'll think about that."]
    - id: linked
      text: The card number will change, so recurring payments must be updated.
      say:
        - The number changes, so you'll need to update those.
        - Just give each of them the new number when it comes.
      cues: [update | new number | change | switch | re-enter | move them | add the new]
      topic: phone bill | subscriptions | recurring
      ask: ["What about my phone bill? It's on there.", "Will my subscriptions still go through?"]
      yes_no: [open, "no"]
      heard: ["Ugh. Okay.", "Fine, I'll make a list."]
  next_step: File the dispute on the call and text the case number.
  agent_lines:
    next_step: I'll file this right now and text you the case number, okay?
  customer:
    name: Ms. Haddad
    situation: I teach third grade, and I saw the alert when I woke up. The card's been in my wallet the whole time. Last week I clicked a link about a missed package.
    details:
      - asked: "What are the last four digits? | Which card is it? | last four | card number"
        say: The card ends nine five two seven.
      - asked: "How much is the charge? | Who's the merchant? | merchant"
        say: "The charge is three twenty, at some Starlane Electronics."
      - asked: "When was the charge made? | What time did it go through?"
        say: "It went through yesterday, two in the morning. I was asleep."
      - asked: "Do you have the card with you? | Has it been lost or stolen? | stolen"
        say: The card's right here in my wallet.
      - asked: "Could someone in your family have used it? | Does anyone else have access?"
        say: I asked at home. Nobody used it.
      - asked: "Have you clicked any odd links? | Did you enter your card number anywhere?"
        say: I put my card number into a delivery link last week.
      - asked: "Is your address still the same? | Where should we send the new card?"
        say: My address is the same one you have on file.
      - asked: "How did you find out? | When did you notice it?"
        say: I saw the alert on my phone when I woke up.
      - asked: "Are there other charges you don't recognize? | Is it just the one?"
        say: "I went through the list, and that's the only one that isn't mine."
      - asked: "Have you shopped there before? | Do you know that store?"
        say: I've never even heard of that store.
      - asked: "Did you give anyone a code? | Have you shared your PIN?"
        say: I think I typed a code into that delivery page. Never my PIN.
      - asked: "Have you called the police? | What have you done so far?"
        say: I haven't called the police or touched the card. I called you first.
      - asked: "Any recurring payments on the card? | Which bills come out of it?"
        say: My phone bill and my streaming are on this card.
      - asked: "Do you have another card to use? | Can you manage without it?"
        say: I've got my debit card to get by on.
      - asked: "When did you last use the card yourself? | What was your last purchase?"
        say: "I last used it three days ago, at the grocery store."
    lines:
      opening:
        - Hi, there's a charge on my card that isn't mine. Do I have to pay it?
        - Hello, someone spent three hundred twenty dollars on my card. Am I stuck with that?
      worry: ["I'm actually shaking right now.", "That's my grocery money."]
      doubt: ["I bet I end up paying anyway.", "Did you guys leak my number?"]
      agree: ["Yes, please go ahead.", "Okay, I'll watch for the text."]
