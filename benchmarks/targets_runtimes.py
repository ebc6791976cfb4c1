"""Fetches each target's runtime by package name, and runs a file in it. Qualcomm's libraries are never fetched."""

import compileall
import contextlib
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path

from ladder_files import made
from locations import CACHE
from processes import Caps, measure
from samples import Feed
from targets_catalogue import Target
from targets_worker import Answer, Request

RUNTIMES = CACHE / "target-runtimes"
ARM_PYTHON = "3.11"  # Debian 12's.
ARM_PACKAGES = [f"python{ARM_PYTHON}-minimal", f"libpython{ARM_PYTHON}-minimal", f"libpython{ARM_PYTHON}-stdlib"]
ARM_PACKAGES += ["libc6", "libgcc-s1", "libstdc++6", "libexpat1", "libffi8", "zlib1g"]
ARM_PARTS = {"cortex-a53": "0xd03", "neoverse-n1": "0xd0c", "max": "0xd40"}  # The last is Neoverse V1, which has i8mm.


class TargetError(Exception):
    """The file did not load or run there."""


def wheels(name: str, *arguments: str) -> Path:
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--only-binary=:all:", *arguments]
    return made(RUNTIMES / name, lambda folder: subprocess.run([*command, "--target", folder], check=True))


def unpack_arm_python(root: Path) -> None:
    """With package lists of its own, apt needs no root and leaves the system's architectures alone."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "partial").mkdir()
        settings = ["APT::Architecture=arm64", "APT::Architectures=arm64", "APT::Sandbox::User=root"]
        settings += [f"Dir::State::Lists={folder}", f"Dir::Cache={folder}", "Dir::State::Status=/dev/null"]
        apt = ["apt-get", "-qq", *(f"--option={setting}" for setting in settings)]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "download", *ARM_PACKAGES], cwd=folder, check=True)
        for package in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, root], check=True)
    compileall.compile_dir(root / "usr/lib", quiet=2)  # Emulated, this would take seconds at every start.


def describe_arm_cpu(cpu: str, system: Path, root: Path) -> None:
    """qemu looks for every file in `root` first. On this machine's own description of its CPU the runtime crashes."""
    for name in ("proc", "sys/devices/system/cpu"):
        (root / name).mkdir(parents=True)
    for name in ("lib", "usr"):
        (root / name).symlink_to(system / name)
    for name in ("possible", "present"):
        (root / "sys/devices/system/cpu" / name).write_text("0\n")
    fields = {"implementer": "0x41", "architecture": "8", "variant": "0x0", "part": ARM_PARTS[cpu], "revision": "0"}
    (root / "proc/cpuinfo").write_text("processor: 0\n" + "".join(f"CPU {k}: {v}\n" for k, v in fields.items()))


def python_of(target: Target) -> list[str | Path]:
    if target.engine == "openvino":
        return ["env", f"ONEDNN_MAX_CPU_ISA={target.cpu}", sys.executable]
    runtime = f"onnxruntime=={target.runtime}"
    if target.engine != "arm":
        return ["env", f"PYTHONPATH={wheels(f'x86-{target.runtime}', runtime)}", sys.executable]
    if not shutil.which("qemu-aarch64"):
        raise SystemExit("ort-arm64 needs qemu-aarch64, which is in Debian's package qemu-user.")
    system = made(RUNTIMES / "arm-python", unpack_arm_python)
    root = made(RUNTIMES / target.cpu, partial(describe_arm_cpu, target.cpu, system))
    platform = ["--platform=manylinux_2_28_aarch64", f"--python-version={ARM_PYTHON}"]
    packages = wheels(f"arm-{target.runtime}", *platform, runtime, f"numpy=={version('numpy')}")
    # qemu 7.2 computes SME's integer outer product wrongly, and the runtime would use it for dynamic products.
    qemu: list[str | Path] = ["qemu-aarch64", "-L", root, "-cpu", target.cpu.replace("max", "max,sme=off")]
    return ["env", f"PYTHONPATH={packages}", "OPENBLAS_NUM_THREADS=1", *qemu, root / f"usr/bin/python{ARM_PYTHON}"]


def run_on(target: Target, model: Path, feeds: Sequence[Feed], log: Path, qnn_libraries: Path | None) -> Answer:
    request: Request = {"engine": target.engine, "model": str(model), "feeds": feeds}
    request |= {"cpu": target.cpu, "chip": target.chip, "qnn_libraries": str(qnn_libraries)}
    worker = Path(__file__).resolve().with_name("targets_worker.py")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # The runtime leaves its profile there.
        Path("request.pickle").write_bytes(pickle.dumps(request))
        if failure := measure([*python_of(target), worker, folder], log, Caps(seconds=3600)).failure:
            raise TargetError(failure)
        return pickle.loads(Path("answer.pickle").read_bytes())
