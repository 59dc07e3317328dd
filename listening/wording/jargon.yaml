# Technical terms. A customer needs each one put into everyday words.
jargon:
  zh: |-
    年化|[日|月]利率|复利|单利|计息|罚息|免息期|循环(利息|信用|额度)|最低还款额|入账日|记账日|违约金|滞纳金|等额本(息|金)|本息|摊销|授信|征信|预授权|拒付|调单|争议(交易|款)|清算|结算(周期|日)|轧差|头寸|净值|申购|赎回|份额|基点|基准利率|重定价|浮动利率|质押|抵押|担保品|保证金|平仓|杠杆|融资融券|除权|除息|市盈率|回撤|久期|流动性|风控|反洗钱|止付|容时|容差|计提|敞口|业绩比较基准|发卡行|收单|溢缴款
    免赔[额|率]|等待期|观察期|犹豫期|宽限期|现金价值|保额|保险(责任|金|期间|标的|利益)|责任免除|免责|除外[责任|承保]|既往[症|病史]|核保|核赔|定损|查勘|承保|被保[险]人|投保人|给付|赔付比例|复效|豁免|代位[求偿|追偿]|主险|附加险|共保|统筹|起付(线|标准)|封顶线|自付|目录(内|外)|健康告知|如实告知|出险|趸交|补偿原则|不可抗辩|残值|折旧
    转氨酶|胆红素|肌酐|尿素氮|甘油三酯|[低|高]密度脂蛋白|糖化[血红蛋白]|血红蛋白|白蛋白|球蛋白|(中性粒|淋巴|白|红)细胞|血小板|促甲状腺|抗原|抗体|标志物|(低|高|无|强)回声|回声|钙化|结节|占位|病灶|增生|息肉|囊肿|磨玻璃|血流信号|窦性|早搏|斑块|狭窄|硬化|弥漫性|器质性|代谢|耐量|胰岛素抵抗|滤过率|参考(区间|范围|值)|阳性|阴性|活检|穿刺|病理|造影|随访|禁忌|适应症|幽门螺|萎缩性|化生|分级|分型|临床
    转化率|点击率|跳失率|跳出率|客单价|动销|复购率|曝光量|展现量|权重|降权|坑产|投产比|归因|履约|揽收|类目|客诉率|纠纷率|体验分|加购|人群(包|标签|画像)|出价|溢价|长尾|分佣|账期|核销|满减|叠加|凑单|举证|申诉时效|虚假交易|逆向|访客价值|环比|同比|口径|去重|自然流量|最低成交价|价保|分摊
    带宽|丢包|时延|抖动|网关|光猫|光衰|固件|端口|信道|频段|子网|域名解析|缓存|鉴权|令牌|接口|并发|基站|漫游|阈值|桥接|阶梯(电价|计费)|峰谷|进项|销项|抵扣|汇算清缴|专项附加|清关|报关|完税|不可抗力|连带责任
    光功率|拨号|掉注册|丢帧|码率|节气门|正时|积碳|变速箱|制动|冷媒|压缩机|变频|功率因数|容积率|公摊|契税|网签|解押|过桥|孳息|缴费基数|视同缴费|个人账户|视同|年金|万能账户|结算利率|保证利率|费率|贴现|承兑|展期|逾期率|负债率|准备金|封闭期|开放日|衍生|标的|敞口|尿酸|空腹血糖|脂蛋白|同型半胱|肌酸|激酶|淀粉酶|载脂|铁蛋白|心肌|射血|反流|粥样|内膜|实质|纤维化
    取现|预借现金|免息|分期[手续]费率|透支|超限|信用评分|近因|责任比例|投保比例|绝对免赔|保险价值|不足额|重复保险|续保条件|保证续保|理算|医保目录|乙类|丙类|社平工资|计发月数|缴费年限|传感器|故障码|空燃比|三元催化|线损|力调|尖峰|纵横比|包膜|血供|密度影|纹理|钙化灶|转氨|谷丙|谷草|胆固醇|血清|甲胎|癌胚|加权|千人千面|坑位|直通车|引力魔方|万相台|动态评分|品退|退款率|介入率|发货时效|揽件|妥投|结算|冻结|扣分节点|申诉期|处罚节点|营销限制|屏蔽
    心律不齐|st段|t波|压低|低平|传导阻滞|心电轴
    球镜|柱镜|轴位|屈光|瞳距|眼轴|眼压|根管|牙髓|根尖|开髓|龈下|种植体|基台|咬合|半月板|椎间盘|膨出|退行性|骨密度|窦道|浸润|栓塞|灌注|卵泡|孕酮|雌二醇|唐筛|抗核|免疫球|效价|滴度|血氧|靶向|耐药
    逆变器|组串|热斑|并网|谐波|无功|压敏|继电器|电控|主板|排线|闪存|分区表|坏道|回源|解析记录|防火墙|中间件|出血位|色域|分辨率|矢量|氧传感|点火线圈|涡轮|半轴|球头|摆臂|四轮定位|前束|缸压|找平|空鼓|闭水|龙骨|挂网|阴阳角|承重|回水|压差
    诉讼时效|管辖|保全|抗辩|举证责任|执行异议|要约|缔约|竞业|代位|留置|抵押权|增值税|留抵|税负|计税|折旧摊销|成本结转|应纳税|提单|舱单|滞港|甩柜|体积重|计费重|退改签|舱位|联程|学分绩|绩点|投档|位次|调剂|退档
    四通阀|毛细管|过热度|蒸发器|冷凝器|多头借贷|负债收入比|连三累六|硬查询|舒张|收缩压|二尖瓣|三尖瓣|左室|房颤|室壁
  en: |-
    apr|apy|aer|accrue+|accrual|amortization+|amortisation+|amortize+|amortized|compound+|principal|escrow+|collateral|lien|arrears|delinquency+|delinquent+|forbearance+|deferment+|chargeback+|provisional credit+|pre authorization+|preauthorization+|authorization hold|interchange+|acquirer+|issuer+|settlement+|utilization+|utilisation+|grace period|billing cycle|statement (cycle|balance)|average daily balance+|periodic rate|prime rate|basis points|(residual|trailing) interest+|finance charge+|liquidity+|maturity+|yield|redemption+|net asset value|vesting|annuity+|equity+|ach|capitalization+|capitalized|origination+|representment+|remittance+|disbursement+|reconciliation+|prorated|pro rata|proration+|ltv|pmi|kyc
    deductible+|coinsurance+|co insurance+|copay+|copayment+|co pay|out of pocket (maximum|max|limit)|exclusion+|rider+|endorsement+|underwriting|underwriter+|subrogation+|indemnity+|indemnification+|pre existing|preexisting|waiting period|elimination period|beneficiary+|adjudication+|adjudicated|adjuster+|depreciation+|actual cash value|replacement cost|surrender value|peril+|sublimit+|sub limit+|liability+|insured|prior authorization+|formulary+|(in|out of) network+|allowed amount+|allowable+|explanation of benefits|eob|coordination of benefits|lapse+|reinstatement+|contestability+|proximate cause|betterment+|medical necessity+|balance billing|policy excess
    ldl|hdl|alt|ast|tsh|egfr+|psa|hba|triglyceride+|lipid+|lipoprotein+|creatinine+|bilirubin+|transaminase+|enzyme+|ferritin+|hemoglobin+|haemoglobin+|hematocrit+|platelet+|neutrophil+|leukocyte+|glycated|glucose+|serum|hepatic|renal|benign+|malignant+|malignancy+|nodule+|lesion+|calcification+|hypoechoic|echogenicity+|biopsy+|cytology+|pathology+|stenosis|steatosis|systolic|diastolic|hypertension+|metabolic|reference (range|interval)|biomarker+|antibody+|antigen+|contraindicated|contraindication+|etiology+|idiopathic|asymptomatic|differential|prophylaxis|titration+|bilateral|subclinical
    conversion rate|click through+|ctr|cpc|cpm|roas|acos|roi|gmv|aov|sku+|asin|impressions|attribution+|bounce rate|buy box|defect rate|fulfillment+|fulfilment+|rolling reserve+|sell through+|suppression+|suppressed|sla|kpi+|cohort+|funnel+|retargeting|organic (traffic|rank)|unique visitors|stackable+|velocity+
    bandwidth+|latency+|packet loss|jitter+|firmware+|dns|dhcp|nat|ssid|subnet+|gateway+|throughput+|throttling|provisioning|attenuation+|ont|api|token|authentication+|cache|protocol+|ip address|tariff+|standing charge+|kilowatt+|fare (class|basis|rules)|codeshare+|force majeure+|arbitration+|statutory+|jurisdiction+|withholding
    nameserver+|cname|propagate+|propagation+|shortfall+|sofr|libor|re amortized|ssl|vpn|ipv|mtu|handshake+|torque+|alternator+|solenoid|actuator+|catalytic|camshaft+|manifold|impedance+|capacitor+|thermocouple+|conveyancing|easement+|encumbrance+|probate+|fiduciary+|tort|estoppel+|demurrage+|incoterms|consignee+|actuarial|amortisation+|hedge|derivative+|expense ratio|dividend+|rollover+|annualized|annualised|cession+|aggregate+|comorbidity+|saturation+|ejection fraction+|inflammatory+|sedimentation+
    cash advance+|posting date|balance transfer+|minimum finance+|overdraft+|hard (inquiry|pull)|credit utilization+|wear and tear|(your|the|an|voluntary+|compulsory) excess|single article+|sum insured|underinsurance+|moratorium+|coverage limit|policy limit|benefit period|claimant+|insurable+|protrusion+|foraminal|degenerative+|effusion+|edema|oedema+|hepatic|parenchyma+|echotexture+|cholesterol ratio|anemia+|anaemia+|thyroxine+|lymphocyte+|ecu|egr+|lambda+|drawdown+|crystallised|fare basis|reissue+|surcharge+|odr|chargeback ratio|dispute ratio|late shipment rate|account health+|cpa|ltv|mql|aum|etf|ira|hsa|fsa|hmo|ppo|cpt|icd|bun|crp|esr|mcv|alp|ggt
    sinus|arrhythmia+|st (depression|elevation+|segment)|t wave|tachycardia+|ischemia+|usual and customary+|reasonable and customary+|per (incident|occurrence+|claim) (maximum|limit)|merchant initiated|clearing|authorization+|authorisation+
    iban+|bic|swift code|nostro|correspondent+|sepa|bacs|chaps|tranche+|albumin+|thyroid stimulating|sublimit+|tpa|ncd|idv|emi|nav|mcc|cvr|ppc|seo|fba|map pricing|debit interest|purchase (rate|interest)|promotional (rate|balance)|payment allocation|accruing
    dslam|resync+|sync rate|noise margin|backhaul+|contention|regen|regeneration+|injector+|tensioner+|bushing+|caliper+|misfire+|gamut|rasterized|rasterised|vector|kerning|inverter+|microinverter+|irradiance+|derating|mppt|rcd|flue|condensate+|refrigerant+|compressor+|soffit+|flashing detail|joist+|load bearing|subfloor+|screed+
    astigmatism+|axis|dioptre+|diopter+|myopia+|intraocular|periapical|occlusal|occlusion+|periodontal|endodontic|caries|abutment+|meniscus+|meniscal|cruciate|patellar|luxation+|idiopathic|titre+|titer+|radiograph+|prognosis|palliative
    covenant+|disbursements|leasehold+|freehold+|indemnify+|lien+|affidavit+|discovery motion|statute+|statute of limitations|intestate|codicil+|accruals|capital gains|cost basis|carryforward+|basis period|bill of lading|dimensional weight|volumetric|hs code|manifest+|interline|prerequisite+|matriculation+
    lipase|amylase|diverter+|thermistor+|lockout|heat exchanger|expansion vessel|commutation+|annuitization+
jargon_like: # how a term ends, for fields that the list above does not know
  zh: |-
    (系数|指数|比率|比例|基数|条款|机制|模型|算法|参数|协议|周期|时效|额度|限额|上限|等级|权限|资质|凭证|效力|责任|规则|指标|策略|模式|评估|校验|认定|核定|准入|配额|率|酶|症|值)
    效应|滞后|失配|衰减|损耗|阻抗|负载|偏移|偏差|失调|紊乱|障碍|病变|综合征|充填|模块|组件|总成|耦合|冗余|校准|标定|余量|间隙|炎|抑制|受限|异构|折算|计提|结转
  en: (ratio|threshold|index|coefficient|factor|clause|provision|provisions|period|cycle|limit|cap|allowance|assessment|determination|surcharge|levy|criteria|metric|metrics|parameter+|algorithm|configuration|classification|valuation|methodology|tier|window|schedule|rate|score|value|basis|protocol|compliance|eligibility|entitlement|differential|reserve|margin|variance|count|function|panel)
  except_zh: |-
    (不|很|挺|超|就)值|值(得|班)|(效|概|坦)率
    (发|消|点|有|没|肺|鼻|咽|肠|胃)炎
  except_en: (the|a|an|your|that|this|our|my|to|you|good|same|new|old|standard|current|monthly|no|of|can|i'll|we|will) (ratio|period|cycle|limit|cap|window|schedule|rate|score|value|basis|count|function|panel|factor|reserve|tier)
not_jargon: # foreign words and initials that everybody knows
  zh: app|ok|vip|wifi|qq|id|pos|atm|ktv|iphone|pdf|www|com|cn|hello|hi|bye|name|number|address
  en: mr|mrs|ms|dr|st|nd|rd|th|pm|tv|pdf|www|sms|dvd|pc|ltd|llc|nhs|gp|bbc|mph|kg|mg|ml|km|lbs|gb|mb|mbps|organization|organisation|activity|diagnosis|photography
gloss: # straight after a term, this begins to explain it
  zh: |-
    [呢|啊](就是|是|指|说的是)
    头{count}|头(俩|仨)|以前|看(肝|肾|的是)
  en: |-
    (is|are) (what|the|your|how|when|where|a|an|just)|so the _ (rate|part|bit|amount)|what (you|we|they)|(your|the) _ (pot|share|part|bit)|that's|that is|which is
    the (good|bad)
    the (first|bit|part|amount|money|share|chunk|sum)|or (yearly|monthly|what|how)|are _ (from|in) your
  except_zh: 是({count}[{count}][点|百|千|万]|偏|阳|阴|按|高|低|根据|由|从|不)
example: # the words that bring in an example or a comparison
  zh: 比如|比方|好比|举个|例如|譬如|就像|就好像|相当于|等于说|(跟|和|像)..[..](一样|似的|一个道理|一回事)|拿..来说
  en: for (example|instance)|think of|imagine|(it's|that's|is|works|just|bit|kind of|sort of) like (a|an|when|your|if|the|having)|(let's|so) say|say (you|your|you've|you're)
  except_en: (can|can only) imagine
plain_words: # the words that bring in a retelling
  zh: 说白了|简单(说|来说|讲|点说|地说)|意思(就是|是)|也就是[说]|就是说|换句话说|通俗|大白话|指的是|是指|其实就是|就是
  en: basically|(which|that|it|this|just) [just] means|meaning|in other words|in plain (english|terms|words)|put (simply|another way)|simply put|(that's|is|it's) just (the|a|what|how|your|when)|(that's|which is) (the|what|how|when|your)|fancy (word|way|name)
product: # the name of a product, whose words are not the agent's to change
  zh: __[_][_](卡|宝|险|贷|版|套餐|计划|会员|服务包|专区|中心)
  en: _ (plan|card|package|program|programme|tier|cover)
