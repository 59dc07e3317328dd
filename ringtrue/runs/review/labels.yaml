# Words in the name of a folder or a file that are not a person's name.
not_a_name:
  [call, calls, rec, record, recording, recordings, audio, wav, mp, transcript, transcripts, export,
   exports, data, log, logs, new, old, archive, done, copy, final, in, out, inbound, outbound,
   incoming, outgoing, w, wk, week, last, this, day, month, q, t, z, am, pm, zh, en,
   mon, tue, wed, thu, fri, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
   通话, 电话, 录音, 通话录音, 通话记录, 转写, 文字稿, 导出, 副本, 呼入, 呼出, 外呼, 来电,
   第, 周, 年, 月, 日, 本周, 上周, 第一周, 第二周, 第三周, 第四周, 第五周,
   周一, 周二, 周三, 周四, 周五, 周六, 周日]
