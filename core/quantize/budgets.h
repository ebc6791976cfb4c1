#pragma once

#include "core/scheme/settings.h"

#include <limits>

namespace ql {

/// How many feeds a step takes. It follows from the model's sizes, never from the clock, so that runs repeat.
struct FeedBudget {
    /// Of float inference on one core, at the reference rates.
    double seconds = 0;
    size_t fewest = 1;
    size_t most = mostFeeds;

    /// More than this adds little, however cheap the model.
    static constexpr size_t mostFeeds = 256;
};

/// What may be given up, as shares of the time and of the saved bytes of the plan that it starts from.
struct Spending {
    double time = 0;
    double savedBytes = 0;
};

/// All that a preset may spend.
struct Budget {
    FeedBudget channels;
    /// For telling whether a step has helped.
    FeedBudget trials;
    /// For all the layers together, each of which runs half the model on average.
    FeedBudget rankingAll;
    /// The same, of which only the loudest layers go on after those.
    FeedBudget rankingLoudest;
    FeedBudget fitting;
    FeedBudget checkingFit;
    /// For telling whether the thresholds hold.
    FeedBudget standing;

    /// For fidelity that no threshold asks for.
    Spending spare;
    /// The layers are ranked before there is a need for it where that takes no longer.
    double secondsToRankUnasked = 0;
    /// Of a decoder's prompts and their continuations together.
    size_t continuedTokens = 0;

    /// Each layer is followed to the outputs, so the work grows with the square of their number.
    static constexpr size_t mostRankedLayers = 2000;
    /// Of each of a decoder's texts. Every one of them is an observation.
    static constexpr size_t rankedTokens = 48;
    /// Beyond 50 dB nobody would trade speed for more.
    static constexpr double negligibleNoise = 1e-5;
    /// Of the saved bytes, for a margin beyond the thresholds. The thresholds themselves may cost any.
    static constexpr double bytesForMargin = 0.04;
    static constexpr double bytesForMarginOfWeights = 0.25;
    /// Where integer kernels are required but no share is set, this share of their MACs is kept: nearly all where
    /// nothing forces a change, and at least most where the thresholds do.
    static constexpr double integerShareBesideSpare = 7.0 / 8;
    static constexpr double integerShareBesideSearch = 0.5;
    /// Of the MACs that a held share leaves free. The rest allows for other sizes of input, which shift the layers'
    /// shares.
    static constexpr double spentOfFreeMacs = 0.9;
    /// Two timings of one model differ by about this much, so a smaller gain is none to rely on.
    static constexpr double leastSpeedup = 1.05;
    /// Beyond the usual margin, for a decoder's faster mode to be taken over its more faithful one.
    static constexpr double marginOfRivalDb = 3;
    /// Of the values of 4-bit weights, at most this share keeps 8 bits.
    static constexpr double shareInEightBits = 0.25;
};

/// `fast` spends its budget only on the techniques that a recipe switches on.
inline const Budget& budgetOf(const Settings& settings)
{
    // Seconds, and the fewest and the most feeds.
    static constexpr Budget usual{.channels = {0.4, 16, 56},
                                  .trials = {0.1, 8},
                                  .rankingAll = {1, 1, 8},
                                  .rankingLoudest = {3, 8, 48},
                                  .fitting = {0.4, 16},
                                  .checkingFit = {0.1, 5},
                                  .standing = {0.7, 32},
                                  .spare = {.time = 0.02, .savedBytes = 0.02},
                                  .secondsToRankUnasked = 0.2,
                                  .continuedTokens = 1536};
    static constexpr Budget best{.channels = {2, 24, 96},
                                 .trials = {0.5, 12},
                                 .rankingAll = {4, 2, 24},
                                 .rankingLoudest = {8, 12, 64},
                                 .fitting = {2, 24},
                                 .checkingFit = {0.6, 8},
                                 .standing = {10, 64},
                                 .spare = {.time = 0.2, .savedBytes = 0.04},
                                 .secondsToRankUnasked = std::numeric_limits<double>::infinity(),
                                 .continuedTokens = 12288};
    // A held share is a wish for the most faithful model that has it.
    static constexpr Budget held = [] {
        Budget budget = best;
        budget.rankingAll = usual.rankingAll;
        budget.rankingLoudest = usual.rankingLoudest;
        budget.standing = usual.standing;
        budget.continuedTokens = usual.continuedTokens;
        return budget;
    }();
    // Rounding to 4 bits leaves so much to make up for that fitting goes on gaining from more samples.
    static constexpr Budget bestOfFourBits = [] {
        Budget budget = best;
        budget.fitting = {32, 128};
        budget.checkingFit = {4, 16};
        return budget;
    }();
    static constexpr Budget fourBits = [] {
        Budget budget = usual;
        budget.rankingLoudest = {1, 2, 48};
        budget.fitting = {8, 48};
        budget.checkingFit = {1, 8};
        budget.continuedTokens = 4096;
        return budget;
    }();
    if (settings.defaults.weightBits == 4)
        return settings.preset == Preset::Best ? bestOfFourBits : fourBits;
    return settings.preset == Preset::Best ? best : settings.minIntegerShare.value_or(0) > 0 ? held : usual;
}

} // namespace ql
