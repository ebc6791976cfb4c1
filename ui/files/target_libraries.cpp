#include "ui/files/target_libraries.h"

#include "core/recipe/command_line.h"
#include "core/runtime/target.h"
#include "ui/common/preferences.h"
#include "ui/files/controller_context.h"
#include "ui/files/runtime_dialog.h"

#include <QMessageBox>
#include <QPushButton>

namespace ql {
namespace {

/// The runtime, the provider, and then each option.
QStringList targetAsList(const TargetChoice& target)
{
    QStringList list{target.runtime, target.provider};
    for (const auto& [key, value] : target.providerOptions)
        list << toQString(key + '=' + value);
    return list;
}

TargetChoice rememberedTarget()
{
    const QStringList list = readPreference(Preference::Target).toStringList();
    TargetChoice target{.runtime = list.value(0), .provider = list.value(1)};
    for (const QString& option : list.mid(2))
        addProviderOption(target, option);
    return target;
}

} // namespace

TargetLibraries::TargetLibraries(ControllerContext& context)
    : m_context(context)
{
    // One that has gone since is kept, so that a run fails and is not quietly judged on something else.
    use(rememberedTarget());
    context.document.reporter.watchJob(m_job);
    connect(&context.document.recipe, &RecipeEditor::changed, this, &TargetLibraries::offerMentioned);
}

void TargetLibraries::choose()
{
    RuntimeDialog dialog(m_context.document.runtime.options().target, m_context.window);
    if (dialog.exec() == QDialog::Accepted)
        load(dialog.choice().value_or(TargetChoice()));
}

void TargetLibraries::confirmAndUse(const TargetChoice& target)
{
    QMessageBox box(QMessageBox::Warning, tr("Load a Runtime or a Provider"),
                    tr("These libraries are programs: they can do anything that you can, and a provider's options may "
                       "name more. Load them only if you trust where they came from. They stay in use until you change "
                       "them in the Quantize menu."),
                    QMessageBox::Cancel, m_context.window);
    QStringList lines = targetAsList(target);
    lines.removeAll(QString());
    // The whole paths are shown, and markup in a name stays text.
    box.setInformativeText("<p>"_L1 + lines.join(u'\n').toHtmlEscaped().replace(u'\n', "<br>"_L1));
    const QPushButton* accept = box.addButton(tr("Load"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == accept)
        load(target);
}

void TargetLibraries::takeDropped(QStringList& libraries)
{
    TargetChoice target = m_context.document.runtime.options().target;
    const auto take = [&](const QString& path) {
        const QString name = QFileInfo(path).baseName();
        const bool isProvider = name.contains("onnxruntime_providers_"_L1);
        if (isProvider)
            target = {.runtime = target.runtime, .provider = path};
        else if (name.endsWith("onnxruntime"_L1))
            target.runtime = path;
        return isProvider || name.endsWith("onnxruntime"_L1);
    };
    if (libraries.removeIf(take) > 0)
        confirmAndUse(target);
}

void TargetLibraries::load(const TargetChoice& target)
{
    // One that cannot be loaded is reported here and never kept, or it would break every later run.
    m_job.start(
        [target](const Progress& progress) {
            progress.stage(Message::tr("Loading the target"), 0, 1).report(0);
            return describeTarget(target);
        },
        [this, target](const TargetFacts& facts) {
            use(target);
            m_context.messages.dismiss(BannerTopic::Target);
            m_context.messages.dismiss(BannerTopic::General);
            m_context.document.reporter.reportStatus(tr("Runs are now judged on %1.").arg(facts.title().text()));
        });
}

void TargetLibraries::use(const TargetChoice& target)
{
    RuntimeOptions options = m_context.document.runtime.options();
    options.target = target;
    m_context.document.runtime.setOptions(options);
    writePreference(Preference::Target, target.isNamed() ? targetAsList(target) : QVariant());
}

void TargetLibraries::offerMentioned()
{
    const TargetChoice& mentioned = m_context.document.recipe.current().mentionedTarget;
    if (std::exchange(m_mentioned, mentioned) == mentioned)
        return;
    if (!mentioned.isNamed() || mentioned == m_context.document.runtime.options().target) {
        m_context.messages.dismiss(BannerTopic::Target);
        return;
    }
    const QString name = QFileInfo(mentioned.provider.isEmpty() ? mentioned.runtime : mentioned.provider).fileName();
    m_context.messages.post(
        {.topic = BannerTopic::Target,
         .severity = Severity::Warning,
         .text = Message::tr("The recipe mentions %1 as its target, which is not in use.").arg(name),
         .remedy = Message::tr("A library is loaded only once you confirm it."),
         .actions = {{Message::tr("Use the Recipe's Libraries…"), [this, mentioned] { confirmAndUse(mentioned); }},
                     {Message::tr("Choose Others…"), [this] { choose(); }}}});
}

} // namespace ql
