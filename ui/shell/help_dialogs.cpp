#include "ui/shell/help_dialogs.h"

#include "core/base/log.h"
#include "core/base/version.h"
#include "core/model/model_io.h"
#include "core/runtime/session.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ql {
namespace {

QString endOfFile(const QString& path)
{
    constexpr qint64 mostBytes = 100'000;
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly))
        return {};
    if (file.size() > mostBytes && file.seek(file.size() - mostBytes))
        file.readLine();
    return QString::fromUtf8(file.readAll());
}

QPlainTextEdit* makeTextView(const QString& name, const QString& text)
{
    auto* view = new QPlainTextEdit(text);
    view->setAccessibleName(name);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

QDialogButtonBox* makeCloseButtons(QDialog& dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace

LogDialog::LogDialog(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Log"));
    resize(880, 520);
    QPlainTextEdit* view = makeTextView(windowTitle(), {});
    view->setPlaceholderText(tr("Nothing has been logged."));
    const auto read = [view] {
        view->setPlainText(endOfFile(logFilePath()));
        view->moveCursor(QTextCursor::End);
    };
    read();

    QDialogButtonBox* buttons = makeCloseButtons(*this);
    connect(buttons->addButton(tr("Refresh"), QDialogButtonBox::ActionRole), &QPushButton::clicked, view, read);
    connect(buttons->addButton(tr("Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, view,
            [view] { QApplication::clipboard()->setText(view->toPlainText()); });

    QLabel* place = makeHintLabel(QDir::toNativeSeparators(logFilePath()));
    place->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(place);
    layout->addWidget(view);
    layout->addWidget(buttons);
}

AboutDialog::AboutDialog(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("About QuantLens"));
    auto* text = new QVBoxLayout;
    text->addWidget(makeHeadingLabel("QuantLens "_L1 + productVersion(), 1.5));
    text->addWidget(makePlainLabel(tr("Browse, quantize and verify ONNX models.")));
    text->addWidget(
        makeHintLabel(tr("Built on ONNX Runtime %1, ONNX %2, Qt %3, QCustomPlot, Eigen, spdlog, libzip and Nettle. The "
                         "example was trained on Fashion-MNIST by Zalando SE (MIT licence). The Korean and "
                         "Japanese translations were made by a language model.")
                          .arg(runtimeVersion(), onnxLibraryVersion(), QString::fromLatin1(qVersion()))));
    text->addWidget(
        makeHintLabel(tr("QuantLens is free software under the GNU General Public License, version 3 or later, "
                         "and comes with no warranty.")));

    QHBoxLayout* top =
        makeRow({{new IconLabel(applicationIcon(), 72), 0, Qt::AlignTop}, {text, 1}}, {.spacing = spacing::wide});
    text->setSpacing(spacing::normal);

    setLayout(
        makeColumn({{top}, {makeTextView(tr("Licence"), endOfFile(u":/LICENSE"_s)), 1}, {makeCloseButtons(*this)}},
                   {{spacing::wide, spacing::wide, spacing::wide, spacing::wide}, spacing::wide}));
    resize(660, 520);
}

} // namespace ql
