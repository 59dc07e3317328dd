"""What the form that sets up a model holds before it is saved. Never its key."""

import re

from pydantic import BaseModel

from ringtrue.settings import MODEL_ROLES, Role
from ringtrue.web.choices import Connection, with_gaps
from ringtrue.web.connecting import SETTING_CHARACTERS, roles_taken
from ringtrue.web.visit import Updates, Visit

_NAME = "settings/model"
_PAST_THE_HOST = re.compile(r"[^/]*//[^/]*/")


class ModelDraft(BaseModel):
    provider: str = ""
    address: str = ""
    model: str = ""
    roles: list[Role] = list(MODEL_ROLES)

    @classmethod
    def saved(cls, visit: Visit, provider: str) -> "ModelDraft":
        """The form for a provider, as it was last saved."""
        choices = visit.choices
        stored = choices.connections.get(provider)
        roles = roles_taken(choices, provider) if stored else list(MODEL_ROLES)
        stored = stored or Connection()
        return cls(provider=provider, address=stored.address, model=stored.model, roles=roles)


def draft_of(visit: Visit) -> ModelDraft:
    return visit.recall(_NAME, ModelDraft)


def change_draft(visit: Visit, **changes: object) -> None:
    before = draft_of(visit)
    if (after := before.model_copy(update=changes)) != before:
        visit.remember(_NAME, after)


async def keep_model(visit: Visit, model: object) -> Updates:
    change_draft(visit, model=str(model or "")[:SETTING_CHARACTERS])
    return {}


async def keep_roles(visit: Visit, roles: list[str] | None) -> Updates:
    change_draft(visit, roles=[role for role in MODEL_ROLES if role in (roles or ())])
    return {}


async def keep_address(visit: Visit, address: object) -> Updates:
    change_draft(visit, address=with_gaps(str(address or ""))[:SETTING_CHARACTERS])
    return {}


async def keep_address_so_far(visit: Visit, address: object) -> Updates:
    """Until its "@" is typed, a password looks like a host and a port, so that part waits."""
    if address and not _PAST_THE_HOST.match(str(address)):
        return {}
    return await keep_address(visit, address)
