#include "core/parity/task/detector.h"

#include "core/parity/axis_split.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

using LayoutActivation = DetectorLayout::Activation;

float activated(float value, LayoutActivation activation)
{
    switch (activation) {
    case LayoutActivation::Sigmoid:
        return 1 / (1 + std::exp(-value));
    case LayoutActivation::Tanh:
        return std::tanh(value);
    case LayoutActivation::Exp:
        return std::exp(value);
    case LayoutActivation::None:
    case LayoutActivation::Softmax:
        break;
    }
    return value;
}

float raised(float score, double power)
{
    return power == 1 ? score : std::pow(std::max(score, 0.0F), static_cast<float>(power));
}

/// Appends the tensor's rows. `places`, where known, tells the fields of an output that has no axis for them.
bool appendRows(PlaceTable& table, const Tensor& tensor, DetectorLayout::End axis, std::optional<size_t> places)
{
    if (!holdsNumbers(tensor) || (tensor.rank() < 2 && !places))
        return false;
    const std::vector<float> values = tensor.toFloats();
    const bool fieldsFirst = axis == DetectorLayout::End::First && tensor.rank() > 2;
    const size_t fields = places ? (*places == 0 ? 1 : values.size() / *places)
                                 : static_cast<size_t>(tensor.shape()[fieldsFirst ? 1 : tensor.rank() - 1]);
    if (fields == 0 || values.size() % fields != 0 || (table.fields != 0 && table.fields != fields))
        return false;
    table.fields = fields;
    if (tensor.rank() == 4) {
        const int first = fieldsFirst ? 2 : 1;
        table.grid = QSize(static_cast<int>(tensor.shape()[first + 1]), static_cast<int>(tensor.shape()[first]));
    }
    const size_t rows = values.size() / fields;
    const size_t start = table.values.size();
    table.values.resize(start + values.size());
    for (size_t at = 0; at < values.size(); ++at)
        table.values[start + (fieldsFirst ? at % rows * fields + at / rows : at)] = values[at];
    return true;
}

std::vector<QRect> cellsOf(const std::vector<int>& strides, QSize canvas, QSize ownGrid)
{
    std::vector<QSize> grids;
    for (const int stride : strides)
        grids.emplace_back((canvas.width() + stride - 1) / stride, (canvas.height() + stride - 1) / stride);
    if (strides.empty())
        grids.push_back(ownGrid);
    std::vector<QRect> cells;
    for (const QSize grid : grids) {
        for (int row = 0; row < grid.height(); ++row) {
            for (int column = 0; column < grid.width(); ++column)
                cells.emplace_back(QPoint(column, row), grid);
        }
    }
    return cells;
}

} // namespace

double overlapOf(const QRectF& first, const QRectF& second)
{
    const QRectF shared = first & second;
    const double common = shared.width() * shared.height();
    const double all = std::abs(first.width() * first.height()) + std::abs(second.width() * second.height()) - common;
    // Two boxes without any area are still the same object where they are the same box.
    return all > 0 ? common / all : static_cast<double>(first == second);
}

Detector::Detector(DetectorLayout layout)
    : m_layout(std::move(layout))
    , m_patterns{m_layout.boxes.output, m_layout.scores.output}
{
    for (const std::optional<DetectorLayout::Part>& part : {m_layout.objectness, m_layout.classes, m_layout.extras}) {
        if (part)
            m_patterns << part->output;
    }
    m_patterns.removeDuplicates();
}

bool Detector::reads(size_t output) const
{
    return std::ranges::any_of(m_outputs, [&](const auto& slot) { return std::ranges::count(slot, output) > 0; });
}

const PlaceTable& Detector::tableOf(const Answer& answer, const DetectorLayout::Part& part) const
{
    return answer.tables[m_patterns.indexOf(part.output)];
}

std::optional<Detector::Answer> Detector::read(std::span<const Tensor> outputs, QSize canvas) const
{
    Answer answer{.canvas = canvas};
    for (const std::vector<size_t>& slot : m_outputs) {
        const auto places = answer.tables.empty() || slot.size() > 1 ? std::nullopt : std::optional(answer.places());
        PlaceTable table;
        for (const size_t output : slot) {
            if (!appendRows(table, outputs[output], m_layout.fieldsAxis, places))
                return std::nullopt;
        }
        answer.tables.push_back(std::move(table));
        if (answer.tables.back().places() != answer.places())
            return std::nullopt;
    }
    if (m_units == DetectorLayout::Units::Cells || m_layout.sizeUnits == DetectorLayout::Units::Cells) {
        answer.cells = cellsOf(m_layout.strides, canvas, answer.tables.front().grid);
        if (answer.cells.size() != answer.places())
            return std::nullopt;
    }
    const auto holds = [&](const std::optional<DetectorLayout::Part>& part, size_t fields) {
        return !part || answer.places() == 0 || part->field + fields <= tableOf(answer, *part).fields;
    };
    const size_t boxFields = answer.tables.front().fields;
    const bool fits = holds(m_layout.boxes, 4) && holds(m_layout.scores, m_scoreFields) && holds(m_layout.objectness, 1)
                   && holds(m_layout.classes, 1)
                   && (!m_layout.boxFields || std::cmp_equal(*m_layout.boxFields, boxFields));
    return fits ? std::optional(std::move(answer)) : std::nullopt;
}

QRectF Detector::boxAt(const Answer& answer, size_t place) const
{
    using Units = DetectorLayout::Units;
    const std::span given = answer.tables.front().row(place).subspan(m_layout.boxes.field, 4);
    const auto point = [&](size_t first, LayoutActivation activation, Units units, bool isSize) {
        const size_t x = m_form == DetectorLayout::BoxForm::CornersYx ? 1 : 0;
        QPointF value(activated(given[first + x], activation), activated(given[first + 1 - x], activation));
        QSize extent = units == Units::Pixels ? answer.canvas.expandedTo({1, 1}) : QSize(1, 1);
        if (units == Units::Cells) {
            value += isSize ? QPoint() : answer.cells[place].topLeft();
            extent = answer.cells[place].size();
        }
        return QPointF(value.x() / extent.width(), value.y() / extent.height());
    };
    const QPointF first = point(0, m_layout.boxes.activation, m_units, false);
    if (m_form != DetectorLayout::BoxForm::CentreSize)
        return {first, point(2, m_layout.boxes.activation, m_units, false)};
    const QPointF size = point(2, m_layout.sizeActivation, m_layout.sizeUnits.value_or(m_units), true);
    return {first - size / 2, first + size / 2};
}

QRectF Detector::inOwnUnits(const QRectF& box, const Answer& answer) const
{
    const QSize extent = givesFractions() ? QSize(1, 1) : answer.canvas.expandedTo({1, 1});
    return {box.x() * extent.width(), box.y() * extent.height(), box.width() * extent.width(),
            box.height() * extent.height()};
}

float Detector::objectnessAt(const Answer& answer, size_t place) const
{
    const std::optional<DetectorLayout::Part>& part = m_layout.objectness;
    return part ? raised(activated(tableOf(answer, *part).row(place)[part->field], part->activation), part->power) : 1;
}

Detection Detector::scoreAt(const Answer& answer, size_t place, bool* background) const
{
    const DetectorLayout::Part& part = m_layout.scores;
    const std::span scores = tableOf(answer, part).row(place).subspan(part.field, m_scoreFields);
    const int none = !m_layout.background                              ? -1
                   : m_layout.background == DetectorLayout::End::First ? 0
                                                                       : static_cast<int>(scores.size()) - 1;
    Detection found{.classIndex = -1, .place = place};
    for (int at = 0; at < std::ssize(scores); ++at) {
        if (at == none)
            continue;
        if (found.classIndex < 0 || scores[at] > scores[found.classIndex])
            found.runnerUp = std::exchange(found.classIndex, at);
        else if (found.runnerUp < 0 || scores[at] > scores[found.runnerUp])
            found.runnerUp = at;
    }
    if (found.classIndex < 0)
        return found;
    // Of scores that each stand alone, a common class leads in empty places too, but is never likely there.
    if (background && none >= 0)
        *background = scores[none] > scores[found.classIndex]
                   && (part.activation != LayoutActivation::None || scores[none] > 0.5F);

    float total = 0;
    const float best = scores[found.classIndex];
    for (size_t at = 0; part.activation == LayoutActivation::Softmax && at < scores.size(); ++at)
        total += std::exp(scores[at] - best);
    const float objectness = objectnessAt(answer, place);
    const auto scoreOf = [&](float value) {
        return objectness
             * raised(total > 0 ? std::exp(value - best) / total : activated(value, part.activation), part.power);
    };
    found.score = scoreOf(best);
    found.runnerUpScore = found.runnerUp < 0 ? 0 : scoreOf(scores[found.runnerUp]);
    if (const std::optional<DetectorLayout::Part>& own = m_layout.classes) {
        const float number = tableOf(answer, *own).row(place)[own->field];
        found.classIndex = std::abs(number) < 1e9F ? static_cast<int>(std::lround(number)) : -1;
    }
    return found;
}

std::vector<Detection> Detector::objects(const Answer& answer, double leastScore, std::optional<double> nmsIou) const
{
    std::vector<Detection> candidates;
    for (size_t place = 0; place < answer.places(); ++place) {
        if (const Detection one = scoreAt(answer, place); one.score >= leastScore && one.classIndex >= 0)
            candidates.push_back(one);
    }
    std::ranges::stable_sort(candidates, std::greater(), &Detection::score);

    std::vector<Detection> kept;
    for (Detection& candidate : candidates) {
        candidate.box = boxAt(answer, candidate.place);
        const auto suppresses = [&](const Detection& better) {
            return better.classIndex == candidate.classIndex
                && overlapOf(better.box, candidate.box) > nmsIou.value_or(*m_layout.nmsIou);
        };
        if (std::isfinite(candidate.box.width() * candidate.box.height())
            && (!m_layout.nmsIou || std::ranges::none_of(kept, suppresses)))
            kept.push_back(candidate);
        if (kept.size() == mostObjects)
            break;
    }
    return kept;
}

std::vector<float> Detector::extras(const Answer& answer, size_t place) const
{
    std::vector<float> values;
    for (qsizetype slot = 0; slot < std::ssize(answer.tables); ++slot) {
        // All that follows the last field that the layout names in this table.
        size_t used = 0;
        const auto take = [&](const std::optional<DetectorLayout::Part>& part, size_t fields) {
            if (part && m_patterns.indexOf(part->output) == slot)
                used = std::max(used, part->field + fields);
        };
        take(m_layout.boxes, 4);
        take(m_layout.scores, m_scoreFields);
        take(m_layout.objectness, 1);
        take(m_layout.classes, 1);
        std::ranges::copy(answer.tables[slot].row(place).subspan(used), std::back_inserter(values));
    }
    return values;
}

} // namespace ql
