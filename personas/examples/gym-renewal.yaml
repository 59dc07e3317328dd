# A short scenario to copy. Write one language or both.
version: 1
id: gym-renewal
scene: notification   # or inquiry, follow_up, sales
en:
  title: Gym membership ends soon
  company: Northgate Gym
  brief: You work at Northgate Gym. Tell a member that her membership is about to end.
  facts:   # what the agent must get across
    - The membership ends on June 30.
    - Renewing before then costs $240 for the year.
  concerns:   # what the customer may ask, and the answer that the agent is given
    - ask: Can I pause it while I'm away?
      text: You can pause the membership for up to 2 months.
  customer:
    name: Ms. Okafor
    situation: I come twice a week, mostly to swim. I'm away for work all of August.
    details:
      - asked: "How often do you come in? | Do you visit most weeks?"
        say: I come twice a week.
      - asked: "What do you do when you're here? | Which facilities do you use?"
        say: I mostly swim. I hardly touch the machines.
      - asked: "What time do you usually come? | Mornings or evenings?"
        say: "I come after work, around seven."
      - asked: "How long have you been a member? | When did you join?"
        say: I joined last summer.
      - asked: "Did you see our reminder? | Did you know it was ending?"
        say: "I haven't seen a reminder, and I'd lost track of the date."
      - asked: "Are you planning to renew? | Do you want to carry on?"
        say: "I'd like to keep swimming, but not pay for a month I'm gone."
      - asked: "Any travel coming up? | How long will you be away?"
        say: I'm away for work all of August.
      - asked: "Have you tried the classes? | Ever used a trainer?"
        say: I tried yoga once. I've never had a trainer.
      - asked: "Do you live nearby? | How do you get here?"
        say: I live a ten-minute walk away.
      - asked: "How do you like the pool? | Anything we could do better?"
        say: "The pool's clean, just crowded in the evening."
      - asked: "What are your fitness goals? | Why did you join?"
        say: I swim because it helps my back.
      - asked: "How did you pay last time? | How would you like to pay?"
        say: I paid by card at the desk last time.
      - asked: "Have you looked at other gyms? | Are you thinking of switching?"
        say: I haven't looked elsewhere. Yours is the only pool near me.
zh:
  title: 健身卡快到期
  company: 北门健身
  brief: 你是北门健身的前台，打电话提醒会员健身卡快到期了。
  facts:
    - 健身卡 6 月 30 日到期。
    - 到期前续卡，一年 1680 元。
  concerns:
    - ask: 我要是出差，能停卡吗？
      text: 可以停卡，最长 2 个月。
  customer:
    name: 欧女士
    situation: 我一周去两次，主要是游泳。八月整个月都在外地出差。
    details:
      - asked: "您一周来几次？ | 平时常来吗？"
        say: 我一周去两次。
      - asked: "您来了主要练什么？ | 最常用哪些设施？"
        say: 我主要是游泳，器械很少碰。
      - asked: "一般几点来？ | 是早上来还是晚上来？"
        say: 我都是下了班，七点来钟过去。
      - asked: "卡办了多久了？ | 什么时候入的会？"
        say: 这张卡是去年夏天办的。
      - asked: "到期提醒看到了吗？ | 您知道卡快到期了吗？"
        say: 我没看见提醒，日子也没记。
      - asked: "您打算续卡吗？ | 还想接着练吗？"
        say: 我想接着游，就是不想白交一个月。
      - asked: "最近要出远门吗？ | 出差要去多久？"
        say: 我八月整个月都在外地出差。
      - asked: "上过团课吗？ | 请过私教没有？"
        say: 我上过一回瑜伽，没请过私教。
      - asked: "住得远吗？ | 平时怎么过来？"
        say: 我住得近，走路十分钟。
      - asked: "泳池您还满意吗？ | 有什么建议吗？"
        say: 泳池挺干净，就是晚上人多。
      - asked: "您健身是为了什么？ | 有什么目标？"
        say: 我坐久了腰疼，游一游舒服。
      - asked: "上回是怎么付的钱？ | 想怎么交费？"
        say: 上回我是在前台扫码付的。
      - asked: "看过别的健身房吗？ | 有没有想过换一家？"
        say: 别家我没看过，附近就你们有泳池。
