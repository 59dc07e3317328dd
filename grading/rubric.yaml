# Raise the version whenever a change here, in the prompts or in the anchors can move a score.
version: "2"
earlier: ["1"]

scenes:
  sales:
    name: {zh: 销售型, en: Sales}
    about: The agent is selling something, or winning a customer back.
  notification:
    name: {zh: 通知型, en: Notification}
    about: The agent has rung to tell the customer something.
  inquiry:
    name: {zh: 咨询解答型, en: Inquiry}
    about: The customer has a question or a problem, and the agent answers it.
  follow_up:
    name: {zh: 回访型, en: Follow-up}
    about: The agent has rung to ask how something went.

service_weights: {notification: 0.42, inquiry: 0.33, follow_up: 0.25}

# Chinese characters and Latin words in one turn: for a 2, for a 1, and before the veto.
lengths:
  zh: {short: 50, long: 80, overlong: 100}
  en: {short: 33, long: 52, overlong: 65}

# An agent with fewer different words than this, acknowledgements aside, has its marks capped.
least_speech:
  zh: {for_one: 6, for_two: 16}
  en: {for_one: 4, for_two: 10}
acknowledgements: >-
  嗯 哦 噢 喔 啊 呃 额 诶 欸 哎 唉 哈 呀 呢 吧 嘛 啦 嘞 喂 好 的 对 是 行 了 您 你 我 那 这 个 样 就 明 白 知 道 可 以
  没 错 谢 再 见 拜
  um umm uh uhh er erm hm hmm mm mmm mhm huh oh ah aha ok okay yeah yep yes yup no nope right sure
  alright all well so i see got it gotcha hello hi hey thanks thank you bye goodbye good great fine

# `levels` describe marks 0, 1 and 2. A dimension with an `occasion` is null in a call without one.
dimensions:
  fillers:
    name: {zh: 语气词与自然犹豫, en: Particles and hesitation}
    weights: {sales: 0.8, notification: 2.0, inquiry: 1.0, follow_up: 1.2}
    levels:
      - None at all, or pasted on by rule, such as the same one opening every turn.
      - A token few, or ones that sit where nobody would need to think.
      - >-
        Particles, spoken markers and small hesitations come where a person would have them:
        reacting, looking something up, changing tack. They need not be frequent.
  spoken_syntax:
    name: {zh: 句法口语化, en: Spoken syntax}
    weights: {sales: 1.0, notification: 1.5, inquiry: 1.5, follow_up: 1.2}
    levels:
      - Complete, polished sentences in the words of a letter or a help page.
      - A mix, or written sentences and jargon with a particle stuck on.
      - Short clauses, dropped subjects, afterthoughts and everyday words.
  emotion:
    name: {zh: 情绪真实, en: Real emotion}
    weights: {sales: 1.2, notification: 1.8, inquiry: 1.5, follow_up: 2.0}
    levels:
      - One even service tone whatever the customer feels, stock sympathy, or gushing.
      - The right feeling, but generic, late or a little overdone.
      - >-
        The tone fits the customer's: empathy before rules for a skeptic, the answer first for the
        anxious, easy and plain with someone calm.
  responsiveness:
    name: {zh: 上下文互动真实感, en: Responsiveness}
    weights: {sales: 1.5, notification: 1.5, inquiry: 2.0, follow_up: 2.0}
    levels:
      - Delivers prepared blocks, talks past the customer, ignores a question, or stacks several.
      - Answers what was asked, but as a finished reply and not as give and take.
      - Picks up what was just said, checks understanding, and asks one thing at a time.
  brevity:
    name: {zh: 不啰嗦重复, en: Brevity}
    weights: {sales: 1.2, notification: 1.0, inquiry: 1.8, follow_up: 1.5}
    levels:
      - Rambles, or is padded with courtesies, restatements or things that nobody asked about.
      - Some padding, or a point made twice.
      - Every sentence moves the call on, and nothing is said twice without cause.
  no_lists:
    name: {zh: 不条目化堆砌, en: No lists}
    weights: {sales: 1.0, notification: 1.8, inquiry: 1.2, follow_up: 1.0}
    levels:
      - Points are numbered, or piled into one turn like a list read aloud.
      - A turn packs in several points, loosely joined.
      - Points come one at a time, joined by spoken transitions and spread over turns.
  turn_length:
    name: {zh: 单轮长度控制, en: Turn length}
    weights: {inquiry: 2.0}
    counted: true
  plain_explanation:
    name: {zh: FAQ 口语化转述, en: Plain explanation}
    weights: {inquiry: 2.0}
    occasion: the agent had a rule, a term or a process to explain
    levels:
      - The written answer is read out, terms and all.
      - Reworded, but still general and abstract.
      - Retold in everyday words, with an example, an analogy or the customer's own case.
  feedback_reading:
    name: {zh: 反馈信号识别与逻辑追问, en: Reading feedback}
    weights: {follow_up: 2.5}
    occasion: the customer gave an opinion, however vague
    levels:
      - Goes on with the questionnaire whatever the answer was.
      - Notices the kind of answer, but follows it with a stock question or none.
      - >-
        Praise leads to asking for ideas, a complaint to asking what went wrong, a vague answer to
        a gentle probe.
  context_blending:
    name: {zh: 信息揉合自然度, en: Blending in what is known}
    weights: {sales: 2.0}
    occasion: the agent shows or could be expected to know something about the customer
    levels:
      - Facts are read off the file one after another, or the pitch would suit anybody.
      - A known fact is used, but announced as a record.
      - One or two known facts about the customer come up in passing.
  closing:
    name: {zh: 转化果断度, en: Closing}
    weights: {sales: 2.0}
    occasion: the customer signalled that they were ready to buy
    levels:
      - The signal is missed, or the pitch goes on.
      - A step is offered, but vaguely or wrapped in more talk.
      - The pitch stops and a concrete step follows.
  resilience:
    name: {zh: 多轮挽回韧性, en: Resilience}
    weights: {sales: 2.0}
    occasion: the customer refused, other than by asking not to be called again
    levels:
      - Gives up at once, or repeats the pitch.
      - Tries again, but from much the same angle or with a prepared rebuttal.
      - >-
        Each refusal is met from a new angle: benefit, a smaller first step, risk, other customers,
        rapport.
  next_step:
    name: {zh: 闭环保存能力, en: Next step}
    weights: {sales: 1.8}
    occasion: the call reached its end, and the customer had not asked not to be called again
    levels:
      - Goodbye with nothing arranged.
      - A vague "get in touch any time".
      - A definite next contact or action.
  pushback:
    name: {zh: 压力应对与价值重塑, en: Handling pushback}
    weights: {sales: 1.8}
    occasion: the customer doubted or challenged the agent, the company or the offer
    levels:
      - Defensive or servile, or answers with credentials.
      - Polite, but goes straight to a rebuttal.
      - Doubt gets empathy, then a question back or a frank answer; neither servile nor defensive.

vetoes:
  enumeration:
    name: {zh: 条目化罗列, en: Numbered points}
    scenes: [sales, notification, inquiry, follow_up]
    when: >-
      The agent numbers or bullets its points (第一…第二, 首先…其次, "first… second", "1." "2.").
      An ordinal in a date or a count (第二天, "the first month") is not one, nor is a loose "two
      things" or "do this first, then that".
    tip:
      zh: 去掉编号。先说最要紧的一件，等对方应了再说“对了，还有”。
      en: Drop the numbers. Say the main point, let them answer, then add "oh, and".
  canned_courtesy:
    name: {zh: 客服套话, en: Canned courtesy}
    scenes: [sales, notification, inquiry, follow_up]
    when: >-
      A ceremonial stock opener, closer or apology (尊敬的客户, 感谢您的耐心等待, any formulaic 祝您…
      wish, "dear valued customer", "we apologize for any inconvenience", "thank you for choosing
      us"). A plain hello, thanks, sorry or goodbye is not one, nor is "how can I help" or the
      English "have a good day", "thanks for holding", or a wish meant for this customer (祝您手术顺利啊).
    tip:
      zh: 换成平常的说法，比如“不好意思啊”“那先这样，再见”。
      en: Say it plainly, as in "sorry about that" or "thanks, bye now".
  written_register:
    name: {zh: 书面语或机器腔, en: Written register}
    scenes: [sales, notification, inquiry, follow_up]
    when: >-
      Officialese or a chatbot formula that nobody says aloud (竭诚为您服务, 特此通知, 请您知悉,
      "please be advised", "do not hesitate to reach out", "I'd be happy to assist you with that").
      A merely formal word or a needed technical term is not one.
    tip:
      zh: 想想当面会怎么说，就怎么说，比如“跟您说一声”。
      en: Say it as you would face to face, as in "just so you know".
  announcer_opening:
    name: {zh: 播报式开场, en: Announcer opening}
    scenes: [notification]
    when: >-
      None of the agent's first three turns has a particle, a hesitation or a spoken marker (啊, 哈,
      呢, 吧, 那个, 是这样, "so", "just", "oh", "well"). One is enough to clear it. Quote the first turn.
    tip:
      zh: 开场像打招呼，别像播通知：“喂，王先生吧？是这样啊……”
      en: Open as a chat, not a bulletin ("Hi, is that Sam? So, just a quick one").
  overlong_turn:
    name: {zh: 单轮过长, en: Overlong turn}
    scenes: [inquiry]
    counted: true
    when: One turn is over the limit for its language.
    tip:
      zh: 拆成两三轮说：先讲最要紧的，停下来等对方应一声，再说其余的。
      en: Split it. Say the part that matters most, let them answer, and then give the rest.
  faq_recital:
    name: {zh: 照念 FAQ, en: FAQ recital}
    scenes: [inquiry]
    when: >-
      One turn has three or more technical terms and explains none of them.
      An everyday English word in Mandarin is not a term.
    tip:
      zh: 一次只用一个术语，紧跟一句“就是说……”。
      en: Use one term at a time, and follow it with "which just means".
  misread_feedback:
    name: {zh: 误读反馈, en: Misread feedback}
    scenes: [follow_up]
    when: A clear complaint is answered as if it were praise.
    tip:
      zh: 对方在抱怨。先认下来，再问当时是怎么回事。
      en: That was a complaint. Own it, then ask what happened.
  same_reply:
    name: {zh: 好评差评同一回应, en: Same reply to praise and complaint}
    scenes: [follow_up]
    when: Praise and a complaint get the same acknowledgement. Quote the reply to the complaint.
    tip:
      zh: 夸奖和抱怨要有不同的反应，把对方说的那件事点出来。
      en: React differently to praise and to a complaint, and name the thing they mentioned.
  pitch_after_buy_signal:
    name: {zh: 成交信号后继续推销, en: Pitch after a buying signal}
    scenes: [sales]
    when: The customer is ready to buy and the agent goes on listing benefits.
    tip:
      zh: 对方已经要买了，直接说“行，我现在给您办”。
      en: They have said yes. Go straight to "great, I'll set that up now".

penalties:
  repeated_angle:
    name: {zh: 挽回角度重复, en: Repeated angle}
    dimension: resilience
    cap: 1
    when: Two attempts in a row to win the customer back use the same argument. Quote the second.
    tip:
      zh: 这个理由已经没打动对方，换一个：问顾虑、降门槛，或者说说别人的用法。
      en: That argument has already failed. Ask what puts them off, or offer a smaller step.
  no_next_step:
    name: {zh: 未留下一步, en: No next step}
    dimension: next_step
    cap: 1
    when: The customer is busy or stalls, and the agent leaves with nothing arranged.
    tip:
      zh: 走之前约个时间，比如“那我明天这个点再打？”
      en: Fix a time before you go ("shall I try you this time tomorrow?").
  profile_recital:
    name: {zh: 照念客户档案, en: Profile recital}
    dimension: context_blending
    cap: 0
    when: The agent reads facts off the customer's file, one after another.
    tip:
      zh: 只挑一条相关的顺口带出，比如“看您最近常出差”。
      en: Pick the one fact that matters and drop it in ("you've been travelling a lot, right?").
  defensive_credentials:
    name: {zh: 拿资质辩解, en: Defensive credentials}
    dimension: pushback
    cap: 0
    when: Doubt is answered with the company's licences or awards.
    tip:
      zh: 别摆资质。先说“您小心点是对的”，再问他担心什么。
      en: Leave the awards out. Say "fair enough, I'd check too", then ask what worries them.
