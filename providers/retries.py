"""When a failed request is sent again."""

import random
from collections import Counter
from collections.abc import Callable

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type

from providers.errors import TRANSIENT_KINDS
from providers.failures import LONGEST_WAIT, Failure
from providers.limits import Limits

# Each of these has already kept the user waiting, or seldom passes by itself.
_MOST_TRIES = {"timeout": 3, "unreachable": 3, "bad_reply": 3}
# With the default backoff and attempts, the waits then outlast a one-minute allowance.
_RATE_LIMIT_PATIENCE = 4


def retrying(
    attempts: int, backoff: float, limits: Limits, on_retry: Callable[[Failure], None]
) -> AsyncRetrying:
    """The policy for one request. A refused option uses up no attempt: each is refused once."""
    failures: Counter[str] = Counter()

    def count(state: RetryCallState) -> None:
        if not _failure(state).mended:
            failures[_failure(state).kind] += 1

    def wait(state: RetryCallState) -> float:
        failure = _failure(state)
        return 0 if failure.mended else _delay(failure, failures.total(), backoff)

    def stop(state: RetryCallState) -> bool:
        failure = _failure(state)
        if failure.kind == "rate_limit":
            limits.slow_down(state.upcoming_sleep)
        return not failure.mended and (
            failure.kind not in TRANSIENT_KINDS
            or failures.total() >= attempts
            or failures[failure.kind] >= _MOST_TRIES.get(failure.kind, attempts)
            or (failure.wait or 0) > LONGEST_WAIT
        )

    return AsyncRetrying(
        retry=retry_if_exception_type(Failure),
        after=count,
        before_sleep=lambda state: on_retry(_failure(state)),
        wait=wait,
        stop=stop,
        reraise=True,
    )


def _delay(failure: Failure, number: int, backoff: float) -> float:
    patience = _RATE_LIMIT_PATIENCE if failure.kind == "rate_limit" else 1
    own = min(backoff * patience * 2 ** (number - 1), LONGEST_WAIT / 2)
    # Jitter only adds, so that no request comes back sooner than the server asked.
    return (own if failure.wait is None else failure.wait) * random.uniform(1, 1.2)


def _failure(state: RetryCallState) -> Failure:
    failure = state.outcome and state.outcome.exception()
    assert isinstance(failure, Failure)
    return failure
