# How businesses mark up their documents. Each entry is a regular expression, in any case.

numbering: >-
  (?:[-*+•·●○■□◆◇▪►▶✓✔√☆★>]\s*|[①-⑳]\s*|[(（](?:\d{1,2}|[a-z一二三四五六七八九十])[)）]\s*
  |\d{1,2}(?:\.\d{1,2})+\.?\s+(?=[A-Z\u4e00-\u9fff][^元万折%])|\d{1,2}\s?[.．](?!\d)\s*|\d{1,2}\s?[、)）]\s*|[a-h][)）]\s*|[b-h]\.\s+|(?:i{1,3}|iv|vi{0,3})\.\s+
  |[一二三四五六七八九十]{1,2}[、.．]\s*|第[一二三四五六七八九十\d]{1,2}(?:步|部分|章|节|条|阶段)[:：、.\s]*|(?:step|part|section)\s\d{1,2}[:.\s–—-]*)

# Who speaks, before a colon or in brackets.
question: q|question|问|问题|疑问|常见问题|提问
customer: objection|concern|异议|客户异议|(?:客户|顾客|用户|对方|家长|会员|患者|业主|车主|学员)(?:问|说|提问)?|customer|client|prospect|caller|patient|member|guest|lead|parent
agent: a|answer|response|reply|rebuttal|say|agent|rep|you|advis[eo]r|csr|答|回答|答案|答复|解答|回复|应答|应对|应对话术|回应|话术|参考话术|标准话术|坐席|座席|客服|销售|顾问|专员|我方

# "If they say it costs too much, …". The first group is what they say, and the second the reply.
reported:
  - (?:if|when)\s(?:\w+\s){0,3}?(?:says?|asks?|objects?|responds?|replies|asked)[:,]?\s*["“](.+?)["”][\s,:.→–—>-]*(.*)
  - (?:if|when)\s(?:\w+\s){0,3}?(?:says?|asks?|asked)\s(?:that\s)?(.+?)(?:\s*(?:[:,→]|\s[–—-]+>?\s)\s*(.*))?
  - (?:如果|若|如|当|假如)?(?:客户|顾客|用户|对方|家长|会员|患者|业主|车主|学员)(?:说|问|询问|表示|回答|提出)[:：]?\s*[“"「](.+?)[”"」]时?[\s,，:：。→—>-]*(.*)
  - (?:如果|若|如|当|假如)?(?:客户|顾客|用户|对方|家长|会员|患者|业主|车主|学员)(?:说|问到|问起|问|询问|表示|提出|觉得|担心)([^:：].*?)时?(?:\s*(?:[,，:：→]|——|->)\s*(.*))?
  - '["“「](.{2,120}?)["”」]\s*(?:[:：→]|[–—-]+>?)\s*(.+)'
arrow: (.{2,120}?)\s*(?:→|⇒|[–—=-]+>)\s*(.+)
about: (?:about|for)\s(.+)
branch: (?:if\s[^:,.]{1,40}|(?:如果|若|如)(?:客户|对方|无人|未)[^:：，。]{0,16})[:：]\s*(.*)

# The parts of a document, by their headings. The first that fits counts.
sections:
  banned: (?:禁止|严禁|禁用|禁忌)(?:事项|行为|用语|话术|内容|词语?)?$|禁语|红线|^don['’]ts$|^(?:do not|never)(?:\ssay|\sdo)?$|^(?:prohibited|forbidden)|not to (?:say|do)$
  required: 必须(?:告知|说明|讲到?|提到|传达)(?:的?(?:内容|事项|信息))?$|必[讲说]|必要信息|(?<!注意)要点|核心信息|^must.(?:tell|say|mention|cover)(?:\s\w+){0,2}$|you must (?:tell|say|mention|cover)|^mandatory|^required (?:info|disclos|statement|point)|(?:key|main|talking) (?:points|facts|message|info)
  skip: 注意事项|^注意$|合规|质检|内部|要求$|规范$|备注|留言|未接通|目录|修订|免责|compliance|do(?:'s|s)? and don|internal|^notes?\b|\bnotes$|tips|voicemail|no answer|guidelines|contents|revision|disclaimer|before (?:you|the) (?:call|dial)|after the call|disposition
  objections: 异议|拒绝|挽回|挽留|objection|rebuttal|pushback
  questions: 常见问题|常见疑问|问答|答疑|faq|q\s?&\s?a|frequently asked|common questions|(?:may|might) ask
  opening: 开场|开头|问候|自我介绍|确认身份|身份确认|身份核|核实身份|^opening$|opener|^open$|greeting|^intro|verif|opening (?:line|statement|script)
  probing: 需求|探询|挖掘|回访问题|调查|问卷|满意度|discovery|qualif|probing|survey|questions to ask|^questions$
  closing: 结束|收尾|促成|成交|邀约|下一步|clos(?:e|ing)\b|wrap|next step|call to action|sign.?off
  remedy: 不满|投诉|差评|unhappy|complain|dissatisf|negative|escalat
  benefits: 卖点|为什么选|理由|优势|亮点|好处|特色|评价|案例|benefit|selling point|why (?:choose|us|cust)|advantage|testimonial
  customer: 客户画像|客户资料|客户信息|目标客户|目标人群|适用人群|外呼对象|适用对象|customer (?:profile|details)|audience|who (?:we|to) call|who it.s for|target
  goal: 目的|目标|purpose|goal|objective
  main: 介绍|说明|通知|告知|提醒|来意|内容|价格|资费|费用|优惠|活动|参数|规格|套餐|pitch|offer|details|pric|plans|features|overview|spec|message|reason for

# A sentence that tells staff what its place is, under whatever heading it stands.
orders:
  closing: ^(?:always\s)?(?:finish|end|close|wrap up)(?:\s(?:the|each|every)\scall)?\s(?:by|with)\s|^before (?:you hang|hanging) up|^(?:挂机|挂断|挂电话|结束通话|通话结束|结束)之?[前时]
  required: ^(?:always|you must|be sure to|make sure (?:to|you))\s(?=(?:tell|say|mention|explain|remind|inform)\s)|^(?:必须|务必|一定要)(?=告知|告诉|提醒|说明)
  banned: ^(?:never|do not|(?:agents?|staff|reps?)\s(?:must|may|should)\s(?:not|never))\s|^(?:坐席|客服)?(?:严禁|禁止|不得(?!不)|切勿|不准)
# Among notes for staff, any of these makes a sentence a prohibition.
forbids: \b(?:never|don['’]t|avoid|(?:do|must|may|should) not|not allowed)\b|严禁|禁止|不得|切勿|请勿|不准|不许|不要|不能|不可|避免

# A label before a colon that says something of the document itself.
labels:
  company: 公司|公司名称|企业|品牌|机构|company|business|brand
  product: 产品|产品名称|品名|名称|课程名称|项目名称|主题|product|product name|name|service|subject|title|campaign
  skip: 版本|版本号|编号|文件编号|编制|编写|审核|作者|部门|更新日期|更新时间|修订日期|适用范围|适用场景|注|提示|version|author|owner|updated|last updated|revised|sku|model no\.?|doc(?:ument)? id|note|tip
dated: (?:version|v\d|rev(?:ision|ised|\.)|(?:last )?updated|effective|page \d|copyright|©|版本|更新于|第\s?\d+\s?页)

# Headings of a table's columns.
columns:
  number: 序号|编号|no\.?|\#|id|分类|类别|category|备注|notes?
  asks: .*(?:问题|提问|异议|疑问|客户说|客户问|标准问|question|objection|concern|(?:customer|they) (?:says?|asks?)).*|q|问
  answers: .*(?:回答|答案|答复|解答|回复|话术|应对|answer|response|reply|rebuttal|script|say|wording).*|a|答
  plain: 项目|名称|参数|内容|说明|详情|item|feature|field|spec|specification|details?|value|description

scenes:
  follow_up: 回访|满意度|follow.?up|survey|feedback|satisfaction|check.?in\b
  notification: 通知|提醒|告知|催缴|催收|remind|notif|notice|recall|confirmation|collections?\b
  inquiry: 常见问题|问答|答疑|知识库|咨询|faq|q\s?&\s?a|frequently asked|help cent|inbound
  sales: 销售|电销|营销|推广|邀约|推销|产品|续费|sales|cold.?call|pitch|upsell|product|promotion|win.?back

# What a title says of the document, and not of the call.
kind_of_document: >-
  [(（][^)）]*[)）]|\bv\d[\d.]*|(?:电话|外呼|客服|标准|电销|销售)*(?:话术|脚本)(?:模板|手册)?|常见问题(?:解答)?|产品(?:说明书?|介绍|手册|资料|单页)
  |(?:outbound |inbound |phone |sales |cold )*(?:call(?:ing)? )?(?:script|guide)|(?:product|fact|data|spec) ?sheet|faqs?|frequently asked questions

# Names, in an introduction.
introductions:
  - (?:我是|这里是|这边是|我们是)(?P<company>[^，。,！？您你我]{2,14}?)的?(?:客服|课程|销售|售后|专属|客户|服务|招生|会籍|健康|置业|理财)*(?:顾问|客服|专员|经理|老师|管家|助理|前台|工作人员|护士)(?P<agent>小?[^，。,！？的]{1,2}(?=[，。,！]))?
  - (?:我是|这里是|这边是|我们是)(?P<company>[^，。,！？您你我]{2,14}?)的(?P<agent>[^，。,！？]{1,4})[，。,！]
  - (?:这里是|这边是|欢迎致电|感谢致电|感谢您致电)(?P<company>[^，。,！？您你我]{2,14}?)的?[，。,！]
  - (?:(?:[Tt]his is|[Ii]t['’]s|[Mm]y name is|[Ii]['’]m)\s(?P<agent>[A-Z]\w+)(?:\s[A-Z]\w+)?,?\s(?:here,?\s)?(?:calling\s)?(?:from|with|at)|(?:[Cc]alling|\])\s(?:from|on behalf of|with)|[Tt]hank(?:s|\syou) for calling|[Ww]elcome to)\s(?:the\s)?(?P<company>[A-Z][\w'’-]*(?:\s(?:&\s)?[A-Z][\w'’-]*){0,3})
addressed: (?:Mr|Mrs|Ms|Dr)\.?\s[A-Z][a-z]+|(?<=[是，。,\s])[\u4e00-\u9fff](?:先生|女士|小姐|老板)|^[\u4e00-\u9fff](?:先生|女士|小姐|老板)
first_person: \b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b|我
connective: ^(?:(?:and|but|however),?\s|so,\s|so\s(?!far|long|that|much|many)|(?:不过|但是|同时，)，?)(?=\S)
direction: '[(（\[【][^)）\]】]{0,12}(?:停顿|等待|微笑|语气|倾听|记录|pause|wait|listen|smile|tone)[^)）\]】]{0,30}[)）\]】]'

# What stands before the thing said: an instruction to say it, or a place in a list.
lead_in: >-
  ^(?:(?:before|when|after)\s[^,]{1,25},\s(?=(?:tell|remind|let)\s)|(?:say|explain|mention|confirm|advise|(?:tell|remind|inform|assure)\s(?:them|the\s\w+)|let\s(?:them|the\s\w+)\sknow)(?:\sthat)?[:,]?\s(?!us\b|me\b|your\b)
  |(?:first|second|third|fourth|next|finally|also|lastly)(?:ly)?,\s|(?:第[一二三四五]点?|首先|其次|最后|另外|此外|尊敬的[^，]{1,6})[，、,]|(?:告知|告诉|提醒)(?:客户|用户|对方|顾客)[：，:]?)+
