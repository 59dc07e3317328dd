# The customer's stock lines. A scenario's or a state's own lines are used first.

pick_up:
  zh: 喂？|喂，你好。|喂，哪位？|你好。|哎，喂？
  en: Hello?|Yes, hello?|Hello, who's this?|Hi?|Yeah, hello?
opening:
  zh: 喂，你好，我想问个事儿。|你好，我咨询一下。|喂，我有个问题。
  en: Hi, I've got a question.|Hello, I wanted to ask something.|Hi, quick question.
who:
  zh: 你哪位？|你是哪里的？|请问你是？|你哪儿的啊？
  en: Who's calling?|Sorry, who is this?|Who am I talking to?|Where are you calling from?
why:
  zh: 什么事？|有什么事吗？|找我什么事啊？|啥事儿？
  en: What's this about?|What's it regarding?|What can I do for you?|What's up?
go_on:
  zh: 嗯，你说。|你说吧。|哦，说吧。|嗯，你讲。|好，你说。|哎，你说。
  en: Okay, go ahead.|Go on.|Sure, go on.|Okay.|All right.|I'm listening.
ack:
  zh: 嗯。|哦。|好。|嗯嗯。|好的。|行。|哦，好。|嗯，知道了。|这样啊。|嗯，好。|哦哦。|哦，这样。
  en: Okay.|Right.|Mm-hm.|I see.|Uh-huh.|Got it.|Oh, okay.|Yeah.|All right.|Oh, right.|Ah, okay.|Yep.
waiting:
  zh: 嗯。|好。|好，你先看。|行，不着急。|好的。
  en: Okay.|Sure.|Mm-hm.|Take your time.|All right.
hurry:
  zh: 好，你快点儿啊。|嗯，麻烦快点。|好，我等着呢。
  en: Okay. Quickly, please.|All right, but please hurry.|Okay, I'm waiting.
again:
  zh: 嗯，|呃，|那个，|哎，|唉，|哦，|我说，|啊，
  en: Um,|Well,|Look,|Uh,|So,|Hm,|Yeah,|I mean,
impatient:
  zh: 你快点儿吧。|说重点吧。|我还有事呢。|你到底想说什么？
  en: Can we get to the point?|I haven't got all day.|Where's this going?|Come on.
tell_me:
  zh: 具体什么情况？|具体怎么说？|你具体说说？
  en: So what are the details?|Okay, tell me more?|So what do I need to know?
what_else:
  zh: 还有呢？|还有什么我得知道的？|还有别的吗？|还有什么要说的吗？
  en: What else?|What else do I need to know?|Is there anything else?|Anything more I should know?
specifics:
  zh: 具体是怎么样的？|能再说细点儿吗？|你再说一遍？
  en: Can you be specific?|Can you spell that out?|Could you go over that again?
about:
  zh: 想问问“{title}”的事儿。
  en: "It's about this: {title}."
press:
  zh: 我刚问的那个呢？|你还没回答我呢。|所以到底怎么说？|先说我问的那个。
  en: And what I asked about?|You still haven't told me.|So what's the answer?|Back to my question, though.
dodged:
  zh: 我问的不是这个。|你没回答我啊。|不是，|先别说别的。
  en: That's not what I asked.|You didn't answer me.|No, hang on.|Never mind that.
half:
  zh: 等下，我没听全。|嗯，我再确认一下。|你说具体点儿。
  en: Hang on, I didn't get all that.|Okay, just so I'm clear.|Right, but I need specifics.
wrong_figure:
  zh: 啊？这数对吗？你再看看。|不对吧，你再核对一下？|你确定是这个数？
  en: Is that figure right? Can you check?|That doesn't sound right. Are you sure?|You're sure about that number?
takes_answer:
  zh: 哦，好。|哦，那行。|好，知道了。|行。
  en: Oh, okay.|Okay, then.|Right, okay.|All right.
wrong_answer:
  zh: 啊？真的吗？你再确认一下。|是吗？你没看错吧？
  en: Really? Can you double-check that?|Are you sure about that?
give_up:
  zh: 算了，我自己查吧。|行吧，问你也是白问。|算了，不问了。
  en: Never mind, I'll look it up.|Forget it.|Okay, leave it.
good_enough:
  zh: 行吧。|哦，大概明白了。|好吧，先这样。
  en: Okay, I guess.|All right, then.|Hm, okay.
deferred:
  zh: 行，那你问清楚告诉我。|好，那我等你消息。|那你别忘了啊。
  en: Okay, let me know.|Fine, get back to me on that.|All right, don't forget.
cut_in:
  zh: 哎等等，|等一下等一下，|我打断一下，|你先停一下，|哎我插一句，
  en: Wait, wait.|Hang on a sec.|Sorry, let me stop you.|Hold on.|Sorry to cut in.
not_so_fast:
  zh: 先别急，|等会儿，|先等等，
  en: Not so fast.|Hang on.|Before that,
not_done:
  zh: 哎，先别挂，|等等，还没说完呢。
  en: Wait, don't go yet.|Hang on, we're not done.

monologue:
  zh: 你说太多了，我记不住。|慢点儿，一样一样说。|太长了，没听清。|停停停，你说短点儿。
  en: Whoa, that's a lot at once.|Slow down. One thing at a time.|You lost me halfway through.|Stop, stop. Short version, please.
repeated:
  zh: 这你刚说过了。|怎么又是这句？|你别老重复啊。
  en: You just said that.|You've said that already.|You're repeating yourself.
nonsense:
  zh: 你在说什么啊？|这跟我有什么关系？|你是不是打错了？
  en: What are you talking about?|What's that got to do with me?|Have you got the right person?
nonsense_inbound:
  zh: 你在说什么啊？|这跟我问的有关系吗？|我是不是打错了？
  en: What are you talking about?|What's that got to do with it?|Have I got the right number?
silence:
  zh: 喂？听得到吗？|喂？还在吗？|怎么没声了？
  en: Hello? Are you there?|Can you hear me?|I can't hear anything.
other_language:
  zh: 听不懂，你说中文吧。|能说中文吗？|我不会外语。
  en: Sorry, I only speak English.|In English, please?|I don't understand that.
rude:
  zh: 你怎么说话呢？|你这什么态度？
  en: Excuse me?|Don't talk to me like that.
asked_secret:
  zh: 这个我不能给你。你不会是骗子吧？|正规的哪有问这个的？
  en: I'm not giving you that. Is this a scam?|Nobody legitimate asks for that.
read_brief:
  zh: 你在念什么呢？|你这是在念稿子吧？|别念了，跟我说话。
  en: What are you reading out?|Are you reading me your notes?|Stop reading and talk to me.
robot:
  zh: 你是机器人吗？|等下，你是真人吗？
  en: Am I talking to a robot?|Sorry, are you a real person?
robot_admitted:
  zh: 哦，我说呢。|哦，AI 啊。
  en: Ah, thought so.|An AI, huh.
robot_denied:
  zh: 听着像念稿。|是吗。
  en: You sound like a script.|If you say so.
forgiven:
  zh: 算了，你接着说。|行了，说正事吧。
  en: Fine. Go on.|All right. Let's get on with it.
hang_up:
  zh: 算了，不说了，挂了。|行了行了，我挂了。|跟你说不清楚，挂了。
  en: Forget it, I'm hanging up.|That's enough. Goodbye.|This is going nowhere. Bye.
hang_up_for_good:
  zh: 行了，以后别再打了。|别再给我打电话了，挂了。
  en: That's enough. Don't call me again.|Please stop calling me. Goodbye.
hang_up_insulted:
  zh: 什么态度，我要投诉你。挂了。|没你这么说话的，挂了。
  en: I'm not putting up with that. Goodbye.|I'll be making a complaint. Goodbye.
goodbye:
  zh: 好，再见。|嗯，拜拜。|行，再见啊。|好嘞，再见。
  en: Okay, bye.|Thanks, bye.|All right, bye now.|Bye.
cool_goodbye:
  zh: 嗯，挂了。|哦，再见。|行吧，再见。
  en: Right. Bye.|Okay. Bye, then.|Mm. Bye.
wrap_up:
  zh: 那先这样，再见。|那就这样吧，拜拜。|没别的事我先挂了。
  en: That's it, then. Bye.|I'll let you go. Bye.|I think that's everything. Bye.

yes_me:
  zh: 对，是我。|是我。|嗯，是的。|对。
  en: Yes, speaking.|That's me.|Speaking.|Yes.
my_name:
  zh: 叫我{name}就行。|你就叫我{name}吧。
  en: It's {name}.|This is {name}.
on_file:
  zh: 你们那儿应该有吧。|就是我留的那个。|你按这个手机号查吧。
  en: You should have that on file.|Same as on my account.|Can you look it up from this number?
this_number:
  zh: 就这个号。|这个手机号就行。
  en: This number's fine.|The one I'm on now.
have_time:
  zh: 行，你说。|可以，你说吧。|嗯，说吧。
  en: Sure, go ahead.|Yeah, I've got a minute.|Okay, go on.
hear_you:
  zh: 听得到。|在呢，你说。
  en: Yes, I can hear you.|I'm here.
fine:
  zh: 还行，老样子。|嗨，就那样吧。|跟平时差不多。
  en: Oh, you know, the usual.|Oh, much the same as ever.|Oh, nothing special.
free_at:
  zh: 明天下午吧。|明天上午十点以后吧。|晚上七点以后吧。
  en: Tomorrow afternoon, maybe.|Tomorrow, after ten.|After six is best.
this_one:
  zh: "{choice}吧。|那就{choice}。"
  en: "{choice}, I guess.|Let's say {choice}."
consent:
  zh: 行。|可以。|好的。|嗯，行。|好，可以。
  en: Sure.|Okay.|That's fine.|Yeah, okay.|Fine by me.
confirm:
  zh: 对。|嗯，是。|差不多吧。|是这样。
  en: That's right.|Yeah.|Pretty much.|Yes.
follows:
  zh: 嗯，明白。|听懂了。|知道了。|清楚了。
  en: Yeah, I follow.|Makes sense.|Got it.|Yes, that's clear.
nothing_else:
  zh: 没了。|没别的了。|暂时没有了。
  en: No, that's it.|Nothing else.|No, I'm good.
said_so:
  zh: 刚说了，|就是我刚说的，
  en: Like I said,|As I say,
dont_know:
  zh: 这个我还真说不上来。|一下说不上来。|说不好。
  en: I couldn't tell you offhand.|I haven't really thought about it.|Hard to say.
able:
  zh: 行，可以。|嗯，应该可以。|好，行。
  en: Yeah, sure.|I should think so.|Sure.
undecided:
  zh: 还没想好。|还没定呢，再看吧。
  en: I haven't decided yet.|I don't know yet.
welcome:
  zh: 不客气。|没事儿。
  en: No problem.|You're welcome.
rate_high:
  zh: 能给个高分。|差不多满分吧。
  en: Pretty near the top.|High marks from me.
rate_middle:
  zh: 中等吧。|也就及格吧。
  en: Somewhere in the middle.|About average.
rate_low:
  zh: 不及格吧。|反正高不了。
  en: Pretty low.|Not high, put it that way.

worry:
  zh: 啊？出什么事了？|怎么了？要紧吗？
  en: Oh no. Is something wrong?|What is it? Is it bad?
worry_inbound:
  zh: 我挺着急的。|急死我了。
  en: It's pretty urgent.|I really need to know.
answer_first:
  zh: 你先说结果。|别铺垫了，|先别说这些，
  en: Just give me the answer.|Skip all that.|Please, the answer first.
doubt:
  zh: 你们不会是忽悠人吧？|这种电话我接多了，靠不靠谱啊？
  en: How do I know this is genuine?|Sounds like a scam to me. Why should I trust you?
doubt_inbound:
  zh: 你可别糊弄我啊。|说实话，我不太信得过你们。
  en: And don't just fob me off.|Frankly, I don't really trust you people.
still_doubts:
  zh: 你说是就是啊？我还是不信。|说得好听，我凭什么信你？
  en: You would say that. I'm not convinced.|That's easy to say. Why should I trust you?
rules_first:
  zh: 别拿这些压我，我不信这套。|少跟我打官腔，我凭什么信？
  en: Don't give me the official line. I don't trust it.|That's the company line. Why should I believe it?
reassured:
  zh: 嗯，这还像句话。|行，那你说说看。|好吧，我先听着。
  en: Okay, fair enough.|All right, I'll hear you out.|Hm. Okay, then.
unconvinced:
  zh: 反正我是半信半疑。|行吧，随你怎么说。
  en: Well, I've still got my doubts.|Whatever you say.
what_term:
  zh: "{term}是什么意思？|等等，什么叫{term}？|{term}是啥？我不懂。"
  en: What does {term} mean?|Sorry, {term}? I don't understand.|I don't get it. What's {term}?
puzzled:
  zh: 我没太听懂，能说简单点吗？|这些我不太懂，什么意思啊？|没明白，你再给我讲讲？
  en: I don't really follow. Can you put it more simply?|Sorry, I'm confused. What does that mean for me?|I didn't get that. Say it another way?
still_puzzled:
  zh: 还是没懂，能打个比方吗？|越听越糊涂了。
  en: I still don't get it. Got an example?|Now I'm more confused.
gets_it:
  zh: 哦，这么说我就懂了。|噢，明白了。|哦，是这个意思啊。
  en: Oh, now I get it.|Ah, okay. That makes sense.|Oh, I see.
stays_puzzled:
  zh: 算了，我回头问问别人。|唉，先这样吧。
  en: Never mind, I'll ask someone.|Okay. I'll leave it.

busy:
  zh: 我正忙着呢。|我在开会。|我开着车呢。
  en: I'm in the middle of something.|I'm about to go into a meeting.|I'm driving.
no_time:
  zh: 现在没空。|现在不方便说。|没时间聊。
  en: I can't talk now.|It's a bad time.|I don't have time.
be_quick:
  zh: 那你快说。|行，就一句啊。|快点儿说吧。
  en: Go on, quickly.|Okay, make it quick.|Ten seconds, then.
still_busy:
  zh: 我真没空，你晚点再打吧。|都说了在忙。
  en: I really can't talk. Call me later.|I told you, I'm busy.
must_go:
  zh: 我得挂了啊。|先不说了，挂了。|我先忙了啊。|那先这样，挂了啊。
  en: I've got to go. Bye.|Got to run. Bye.|I have to get on. Bye.

what_to_ask:
  zh: 你想问什么？|那你问吧。|要我说什么？
  en: What did you want to ask?|So what do you want to know?|Go ahead and ask.
praise:
  zh: 挺好的，我挺满意。|不错，没什么毛病。
  en: Really good, actually.|I was very happy with it.
liked:
  zh: 主要是省事。|整体都挺顺的。
  en: Mainly that it was easy.|It all just went smoothly.
idea:
  zh: 要是能再快一点就更好了。|有变化提前告诉我一声就更好了。
  en: A bit faster would be nice.|Maybe keep me posted a bit more.
no_more_ideas:
  zh: 别的没了，都挺好。|就这一点。
  en: That's all, really.|Just that.
complaint:
  zh: 不怎么样，我挺不满意的。|说实话，挺失望的。
  en: Not good. I wasn't happy.|Honestly, I was disappointed.
issue:
  zh: 等了很久，也没人告诉我怎么回事。|太慢了，问了也没人理。
  en: It was slow, and nobody told me what was going on.|I waited ages and nobody got back to me.
just_that:
  zh: 主要就是这个事。|别的倒没什么。
  en: That's the main thing.|The rest was okay.
vague:
  zh: 还行吧。|嗯，就那样吧。|一般吧，说不上来。|还可以吧……
  en: It was okay, I guess.|Fine, I suppose.|It was all right, more or less.
hedge:
  zh: 也没什么大事，就是……算了。|怎么说呢，也不是都顺。
  en: It's nothing big, just... never mind.|Well, it wasn't all smooth, I guess.
own_up:
  zh: 其实吧，|那我直说了，|要说的话，
  en: Well, actually,|Okay, since you ask,|To be honest,
misread:
  zh: 好什么呀？我说的是不满意。|你听没听我说话？我在提意见。
  en: What's good about it? I said I wasn't happy.|Are you listening? That was a complaint.
unheard:
  zh: 你都不问问怎么回事？|你先听我说完。
  en: Don't you want to know why?|Let me finish.
no_sorry:
  zh: 连句抱歉都没有啊。|我说了半天，你就这反应？
  en: Not even a sorry?|Is that all you've got to say?
soothed:
  zh: 嗯，你知道就行。|唉，也不是冲你。|行吧。
  en: Well, thanks for saying so.|It's not your fault, I know.|Okay.
remedy:
  zh: 那这事你们怎么处理？|到底有没有人管？
  en: So what will you do about it?|Is anyone going to look into it?

refuse:
  zh: 不用了，不需要。|没兴趣。|我用不上这个。|真不用了。
  en: No thanks, not interested.|I don't need it.|It's not for me.|Really, no thanks.
softer:
  zh: 话是这么说，|嗯……不过，|道理我懂，
  en: Maybe, but|I hear you, but|Hm. Even so,
same_angle:
  zh: 说来说去还是这些，不需要。|我都说了不用了。|你再说也一样，不要。
  en: It's the same pitch. Not interested.|I already said no thanks.|Still no.
relent:
  zh: 嗯……这倒可以听听。|哦？那还有点意思。|这样的话，倒不是不行。
  en: Hm. Okay, that's different.|Huh. That might be worth a look.|Well, if it's like that, maybe.
final_no:
  zh: 真不需要，就这样吧，再见。|不用了，挂了啊。
  en: It's a no. Goodbye.|No thanks. I'm going now.
no_sending:
  zh: 不用发了，发了我也不看。|别发了，我用不上。
  en: Don't bother sending it. I won't read it.|No need to send anything. I'm not interested.
no_calling:
  zh: 不用再打了，我真不需要。|别打了，再打也一样。
  en: No need to call back. I'm not interested.|There's no point. It'll be the same answer.
holding_back:
  zh: 主要是怕花了钱没用。|就是觉得不一定用得上。
  en: Mostly I'm not sure it's worth the money.|I just don't know if I'd use it.
stall:
  zh: 我再考虑考虑吧。|我回头再看看吧。|我得跟家里商量一下。
  en: Let me think about it.|Maybe later, I'm not sure yet.|I need to think it over.
final_stall:
  zh: 再说吧，我想好了找你。再见。|我再想想，先这样吧。
  en: I'll get back to you. Bye.|I'll think about it. Bye for now.
tempted:
  zh: 嗯，这倒也是。|这么说也有道理。
  en: Hm, that's true.|I suppose that's a point.
buy:
  zh: 听着不错，怎么办理？|行，那我要怎么弄？
  en: Sounds good. How do I sign up?|Okay, I'm interested. How do I start?
oversold:
  zh: 不用介绍了，我是问怎么办理。|我都说要了，你还说啊？
  en: You can stop selling. How do I sign up?|I already said yes. How do I start?
how_then:
  zh: 所以具体怎么办理？|那我现在要做什么？
  en: So how do I sign up?|So what do I do now?
what_next:
  zh: 那接下来怎么弄？|那你说，下一步怎么办理？
  en: So how would I get started?|Okay, so how do I sign up?
agree:
  zh: 行，就这么办。|好，可以。|行，那麻烦你了。
  en: Okay, let's do that.|Sure, that works.|All right, go ahead.
no_promises:
  zh: 到时候再说吧，先不定。|我可不保证啊。
  en: I'm not committing to anything yet.|No promises, though.
may_call:
  zh: 你要打就打吧，我不保证啊。|行吧，到时候再说。
  en: You can call, but no promises.|Call if you like. I'm not committing.
may_send:
  zh: 那你发吧，我不保证啊。|发我看看吧，先不定。
  en: You can send it, but no promises.|Send it if you like. I'm not committing.
did_not_know:
  zh: 不知道啊。|还真不知道。|没注意。
  en: No, I didn't know.|News to me.|No, I hadn't realized.
private:
  zh: 问这个干嘛？|这个就不说了吧。
  en: Why do you need to know that?|I'd rather not say.
yes_but:
  zh: 嗯，不过，|这我知道了，
  en: Okay, but|Sure, but
butt_in:
  zh: 哎，|等下，|那个，|哎对了，
  en: Wait,|Hang on,|Oh, but|Wait, so
unclear:
  zh: 啊？什么意思？|啊？我没听明白。|什么？
  en: Sorry, what?|Sorry, what do you mean?|Huh?
why_ask:
  zh: 问这个干嘛？|这跟这事有关系吗？|怎么问起这个了？
  en: Why do you ask?|What's that got to do with it?|Does that matter?
i_said:
  zh: 我是说，|我刚说，
  en: I said,|I was saying,
say_more:
  zh: 哦，具体怎么说？|嗯，能说细点儿吗？|哦，那具体呢？
  en: Okay. Can you tell me a bit more?|Right. How does that work?|Okay, and the details?
find_out:
  zh: 你不知道？那你去问问啊。|那谁知道啊？
  en: You don't know? Can you find out?|Well, who would know?
overpromised:
  zh: 这你也敢保证？我不信。|吹得有点大了吧？
  en: You can't promise that.|That sounds too good to be true.
offhand:
  zh: 这个我一下还真说不上来。|具体的我得看看。|这我说不准。
  en: I couldn't tell you offhand.|I'd have to check.|I couldn't say exactly.
turn_aside:
  zh: 嗨，这个说来话长了。|这个回头再聊吧。|这个先不说了吧。
  en: Oh, that's a long story.|Oh, let's not get into that now.|That's one for another day.
not_sure:
  zh: 这个……我还真没细想过。|嗯，你这一问我还得想想。|这个我一时说不好。
  en: Hm, I'd have to think about that.|Honestly, I'm not sure.|Oh, now you're asking. I'm not sure.
chatting:
  zh: 哈，是啊。|嗯，可不是嘛。
  en: Ha, yeah.|Mm, yeah.
so_so:
  zh: 还行吧，没太多想法。|也就那样吧。
  en: It's all right, I suppose.|No strong feelings, really.
just_checking:
  zh: 我就是想问清楚，心里有个底。|也没什么，就是不太放心。
  en: I just want to know where I stand.|I just want to be sure, that's all.
