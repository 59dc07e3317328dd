no_extra:
  zh: 使用集群需要 Dask。请运行：pip install 'ringtrue[cluster]'
  en: "A cluster needs Dask. Run: pip install 'ringtrue[cluster]'"
bad_address:
  zh: “{address}”不是可用的 Dask 调度器地址。请写成 tcp://主机:8786；用 tls:// 时须先在 Dask 中配置证书。
  en: "{address!r} cannot be used as a Dask scheduler's address. Write it as tcp://HOST:8786. For tls://, set up the certificates in Dask first."
unreachable:
  zh: "{address} 上没有 Dask 调度器应答。请检查地址，并确认 dask scheduler 正在运行。"
  en: No Dask scheduler answers at {address}. Check the address, and that `dask scheduler` is running there.
lost:
  zh: 与调度器 {address} 的连接已中断。已完成的结果都已保留；请重启调度器后再运行一次。
  en: The connection to the scheduler at {address} was lost. What was finished is kept. Start the scheduler, and run this again.
no_workers:
  zh: 集群 {address} 已有 {seconds} 秒没有工作进程。请用 dask worker {address} 启动后再运行一次。
  en: The cluster at {address} has had no worker for {seconds} seconds. Start one with `dask worker {address}`, and run this again.
newcomer: {zh: （新加入的一个）, en: that has just joined}
no_ringtrue:
  zh: 工作进程 {worker} 上没有安装 Ringtrue，或版本较旧（{cause}）。请在每台机器上安装与本机相同的版本，然后重启工作进程。
  en: The worker {worker} has no Ringtrue, or an older one ({cause}). Install this machine's version on every worker, and start them again.
other_version:
  zh: 工作进程 {worker} 上的 Ringtrue 版本与本机不同，转写结果可能不一致。请在每台机器上安装与本机相同的版本，然后重启工作进程。
  en: The worker {worker} has another version of Ringtrue, so its transcripts could differ. Install this machine's version on every worker, and start them again.
worker_failed: {zh: "集群的工作进程无法转写：{cause}", en: "A worker of the cluster cannot transcribe: {cause}"}
kills_workers:
  zh: 每个转写这段录音的工作进程都意外退出了，可能是内存不足。请加大内存，或把录音剪短。
  en: every worker that tried this recording stopped, perhaps for lack of memory. Give the workers more, or cut it shorter.
crashed: {zh: "工作进程转写这段录音时出错（{cause}）。", en: "a worker failed on this recording ({cause})."}
unreadable: {zh: "无法读取（{cause}）。", en: "the file cannot be read ({cause})."}
