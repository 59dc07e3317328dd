# What is wrong with a team's checks, and how to mend it.
too_big:
  en: "Larger than {limit} kB, so this is not a file of checks."
  zh: "超过 {limit} kB，不像是检查项文件。"
syntax:
  en: "Line {line} cannot be read. Under each heading, put each sentence on one line that starts with `- `, all indented alike."
  zh: "第 {line} 行读不懂。请在每个标题下面一行写一句，以 `- ` 开头，缩进保持一致。"
not_lists:
  en: "Expected the headings `must_say:`, `must_not_say:` or `questions:`, each with a list of sentences under it."
  zh: "应当有 `must_say:`、`must_not_say:` 或 `questions:` 这几个标题，每个标题下面列出句子。"
none:
  en: "There are no checks. Put sentences under `must_say:`, `must_not_say:` or `questions:`."
  zh: "里面没有检查项。请在 `must_say:`、`must_not_say:` 或 `questions:` 下面写上句子。"
version:
  en: "version: {version} is not a format that this release reads. Write `version: 1`, or upgrade Ringtrue."
  zh: "当前版本读不了格式 {version}。请写 `version: 1`，或升级 Ringtrue。"
misspelt:
  en: "Unknown heading `{key}`. Did you mean `{near[0]}`?"
  zh: "没有 `{key}` 这个标题，是不是想写 `{near[0]}`？"
unknown:
  en: "Unknown heading `{key}`. Use `must_say`, `must_not_say` or `questions`."
  zh: "没有 `{key}` 这个标题，可用：`must_say`、`must_not_say`、`questions`。"
key_twice:
  en: "Line {line} repeats `{key}`. Keep one, with all of its sentences under it."
  zh: "第 {line} 行的 `{key}` 重复了。请只保留一个，把句子都写在它下面。"
not_a_sentence:
  en: "{place} is not a sentence. Write the sentence alone, or `id:` with `text:` on the next line."
  zh: "{place} 不是一句话。请直接写句子，或者写 `id:`，下一行写 `text:`。"
too_long:
  en: "“{text}…” is over {limit} characters. Split it, so that each check says one thing."
  zh: "“{text}…”超过了 {limit} 个字符。请拆开，每个检查项只说一件事。"
no_words:
  en: "“{text}” has no words in it. Write the sentence as it would be spoken."
  zh: "“{text}”里没有文字，请写出要说的话。"
bad_id:
  en: "“{id}” is not a usable id. Use up to {limit} letters, digits and dashes."
  zh: "“{id}”不能用作 id。请用文字、数字和短横线，最多 {limit} 个字符。"
id_twice:
  en: "Two checks have the id “{id}”. Change one."
  zh: "有两个检查项的 id 都是“{id}”，请改掉一个。"
both:
  en: "“{text}” is both required and forbidden. Keep it in one list."
  zh: "“{text}”既是必须说的，又是不能说的，请只保留一处。"
too_many:
  en: "There are more than {limit} checks. Keep the ones that matter most."
  zh: "检查项超过了 {limit} 个，请只保留最重要的。"
