#pragma once

#include "core/base/json_field.h"
#include "core/data/pictures/preprocessing.h"
#include "core/model/model.h"

namespace ql {

/// What a model's own files say about preparing its pictures.
struct StatedPreprocessing {
    /// "preprocessor_config.json", or the like.
    Message source;
    Preprocessing values;
    /// Keys that may change the pixels, and that `values` do not stand for.
    QStringList unfollowedKeys;
    /// The processor's name, where its code is not known and may do more than its keys say.
    QString unknownProcessor;
    /// The key that gives the size, or says that pictures keep theirs.
    QString sizeKey;
    /// The way for a model that fixes its size, where the source has one of its own for that.
    std::optional<ResizeMode> resizeWhereFixed;
};

/// From Hugging Face's processor files, Ultralytics' metadata or timm's config.json, whichever comes first.
/// Throws Error where a value is malformed.
std::optional<StatedPreprocessing> statedPreprocessing(const Model& model);

/// `modelType` is that of config.json, and tells the processor where `config` names none.
StatedPreprocessing readProcessorConfig(const JsonField& config, const QString& modelType);

/// One number, or a list of them, times `factor`. Equal numbers become one.
std::vector<double> statedNumbers(const JsonField& field, double factor);
int statedSide(const JsonField& field);

/// Makes `values` resize for `box` in the way that they name, and then keep the middle `crop` of that.
void cropAfterResizing(Preprocessing& values, QSize box, QSize crop, std::optional<double> statedFraction = {});

} // namespace ql
