"""Fetches the larger benchmark models from huggingface.co and writes each as NAME/model.onnx in the cache folder."""

import argparse
import inspect
import shutil
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import timm
import torch
import transformers
from huggingface_hub import hf_hub_download
from torch import nn

from locations import EXPORTED_MODELS

DETR_SIDE = 320


def export(
    model: nn.Module,
    inputs: Mapping[str, torch.Tensor],
    outputs: Sequence[str],
    open_axes: Mapping[str, Mapping[int, str]],
    folder: Path,
) -> None:
    # The TorchScript exporter names nodes after their modules, which gives the graph its scopes.
    torch.onnx.export(
        model.eval(),
        (),
        str(folder / "model.onnx"),
        kwargs=inputs,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes=open_axes,
        opset_version=17,
        dynamo=False,
    )


def copy_files(repository: str, names: list[str], folder: Path) -> None:
    for name in names:
        shutil.copyfile(hf_hub_download(repository, name), folder / Path(name).name)


def copy_pooling(repository: str, folder: Path) -> None:
    copy_files(repository, ["modules.json", "sentence_bert_config.json"], folder)
    (folder / "1_Pooling").mkdir(exist_ok=True)
    copy_files(repository, ["1_Pooling/config.json"], folder / "1_Pooling")


def export_classifier(model: nn.Module, name: str, batch: int, folder: Path) -> None:
    open_axes = dict.fromkeys((name, "logits"), {0: "batch"})
    export(model, {name: torch.zeros(batch, 3, 224, 224)}, ["logits"], open_axes, folder)


def export_timm(repository: str, folder: Path) -> None:
    export_classifier(timm.create_model(f"hf_hub:{repository}", pretrained=True), "x", 1, folder)


def export_vit(folder: Path) -> None:
    repository = "google/vit-base-patch16-224"
    model = transformers.AutoModelForImageClassification.from_pretrained(repository, attn_implementation="eager")
    export_classifier(model, "pixel_values", 2, folder)
    copy_files(repository, ["config.json", "preprocessor_config.json"], folder)


class DetrHeads(nn.Module):
    """DETR without its hidden states among the outputs."""

    def __init__(self, repository: str) -> None:
        super().__init__()
        self.detr = transformers.AutoModelForObjectDetection.from_pretrained(repository, attn_implementation="eager")

    def forward(self, pixel_values: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        result = self.detr(pixel_values=pixel_values)
        return result.logits, result.pred_boxes


def export_detr(folder: Path) -> None:
    repository = "facebook/detr-resnet-50"
    inputs = {"pixel_values": torch.zeros(1, 3, DETR_SIDE, DETR_SIDE)}
    export(DetrHeads(repository), inputs, ["logits", "pred_boxes"], {}, folder)
    copy_files(repository, ["config.json", "preprocessor_config.json"], folder)


def export_text_model(repository: str, model: nn.Module, output: str, per_token: bool, folder: Path) -> None:
    tokenizer = transformers.AutoTokenizer.from_pretrained(repository)
    tokenizer.save_pretrained(folder)
    # Sentences of unequal length, so that the trace keeps the mask.
    batch = tokenizer(["A sentence of some length.", "Short."], padding=True, return_tensors="pt")
    taken = inspect.signature(model.forward).parameters
    inputs = {name: batch[name] for name in ("input_ids", "attention_mask", "token_type_ids") if name in taken}
    axes = {0: "batch", 1: "sequence"}
    open_axes = {**dict.fromkeys(inputs, axes), output: axes if per_token else {0: "batch"}}
    export(model, inputs, [output], open_axes, folder)
    copy_files(repository, ["config.json"], folder)


def export_distilbert(folder: Path) -> None:
    repository = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
    model = transformers.AutoModelForSequenceClassification.from_pretrained(repository, attn_implementation="eager")
    export_text_model(repository, model, "logits", False, folder)


class TokenVectors(nn.Module):
    """An encoder with its last hidden state as the only output."""

    def __init__(self, repository: str) -> None:
        super().__init__()
        self.bert = transformers.AutoModel.from_pretrained(repository, attn_implementation="eager")

    def forward(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor, token_type_ids: torch.Tensor
    ) -> torch.Tensor:
        return self.bert(input_ids, attention_mask=attention_mask, token_type_ids=token_type_ids).last_hidden_state


def export_e5(folder: Path) -> None:
    repository = "intfloat/e5-small-v2"
    export_text_model(repository, TokenVectors(repository), "last_hidden_state", True, folder)
    copy_pooling(repository, folder)


EXPORTERS: dict[str, Callable[[Path], None]] = {
    "mobilenetv3-small": partial(export_timm, "timm/mobilenetv3_small_100.lamb_in1k"),
    "minilm": partial(copy_files, "Xenova/all-MiniLM-L6-v2", ["onnx/model.onnx", "tokenizer.json", "config.json"]),
    "resnet18": partial(export_timm, "timm/resnet18.a1_in1k"),
    "resnet50": partial(export_timm, "timm/resnet50.a1_in1k"),
    "vit-base": export_vit,
    "distilbert-sst2": export_distilbert,
    "detr": export_detr,
    "mobilenetv2": partial(export_timm, "timm/mobilenetv2_100.ra_in1k"),
    "mobilenetv3-large": partial(export_timm, "timm/mobilenetv3_large_100.ra_in1k"),
    "efficientnet-b0": partial(export_timm, "timm/efficientnet_b0.ra_in1k"),
    "convnext-atto": partial(export_timm, "timm/convnext_atto.d2_in1k"),
    "deit-tiny": partial(export_timm, "timm/deit_tiny_patch16_224.fb_in1k"),
    "e5-small": export_e5,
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
