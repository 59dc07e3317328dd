"""Uploads Ringtrue to a Hugging Face Space: the files on a list, and nothing else."""

from pathlib import Path

from calls import InputError, RingtrueError

_ROOT = Path(__file__).parent.parent
_PACKAGES = (
    "assets",
    "calls",
    "grading",
    "listening",
    "personas",
    "providers",
    "ringtrue",
    "simulator",
)
_KINDS = (".py", ".yaml", ".j2", ".html", ".css", ".js", ".svg", ".npz")
_TOP_LEVEL = ("app.py", "requirements.txt", "README.md")
_PATTERNS = (
    "LICENSE",
    "README.zh.md",
    "docs/*.md",
    "docs/*.png",
    "assets/samples/*.txt",
    "assets/samples/*.ogg",
    "grading/**/*.jsonl",
)
_SIGN_IN = "Set HF_TOKEN to a token with write access to that owner, or run `hf auth login`."
_ADVICE = {401: _SIGN_IN, 403: _SIGN_IN, 402: "A Gradio Space needs a paid Hugging Face plan."}


def space_files() -> list[str]:
    """Paths under a checkout. `.env`, history and runs match nothing here."""
    if missing := [name for name in _TOP_LEVEL if not (_ROOT / name).is_file()]:
        raise InputError(
            f"This copy of Ringtrue has no {missing[0]}. Deploy from a clone of the repository."
        )
    found = [_ROOT / name for name in _TOP_LEVEL]
    found += [
        path for name in _PACKAGES for path in (_ROOT / name).rglob("*") if path.suffix in _KINDS
    ]
    found += [path for pattern in _PATTERNS for path in _ROOT.glob(pattern)]
    names = {path.relative_to(_ROOT) for path in found if path.is_file() and not path.is_symlink()}
    return sorted(
        name.as_posix() for name in names if not any(part.startswith(".") for part in name.parts)
    )


def deploy_space(space: str, token: str | None, *, private: bool) -> str:
    """Create the Space if need be, bring its files up to date, and return its address."""
    from httpx2 import TransportError
    from huggingface_hub import HfApi
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError

    api, files = HfApi(token=token), space_files()
    try:
        url = api.create_repo(
            space, repo_type="space", space_sdk="gradio", private=private, exist_ok=True
        )
        if private:
            # One that was already there is left as it was, so this comes before any file.
            api.update_repo_settings(space, repo_type="space", private=True)
        api.upload_folder(
            repo_id=space,
            repo_type="space",
            folder_path=_ROOT,
            allow_patterns=files,
            delete_patterns=[f"{name}/*" for name in _PACKAGES],
            commit_message="Deploy Ringtrue",
        )
    except HfHubHTTPError as error:
        status = error.response.status_code
        raise RingtrueError(
            f"The Hub refused ({status}): {error.server_message or 'no reason given'}. "
            + _ADVICE.get(status, "Try again later.")
        ) from None
    except HFValidationError as error:
        raise InputError(f"Write the Space as OWNER/SPACE. {error}") from None
    except TransportError as error:
        raise RingtrueError(f"Cannot reach the Hub: {error}. Check the network.") from None
    return str(url)
