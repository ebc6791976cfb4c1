#pragma once

#include "core/calibrate/calibration.h"

#include <deque>
#include <mutex>

namespace ql {

/// The statistics of the last few calibration passes. Safe to share between threads.
class CalibrationCache {
public:
    /// Covers all that a pass's result depends on, so a run gives the same bytes with and without the cache.
    static QByteArray keyOf(const Model& model, const Observations& observations, const CalibrationData& data,
                            const Progress& progress);

    std::optional<Statistics> find(const QByteArray& key) const;
    void keep(const QByteArray& key, const Statistics& statistics);

private:
    mutable std::mutex m_mutex;
    std::deque<std::pair<QByteArray, Statistics>> m_passes;
};

} // namespace ql
