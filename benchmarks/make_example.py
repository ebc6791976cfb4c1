"""Trains the Fashion-MNIST example, and writes its model and samples to resources/examples/fashion-mnist."""

import argparse
import gzip
from collections import OrderedDict
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from locations import ROOT

EPOCHS = 3
BATCH = 128
CALIBRATION_SAMPLES = 200
EVALUATION_SAMPLES = 1000


def read_split(folder: Path, split: str) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    images = gzip.decompress((folder / f"{split}-images-idx3-ubyte.gz").read_bytes())
    labels = gzip.decompress((folder / f"{split}-labels-idx1-ubyte.gz").read_bytes())
    return np.frombuffer(images, np.uint8, offset=16).reshape(-1, 1, 28, 28), np.frombuffer(labels, np.uint8, offset=8)


def named(**layers: nn.Module) -> nn.Sequential:
    return nn.Sequential(OrderedDict(layers))


def unit(convolution: nn.Conv2d) -> nn.Sequential:
    return named(conv=convolution, norm=nn.BatchNorm2d(convolution.out_channels), relu=nn.ReLU())


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first = unit(nn.Conv2d(channels, channels, 3, padding=1, bias=False))
        self.conv = nn.Conv2d(channels, channels, 3, padding=1, bias=False)
        self.norm = nn.BatchNorm2d(channels)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return torch.relu(x + self.norm(self.conv(self.first(x))))


def build_model() -> nn.Sequential:
    return named(
        stem=unit(nn.Conv2d(1, 16, 3, stride=2, padding=1, bias=False)),
        reduce=unit(nn.Conv2d(16, 48, 3, stride=2, padding=1, bias=False)),
        residual=Residual(48),
        depthwise=unit(nn.Conv2d(48, 48, 3, stride=2, padding=1, groups=48, bias=False)),
        pointwise=unit(nn.Conv2d(48, 96, 1, bias=False)),
        head=named(
            flatten=nn.Flatten(), hidden=nn.Linear(96 * 4 * 4, 64), relu=nn.ReLU(), classifier=nn.Linear(64, 10)
        ),
    )


def as_input(images: NDArray[np.uint8]) -> torch.Tensor:
    return torch.tensor(images).float() / 255


def train(model: nn.Module, images: torch.Tensor, labels: torch.Tensor) -> None:
    optimizer = torch.optim.AdamW(model.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=EPOCHS * -(-len(images) // BATCH))
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(images)).split(BATCH):
            optimizer.zero_grad()
            nn.functional.cross_entropy(model(images[rows]), labels[rows]).backward()
            optimizer.step()
            schedule.step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dataset", type=Path, default=Path("/usr/share/datasets/fashion-mnist"))
    parser.add_argument("--output", type=Path, default=ROOT / "resources/examples/fashion-mnist")
    arguments = parser.parse_args()
    train_images, train_labels = read_split(arguments.dataset, "train")
    test_images, test_labels = read_split(arguments.dataset, "t10k")

    torch.manual_seed(0)
    torch.set_num_threads(1)
    model = build_model()
    train(model, as_input(train_images), torch.tensor(train_labels).long())
    with torch.no_grad():
        predictions = model.eval()(as_input(test_images)).argmax(1).numpy()
    print(f"Accuracy on the {len(test_labels)} test images: {np.mean(predictions == test_labels):.2%}")

    arguments.output.mkdir(parents=True, exist_ok=True)
    torch.onnx.export(
        model,
        (as_input(test_images[:1]),),
        str(arguments.output / "model.onnx"),
        input_names=["image"],
        output_names=["logits"],
        dynamic_axes={"image": {0: "batch"}, "logits": {0: "batch"}},
        opset_version=17,
        do_constant_folding=False,  # Keeps each BatchNorm as a node, so that there are patterns to see.
        dynamo=False,
    )
    for name, images, labels, count in (
        ("calibration", train_images, train_labels, CALIBRATION_SAMPLES),
        ("evaluation", test_images, test_labels, EVALUATION_SAMPLES),
    ):
        np.savez_compressed(arguments.output / f"{name}.npz", image=images[:count], labels=labels[:count])


if __name__ == "__main__":
    main()
