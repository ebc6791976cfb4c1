"""Runs one file on one target, in a process that has only NumPy and that target's runtime."""

import json
import pickle
import sys
from pathlib import Path
from typing import Any

QNN = "QNNExecutionProvider"

Request = dict[str, Any]
Kernel = tuple[str, str, str]  # Its operator, the type that it computes on, and its provider.
Answer = tuple[list[dict[str, Any]], list[Kernel]]  # Each sample's outputs by name, and what ran for one.


def in_onnxruntime(request: Request) -> Answer:
    import onnxruntime

    onnxruntime.set_default_logger_severity(3)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_profiling = True
    if request["chip"]:
        libraries = Path(request["qnn_libraries"])
        onnxruntime.register_execution_provider_library(QNN, str(libraries / "libonnxruntime_providers_qnn.so"))
        soc_model, htp_arch = map(str, request["chip"])
        settings = {"backend_path": str(libraries / "libQnnHtp.so"), "soc_model": soc_model, "htp_arch": htp_arch}
        settings["offload_graph_io_quantization"] = "0"  # By default the first Q and the last DQ are left to the CPU.
        options.add_provider_for_devices([d for d in onnxruntime.get_ep_devices() if d.ep_name == QNN], settings)
    session = onnxruntime.InferenceSession(request["model"], options, enable_fallback=False)
    names = [output.name for output in session.get_outputs()]

    results = [session.run(names, request["feeds"][0])]
    events = json.loads(Path(session.end_profiling()).read_text())
    results += [session.run(names, feed) for feed in request["feeds"][1:]]
    details = [event["args"] for event in events if event["name"].endswith("_kernel_time")]
    kernels = [(d["op_name"], next(iter((d["input_type_shape"] or [[""]])[0])), d["provider"]) for d in details]
    return [dict(zip(names, result, strict=True)) for result in results], kernels


def in_openvino(request: Request) -> Answer:
    import openvino

    # Without the hint, a CPU that has bfloat16 would use it for the float layers.
    settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32"}
    if request["cpu"] == "AVX2":
        # It needs VNNI, and OpenVINO asks the real CPU for that, whatever its kernels are held to.
        settings["DYNAMIC_QUANTIZATION_GROUP_SIZE"] = 0
    core = openvino.Core()
    compiled = core.compile_model(request["model"], "CPU", settings)
    results = [compiled(feed) for feed in request["feeds"]]
    # By default a whole attention block or MLP may become one layer, which does not show the types inside it.
    unjoined = core.compile_model(request["model"], "CPU", settings | {"SNIPPETS_MODE": "DISABLE"})
    layers = [node.get_rt_info() for node in unjoined.get_runtime_model().get_ordered_ops()]
    return (
        [{name: values for port, values in result.items() for name in port.get_names()} for result in results],
        [(layer["layerType"].astype(str), layer["runtimePrecision"].astype(str), "CPU") for layer in layers],
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    asked = pickle.loads((folder / "request.pickle").read_bytes())
    answer = in_openvino(asked) if asked["engine"] == "openvino" else in_onnxruntime(asked)
    (folder / "answer.pickle").write_bytes(pickle.dumps(answer))
