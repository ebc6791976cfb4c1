#pragma once

#include "core/parity/folds.h"
#include "core/parity/metric.h"

namespace ql {

/// How the two models' objects, pixels, tokens or labels of one class compare.
struct ClassCount {
    double kept = 0;
    double lost = 0;
    double gained = 0;
    /// Lost or gained in a near tie, which any noise would turn. They are not among those above.
    double lostInTie = 0;
    double gainedInTie = 0;
    /// Those in which fp32 has the class.
    double samples = 0;

    void merge(const ClassCount& later);
    double inFloat() const { return kept + lost + lostInTie; }
    double inOther() const { return kept + gained + gainedInTie; }
    /// With near ties counted as differences.
    ClassCount strict() const { return {kept, lost + lostInTie, gained + gainedInTie}; }
    /// These three set near ties aside, and are NaN where there is nothing to count.
    double keptShare() const { return 1 - lost / inFloat(); }
    double iou() const { return (kept + lostInTie) / (inFloat() + gained); }
    double f1() const { return 2 * (kept + lostInTie) / (inFloat() + kept + lostInTie + gained); }
};

struct ClassCounts {
    std::map<int, ClassCount> classes;

    /// One decision between classes.
    void add(int reference, int other, bool tied, double weight = 1);
    void merge(const ClassCounts& later);
    /// Adds counts that are all of one sample.
    void mergeSample(ClassCounts sample);

    ClassCount sum(std::optional<int> without = {}) const;
    /// The class that fp32 gives most.
    std::optional<int> majority() const;
    /// Worst first.
    std::vector<ClassFigure> figures(double (ClassCount::*score)() const) const;
};

/// F1 over all classes but one. Its interval is no narrower than if each decision were a trial of its own.
Figure f1Figure(const char* metric, const Folds<ClassCounts>& counts, std::optional<int> without = {});

/// Fails where a class that fp32 gives in enough samples is mostly lost.
ParityCheck lostClassCheck(const ClassCounts& counts);

/// The class that each model gives each position of one sample.
struct Decisions {
    struct One {
        int reference = 0;
        int other = 0;
        bool tied = false;
    };
    std::vector<One> positions;

    ClassCounts counts() const;
};
/// From scores along the class axis, from the classes themselves, or from one score that is on or off.
Decisions decisionsOf(const OutputPair& pair, const OutputRole& role);

/// Scores this close to a threshold, on both sides of it, are a near tie.
inline constexpr double scoreTieWidth = 0.05;
/// Counts a score that is on or off by itself.
void countSwitch(ClassCount& count, double reference, double other, double threshold);
float probabilityOf(float value, const OutputRole& role);

} // namespace ql
