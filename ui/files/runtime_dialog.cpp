#include "ui/files/runtime_dialog.h"

#include "core/recipe/command_line.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/forms/setting_fields.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ql {

RuntimeDialog::RuntimeDialog(const TargetChoice& shown, QWidget* parent)
    : QDialog(parent)
    , m_runtime(new QLineEdit(QDir::toNativeSeparators(shown.runtime)))
    , m_provider(new QLineEdit(QDir::toNativeSeparators(shown.provider)))
    , m_options(new QPlainTextEdit)
{
    setWindowTitle(tr("Runtime and Provider"));
    describeField(*m_runtime, tr("ONNX Runtime"), tr("The libonnxruntime library that you deploy with."));
    m_runtime->setPlaceholderText(tr("Built in, version %1").arg(runtimeVersion()));
    describeField(*m_provider, tr("Provider"), tr("The library of a plugin execution provider."));
    m_provider->setPlaceholderText(tr("None: the CPU"));
    describeField(*m_options, tr("Provider options"),
                  tr("They win over the chip that the backend names for an emulator."));
    m_options->setPlaceholderText(tr("One KEY=VALUE on each line"));
    m_options->setTabChangesFocus(true);
    m_options->setFixedHeight(5 * fontMetrics().height());
    for (const auto& [key, value] : shown.providerOptions)
        m_options->appendPlainText(toQString(key + '=' + value));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    buttons->button(QDialogButtonBox::Reset)->setText(tr("Use the Built-in Runtime"));
    connect(buttons, &QDialogButtonBox::accepted, this, &RuntimeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RuntimeDialog::reject);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] {
        m_runtime->clear();
        m_provider->clear();
        accept();
    });
    QLabel* mistake = makePlainLabel(tr("Each line must read KEY=VALUE."));
    const auto followFields = [this, mistake, ok = buttons->button(QDialogButtonBox::Ok)] {
        m_options->setEnabled(!m_provider->text().isEmpty());
        ok->setEnabled(choice().has_value());
        mistake->setHidden(ok->isEnabled());
    };
    connect(m_provider, &QLineEdit::textChanged, this, followFields);
    connect(m_options, &QPlainTextEdit::textChanged, this, followFields);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::wide);
    form->setSpacing(spacing::normal);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(narrowable(
        makePlainLabel(tr("The verdict, the kernels and the timing come from these. Calibration stays on the "
                          "built-in runtime, so the quantized file is the same."))));
    addLibraryRow(*form, m_runtime);
    addLibraryRow(*form, m_provider);
    form->addRow(m_options->accessibleName(), makeColumn({{m_options}, {mistake}}));
    form->addRow(makeHintLabel(tr("A library is a program: it can do anything that you can. Name only those that you "
                                  "trust. They stay in use until you change them here.")));
    form->addRow(buttons);
    followFields();
}

void RuntimeDialog::addLibraryRow(QFormLayout& form, QLineEdit* field)
{
    field->setClearButtonEnabled(true);
    field->setMinimumWidth(60 * fontMetrics().averageCharWidth());
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this, field] {
        const QString path = QFileDialog::getOpenFileName(this, field->accessibleName(), field->text(),
                                                          tr("Libraries (*.so *.so.* *.dll *.dylib)"));
        if (!path.isEmpty())
            field->setText(QDir::toNativeSeparators(path));
    });
    form.addRow(field->accessibleName(), makeRow({{field, 1}, {browse}}));
}

std::optional<TargetChoice> RuntimeDialog::choice() const
{
    const auto pathIn = [](const QLineEdit* field) {
        const QString text = QDir::fromNativeSeparators(field->text().trimmed());
        return text.isEmpty() ? text : QDir::cleanPath(QDir().absoluteFilePath(text));
    };
    TargetChoice target{.runtime = pathIn(m_runtime), .provider = pathIn(m_provider)};
    for (const QString& line : m_options->toPlainText().split(u'\n')) {
        if (!target.provider.isEmpty() && !line.trimmed().isEmpty() && !addProviderOption(target, line))
            return std::nullopt;
    }
    return target;
}

} // namespace ql
