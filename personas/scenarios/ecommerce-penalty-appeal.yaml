version: 1
id: ecommerce-penalty-appeal
industry: ecommerce
scene: inquiry
zh:
  title: 处罚申诉
  company: 满仓商城
  agent_name: 小彭
  brief: 你是满仓商城的商家客服小彭。一位商家的商品被下架并扣了分，打来问怎么办。照知识库讲清楚，不要承诺申诉结果。
  file: [卖品牌运动鞋，开店五年，首次违规, 一款跑鞋昨天因疑似售假被下架，扣 6 分]
  faq: 商家对违规判定存在异议的，可于 7 日申诉时效内在违规中心发起申诉，并承担举证责任。须提交进货发票及完整授权链路。申诉期间处罚不中止，申诉成立的予以撤销，逾期视为认可。
  terms:
    申诉时效: 就是给您喊冤的期限，过了就不受理了。
    举证责任: 就是得您自己拿东西出来，证明货是真的。
    授权链路: 就是从品牌到代理再到您，每一手都有张同意卖的证明。
    处罚不中止: 就是等结果这几天，鞋还是不能卖。
  facts:
    - id: appeal
      text: 可以申诉，须在 7 天内到后台“违规中心”提交。
      say:
        - 您可以申诉，七天之内，在后台违规中心提交。
        - 就跟交通罚单能复议一样，七天内去申诉就行。
      cues: [7天 | 7日]
      topic: 能申诉 | 申诉吗 | 几天之内 | 期限 | 来得及
      ask: [我能申诉吗，还来得及吧？, 申诉的期限是几天之内？]
      heard: [七天，那还来得及。, 行，有地方说理就好。]
    - id: proof
      text: 需要上传进货发票和品牌授权书。
      say:
        - 您准备两样，进货发票，还有品牌的授权书。
        - 好比给鞋上户口，发票说哪儿来的，授权书说谁让卖的。
      cues: [发票 | 进货单 | 进货凭证 | 进货证明 | 采购凭证, 授权]
      topic: 材料 | 准备 | 交什么
      ask: [那我要准备什么材料？, 到底要交什么，你说全了。]
      heard: [行，这两样我去找。, 好，我找供货商要。]
  concerns:
    - id: wait
      text: 提交后 3 个工作日内出结果，通过站内信通知。
      say:
        - 交上去三个工作日内，站内信告诉您。
        - 一般三天就有信儿。
      cues: [3工作日 | 3天 | 72小时]
      topic: 结果 | 审多久 | 等多久
      ask: [交上去多久有结果？, 我得等多久，给个准话。]
      heard: [行，那我等信儿。, 唉，那就等吧。]
    - id: restore
      text: 申诉成立后，扣分撤销，商品连同原有销量和评价一并恢复。
      say:
        - 只要通过，分退给您，销量评价也都恢复。
        - 过了就跟原来一样，什么都不少。
      cues: [恢复 | 撤销 | 退给 | 还给 | 都在 | 跟原来一样 | 保留 | 能回来 | 加回]
      topic: 销量 | 评价 | 回来
      ask: [原来的销量和评价还能回来吗？, 要是过了，分和评价还在不在？]
      yes_no: ["yes", "yes"]
      heard: [那就好，攒了好几年呢。, 行，这还差不多。]
    - id: relist
      text: 申诉期间请勿重新上架同款，否则会被加重处罚。其他商品可正常销售。
      say:
        - 可别，重新上会加重处罚，别的鞋照常卖。
        - 这款先别上，等结果出来再说。
      cues: [加重 | 别上 | 不要 | 不能 | 不行 | 先别 | 可别 | 等结果 | 不建议]
      topic: 重新上 | 链接 | 先卖
      ask: [我换个链接重新上行不行？, 这几天我能先卖着这款吗？]
      yes_no: ["no", "no"]
      heard: [行，那我不折腾了。, 好吧，先卖别的。]
  next_step: 把申诉入口和材料清单发到商家后台。
  agent_lines:
    next_step: 我现在把入口和清单发您后台，您照着传就行，好吧？
  customer:
    name: 罗老板
    situation: 我卖了五年运动鞋，从没被罚过。货都是从省代理那儿进的。被下架的那款占我一半生意。
    details:
      - asked: "是哪款商品？ | 哪双鞋被下架了？"
        say: 下架的是那款灰色的跑鞋。
      - asked: "处罚单号是多少？ | 有通知编号吗？ | 单号 | 处罚号"
        say: 处罚单尾号三零九六。
      - asked: "什么时候下架的？ | 哪天收到的处罚？"
        say: 昨天下午下架的。
      - asked: "货是从哪里进的？ | 您的供货商是谁？ | 货源"
        say: 货是从省代理那儿进的。
      - asked: "有进货发票吗？ | 品牌授权书在手上吗？"
        say: 发票在手上，授权书得找代理要。
      - asked: "以前被罚过吗？ | 这是第一次违规吗？"
        say: 五年了，头一回被罚。
      - asked: "您的店叫什么？ | 是哪家店铺？ | 店名 | 店铺名"
        say: 我的店叫快步运动。
      - asked: "通知上写的什么原因？ | 处罚是怎么说的？"
        say: 通知上写疑似售假，扣了六分。
      - asked: "提交过申诉了吗？ | 下架以后您做过什么？"
        say: 我还什么都没动，先给你们打的电话。
      - asked: "这款平时卖多少？ | 对生意影响大吗？"
        say: 这款一天卖二十来双，占我一半生意。
      - asked: "还有多少库存？ | 压了多少货？"
        say: 仓库里还压着三百多双。
      - asked: "授权书多久能拿到？ | 联系过代理了吗？"
        say: 代理那边我还没问，平时要个材料得两三天。
      - asked: "有买家投诉过吗？ | 有人说过是假货吗？"
        say: 买家从来没跟我说过鞋是假的。
      - asked: "店开了多久了？ | 您做这行几年了？"
        say: 我卖运动鞋五年了。
    lines:
      opening:
        - 喂，我的鞋是正品，被你们下架了，能申诉吗？
        - 你好，我店被判了售假，这个还能申诉吗？
      worry: [这款一停，我一半生意没了。, 库里还压着三百双呢。]
      doubt: [申诉就是走个过场吧？, 是不是同行举报你们就信？]
      agree: [行，我今天就去弄。, 好，我先把东西凑齐。]
en:
  title: Appealing a penalty
  company: Marketloft
  agent_name: Pete
  brief: You are Pete in seller support at Marketloft. A seller has had a listing removed and a strike recorded, and is calling to ask what can be done. Explain the written answer, and do not promise an outcome.
  file: ["Selling branded sneakers for five years, first violation", "One running shoe removed yesterday as a suspected counterfeit, one strike"]
  faq: Sellers may contest an enforcement action through Account Health within 7 days. The burden of proof rests with the seller, who must establish provenance by means of a supplier invoice and a letter of authorization. The listing remains suppressed pending adjudication.
  terms:
    enforcement action: That's just our name for taking the shoe down and marking your account.
    burden of proof: It means you're the one who has to show they're real.
    provenance: It's where the shoes came from, step by step, back to the brand.
    adjudication: That's someone here reading your papers and deciding.
  facts:
    - id: appeal
      text: An appeal can be filed under Account Health within 7 days.
      say:
        - You can appeal. You've got seven days, and it's under Account Health.
        - It's like fighting a parking ticket. You get a week to tell your side.
      cues: [7 days]
      topic: can I appeal | deadline | still time
      ask: ["Can I appeal? Is there still time?", "What's the deadline to appeal?"]
      heard: ["A week. Okay, there's time.", "Good, so I get my say."]
    - id: proof
      text: A supplier invoice and a letter of authorization from the brand must be uploaded.
      say:
        - You'll need your supplier's invoice, and a letter from the brand saying you can sell them.
        - Think of it as ID for the shoes. The invoice, plus the brand's letter.
      cues: [invoice | receipt | proof of purchase, letter | authorization | permission | authorized]
      topic: need from me | documents | paperwork
      ask: ["What do you need from me?", "Which documents, exactly?"]
      heard: ["Okay, I can get both.", "Right, I'll call my distributor."]
  concerns:
    - id: wait
      text: A decision is sent to the seller inbox within 3 business days of filing.
      say:
        - You'll hear within three business days, in your seller inbox.
        - Usually three days from when you file.
      cues: [3 business days | 3 working days | 3 days | 72 hours]
      topic: hear back | decision | waiting
      ask: ["How soon would I hear back?", "How long will I be waiting for a decision?"]
      heard: ["Okay. I'll be watching for it.", "I guess I can wait that long."]
    - id: restore
      text: If the appeal succeeds, the strike is removed and the listing is restored with its reviews.
      say:
        - If you win, it all comes back, reviews too, and the strike's gone.
        - It'd be just like before. You keep everything.
      cues: [restore | comes back | get them back | get it back | keep | removed | reinstated | like before | wiped | still there]
      topic: reviews | if I win
      ask: ["Would I get my reviews back?", "If I win, is everything put back?"]
      yes_no: ["yes", "yes"]
      heard: ["Good. Those took years.", "Okay, that's fair."]
    - id: relist
      text: The same item must not be relisted during the appeal, as that brings a heavier penalty. Other items can be sold as usual.
      say:
        - Please don't, it'd make the penalty worse. Your other shoes are fine.
        - Hold off on that one until you hear back.
      cues: [do not | worse | hold off | heavier | must not | can not | wait | would not | another strike]
      topic: new listing | relist | keep selling
      ask: ["Can't I just put up a new listing?", "Can I keep selling that shoe meanwhile?"]
      yes_no: ["no", "no"]
      heard: ["Okay, I'll leave it alone.", "Fine. I'll push the others."]
  next_step: Send the appeal page and the list of documents to the seller inbox.
  agent_lines:
    next_step: I'll send the appeal page and a checklist to your seller inbox right now, okay?
  customer:
    name: Mr. Russo
    situation: I've sold sneakers for five years without a single strike. Everything comes from the regional distributor. That shoe is half my business.
    details:
      - asked: "Which listing was it? | What product got taken down?"
        say: It was the gray running shoe.
      - asked: "What's the case number? | Is there a reference on the notice? | case number | case id"
        say: The case ends in three zero nine six.
      - asked: "When was it removed? | What day did you get the notice?"
        say: The listing came down yesterday afternoon.
      - asked: "Where do you get your stock? | Who's your supplier?"
        say: The shoes are from the regional distributor.
      - asked: "Do you have the invoice? | Have you got a letter from the brand?"
        say: I have the invoice. I'd have to ask for a letter.
      - asked: "Have you had a violation before? | Is this your first strike?"
        say: It's my first strike in five years.
      - asked: "What's your shop called? | Which store is this for? | shop name | store name"
        say: My shop is Russo Running.
      - asked: "What does the notice say? | What reason were you given?"
        say: "The notice says suspected counterfeit, one strike."
      - asked: "Have you filed anything yet? | What have you done since?"
        say: I haven't touched anything. I called you first.
      - asked: "How many of those do you sell? | How badly does this affect you?"
        say: That shoe sells twenty pairs a day. It's half my business.
      - asked: "How much stock is left? | Are you holding a lot of pairs?"
        say: I've got three hundred pairs sitting in back.
      - asked: "How soon could you get the letter? | Have you contacted the distributor?"
        say: I haven't called my rep yet. Paperwork usually takes him two days.
      - asked: "Have any buyers complained? | Has anyone said they were fake?"
        say: I've never had a buyer tell me they were fake.
      - asked: "How long have you been selling? | When did you open the shop?"
        say: I've sold sneakers for five years.
    lines:
      opening:
        - Hi, you took down my shoes and they're real. Can I appeal?
        - Hello, I got a counterfeit strike. Can I fight it?
      worry: ["That shoe is half my business.", "I've got three hundred pairs sitting here."]
      doubt: ["Does anyone even read these appeals?", "So a competitor complains and you just believe it?"]
      agree: ["Okay, I'll get on it today.", "Right, I'll pull the papers together."]
