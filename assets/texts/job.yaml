stop: {zh: 停止, en: Stop}
stop_now: {zh: 立即停止, en: Stop at once}
stopping: {zh: 正在等待已发出的请求, en: Waiting for the replies under way}
stopped: {zh: 已手动停止。, en: You stopped it.}
goes_on: {zh: 关掉页面也会继续。, en: It goes on if you close the page.}
retrying: {zh: "正在重试。上一次失败的原因：{cause}", en: "Trying again. The last try failed: {cause}"}
interrupted: {zh: 还没做完，服务就重启了。, en: The server restarted before this was finished.}
crashed: {zh: 出现了意外错误，详情见服务端日志。, en: An unexpected error stopped this. The server's log has the details.}
offline: {zh: 连不上服务端。恢复后这里会自动更新。, en: The server cannot be reached. This will update when it is back.}
busy: {zh: 上一次还在进行，请等它结束或先停止。, en: "The last one is still under way. Wait for it, or stop it."}
grade_kept: {zh: 下面仍是之前的评分。, en: The earlier grade is kept below.}
call_failed: {zh: 这通电话没有打完，不评分, en: "This call did not finish, so it has no score"}
call_unfinished: {zh: 通话还在进行，或者被服务重启打断了。, en: "It is still being played, or a restart cut it off."}
save_first: {zh: 你的修改还没保存。请先点“保存并重新评分”。, en: Your correction is not saved yet. Press "Save and grade again" first.}
stale_card: {zh: 这通电话已在别处改过。现在显示的是最新内容，请先看一下。, en: This call was changed elsewhere. It is now shown as it stands. Check it first.}
other_judge:
  zh: 这个得分是 {name} 给的，而你现在用的是别的评审，所以没有发送。请先重新评分。
  en: "{name} gave this grade, and you now use another judge, so nothing was sent. Grade again first."
stale_correction:
  zh: 这通电话已在别处改过，所以你的修改没有保存。请复制你改的内容以防万一，刷新页面，看过最新内容后再保存。
  en: This call was changed elsewhere, so your correction was not saved. Copy your words to be safe, reload the page, check the call and save again.
keeps_settings:
  zh: “{tabs}”里正在进行的工作仍按原来的设置，通话内容仍会用原来的密钥发给原来的模型。不想这样，请到那里点“停止”。
  en: "The work under way in {tabs} keeps its earlier settings, and still sends calls to the same models with the same keys. To end that, press Stop there."
