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
