"""Whether a second that is added to an agent's delay is measured as a second.

python -m benchmarks.delay [--rounds N] [--whisper MODEL]

Each kind of agent takes the same calls twice, the second time with a second's wait before each
reply. The voice bot is examples/pipecat_bot.py, so run `make test-real` once first.
"""

import argparse
import asyncio
import sys
import tempfile
from statistics import median

from calls.timing import stated
from ringtrue.settings import Settings
from ringtrue.work.phone import PhoneChoices
from ringtrue.work.playing import Simulation, find_setup
from ringtrue.work.roles import Roles
from tests.support.loopback import Loopback
from tests.support.models import bot_says, every_role
from tests.support.pipecat import pipecat_bot
from tests.support.role_play import BILL
from tests.support.whisper import WHISPER

ADDED, WITHIN = 1.0, 0.1


async def measure(kind, roles, slowed, rounds):
    """`slowed` adds so many seconds to the agent, and gives its name."""
    setup = find_setup(roles.settings, BILL, "cooperative", "en")
    delays, calls = {0: [], ADDED: []}, []
    for seed in range(rounds):
        for added, found in delays.items():
            agent = roles.agent(slowed(added), prompt="Be brief.")
            calls.append(call := await Simulation(setup, agent).play(seed))
            assert not call.error, call.error
            found += stated(call, "reply_delay")
    before, after = map(median, delays.values())
    counts = " and ".join(str(len(found)) for found in delays.values())
    print(f"{kind}: {before:.2f} s, then {after:.2f} s: {after - before:+.3f} s ({counts} replies)")
    if late := [call.recording.clock_late for call in calls if call.recording]:
        busy = sum(notice.code == "too_busy" for call in calls for notice in call.notices)
        print(f"  sound was {max(late):.3f} s late at the 99th percentile; too busy: {busy} calls")
    return abs(after - before - ADDED) <= WITHIN


async def main(rounds, whisper):
    with (
        Loopback(every_role) as model,
        Loopback(bot_says("It's about your card bill, okay?")) as bot,
        pipecat_bot() as host,
        tempfile.TemporaryDirectory() as home,
    ):

        def slowed(server, name):
            return lambda seconds: setattr(server, "delay", seconds) or name

        settings = Settings({"RINGTRUE_HOME": home, "LOCAL_BASE_URL": model.url})
        kinds = {
            "Model": (slowed(model, "local:agent"), 1),
            "HTTP bot": (slowed(bot, bot.url), 1),
            "Pipecat": (lambda seconds: f"twilio+ws://{host}/ws?think={seconds}", rounds),
        }
        async with Roles(settings, phone=PhoneChoices(whisper=whisper)) as roles:
            return all([await measure(kind, roles, *each) for kind, each in kinds.items()])


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=2, help="pairs of calls with the voice bot")
    parser.add_argument("--whisper", default=WHISPER)
    given = parser.parse_args()
    sys.exit(not asyncio.run(main(given.rounds, given.whisper)))
