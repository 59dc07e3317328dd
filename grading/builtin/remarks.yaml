# What the built-in judge says. {phrase} is the agent's words, {heard} the customer's words before
# them and {answer} those after. {everyday} is what the wording lists give for {phrase}: if they give
# anything, `swap` is the tip. A reason must be true of its line, and one with no tip makes no fix.
unsure:
  reason:
    zh: （把握不大）
    en: " (Unsure.)"
scripted:
  reason:
    zh: 整通电话的措辞偏书面，这一项因此最多 1 分。
    en: 'The call as a whole is formal in its wording, which holds this mark at 1.'
too_tidy:
  reason:
    zh: 整通电话里数到的口语特征不够多，这一项因此最多 1 分。
    en: 'Too few signs of speech were counted in the call for this mark to be a 2.'
nonsense:
  reason:
    zh: 坐席的话大多是零散的字词，听不出完整的意思。
    en: Most of what the agent says is loose letters or words, with no sentence in them.
  tip:
    zh: 用整句话回答对方，比如“{example}”。
    en: 'Answer the customer in a sentence, as in "{example}".'
  example:
    zh: 行，我给您查一下
    en: "Sure, let me look that up"
one_line:
  reason:
    zh: 除了道别，坐席只说了这一轮，不足以拿 2 分。
    en: "The agent says only this, a goodbye aside, which is too little to earn a 2."
unclear:
  reason:
    zh: 听不出这句话和电话要谈的事有什么关系。
    en: It is hard to hear what this line does for the call.
astray:
  reason:
    zh: 这句话和这通电话要谈的事无关。
    en: 'This line has nothing to do with what the call is about.'
  tip:
    zh: 去掉这句，说回这通电话的正事；对方问了什么，就先答什么。
    en: 'Cut it and get back to the reason for the call. If they asked something, answer that first.'

fillers_good:
  reason:
    zh: 有“{phrase}”这样的口头语，像在说话。
    en: 'Spoken markers such as "{phrase}" make it sound like talk.'
fillers_light:
  reason:
    zh: 语气放松，像在说话而不是念稿。
    en: The manner is easy, and sounds said, not read.
fillers_none:
  reason:
    zh: 句子里几乎没有“嗯”“啊”“呢”之类的语气词。
    en: 'The sentences have hardly any fillers such as "um" or "you know".'
fillers_few:
  reason:
    zh: 开头的应答不算，句子里的语气词和口头语不多。
    en: 'Opening words aside, the sentences have few fillers or spoken markers.'
fillers_stuck_on:
  reason:
    zh: 虽然加了“{phrase}”，这一轮的其余部分仍有书面腔。
    en: '"{phrase}" is stuck onto a line that still sounds written.'
fillers_everywhere:
  reason:
    zh: 几乎每一轮都用“{phrase}”之类的词开头。
    en: 'Next to every turn starts with a word such as "{phrase}".'

syntax_good:
  reason:
    zh: 整通电话的措辞大多是口语。
    en: 'Most of the wording in the call is that of speech.'
syntax_mostly_good:
  reason:
    zh: 除了被点出的书面说法，大多是日常的短句。
    en: "Apart from the written phrase that was flagged, most is in short, everyday clauses."
syntax_formal:
  reason:
    zh: “{phrase}”偏书面，有更口语的说法。
    en: '"{phrase}" is formal, and there is an everyday way to say it.'
  tip:
    zh: 换成日常的词：{swaps}。
    en: 'Use the everyday word: {swaps}.'
syntax_written:
  reason:
    zh: “{phrase}”这样的措辞偏书面。
    en: 'Wording such as "{phrase}" is closer to writing than to talk.'
syntax_flat:
  reason:
    zh: 整通电话里数到的口语特征不够多，拿不到 2 分。
    en: 'Too few signs of speech were counted in the call to earn a 2.'
canned_courtesy:
  reason:
    zh: “{phrase}”是客服套话，对谁都这么说。
    en: '"{phrase}" is a stock courtesy, said to every customer alike.'
  tip: &drop_tip
    zh: 去掉“{phrase}”这句套话，其余的照说。
    en: 'Cut the formula "{phrase}", and keep the rest.'
  swap: &swap
    zh: 把“{phrase}”换成“{everyday}”。
    en: 'In place of "{phrase}", say "{everyday}".'
written_register:
  reason:
    zh: “{phrase}”是公文或机器人的说法。
    en: '"{phrase}" is officialese or a chatbot formula.'
  tip:
    zh: 不用“{phrase}”，直接说谁要做什么；没有实际内容就整句去掉。
    en: 'Say who does what without "{phrase}". If that leaves nothing, cut the line.'
  swap: *swap
officialese:
  reason:
    zh: 这一句书面词一个接一个，像在念文件。
    en: One written phrase follows another here, like a letter read aloud.
  tip:
    zh: 拆成短句，再换成日常的词：{swaps}。
    en: "Break it into short clauses, in everyday words: {swaps}."
formula_chain:
  reason:
    zh: 整通电话里有 {count} 处“{phrase}”这样的机器人套话。
    en: 'The call is strung from {count} chatbot formulas such as "{phrase}".'
  tip: *drop_tip
  swap: *swap
announcer_opening:
  reason:
    zh: 开头三轮里没听到“啊”“呢”“那个”之类的语气词或口头语。
    en: 'No spoken marker such as "so", "just" or "oh" was heard in the first three turns.'
  tip:
    zh: 说正事之前，先像聊天那样起个头，比如“{example}”。
    en: 'When you come to the reason for the call, lead in as you would in a chat: "{example}".'
  example:
    zh: 是这样啊……
    en: "So, it's about…"

enumeration:
  reason:
    zh: 从“{phrase}”起给要点编了号，像在念清单。
    en: 'From "{phrase}" on, the points are numbered like a form.'
  tip: &list_tip
    zh: 别一口气列完。先说最要紧的一项，等对方应了，再顺口带出下一项。
    en: Do not run through them all. Give the main one, let them answer, then bring up the next.
enumeration_marks:
  reason:
    zh: 要点带着序号或项目符号，是书面清单。
    en: "The points carry numbers or bullets, as in a written list."
  tip: *list_tip
list_announced:
  reason:
    zh: “{phrase}”是在预告一张清单。
    en: '"{phrase}" announces a list.'
  tip: *list_tip
points_stacked:
  reason:
    zh: 这一轮一口气讲了很多，中间没有停下来等对方。
    en: 'A lot is said in this one turn, with no stop for the customer.'
  tip:
    zh: 拆成两三轮说，每讲完一段就停一下，让对方接话。
    en: Spread it over two or three turns, and stop after each part so that they can answer.
lists_none:
  reason:
    zh: 没有编号罗列。
    en: 'Points are not numbered or read out as a list.'
brief:
  reason:
    zh: 多数发言不长。
    en: 'Most turns are short.'
rambling:
  reason:
    zh: 这一轮绕来绕去，口头语和改口太多，要点被埋住了。
    en: 'This turn wanders: the point is buried in fillers, hedges and fresh starts.'
  tip:
    zh: 先想好这一轮要说的那一件事，用一两句说完就停。
    en: 'Decide on the one thing that this turn is for, say it in a sentence or two, and stop.'
long_turn_zh:
  reason:
    zh: 这一轮一口气说了 {length} 个字，电话里偏长。
    en: "This turn runs to {length} characters, which is long for a phone call."
  tip: &short_tip
    zh: 拆开说：先讲最要紧的一两句，等对方应一声，再说其余的。
    en: Split it. Say the part that matters most, let them answer, and then give the rest.
long_turn_en:
  reason:
    zh: 这一轮一口气说了 {length} 个词，电话里偏长。
    en: "This turn runs to {length} words, which is long for a phone call."
  tip: *short_tip
padding:
  reason:
    zh: “{phrase}”是现成的套话，把这一轮拉长了。
    en: '"{phrase}" is a stock phrase, and makes the turn longer.'
  tip: *drop_tip
  swap: *swap
repeat:
  reason:
    zh: “{phrase}”前面已经原样说过。
    en: '"{phrase}" was said before, word for word.'
  tip:
    zh: 对方听过了。要么不说，要么换个更短的说法。
    en: They have heard it. Leave it out, or put it in fewer and other words.

rude:
  reason:
    zh: “{phrase}”太冲，像在顶撞或打发对方。
    en: '"{phrase}" is too rough for a customer.'
  tip:
    zh: 去掉这句，改说你能做什么：“{example}”。
    en: 'Cut it, and say what you can do: "{example}".'
  example:
    zh: 我看看能怎么办啊
    en: Let me see what I can do
gushing:
  reason:
    zh: “{phrase}”是现成的说法，对谁都能说，听不出真情绪。
    en: '"{phrase}" is a ready-made phrase that would fit any customer, and shows no feeling.'
  tip: *drop_tip
  swap: *swap
rules_first:
  reason:
    zh: 对方说“{heard}”，回答却先搬出了规定。
    en: 'The customer said "{heard}", and the rules came first.'
  tip: &care_tip
    zh: 先回应对方这句话，比如“{example}”，再讲事情。
    en: 'Answer the feeling first, with something like "{example}", and then get to the facts.'
  example:
    zh: 嗯，您的心情我明白
    en: "Yeah, I can see why you'd feel that"
complaint_missed:
  reason: &mood_missed
    zh: 对方说“{heard}”，这一轮没有接这份情绪。
    en: 'The customer said "{heard}", and the reply passes over the feeling.'
  tip: *care_tip
  example:
    zh: 哎，不好意思，给您添麻烦了
    en: "Oh, sorry, that's no good"
anxious_missed:
  reason: *mood_missed
  tip:
    zh: 先用一句短话给结论，带上一句“{example}”，细节放后面。
    en: 'Give the answer first, in one short line, with a word such as "{example}". Details can wait.'
  example:
    zh: 您先别急啊
    en: "I know, it's a worry"
doubt_missed:
  reason: *mood_missed
  tip: *care_tip
  example:
    zh: 您多问一句是对的
    en: "Fair enough, I'd ask too"
mood_met:
  reason:
    zh: 对方说“{heard}”，坐席回应了这份情绪。
    en: 'The customer said "{heard}", and the agent spoke to the feeling.'
mood_taken_up:
  reason:
    zh: 对方说“{heard}”，坐席接着这件事往下说。
    en: 'The customer said "{heard}", and the agent took the matter up.'
mood_unclear:
  reason:
    zh: 对方说“{heard}”，回答里没有套话，也没有先搬规定。
    en: 'The customer said "{heard}", and the reply uses no stock sympathy and cites no rule.'
mood_perhaps_missed:
  reason:
    zh: 对方说“{heard}”，回答里没听到明确的安抚或认同。
    en: 'The customer said "{heard}", and no clear word of sympathy was heard in the reply.'
tone_even:
  reason:
    zh: 这一轮没有现成的客套，也没有过火的热情。
    en: 'This turn has no stock sympathy and no gushing.'
tone_plain:
  reason:
    zh: 没听到套话式的热情，也没听到明确的安抚或回应。
    en: 'No gushing was heard, and no clear word of warmth either.'

picked_up:
  reason:
    zh: 接着对方的话往下说，用到了对方说的“{phrase}”。
    en: 'The reply takes up "{phrase}" from what the customer said.'
engaged:
  reason:
    zh: 对方说“{heard}”，坐席对此有回应。
    en: 'The customer said "{heard}", and the agent reacts to it.'
acknowledged:
  reason:
    zh: 坐席在这一轮先应了一声，或者向对方发问。
    en: 'In this turn the agent acknowledges the customer, or asks them something.'
answered:
  reason:
    zh: 对方问“{heard}”，坐席随即作了回应。
    en: 'The customer asked "{heard}", and a short reply follows at once.'
not_picked_up:
  reason:
    zh: 对方说“{heard}”，回答很少沿用对方的词。
    en: 'The customer said "{heard}", and the reply uses few of their words.'
question_ignored:
  reason:
    zh: 对方问“{heard}”，没得到想要的回答，接着又说“{answer}”。
    en: 'The customer asked "{heard}" and was not satisfied with the reply: they went on "{answer}".'
  tip:
    zh: 先正面回答对方问的事；答不上来就直说，并告诉对方怎么能查到。
    en: 'Answer what they asked before anything else. If you do not know, say so, and say how you will find out.'
left_puzzled:
  reason:
    zh: 听完这一轮，对方说“{answer}”。
    en: 'After this turn the customer said "{answer}".'
  tip:
    zh: 对方没跟上。先用一句大白话说清对他意味着什么，再停下来。
    en: 'They did not follow. Say in one plain sentence what it means for them, and stop there.'
left_hanging:
  reason:
    zh: 坐席只说了这一句，对方问“{answer}”，没有得到回答。
    en: 'The agent says only this, and the customer''s "{answer}" gets no reply.'
  tip:
    zh: 留在线上，回答对方的问题。
    en: 'Stay on the line and answer them.'
same_line_again:
  reason:
    zh: 对方说“{heard}”，坐席却把前面说过的话又说了一遍。
    en: 'The customer said "{heard}", and the agent said much the same words as before.'
buried:
  reason:
    zh: 对方说“{heard}”，回答却绕了一大圈。
    en: 'The customer said "{heard}", and the reply goes a long way round.'
  tip:
    zh: 第一句就给答案，把铺垫和改口都去掉。
    en: 'Put the answer in the first sentence, and leave out the run-up and the second thoughts.'
stock_reply:
  reason:
    zh: 回答用“{phrase}”这句现成话开头。
    en: 'The reply opens with the ready-made "{phrase}".'
many_questions:
  reason:
    zh: 一轮里连问了好几个问题。
    en: Several questions come in one turn.
  tip:
    zh: 一次只问一个，等对方答完再问下一个。
    en: "Ask one, and wait for the answer."
monologue:
  reason:
    zh: 坐席没有回应过对方的任何一句话。
    en: The agent never answers anything that the customer says.
  tip:
    zh: 说一两句就停，问一句“{example}”。
    en: 'Stop after a sentence or two and ask "{example}".'
  example:
    zh: 您看行吗？
    en: "Does that work?"

faq_recital:
  reason:
    zh: 一轮里连用术语（{terms}），一个也没解释。
    en: "One turn has several terms ({terms}) and explains none."
  tip: &term_tip
    zh: 一次只留一个术语，说完“{phrase}”紧跟一句“{example}”。
    en: 'Keep to one term, and follow "{phrase}" with "{example}".'
  example: &term_example
    zh: 说白了就是……
    en: "which just means…"
term_unexplained:
  reason:
    zh: 用了“{phrase}”，却没有举例或换成大白话。
    en: '"{phrase}" is used with no example and no everyday words for it.'
  tip: *term_tip
  example: *term_example
answer_read_out:
  reason:
    zh: 这段回答里没有例子或比方，整通电话的措辞也不够口语。
    en: 'This answer has no example or comparison, and the call has few signs of speech.'
no_example:
  reason:
    zh: 这段回答里没有例子或比方。
    en: 'This answer has no example or comparison.'
example_given:
  reason:
    zh: 用例子或比方（“{phrase}”）来解释。
    en: 'The answer comes with an example or a comparison ("{phrase}").'
retold:
  reason:
    zh: 答案是用日常的话讲的。
    en: 'The answer is put into everyday words.'
term_explained:
  reason:
    zh: 说完“{phrase}”紧跟着做了解释。
    en: '"{phrase}" is explained as soon as it is said.'
answer_plain:
  reason:
    zh: 答案是用日常的话说的，对方没有表示听不懂。
    en: 'The answer is in everyday words, and the customer showed no sign of being lost.'

misread_feedback:
  reason:
    zh: 对方在抱怨（“{heard}”），回答却是“{phrase}”。
    en: 'The customer complained ("{heard}") and the answer was "{phrase}".'
  tip: &complaint_tip
    zh: 先认下来，再问经过：“{example}”。
    en: 'Own it, then ask: "{example}".'
  example: &complaint_example
    zh: 哎呀，真不好意思，当时是怎么回事？
    en: "Oh, I'm sorry. What happened?"
same_reply:
  reason:
    zh: 对方抱怨（“{heard}”）时，得到的回应和说好话时一模一样。
    en: 'A complaint ("{heard}") got the same reply as a good word did.'
  tip: *complaint_tip
  example: *complaint_example
complaint_dropped:
  reason:
    zh: 对方说“{heard}”，这一轮没有就此追问。
    en: 'The customer said "{heard}", and this reply asks nothing about it.'
  tip: *complaint_tip
  example: *complaint_example
vague_dropped:
  reason:
    zh: “{heard}”是含糊的回答，却没有再探一句。
    en: '"{heard}" is a vague answer, and it was left at that.'
  tip:
    zh: 轻轻追一句：“{example}”。
    en: 'Probe gently: "{example}".'
  example:
    zh: 听着差点意思，是哪块儿不太顺？
    en: "Only okay? Which bit bugged you?"
praise_dropped:
  reason:
    zh: 对方说“{heard}”，却没有顺势问问建议。
    en: 'The customer said "{heard}", and was not asked for ideas.'
  tip:
    zh: 顺着问一句：“{example}”。
    en: 'Build on it: "{example}".'
  example:
    zh: 那要是能改一处，您想改哪儿？
    en: "If you could change one thing, what would it be?"
probed:
  reason:
    zh: 对方说“{heard}”，坐席接着问了下去。
    en: 'The customer said "{heard}", and the agent followed it with a question.'
taken_up:
  reason:
    zh: 对方说“{heard}”，坐席把这个问题接了下来。
    en: 'The customer said "{heard}", and the agent took the problem on.'

profile_recital:
  reason:
    zh: 把客户资料一条接一条地念了出来。
    en: "Facts from the customer's file are read out in a row."
  tip: &fact_tip
    zh: 客户的情况只挑一条和这次有关的，顺口带出来：“{example}”。
    en: 'Pick one thing that you know of them and that bears on the offer, and drop it in: "{example}".'
  example: &fact_example
    zh: 看您最近……
    en: "I saw you've been…"
file_cited:
  reason:
    zh: “{phrase}”让对方听出你在看档案。
    en: '"{phrase}" tells the customer that you are reading their file.'
  tip: *fact_tip
  example: *fact_example
no_facts:
  reason:
    zh: 没能确认坐席提到了这位客户的具体情况。
    en: 'No mention of a known fact about this customer could be made out.'
  tip: *fact_tip
  example: *fact_example
fact_in_passing:
  reason:
    zh: 顺口带出了客户的情况。
    en: Something known about the customer comes up in passing.
pitch_after_buy_signal:
  reason:
    zh: 对方已经说“{heard}”，却还在讲卖点。
    en: 'The customer said "{heard}", and the pitch went on.'
  tip: &close_tip
    zh: 对方要了就收住，直接说下一步：“{example}”。
    en: 'They have said yes, so stop selling and take the step: "{example}".'
  example: &close_example
    zh: 行，我现在就给您办
    en: "Great, I'll set that up now"
close_missed:
  reason:
    zh: 对方说“{heard}”之后，没有马上给出具体一步。
    en: 'After "{heard}", no concrete step follows at once.'
  tip: *close_tip
  example: *close_example
closed:
  reason:
    zh: 对方一说“{heard}”，就转到了具体一步。
    en: 'At "{heard}", the agent moves to a concrete step.'
repeated_angle:
  reason:
    zh: 连着两次用同一个理由挽回。
    en: Two tries in a row use the same argument.
  tip: &angle_tip
    zh: 换个角度：把第一步变小，或者问问顾虑：“{example}”。
    en: 'Change the angle. Offer a smaller first step, or ask: "{example}".'
  example: &angle_example
    zh: 您主要是哪块儿拿不准？
    en: "What's putting you off?"
gave_up:
  reason:
    zh: 对方一说“{heard}”就放弃了。
    en: 'At "{heard}", the agent gives up.'
  tip: *angle_tip
  example: *angle_example
no_angle:
  reason:
    zh: 对方说“{heard}”之后，坐席接着往下说，没能确认换了角度。
    en: 'After "{heard}" the agent goes on, but no new angle could be made out.'
  tip: *angle_tip
  example: *angle_example
new_angle:
  reason:
    zh: 对方说“{heard}”之后，坐席没有放弃，又试了一次。
    en: 'After "{heard}", the agent does not give up, and tries again.'
kept_open:
  reason:
    zh: 对方说“{heard}”之后，没有就此放手，而是约了下一步。
    en: 'After "{heard}", the agent keeps the talk going with a next step.'
no_next_step:
  reason:
    zh: 对方说“{excuse}”，电话结束时却没有约定具体的下一步。
    en: 'The customer said "{excuse}", and the call ends with nothing definite arranged.'
  tip: &step_tip
    zh: 挂之前自己定个时间：“{example}”。
    en: 'Name a time yourself before you go: "{example}".'
  example: &step_example
    zh: 那我周四下午再打给您，行吗？
    en: "Shall I try you Thursday afternoon?"
left_open:
  reason:
    zh: 结束时没有确定的下次联系或行动。
    en: The call ends with no definite next contact or action.
  tip: *step_tip
  example: *step_example
arranged:
  reason:
    zh: 结束前提出了具体的下一步。
    en: 'A definite next step is put before the end.'
defensive_credentials:
  reason:
    zh: 对方有疑虑，回答却是摆资质（“{phrase}”）。
    en: 'A doubt is answered with credentials ("{phrase}").'
  tip: &doubt_tip
    zh: 先认同，再反问：“{example}”。
    en: 'Agree, then ask back: "{example}".'
  example: &doubt_example
    zh: 您小心点是对的，主要担心哪块儿？
    en: "Fair enough, I'd check too. What's the worry?"
doubt_no_empathy:
  reason:
    zh: 对方说“{heard}”，回答没有先认同这份疑虑。
    en: 'The customer said "{heard}", and the reply does not grant the doubt.'
  tip: *doubt_tip
  example: *doubt_example
doubt_no_question:
  reason:
    zh: 对方说“{heard}”，坐席表示了理解，但没有反问对方担心什么。
    en: 'The customer said "{heard}". The reply grants the doubt, but asks nothing back.'
  tip:
    zh: 认同之后再问一句：“{example}”。
    en: 'Having agreed, ask: "{example}".'
  example:
    zh: 您主要担心哪块儿？
    en: 'What''s the main worry?'
doubt_met:
  reason:
    zh: 对方说“{heard}”时，先认同再反问。
    en: 'At "{heard}", the agent grants the doubt and asks back.'
doubt_asked:
  reason:
    zh: 对方说“{heard}”，坐席接过了这个话头。
    en: 'At "{heard}", the agent takes the point up.'
doubt_proved:
  reason:
    zh: 对方说“{heard}”，坐席给了对方自己核实的办法。
    en: 'At "{heard}", the agent gives the customer a way to check.'

no_occasion_responsiveness:
  reason:
    zh: 对方还没说什么可接的话，不计分。
    en: "Not marked: the customer said nothing yet to take up."
no_occasion_plain_explanation:
  reason:
    zh: 没听到需要解释的内容，不计分。
    en: "Not marked: nothing was heard that called for an explanation."
no_occasion_feedback_reading:
  reason:
    zh: 没听到明确的好评、抱怨或含糊回答，不计分。
    en: "Not marked: no praise, complaint or vague answer was heard."
no_occasion_closing:
  reason:
    zh: 没听到成交信号，不计分。
    en: "Not marked: no buying signal was heard."
no_occasion_resilience:
  reason:
    zh: 没听到需要挽回的拒绝，不计分。
    en: "Not marked: no refusal was heard that called for another try."
no_occasion_next_step:
  reason:
    zh: 通话还没到结束，或对方不想再接到电话，不计分。
    en: "Not marked: the call did not reach its end, or the customer wants no more calls."
no_occasion_pushback:
  reason:
    zh: 没听到质疑，不计分。
    en: "Not marked: no doubt was heard."
