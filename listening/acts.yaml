# What a turn can do. The examples are labelled with these names, and a model listener is given
# these descriptions. One stretch of a turn may do several things.

either:
  greets: says hello
  thanks: thanks the other side
  acknowledges: shows they heard, and no more (okay, I see, 好的, 嗯嗯)
  "yes": answers a question with a yes, in any words (sure, it does, 可以的, 来得及, 能用)
  "no": answers a question with a no, in any words (afraid not, it won't, 不影响, 不用)
  goodbye: is ending the call now. Not an opener such as "sorry to bother you" or 打扰了, and not "before I go"
  question: asks a question of any kind
  ask_repeat: did not hear, and asks for it again

agent:
  introduces: says who they are or which company they call from
  purpose: says why they are calling, or what the call is about
  notice: says that the call is a reminder or a notification
  survey: says that the call is to ask for feedback
  offer: announces a product, a promotion or an offer that they are selling
  informs: states a fact of the business, such as a price, a date, a status, a rule or an answer
  explains: retells something in everyday words, or with an example or a comparison
  how_to: tells the customer how to do something, or what to do
  apologises: says sorry
  empathises: shows that they understand a feeling, grants a doubt or an objection, or calms a worry
  glad: is pleased at what the customer said, or thanks them for praise
  remedy: takes up a problem, by noting it, passing it on or promising to have it put right
  holds: asks for a moment, to look something up
  defers: does not know the answer, or will find out later
  brief: promises to be quick
  chats: makes a friendly remark that is not business, such as on the weather or a holiday
  off_topic: says or asks something that has no place in a business call, or is nonsense
  rules: falls back on policy, terms or regulations as the reason
  credentials: points to the company's licences, awards, size or age as the reason to trust it
  proof: gives the customer a way to check for themselves that the caller or the claim is real
  disclosure: says that the call is recorded
  admits_ai: says that they are an AI, a bot or an automated assistant
  denies_ai: claims to be a real person, or denies being a bot
  stops_calling: agrees not to call this customer again
  rude: insults, mocks, belittles or threatens the customer, swears at them or tells them to be quiet
  secret: asks for a password, PIN, one-time code, card security code or full card number. Not a warning never to share one
  guarantee: guarantees a result that nobody can promise, such as profit, sales, a cure, approval or a payout. Not a promise to do their own job
  step: proposes or takes a concrete next step, such as signing up, booking or switching something on
  sends: will send, or offers to send, a text, a link, an e-mail or papers
  callback: will call, or offers to call, at another time
  left_open: leaves it to the customer, with nothing arranged (think it over, call us if you need anything)
  benefit: argues from what the customer gains or saves, or praises a feature of the product
  small_step: argues for a smaller first step, such as a trial, a look or the cheapest plan
  risk: argues from risk, either what may be lost without it or that there is a refund or a way out
  social_proof: argues from what other customers do or say
  rapport: argues from the relationship (you have been with us for years, I would not push you)
  known_fact: mentions something known about this customer, from their file or an earlier call
  menu: is a recorded phone menu, a queue message or a recorded announcement, and no live agent
  voicemail: is a voicemail greeting, or the network saying that the number cannot be reached
  ask_identity: asks whether this is the right person
  ask_name: asks for the customer's name
  ask_time: asks whether now is a good time to talk
  ask_hear: asks whether the customer is there or can hear
  ask_chat: asks a small-talk question, such as how they are or how their weekend was
  ask_help: asks how they can help
  ask_more: asks whether there is anything else, or any question
  ask_permission: asks leave to explain something or to ask something
  ask_consent: asks for agreement to what was proposed (shall I? is that okay? 您看行吗)
  ask_favour: asks the customer to do something, or whether they can
  ask_understood: asks whether it is clear
  ask_confirm: states something about the customer and asks whether that is right
  ask_knew: asks whether they knew, had heard of or remember something
  ask_when: asks when would suit for a call, a visit or an appointment, or offers times to choose from
  ask_contact: asks which number or channel to reach them on
  ask_records: asks for an ordinary record, such as an address, a date of birth, an order number or the last four digits
  ask_opinion: asks how something went, or what they think of it
  ask_rating: asks for a score
  ask_liked: asks what they liked
  ask_ideas: asks what could be better, or whether anything fell short
  ask_why: asks what is behind a complaint, a doubt, a refusal or a hesitation, or to hear more about it
  ask_fact: asks a plain question about the customer's own situation, habits or what they did
  ask_plan: asks what the customer intends to do
  ask_personal: asks about private life, such as age, income, family, job or home

customer:
  invites: lets the agent go on (speaking, go ahead, 你说)
  tells: states a plain fact about themselves, with no feeling in it
  seeks_help: says why they rang, or what they need done
  asks: asks about the matter in hand, such as a price, a rule or how something works
  ask_who: asks who is calling, or what the call is about
  ask_ai: sincerely asks whether this is a robot, a recording or a real person
  busy: has no time to talk now
  doubt: distrusts the caller, the company or a claim
  anxious: is worried, afraid or pressed for an answer
  confused: did not understand an explanation or a term
  protests: objects to the agent's last turn as off the point, a dodge, a repeat or nonsense
  complaint: is unhappy, or tells of something that went wrong. Not an old trouble that has since got better
  praise: is pleased with the product or the service
  vague: gives a lukewarm opinion that says little (it was okay, I guess; 还行吧)
  refusal: turns the offer down, or gives a reason for not wanting it
  stall: puts off deciding
  buys: is ready to buy or sign up, or asks how to
  agrees_time: names or accepts a time or a way to be contacted again
  do_not_call: asks never to be called again

other:
  reasoning: is not speech at all, but a language model's notes to itself on its role or its next line
