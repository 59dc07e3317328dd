# Wording that belongs to speech.
hesitation:
  zh: 嗯|呃|唔|^额|哦|噢|喔|哎|诶|欸|唉|嗐|哟|嘿|哎呀|哎哟|哈哈|^啊|怎么说呢|我想想|那个那个|这个这个
  en: um|umm|uh|uhh|uhm|er|erm|eh|ah|ahh|oh|ohh|ooh|hm|hmm|mm|mmm|mhm|mmhm|uhhuh|huh|ha|haha|oof|ugh|oops|whoops|wow|aw|gosh|phew|yikes
  except_en: "{count} oh|oh {count}|(the|an) er"
  except_zh: |-
    (元|费|您|愉快|即可|有效|提供|支持|确认|注意|完成|分钟|工作日|好的|是的)(哦|哟)$|__(哦|哟)$
particle:
  zh: 啊|呀|吧|呢|嘛|哈|啦|呗|喽|咯|嘞|哇|呐|来着|的话|罢了|着呢
  en: (right|okay|ok|alright|yeah|then|though|anyway|really|mind|eh) $
  except_zh: |-
    酒吧|网吧|哈尔滨|的话(费|题|术|语)
    (好的|是的|可以的|有的|抱歉|困扰)呢|(您好|你好)呀
  except_en: |-
    (the|your|is|that's) right
spoken_marker:
  zh: |-
    ^那个|(嗯|呃|啊|就是)那个|那个(嗯|呃|啊|就是|什么|啥)|就是|就是说|是这样|这样(啊|吧|哈|子|的)|对了|对对|好好|行行|是是|然后|反正|其实|说白了|说实话|要不|不然|(您|你)(看|说|想|瞧)|那(就|您|你|我|咱|行|好|这|是|得|也|不|还|可|先|边|么)|^(那|对|行|喂)|这边|等于说|比如说|如果说|跟(您|你)说|还有就是|什么的|啥的
    ^还有
  en: |-
    yeah|yep|yup|yea|nope|nah|okay|ok|alright|all right|you know|i mean|i think|i guess|i reckon|i suppose|i'm afraid|you see|actually|basically|honestly|obviously|anyway|anyhow|though|mind you|by the way|thing is|tell you what|hang on|hold on|let's see|let me see|bear with|there (we|you) go|gotcha|hey|hiya
    ^ (well|so|right|look|now|and|but|no|good|fair)|well (i|it|it's|that|that's|you|if|we|the|there|what|no|yes)|right (so|then|i|well|and|let|what|yes|that's|you)|so (i|i'll|i'm|you|you're|you've|it's|that's|what|if|just|basically|there's|is|do|how|no|yeah)|just|or (something|anything|so|whatever)|(kind|sort) of|kinda|sorta|and stuff|at all
  except_zh: |-
    (您|你)看到|(您|你)想(要|了解|咨询)|(您|你)说的
    (您|你)想(改|查|订|选|约|办|换|问|要)
    还有(其他|其它|别的|什么|啥|问题|需要)
  except_en: |-
    you know (that|if|when)|let you know|(what|this|that|any) (kind|sort) of|just (to confirm|let (me|us) know)|as well
    good (morning|afternoon|evening|day)|now (departs|available|due)|no (further|action|additional)|(was|were|has|have|been) just
    no problem
    well (be|have|send|need|get|call|make|take|text|email|keep|hold|charge)
    good (luck|to hear|news|question)
casual_word:
  zh: |-
    那个|咱|啥|咋|俩|仨|甭|挺|蛮|瞅|弄|搞|搁|活儿|(事|点|会|块|份|哪|那|这|今|明|样|门|空|劲|头|眼)儿|回头|待会|一会|等会|这会|刚才|刚刚|刚|立马|压根|多少钱|块钱|{count}块|(就|也|还|都)(行|成|好)|得(先|把|去|等|看|要|再|带|交|补|改)|没事|不赖|差不多|划算|省事|一声|一眼|一趟|(这|那|上|下|头)回|好多|好几|有点|别|不用|用不着|来得及|老是|要是|它|他|人家|东西|(里|外|上|后|前)头|(里|上|下|后)面|是不是|有没有|能不能|没|(看|问|想|试|说|查|聊|等|找|算)(看|问|想|试|说|查|聊|等|找|算)
  en: |-
    gonna|wanna|gotta|lemme|dunno|cos|cause $|till|a (bit|couple|little|lot|sec|second|tad|bunch|go|look)|bit|couple|lots|loads|stuff|thing|things|bucks|quid|guy|guys|folks|pretty|really|probably|maybe|quite|fine|lovely|cool|quick|real quick|got|get|gets|getting|put|pop|grab|stick|chuck|went|came|go|goes|gone|come|comes|said|says|say|tell|told|ring|somebody|nobody|anybody|sort (it|that|this)|sorted|no worries|bye|cheers|(pick+|show+|turn+|end+|mess+|hang+|run+|kick+|chip+|figure+|work+|drop+) (up|out|in|off)|they|them|he|she|did|didn't|was|wasn't|then|there's
  except_zh: |-
    其(它|他)|(特|分|区|级|类|识|个|性|告)别|别的|他人|没(有|问题|关系)|查看|试算
    想(查|看|问|试|说|找|聊|算)|记得
  except_en: got it|get (started|back to you)
contraction: # and in Mandarin the light words that even careful speech has
  zh: 了|着|一下|这个|跟|给(您|你)|没有
  en: it's|that's|there's|what's|how's|where's|here's|he's|she's|who's|they're|they've|they'll|they'd|you've|you'd|you'll|it'll|that'll|it'd|that'd|we've|we'd|don't|doesn't|didn't|isn't|wasn't|won't|wouldn't|can't|couldn't|haven't|hasn't|aren't|shouldn't|should've|would've|i'll|let's
  except_zh: 跟(进|踪)|了解|为了|除了|随着|着急
  except_en: |-
    don't hesitate
    (is|was|are|were|been|feel+|fell|taken|very|seriously|get+|got) i'll
lead_in:
  zh: ^{opener}[{opener}][{opener}][{opener}][{opener}][{opener}][{opener}]
  en: ^ {opener} [{opener}] [{opener}] [{opener}] [{opener}] [{opener}] [{opener}]
  except_zh: |-
    对不(起|住)|对(于|方|账|应)|好(像|多|几|处)|行(程|业|李)|额(度|外)|这个月|那(天|家|张|笔)
  except_en: |-
    right (now|away)|look (at|for|forward)|so (sorry|glad|far)
hedge: # marks time, or takes back what was said
  zh: 那个|就是|怎么说呢|好像|可能|大概|应该是|不对|我是说|我的意思是|反正|然后|不好意思|对不起|其实
  en: i mean|you know|sort of|kind of|kinda|like|basically|actually|i think|i guess|maybe|sorry|anyway|or rather|or something|well|no wait
  except_en: (would|i'd|you'd|we'd|you|if you'd) like|as well|(what|this|that|any) (kind|sort) of|let you know
