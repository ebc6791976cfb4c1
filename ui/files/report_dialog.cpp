#include "ui/files/report_dialog.h"

#include "core/base/language.h"
#include "ui/common/preferences.h"
#include "ui/draw/theme.h"
#include "ui/forms/setting_fields.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace ql {

ReportDialog::ReportDialog(QWidget* parent)
    : QDialog(parent)
    , m_language(new QComboBox)
    , m_paper(new QComboBox)
    , m_samples(new QCheckBox(tr("Show the samples on which the models disagree")))
{
    setWindowTitle(tr("Export PDF"));
    describeField(*m_language, tr("Language"), tr("The report can be in another language than the window."));
    m_language->addItem(tr("As the window"), QString());
    for (const QString& code : availableLanguages())
        m_language->addItem(languageName(code), code);
    m_language->setCurrentIndex(
        std::max(0, m_language->findData(readPreference(Preference::ReportLanguage).toString())));

    describeField(*m_paper, tr("Paper"), tr("The size of the report's pages."));
    m_paper->addItem(u"A4"_s, QPageSize::A4);
    m_paper->addItem(tr("US Letter"), QPageSize::Letter);
    const QVariant remembered = readPreference(Preference::ReportPaper);
    const bool american = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    m_paper->setCurrentIndex((remembered.isValid() ? remembered.toInt() == QPageSize::Letter : american) ? 1 : 0);

    describeField(*m_samples, m_samples->text(),
                  tr("Adds their names and thumbnails. Leave it off where the data is private."));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Export…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ReportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ReportDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::wide);
    form->setSpacing(spacing::normal);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(m_language->accessibleName(), m_language);
    form->addRow(m_paper->accessibleName(), m_paper);
    form->addRow(m_samples);
    form->addRow(buttons);
}

ReportOptions ReportDialog::options() const
{
    const QString code = m_language->currentData().toString();
    // The window's number format may be that of a language which QuantLens does not speak.
    const QLocale language(code.isEmpty() ? currentLanguage() : code);
    return {.language = language.language() == QLocale().language() ? QLocale() : language,
            .paper = static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()),
            .samples = m_samples->isChecked()};
}

void ReportDialog::accept()
{
    writePreference(Preference::ReportLanguage, m_language->currentData());
    writePreference(Preference::ReportPaper, m_paper->currentData());
    QDialog::accept();
}

} // namespace ql
