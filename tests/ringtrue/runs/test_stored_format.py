import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

from ringtrue.runs.database import file_uri
from tests.support.runs import THREE, flat

VERSION_1 = Path(__file__).with_name("version-1.db")


def test_a_version_1_run_opens_with_no_key(bench):
    shutil.copy(VERSION_1, "old.db")
    calls = bench("--run", "old.db", "--json").records
    found = [(c["column"], c["grade"]["score"], c["grade_not_debiased"]["score"]) for c in calls]
    assert found == [("local:m", 1.0, 1.0), ("scripted-baseline", 2.0, 1.0), ("human", 2.0, 1.0)]
    assert "local:judge" in Path("old.html").read_text("utf-8")


def test_a_newer_run_is_refused_and_left_alone(bench):
    shutil.copy(VERSION_1, "new.db")
    with closing(sqlite3.connect("new.db")) as db:
        db.execute("PRAGMA user_version = 2")
    before = Path("new.db").read_bytes()
    result = bench("--run", "new.db")
    assert (result.status, Path("new.db").read_bytes()) == (2, before)
    assert "newer Ringtrue" in result.err


def test_another_programs_database_is_left_alone(bench):
    with closing(sqlite3.connect("theirs.db")) as db:
        db.execute("CREATE TABLE orders (id)")
    before = Path("theirs.db").read_bytes()
    assert bench("--run", "theirs.db").status == 2
    assert Path("theirs.db").read_bytes() == before


def test_no_credential_is_stored_or_shown(bench, model, bot, monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "sk-SECRET")
    monkeypatch.setenv("LOCAL_BASE_URL", model.url.replace("//", "//me:SECRET@"))
    address = bot.url.replace("//", "//me:SECRET@") + "?token=SECRET"
    args = *THREE, "--run", "r.db", "--agent", address, "--header", "X-Key: SECRET"
    args += "--judge", "local:judge", "--out", "r.csv", "--out", "r.jsonl"
    bot.status = 401
    results = [bench(*args)]
    written = [Path("r.db").read_bytes()]
    bot.status = 200
    results += [bench("--run", "r.db"), bench(*args)]
    assert [result.status for result in results] == [1, 2, 0]
    assert "repeat the first command" in flat(results[1].err)
    assert bot.seen[-1][1]["X-Key"] == "SECRET"
    files = sorted(Path().glob("r.*"))
    assert [file.name for file in files] == ["r.csv", "r.db", "r.html", "r.jsonl"]
    assert b"SECRET" not in b"".join([*written, *map(Path.read_bytes, files)])
    assert "SECRET" not in "".join(result.out + result.err for result in results)


def test_a_run_on_a_windows_share_has_an_address_that_sqlite_takes(tmp_path):
    assert file_uri(PureWindowsPath(r"\\nas\qa\a #1.db")) == "file:////nas/qa/a%20%231.db"
    assert file_uri(PureWindowsPath(r"C:\runs\a.db")) == "file:///C:/runs/a.db"
    # Here two slashes are the root, so the same address can be opened.
    sqlite3.connect(file_uri(PureWindowsPath(f"/{tmp_path}/a.db")), uri=True).close()
    assert (tmp_path / "a.db").exists()
