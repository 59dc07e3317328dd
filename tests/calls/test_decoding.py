import pytest

from calls import InputError
from calls.decoding import read_text_file
from personas.files import read_file


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Café naïve", "cp1252"),
        ("Café naïve", "utf-16"),
        ("感谢您的理解", "gb18030"),
        ("感谢您的理解", "utf-8-sig"),
    ],
)
def test_a_small_file_is_read_in_any_usual_encoding(tmp_path, text, encoding):
    (tmp_path / "prompt.txt").write_bytes(text.encode(encoding))
    assert read_text_file(tmp_path / "prompt.txt") == text


def test_a_scenario_that_may_be_garbled_says_so(tmp_path, caplog):
    text = "title: You are Jo. It’s a “quick” call — be brief. Don’t ramble."
    (tmp_path / "a.yaml").write_bytes(text.encode("gb18030"))
    with pytest.raises(InputError):
        read_file(tmp_path / "a.yaml")
    assert "a.yaml: The file was taken to be in" in caplog.text


def test_a_file_that_is_not_text_is_named(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    with pytest.raises(InputError, match=r"a\.txt: This is not a text file"):
        read_text_file(tmp_path / "a.txt")
