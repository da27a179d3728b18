"""The files that put a map's repository under continuous integration."""

import json
import re
from importlib import metadata
from urllib.parse import urlsplit

_GITIGNORE = """\
# What mapkit builds can be built again.
/out/
/.mapkit/
"""

_WORKFLOW = """\
name: mapkit

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  map:
    runs-on: ubuntu-latest
    # To publish the web game and the print kit, choose "GitHub Actions" under Settings > Pages,
    # and set the repository variable MAPKIT_PAGES to true. Anybody can then see the map.
    env:
      PUBLISH: >-
        ${{ vars.MAPKIT_PAGES == 'true' && github.event_name != 'pull_request'
        && github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}
    outputs:
      publish: ${{ env.PUBLISH }}
    steps:
      - uses: actions/checkout@v4

      # The repository variables MAPKIT_REPOSITORY (a git URL) and MAPKIT_REF (a branch, a tag or
      # a commit) say which mapkit to use. Set them under Settings > Secrets and variables.
      - name: Fetch mapkit
        env:
          REPOSITORY: ${{ vars.MAPKIT_REPOSITORY@REPOSITORY@ }}
          REF: ${{ vars.MAPKIT_REF || '@REF@' }}
        run: |
          if [ -z "$REPOSITORY" ]; then
            echo "::error::Set the repository variable MAPKIT_REPOSITORY to mapkit's git URL."
            exit 1
          fi
          git init --quiet .mapkit
          git -C .mapkit fetch --quiet --depth 1 -- "$REPOSITORY" "$REF"
          git -C .mapkit checkout --quiet FETCH_HEAD

      - uses: ./.mapkit
        with:
          strict: false
          build: map.json
          pages: ${{ env.PUBLISH == 'true' && 'map.json' || '' }}

  pages:
    needs: map
    if: needs.map.outputs.publish == 'true'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
"""


def ci_files() -> dict[str, str]:
    """Each file's text by its path from the map's folder."""
    url, commit = installed_from() or ("", "HEAD")
    workflow = _WORKFLOW.replace("@REF@", commit).replace("@REPOSITORY@", url and f" || '{url}'")
    return {".github/workflows/mapkit.yml": workflow, ".gitignore": _GITIGNORE}


def installed_from() -> tuple[str, str] | None:
    """The git URL and commit that pip recorded for this mapkit, if a CI runner can reach them."""
    try:
        record = json.loads(
            metadata.distribution("mapkit-games").read_text("direct_url.json") or ""
        )
        parts, commit = urlsplit(record["url"]), record["vcs_info"]["commit_id"]
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return None
    # A user name or a token in the URL stays out of the repository.
    url = f"https://{parts.netloc.rpartition('@')[2]}{parts.path}"
    plain = re.fullmatch(r"[\w:/.~%-]+ [0-9a-f]+", f"{url} {commit}")
    return (url, commit) if parts.scheme == "https" and plain else None
