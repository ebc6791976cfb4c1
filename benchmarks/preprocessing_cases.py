"""The settings that preprocessing.py tries. The sizes are small, so that the comparison is quick."""

from typing import Any

Config = dict[str, Any]

# Each runs with its defaults alone, and again as it saves itself.
PROCESSORS = (
    "ViT DeiT Beit Pvt DINOv3ViT CLIP ChineseCLIP Bit Siglip Blip OwlViT MobileNetV1 MobileNetV2 MobileViT "
    "EfficientNet ConvNext PoolFormer Levit Segformer Detr ConditionalDetr DeformableDetr GroundingDino Yolos RTDetr "
    "MaskFormer Mask2Former TextNet Sam Sam2 DPT GLPN Swin2SR"
)


def sides(height: int, width: int) -> Config:
    return {"height": height, "width": width}


def edges(shortest: int, longest: int) -> Config:
    return {"shortest_edge": shortest, "longest_edge": longest}


VARIANTS: list[tuple[str, Config]] = [
    *(("ViT", {"size": sides(40, 56), "resample": resample}) for resample in range(6)),
    ("ViT", {"size": 48, "do_normalize": False}),
    ("ViT", {"size": [32, 48], "do_rescale": False, "image_mean": [120, 110, 100], "image_std": 60}),
    ("ViT", {"do_resize": False}),
    ("ViT", {"do_resize": False, "do_center_crop": True, "crop_size": sides(101, 90)}),
    ("ViT", {"size": {"shortest_edge": 50}}),
    ("ViT", {"size": 40, "do_pad": True, "pad_size": sides(48, 64)}),
    ("DeiT", {"size": 61, "crop_size": 50}),
    ("DeiT", {"size": 40, "crop_size": 51}),
    ("Beit", {"size": 64, "do_center_crop": True, "crop_size": 48}),
    ("CLIP", {"size": 48, "crop_size": 48}),
    ("CLIP", {"size": 58, "crop_size": sides(40, 51)}),
    ("CLIP", {"size": 48, "do_center_crop": False}),
    ("MobileViT", {"size": 72, "crop_size": 64, "do_normalize": True, "do_flip_channel_order": False}),
    ("EfficientNet", {"size": 48, "image_mean": [0.485, 0.456, 0.406], "image_std": [0.479, 0.473, 0.474]}),
    ("EfficientNet", {"size": 48, "rescale_offset": True, "rescale_factor": 1 / 127.5, "include_top": False}),
    ("EfficientNet", {"size": 48, "rescale_offset": True, "do_normalize": False, "resample": 0}),
    ("ConvNext", {"size": 224, "crop_pct": 0.875}),
    ("ConvNext", {"size": {"shortest_edge": 57}, "crop_pct": 0.95}),
    ("PoolFormer", {"size": sides(40, 56), "crop_size": 40}),
    ("PoolFormer", {"size": sides(48, 48), "crop_size": 48}),
    ("Levit", {"size": 60, "crop_size": 60}),
    ("Detr", {"size": 60, "max_size": 100}),
    ("Detr", {"size": edges(80, 133), "pad_size": sides(133, 140)}),
    ("Detr", {"size": {"max_height": 70, "max_width": 90}}),
    ("Detr", {"size": {"max_height": 70, "max_width": 90}, "pad_size": sides(70, 90)}),
    ("Detr", {"size": {"max_height": 70, "max_width": 90}, "pad_size": sides(96, 96)}),
    ("Detr", {"size": sides(64, 48)}),
    ("Yolos", {"size": edges(100, 170)}),
    ("RTDetr", {"size": {"max_height": 64, "max_width": 64}, "do_pad": True, "pad_size": sides(64, 64)}),
    ("Mask2Former", {"size": sides(50, 70)}),
    ("MaskFormer", {"size": 64, "max_size": 256}),
    ("Sam", {"size": {"longest_edge": 64}, "pad_size": sides(64, 64)}),
    ("Sam", {"size": {"longest_edge": 64}, "do_pad": False}),
    ("DPT", {"size": 98, "keep_aspect_ratio": True, "ensure_multiple_of": 14}),
    ("DPT", {"size": 100, "ensure_multiple_of": 32}),
    ("DPT", {"do_resize": False, "do_rescale": False, "do_pad": True, "size_divisor": 14}),
    ("DPT", {"size": 50, "do_pad": True, "size_divisor": 14}),
    ("Swin2SR", {"pad_size": 16}),
]

TIMM: list[Config] = [
    {"input_size": [3, 224, 224], "crop_pct": 0.95, "interpolation": "bicubic", "test_input_size": [3, 288, 288]},
    {"input_size": [3, 64, 64]},
    {"input_size": [3, 57, 57], "crop_pct": 0.95, "interpolation": "bilinear", "mean": [0.5] * 3, "std": [0.5] * 3},
    {"input_size": [3, 48, 64], "crop_pct": 0.9},
    {"input_size": [3, 64, 64], "crop_pct": 1.15},
    {"input_size": [3, 64, 64], "crop_pct": 1.0, "crop_mode": "squash"},
    {"input_size": [3, 48, 64], "crop_pct": 0.9, "crop_mode": "squash", "interpolation": "lanczos"},
    {"input_size": [3, 64, 64], "crop_pct": 1.0, "crop_mode": "border"},
    {"input_size": [3, 64, 64], "crop_pct": 0.9, "crop_mode": "border"},
]
