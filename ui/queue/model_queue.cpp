#include "ui/queue/model_queue.h"

#include "core/analysis/speed_wording.h"
#include "core/base/format.h"
#include "core/parity/metric.h"
#include "core/recipe/recipe_edits.h"
#include "core/run/run.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/run_turn.h"
#include "ui/common/save_dialogs.h"
#include "ui/document/document.h"
#include "ui/results/figure_cells.h"

namespace ql {
namespace {

/// A cell's text, and the number to sort it by.
std::pair<QString, QVariant> queueFigure(const RunResult& result, int column)
{
    const std::optional<Parity>& parity = result.parity;
    if (column == ModelQueue::Size) {
        return {formatSizeChange(result.floatModel.sizeBytes, result.quantizedModel.sizeBytes),
                qint64(result.quantizedModel.sizeBytes)};
    }
    if (column == ModelQueue::Score && parity) {
        const Metric& metric = mainMetricOf(*parity);
        if (const std::optional<double> value = valueOf(parity->figures, metric.key))
            return {MeasuredMetric{&metric, *value}.titledText(), *value};
    }
    if (column == ModelQueue::Speed && !result.whyNoSpeed.isEmpty())
        return {Message::tr("Unchecked").text(), {}};
    if (column == ModelQueue::Speed && result.latency)
        return {speedText(*result.latency), result.latency->speedup};
    return {noFigure(), {}};
}

} // namespace

ModelQueue::ModelQueue(Document& document)
    : m_document(document)
{
    connect(&m_job, &Job::progressed, this, [this](const Message& stage, double fraction) {
        m_fraction = fraction;
        rowChanged(m_running);
        emit m_document.reporter.jobProgressed(&m_job, stage, fraction);
    });
    connect(&m_job, &Job::failed, this, [this](const Error& error) {
        m_entries[m_running].error = error;
        m_entries[m_running].settings = m_settings;
        runNext();
    });
    connect(&m_job, &Job::finished, this, [this] {
        rowChanged(std::exchange(m_running, -1));
        emit runningChanged();
    });
}

void ModelQueue::add(const QStringList& modelPaths)
{
    for (const QString& path : modelPaths) {
        if (std::ranges::find(m_entries, path, &Entry::path) != m_entries.end())
            continue;
        beginInsertRows({}, rowCount(), rowCount());
        m_entries.push_back({.path = path});
        endInsertRows();
    }
    emit modelsAdded();
}

void ModelQueue::clear()
{
    cancel();
    beginResetModel();
    m_entries.clear();
    endResetModel();
}

void ModelQueue::start()
{
    if (isRunning())
        return;
    m_settings = m_document.recipe.current();
    // One that failed is tried again, since its file may have been mended.
    for (Entry& entry : m_entries) {
        if (entry.error)
            entry.settings.reset();
    }
    runNext();
    emit runningChanged();
}

void ModelQueue::cancel()
{
    m_job.cancel();
}

void ModelQueue::runNext()
{
    const auto next =
        std::ranges::find_if(m_entries, [this](const Entry& entry) { return entry.settings != m_settings; });
    if (next == m_entries.end())
        return;
    *next = {.path = next->path};
    m_fraction = 0;
    rowChanged(std::exchange(m_running, static_cast<int>(next - m_entries.begin())));
    rowChanged(m_running);

    Recipe recipe = m_settings;
    // Edits and rules for single nodes were made for the open model alone.
    if (std::exchange(recipe.modelPath, next->path) != next->path) {
        while (!recipe.edits.empty())
            removeEdit(recipe, recipe.edits.size() - 1);
        std::erase_if(recipe.settings.rules, [](const Rule& rule) { return rule.selector == Rule::Selector::Node; });
    }
    const RunOptions options{.runtime = m_document.runtime.options(), .history = RunHistory()};
    m_job.start(
        [recipe, options](const Progress& progress) {
            const auto turn = takeRunTurn(progress);
            return runQuantization(recipe, options.history->newRunFolder(recipe.modelPath), options, progress);
        },
        [this](const BundlePtr& made) {
            m_entries[m_running].bundle = made;
            m_entries[m_running].settings = m_settings;
            emit m_document.runner.historyChanged();
            runNext();
        });
}

std::vector<BundlePtr> ModelQueue::bundles() const
{
    std::vector<BundlePtr> made;
    for (const Entry& entry : m_entries) {
        if (entry.bundle)
            made.push_back(entry.bundle);
    }
    return made;
}

void ModelQueue::rowChanged(int row)
{
    if (row >= 0)
        emit dataChanged(index(row, 0), index(row, columnCount() - 1));
}

int ModelQueue::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int ModelQueue::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ModelQueue::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry& entry = m_entries[index.row()];
    if (index.column() == Status)
        return statusData(index.row(), role);
    if (index.column() == Name) {
        if (role == Qt::ToolTipRole)
            return plainToolTip(QDir::toNativeSeparators(entry.path));
        return role == Qt::DisplayRole || role == sortRole ? modelTitle(entry.path) : QVariant();
    }
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (!entry.bundle || (role != Qt::DisplayRole && role != sortRole))
        return {};
    const auto [text, number] = queueFigure(entry.bundle->result, index.column());
    return role == sortRole ? number : text;
}

QVariant ModelQueue::statusData(int row, int role) const
{
    const Entry& entry = m_entries[row];
    QString text = row == m_running ? tr("Running, %1").arg(formatPercent(m_fraction, 0)) : tr("Waiting");
    QString detail;
    QIcon icon = lineIcon(row == m_running ? u"run" : u"history", Tone::Muted);
    if (entry.error) {
        text = entry.error->cause().text();
        detail = entry.error->text();
        icon = lineIcon(u"warning", Tone::Failure);
    } else if (entry.bundle) {
        const Judgement& judgement = entry.bundle->result.judgement;
        text = verdictTitle(judgement.verdict).text();
        detail = judgement.summary.text();
        icon = verdictIcon(judgement.verdict);
    }
    if (role == Qt::DecorationRole)
        return icon;
    if (role == Qt::ToolTipRole && !detail.isEmpty())
        return plainToolTip(detail);
    return role == Qt::DisplayRole || role == sortRole ? text : QVariant();
}

QVariant ModelQueue::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && section > Status)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Model"), tr("Result"), tr("Score"), tr("Size"), tr("Speed")}.value(section);
}

} // namespace ql
