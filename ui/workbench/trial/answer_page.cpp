#include "ui/workbench/trial/answer_page.h"

#include "core/data/pictures/preprocessing_presets.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/inspector/value_actions.h"
#include "ui/results/figure_table.h"
#include "ui/settings/preprocessing_finder.h"
#include "ui/workbench/trial/answer_tables.h"
#include "ui/workbench/trial/answer_view.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>

namespace ql {
namespace {

QStringList answerNotes(const ShownAnswer& shown)
{
    QStringList notes;
    for (const auto& [input, preprocessing] : shown.preprocessing) {
        const Message line =
            shown.preprocessing.size() > 1 ? Message::tr("Prepared for %2: %1.") : Message::tr("Prepared as %1.");
        notes << line.arg(describePreprocessing(preprocessing)).arg(input).text();
    }
    for (const Notice& notice : shown.notices) {
        // These two would repeat the line above.
        const bool isGuess =
            notice.kind == kinds::preprocessingGuessed || notice.kind == kinds::preprocessingNotFollowed;
        notes << (isGuess ? Message::tr("That is a guess, and a wrong one spoils the answer.") : notice.message).text();
    }
    notes.removeDuplicates();
    return notes;
}

QString copiedContinuations(const ShownAnswer& shown)
{
    const Disagreement& texts = shown.answer.drawn;
    return shown.answer.compared
             ? u"fp32:\n%1\n\n%2:\n%3"_s.arg(continuationText(texts.floatItems), shown.otherName.text(),
                                             continuationText(texts.quantizedItems))
             : continuationText(texts.floatItems);
}

void fitAnswerTable(FigureTable& table)
{
    constexpr int mostRows = 6;
    const int hidden = std::max(0, table.model()->rowCount() - mostRows);
    table.setFixedHeight(table.heightOfRows() - hidden * table.sizeHintForRow(0));
    table.setVisible(table.model()->rowCount() > 0);
}

} // namespace

AnswerPage::AnswerPage(Document& document)
    : m_document(document)
    , m_summary(narrowable(makeHeadingLabel({}, 1.1)))
    , m_caption(narrowable(makeHintLabel()))
    , m_copy(makeIconButton(lineIcon(u"copy"), tr("Copy the continuation")))
    , m_enlarge(makeIconButton(lineIcon(u"fit"), tr("Show larger")))
    , m_view(new AnswerView(AnswerView::Size::Page))
    , m_difference(narrowable(makePlainLabel()))
    , m_entries(new FigureTable(tr("Answer")))
    , m_notes(narrowable(makeHintLabel()))
    , m_findPreprocessing(new QPushButton(lineIcon(u"search"), tr("Find the Preprocessing…")))
    , m_outputs(new FigureTable(tr("Outputs")))
{
    QLayout* heading = makeRow(
        {{makeColumn({{m_summary}, {m_caption}}, noGaps), 1}, {m_copy, 0, Qt::AlignTop}, {m_enlarge, 0, Qt::AlignTop}});
    setLayout(makeColumn({{heading},
                          {m_view},
                          {m_difference},
                          {m_entries},
                          {m_notes},
                          {m_findPreprocessing, 0, Qt::AlignLeft},
                          {m_outputs},
                          {new ValueActions(document)},
                          {Stretch(), 1}},
                         {panelMargins, spacing::normal}));
    // With room for it in every column, the table would be wider than the page.
    m_outputs->header()->setSortIndicatorShown(false);
    m_outputs->setAccessibleDescription(tr("Choose an output to see its values in the inspector."));

    connect(m_copy, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(copiedContinuations(*m_shown)); });
    connect(m_enlarge, &QToolButton::clicked, this, &AnswerPage::enlargeRequested);
    connect(m_view, &AnswerView::doubleClicked, this, &AnswerPage::enlargeRequested);
    connect(m_findPreprocessing, &QPushButton::clicked, this, [this] { findPreprocessing(m_document, this); });
    connect(m_entries, &FigureTable::rowChosen, m_view, &AnswerView::singleOut);
    m_entries
        ->addAction(tr("Show all objects"), Qt::Key_Escape, this,
                    [this] {
                        m_entries->chooseRow({});
                        m_view->singleOut({});
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
    for (const auto signal : {&FigureTable::rowChosen, &FigureTable::rowOpened})
        connect(m_outputs, signal, this,
                [this](size_t row) { m_document.selection.selectValue(m_shown->digests[row].name); });
    connect(&document.result, &ResultState::staleChanged, this, [this] {
        if (m_shown)
            showWords();
    });
    connect(&document.selection, &Selection::changed, this, &AnswerPage::followSelection);
}

void AnswerPage::setAnswer(std::shared_ptr<const ShownAnswer> shown)
{
    if (shown == m_shown)
        return;
    m_shown = std::move(shown);
    m_view->setAnswer(m_shown);
    if (!m_shown) {
        m_entries->setTable(0, {});
        m_outputs->setTable(0, {});
        return;
    }
    for (QWidget* drawing : std::initializer_list<QWidget*>{m_view, m_enlarge})
        drawing->setVisible(AnswerView::hasSomethingToDraw(m_shown->answer));
    m_copy->setVisible(m_shown->answer.task == Task::Generation);
    showWords();
    showTables();
}

void AnswerPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_shown)
        showTables();
    QWidget::changeEvent(event);
}

void AnswerPage::showWords()
{
    constexpr qsizetype longestName = 200;
    const Answer& answer = m_shown->answer;
    const bool isFinite = std::ranges::all_of(m_shown->digests, &ValueDigest::isFinite);
    m_summary->setText(!answer.summary.isEmpty() ? answer.summary.text()
                       : isFinite                ? tr("The outputs are listed below.")
                                                 : tr("An output holds NaN or infinity."));
    const QString name = sampleTitle(answer.drawn);
    QStringList caption{answer.title().text(), name.size() > longestName ? name.left(longestName) + u'…' : name};
    if (const std::optional<int> label = answer.drawn.label)
        caption << tr("Label: %1").arg(classTitle(*label, answer.drawn.labelName));
    m_caption->setText(caption.join(u" · "));
    m_caption->setToolTip(plainToolTip(answer.found.how.text()));
    QStringList difference{answer.difference.text()};
    if (answer.compared && m_document.result.isModelStale())
        difference << tr("The second model was made with earlier settings.");
    m_difference->setText(difference.join(u' ').trimmed());
    m_difference->setVisible(!m_difference->text().isEmpty());
    m_notes->setText(answerNotes(*m_shown).join(u'\n'));
    m_notes->setVisible(!m_notes->text().isEmpty());
    m_findPreprocessing->setVisible(!m_shown->preprocessing.empty());
}

void AnswerPage::showTables()
{
    m_entries->setTable(m_shown->answer.entries.size(), answerEntryColumns(m_shown, palette()));
    m_entries->actions().back()->setVisible(m_shown->answer.task == Task::Detection);
    m_outputs->setTable(m_shown->digests.size(), answerOutputColumns(m_shown));
    fitAnswerTable(*m_entries);
    fitAnswerTable(*m_outputs);
    followSelection();
}

void AnswerPage::followSelection()
{
    if (!m_shown)
        return;
    const std::vector<ValueDigest>& outputs = m_shown->digests;
    const auto found = std::ranges::find(outputs, m_document.selection.value(), &ValueDigest::name);
    m_outputs->chooseRow(found == outputs.end() ? std::nullopt : std::optional<size_t>(found - outputs.begin()));
}

} // namespace ql
