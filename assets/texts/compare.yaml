tab: {zh: 对比, en: Compare}
agent_a: {zh: 坐席 A, en: Agent A}
agent_b: {zh: 坐席 B, en: Agent B}
prompt: {zh: 提示词, en: Prompt}
industries: {zh: 行业或我的场景（不选即全部）, en: "Industries or my scenarios (all, if none)"}
scenes: {zh: 场景类型（不选即全部）, en: "Scenes (all, if none)"}
repeats: {zh: 重复次数, en: Repeats}
ablation: {zh: 再不去偏评一遍（原研究的实验）, en: "Also grade without debiasing, as in the published experiment"}
estimate: {zh: 估算用量, en: Estimate}
checking: {zh: 正在检查模型并估算, en: Checking the models and estimating}
requests: {zh: "{name}：约 {requests} 次请求", en: "{name}: about {requests:,} requests"}
price: {zh: "约 ${cost:.2f}", en: "about ${cost:.2f}"}
price_unknown: {zh: 价格未知, en: price unknown}
on_top: {zh: 通话更长、模型思考和重试都会另外增加用量。, en: "Longer calls, hidden thinking and retries come on top."}
free: {zh: 不请求任何模型，没有费用。, en: "It makes no model requests, and costs nothing."}
start: {zh: 开始对比, en: Start the run}
priced_again:
  zh: 估算之后设置变了，所以还没有开始。请看新的估算，再点“开始对比”。
  en: The settings changed after the estimate, so nothing has started. Check the new estimate, then start the run.
starting: {zh: 正在准备, en: Getting ready}
progress: {zh: "已完成 {done} / {total} 通", en: "{done:,} of {total:,} calls"}
kept: {zh: 已完成的部分都保存在下面。, en: What was finished is saved below.}
continue: {zh: 继续, en: Continue}
former:
  zh: 这次对比会沿用开始时的模型，把通话内容发给 {names}，和现在“设置”里选的不同。仍要继续吗？
  en: This run keeps the models that it began with. It will send its calls to {names}, which is not what you now have under Settings. Continue anyway?
former_unasked:
  zh: 这次对比会把通话内容发给 {names}，和现在“设置”里选的不同。还没有发送任何内容。仍要继续，请再点一次“继续”。
  en: This run would send its calls to {names}, which is not what you now have under Settings. Nothing was sent. To go on anyway, press Continue again.
run: {zh: 对比记录, en: Run}
done: {zh: 已完成, en: Done}
download: {zh: "下载 {kind}", en: "Download {kind}"}
confirm: {zh: 删除这次对比和它的所有通话？, en: Delete this run and all its calls?}
empty:
  zh: 让两个坐席面对同一批客户，看看谁更像真人、差距是否可信。先估算用量，再决定是否开始。
  en: Play two agents against the same customers, to see which sounds more human and whether the difference is real. You see the cost before it starts.
too_many:
  zh: 这次对比有 {calls} 通电话，上限是 {cap} 通。请少选几个行业或场景类型，或减少重复次数。
  en: That is {calls:,} calls, and the limit is {cap:,}. Choose fewer industries, scenes or repeats.
bad_repeats: {zh: "重复次数应是 1 到 {most} 的整数。", en: "Repeats must be a whole number from 1 to {most}."}
left: {zh: "要拨打 {plays} 通电话，评分 {grades} 次", en: "{plays:,} to play, and {grades:,} grades to give"}
failing: {zh: "已失败 {count} 次。最近一次：{cause}", en: "Failures so far: {count}. The last: {cause}"}
all_industries: {zh: 全部行业, en: All industries}
times: {zh: "重复 {count} 次", en: "Repeats: {count}"}
type_address:
  zh: "{name} 的地址里，密码和“?”后面的部分没有保存。请在上面的坐席一栏填入和当初一样的完整地址，再点“继续”。"
  en: The password and the part after "?" in the address of {name} are never stored. Type the whole address as an agent above, as it was, and press Continue.
address_changed:
  zh: "{name} 的地址和这次对比开始时不一样了。请在“设置”里改回去再继续，或重新开始一次对比。"
  en: The address of {name} is not as it was when this run began. Put it back under Settings and press Continue, or start a new run.
scenario_changed:
  zh: 有一个场景和这次对比开始时不一样了，所以不能继续。请重新开始一次对比。
  en: One of its scenarios has changed since this run began, so it cannot go on. Start a new run.
rubric_changed:
  zh: 评分标准已更新，这次对比不能继续。请重新开始一次对比。
  en: The rubric has changed since this run began, so it cannot go on. Start a new run.
shortfall:
  zh: 这需要本站额度里的约 {needed} 次请求，而今天只剩 {left} 次，所以对比会中途停下。请少选一些通话，或在“设置”里改用自己的模型或内置的。
  en: That takes about {needed:,} requests of this site's allowance, and {left:,} are left today, so the run would stop part of the way. Choose fewer calls, or your own or built-in models under Settings.
