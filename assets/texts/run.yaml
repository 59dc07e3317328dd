no_scenario:
  zh: 没有同时符合这些条件的场景，请放宽条件。
  en: No scenario fits all of these choices. Leave one of them out.
empty_prompt: {zh: "{column} 的提示词是空的。", en: "The prompt of {column} is empty."}
interrupted: {zh: 已中断。, en: It was interrupted.}
failed_in_a_row:
  zh: 连续 {count} 通电话失败。最近一次：{cause}
  en: "{count} calls in a row failed. The last: {cause}"
missing: {zh: "找不到 {name}，可能已被删除。", en: "There is no saved run called {name}."}
newer:
  zh: "{name} 由更新版本的 Ringtrue 写入，请先升级。"
  en: "{name} was written by a newer Ringtrue. Upgrade to open it."
foreign:
  zh: "{name} 不是 Ringtrue 的对比记录，或已损坏。"
  en: "{name} is not a Ringtrue run, or is damaged. Name another file."
in_use:
  zh: "{name} 正被另一个进程使用，请等它结束或先停止它。"
  en: The run {name} is in use by another process. Wait for it, or stop it.
store_failed:
  zh: 无法读写 {name}：{cause}。请确认目录可写，并清理磁盘。
  en: "Cannot use {name}: {cause}. Check that its folder is writable, and free some disk space."
# The Compare tab has its own words for these three, under the same keys.
address_changed:
  zh: "{name} 的地址和这次对比开始时不一样了。请改回去，或重新开始一次对比。"
  en: The address of {name} is not as it was when this run began. Put it back and repeat the first command, or start a new run.
scenario_changed:
  zh: 场景 {name} 和这次对比开始时不一样了。请改回去，或重新开始一次对比。
  en: "{name} is not as it was when this run began. Put it back and repeat the first command, or start a new run."
rubric_changed:
  zh: 评分标准已更新。请用 --judge 重新评分。
  en: The rubric has changed since this run was graded. Give --judge to grade it anew.
