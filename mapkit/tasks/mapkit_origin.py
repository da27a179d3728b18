"""Where another machine can fetch this mapkit."""

import json
import os
import re
import subprocess
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname


class Origin(NamedTuple):
    url: str
    ref: str


def installed_from() -> Origin | None:
    """The URL that the installer recorded, or for a clone on this machine, the clone's origin."""
    try:
        record = json.loads(
            metadata.distribution("mapkit-games").read_text("direct_url.json") or ""
        )
        url, commit = record["url"], record.get("vcs_info", {}).get("commit_id")
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return None
    if url.startswith("file:"):
        clone = Path(url2pathname(urlsplit(url).path))
        if not (clone / ".git").exists():
            return None
        url, commit = git_says(clone, "remote", "get-url", "origin"), commit or "HEAD"
        is_pushed = git_says(
            clone, "branch", "--remotes", "--list", "origin/*", "--contains", commit
        )
        commit = git_says(clone, "rev-parse", commit) if is_pushed else "HEAD"
    public = public_url(url)
    return (
        Origin(public, commit) if public and re.fullmatch("[0-9a-f]+|HEAD", commit or "") else None
    )


def public_url(url: str) -> str | None:
    """As https, which needs no key. A user name or a token stays out of it."""
    found = re.fullmatch(
        r"https://(?:[^/]*@)?([\w.:-]+)/(.+)|ssh://(?:[^/]*@)?([\w.-]+)(?::\d+)?/(.+)"
        r"|[\w.-]+@([\w.-]+):/?(.+)",
        url,
    )
    public = "https://" + "/".join(filter(None, found.groups())) if found else ""
    return public if re.fullmatch(r"[\w:/.~%-]+", public) else None


def git_says(folder: Path, *arguments: str) -> str:
    """Nothing, if git fails or is not there."""
    try:
        done = subprocess.run(
            ["git", "-C", folder, *arguments], stdin=subprocess.DEVNULL, capture_output=True
        )
    except OSError:
        return ""
    return "" if done.returncode else os.fsdecode(done.stdout).rstrip("\r\n")
