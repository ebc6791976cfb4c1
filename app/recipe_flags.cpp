#include "app/recipe_flags.h"

#include "core/backend/backend_files.h"
#include "core/data/pictures/preprocessing_names.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "core/parity/task/detector_layout.h"
#include "core/scheme/setting_names.h"

namespace ql {
namespace {

template <typename Enum> QString choicesOf()
{
    return namesOf<Enum>().join(u'|');
}

/// For choices that are too many to stand beside the flag.
template <typename Enum> Message withChoices(const Message& help)
{
    return Message::tr("%1 %2").arg(help).arg(
        Message::tr("Choose one of these: %1.").arg(namesOf<Enum>().join(", "_L1)));
}

std::vector<Flag> generalRecipeFlags()
{
    return {
        {u"recipe"_s, u"FILE"_s, Message::tr("Take every setting from a recipe. Other options override it.")},
        {u"calibration"_s, u"DATA"_s,
         Message::tr("Samples to find the ranges on: a folder of images or arrays, a .npy or .npz file, or text.")},
        {u"evaluation"_s, u"DATA"_s, Message::tr("Samples to judge the result on. Nothing is tuned on them.")},
        {u"labels"_s, u"FILE"_s,
         Message::tr("The truth for each evaluation sample: a table of classes, a COCO file, or a folder of YOLO "
                     "labels or of masks.")},
        {u"task"_s, u"NAME"_s,
         withChoices<Task>(Message::tr("What the model is judged by. By default it is found from the model."))},
        {u"layout"_s, u"NAME|FILE"_s,
         Message::tr(
             "How a detector's outputs are read: a layout file, or one of %1. By default it is found from the outputs.")
             .arg(shippedLayoutNames().join(", "_L1))},
        {u"label-column"_s, u"NAME"_s, Message::tr("The column or key that holds the labels, by title or number.")},
        {u"label-order"_s, choicesOf<LabelOrder>(),
         Message::tr("How the files were sorted for a list of labels that names none: 2 before 10, or 10 before 2.")},
        {u"class-names"_s, u"FILE"_s, Message::tr("The name of each class, in the model's order.")},
        {u"text-column"_s, u"NAME"_s,
         Message::tr("The column of a CSV or TSV file that holds the text, by title or number.")},
        {u"pair-column"_s, u"NAME"_s,
         Message::tr("For a model that takes pairs of texts: the column that holds the second, by title or number.")},
        {u"max-tokens"_s, u"N"_s,
         Message::tr("Where texts are cut. The default is what the model's files state, or 256 for a language model's "
                     "prompts.")},
        {u"new-tokens"_s, u"N"_s,
         Message::tr("How many tokens a language model generates after each prompt that it is judged on.")},
        {u"input-shape"_s, u"NAME=DIMS"_s,
         Message::tr("Sizes for an input that leaves them open, such as input=1,3,224,224."), true},
        {u"mode"_s, choicesOf<Mode>(),
         Message::tr("By default, with calibration data: static, or weights where integer kernels bring no speed, "
                     "which the preset fast does not test. Without data: whichever of dynamic and weights suits the "
                     "model. Naming static always gives integer kernels.")},
        {u"weight-bits"_s, u"4|8"_s,
         Message::tr(
             "Store matrices and embedding tables in blocks of this many bits, in the weights mode. With 4 and "
             "calibration data, the most sensitive keep 8. A language model defaults to 8 unless a mode is named.")},
        {u"activation-bits"_s, u"8|16"_s,
         Message::tr("For a backend that has both. The QNN backends default to 16. With 8, the layers that need it "
                     "still get 16.")},
        {u"min-integer-share"_s, u"X"_s,
         Message::tr(
             "Run at least this share of the multiply-accumulates in integer kernels, 0..1, even where float is "
             "faster. The rest goes to fidelity, and a miss fails the verdict.")},
        {u"preset"_s, choicesOf<Preset>(),
         Message::tr("How hard to work for fidelity. Fast makes one pass. Balanced, the default, also refines, and "
                     "searches where its "
                     "first attempt misses the thresholds. Best does the same on more samples.")},
        {u"backend"_s, u"NAME|FILE"_s,
         Message::tr("The deployment target: a backend file, or one of %1. The first is the default.")
             .arg(shippedBackendNames().join(", "_L1))},
        {u"calibration-method"_s, choicesOf<CalibrationMethod>(),
         Message::tr("How ranges are chosen, in place of the preset's way.")},
        {u"exclude"_s, u"PATTERN"_s, Message::tr("Keep the nodes whose names match in float, such as '/head/*'."),
         true},
        {u"no-verify"_s,
         {},
         Message::tr(
             "Only check that the result loads and runs. All the data calibrates, and the verdict is “not checked”.")},
        {u"custom-op-library"_s, u"FILE"_s,
         Message::tr("Load an ONNX Runtime operator library. It is native code: name only one that you trust."), true},
        {u"runtime"_s, u"LIBRARY"_s,
         Message::tr("Run on this ONNX Runtime library. It is native code: name only one that you trust.")},
        {u"provider"_s, u"LIBRARY"_s,
         Message::tr("Run on this plugin execution provider. It is native code: name only one that you trust.")},
        {u"provider-option"_s, u"KEY=VALUE"_s, Message::tr("An option of that provider, such as htp_arch=73."), true},
        {u"threads"_s, u"N"_s,
         Message::tr("How many cores to use; all by default. The model is the same at any count.")},
    };
}

} // namespace

std::vector<Flag> recipeFlags(const QStringList& names)
{
    std::vector<Flag> flags = generalRecipeFlags();
    std::erase_if(flags, [&](const Flag& flag) { return !names.contains(flag.name); });
    return flags;
}

FlagGroup targetFlags()
{
    return {Message::tr("Target"), recipeFlags({u"runtime"_s, u"provider"_s, u"provider-option"_s})};
}

FlagGroup imageFlags()
{
    return {
        Message::tr("Images"),
        {{u"preprocess"_s, u"NAME"_s, Message::tr("A common preparation: %1.").arg(presetChoices())},
         {u"mean"_s, u"M[,M,M]"_s, Message::tr("Subtracted from each pixel, on the 0..255 scale.")},
         {u"std"_s, u"S[,S,S]"_s, Message::tr("Divides each pixel after that, on the 0..255 scale.")},
         {u"channel-order"_s, choicesOf<ChannelOrder>(), Message::tr("The order that the model expects.")},
         {u"size"_s, u"N|WxH"_s, Message::tr("The size, where the model leaves it open.")},
         {u"resize"_s, u"WAY"_s, withChoices<ResizeMode>(Message::tr("How a picture is brought to that size."))},
         {u"interpolation"_s, u"FILTER"_s, withChoices<Interpolation>(Message::tr("How new pixels are worked out."))},
         {u"crop-fraction"_s, u"X"_s, Message::tr("The share of the shorter side that a centre crop keeps.")},
         {u"placement"_s, u"WHERE"_s,
          withChoices<PicturePlacement>(Message::tr("Where a cut or padded picture lies."))},
         {u"pad-fill"_s, choicesOf<PadFill>(), Message::tr("What fills the part that the picture does not cover.")},
         {u"pad-value"_s, u"N"_s, Message::tr("The border's grey, 0..255.")},
         {u"resize-to"_s, u"N|WxH"_s, Message::tr("Resize for this size first, and then cut or pad to --size.")},
         {u"longest-side"_s, u"N"_s,
          Message::tr("When resizing by the shorter side, the most that the other side may have.")},
         {u"multiple-of"_s, u"N"_s, Message::tr("The sides are resized to a multiple of this.")},
         {u"pad-multiple"_s, u"N"_s,
          Message::tr("Where pictures differ in size, they are padded to a multiple of this.")},
         {u"rounding"_s, u"WAY"_s,
          withChoices<SideRounding>(Message::tr("How a resized side comes to whole pixels, or to a multiple."))},
         {u"alpha"_s, choicesOf<AlphaHandling>(),
          Message::tr("Whether a picture's alpha is dropped, or lets white show through.")}}};
}

FlagGroup thresholdFlags()
{
    return {
        Message::tr("Thresholds"),
        {{u"min-score"_s, u"X"_s,
          Message::tr("The main figure of the model's task, as a share or in dB. Each task has a default.")},
         {u"min-agreement"_s, u"X"_s, Message::tr("Top-1 agreement with the float model, 0..1, near ties included.")},
         {u"min-sqnr"_s, u"DB"_s, Message::tr("Signal-to-noise ratio of every output.")},
         {u"max-abs-error"_s, u"X"_s, Message::tr("The largest error of any output value.")},
         {u"max-mean-abs-error"_s, u"X"_s, Message::tr("The mean error over all output values.")},
         {u"max-accuracy-drop"_s, u"X"_s, Message::tr("Loss of top-1 accuracy, mAP or IoU, 0..1. It needs labels.")},
         {u"min-speedup"_s, u"X"_s, Message::tr("Speed over the float model on this computer.")}}};
}

} // namespace ql
