#pragma once

#include "core/scheme/settings.h"

namespace ql {

/// The recipe's switches, with the preset deciding those that it leaves open.
struct ActiveTechniques {
    explicit ActiveTechniques(const Settings& settings)
    {
        const Techniques& chosen = settings.techniques;
        const bool refines = settings.preset != Preset::Fast;
        rangeSearch = chosen.rangeSearch.value_or(refines);
        equalization = chosen.equalization.value_or(refines);
        outlierMigration = chosen.outlierMigration.value_or(refines);
        biasCorrection = chosen.biasCorrection.value_or(refines);
        errorCompensation = chosen.errorCompensation.value_or(refines);
        structure = chosen.structure.value_or(true);
        costModel = chosen.costModel.value_or(refines);
        sensitivity = chosen.sensitivity.value_or(refines);
        search = chosen.search.value_or(settings.preset == Preset::Best);
    }

    bool rescales() const { return equalization || outlierMigration; }
    bool fitsWeights() const { return biasCorrection || errorCompensation; }
    /// The share of plain rounding's weight noise that is expected to remain in the end.
    double weightNoise() const { return errorCompensation ? 0.3 : 1; }

    bool rangeSearch;
    bool equalization;
    bool outlierMigration;
    bool biasCorrection;
    bool errorCompensation;
    bool structure;
    bool costModel;
    bool sensitivity;
    bool search;
};

} // namespace ql
