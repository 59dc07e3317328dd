tab: {zh: 历史, en: History}
call: {zh: 通话, en: Call}
when: {zh: 时间, en: When}
score: {zh: 像真人吗, en: Sounds human}
job: {zh: 办成了吗, en: Job done}
brackets: {zh: 得分满分 2，括号里是不计否决的得分；完成度满分 100。, en: "A score is out of 2, with the score before a veto in brackets. The job is out of 100."}
practice: {zh: 练习, en: practice}
watch: {zh: 观摩, en: watched}
upload: {zh: 上传, en: uploaded}
live: {zh: 还没打完, en: not finished}
failed: {zh: 通话失败, en: call failed}
not_graded: {zh: 没有评分, en: not graded}
delete: {zh: 删除, en: Delete}
confirm: {zh: 删除这通电话？删除后无法恢复。, en: Delete this call? That cannot be undone.}
newer: {zh: 较新, en: Newer}
older: {zh: 较早, en: Older}
export: {zh: 全部导出, en: Export all}
empty: {zh: 还没有通话。练习、观摩或上传过的通话都会列在这里。, en: "No calls yet. Those that you practise, watch or upload are listed here."}
trends: {zh: 最近练习的走势, en: Your latest graded practice calls}
trend_raw: {zh: 像真人吗（不计否决）, en: "Sounds human, before vetoes"}
trend_job: {zh: 任务完成度, en: Job done}
