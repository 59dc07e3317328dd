title: {zh: 个人信息, en: Personal data}
mask: {zh: 对个人号码和邮箱地址脱敏, en: Mask personal numbers and e-mail addresses}
what:
  zh: 卡号、证件号、电话号码和邮箱地址，无论写成数字还是念出来，都会在评分、发送或保存之前替换掉。金额、日期和时间保留。录音转写完即删除，不能回放。
  en: Card, ID and phone numbers and e-mail addresses, in digits or spoken, are replaced before a call is graded, sent or stored. Amounts, dates and times stay. A recording is deleted once it is transcribed, so it cannot be played back.
limits:
  zh: 姓名和住址不会脱敏。语音识别听错的号码可能漏掉。
  en: Names and street addresses are not masked. A number that was misheard may be missed.
scope:
  zh: 对之后上传、粘贴的通话和您在练习中说的话生效。已有的通话保持原样，修改或重新评分时才会脱敏，录音仍会保留；可在“历史”中删除。已有的复盘在全部重评或继续时整份脱敏，录音会被删除。
  en: It applies to calls that you upload or paste from now on, and to what you say in practice. An earlier call is masked when you correct it or grade it again, and keeps its sound. You can delete it in History. An earlier review is masked whole, and loses its sound, when you grade all of it again or continue it.
always: {zh: 这台服务器已对所有人开启脱敏。, en: This server masks everybody's calls.}
saved_on: {zh: 已保存：脱敏已开启。, en: "Saved: masking is on."}
saved_off: {zh: 已保存：脱敏已关闭。, en: "Saved: masking is off."}
no_key:
  zh: 无法脱敏：Ringtrue 的数据目录里存不下 mask.key（{cause}）。请换一个可写的数据目录。
  en: "Cannot mask: mask.key cannot be kept in Ringtrue's home folder ({cause}). Give Ringtrue a home folder that it can write to."
