#include "core/data/text/tokenizer/word_models.h"

namespace ql::tokenizing {

QString modelTypeOf(const Part& model)
{
    if (model[u"type"].isPresent())
        return model.type();
    if (model[u"merges"].isPresent())
        return u"BPE"_s;
    if (model[u"vocab"].value().isArray())
        return u"Unigram"_s;
    return model[u"max_input_chars_per_word"].isPresent() ? u"WordPiece"_s : u"WordLevel"_s;
}

WordModel readWordModel(const Part& model, const Vocabulary& vocabulary)
{
    const QString type = modelTypeOf(model);
    if (type == u"WordPiece")
        return readWordPiece(model, vocabulary);
    if (type == u"BPE")
        return readBytePairs(model, vocabulary);
    if (type == u"Unigram")
        return readUnigram(model, vocabulary);
    model.refuse(type);
}

int requireToken(const Part& model, const Vocabulary& vocabulary, QStringView start, QStringView end)
{
    if (const std::optional<int> id = vocabulary.tokens.find(start, end))
        return *id;
    throw Error(ErrorKind::InvalidData, model.file,
                Message::tr("The vocabulary lacks the token %1.").arg(start.toString().append(end)),
                Message::tr("Copy tokenizer.json again from the model's repository."));
}

} // namespace ql::tokenizing
