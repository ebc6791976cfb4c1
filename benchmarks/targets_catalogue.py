"""What the benchmark of targets runs: whose files, on what, and on how many samples."""

import math
from dataclasses import dataclass
from typing import Literal

LINKED_RUNTIME = "1.24.2"
NEWEST_RUNTIME = "1.32.0"


@dataclass(frozen=True)
class Target:
    name: str
    title: str
    engine: Literal["cpu", "arm", "openvino", "qnn"]
    runtime: str = LINKED_RUNTIME  # The version of ONNX Runtime.
    cpu: str = ""  # As qemu names it, or the highest instruction set that OpenVINO may use.
    chip: tuple[int, int] | None = None  # QNN's soc_model and htp_arch.


X86 = tuple(
    Target(f"x86-{version}", f"ONNX Runtime {version}", "cpu", version) for version in (LINKED_RUNTIME, NEWEST_RUNTIME)
)
# These select the plain, the dot-product and the i8mm kernels.
ARM = tuple(Target(cpu, f"qemu's {cpu}", "arm", NEWEST_RUNTIME, cpu) for cpu in ("cortex-a53", "neoverse-n1", "max"))
OPENVINO = (
    Target("openvino", "OpenVINO", "openvino", cpu="ALL"),
    Target("openvino-avx2", "OpenVINO held to AVX2", "openvino", cpu="AVX2"),
)
V68 = Target("v68", "emulated HTP v68", "qnn", chip=(35, 68))
V75 = Target("v75", "emulated HTP v75", "qnn", chip=(57, 75))

# What Qualcomm's emulator gets through in some seconds.
SAMPLE_COUNTS = {
    "mnist_cntk": 200,
    "vww_mobilenetv1_96": 160,
    "ppocr_cls": 64,
    "squeezenet_fp16": 32,
    "ultraface_rfb_320": 16,
    "yunet_n_dynamic": 10,
    "fastestdet": 20,
    "yolox_nano": 12,
    "vittrack": 16,
    "super_resolution": 2,
}


@dataclass(frozen=True)
class Tool:
    """One of our backends, or a peer."""

    name: str
    targets: tuple[Target, ...]
    sample_factor: float = 1
    is_peer: bool = False

    @property
    def is_for_qnn(self) -> bool:
        return any(target.engine == "qnn" for target in self.targets)

    def sample_count(self, model: str) -> int:
        return math.ceil(SAMPLE_COUNTS[model] * self.sample_factor)


TOOLS = {
    tool.name: tool
    for tool in (
        Tool("ort-cpu", X86, 4),
        Tool("ort-cpu-vnni", X86, 4),
        Tool("ort-arm64", ARM, 1 / 4),
        Tool("openvino", OPENVINO, 4),
        Tool("qnn", (V68,)),
        Tool("qnn-fp16", (V75,)),
        Tool("ort-qnn-uint8", (V68,), is_peer=True),
        Tool("ort-qnn-uint16", (V68,), is_peer=True),
        Tool("tensorrt", ()),
        Tool("xnnpack", ()),
    )
}
