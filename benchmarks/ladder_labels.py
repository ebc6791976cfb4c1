"""Labels for the ladder's detectors and segmenter, and the figures that pycocotools and NumPy give with them."""

import contextlib
import io
import json
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from ladder_cases import CASES, Case
from ladder_detection import Objects, detect
from ladder_files import made
from ladder_inference import picture_feed, picture_files
from ladder_models import provide_model
from ladder_scores import Results, mean_iou
from samples import inputs_of
from scoring import open_session

LABELLER = CASES["detr"]
LABEL_CONFIDENCE = 0.7
MAP_CONFIDENCE = 0.001
MAP_NMS_IOU = 0.7
MAP_MOST_BOXES = 300
# DETR's class numbers are COCO's category ids, which have gaps. YOLOX counts the 80 in use from 0.
CATEGORY_IDS = [number for number in range(1, 91) if number not in (12, 26, 29, 30, 45, 66, 68, 69, 71, 83)]

Record = dict[str, Any]


def categories_by_class(case: Case) -> list[int]:
    return list(range(91)) if case.layout == "detr" else CATEGORY_IDS


def coco_boxes(case: Case, objects: Objects, image: Record) -> list[Record]:
    """In the original picture's pixels, and clipped to it."""
    extent = np.array([image["width"], image["height"]] * 2)
    boxes = (objects.boxes * (extent.max() if case.padded else extent)).clip(0, extent)
    boxes[:, 2:] -= boxes[:, :2]
    categories = categories_by_class(case)
    return [
        {"image_id": image["id"], "category_id": categories[label], "bbox": box, "score": score}
        for box, score, label in zip(boxes.tolist(), objects.scores.tolist(), objects.classes, strict=True)
    ]


def write_coco(case: Case, path: Path) -> None:
    """The boxes are model-labelled: they are those that DETR is sure of."""
    provide_model(LABELLER)
    session, (target,) = open_session(LABELLER.model), inputs_of(LABELLER.model)
    images: list[Record] = []
    boxes: list[Record] = []
    for number, file in enumerate(picture_files(case, "evaluation"), 1):
        with Image.open(file) as picture:
            images.append({"id": number, "file_name": file.name, "width": picture.width, "height": picture.height})
            outputs = session.run(None, picture_feed(LABELLER, target, picture))
        boxes += coco_boxes(LABELLER, detect("detr", outputs, LABEL_CONFIDENCE), images[-1])
    annotations = [
        {"id": number, "area": box["bbox"][2] * box["bbox"][3], "iscrowd": 0}
        | {key: value for key, value in box.items() if key != "score"}
        for number, box in enumerate(boxes, 1)
        if box["category_id"] in CATEGORY_IDS
    ]
    names = json.loads(LABELLER.model.with_name("config.json").read_text())["id2label"]
    categories = [{"id": number, "name": names[str(number)]} for number in CATEGORY_IDS]
    info = {"description": "Model-labelled by facebook/detr-resnet-50"}
    path.write_text(json.dumps({"info": info, "images": images, "annotations": annotations, "categories": categories}))


def write_yolo(case: Case, coco: Path, folder: Path) -> None:
    folder.mkdir()
    labels = json.loads(coco.read_text())
    for image in labels["images"]:
        lines = []
        for annotation in (entry for entry in labels["annotations"] if entry["image_id"] == image["id"]):
            corner, size = np.reshape(annotation["bbox"], (2, 2)) / (image["width"], image["height"])
            numbers = " ".join(f"{number:.6f}" for number in (*(corner + size / 2), *size))
            lines.append(f"{categories_by_class(case).index(annotation['category_id'])} {numbers}\n")
        (folder / image["file_name"]).with_suffix(".txt").write_text("".join(lines))


def provide_labels(case: Case) -> list[Path]:
    """Each form of the case's labels. They lie apart from the detectors' pictures, where QuantLens does not look."""
    if not case.layout:
        return [case.samples("evaluation").with_name("masks")]
    coco = made(case.folder / "labels/coco.json", partial(write_coco, case))
    return [coco, made(coco.with_name("yolo"), partial(write_yolo, case, coco))]


def mean_average_precision(case: Case, coco: Path, results: Results) -> float:
    assert case.layout
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO(coco)
        found = []
        for image, outputs in zip(truth.dataset["images"], results, strict=True):
            found += coco_boxes(case, detect(case.layout, outputs, MAP_CONFIDENCE, MAP_NMS_IOU), image)[:MAP_MOST_BOXES]
        evaluation = COCOeval(truth, truth.loadRes(found), "bbox")
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
    return float(evaluation.stats[0])


def labelled_score(case: Case, results: Results) -> float:
    """mAP50-95 for a detector, and the mean IoU for a segmenter."""
    labels = provide_labels(case)[0]
    if case.layout:
        return mean_average_precision(case, labels, results)
    masks = np.stack([np.asarray(Image.open(labels / file.name)) for file in picture_files(case, "evaluation")])
    return mean_iou(masks, np.concatenate([outputs[0].argmax(1) for outputs in results]))
