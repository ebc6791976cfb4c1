#pragma once

#include "core/parity/task/detector_layout.h"
#include "core/parity/task/task_setup.h"

namespace ql {

struct Detection {
    /// As fractions of the model's input.
    QRectF box;
    int classIndex = 0;
    float score = 0;
    /// The next best class of the same place, or -1.
    int runnerUp = -1;
    float runnerUpScore = 0;
    size_t place = 0;
};

double overlapOf(const QRectF& first, const QRectF& second);

/// One output, or one for each stride, as rows of fields.
struct PlaceTable {
    std::vector<float> values;
    size_t fields = 0;
    /// Where the output itself is a grid.
    QSize grid;

    size_t places() const { return fields == 0 ? 0 : values.size() / fields; }
    std::span<const float> row(size_t place) const { return std::span(values).subspan(place * fields, fields); }
};

/// A layout that is bound to one model's outputs.
class Detector {
public:
    /// The first layout that the probes' values fit and in which they show objects, or else the first that they fit.
    static std::optional<Detector> fitting(std::span<const DetectorLayout> layouts,
                                           const std::vector<std::string>& outputs, std::span<const ProbedFeed> probes);

    const DetectorLayout& layout() const { return m_layout; }
    bool reads(size_t output) const;
    /// With any background at 0. Where the model gives each class as a number, as many as it seems to have.
    int classCount() const { return m_classCount; }

    bool givesFractions() const { return m_units == DetectorLayout::Units::Fraction; }

    /// One sample's outputs, ready to be decoded.
    struct Answer {
        std::vector<PlaceTable> tables;
        QSize canvas;
        /// The cell of each place, with the grid's size, where boxes are given in cells.
        std::vector<QRect> cells;

        size_t places() const { return tables.empty() ? 0 : tables.front().places(); }
    };
    /// Absent where the shapes do not fit the layout.
    std::optional<Answer> read(std::span<const Tensor> outputs, QSize canvas) const;

    static constexpr size_t mostObjects = 300;
    /// Best first. `nmsIou`, where given, replaces that of a layout that has one.
    std::vector<Detection> objects(const Answer& answer, double leastScore, std::optional<double> nmsIou = {}) const;
    /// Without its box. `background` is set where that class is the best.
    Detection scoreAt(const Answer& answer, size_t place, bool* background = nullptr) const;
    /// What belongs to a place besides its box, class and score.
    std::vector<float> extras(const Answer& answer, size_t place) const;
    /// Whether that one of them is a coordinate, in the units of inOwnUnits().
    bool isKeypoint(size_t extra) const { return extra < m_keypointFields.size() && m_keypointFields[extra]; }
    QRectF inOwnUnits(const QRectF& box, const Answer& answer) const;

private:
    friend class DetectorFitter;

    explicit Detector(DetectorLayout layout);
    const PlaceTable& tableOf(const Answer& answer, const DetectorLayout::Part& part) const;
    QRectF boxAt(const Answer& answer, size_t place) const;
    float objectnessAt(const Answer& answer, size_t place) const;

    DetectorLayout m_layout;
    /// The parts' patterns, each once, beginning with the boxes'.
    QStringList m_patterns;
    /// The outputs of each of those, and then those that were found to have a row for each place.
    std::vector<std::vector<size_t>> m_outputs;
    DetectorLayout::BoxForm m_form = DetectorLayout::BoxForm::Corners;
    DetectorLayout::Units m_units = DetectorLayout::Units::Pixels;
    size_t m_scoreFields = 1;
    int m_classCount = 0;
    std::vector<bool> m_keypointFields;
};

} // namespace ql
