# Whisper copies the style of its prompt, so a hesitant one makes it write down hesitation. It also
# copies its pronouns, so neither 你 nor 您 may be in it.
prompts:
  en: "Um, hi, yes, I'm calling about, uh, my account. Uh, what's the name? Mm-hmm. Uh, sure, let me, let me check."
  zh: "嗯，那个，我想问一下，呃，就是，就是这个。好的，行。"
# For speech that got no words. With the same prompt it might get none again.
second_prompts:
  en: "Well, um, the parcel came on, uh, Sunday. Yes."
  zh: "那个,快递是,呃,星期天到的。对。"

# Sounds of hesitation: not worth a turn when Whisper is unsure that it heard speech.
fillers: [um, umm, uh, uhh, er, erm, ah, hm, hmm, mm, mmm, 嗯, 呃, 额, 啊, 唔]

# May be said many times over without being a loop.
digits: [zero, oh, one, two, three, four, five, six, seven, eight, nine,
         零, 幺, 一, 二, 三, 四, 五, 六, 七, 八, 九]

# What a listener says without taking the floor.
backchannels:
  [mm, mmm, hm, hmm, mhm, mmhmm, uh, um, huh, oh, ah, yeah, yep, yup, "yes", ok, okay, right, alright,
   all right, sure, i see, got it, 嗯, 恩, 哦, 噢, 喔, 啊, 呃, 哎, 诶, 唉, 哼, 对, 对的, 是, 是的, 好, 好的,
   行, 明白, 知道了]

# How a Mandarin yes-or-no question ends. The 对 that follows one is an answer, and so a turn.
question_endings: [吗, 对吧, 是吧, 对不对, 是不是, 好不好, 行不行]

# Whisper learnt from subtitles, and writes their credits over noise and music. Each is a regular
# expression, searched for in one sentence in lower case, without spaces or punctuation.
credits:
  - ^thank(s|you)(somuch|verymuch|all|guys)?forwatching
  - ^(subtitles?|subtitled|subs|captions?|captioning|captioned|transcribed|transcription)(provided|made)?by
  - amaraorg
  - (likeandsubscribe|subscribeto(my|our|the)channel)
  - inthenextvideo$
  - ^(中文)?字幕(由|by|组|志愿者|制作|提供|校对)
  - ^(谢谢|感谢|多谢)(大家|您|各位)?的?(观看|收看)
  - (不吝点赞|点赞订阅|订阅(我的|我们的|本)频道|打赏支持)
  - (明镜与点点|优优独播|yoyotelevision)
