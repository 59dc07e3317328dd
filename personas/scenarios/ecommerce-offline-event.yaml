version: 1
id: ecommerce-offline-event
industry: ecommerce
scene: follow_up
zh:
  title: 线下活动回访
  company: 满仓商城
  agent_name: 小姜
  brief: 你是满仓商城商家成长团队的小姜。这位商家上周参加了在成都办的商家交流会。打电话问问感受，听出真实的想法。
  file: [卖茶叶，开店一年, 上周到场，报了拍摄课和一对一店铺诊断]
  facts:
    - id: replay
      text: 当天的课件和录像已放到后台“商家学堂”，可免费回看。
      say:
        - 对了，那天的课件和录像，后台商家学堂里都有了。
        - 就是那天的课，您能再看回放。
      cues: [课件 | 录像 | 回放 | 回看 | 录播 | 商家学堂 | ppt | 讲义 | 录下来 | 再看一遍]
      topic: 再看 | 资料 | 没记全
      ask: [那天讲的还能再看吗？, 我没记全，有资料没有？]
      heard: [那好，我正想再看看。, 哦，那我回头找找。]
  concerns:
    - id: remedy
      text: 反映的问题会转给活动负责人，并在本周内补一次 30 分钟的线上店铺诊断。
      say:
        - 我跟负责人说，这周给您补一次线上诊断，半小时。
        - 这周给您单独补上，在线上做。
      cues: [补 | 线上 | 负责人 | 30分钟 | 半小时 | 重新安排 | 再安排 | 再约]
      topic: 说法 | 怎么办 | 就这么算了
      ask: [那这事你们给个什么说法？, 总不能就这么算了吧？]
      heard: [行，这回可得说话算数。, 那还差不多。]
    - id: next
      text: 下一场定于下月 12 日在重庆举办，报名免费。
      say:
        - 下个月十二号，在重庆，不收钱。
        - 重庆还有一场，就下个月。
      cues: [12 | 重庆 | 下个月 | 下月]
      topic: 下一场 | 还办 | 下回
      ask: [这种活动以后还办吗？, 下一场什么时候？]
      yes_no: ["yes"]
      heard: [行，到时候看有没有空。, 哦，那倒不算远。]
    - id: group
      text: 讲师和参会商家都在交流群里，入群方式可发到商家后台。
      say:
        - 有个交流群，老师也在，我把入口发您后台。
        - 我拉您进群，在里头就能问。
      cues: [群 | 发你 | 后台]
      topic: 老师 | 联系
      ask: [讲课的老师还能联系上吗？, 我有问题想问老师，怎么找？]
      heard: [好，那我加一下。, 行，这样方便。]
  next_step: 记录商家的意见；有问题的，约好补救的时间。
  agent_lines:
    purpose: 上周的商家交流会您来了，我做个回访。
    invite: [那天参加下来，您觉得怎么样？, 那一天您整体感觉如何？]
    next_step: 您说的我都记下了，后面的安排我这周发您后台。
  customer:
    name: 谢先生
    situation: 我家在雅安种茶，网店开了一年。那天我开了两个小时车去成都。这是我头一回参加平台的活动。
    details:
      - asked: "那天您是怎么去的？ | 路上远不远？"
        say: 我从雅安开车去的，两个小时。
      - asked: "您听了哪些课？ | 参加了哪个环节？"
        say: 上午听的拍照那节课。
      - asked: "会场怎么样？ | 午饭吃得还行吗？ | 会场 | 午饭"
        say: 会场还行，午饭是盒饭。
      - asked: "学的东西用上了吗？ | 回去试了有效果吗？"
        say: 回来重拍了几张图，还看不出啥。
      - asked: "以前参加过我们的活动吗？ | 这是第一次来吗？"
        say: 平台的活动，这是我头一回去。
      - asked: "下次还愿意来吗？ | 再办活动您参加吗？"
        say: 不赶上采茶的话，下回可以考虑。
      - asked: "从哪儿知道这个活动的？ | 是怎么报的名？"
        say: 我在后台看见通知，就报了名。
      - asked: "当初为什么想来？ | 最想学点什么？"
        say: 我想让人看看，我的店为啥没人下单。
      - asked: "老师讲得怎么样？ | 内容听得懂吗？"
        say: 拍照那个老师讲得挺明白，就是有点快。
      - asked: "跟别的商家交流了吗？ | 有没有认识同行？"
        say: 我跟旁边几个同行聊了聊。
      - asked: "是一个人来的吗？ | 有人跟您一起吗？"
        say: 那天我一个人去的。
      - asked: "您店里卖什么？ | 网店开多久了？"
        say: 我卖自家种的茶，网店开了一年。
      - asked: "以后想听什么内容？ | 还希望开哪方面的课？"
        say: 我想学学怎么拍短视频。
      - asked: "平时什么时候有空？ | 哪个时间段方便？"
        say: 我上午在茶园，下午四点以后有空。
      - asked: "您等了多久？ | 是几点开始排的？"
        say: 我下午两点开始排，一直等到四点。
        after: issue
      - asked: "是哪个环节没轮上？ | 您提前预约了吗？"
        say: 没轮上的是一对一店铺诊断，我提前一周就约了。
        after: issue
      - asked: "现场工作人员怎么说的？ | 当时找谁问过？"
        say: 签到台的小伙子就说时间到了，连电话都没记。
        after: issue
      - asked: "耽误您什么事了？ | 这一趟花了多少？"
        say: 我搭进去一整天，油钱过路费两百多。
        after: issue
    lines:
      praise: [挺好的，没白跑。, 不错，学到点真东西。]
      liked: [教用手机拍茶叶那段，实用。, 认识了几个同行，聊得挺好。]
      idea: [提问的时间再长点就好了。, 最好按行业分开讲。]
      complaint: [不咋样，白跑一趟。, 说实话，挺失望的。]
      issue:
        - 约好的店铺诊断，排了两个钟头没轮上。
        - 我就是冲一对一去的，快排到了说结束了。
      agree: [行，有消息你告诉我。]
en:
  title: After the seller workshop
  company: Marketloft
  agent_name: Jamie
  brief: You are Jamie on the seller growth team at Marketloft. This seller came to last week's seller workshop in Portland. Call to find out how it really went.
  file: ["Selling loose-leaf tea for a year", "Attended last week, booked the photo class and a one-on-one shop review"]
  facts:
    - id: replay
      text: The slides and recordings from the day are now free to view under Seller School in the dashboard.
      say:
        - Oh, and the slides and recordings are up now, under Seller School.
        - You can rewatch all the talks for free.
      cues: [slides | recording | recorded | rewatch | replay | videos are | videos from | videos of | seller school | watch them | watch it again | handouts]
      topic: see it again | notes | materials
      ask: ["Is there a way to see it again?", "My notes are patchy. Are there any materials?"]
      heard: ["Oh, good. I'll take a look.", "Huh, I didn't know that."]
  concerns:
    - id: remedy
      text: Any problem is passed to the event lead, and a 30-minute online shop review is arranged this week.
      say:
        - I'll tell the event lead, and we'll do your shop review online this week.
        - We'll make it up to you with a half-hour video call this week.
      cues: [online | video call | event lead | make it up | 30 minutes | half hour | reschedule | rebook | this week | book you]
      topic: do about | that it | make it right
      ask: ["So what are you going to do about it?", "Is anyone going to make it right?"]
      heard: ["Okay, as long as it happens.", "That's more like it."]
    - id: next
      text: The next workshop is on the 12th of next month in Eugene, and is free.
      say:
        - There's one in Eugene on the twelfth of next month, and it's free.
        - Next month, down in Eugene.
      cues: [12 | eugene | next month]
      topic: another one | next one
      ask: ["Are you doing another one?", "When's the next one?"]
      yes_no: ["yes"]
      heard: ["I'll see if I'm free.", "Oh, that's not far."]
    - id: group
      text: The speakers and attendees share an online group. An invitation can be sent to the seller inbox.
      say:
        - There's a group with the speakers in it. I'll send you an invite.
        - I can add you to the group, and you can ask there.
      cues: [group | invite | invitation | forum | add you | inbox]
      topic: speaker | instructor | reach
      ask: ["Can I get in touch with the instructor?", "How do I reach the speaker with a question?"]
      heard: ["Okay, I'll join.", "That's handy."]
  next_step: Note what the seller says. If there was a problem, fix a time to put it right.
  agent_lines:
    purpose: I'm following up on last week's seller workshop.
    invite: ["How was the day for you?", "What did you make of it all?"]
    next_step: I've got all that down, and I'll follow up in your seller inbox this week.
  customer:
    name: Mr. Sato
    situation: I blend teas at home and have sold online for a year. I drove two hours to get to Portland. It was my first seller event.
    details:
      - asked: "How did you get there? | Did you have far to travel?"
        say: I drove. Two hours each way.
      - asked: "Which sessions did you go to? | What class did you take?"
        say: I did the photo class in the morning.
      - asked: "How was the venue? | Was lunch okay? | venue | lunch"
        say: The room was fine. Lunch was sandwiches.
      - asked: "Have you tried any of it? | Seen any results since?"
        say: I reshot a few photos. Too soon to tell.
      - asked: "Had you been to one before? | Was this your first event?"
        say: It was my first seller event.
      - asked: "Would you come again? | Are you interested in the next one?"
        say: "I might come again, if it's not my busy season."
      - asked: "How did you hear about it? | Where did you sign up?"
        say: I saw a notice in my dashboard and signed up there.
      - asked: "What made you come? | What were you hoping to learn?"
        say: I wanted someone to tell me why my shop isn't selling more.
      - asked: "How were the speakers? | Was the class easy to follow?"
        say: "The photo teacher was clear, just a bit fast."
      - asked: "Did you meet other sellers? | Get a chance to network?"
        say: I chatted with a few sellers at my table.
      - asked: "Did you come alone? | Did anyone go with you?"
        say: I went by myself.
      - asked: "What do you sell? | How long have you had the shop?"
        say: I blend loose-leaf teas. I've sold online for a year.
      - asked: "What topics would you like next? | Anything else you'd want a class on?"
        say: I'd like to learn to make short videos.
      - asked: "When are you usually free? | What time suits you?"
        say: I'm usually free after four.
      - asked: "How long did you wait? | What time did you get in line?"
        say: I got in line at two and waited until four.
        after: issue
      - asked: "Which part did you miss? | Had you booked a slot?"
        say: It was the one-on-one shop review. I booked it a week ahead.
        after: issue
      - asked: "What did the staff tell you? | Who did you speak to there?"
        say: A guy at the desk said time was up. He didn't even take my name.
        after: issue
      - asked: "What did the trip cost you? | Did you lose work over it?"
        say: I lost a day of orders and fifty dollars in gas and parking.
        after: issue
    lines:
      praise: ["Really good. Worth the drive.", "I learned a lot, actually."]
      liked: ["The part on taking photos with your phone.", "Meeting other sellers, mostly."]
      idea: ["More time for questions would be nice.", "Maybe group people by what they sell."]
      complaint: ["Not great. Kind of a wasted day.", "Honestly, I was let down."]
      issue:
        - I waited two hours for my shop review and never got it.
        - I came for the one-on-one, and they closed the line before my turn.
      agree: ["Okay, keep me posted."]
