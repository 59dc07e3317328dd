"""Sleeps in place of Whisper. `dask worker --preload` puts it on a worker.

What it "hears" depends on the sound and the settings. A recording's last bytes can direct it.
"""

import hashlib
import os
import time
from pathlib import Path

from calls import Call, InputError, Turn, Words, audio
from calls.errors import located


def transcribe(path, *, progress=None, **settings):
    sound = path.read_bytes()
    mark = hashlib.sha256(sound + repr(sorted(settings.items())).encode()).hexdigest()
    _log(f"began {os.getpid()} {path.name}")
    if sound.endswith(b"kill"):
        os._exit(1)
    if sound.endswith(b"mute"):
        place = Words(en=path.name, zh=path.name)
        raise located(InputError("no speech was heard.", zh="没有听到说话声。"), place)
    seconds = 600 if sound.endswith(b"long") else float(os.environ.get("STAND_IN_SECONDS", 0))
    end = time.monotonic() + seconds
    try:
        while (left := end - time.monotonic()) > 0:
            time.sleep(min(left, 0.25))
            progress("transcribe", 1 - left / seconds)
    finally:
        _log(f"ended {os.getpid()} {path.name}")
    turns = [
        Turn(speaker="agent", text=f"Um, hi, it's about {mark[:12]}. What's your number?"),
        Turn(speaker="customer", text="It's four one five, five five five, oh one four two."),
        Turn(speaker="agent", text="Great, thanks. I'll ring you tomorrow then."),
    ]
    return Call(id=path.stem, language="en", turns=turns)


def dask_setup(worker):
    audio.transcribe = transcribe


def _log(line):
    if name := os.environ.get("STAND_IN_LOG"):
        with Path(name).open("a") as file:
            print(line, file=file)
