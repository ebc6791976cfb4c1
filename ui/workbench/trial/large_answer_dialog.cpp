#include "ui/workbench/trial/large_answer_dialog.h"

#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/workbench/trial/answer_view.h"
#include "ui/workbench/trial/sample_stepper.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace ql {

LargeAnswerDialog::LargeAnswerDialog(Document& document, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
{
    setAttribute(Qt::WA_DeleteOnClose);
    auto* view = new AnswerView(AnswerView::Size::Large);
    auto* summary = new ElidedLabel;
    auto* stepper = new SampleStepper(document);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    stepper->setMinimumWidth(18 * fontMetrics().height());
    setLayout(
        makeColumn({{view, 1}, {makeRow({{summary, 1}, {stepper}, {buttons}})}}, {panelMargins, spacing::normal}));
    resize(parent->window()->size() * 0.85);
    // Enter in the sample's number must not close the window.
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    buttons->setFocus();

    addAction(tr("Previous sample"), Qt::Key_Left, stepper, [stepper] { stepper->step(-1); });
    addAction(tr("Next sample"), Qt::Key_Right, stepper, [stepper] { stepper->step(1); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const AnswerState& answers = document.part<AnswerState>();
    const auto follow = [=, this, &answers] {
        const std::shared_ptr<const ShownAnswer> shown = answers.shown();
        view->setAnswer(shown);
        setWindowTitle(shown ? sampleTitle(shown->answer.drawn) : tr("Try a Sample"));
        summary->setText(shown ? shown->answer.summary.text() + u"  "_s + shown->answer.difference.text() : QString());
    };
    connect(&answers, &AnswerState::changed, this, follow);
    follow();
}

void LargeAnswerDialog::showEvent(QShowEvent* event)
{
    m_document.part<AnswerState>().setWantedBy(this, true);
    QDialog::showEvent(event);
}

void LargeAnswerDialog::hideEvent(QHideEvent* event)
{
    m_document.part<AnswerState>().setWantedBy(this, false);
    QDialog::hideEvent(event);
}

} // namespace ql
