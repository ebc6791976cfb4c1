#pragma once

#include "core/search/tradeoff.h"

namespace ql {

/// How many feeds a step takes. It follows from the cost model, never from the clock, so that runs repeat.
struct FeedBudget {
    /// Of float inference on one core.
    double seconds = 0;
    size_t fewest = 1;
    size_t most = mostFeeds;

    /// More than this adds little, however cheap the model.
    static constexpr size_t mostFeeds = 256;
};

/// All that a preset may spend.
struct Budget {
    FeedBudget channels;
    /// For telling whether a step has helped.
    FeedBudget trials;
    /// For all the layers together, each of which runs half the model on average.
    FeedBudget sensitivity;
    FeedBudget fitting;
    FeedBudget checkingFit;
    FeedBudget searchTrials;

    /// Each layer is followed to the outputs, so the work grows with the square of their number.
    size_t mostRankedLayers = 2000;
    /// What is given up for fidelity without a search.
    Allowance allowance{.time = 0.18, .integerMacs = 0.14, .savedBytes = 0.06};
    /// Beyond 50 dB nobody would trade speed for more.
    double negligibleNoise = 1e-5;
    /// What a search gives up for a wide margin. Past this the model would hardly be int8 any more.
    Allowance wideMarginAllowance{.time = 0.2, .integerMacs = 0.49, .savedBytes = 0.12};
};

/// `fast` spends its budget only on the techniques that a recipe switches on.
inline const Budget& budgetOf(Preset preset)
{
    // Seconds, and the fewest and the most feeds.
    static constexpr Budget usual{.channels = {1.6, 8, 56},
                                  .trials = {0.8, 4},
                                  .sensitivity = {2.5, 1, 64},
                                  .fitting = {1.8, 9},
                                  .checkingFit = {0.6, 3},
                                  .searchTrials = {10, 16}};
    static constexpr Budget best{.channels = {3.2, 8, 56},
                                 .trials = {1.6, 4},
                                 .sensitivity = {5, 1, 64},
                                 .fitting = {3.6, 9},
                                 .checkingFit = {1.2, 3},
                                 .searchTrials = {20, 16}};
    return preset == Preset::Best ? best : usual;
}

} // namespace ql
