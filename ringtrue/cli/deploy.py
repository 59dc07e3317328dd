"""`ringtrue deploy`."""

from typing import Annotated

from typer import Argument, Option

from ringtrue.cli.output import out, say
from ringtrue.deploy import deploy_space, space_files
from ringtrue.render.texts import input_error
from ringtrue.settings import Settings


def deploy(
    space: Annotated[str, Argument(metavar="OWNER/SPACE")],
    private: Annotated[bool, Option("--private", help="Make the Space private.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="List the files, and send none.")] = False,
) -> None:
    """Upload the app to a Hugging Face Space. Keys and history are never sent."""
    if space.count("/") != 1:
        raise input_error("deploy.bad_name", name=space)
    if dry_run:
        out.print("\n".join(space_files()), soft_wrap=True)
        return
    url = deploy_space(space, Settings.load().env.get("HF_TOKEN"), private=private)
    out.print(say("deploy.uploaded", url=url), soft_wrap=True)
    out.print(say("deploy.add_keys"))
