"""fetch_packages.py CACHE PREFIX SPEC...: installs packages of conda-forge. fill_prefix in common.sh runs it."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from rattler import Client, Gateway, VirtualPackage, install, solve
from rattler.networking.middleware import RetryMiddleware


async def fetch(channel: str, cache: Path, prefix: Path, specs: list[str]) -> None:
    client = Client([RetryMiddleware(3)])
    gateway = Gateway(cache_dir=cache / "index", client=client)
    records = await solve([channel], specs, gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, cache_dir=cache / "packages", client=client, show_progress=sys.stderr.isatty())


def main() -> None:
    # Ctrl+C then ends it at once and quietly. The next run finishes the work.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    cache, prefix, *specs = sys.argv[1:]
    channel = os.environ.get("QUANTLENS_CONDA_FORGE") or "conda-forge"
    try:
        asyncio.run(fetch(channel, Path(cache), Path(prefix), specs))
    except Exception as error:  # rattler's errors have no narrower base.
        sys.exit(f"The packages could not be fetched from conda-forge: {error}")


if __name__ == "__main__":
    main()
