tab: {zh: 场景, en: Scenarios}
mine: {zh: 我的场景, en: My scenarios}
own: {zh: 我的, en: Mine}
empty: {zh: 还没有自己的场景。填一张表就能做一个，也可以从文档或通话起草。, en: "None yet. Make one from a short form, or draft it from a document or a call."}
new: {zh: 新建场景, en: New scenario}
practise: {zh: 练习, en: Practise}
edit: {zh: 编辑, en: Edit}
copy: {zh: 复制, en: Copy}
download: {zh: 下载, en: Download}
confirm_delete: {zh: "删除“{title}”？用它打过的通话会保留。", en: "Delete “{title}”? The calls that used it are kept."}
built_in: {zh: 或者从内置场景改起, en: Or start from a built-in one}
copy_of: {zh: "{title}（副本）", en: "{title} (copy)"}
damaged: {zh: "打不开：{cause} 可以下载下来，改好再载入。", en: "It cannot be opened: {cause} Download it, mend it and load it again."}
gone: {zh: 找不到这个场景，可能已被删除。, en: That scenario is not in your list. It may have been deleted.}
zh: {zh: 中文, en: Mandarin}
en: {zh: 英文, en: English}

from_source: {zh: 从文档或通话起草, en: Draft from a document or a call}
source_note:
  zh: 话术、常见问题、产品资料（文本、Word 或 Excel），或者录音、文字稿都可以。手机号等个人号码会被遮盖，保存前可以先看再改。
  en: A call script, an FAQ or a product sheet (text, Word or Excel), or a recording or transcript. Personal numbers are masked, and you see the draft before it is saved.
choose_file: {zh: 从文件起草…, en: Draft from a file…}
load: {zh: 载入场景文件…, en: Load a scenario file…}
paste: {zh: 或者把文字贴在这里, en: Or paste the text here}
draft: {zh: 从这段文字起草, en: Draft from this text}
nothing_pasted: {zh: 请先贴入文字，或选择一个文件。, en: "Paste some text first, or choose a file."}
drafting: {zh: 正在起草, en: Drafting}
form_open: {zh: 还有一个场景没保存（可能在另一个窗口里）。请先保存或放弃它。, en: "Another scenario is open and not saved, perhaps in another window. Save or discard it first."}
form_closed:
  zh: 这张表已在别的窗口关闭，那里又打开了另一张，所以你在这里改的内容没有保存。
  en: Another window closed this form and has opened a different one, so what you typed here was not saved.
form_recovered:
  zh: 这张表已在别的窗口保存或放弃。下面是你在这个窗口填的内容，可以另存为新场景，也可以放弃。
  en: Another window saved or discarded this form. Below is what you typed in this one. Save it as a new scenario, or discard it.

form_new: {zh: 新场景, en: A new scenario}
form_edit: {zh: 编辑场景, en: Edit the scenario}
form_draft: {zh: 草稿，还没保存, en: "A draft, not yet saved"}
scene: {zh: 通话类型, en: Kind of call}
scene_notification: {zh: 通知：你打过去，告知或提醒, en: "Notification: you call with news or a reminder"}
scene_inquiry: {zh: 咨询解答：客户打来提问, en: "Inquiry: the customer calls with a question"}
scene_follow_up: {zh: 回访：你打过去，问感受, en: "Follow-up: you call to ask how it went"}
scene_sales: {zh: 销售：你打过去，推荐产品, en: "Sales: you call with an offer"}
the_call: {zh: 这通电话, en: The call}
the_customer: {zh: 客户是谁, en: Who the customer is}
title: {zh: 场景名称, en: Name}
title_hint: {zh: 健身卡快到期, en: Gym membership ends soon}
company: {zh: 公司（选填）, en: Company (optional)}
company_hint: {zh: 北门健身, en: Northgate Gym}
agent_name: {zh: 坐席的称呼（选填）, en: The agent's name (optional)}
agent_name_hint: {zh: 小林, en: Sam}
brief: {zh: 任务说明：坐席是谁，为什么有这通电话, en: "The brief: who the agent is, and what the call is for"}
brief_hint: {zh: 你是北门健身的前台，打电话提醒会员健身卡快到期了。, en: You work at Northgate Gym. Tell a member that her membership is about to end.}
opening: {zh: 客户打来问什么（下面第一条就是答案）, en: What the customer calls to ask (the first thing below answers it)}
opening_hint: {zh: 你好，我想问一下健身卡能不能停？, en: "Hi, can I pause my membership?"}
facts: {zh: 必须讲到, en: What to get across}
facts_note: {zh: 一行一条，两三条最好。写成事实，不要写成要求。, en: "One a line, and two or three in all. Write each as a fact, not as an instruction."}
facts_hint: {zh: "健身卡 6 月 30 日到期。\n到期前续卡，一年 1680 元。", en: "The membership ends on June 30.\nRenewing before then costs $240 for the year."}
concerns: {zh: 客户可能问什么, en: What the customer may ask}
concerns_ask: {zh: 客户的问题, en: Their question}
concerns_answer: {zh: 答案, en: The answer}
remedy: {zh: 客户有意见时怎么处理, en: What is done about a complaint}
remedy_hint: {zh: 店长会在 2 天内回电处理。, en: The manager calls back within 2 days.}
angles: {zh: 挽回角度：客户拒绝时可以说的理由, en: "Angles: reasons to offer when they say no"}
benefit: {zh: 能得到什么, en: What they gain}
small_step: {zh: 先迈一小步, en: A smaller first step}
risk: {zh: 没有风险，或错过的损失, en: "No risk, or what they would miss"}
social_proof: {zh: 别人怎么说, en: What others say}
rapport: {zh: 老交情, en: The relationship}
next_step: {zh: 下一步：挂断前要约好什么, en: "Next step: what to arrange before hanging up"}
next_step_hint: {zh: 把续卡链接发到客户手机上。, en: Text her the link to renew.}
customer_name: {zh: 客户的称呼（选填）, en: Their name (optional)}
customer_name_hint: {zh: 欧女士, en: Ms. Okafor}
situation: {zh: 客户的情况（只有客户自己知道）, en: Their situation (only they know it)}
situation_note: {zh: 用“我”写几个短句。坐席问到时，客户会照着说。, en: A few short sentences with “I”. The customer says them when asked.}
situation_hint: {zh: 我一周去两次，主要是游泳。八月整个月都在外地出差。, en: "I come twice a week, mostly to swim. I'm away for work all of August."}
lines: {zh: 客户的原话, en: The customer's own words}
lines_note: {zh: 选填，一行一句。不填就用通用的说法。, en: "Optional, and one a line. Without them the customer uses general ones."}
line_busy: {zh: 正忙着的时候, en: When they are busy}
line_worry: {zh: 着急的时候, en: When they are worried}
line_doubt: {zh: 不信你的时候, en: When they doubt you}
line_refuse: {zh: 拒绝的时候, en: When they refuse}
line_reason: {zh: 拒绝的真正原因, en: Why they really refuse}
line_stall: {zh: 犹豫的时候, en: When they put it off}
line_buy: {zh: 想买的时候, en: When they want to buy}
line_agree: {zh: 答应的时候, en: When they agree}
line_praise: {zh: 满意的时候, en: When they are pleased}
line_liked: {zh: 满意在哪里, en: What they liked}
line_idea: {zh: 有什么建议, en: What they would suggest}
line_complaint: {zh: 不满意的时候, en: When they are unhappy}
line_issue: {zh: 具体出了什么问题, en: What went wrong for them}
more: {zh: 更多（选填）, en: More (optional)}
file: {zh: 公司掌握的客户资料（一行一条）, en: What the company knows of them (one a line)}
last_call: {zh: 上次通话, en: The last call}
faq: {zh: 知识库里的书面答案, en: The written answer}
details: {zh: 问到客户自己时怎么答, en: What they reply when asked about themselves}
details_ask: {zh: 坐席的问题, en: The agent's question}
details_answer: {zh: 客户的回答, en: Their reply}
hidden: {zh: 这个场景还带有表里看不到的说法（演示坐席的台词、客户的反应），会原样保留。如果改成了别的业务，建议去掉。, en: "This scenario also has wordings that the form does not show, such as the demo agent's lines and the customer's reactions. They are kept. If it is now about something else, drop them."}
drop_hidden: {zh: 去掉这些说法, en: Drop them}
other_version: {zh: "正在编辑{this}版。另有一个{other}版，不会跟着改。", en: "This is the {this} version. There is also one in {other}, which does not change with it."}
edit_other: {zh: "编辑{other}版", en: "Edit the {other} one"}
drop_other: {zh: "删除{other}版", en: "Remove the {other} one"}
other_behind: {zh: "{this}版改过了，{other}版还是原来的内容。页面是{other}时，练的会是那一版。", en: "You changed the {this} version, and the {other} one still says what it did. A page in {other} would play that one."}
save_drop: {zh: "只保存{this}版", en: "Save only the {this} one"}
save_keep: {zh: 两版都保存, en: Save both as they are}
stray: {zh: 这一项是给别的通话类型用的，不需要就清空。, en: This is meant for another kind of call. Clear it if you do not need it.}
unused: {zh: 原文里没放进草稿的内容。需要的话，请抄到下面。, en: What the draft left out. Copy in any that you need.}
start: {zh: 从哪里开始练, en: Where to start}
start_first: {zh: 从头开始, en: From the beginning}
went_wrong: {zh: 出问题的地方, en: where it went wrong}
save: {zh: 保存, en: Save}
save_practise: {zh: 保存并练习, en: Save and practise}
discard: {zh: 放弃, en: Discard}
confirm_discard: {zh: 放弃这张表里的修改？, en: Discard what is in this form?}
saved: {zh: "已保存“{title}”。练习、观摩和对比里都可以选它。", en: "Saved “{title}”. You can choose it in Practise, Watch and Compare."}
not_saved: {zh: 还不能保存, en: Not saved yet}
too_many: {zh: "最多保存 {cap} 个自己的场景，请先删除一个。", en: "You can keep {cap} scenarios. Delete one first."}
look_over: {zh: 请看一下, en: Look over}
warnings: {zh: 这些会影响效果, en: What may play badly}
no_warnings: {zh: 没发现会影响效果的地方。, en: Nothing here should play badly.}
mixed_languages:
  zh: 选中的场景没有共同的语言，一次对比只能用一种。请分开对比。
  en: The chosen scenarios have no language in common, and a comparison is in one. Compare them separately.

practise_call: {zh: 练这通电话, en: Practise this call}
practise_here: {zh: 从这里练, en: Practise from here}
beside: {zh: 原来的通话和你这一遍, en: The original beside your attempt}
original: {zh: 原来的通话, en: The original}
attempt: {zh: 你这一遍, en: Your attempt}
lead_in: {zh: 以上是原来的通话，从这里起由你来说。, en: "Up to here it is the original call. You take over now."}

next: {zh: 接下来练什么, en: What to practise next}
next_weakest: {zh: "最近 {count} 通电话里，你最弱的一项是“{name}”，平均 {mean:.1f} 分（满分 2）。", en: "Over your latest graded calls ({count}), your weakest point is “{name}”, at {mean:.1f} out of 2."}
next_untried: {zh: "最近的通话各项都是满分。“{name}”还没练到过。", en: "Your latest calls have full marks. “{name}” has not come up yet."}
next_harder: {zh: 最近的通话各项都是满分，试试困难模式。, en: Your latest calls have full marks. Try a hard one.}
next_start: {zh: 开始这通电话, en: Start this call}
