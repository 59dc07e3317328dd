ablation_conflict:
  zh: --ablation 会用两种方式各评一遍。请去掉 --no-grade 和 --no-debias。
  en: --ablation grades both ways. Leave out --no-grade and --no-debias.
gate_needs_number: {zh: --fail-under、--min-success 和 --max-delay 需要一个数字。, en: "--fail-under, --min-success and --max-delay take a number."}
no_grade_conflict:
  zh: --no-grade 不能和评分选项同用，门槛也只能用 --min-success 和 --max-delay。
  en: --no-grade goes with no judging option, and no gate but --min-success and --max-delay.
other_settings:
  zh: 运行 {name} 当初用的是别的设置：{changes}。运行可以扩充，不能更改。请用 --run 给这一次另起名字。
  en: "The run {name} was played with other settings: {changes}. A run can grow, but not change. Give this one another name with --run."
against_itself:
  zh: 一次运行不能和自己比较。请用 --run 给这一次起个名字。
  en: A run cannot be held against itself. Give this one a name with --run.
needs_listener: {zh: 一次运行的听懂方式不能更换，缺了它就无法继续。, en: "A run keeps its listener, so this one cannot go on without it."}
bad_out: {zh: "--out {file}：请填 .html、.jsonl 或 .csv 文件。", en: "--out {file}: name a .html, .jsonl or .csv file."}
no_folder: {zh: "--out {file}：没有 {folder} 这个文件夹。", en: "--out {file}: there is no folder {folder}."}
cannot_write:
  zh: 无法写入 {file}：{cause}。运行已保存，解决之后再执行一遍命令即可。
  en: "Cannot write {file}: {cause}. The run is saved, so mend that and repeat the command."
new_run: {zh: "新的运行 {name}：{calls:,} 通电话。", en: "New run {name}: {calls:,} calls."}
old_run: {zh: "运行 {name}，开始于 {began}：{calls:,} 通电话。", en: "Run {name}, begun {began}: {calls:,} calls."}
already_played:
  zh: 这些电话已经打过了。如果坐席有改动，请加上 --fresh，或用新的 --run。
  en: Its calls are already played. If an agent has changed, add --fresh or a new --run.
left:
  zh: 还要拨打 {plays:,} 通电话，评分 {grades:,} 次，需要{requests}。
  en: "Left to do: {plays:,} calls to play and {grades:,} grades, in {requests}."
requests: {zh: "约 {count:,} 次请求（{price}）", en: "about {count:,} requests ({price})"}
no_requests: {zh: " 0 次模型请求", en: 0 model requests}
model_usage:
  zh: "{name}：{requests}，输入 {usage.input_tokens:,} tokens，输出 {usage.output_tokens:,}"
  en: "{name}: {requests}, {usage.input_tokens:,} tokens in and {usage.output_tokens:,} out"
checked: {zh: "已各用一次请求检查：{names}。", en: "Checked with one request each: {names}."}
done: {zh: "{count:,} 通", en: "{count:,} calls"}
winding_down:
  zh: 正在等待进行中的回复，最多 {seconds} 秒。再按一次 Ctrl-C 就不等了。
  en: Waiting up to {seconds} s for replies under way. Ctrl-C again drops them.
stopped: {zh: "运行提前结束。{cause}", en: "The run stopped early. {cause}"}
saved: {zh: 已完成的部分都已保存。再执行一遍同样的命令即可继续。, en: What was finished is saved. Run the same command again to continue.}
wrote_calls: {zh: "通话：{file}", en: "Calls: {file}"}
wrote_report: {zh: "报告：{file}", en: "Report: {file}"}
no_pairs:
  zh: 运行 {name} 里没有能和这些配对的通话。请用它的语言、场景、客户和种子。
  en: The run {name} has no call to pair with these. Use its language, scenarios, states and seed.
other_customer:
  zh: 运行 {name} 用的是别的客户。要和它比较，请用 --customer {customer} --difficulty {difficulty}。
  en: The run {name} had another customer. To compare with it, use --customer {customer} --difficulty {difficulty}.
no_partner:
  zh: 运行 {name} 里没有叫 {agent} 的坐席。请用 --agent 名字=坐席，名字可选：{known}。
  en: "The run {name} has no agent called {agent}. Use --agent NAME=AGENT with one of its names: {known}."
no_grades:
  zh: 运行 {name} 没有 {judge} 按这些选项评出的分。请先评分：ringtrue bench --run {path} --judge {judge}
  en: "The run {name} has no grades from {judge} with these options. Grade it first: ringtrue bench --run {path} --judge {judge}"
same_column:
  zh: 有两列都会叫“{name}”。请分别起名，例如 --agent 名字=坐席 或 --prompt 名字=文件。真人的通话用 --human 加入。
  en: Two columns would be called {name!r}. Name them, as in --agent NAME=AGENT or --prompt NAME=FILE. People's calls join with --human.
bad_run_name:
  zh: “{name}”不能作运行的名字。请用不超过 64 个字母、数字、点和短横线，或填 {suffix} 文件的路径。
  en: "{name!r} cannot name a run. Use up to 64 letters, digits, dots and dashes, or the path of a {suffix} file."
bad_limit:
  zh: 看不懂 --limit {line}。同时的请求数写成 gemini=4，每分钟的写成 gemini=60/min。服务商可选：{providers}。
  en: Cannot read --limit {line}. Write it like gemini=4 for requests at once, or gemini=60/min. The providers are {providers}.
differs_agent: {zh: "坐席 {name} 或它的提示词", en: "the agent {name} or its prompt"}
differs_customer: {zh: 客户, en: the customer}
differs_listener: {zh: 听懂方式, en: the listener}
differs_language: {zh: 语言, en: the language}
differs_difficulty: {zh: 难度, en: the difficulty}
differs_seeds: {zh: 种子或重复次数, en: the seed or the repeats}
differs_cells: {zh: 场景或客户状态, en: the scenarios or states}
