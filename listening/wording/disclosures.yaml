# The set wording in which an agent says that the call is recorded, or that it is an AI.
disclosure:
  zh: |-
    [{notice}][为[了](保证|保障|确保|提升|提高|改进|改善|更好)..[..](质量|品质|权益|服务|体验)]((本次|此次|这次|这通|这个|本|(我|咱)们[的][这次|这通|这个]|您的)(通话|电话|对话)[内容|过程][{may}][{may}][{may}][{may}]|(通话|电话|对话)[内容|过程]{may}[{may}][{may}][{may}])录音[[并](保存|存档|记录)][的][啊|哈|哦|呢][(用于|以便|以)..[..](质量|品质|培训|质检|权益|监控)][[敬]请[您](知悉|知晓|谅解|理解)]
    [{notice}](我|这里)[这边][确实|的确|其实]是[[一](个|名|位)][__..的]((ai|人工智能|智能|虚拟|数字)[语音|电话|外呼](助手|助理|客服|机器人|坐席|专员)|[语音]机器人|ai|人工智能)[[并]不是(真人|人工)[客服]]
    我[并]不是(真人|人工客服)
    (本次|此次|这通)(通话|电话|服务)[是]由(ai|人工智能|智能)[语音][助手|客服|系统][为您](提供|拨打|拨出|发起|生成)[服务][的]
  en: |-
    [{notice}] [for {uses}] (this|the|your|our|all) [phone] (call|calls|call's|conversation|conversations|line) [{may}] [{may}] [{may}] [monitored (and|or|and or)] recorded [(and|or|and or) monitored] [for {uses}|to [help] [us] (ensure|improve) [our|the] (service|quality) [quality]]
    [{notice}] [we're|we are|you're|you are|i'm|i am] [calling|speaking] on a recorded line
    [{notice}] (we|i|we're|i'm) [are|am|may|do|will] (record|recording) [this|our|all|the|these] (call|calls|conversation|conversations) [for {uses}]
    [{notice}] (i'm|i am|this is|(you're|you are) (speaking|talking) (to|with)) [actually|indeed] (an|a|the) ((ai|artificial intelligence|automated|virtual|digital) [powered] [voice|phone|calling] (assistant|agent|system|call)|ai|robot|bot) [[and] not a [real|live] (human being|person|human)]
    (i'm|i am) not a [real|live] (human being|person|human)
