"""Runs a command as its own process, within caps, and measures its wall time and peak memory."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

IDLE_CORES = 0.15  # What the rest of an idle machine may use, this watcher included.


@dataclass(frozen=True)
class Caps:
    seconds: float = 600
    gigabytes: float = 12


@dataclass(frozen=True)
class Usage:
    seconds: float
    peak_bytes: int
    failure: str | None
    disturbed: bool  # Other work ran beside it.


def measure(
    command: Sequence[str | Path], log: Path, caps: Caps | None = None, accepted: Sequence[int] = (0,)
) -> Usage:
    """The command's output goes to `log`. `accepted` are the exit statuses that count as done."""
    # A child inherits the peak memory of the process that starts it, so a small one in between does the starting.
    log.parent.mkdir(parents=True, exist_ok=True)
    job = {"command": list(map(str, command)), "log": str(log), "accepted": accepted, "caps": asdict(caps or Caps())}
    watcher = subprocess.run([sys.executable, "-S", __file__, json.dumps(job)], stdout=subprocess.PIPE, check=True)
    return Usage(**json.loads(watcher.stdout))


def busy_seconds() -> float:
    """Of all cores, since the machine started."""
    user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
    return (user + nice + system) / os.sysconf("SC_CLK_TCK")


def watch(command: list[str], log: Path, caps: Caps, accepted: list[int]) -> Usage:
    start, busy_before = time.perf_counter(), busy_seconds()
    with log.open("w") as output:
        child = subprocess.Popen(command, stdout=output, stderr=output)
    failure = None
    while (ended := os.wait4(child.pid, os.WNOHANG))[0] == 0:
        resident = int(Path(f"/proc/{child.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        if resident > caps.gigabytes * 1e9:
            failure = f"stopped above {caps.gigabytes:g} GB"
        elif time.perf_counter() - start > caps.seconds:
            failure = f"stopped after {caps.seconds:g} s"
        if failure:
            os.kill(child.pid, 9)
        time.sleep(0.02)
    seconds = time.perf_counter() - start
    others = busy_seconds() - busy_before - ended[2].ru_utime - ended[2].ru_stime
    child.returncode = os.waitstatus_to_exitcode(ended[1])
    if not failure and child.returncode not in accepted:
        last_line = (log.read_text(errors="replace").strip().splitlines() or [""])[-1]
        failure = f"exit status {child.returncode}: {last_line[:160]}"
    return Usage(seconds, ended[2].ru_maxrss * 1024, failure, others > IDLE_CORES * max(seconds, 1))


if __name__ == "__main__":
    request = json.loads(sys.argv[1])
    usage = watch(request["command"], Path(request["log"]), Caps(**request["caps"]), request["accepted"])
    print(json.dumps(asdict(usage)))
