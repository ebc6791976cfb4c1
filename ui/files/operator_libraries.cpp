#include "ui/files/operator_libraries.h"

#include "core/model/model_io.h"
#include "core/runtime/kernels.h"
#include "ui/common/preferences.h"
#include "ui/files/controller_context.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace ql {
namespace {

QStringList existingFiles(QStringList paths)
{
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

/// Every session loads the libraries, so the smallest one serves.
void requireLoadable(const QStringList& libraries)
{
    const Model model =
        parseModelText(R"(<ir_version: 7, opset_import: ["" : 13]> g (float x) => (float y) { y = Neg(x) })");
    const Session session(model, {.customOpLibraries = libraries});
}

} // namespace

OperatorLibraries::OperatorLibraries(ControllerContext& context)
    : m_context(context)
{
    RuntimeOptions options = context.document.runtime.options();
    options.customOpLibraries = existingFiles(readPreference(Preference::OperatorLibraries).toStringList());
    context.document.runtime.setOptions(options);

    context.document.reporter.watchJob(m_job);
    connect(&context.document.model, &ModelState::missingOperatorsChanged, this,
            &OperatorLibraries::showMissingOperators);
}

void OperatorLibraries::confirmAndRegister(const QStringList& paths)
{
    QMessageBox box(QMessageBox::Warning, tr("Load an Operator Library"),
                    tr("An operator library is a program: it can do anything that you can. Load it only if you trust "
                       "where it came from. It stays registered until you remove it in the Quantize menu."),
                    QMessageBox::Cancel, m_context.window);
    // The whole path is shown, and markup in a name stays text.
    box.setInformativeText("<p>"_L1
                           + QDir::toNativeSeparators(paths.join(u'\n')).toHtmlEscaped().replace(u'\n', "<br>"_L1));
    const QPushButton* load = box.addButton(tr("Load"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == load)
        registerLibraries(paths);
}

void OperatorLibraries::chooseAndRegister()
{
    const QStringList paths =
        QFileDialog::getOpenFileNames(m_context.window, tr("Load an Operator Library"),
                                      QFileInfo(m_context.document.recipe.current().modelPath).path(),
                                      tr("Operator libraries (*.so *.so.* *.dll *.dylib)"));
    if (!paths.isEmpty())
        registerLibraries(paths);
}

void OperatorLibraries::registerLibraries(const QStringList& paths)
{
    QStringList libraries = m_context.document.runtime.options().customOpLibraries + paths;
    libraries.removeDuplicates();
    // One that cannot be loaded is reported here and never kept, or it would break every later run.
    m_job.start([libraries](const Progress&) { requireLoadable(libraries); },
                [this, libraries, name = QFileInfo(paths.last()).fileName()] {
                    use(libraries);
                    m_context.document.reporter.reportStatus(tr("Registered %1.").arg(name));
                });
}

void OperatorLibraries::unregister(const QString& path)
{
    QStringList libraries = m_context.document.runtime.options().customOpLibraries;
    libraries.removeAll(path);
    use(libraries);
}

void OperatorLibraries::use(const QStringList& libraries)
{
    RuntimeOptions options = m_context.document.runtime.options();
    options.customOpLibraries = libraries;
    m_context.document.runtime.setOptions(options);
    writePreference(Preference::OperatorLibraries, libraries);
}

void OperatorLibraries::showMissingOperators()
{
    Document& document = m_context.document;
    QStringList names;
    std::vector<NodeId> nodes;
    for (const MissingOperator& missing : document.model.missingOperators()) {
        names << toQString(missing.domain.empty() ? missing.op : missing.domain + "::" + missing.op);
        nodes.insert(nodes.end(), missing.nodes.begin(), missing.nodes.end());
    }
    if (names.isEmpty()) {
        m_context.messages.dismiss(BannerTopic::Operators);
        return;
    }

    std::vector<BannerAction> actions{
        {Message::tr("Show Nodes"), [&document, nodes] { document.selection.reveal(nodes); }}};
    QStringList mentioned = existingFiles(document.recipe.current().mentionedOpLibraries);
    mentioned.removeIf(
        [&](const QString& path) { return document.runtime.options().customOpLibraries.contains(path); });
    if (!mentioned.isEmpty())
        actions.push_back(
            {Message::tr("Use the Recipe's Library…"), [this, mentioned] { confirmAndRegister(mentioned); }});
    actions.push_back({Message::tr("Load Library…"), [this] { chooseAndRegister(); }});
    m_context.messages.post(
        {.topic = BannerTopic::Operators,
         .severity = Severity::Warning,
         .text = Message::tr("ONNX Runtime lacks these operators: %1.").arg(names.join(", "_L1)),
         .remedy = Message::tr("You can browse the model. To quantize it, load the library that provides them."),
         .actions = std::move(actions)});
}

} // namespace ql
