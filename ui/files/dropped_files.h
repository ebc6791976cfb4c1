#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// Files that were dropped or opened together, by what they are.
struct DroppedFiles {
    QStringList models;
    QStringList data;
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
    /// Nothing will be calibrated, so a single set of samples is all for evaluation.
    bool forComparison = false;

    bool changesSettings() const;
    /// Puts the data, labels, class names, backend and layout into the recipe.
    void applyTo(Recipe& edited) const;
    /// What each file was taken for, once applied, so that a wrong guess is seen.
    QString describeUse(const Recipe& applied) const;
};

/// Looks into files where a name does not tell. Throws Error for one that is of no use. `openModelPath` helps to tell
/// text samples from lists of classes.
DroppedFiles sortDroppedFiles(const QStringList& paths, const QString& openModelPath);

} // namespace ql
