// Finds the layout that a model's outputs follow. Shapes leave several open, so the values decide.

#include "core/parity/axis_split.h"
#include "core/parity/task/detector.h"
#include "core/parity/task/output_evidence.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>

namespace ql {

class DetectorFitter {
public:
    DetectorFitter(const DetectorLayout& layout, bool insisted, const std::vector<std::string>& names,
                   std::span<const ProbedFeed> probes)
        : m_detector(layout)
        , m_insisted(insisted)
        , m_names(names)
    {
        for (const ProbedFeed& probe : probes) {
            Sample& sample = m_samples.emplace_back(probe.outputs, canvasOf(probe.feed).size);
            for (Tensor& output : sample.outputs) {
                const int batch = probe.feed.batchSize;
                if (batch > 1 && !output.isNull() && output.rank() > 1 && output.shape()[0] == batch)
                    output = output.rows(0, 1);
            }
        }
    }

    /// Gives each pattern that has none its outputs, trying all ways until the values fit.
    bool bind()
    {
        std::vector<std::vector<size_t>>& bound = m_detector.m_outputs;
        if (std::ssize(bound) == m_detector.m_patterns.size())
            return chooseBoxForm();
        for (const std::vector<size_t>& slot : candidatesFor(m_detector.m_patterns[std::ssize(bound)])) {
            bound.push_back(slot);
            if (bind())
                return true;
            bound.pop_back();
        }
        return false;
    }

    bool showsObjects() const
    {
        return std::ranges::any_of(m_answers, [&](const Detector::Answer& answer) {
            return !m_detector.objects(answer, layout().threshold).empty();
        });
    }

    /// With the other outputs that have a row for each place, such as masks or keypoints.
    Detector finished() &&
    {
        for (size_t output = 0; output < m_names.size(); ++output) {
            bool hasRows = !m_detector.reads(output);
            for (size_t at = 0; hasRows && at < m_samples.size(); ++at) {
                const Tensor& value = m_samples[at].outputs[output];
                hasRows = holdsNumbers(value) && isFloating(value.type())
                       && std::ranges::count(value.shape(), m_answers[at].places()) > 0;
            }
            if (hasRows)
                m_detector.m_outputs.push_back({output});
        }
        m_detector.m_classCount = classCount();
        return std::move(m_detector);
    }

private:
    using Part = DetectorLayout::Part;
    using Activation = DetectorLayout::Activation;
    struct Sample {
        std::vector<Tensor> outputs;
        QSize canvas;
    };

    const DetectorLayout& layout() const { return m_detector.m_layout; }

    int classCount() const
    {
        if (!layout().classes)
            return static_cast<int>(m_detector.m_scoreFields)
                 - (layout().background == DetectorLayout::End::Last ? 1 : 0);
        std::set<int> seen;
        for (const Detector::Answer& answer : m_answers) {
            for (const Detection& object : m_detector.objects(answer, std::numeric_limits<float>::min()))
                seen.insert(object.classIndex);
        }
        // A model that never gives 0 keeps it for the background, and goes by the data set's own ids.
        return seen.contains(0) ? *seen.rbegin() + 1 : std::numeric_limits<int>::max();
    }

    std::vector<std::vector<size_t>> candidatesFor(const QString& pattern) const
    {
        // Trying every order of many outputs would take long, and fit by chance.
        constexpr size_t mostUnnamed = 6;
        const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
        std::vector<size_t> named;
        std::vector<size_t> others;
        for (size_t output = 0; output < m_names.size(); ++output) {
            if (!m_detector.reads(output) && holdsNumbers(m_samples.front().outputs[output]))
                (toQString(m_names[output]).contains(expression) ? named : others).push_back(output);
        }
        if (named.size() > 1 && named.size() == layout().strides.size()) {
            std::ranges::stable_sort(named, std::greater(), [&](size_t at) { return m_samples[0].outputs[at].size(); });
            return {named};
        }
        if (named.empty() && !layout().byName && m_names.size() <= mostUnnamed)
            named = others;
        std::vector<std::vector<size_t>> each;
        for (const size_t output : named)
            each.push_back({output});
        return each;
    }

    bool readAnswers()
    {
        m_answers.clear();
        for (const auto& [outputs, canvas] : m_samples) {
            std::optional<Detector::Answer> answer = m_detector.read(outputs, canvas);
            if (!answer)
                return false;
            m_answers.push_back(std::move(*answer));
        }
        return true;
    }

    template <typename Test> bool allOfField(const Part& part, size_t offset, const Test& test) const
    {
        return std::ranges::all_of(m_answers, [&](const Detector::Answer& answer) {
            const PlaceTable& table = m_detector.tableOf(answer, part);
            for (size_t place = 0; place < table.places(); ++place) {
                if (part.field + offset >= table.fields || !test(table.row(place)[part.field + offset]))
                    return false;
            }
            return true;
        });
    }

    /// How many fields from the part's first on lie between 0 and 1.
    size_t fieldsWithinUnit(const Part& part, size_t most) const
    {
        size_t count = 0;
        while (count < most && allOfField(part, count, [](float value) { return isWithinUnit({value, value}); }))
            ++count;
        return count;
    }

    /// Values that need an activation are no probabilities yet, and the others are.
    bool suitsActivation(const Part& part, size_t fields) const
    {
        const bool within = fieldsWithinUnit(part, fields) == fields;
        return part.activation == Activation::None ? within : !within || m_insisted;
    }

    bool scoresFit()
    {
        const auto widest = std::ranges::max_element(m_answers, {}, &Detector::Answer::places);
        const Part& scores = layout().scores;
        size_t fields =
            layout().classes || widest->places() == 0 ? 1 : m_detector.tableOf(*widest, scores).fields - scores.field;
        // What follows the classes, such as a mask's coefficients, shows by leaving the range of a score.
        if (scores.activation == Activation::None)
            fields = fieldsWithinUnit(scores, fields);
        m_detector.m_scoreFields = fields;
        const auto isWhole = [](float value) { return value == std::round(value) && value >= -1; };
        return fields > (layout().background ? 1U : 0U) && suitsActivation(scores, fields)
            && (!layout().objectness || suitsActivation(*layout().objectness, 1))
            && (!layout().classes || allOfField(*layout().classes, 0, isWhole));
    }

    bool placesFit() const
    {
        double places = 0;
        double sound = 0;
        double found = 0;
        double background = 0;
        double reach = 0;
        for (const Detector::Answer& answer : m_answers) {
            for (size_t place = 0; place < answer.places(); ++place) {
                const QRectF box = m_detector.boxAt(answer, place);
                const double farthest =
                    std::max({std::abs(box.left()), std::abs(box.top()), box.right(), box.bottom()});
                // A graph may scale its pixels to a picture of any size.
                constexpr double farOutside = 3;
                const bool near = m_detector.m_units == DetectorLayout::Units::Pixels || farthest < farOutside;
                // A list may be filled up with empty boxes, but a dense head has none.
                const double side = std::min(box.width(), box.height());
                sound += near && (side > 0 || (side == 0 && !layout().nmsIou)) ? 1 : 0;
                reach = std::max(reach, farthest * std::max({answer.canvas.width(), answer.canvas.height(), 1}));
                bool isBackground = false;
                found += m_detector.scoreAt(answer, place, &isBackground).score >= layout().threshold ? 1 : 0;
                background += isBackground ? 1 : 0;
                ++places;
            }
        }
        constexpr double nearlyAll = 0.95;
        constexpr double fewPixels = 4;
        constexpr double oftenEmpty = 0.25;
        const bool inPixels = m_detector.m_units != DetectorLayout::Units::Pixels || reach > fewPixels || reach == 0;
        // One vector for each sample may hold anything.
        const bool oneVector =
            m_detector.m_patterns.size() == 1
            && std::ranges::all_of(m_answers, [](const Detector::Answer& one) { return one.places() == 1; });
        const bool asUsual = !oneVector && (!layout().background || background >= oftenEmpty * places)
                          && (!layout().nmsIou || found <= nearlyAll * places)
                          && (layout().boxes.activation == Activation::None || suitsActivation(layout().boxes, 4));
        return sound >= nearlyAll * places && inPixels && (asUsual || m_insisted);
    }

    bool chooseBoxForm()
    {
        for (const DetectorLayout::Units units : layout().units) {
            m_detector.m_units = units;
            m_detector.m_scoreFields = 1;
            if (!readAnswers() || !scoresFit())
                continue;
            for (const DetectorLayout::BoxForm form : layout().forms) {
                m_detector.m_form = form;
                if (placesFit())
                    return true;
            }
        }
        return false;
    }

    Detector m_detector;
    /// The user named the layout, so it need not stand out from others.
    bool m_insisted;
    const std::vector<std::string>& m_names;
    std::vector<Sample> m_samples;
    std::vector<Detector::Answer> m_answers;
};

std::optional<Detector> Detector::fitting(std::span<const DetectorLayout> layouts,
                                          const std::vector<std::string>& outputs, std::span<const ProbedFeed> probes)
{
    std::optional<Detector> first;
    for (const DetectorLayout& layout : layouts) {
        DetectorFitter fitter(layout, layouts.size() == 1, outputs, probes);
        if (!fitter.bind())
            continue;
        if (fitter.showsObjects())
            return std::move(fitter).finished();
        if (!first)
            first = std::move(fitter).finished();
    }
    return first;
}

} // namespace ql
