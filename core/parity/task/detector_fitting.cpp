// Finds the layout that a model's outputs follow. Shapes leave several open, so the values decide.

#include "core/parity/axis_split.h"
#include "core/parity/task/detector.h"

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

    /// A layout that takes the background for a class, or leaves out the objectness, finds something all over.
    bool findsObjectsAllOver() const
    {
        constexpr double crowdedShare = 0.1;
        const Census census = takeCensus();
        return !layout().classes && census.found > crowdedShare * census.places;
    }

    /// Over many pictures that rules a layout out. A single one may show things that are of none of the classes.
    bool leavesObjectsUnclassified() const { return !takeCensus().classifiesMost(); }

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
        if (readAnswers())
            findKeypoints();
        return std::move(m_detector);
    }

private:
    using Part = DetectorLayout::Part;
    using Activation = DetectorLayout::Activation;
    struct Sample {
        std::vector<Tensor> outputs;
        QSize canvas;
    };

    static constexpr double nearlyAll = 0.95;

    const DetectorLayout& layout() const { return m_detector.m_layout; }

    bool isNamedLike(size_t output, const QString& pattern) const
    {
        return toQString(m_names[output])
            .contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    }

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
        constexpr size_t mostTried = 6;

        std::vector<size_t> named;
        std::vector<size_t> others;
        for (size_t output = 0; output < m_names.size(); ++output) {
            const Tensor& value = m_samples.front().outputs[output];
            const bool forBoxes = m_detector.m_outputs.empty();
            if (!m_detector.reads(output) && holdsNumbers(value) && (isFloating(value.type()) || !forBoxes))
                (isNamedLike(output, pattern) ? named : others).push_back(output);
        }
        if (named.size() > 1 && named.size() == layout().strides.size()) {
            std::ranges::stable_sort(named, std::greater(), [&](size_t at) { return m_samples[0].outputs[at].size(); });
            return {named};
        }
        if (named.empty() && !layout().byName && m_names.size() <= mostTried)
            named = others;
        named.resize(std::min(named.size(), mostTried));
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

    /// What the places of all probes come to, under the present form and units.
    struct Census {
        double places = 0;
        double sound = 0;
        double withArea = 0;
        double found = 0;
        double background = 0;
        /// With a high objectness, and of those the ones with a class to go with it.
        double confident = 0;
        double classified = 0;
        QPointF centres;
        /// In pixels.
        double reach = 0;

        bool classifiesMost() const { return 2 * classified >= confident; }
    };

    void count(const Detector::Answer& answer, size_t place, Census& census) const
    {
        // A graph may scale its pixels to a picture of any size.
        constexpr double farOutside = 3;
        const QRectF box = m_detector.boxAt(answer, place);
        const double farthest = std::max({std::abs(box.left()), std::abs(box.top()), box.right(), box.bottom()});
        const bool near = m_detector.m_units == DetectorLayout::Units::Pixels || farthest < farOutside;
        // A list may be filled up with empty boxes, but a dense head has none.
        const double side = std::min(box.width(), box.height());
        census.sound += near && (side > 0 || (side == 0 && !layout().nmsIou)) ? 1 : 0;
        census.withArea += side > 0 ? 1 : 0;
        census.centres += box.center();
        census.reach = std::max(census.reach, farthest * std::max({answer.canvas.width(), answer.canvas.height(), 1}));

        bool isBackground = false;
        const bool found = m_detector.scoreAt(answer, place, &isBackground).score >= layout().threshold;
        const bool confident =
            layout().objectness && m_detector.objectnessAt(answer, place) > (1 + layout().threshold) / 2;
        census.found += found ? 1 : 0;
        census.background += isBackground ? 1 : 0;
        census.confident += confident ? 1 : 0;
        census.classified += confident && found ? 1 : 0;
        ++census.places;
    }

    /// Whether the values are as those of this family's detectors are, and not some others that merely could be.
    bool looksUsual(const Census& census) const
    {
        constexpr double oftenEmpty = 0.25;
        constexpr double offCentre = 0.3;
        const QString& pattern = layout().boxes.output;
        const bool named = !pattern.isEmpty() && isNamedLike(m_detector.m_outputs[0][0], pattern);
        const bool oneVector = std::ranges::all_of(m_answers, [](const auto& one) { return one.places() == 1; });
        if (!named && (oneVector || (census.places > 0 && census.withArea == 0)))
            return false;
        // The rows of a picture or a mask can be read as anchors too.
        const PlaceTable& table = m_answers.front().tables.front();
        if (!named && table.grid.isValid() && m_detector.m_units != DetectorLayout::Units::Cells)
            return false;
        // Anchors outnumber their fields, are mostly empty and cover the picture. Probabilities that are read as
        // fractions huddle in its corner.
        const bool likeAnchors = table.places() > 4 * table.fields && census.found < oftenEmpty * census.places
                              && (census.centres / census.places - QPointF(0.5, 0.5)).manhattanLength() < offCentre;
        if (!named && layout().nmsIou && m_detector.givesFractions() && m_detector.m_patterns.size() == 1
            && !likeAnchors)
            return false;
        return (!layout().background || census.background >= oftenEmpty * census.places)
            && (!layout().nmsIou || census.found <= nearlyAll * census.places)
            && (m_samples.size() == 1 || census.classifiesMost())
            && (layout().boxes.activation == Activation::None || suitsActivation(layout().boxes, 4));
    }

    Census takeCensus() const
    {
        Census census;
        for (const Detector::Answer& answer : m_answers) {
            for (size_t place = 0; place < answer.places(); ++place)
                count(answer, place, census);
        }
        return census;
    }

    bool placesFit() const
    {
        const Census census = takeCensus();
        constexpr double fewPixels = 4;
        const bool inPixels =
            m_detector.m_units != DetectorLayout::Units::Pixels || census.reach > fewPixels || census.reach == 0;
        return census.sound >= nearlyAll * census.places && inPixels && (m_insisted || looksUsual(census));
    }

    /// A field is a keypoint's coordinate where its values keep to their objects' boxes, wherever those lie.
    void findKeypoints()
    {
        std::vector<QPointF> misses;
        double objects = 0;
        for (const Detector::Answer& answer : m_answers) {
            for (const Detection& object : m_detector.objects(answer, layout().threshold)) {
                const std::vector<float> extras = m_detector.extras(answer, object.place);
                const QRectF box = m_detector.inOwnUnits(object.box, answer);
                misses.resize(extras.size());
                for (size_t at = 0; at < extras.size(); ++at) {
                    misses[at] += QPointF(std::abs(extras[at] - box.center().x()) > box.width() ? 1 : 0,
                                          std::abs(extras[at] - box.center().y()) > box.height() ? 1 : 0);
                }
                ++objects;
            }
        }
        constexpr double fewMisses = 0.2;
        for (const QPointF missed : misses)
            m_detector.m_keypointFields.push_back(std::min(missed.x(), missed.y()) <= fewMisses * objects);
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
    std::optional<Detector> doubtful;
    for (const DetectorLayout& layout : layouts) {
        DetectorFitter fitter(layout, layouts.size() == 1, outputs, probes);
        if (!fitter.bind())
            continue;
        if (probes.size() == 1 && fitter.leavesObjectsUnclassified()) {
            if (!doubtful)
                doubtful = std::move(fitter).finished();
            continue;
        }
        // The pictures may simply be empty, so it takes plausible objects to overrule an earlier layout.
        if (fitter.showsObjects() && !(first && fitter.findsObjectsAllOver()))
            return std::move(fitter).finished();
        if (!first)
            first = std::move(fitter).finished();
    }
    return first ? first : doubtful;
}

} // namespace ql
