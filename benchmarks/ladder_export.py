"""Fetches or trains one of the ladder's models, and writes it with its side files. `ladder` runs this when needed."""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
import transformers
from torch import nn

from export_models import copy_files, copy_pooling, export, export_detr, export_text_model, export_timm
from ladder_synthetic import FEATURES, SHAPE_CLASSES, SIDE, measurements, shapes


def export_resnet18(folder: Path) -> None:
    repository = "timm/resnet18.a1_in1k"
    export_timm(repository, folder)
    copy_files(repository, ["config.json"], folder)


def fetch_minilm(folder: Path) -> None:
    copy_files("Xenova/all-MiniLM-L6-v2", ["onnx/model.onnx", "tokenizer.json", "config.json"], folder)
    copy_pooling("sentence-transformers/all-MiniLM-L6-v2", folder)


def export_bert(repository: str, per_token: bool, folder: Path) -> None:
    head = "AutoModelForTokenClassification" if per_token else "AutoModelForSequenceClassification"
    model = getattr(transformers, head).from_pretrained(repository, attn_implementation="eager")
    export_text_model(repository, model, "logits", per_token, folder)


def fit(model: nn.Module, loss: nn.Module, inputs: torch.Tensor, targets: torch.Tensor, steps: int, batch: int) -> None:
    optimizer = torch.optim.AdamW(model.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, total_steps=steps)
    for _ in range(steps):
        chosen = torch.randint(len(inputs), (batch,))
        optimizer.zero_grad()
        loss(model(inputs[chosen]), targets[chosen]).backward()
        optimizer.step()
        schedule.step()


def train_segmenter(folder: Path) -> None:
    def unit(inputs: int, outputs: int, stride: int = 1) -> nn.Module:
        return nn.Sequential(nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU())

    model = nn.Sequential(unit(3, 16, 2), unit(16, 16), unit(16, 16))
    model.add_module("head", nn.Conv2d(16, len(SHAPE_CLASSES), 1))
    model.add_module("enlarge", nn.Upsample(scale_factor=2, mode="bilinear"))
    random = np.random.default_rng(0)
    pictures, masks = zip(*(shapes(random) for _ in range(300)), strict=True)
    pixels = torch.tensor(np.stack(pictures)).permute(0, 3, 1, 2) / 255
    fit(model, nn.CrossEntropyLoss(), pixels, torch.tensor(np.stack(masks)).long(), steps=250, batch=8)
    names = ("input", "output")
    export(model, {"input": torch.zeros(1, 3, SIDE, SIDE)}, ["output"], dict.fromkeys(names, {0: "batch"}), folder)
    (folder / "config.json").write_text(json.dumps({"id2label": dict(enumerate(SHAPE_CLASSES))}))


def train_regressor(folder: Path) -> None:
    model = nn.Sequential(nn.Linear(FEATURES, 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU())
    model.add_module("head", nn.Linear(128, 3))
    features, targets = map(torch.tensor, measurements(np.random.default_rng(0), 8000))
    mean, deviation = targets.mean(0), targets.std(0)
    fit(model, nn.MSELoss(), features, (targets - mean) / deviation, steps=1000, batch=128)
    with torch.no_grad():  # The head then answers in the targets' own units.
        model.head.weight.mul_(deviation[:, None])
        model.head.bias.mul_(deviation).add_(mean)
    export(model, {"input": features[:1]}, ["output"], {"input": {0: "batch"}, "output": {0: "batch"}}, folder)


EXPORTERS: dict[str, Callable[[Path], None]] = {
    "detr": export_detr,
    "resnet18": export_resnet18,
    "minilm": fetch_minilm,
    "reranker": partial(export_bert, "cross-encoder/ms-marco-MiniLM-L6-v2", False),
    "ner": partial(export_bert, "dslim/bert-base-NER", True),
    "segmenter": train_segmenter,
    "regressor": train_regressor,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=EXPORTERS)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    EXPORTERS[arguments.model](arguments.folder)


if __name__ == "__main__":
    main()
