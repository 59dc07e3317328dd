"""Uploads Ringtrue to a Hugging Face Space: the files on a list, and nothing else."""

from pathlib import Path

from ringtrue.render.texts import both_texts, error_of, input_error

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
_ADVICE = {401: "deploy.sign_in", 403: "deploy.sign_in", 402: "deploy.paid_plan"}


def space_files() -> list[str]:
    """Paths under a checkout. `.env`, history and runs match nothing here."""
    if missing := [name for name in _TOP_LEVEL if not (_ROOT / name).is_file()]:
        raise input_error("deploy.no_clone", file=missing[0])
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
        cause = error.server_message or both_texts("deploy.no_reason")
        advice = both_texts(_ADVICE.get(status, "deploy.later"))
        words = both_texts("deploy.refused", status=status, cause=cause, advice=advice)
        raise error_of(words) from None
    except HFValidationError as error:
        raise input_error("deploy.refused_name", cause=error) from None
    except TransportError as error:
        raise error_of(both_texts("deploy.unreachable", cause=error)) from None
    return str(url)
