#include "core/data/text/tokenizer/characters.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace ql::tokenizing {
namespace {

constexpr std::array<char16_t, 256> letterOfByte = [] {
    std::array<char16_t, 256> letters{};
    char16_t spare = 0x100;
    for (size_t byte = 0; byte < letters.size(); ++byte) {
        const bool printable = (byte > 0x20 && byte < 0x7f) || (byte > 0xa0 && byte != 0xad);
        letters[byte] = printable ? static_cast<char16_t>(byte) : spare++;
    }
    return letters;
}();

} // namespace

QString bytesAsLetters(QStringView text)
{
    QString letters;
    for (const char byte : text.toUtf8())
        letters += QChar(letterOfByte[static_cast<unsigned char>(byte)]);
    return letters;
}

QByteArray lettersAsBytes(QStringView letters)
{
    QByteArray bytes;
    for (const QChar letter : letters) {
        const auto byte = std::ranges::find(letterOfByte, letter.unicode()) - letterOfByte.begin();
        if (byte == std::ssize(letterOfByte))
            return letters.toUtf8();
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

QString textOfBytes(QByteArrayView utf8)
{
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    return decoder.decode(utf8);
}

} // namespace ql::tokenizing
