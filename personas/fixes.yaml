# What is wrong with a user's file, and how to mend it. The second group is keyed by pydantic's
# error types.
too_big: {en: "Larger than {limit} kB. Put one scenario in each file.", zh: "超过 {limit} kB，请一个文件只写一个场景。"}
not_text: {en: "Not a text file. Save it as UTF-8 YAML.", zh: "不是文本文件，请另存为 UTF-8 编码的 YAML。"}
syntax:
  en: "Line {line} is not valid YAML ({problem}). Indent with spaces, and put quotes around text that has a colon."
  zh: "第 {line} 行不是有效的 YAML（{problem}）。请用空格缩进，键名后用英文冒号加空格，含冒号的文字加上引号。"
not_a_mapping:
  en: "Expected `key: value` lines, starting with `scene:`. See the example scenario."
  zh: "应当是“键: 值”的形式（英文冒号加空格），从 `scene:` 写起。请参考示例场景。"
version:
  en: "version: {version} is not a format that this release reads. Write `version: 1`, or upgrade Ringtrue."
  zh: "version: 当前版本读不了格式 {version}。请写 `version: 1`，或升级 Ringtrue。"
alias:
  en: "Line {line} uses a YAML alias (*name), which is not allowed. Write the text out, in quotes if it starts with *."
  zh: "第 {line} 行用了 YAML 别名（*name），不支持。请直接写出内容，以 * 开头的文字要加引号。"
key_twice: {en: "Line {line} repeats the key `{key}`. Keep one.", zh: "第 {line} 行的 `{key}` 重复了，请只保留一个。"}
too_deep: {en: "Line {line} is nested too deeply. Follow the example scenario.", zh: "第 {line} 行嵌套太深，请参考示例场景。"}
too_wide: {en: "The block at line {line} has too many keys. Follow the example scenario.", zh: "第 {line} 行所在的块键太多，请参考示例场景。"}
misspelt: {en: "Unknown field. Did you mean `{key}`?", zh: "没有这个字段，是不是想写 `{key}`？"}
other: {en: "{message}. Change the value.", zh: "取值不对（{message}），请修改。"}

missing: {en: "Missing. Add this field.", zh: "缺少这个字段，请补上。"}
extra_forbidden: {en: "Unknown field here. Remove it, or check its indentation.", zh: "这里不能有这个字段，请删掉或检查缩进。"}
literal_error: {en: "Not a known value. Use {expected}.", zh: "取值不对，可选：{expected}。"}
string_type: {en: "Expected text. Put quotes around text that has a colon or brackets.", zh: "这里应当是文字。含冒号或括号的文字请加上引号。"}
string_too_short: {en: "Empty. Write something, or remove the field.", zh: "内容为空，请填写或删掉这个字段。"}
string_too_long: {en: "Too long. Keep it to {max_length} characters.", zh: "太长了，请控制在 {max_length} 个字符以内。"}
string_pattern_mismatch:
  en: "Not a usable id. Write one in ASCII letters, digits, - and _, such as `gym-renewal`."
  zh: "不能用作 id。请只用英文字母、数字、- 和 _，例如 `gym-renewal`。"
too_short: {en: "Empty. Give at least {min_length}.", zh: "内容为空，至少写 {min_length} 条。"}
too_long: {en: "Too many. Keep at most {max_length}.", zh: "太多了，最多 {max_length} 条。"}
model_type: {en: "Expected a block of `key: value` lines. Indent them under this field.", zh: "这里应当是一组“键: 值”，请缩进写在这个字段下面。"}
dict_type: {en: "Expected a block of `key: value` lines. Indent them under this field.", zh: "这里应当是一组“键: 值”，请缩进写在这个字段下面。"}
list_type: {en: "Expected a list. Start each item with `- `.", zh: "这里应当是列表，每一项以 `- ` 开头。"}
greater_than_equal: {en: "Too small. Use {ge} or more.", zh: "太小了，不能小于 {ge}。"}
less_than_equal: {en: "Too large. Use {le} or less.", zh: "太大了，不能大于 {le}。"}
