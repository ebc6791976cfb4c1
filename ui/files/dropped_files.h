#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// What samples are dropped for. By their kind, a single one is tried and more become the recipe's data, whose
/// name says whether it calibrates or verifies.
enum class DropPurpose : std::uint8_t { ByKind, Trying, Calibrating, Verifying };

/// Files that were dropped or opened together, by what they are.
struct DroppedFiles {
    QStringList models;
    QStringList data;
    /// To be tried, and so no part of the recipe.
    QStringList samples;
    QStringList libraries;
    QString labels;
    QString classNames;
    QString backend;
    QString detectorLayout;
    QString bundle;
    QString recipePath;
    std::optional<Recipe> recipe;
    /// Whether applyTo() first clears the recipe's data and what describes it.
    bool replacesData = false;
    DropPurpose purpose = DropPurpose::ByKind;

    bool changesSettings() const;
    /// Where one set of samples could either calibrate or verify, that of the two which applyTo() does not choose.
    std::optional<DropPurpose> otherPurpose(const Recipe& current) const;
    /// Puts the data, labels, class names, backend and layout into the recipe.
    void applyTo(Recipe& edited) const;
    /// What each file was taken for, once applied, so that a wrong guess is seen.
    QString describeUse(const Recipe& applied) const;
    /// All that the drop is about to do, where the recipe is `current`.
    QString describeDrop(Recipe current) const;
};

/// Looks into files where a name does not tell. Throws Error for one that is of no use. The open model, which may be
/// null, helps to tell text samples from lists of classes, and one sample from many.
DroppedFiles sortDroppedFiles(const QStringList& paths, const Model* openModel,
                              DropPurpose purpose = DropPurpose::ByKind);

} // namespace ql
