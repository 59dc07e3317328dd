too_busy:
  en: This machine was too busy for the call's times to be trusted. Sound was sent up to {seconds} s late. Play fewer calls at once, or stop other programs.
  zh: 本机太忙，这通电话的计时不可靠：声音最多晚发了 {seconds} 秒。请减少同时进行的通话，或关掉其他程序。
slow_customer:
  en: Our customer took up to {seconds} s to answer. That is in none of the bot's times, but the bot may have reacted to the wait. A smaller Whisper model or a faster machine shortens it.
  zh: 模拟客户最慢用了 {seconds} 秒才回话。这段时间没有算在机器人头上，但它可能因为久等而有所反应。换用更小的 Whisper 模型或更快的机器可以缩短。
not_recorded:
  en: The recording could not be saved ({cause}).
  zh: 录音没能保存（{cause}）。
