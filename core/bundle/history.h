#pragma once

#include "core/base/user_folder.h"
#include "core/bundle/bundle.h"

namespace ql {

/// Earlier runs, kept as bundles in the user's data folder. It holds no state but its place, and several
/// programs may use it at once. Every method but the constructor reads the disk.
class RunHistory {
public:
    static constexpr std::int64_t defaultCapBytes = std::int64_t(2) << 30;

    explicit RunHistory(const QString& folder = userDataFolder(), std::int64_t capBytes = defaultCapBytes);

    /// A free place for this model's next run, to give to runQuantization() or runComparison().
    QString newRunFolder(const QString& modelPath) const;
    /// Newest first, from loadBundleSummary(). A damaged one is left out.
    std::vector<BundlePtr> runsOf(const QString& modelPath) const;
    bool holds(const QString& bundleFolder) const;
    /// Does nothing for a folder that the history does not hold.
    void remove(const QString& bundleFolder) const;
    /// Removes what killed programs left half written.
    void clearAbandonedRuns() const;

    struct Surplus {
        /// Oldest last. Empty while the history is within its cap.
        QStringList folders;
        std::int64_t bytes = 0;
        std::int64_t historyBytes = 0;
    };
    /// The oldest runs, without which the rest would fit the cap; never the newest or one of `inUse`. A run may be the
    /// only copy of its model, so none is removed before the user has agreed.
    Surplus surplus(const QStringList& inUse) const;

    /// How many runs were judged on the data with this fingerprint, removed ones and the command line's included.
    int evaluationCount(const QString& fingerprint) const;
    /// Does nothing where the folder cannot be written to.
    void countEvaluation(const QString& fingerprint) const;

private:
    QString m_folder;
    std::int64_t m_capBytes;
};

} // namespace ql
