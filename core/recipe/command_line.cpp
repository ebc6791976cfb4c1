#include "core/recipe/command_line.h"

#include "core/base/control_characters.h"
#include "core/data/pictures/preprocessing_names.h"
#include "core/scheme/setting_names.h"

#include <QRegularExpression>

namespace ql {
namespace {

QString flagText(const QString& text)
{
    return text;
}

QString flagText(double number)
{
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

QString flagText(int number)
{
    return QString::number(number);
}

QString flagText(QSize size)
{
    return u"%1x%2"_s.arg(size.width()).arg(size.height());
}

template <typename Enum>
    requires std::is_enum_v<Enum>
QString flagText(Enum value)
{
    return nameOf(value);
}

template <typename T> QString flagText(const std::optional<T>& value)
{
    return value ? flagText(*value) : QString();
}

template <typename T> QString flagText(const std::vector<T>& numbers)
{
    QStringList texts;
    for (const T number : numbers)
        texts.append(QString::number(double(number), 'f', QLocale::FloatingPointShortest));
    return texts.join(u',');
}

/// Moves settings out of a recipe and into flags, so that what remains is what flags cannot say.
struct FlagTaker {
    QStringList arguments;

    template <typename T> void take(const char* flag, T& value, const T& usual = {})
    {
        if (value != usual)
            arguments << "--"_L1 + QLatin1StringView(flag) << flagText(std::exchange(value, usual));
    }
};

void takeDataFlags(FlagTaker& flags, DataOptions& data)
{
    flags.take("labels", data.labelsPath);
    flags.take("class-names", data.classNamesPath);
    flags.take("text-column", data.textColumn);
    flags.take("pair-column", data.pairColumn);
    flags.take("label-column", data.labelColumn);
    flags.take("label-order", data.labelOrder);
    flags.take("max-tokens", data.maxTokens);
    flags.take("new-tokens", data.newTokens);
    for (const auto& [input, shape] : std::exchange(data.inputShapes, {}))
        flags.arguments << u"--input-shape"_s << toQString(input) + u'=' + flagText(shape);

    if (data.preprocessing.size() != 1 || !data.preprocessing.contains(""))
        return;
    Preprocessing& images = data.preprocessing.at("");
    flags.take("preprocess", images.preset);
    flags.take("mean", images.mean);
    flags.take("std", images.deviation);
    flags.take("channel-order", images.channelOrder);
    flags.take("size", images.size);
    flags.take("resize", images.resize);
    flags.take("interpolation", images.interpolation);
    flags.take("crop-fraction", images.cropFraction);
    flags.take("placement", images.placement);
    flags.take("pad-fill", images.padFill);
    flags.take("pad-value", images.padValue);
    flags.take("resize-to", images.resizeTo);
    flags.take("longest-side", images.longestSide);
    flags.take("multiple-of", images.multipleOf);
    flags.take("pad-multiple", images.padMultiple);
    flags.take("rounding", images.rounding);
    flags.take("alpha", images.alpha);
    if (images == Preprocessing())
        data.preprocessing.clear();
}

QStringList takeFlags(Recipe& recipe)
{
    const Settings usual;
    FlagTaker flags;
    flags.take("calibration", recipe.calibrationPath);
    flags.take("evaluation", recipe.evaluationPath);
    takeDataFlags(flags, recipe.data);
    flags.take("backend", recipe.settings.backend, usual.backend);
    flags.take("mode", recipe.settings.mode);
    flags.take("weight-bits", recipe.settings.defaults.weightBits);
    flags.take("activation-bits", recipe.settings.defaults.activationBits);
    flags.take("preset", recipe.settings.preset, usual.preset);
    flags.take("min-integer-share", recipe.settings.minIntegerShare);
    flags.take("calibration-method", recipe.settings.defaults.method);
    for (const Rule& rule : std::exchange(recipe.settings.rules, {})) {
        if (rule == exclusionRule(rule.match))
            flags.arguments << u"--exclude"_s << rule.match;
        else
            recipe.settings.rules.push_back(rule);
    }
    flags.take("task", recipe.taskChoice.task);
    flags.take("layout", recipe.taskChoice.layout);
    for (const ThresholdField& field : thresholdFields)
        flags.take(field.flag, recipe.thresholds.*field.member);
    if (std::exchange(recipe.keepThumbnails, false))
        flags.arguments << u"--keep-thumbnails"_s;
    if (!std::exchange(recipe.verify, true))
        flags.arguments << u"--no-verify"_s;
    return flags.arguments;
}

QString quotedForShell(QString word)
{
    static const QRegularExpression plain(uR"(\A[A-Za-z0-9_@+=:,./-]+\z)"_s);
    if (plain.match(word).hasMatch())
        return word;
#ifdef Q_OS_WIN
    return u'"' + word.replace(u'"', "\"\""_L1) + u'"';
#else
    // A line end inside plain quotes would break the command over two lines.
    if (visibleOnOneLine(word) != word) {
        QString escaped;
        for (const char byte : word.toUtf8()) {
            const bool plainByte = byte >= ' ' && byte <= '~' && byte != '\'' && byte != '\\';
            escaped += plainByte ? QString(QLatin1Char(byte)) : u"\\x%1"_s.arg(uchar(byte), 2, 16, QChar(u'0'));
        }
        return "$'"_L1 + escaped + u'\'';
    }
    return u'\'' + word.replace(u'\'', R"('\'')"_L1) + u'\'';
#endif
}

} // namespace

Rule exclusionRule(const QString& pattern)
{
    return {.selector = Rule::Selector::NamePattern, .match = pattern, .settings = {.keepFloat = true}};
}

bool flagsSuffice(const Recipe& recipe)
{
    Recipe rest = recipe;
    takeFlags(rest);
    // They record a run, and the command measures its own.
    rest.settings.timings = {};
    return rest
        == Recipe{.modelPath = recipe.modelPath,
                  .mentionedOpLibraries = recipe.mentionedOpLibraries,
                  .mentionedTarget = recipe.mentionedTarget};
}

QStringList targetArguments(TargetChoice target)
{
    FlagTaker flags;
    flags.take("runtime", target.runtime);
    flags.take("provider", target.provider);
    for (const auto& [key, value] : target.providerOptions)
        flags.arguments << u"--provider-option"_s << toQString(key + '=' + value);
    return flags.arguments;
}

bool addProviderOption(TargetChoice& target, const QString& option)
{
    const QString key = option.section(u'=', 0, 0).trimmed();
    const QString value = option.section(u'=', 1).trimmed();
    if (key.isEmpty() || !option.contains(u'='))
        return false;
    const bool isPath = value.startsWith("./"_L1) || value.startsWith("../"_L1);
    target.providerOptions[key.toStdString()] =
        (isPath ? QDir::cleanPath(QDir().absoluteFilePath(value)) : value).toStdString();
    return true;
}

QStringList quantizeArguments(const Recipe& recipe, const QString& outputFolder, const RuntimeOptions& runtime,
                              const QString& recipePath)
{
    QStringList arguments{u"quantize"_s, recipe.modelPath};
    Recipe rest = recipe;
    arguments += recipePath.isEmpty() ? takeFlags(rest) : QStringList{u"--recipe"_s, recipePath};
    for (const QString& library : runtime.customOpLibraries)
        arguments << u"--custom-op-library"_s << library;
    arguments += targetArguments(runtime.target);
    return arguments << u"--output"_s << outputFolder;
}

QString shellCommand(const QStringList& arguments)
{
    QString command = u"quantlens"_s;
    for (const QString& argument : arguments)
        command += u' ' + quotedForShell(argument);
    return command;
}

} // namespace ql
