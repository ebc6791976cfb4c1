#pragma once

#include "core/data/samples.h"

#include <mutex>

/// Filler rows and padded tokens, which must not count in ranges or metrics. A mark that does not fit the value's shape
/// is ignored, and along an axis without a mark all values are kept.
namespace ql {

/// `value` without them, in the same rank. Texts of a batch are joined into one long text.
Tensor withoutFiller(const Tensor& value, const AxisMarks& marks, const Feed& feed);

/// Whether the feed is a batch, and the marks tell its samples apart in `value`.
bool holdsSamplesApart(const Tensor& value, const AxisMarks& marks, const Feed& feed);
/// One sample's part of such a value, without its padded tokens.
Tensor partOfSample(const Tensor& value, const AxisMarks& marks, const Feed& feed, int row);

/// Finds the marks of a model's inner values, once for each shape of the inputs. It may be called from several threads.
class AxisFollower {
public:
    /// `model` must outlive it.
    explicit AxisFollower(const Model& model)
        : m_model(model)
    {
    }

    /// Never null. Empty for a single sample without padding.
    std::shared_ptr<const MarkedValues> marksIn(const Feed& feed) const;

private:
    using InputShapes = std::map<std::string, Shape>;

    const Model& m_model;
    mutable std::mutex m_mutex;
    /// With whether the feed was padded.
    mutable std::map<std::pair<InputShapes, bool>, std::shared_ptr<const MarkedValues>> m_found;
};

} // namespace ql
