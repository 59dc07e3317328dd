"""What is masked in what people say. `|` parts the turns, and «…» marks what must go."""

import random
import re

import pytest

from calls import Call
from calls.masking import Mask

MASK = Mask(b"key")
PLACEHOLDER = re.compile(r"\[[^\]]+\]")


def masked(text):
    speakers = ("customer", "agent")
    turns = [{"speaker": speakers[n % 2], "text": x} for n, x in enumerate(text.split("|"))]
    return "|".join(turn.text for turn in MASK.call(Call(turns=turns)).turns)


def check(marked):
    result = masked(re.sub("[«»]", "", marked))
    assert PLACEHOLDER.sub("_", result) == re.sub("«.*?»", "_", marked)
    assert masked(result) == result


NUMBERS = """
It's «4111 1111 1111 1111», expiring 12/25, and the CVV is «123».
«4111... 1111... 1111... 1111»
«4,111,111,111,111,111»
«4-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1»
«forty-one eleven, eleven eleven, twelve thirty, eighteen ninety-two»
Call «(415) 555-0142». One of us will answer.
It's «415.555.0142», after 5 pm, or «+44 20 7946 0958» on March 3rd.
«06.12.34.56.78»
Oh, «oh seven seven double oh, nine double oh, triple one».
«five five five one two oh oh» and ask for Sam
«five, five, five, oh, one, four, two»
«one eight hundred five five five twelve thirty four»
Area code «415», and the number is «555 0142»
It's «415 uh 555» um, hang on, «0142»
My social is «one two three, four five, six seven eight nine»
Last four of your social?|It's «6789».
It's «AB123456C», and hers is «A123456(7)».
National insurance?|«QQ 12 34 56 B», and his NRIC is «T0123456G».
My licence is «AB12-CD34-E5», for the model XR200-B47.
IBAN «GB82 WEST 1234 5698 7654 32»
I've no order number, it's under «415 555 0142».
手机号是«幺三八，一二三四，五六七八»，一会儿打给我
«１３８－１２３４－５６７８»，15号再打
«么三八零零么三八零零零»
«一八六，两个八，三个六，幺二三»
«幺三八幺二三四五六七八»十点以后打
電話是«零二，兩三四五，陸柒捌玖»
电话是«010-88886666»，分机8021
卡号是«6222 0212 3456 7890 123»，转5000元
身份证号«四四零三零六一九九零零三零七一二三叉»
身份证前六位是«440306»，中间是«19900307»，后四位是«123X»
护照号«E12345678»，验证码是«384920»
«13812345678»、«13987654321»
"""
OVER_TURNS = """
«four one one one»|Mm-hm.|«one one one one»|okay, go on|«double one double one»|Yes|«two two two two». Is it due in March 2027?
«幺三八»|嗯，您说|«一二三四»|«一二三四»|«五六七八»。|好的，尾号«五六七八»
«440306»|嗯|«19900307»|好|«123X»
My card is «4111»|I have «4111»|«2222»|And the next four?|«3333»|Got it, and the last four?|«1234»|And how many bags?|2
«jane dot doe»|uh-huh|«at example»|yes|«dot com»
邮箱是«zhangsan»|嗯|«艾特163点com»
"""  # noqa: E501
ADDRESSES = """
Write to «jane.doe+bills@example.co.uk».
«JOSÉ_DÍAZ@EXAMPLE.COM» or «jane ＠ example．com»
It's «name at mail dot com», thanks.
It's «Jane.Doe at Gmail.com», yes
it's «J-A-N-E at yahoo dot com»
my email's «j o h n, underscore, ninety two at acme corp dot co dot uk»
You'll get the receipt at «rae dot lee at acme dot io».
What's your e-mail?|«mary ann at northwind traders dot com»
It's, uh, «tom, um, dot reed, uh, at, er, yahoo dot com».
邮箱是«zhangsan123艾特qq点com»，或者 «12345678@qq.com»
邮箱是«wang下划线li，艾特，一六三点com»
"""
STAYS = """
That's $1,234,567.89 on 2024-05-19 at 13:00, or 1,250,000 dollars by 03/15/2025.
one thousand two hundred thirty four dollars and ninety nine cents
It's 1299.99, 1499.99 or 1899.99, so 3.5%, 4.25%, 5.125%.
Between 5000-8000 in 2023-2024, or 1299, 1599, 1999.
You're missing 2016 2017 2019, and 2021, 2020, 2022.
nine thirty, ten fifteen, eleven forty-five
Flight four eighty two at five forty five P M, then flight seven oh six at eight twenty P M.
My date of birth is oh three, fifteen, nineteen eighty five.
March fifteenth, nineteen eighty five, at twelve thirty
We're open 9-5, 0900-1700, 24/7, on the 5th, 12th, 19th and 26th.
Your order number is 88123456789, on the Visa ending in 4421 or the card ending in 9448.
How many?|2|Zip code?|94107-1234|How much?|1250|And last month?|1380
Visit us at example dot com, or track it online at parcels.com.
It isn't needed at this point in time. I'm at home. Us too.
保额是3000000，每年交12000，余额12345678.90元
一百二十三万四千五百六十七元，三千五百零八块，两三天
二零二四年十一月五号下午三点二十，生日是一九九零零三零七
2024年1月1日到2024年12月31日，9:00-18:00
套餐有129、199、299三档，电话费是128，流量300，通话1000
订单号是202411051234567，请拨打95588
"""


@pytest.mark.parametrize("marked", f"{NUMBERS}{OVER_TURNS}{ADDRESSES}{STAYS}".split("\n")[1:])
def test_what_is_personal_goes_and_the_rest_stays(marked):
    check(marked)


def test_the_placeholder_says_what_it_was_in_the_calls_language():
    assert masked("Use 4111 1111 1111 1111, 123-45-6789, 415-555-0142 or a@b.com, or 88442211") == (
        "Use [card number], [ID number], [phone number] or [email], or [number]"
    )
    assert masked("请打13812345678，卡号是六二二二零二幺二") == "请打[电话号码]，卡号是[卡号]"


ENGLISH = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
WAYS = {
    "en": [
        lambda digits: digits,
        lambda digits: "-".join(digits),
        lambda digits: " ".join(ENGLISH[int(x)] for x in digits),
        lambda digits: re.sub(
            r"\b(\w+) \1\b",
            r"double \1",
            " ".join("oh" if x == "0" else ENGLISH[int(x)] for x in digits),
        ),
    ],
    "zh": [
        lambda digits: digits,
        lambda digits: "".join(chr(0xFF10 + int(x)) for x in digits),
        lambda digits: "".join("零幺二三四五六七八九"[int(x)] for x in digits),
        lambda digits: " ".join("〇一二三四五六七八九"[int(x)] for x in digits),
    ],
}
GAPS = {"en": [" ", "-", ", ", ", uh, "], "zh": [" ", "-", "，", "，呃，"]}
NODS = {"en": ["Mm-hm.", "Okay, go on.", "Yes"], "zh": ["嗯", "好的，您说。", "对"]}
OPENINGS = {"en": ["", "Sure, it's ", "For the $250, use "], "zh": ["", "好，是", "那三千块用"]}
ENDINGS = {
    "en": ["", ". It was 1,250 dollars.", ", from 2024-11-05.", ", two days from now at 10:30."],
    "zh": ["", "。一共1250元。", "，2024年11月5日办的。", "，两天后10:30再说。"],
}


def random_groups(rng):
    lengths = rng.choice([(3, 4, 4), (3, 3, 4), (4, 4, 4, 4), (4, 6, 5), (6, 8, 4), (3, 2, 4)])
    groups = ["".join(rng.choices("0123456789", k=length)) for length in lengths]
    return [rng.choice("12345678") + groups[0][1:-1] + rng.choice("123467"), *groups[1:]]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_any_long_number_goes_however_it_is_read_out(language):
    rng = random.Random(15)
    for _ in range(500):
        said = list(map(rng.choice(WAYS[language]), random_groups(rng)))
        gap = rng.choice([*GAPS[language], f"»|{rng.choice(NODS[language])}|«"])
        check(f"{rng.choice(OPENINGS[language])}«{gap.join(said)}»{rng.choice(ENDINGS[language])}")


def test_any_amount_date_or_time_stays():
    rng = random.Random(15)
    for _ in range(500):
        amount = rng.randrange(10 ** rng.randint(1, 9))
        year, month, day = rng.randint(1950, 2035), rng.randint(1, 12), rng.randint(1, 28)
        things = [
            *(f"${amount:,}.{day:02}", f"{amount} dollars", f"{amount:,}元", f"¥{amount}"),
            *(f"{year}-{month:02}-{day:02}", f"{day}/{month}/{year}", f"{year}年{month}月{day}日"),
            *(f"March {day}, {year}", f"{month}:{day:02}", f"{day} days", f"{day}.{month}%"),
        ]
        check(rng.choice([", ", "，", " ", "|Okay|"]).join(rng.sample(things, 4)))


def test_any_text_can_be_masked_and_only_loses_what_a_placeholder_stands_for():
    rng = random.Random(15)
    bits = [*"0179幺八个点万@.-,，()+ |x\n\x1f\0İ½", "one ", " at ", " dot ", "com", "oh ", "card "]
    for _ in range(1500):
        text = "".join(rng.choices(bits, k=rng.randint(1, 40)))
        kept = map(re.escape, PLACEHOLDER.split(masked(text)))
        assert re.fullmatch("[^|]+".join(kept), text)


def test_a_hotline_from_the_brief_stays_in_practice():
    said = "Ring eight hundred, five five five, oh one oh one, or me on 415-555-0142."
    assert MASK.speech(said, public="Our line is 800-555-0101.") == said.replace(
        "415-555-0142", "[phone number]"
    )
