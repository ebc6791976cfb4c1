#pragma once

#include "core/data/text/tokenizer/description.h"

#include <functional>

namespace ql::tokenizing {

using TextRewrite = std::function<QString(const QString&)>;

/// What is done to a text before it is split. The result throws Error where the file makes a text grow beyond reason.
TextRewrite readNormalizer(const Part& part);

/// SentencePiece's table of replacements.
TextRewrite readPrecompiled(const Part& part);

/// Throws Error, naming the part, where `after` is far longer than any normal form of `before`.
void requireModerateGrowth(QStringView before, QStringView after, const Part& part);

} // namespace ql::tokenizing
