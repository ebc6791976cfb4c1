#include "app/recipe_flags.h"

#include "core/backend/backend_files.h"
#include "core/bundle/bundle.h"
#include "core/bundle/privacy.h"
#include "core/data/data_limits.h"
#include "core/data/model_folder.h"
#include "core/data/pictures/preprocessing_names.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "core/parity/task/detector_layout.h"
#include "core/recipe/command_line.h"
#include "core/scheme/setting_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <limits>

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

QStringList presetNames()
{
    QStringList names;
    for (const PreprocessingPreset& preset : preprocessingPresets())
        names.append(preset.name);
    return names;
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

/// The parts of "1,3,224,224" or "224x224"; empty unless all are positive whole numbers.
Shape parseSizes(const QString& text)
{
    static const QRegularExpression separator(u"[,xX×]"_s);
    static const QRegularExpression decoration(uR"([\[\]()\s])"_s);
    Shape sizes;
    for (const QString& part : QString(text).remove(decoration).split(separator))
        sizes.push_back(part.toInt());
    return std::ranges::min(sizes) > 0 ? sizes : Shape();
}

std::vector<double> channelValues(const Arguments& arguments, QStringView flag)
{
    if (!arguments.has(flag))
        return {};
    std::vector<double> values;
    bool valid = true;
    for (const QString& part : arguments.value(flag).split(u',')) {
        bool isNumber = false;
        values.push_back(part.toDouble(&isNumber));
        valid = valid && isNumber && std::abs(values.back()) <= std::numeric_limits<float>::max();
    }
    if (!valid || (values.size() != 1 && values.size() != 3)) {
        throw usageError(Message::tr("--%1 takes one number, or three with commas, not “%2”.")
                             .arg(flag.toString())
                             .arg(arguments.value(flag)));
    }
    return values;
}

std::optional<QSize> pictureSize(const Arguments& arguments, QStringView flag)
{
    if (!arguments.has(flag))
        return {};
    const Shape sides = parseSizes(arguments.value(flag));
    if (sides.empty() || sides.size() > 2) {
        throw usageError(Message::tr("--%1 takes one side, or width and height as in 320x240, not “%2”.")
                             .arg(flag.toString())
                             .arg(arguments.value(flag)));
    }
    return QSize(static_cast<int>(sides.front()), static_cast<int>(sides.back()));
}

Preprocessing preprocessingFromArguments(const Arguments& arguments)
{
    Preprocessing images{.preset = arguments.value(u"preprocess"),
                         .mean = channelValues(arguments, u"mean"),
                         .deviation = channelValues(arguments, u"std"),
                         .channelOrder = arguments.choice<ChannelOrder>(u"channel-order"),
                         .size = pictureSize(arguments, u"size"),
                         .resize = arguments.choice<ResizeMode>(u"resize"),
                         .interpolation = arguments.choice<Interpolation>(u"interpolation"),
                         .cropFraction = arguments.number(u"crop-fraction", 0.05, 1),
                         .padValue = arguments.integer(u"pad-value", 0, 255),
                         .resizeTo = pictureSize(arguments, u"resize-to"),
                         .longestSide = arguments.integer(u"longest-side", 1, data_limits::preparedSide),
                         .multipleOf = arguments.integer(u"multiple-of", 1, data_limits::preparedSide),
                         .padMultiple = arguments.integer(u"pad-multiple", 1, data_limits::preparedSide),
                         .rounding = arguments.choice<SideRounding>(u"rounding"),
                         .placement = arguments.choice<PicturePlacement>(u"placement"),
                         .padFill = arguments.choice<PadFill>(u"pad-fill"),
                         .alpha = arguments.choice<AlphaHandling>(u"alpha")};
    if (!images.preset.isEmpty() && !presetNames().contains(images.preset, Qt::CaseInsensitive))
        arguments.refuseChoice(u"preprocess", presetNames());
    if (std::ranges::count(images.deviation, 0.0) > 0)
        throw usageError(Message::tr("Pixels are divided by --std, so it cannot be zero."));
    return images;
}

void overridePath(QString& path, const Arguments& arguments, QStringView flag)
{
    if (arguments.has(flag))
        path = arguments.path(flag);
}

template <typename T> void overrideSetting(std::optional<T>& setting, const std::optional<T>& given)
{
    if (given)
        setting = given;
}

void overrideData(DataOptions& data, const Arguments& arguments)
{
    overridePath(data.labelsPath, arguments, u"labels");
    overridePath(data.classNamesPath, arguments, u"class-names");
    if (arguments.has(u"text-column"))
        data.textColumn = arguments.value(u"text-column");
    if (arguments.has(u"pair-column"))
        data.pairColumn = arguments.value(u"pair-column");
    if (arguments.has(u"label-column"))
        data.labelColumn = arguments.value(u"label-column");
    overrideSetting(data.labelOrder, arguments.choice<LabelOrder>(u"label-order"));
    overrideSetting(data.maxTokens, arguments.integer(u"max-tokens", 1, mostTokens));
    overrideSetting(data.newTokens, arguments.integer(u"new-tokens", 1, mostTokens));
    for (const QString& given : arguments.values(u"input-shape")) {
        const qsizetype equals = given.lastIndexOf(u'=');
        const Shape shape = parseSizes(given.sliced(equals + 1));
        if (equals < 1 || shape.empty())
            throw usageError(
                Message::tr("--input-shape takes a name and sizes, as in input=1,3,224,224, not “%1”.").arg(given));
        data.inputShapes[given.first(equals).toStdString()] = shape;
    }

    const Preprocessing images = preprocessingFromArguments(arguments);
    if (images == Preprocessing())
        return;
    data.preprocessing.try_emplace("");
    // The recipe's own values would win over a preset's, so a preset on the command line starts afresh.
    for (auto& [input, preprocessing] : data.preprocessing)
        preprocessing = images.preset.isEmpty() ? overlaid(preprocessing, images) : images;
}

/// One of the `shipped` names, or else a file's path. Empty where the flag is not given.
QString nameOrPath(const Arguments& arguments, QStringView flag, const QStringList& shipped)
{
    QString value = arguments.value(flag);
    if (value.isEmpty() || shipped.contains(value))
        return value;
    if (!value.contains(u'.') && !value.contains(u'/') && !QFileInfo(value).isFile())
        arguments.refuseChoice(flag, shipped);
    return absolutePath(value);
}

/// Four bits and integer kernels exclude each other, so a flag for one takes the other out of the recipe.
std::optional<int> eitherWidth(const Arguments& arguments, const QString& flag, int narrow, int wide)
{
    if (const QStringList widths{QString::number(narrow), QString::number(wide)};
        arguments.has(flag) && !widths.contains(arguments.value(flag)))
        arguments.refuseChoice(flag, widths);
    return arguments.integer(flag, narrow, wide);
}

void overrideKernels(Settings& settings, const Arguments& arguments)
{
    const std::optional<int> bits = eitherWidth(arguments, u"weight-bits"_s, 4, 8);
    const std::optional<Mode> mode = arguments.choice<Mode>(u"mode");
    const std::optional<double> share = arguments.number(u"min-integer-share", 0, 1);

    if (bits == 4) {
        settings.minIntegerShare.reset();
        if (settings.mode != Mode::Weights)
            settings.mode.reset();
    } else if (settings.defaults.weightBits && (mode.value_or(Mode::Weights) != Mode::Weights || share > 0)) {
        settings.defaults.weightBits.reset();
        if (settings.mode == Mode::Weights)
            settings.mode.reset();
    }
    overrideSetting(settings.defaults.weightBits, bits);
    overrideSetting(settings.defaults.activationBits, eitherWidth(arguments, u"activation-bits"_s, 8, 16));
    overrideSetting(settings.mode, mode);
    overrideSetting(settings.minIntegerShare, share);
}

void overrideSettings(Settings& settings, const Arguments& arguments)
{
    if (const QString backend = nameOrPath(arguments, u"backend", shippedBackendNames()); !backend.isEmpty())
        settings.backend = backend;
    overrideKernels(settings, arguments);
    settings.preset = arguments.choice<Preset>(u"preset").value_or(settings.preset);
    overrideSetting(settings.defaults.method, arguments.choice<CalibrationMethod>(u"calibration-method"));
    for (const QString& pattern : arguments.values(u"exclude"))
        settings.rules.push_back(exclusionRule(pattern));
}

void overrideTask(TaskChoice& choice, const Arguments& arguments)
{
    overrideSetting(choice.task, arguments.choice<Task>(u"task"));
    if (const QString layout = nameOrPath(arguments, u"layout", shippedLayoutNames()); !layout.isEmpty())
        choice.layout = layout;
}

void overrideThresholds(Thresholds& thresholds, const Arguments& arguments)
{
    for (const ThresholdField& field : thresholdFields)
        overrideSetting(thresholds.*field.member,
                        arguments.number(QString::fromLatin1(field.flag), field.lowest, field.highest));
}

/// A search's choices serve the aim that it had, and would stand in the way of another.
void dropOutdatedSearch(Recipe& recipe, const Recipe& stored)
{
    const auto aimOf = [](const Recipe& of) {
        const Settings& settings = of.settings;
        return std::tie(settings.mode, settings.defaults.weightBits, settings.defaults.activationBits,
                        settings.minIntegerShare, settings.backend, settings.preset, of.taskChoice, of.thresholds);
    };
    if (aimOf(recipe) != aimOf(stored) && std::erase_if(recipe.settings.rules, std::mem_fn(&Rule::fromSearch)) > 0)
        recipe.settings.techniques.erase(Technique::Search);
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

Recipe recipeFromArguments(const Arguments& arguments)
{
    Recipe recipe;
    if (const QString path = arguments.path(u"recipe"); !path.isEmpty())
        recipe = loadRecipe(QFileInfo(path).isDir() && isBundle(path) ? QDir(path).filePath(bundleRecipeName) : path);
    if (!arguments.operands().isEmpty())
        recipe = withModel(std::move(recipe), modelFileAt(absolutePath(arguments.operands().front())));
    if (recipe.modelPath.isEmpty())
        throw usageError(Message::tr("No model is named."), Message::tr("Give its path, or a recipe that names one."));

    overridePath(recipe.calibrationPath, arguments, u"calibration");
    overridePath(recipe.evaluationPath, arguments, u"evaluation");
    overrideData(recipe.data, arguments);
    const Recipe stored = recipe;
    overrideSettings(recipe.settings, arguments);
    overrideTask(recipe.taskChoice, arguments);
    overrideThresholds(recipe.thresholds, arguments);
    dropOutdatedSearch(recipe, stored);
    if (arguments.has(u"no-verify") || arguments.has(u"evaluation"))
        recipe.verify = !arguments.has(u"no-verify");
    return recipe;
}

RuntimeOptions runtimeFromArguments(const Arguments& arguments)
{
    RuntimeOptions runtime{.threads = arguments.integer(u"threads", 0, 1024).value_or(0)};
    for (const QString& library : arguments.values(u"custom-op-library"))
        runtime.customOpLibraries.append(absolutePath(library));
    runtime.target = {.runtime = arguments.path(u"runtime"), .provider = arguments.path(u"provider")};
    for (const QString& option : arguments.values(u"provider-option")) {
        if (runtime.target.provider.isEmpty())
            throw usageError(Message::tr("--provider-option needs --provider."));
        if (!addProviderOption(runtime.target, option))
            throw usageError(
                Message::tr("--provider-option takes KEY=VALUE, as in htp_arch=73, not “%1”.").arg(option));
    }
    return runtime;
}

} // namespace ql
