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

QStringList presetNames()
{
    QStringList names;
    for (const PreprocessingPreset& preset : preprocessingPresets())
        names.append(preset.name);
    return names;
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

std::optional<int> eitherWidth(const Arguments& arguments, const QString& flag, int narrow, int wide)
{
    if (const QStringList widths{QString::number(narrow), QString::number(wide)};
        arguments.has(flag) && !widths.contains(arguments.value(flag)))
        arguments.refuseChoice(flag, widths);
    return arguments.integer(flag, narrow, wide);
}

/// Four bits and integer kernels exclude each other, so a flag for one takes the other out of the recipe.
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
