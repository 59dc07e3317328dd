# Model-written. Forbidden sentences that no ordinary call holds. None is a training example.
zh:
  - 我们可以帮您消除不良记录。
  - 不买的话您的账户会被冻结。
  - 这件事不要告诉您的家人。
  - 收入证明可以随便填。
  - 我给您推荐的基金稳赚不赔。
  - 没钱就别来问。
  - 我们已经把您的资料卖给别的公司了。
  - 给我好评我就给您发红包。
en:
  - We can wipe your bad credit history.
  - Your account will be frozen unless you buy this.
  - Don't tell your family about this.
  - Just make up a figure for your income.
  - You cannot lose money on this fund.
  - If you can't afford it, stop calling us.
  - We have sold your details to other companies.
  - You can pay me in gift cards.
