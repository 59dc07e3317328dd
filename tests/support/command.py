"""Runs `ringtrue` for a test."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from ringtrue.cli import main
from tests.support.app import ROOT


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


def run_apart(*args):
    """In a process of its own, as is needed beside Playwright's event loop."""
    command = [sys.executable, "-m", "ringtrue", *map(str, args)]
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=False)
    return Result(done.returncode, done.stdout, done.stderr)


def run(capsys, *args):
    with pytest.raises(SystemExit) as stopped:
        main(list(map(str, args)))
    return Result(stopped.value.code or 0, *capsys.readouterr())
