# What a draft says where its source does not.
brief_notification: {zh: 你打电话给客户，把下面的事通知到，并回答对方的问题。, en: "You are calling a customer with the news below. Get it across, and answer their questions."}
brief_inquiry: {zh: 客户打电话来咨询。请先给结论，再用大白话解释。, en: "A customer is calling you with a question. Give the answer first, and then explain it in plain words."}
brief_follow_up: {zh: 你打电话回访客户，问出真实的感受。不管对方说好说坏都追问一句，有问题就给个说法。, en: "You are calling a customer to find out how it really went. Ask more about what they say, praise too. If something was wrong, say what happens next."}
brief_sales: {zh: 你打电话向客户推荐，目标是让对方答应下一步。, en: "You are calling a customer with an offer. Get them to agree to the next step."}
title_notification: {zh: 通知电话, en: Notification call}
title_inquiry: {zh: 客户来电, en: Customer's call}
title_follow_up: {zh: 回访电话, en: Follow-up call}
title_sales: {zh: 销售电话, en: Sales call}
banned: {zh: "禁止：{words}", en: "Not allowed: {words}"}
works_at: {zh: "你在{company}工作。", en: "You work at {company}."}
subject: {zh: "主题：{title}。", en: "The subject: {title}."}
purpose: {zh: "来意可以这样说：“{words}”", en: "One way to say why you call: “{words}”"}
situation: {zh: 这方面我不太了解。, en: I don't know much about this.}
next_step: {zh: 把办理方式发给客户，并约好下次联系的时间。, en: "Send them the details, and fix a time to get them started."}
feedback_fact: {zh: 客户的意见会记下来，反馈给团队。, en: Their feedback will be noted and passed on to the team.}
issue: {zh: "主要是{words}。", en: "The main thing was {words}."}
feedback_cue: {zh: 反馈|记下|记录|转达|转告|上报, en: pass|note|feed|share|team}
what_about: {zh: "那{name}呢，是什么情况？", en: "What about {name}?"}
opening: {zh: "你好，我想问一下{title}的事儿。", en: "Hi, I wanted to ask about {title}."}

# What keeps a scenario from being saved.
no_title: {zh: 请起个名称。, en: Give it a name.}
no_facts: {zh: 至少写一条必须讲到的内容。, en: Write at least one thing to get across.}
no_answer: {zh: "“{ask}”还没有答案。请写上答案，或删掉这个问题。", en: "“{ask}” has no answer. Write one, or clear the question."}
half_detail: {zh: "“{words}”只填了一半。请把问和答都写上，或都删掉。", en: "“{words}” is half of a pair. Write both the question and the reply, or clear it."}
too_many: {zh: "“{field}”最多 {most} 条，请删掉一些。", en: "“{field}” holds at most {most}. Remove some."}
too_long: {zh: "“{words}”太长了，最多 {most} 个字符。", en: "“{words}” is too long. Keep it to {most} characters."}

# What would play badly.
many_facts:
  zh: 必须讲到的内容太多，通话会变成念清单。留两三条，其余的放到“客户可能问什么”。
  en: With so much to get across, the call becomes a list. Keep two or three things, and move the rest to what the customer may ask.
few_angles:
  zh: 销售电话至少要两个挽回角度。拒绝型客户会拒绝两三次，只有新的理由才说得动。
  en: A sale needs at least two angles. A rejecting customer says no two or three times, and yields only to a new reason.
no_step: {zh: 没有写下一步，坐席不知道要让客户答应什么。, en: "There is no next step, so the agent will not know what to ask for."}
no_opening: {zh: 没有写客户打来问什么，客户只能念出场景的名称。, en: "The customer has no opening question, so they can only say the scenario's name."}
no_issue: {zh: 没有写出了什么问题，不满意的客户只会笼统地说“太慢、没人理”。, en: "Nothing says what went wrong, so an unhappy customer will only say that it was slow."}
no_remedy: {zh: 没有写投诉怎么处理，坐席只能自己想办法。, en: "Nothing says what is done about a complaint, so the agent has to make it up."}
no_concerns: {zh: 客户没有问题可问，追问型客户就和别人没什么两样。, en: "The customer has nothing to ask, so an inquisitive one will be like any other."}
no_question: {zh: 有一条答案没有对应的问题，客户不会问到它。, en: "One answer has no question, so the customer will never ask for it."}
no_situation: {zh: 没有写客户的情况，问到他们自己时，只会说“说不好”。, en: "Nothing says who the customer is. Asked about themselves, they will say that they are not sure."}
third_person:
  zh: 客户的情况请用“我”来写，比如“我一周去两次”。否则内置客户没法照着说。
  en: Write the customer's situation with “I”, as in “I come twice a week”. Otherwise the built-in customer cannot say it.
long_point: {zh: "“{words}”一口气说不完，请缩短或拆成两条。", en: "“{words}” is too much for one turn. Shorten it, or split it in two."}
blank: {zh: "“{words}”里的 {blank} 还没填，请换成具体的内容。", en: "“{words}” still has {blank} in it. Put in a value to practise with."}

# What to look over in a draft.
no_model:
  zh: 没有用模型，内容是从原文里挑出来的，可能挑得不对。现在就能练；设置了模型，会写得更完整。
  en: No model was used. The sentences were picked from the source, and some may be the wrong ones. It plays as it stands, and a model would write a fuller one.
by_model:
  zh: "由 {name} 起草。数字已和原文核对过，措辞请自己看一遍；原文没提到的客户情况是模型编的。"
  en: "Written by {name}. Its figures were checked against the source, but not its wording. What the source does not say of the customer is invented."
saved_before: {zh: 这是你之前用这通电话做好的场景。想重新起草，请先在列表里删掉它。, en: "This is the scenario that you saved from this call. To draft it again, delete it from your list first."}
first_call: {zh: 文件里有多通电话，只用了第一通。, en: "The file holds several calls, and only the first was used."}
agent_guessed: {zh: 谁是坐席是猜的。如果两边反了，请先纠正这通电话，再起草。, en: "Who the agent is was a guess. If the two sides are mixed up, swap them and draft again."}
scene_guessed: {zh: 通话类型是推断的。, en: The kind of call was inferred.}
chosen_facts: {zh: 这几句是从原文里挑的，请确认是不是最要紧的。, en: Check that these are the things that matter most.}
stock_step: {zh: 没在原文里找到下一步，这里是通用的写法。, en: "No next step was found in the source, so this one is general."}
stock_brief: {zh: 任务说明的开头是通用的写法。, en: The brief begins in general words.}
stock_situation: {zh: 原文没写客户的情况。加两三句，客户会更像真人。, en: "The source does not describe the customer. Two or three sentences would make them more real."}
heard_situation: {zh: 这些是客户在通话里说的话。, en: This is what the customer said of themselves in the call.}
made_questions: {zh: 有些问题是按原文的条目名称拼出来的。, en: Some questions were made from the labels in the source.}
stock_title: {zh: 原文没有标题，请起一个好认的名称。, en: "The source has no title. Give it a name that you will know it by."}
unanswered: {zh: "没找到答案的问题：“{words}”", en: "A question with no answer to teach: “{words}”"}
rejected: {zh: "客户不接受的回答：“{words}”", en: "A reply that the customer rejected: “{words}”"}
unused: {zh: "没用上：“{words}”", en: "Not used: “{words}”"}
more_unused: {zh: "另有 {count} 句没用上。", en: "And {count} more that were not used."}
invented: {zh: "已删掉，因为其中的数字原文里没有：“{words}”", en: "Left out, since it has a figure that is not in the source: “{words}”"}
doubtful_figure: {zh: 这里有一个数字原文里没有。, en: This has a figure that is not in the source.}

# Why there is no draft.
no_file: {zh: "{path}：找不到这个文件。", en: "{path}: no such file. Give one document or one call."}
nothing_found:
  zh: 没有找到可以告诉客户的内容。请换一份话术、常见问题、产品资料或通话，或直接填表。
  en: Nothing was found that an agent could tell a customer. Give a call script, an FAQ, a product sheet or a call, or write the scenario yourself.
source_too_long:
  zh: "原文有 {length} 个字符，上限是 {most} 个。请只留下和这通电话有关的部分。"
  en: "The source is {length} characters, and the limit is {most}. Keep only the part that is about this call."
other_language: {zh: 原文既不是中文，也不是英文。, en: The source is in neither Mandarin nor English.}
all_invented:
  zh: "{name} 写的每条要点里，都有原文没有的数字。请再试一次，或换一个模型。"
  en: "Every fact that {name} wrote has a figure that is not in the source. Try again, or choose another model."

# The command's own.
look_over: {zh: "请看一下（{field}）：{note}", en: "Look over ({field}): {note}"}
play_it: {zh: "试着打一通：ringtrue simulate --scenario {out} --agent human", en: "To play it: ringtrue simulate --scenario {out} --agent human"}
out_suffix: {zh: "--out {out}：场景文件名应以 .yaml 结尾。", en: "--out {out}: a scenario's file name ends in .yaml."}
out_folder: {zh: "--out {out}：请写已有文件夹里的一个文件名。", en: "--out {out}: name a file in a folder that exists."}
out_exists: {zh: "{out} 已存在。请换个名字，或加 --force 覆盖。", en: "{out} exists. Choose another name, or add --force to replace it."}
out_refused: {zh: "无法写入 {out}（{cause}），请换个位置。", en: "{out} cannot be written ({cause}). Choose another place."}
