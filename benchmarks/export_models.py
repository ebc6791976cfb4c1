"""Fetches the larger benchmark models from huggingface.co and writes each as NAME/model.onnx in the cache folder."""

import argparse
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import timm
import torch
import transformers
from huggingface_hub import hf_hub_download

from locations import EXPORTED_MODELS


def export(model: torch.nn.Module, inputs: dict[str, torch.Tensor], open_axes: dict[int, str], folder: Path) -> None:
    # The TorchScript exporter names nodes after their modules, which gives the graph its scopes.
    torch.onnx.export(
        model.eval(),
        (),
        str(folder / "model.onnx"),
        kwargs=inputs,
        input_names=list(inputs),
        output_names=["logits"],
        dynamic_axes={**dict.fromkeys(inputs, open_axes), "logits": {0: "batch"}},
        opset_version=17,
        dynamo=False,
    )


def copy_files(repository: str, names: list[str], folder: Path) -> None:
    for name in names:
        shutil.copyfile(hf_hub_download(repository, name), folder / Path(name).name)


def export_resnet(repository: str, folder: Path) -> None:
    model = timm.create_model(f"hf_hub:{repository}", pretrained=True)
    export(model, {"x": torch.zeros(1, 3, 224, 224)}, {0: "batch"}, folder)


def export_vit(folder: Path) -> None:
    repository = "google/vit-base-patch16-224"
    model = transformers.AutoModelForImageClassification.from_pretrained(repository, attn_implementation="eager")
    export(model, {"pixel_values": torch.zeros(2, 3, 224, 224)}, {0: "batch"}, folder)
    copy_files(repository, ["config.json", "preprocessor_config.json"], folder)


def export_distilbert(folder: Path) -> None:
    repository = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
    model = transformers.AutoModelForSequenceClassification.from_pretrained(repository, attn_implementation="eager")
    tokenizer = transformers.AutoTokenizer.from_pretrained(repository)
    tokenizer.save_pretrained(folder)
    # Sentences of unequal length, so that the trace keeps the mask.
    batch = tokenizer(["A sentence of some length.", "Short."], padding=True, return_tensors="pt")
    export(model, {name: batch[name] for name in ("input_ids", "attention_mask")}, {0: "batch", 1: "sequence"}, folder)
    copy_files(repository, ["config.json"], folder)


EXPORTERS: dict[str, Callable[[Path], None]] = {
    "minilm": partial(copy_files, "Xenova/all-MiniLM-L6-v2", ["onnx/model.onnx", "tokenizer.json", "config.json"]),
    "resnet18": partial(export_resnet, "timm/resnet18.a1_in1k"),
    "resnet50": partial(export_resnet, "timm/resnet50.a1_in1k"),
    "vit-base": export_vit,
    "distilbert-sst2": export_distilbert,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=EXPORTERS, default=list(EXPORTERS))
    for name in parser.parse_args().models:
        folder = EXPORTED_MODELS / name
        if not folder.exists():
            unfinished = folder.with_suffix(".part")
            unfinished.mkdir(parents=True, exist_ok=True)
            EXPORTERS[name](unfinished)
            unfinished.rename(folder)
        print(folder / "model.onnx", flush=True)


if __name__ == "__main__":
    main()
