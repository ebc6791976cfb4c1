#include "core/base/control_characters.h"

#include "core/base/text.h"

namespace ql {
namespace {

bool steersTheDisplay(QChar letter)
{
    const char16_t code = letter.unicode();
    // Unicode's line and paragraph separators, and the marks that reverse the direction of what follows.
    return letter.category() == QChar::Other_Control || (code >= 0x2028 && code <= 0x202E)
        || (code >= 0x2066 && code <= 0x2069);
}

} // namespace

QString visibleOnOneLine(const QString& text)
{
    QString line = text;
    line.replace(u'\n', "\\n"_L1).replace(u'\r', "\\r"_L1).replace(u'\t', "\\t"_L1);
    for (QChar& letter : line) {
        if (steersTheDisplay(letter))
            letter = QChar::ReplacementCharacter;
    }
    return line;
}

} // namespace ql
