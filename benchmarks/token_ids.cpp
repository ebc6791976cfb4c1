// token_ids TOKENIZER CASES: encodes each [text, second text or null, limit, keeps the end] of the JSON list in CASES,
// and prints the ids, the type ids, the spelled text and the times as JSON. benchmarks/tokenizers_check.py compares
// these with Hugging Face's.

#include "core/base/json_file.h"
#include "core/base/text_file.h"
#include "core/data/text/tokenizer.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonArray>

#include <iostream>

using namespace ql;

namespace {

QJsonArray jsonOf(const std::vector<std::int64_t>& numbers)
{
    QJsonArray list;
    for (const std::int64_t number : numbers)
        list << qint64(number);
    return list;
}

QJsonObject encodeAll(const QString& tokenizerPath, const QJsonArray& cases)
{
    QElapsedTimer timer;
    timer.start();
    const Tokenizer tokenizer(readJsonObject(tokenizerPath, ErrorKind::InvalidData), tokenizerPath);
    const qint64 loading = timer.restart();
    std::vector<EncodedText> encoded;
    for (const QJsonValue one : cases) {
        const std::optional<QString> second = one[1].isString() ? std::optional(one[1].toString()) : std::nullopt;
        encoded.push_back(
            tokenizer.encode(one[0].toString(), {static_cast<size_t>(one[2].toInteger()), one[3].toBool()}, second));
    }
    const qint64 encoding = timer.elapsed();
    QJsonArray results;
    for (const EncodedText& text : encoded)
        results << QJsonArray{jsonOf(text.ids), jsonOf(text.typeIds), tokenizer.spell(text.ids).join(QString())};
    return {{u"load_ms"_s, loading}, {u"encode_ms"_s, encoding}, {u"results"_s, results}};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        const QString path = arguments.value(2);
        const QJsonArray cases =
            parseJson(readTextFile(path, ErrorKind::InvalidData), path, ErrorKind::InvalidData).array();
        std::cout << QJsonDocument(encodeAll(arguments.value(1), cases)).toJson(QJsonDocument::Compact).toStdString();
        return 0;
    } catch (const Error& error) {
        std::cerr << error.text().toStdString() << '\n';
        return 1;
    }
}
