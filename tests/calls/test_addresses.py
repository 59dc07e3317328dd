import pytest

from calls import without_secrets


@pytest.mark.parametrize(
    ("address", "bare", "gapped"),
    [
        ("https://bot.example/turn", "https://bot.example/turn", "https://bot.example/turn"),
        ("http://me:p@ss@host:81/a@b", "http://host:81/a@b", "http://…@host:81/a@b"),
        ("http://host?to=me@host&key=a b", "http://host", "http://host?…"),
        ("wss://token@[::1]/turn#key", "wss://[::1]/turn", "wss://…@[::1]/turn#…"),
    ],
)
def test_an_address_loses_its_user_password_and_query(address, bare, gapped):
    assert (without_secrets(address), without_secrets(address, "…")) == (bare, gapped)
