#include "core/data/pictures/picture_processors.h"

#include "core/base/text.h"

#include <QJsonDocument>

#include <algorithm>
#include <array>

// benchmarks/preprocessing.py compares every row with the processor itself.

namespace ql {
namespace {

// Groups of keys, as JSON without the braces. Null is for a key that is acted on and has no default.
constexpr auto rescaleKeys = R"("do_rescale": true, "rescale_factor": 0.00392156862745098, "do_convert_rgb": false)";
constexpr auto halfNorm = R"("do_normalize": true, "image_mean": 0.5, "image_std": 0.5)";
constexpr auto imagenetNorm =
    R"("do_normalize": true, "image_mean": [0.485, 0.456, 0.406], "image_std": [0.229, 0.224, 0.225])";
constexpr auto clipNorm = R"("do_normalize": true, "image_mean": [0.48145466, 0.4578275, 0.40821073],
    "image_std": [0.26862954, 0.26130258, 0.27577711], "do_convert_rgb": true)";
constexpr auto bilinearResize = R"("do_resize": true, "resample": 2)";
constexpr auto bicubicResize = R"("do_resize": true, "resample": 3)";
constexpr auto cropOff = R"("do_center_crop": false, "crop_size": null)";
constexpr auto crop224 = R"("do_center_crop": true, "crop_size": 224)";
constexpr auto padOff = R"("do_pad": false, "pad_size": null)";
constexpr auto square224 = R"("size": {"height": 224, "width": 224})";
constexpr auto shorter224 = R"("size": {"shortest_edge": 224}, "default_to_square": false)";
constexpr auto detrSize = R"("size": {"shortest_edge": 800, "longest_edge": 1333}, "default_to_square": false,
    "max_size": 1333, "do_pad": true, "pad_size": null)";

struct ProcessorRow {
    const char* names;
    /// Besides those that are the names in lower case.
    const char* modelTypes;
    /// Later groups overrule earlier ones.
    std::array<const char*, 6> keys;
    ProcessorSizing sizing = ProcessorSizing::Usual;
};

constexpr std::array processorRows{
    ProcessorRow{"ViT",
                 "clipseg dinat ijepa mgp-str swiftformer swin swinv2 trocr vit_mae vit_msn",
                 {halfNorm, bilinearResize, square224, cropOff, padOff}},
    ProcessorRow{"DeiT", "", {halfNorm, bicubicResize, crop224, padOff, R"("size": 256)"}},
    ProcessorRow{
        "Beit", "data2vec-vision", {halfNorm, bicubicResize, square224, crop224, R"("do_center_crop": false)"}},
    ProcessorRow{"Pvt", "pvt_v2", {imagenetNorm, bicubicResize, square224, cropOff, padOff}},
    ProcessorRow{"DINOv3ViT", "", {imagenetNorm, bilinearResize, square224, cropOff}},
    ProcessorRow{"CLIP ChineseCLIP Bit",
                 "aimv2 altclip git groupvit metaclip_2 mlcd dinov2 focalnet hiera",
                 {clipNorm, bicubicResize, shorter224, crop224, padOff}},
    ProcessorRow{
        "Siglip",
        "",
        {halfNorm, bicubicResize, square224, cropOff, padOff, R"("default_to_square": false, "do_convert_rgb": true)"}},
    ProcessorRow{"Blip", "blip-2 instructblip", {clipNorm, bicubicResize, cropOff, padOff, R"("size": 384)"}},
    ProcessorRow{"OwlViT", "", {clipNorm, bicubicResize, cropOff, padOff, R"("size": 768, "crop_size": 768)"}},
    ProcessorRow{"MobileNetV1", "", {halfNorm, bilinearResize, shorter224, crop224, padOff, R"("size": 256)"}},
    ProcessorRow{"MobileNetV2", "", {halfNorm, bilinearResize, shorter224, crop224, R"("size": 256)"}},
    ProcessorRow{"MobileViT",
                 "mobilevitv2",
                 {bicubicResize, shorter224, crop224, R"("crop_size": 256, "do_flip_channel_order": true)"}},
    ProcessorRow{"EfficientNet",
                 "align",
                 {halfNorm, bicubicResize, cropOff,
                  R"("size": 346, "crop_size": 289, "rescale_offset": false, "include_top": true)"}},
    ProcessorRow{"ConvNext",
                 "convnextv2 cvt regnet resnet",
                 {halfNorm, bicubicResize, shorter224, cropOff, R"("size": 384, "crop_pct": 0.875)"}},
    ProcessorRow{"PoolFormer",
                 "",
                 {imagenetNorm, bicubicResize, shorter224, crop224, padOff, R"("crop_pct": 0.9)"},
                 ProcessorSizing::PoolFormer},
    ProcessorRow{"Levit", "", {imagenetNorm, bicubicResize, shorter224, crop224, padOff}, ProcessorSizing::Levit},
    ProcessorRow{"Segformer", "upernet", {imagenetNorm, bilinearResize, R"("size": 512)"}},
    ProcessorRow{"Detr ConditionalDetr DeformableDetr GroundingDino",
                 "table-transformer",
                 {imagenetNorm, bilinearResize, detrSize}},
    ProcessorRow{"Yolos", "", {imagenetNorm, bilinearResize, detrSize}, ProcessorSizing::Yolos},
    ProcessorRow{"RTDetr",
                 "",
                 {imagenetNorm, bilinearResize, padOff,
                  R"("do_normalize": false, "size": {"height": 640, "width": 640}, "default_to_square": false)"}},
    ProcessorRow{"MaskFormer Mask2Former",
                 "",
                 {imagenetNorm, bilinearResize, detrSize, R"("size_divisor": 32, "max_size": null)"},
                 ProcessorSizing::UpToDivisor},
    ProcessorRow{"TextNet",
                 "",
                 {imagenetNorm, bilinearResize, shorter224, crop224,
                  R"("size": 640, "size_divisor": 32, "do_center_crop": false, "do_convert_rgb": true)"},
                 ProcessorSizing::UpToDivisor},
    ProcessorRow{"Sam",
                 "sam_hq",
                 {imagenetNorm, bilinearResize, cropOff,
                  R"("size": {"longest_edge": 1024}, "do_pad": true, "pad_size": 1024, "do_convert_rgb": true)"}},
    ProcessorRow{"Sam2",
                 "edgetam sam2_video",
                 {imagenetNorm, bilinearResize, cropOff, R"("size": 1024, "do_convert_rgb": true)"}},
    ProcessorRow{"DPT",
                 "depth_anything",
                 {halfNorm, bicubicResize,
                  R"("size": 384, "keep_aspect_ratio": false, "ensure_multiple_of": 1, "do_pad": false,
                     "size_divisor": null)"},
                 ProcessorSizing::Dpt},
    ProcessorRow{
        "GLPN",
        "",
        {bilinearResize, R"("size_divisor": 32, "do_normalize": false, "image_mean": null, "image_std": null)"},
        ProcessorSizing::Glpn},
    ProcessorRow{"Swin2SR", "", {R"("do_pad": true, "size_divisor": 8, "pad_size": null)"}, ProcessorSizing::Swin2Sr},
};

constexpr ProcessorRow generalRow{"",
                                  "",
                                  {bilinearResize, cropOff, padOff,
                                   R"("size": null, "default_to_square": null, "max_size": null, "crop_pct": null,
                                      "do_normalize": true, "image_mean": null, "image_std": null,
                                      "rescale_offset": false, "include_top": false, "do_flip_channel_order": false,
                                      "keep_aspect_ratio": false, "ensure_multiple_of": 1)"}};

PictureProcessor processorOfRow(const ProcessorRow& row)
{
    PictureProcessor processor{.sizing = row.sizing};
    const auto add = [&](const char* keys) {
        const QJsonObject group = QJsonDocument::fromJson('{' + QByteArray(keys) + '}').object();
        for (auto entry = group.begin(); entry != group.end(); ++entry)
            processor.defaults.insert(entry.key(), entry.value());
    };
    add(rescaleKeys);
    std::ranges::for_each(row.keys, add);
    return processor;
}

} // namespace

std::optional<PictureProcessor> findPictureProcessor(const QString& name, const QString& modelType)
{
    const auto lists = [](const char* words, const QString& word) {
        return QString::fromLatin1(words).split(u' ', Qt::SkipEmptyParts).contains(word, Qt::CaseInsensitive);
    };
    const QString wanted = name.isEmpty() ? QString(modelType).remove(u'_').remove(u'-') : name;
    for (const ProcessorRow& row : processorRows) {
        if (lists(row.names, wanted) || (name.isEmpty() && lists(row.modelTypes, modelType)))
            return processorOfRow(row);
    }
    return {};
}

PictureProcessor generalPictureProcessor()
{
    return processorOfRow(generalRow);
}

bool isPixelNeutralKey(const QString& key)
{
    static const QStringList neutral =
        u"image_processor_type feature_extractor_type processor_class auto_map transformers_version format "
        "do_convert_annotations do_reduce_labels reduce_labels ignore_index num_labels mask_size mask_pad_size "
        "return_segmentation_masks return_tensors data_format input_data_format device disable_grouping "
        "image_seq_length model_input_names"_s.split(u' ');
    return key.startsWith(u'_') || neutral.contains(key);
}

} // namespace ql
