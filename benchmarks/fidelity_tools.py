"""The tools that the fidelity benchmark compares, and the models that each is run on."""

from catalogue import Case

FLOAT = "fp32"
PREPARED = "prepared"
TUNED = "ort-tuned"
NNCF = ["nncf", "nncf-transformer"]
# Made for other runtimes, or for CPUs with VNNI, so onnxruntime's 16-bit sums on this CPU are not held against them.
EXACT_PEERS = [*NNCF, "aimet", "quark", "quark-transformer"]
PEER_TOOLS = [TUNED, "ort-dynamic", *EXACT_PEERS]

DEFAULT = "default"
INTEGER = "integer"
FAST = "fast"
BEST = "best"
INTEGER_SHARE = 0.95
OUR_RECIPES: dict[str, dict[str, object]] = {
    DEFAULT: {},
    INTEGER: {"min_integer_share": INTEGER_SHARE},
    FAST: {"preset": "fast"},
    BEST: {"preset": "best"},
}
OUR_TOOLS = list(OUR_RECIPES)
TOOLS = PEER_TOOLS + OUR_TOOLS

TECHNIQUES = [
    "structure",
    "equalization",
    "outlier_migration",
    "channel_scales",
    "range_search",
    "sensitivity",
    "cost_model",
    "error_compensation",
    "bias_correction",
    "search",
]
WITHOUT = "without-"
ABLATIONS = [WITHOUT + technique for technique in TECHNIQUES]


def applies(tool: str, case: Case) -> bool:
    if tool == "ort-dynamic":
        return case.pictures is None
    if tool in ("nncf", "quark"):
        return not case.transformer
    return case.transformer or tool not in ("nncf-transformer", "quark-transformer", WITHOUT + "outlier_migration")


def recipe_of(tool: str) -> dict[str, object]:
    if tool in ABLATIONS:
        return OUR_RECIPES[INTEGER] | {"techniques": {tool.removeprefix(WITHOUT): False}}
    return OUR_RECIPES[tool]
