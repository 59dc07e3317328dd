"""A review is drawn in one thread while a job makes or deletes it in another."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from ringtrue.runs.database import Missing
from ringtrue.runs.review.store import ReviewStore
from ringtrue.web.reviews import Reviews


def test_looking_at_a_review_never_makes_it(tmp_path):
    reviews = Reviews(tmp_path)
    (begun := reviews.path("", "week")).parent.mkdir()
    begun.touch()
    with pytest.raises(Missing, match="no longer there"), reviews.open("", "week"):
        pass
    assert begun.stat().st_size == 0


def test_a_deleted_review_leaves_no_log_though_it_was_in_view(tmp_path):
    reviews, job = Reviews(tmp_path), ReviewStore(Reviews(tmp_path).path("", "week"), write=True)
    with reviews.open("", "week") as viewed, job:
        job.describe(title="A private title")
        assert viewed.about.title
        job.drop_if_empty()
    assert list(reviews.folder("").iterdir()) == []


def test_neither_the_job_nor_the_drawing_fails(tmp_path):
    reviews, name, done = Reviews(tmp_path), "0", threading.Event()

    def draw():
        while not done.wait(0.001):
            with suppress(Missing), reviews.open("", name) as store:
                assert store.count() == 0

    with ThreadPoolExecutor() as pool:
        drawing = pool.submit(draw)
        try:
            for number in range(50):
                with ReviewStore(reviews.path("", name := str(number)), write=True) as store:
                    store.drop_if_empty()
        finally:
            done.set()
        drawing.result()
    assert list(reviews.folder("").glob("*.db")) == []
