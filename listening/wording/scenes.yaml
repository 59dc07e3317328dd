# How a call announces what it is for.
offers_help:
  zh: |-
    (什么|啥)..(帮|效劳)|(高兴|荣幸)为您服务$|欢迎(致电|拨打)|请讲|(您|你)[请]说$|热线|服务台|(要|想)(咨询|办理)(什么|哪)
    欢迎(使用|光临)|(可以|能)帮(您|你|助)|(需要|想)(了解|咨询)(什么|哪)
  en: (how|what) (can|may) i (help|assist|do for)|(thank you|thanks) for (calling|holding|waiting)|you're through to|help (desk|line)|helpline|what brings you
asks_feedback:
  zh: 回访|满不满意|是否满意|满意(吗|度|不)|(用|开|住|吃|办|做)(得|着|下来|起来|的)..(怎么样|咋样|如何|顺|习惯|还)|(体验|感受|感觉|觉得)..(怎么样|咋样|如何)|(了解|问问|听听|问下)..[..](体验|感受|意见|反馈|想法|使用情况)|打[个](几|多少)分|评价|顺(不顺|手吗|利吗)|这几天怎么样
  en: feedback|survey|how (was|did you (find|like|get on)|have you (been|found)|are you (finding|getting on)|satisfied|would you rate)|how (did|that|it|things|everything|_) .. (go|went)|how's .. (been|going|working|treating)|how'd|your [recent] .. experience|(checking|check) in (on|about|after)|follow+ up (on|about|after)|what did you think
gives_notice:
  zh: |-
    通知|提醒|告知|(跟|和|给)(您|你)(说|讲)(一声|一下|下|个)|(两|2)[个|件|项](事|重要)|到期|过期|改到|调整(为|到|至)|出来了|进展|进度|截止|生效
    账单[已]
  en: (let|letting) you know|remind+|reminder|inform+|notify+|heads up|(an|two|quick|important) update+|(two|couple of) [quick] things|(have|got|good|some) news|expire+|(is|are|it's) (due|ready|overdue)|(been|was|we've) (moved|approved|rescheduled|changed)|runs out|(regarding|about) your (account|card|appointment|claim|order|bill)|outstanding|overdue
makes_offer:
  zh: 推荐|(介绍|推出|出了|上了)..(款|个|产品|服务|套餐|活动)|优惠|特价|原价|有[没有]兴趣|感[不感]兴趣|考[不考]虑|要不要|划算|名额|试用|专场|(送|省|便宜|免)..(块|元|费)
  en: introduce+|offer+|interested|discount+|promotion|(new|our) .. (plan|program|programme|package|membership|service|class)|(tell|talk to) you about|eligible for|trial|save+|what if|thought (of you|you might)
calls_out: # only the side that dialled says why it is calling
  zh: (本次|此次|今天|这次)(致电|来电|打电话)|(来电|致电|打电话|打来|打过来)[主要](是|就是|想)|请问[您]是..(先生|女士|本人|负责人|老板)|打扰(您|一下|了)
  en: (i'm|i am|we're) [just] (calling|ringing|phoning|reaching out)|(is (this|that)|am i speaking (to|with)) (mr|mrs|ms|miss)|calling (about|to|for|with)|is now a good time
