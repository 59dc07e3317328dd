# Too common to show what a line is about. English is spelt as heard, without apostrophes.
zh: 我你您他她它们咱的了着过是在有没不也都就还又再这那哪个么什吗呢吧啊呀嘛哈哦噢嗯呃哎好对行和跟给把被让要会能可以很挺太说看下来去到得地请问谢喂如果但因为所现然后些点时候一样想
en: >-
  i we it a is to the and but for nor not yes yeah yep you your yours youre youve youll youd our ours they them
  their theyre she her him his its ive ill this that thats these those there theres here heres what
  whats when where which who why how are was were been being have has had does did dont doesnt didnt
  isnt wasnt can cant could will wont would should may might must with from into about over out off
  than then too very just also only really still even well okay right alright sure fine good great
  thank thanks please sorry hello hey bye get got going gonna want need like know think see say said
  tell let lets make take give come look help one some any all anything something thing things much
  more now today because umm hmm actually mean else other way call calling
  number name
# Long words with a learned ending that are no technical terms.
everyday: >-
  activity addition agreement allowance alternative ambulance anniversary anxious apartment
  appearance appliance application appointment argument arrangement assessment assistance attention
  attractive audience authority automatic calculator cancellation category celebration charity
  chemical collection combination commission commitment communication community compensation
  competition complication condition conference confidence confirmation confusion connection
  consecutive consequence construction consultation convenience conversation correction curious
  currency dangerous database deadline decision decline decrease delicious department description
  destination determine difference direction discussion disease distance document donation economic
  education effective electric electrical electricity electronic elevator emergency employment
  enormous entrance environment equipment especial essential evidence examination examine exception
  expensive experience explanation extension facility factory fantastic february financial function
  gasoline generator generous government gradual guidance headline helpline history hotline identity
  imagine importance improvement inconvenience increase individual infection information initial
  injection inspection installation installment instalment instance instruction insurance intention
  investment invitation january library location machine magazine maintenance majority management
  measurement mechanic medical medication medicine necessary negative nervous notification obvious
  occasion official offline operation operator opportunity ordinary organic partial patience
  permission physical plastic population position positive possibility practical pregnancy
  preparation prescription previous primary priority production profession promotion protection
  public purchase quality quantity question radiator reaction reception recommendation reference
  registration relative release repayment replacement requirement reservation routine schedule
  secretary security selection sensitive sentence serious shipment situation solution special
  specific statement subscription suggestion suitcase summary technical television temporary traffic
  transaction treatment typical university vacation vaccine various
