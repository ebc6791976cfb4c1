#pragma once

#include "core/data/text/tokenizer/vocabulary.h"

#include <functional>

namespace ql::tokenizing {

/// Appends the ids of one word. It refers to the vocabulary that it was read with.
using WordModel = std::function<void(QStringView word, Ids& ids)>;

/// Early files leave it out, and their keys tell it.
QString modelTypeOf(const Part& model);

WordModel readWordModel(const Part& model, const Vocabulary& vocabulary);

WordModel readWordPiece(const Part& model, const Vocabulary& vocabulary);
WordModel readBytePairs(const Part& model, const Vocabulary& vocabulary);
WordModel readUnigram(const Part& model, const Vocabulary& vocabulary);

/// The id of `start` followed by `end`. Throws Error where the vocabulary lacks it.
int requireToken(const Part& model, const Vocabulary& vocabulary, QStringView start, QStringView end = {});

} // namespace ql::tokenizing
