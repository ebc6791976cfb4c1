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
    /// Removes the oldest runs until the rest fit the cap. The newest always stays.
    void trim() const;

    /// How many runs were judged on the data with this fingerprint, removed ones and the command line's included.
    int evaluationCount(const QString& fingerprint) const;
    /// Does nothing where the folder cannot be written to.
    void countEvaluation(const QString& fingerprint) const;

private:
    QString m_folder;
    std::int64_t m_capBytes;
};

} // namespace ql
