#include "core/data/text/tokenizer/normalizer.h"

#include "core/data/text/tokenizer/characters.h"

#include <array>

namespace ql::tokenizing {
namespace {

/// Whether it never combines, or changes places, with what stands before it.
bool startsAfresh(QStringView character)
{
    const QString parts = character.toString().normalized(QString::NormalizationForm_KD);
    const char32_t first = codeOf(characterAt(parts, 0));
    const bool endsSyllable = first >= 0x1160 && first <= 0x11ff;
    return !QChar::isMark(first) && !endsSyllable && !QChar::isSurrogate(first);
}

/// In stretches, since Qt's time grows with the square of what it composes or reorders.
QString inNormalForm(const QString& text, QString::NormalizationForm form)
{
    constexpr qsizetype stretch = 512;
    QString normal;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        end = std::min(start + stretch, text.size());
        while (end < text.size()
               && (text[end].isLowSurrogate() || (end < start + 2 * stretch && !startsAfresh(characterAt(text, end)))))
            ++end;
        normal += text.sliced(start, end - start).normalized(form);
    }
    return normal;
}

template <typename Test> QString withoutCharacters(QStringView text, const Test& isDropped)
{
    QString kept;
    kept.reserve(text.size());
    forEachCharacter(text, [&](QStringView character, char32_t code) {
        if (!isDropped(code))
            kept += character;
    });
    return kept;
}

bool isCjkIdeograph(char32_t c)
{
    // BERT's own list, which leaves out kana, Hangul and the newer extensions.
    static constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{0x3400, 0x4dbf},
                                                                          {0x4e00, 0x9fff},
                                                                          {0xf900, 0xfaff},
                                                                          {0x20000, 0x2a6df},
                                                                          {0x2a700, 0x2b81f},
                                                                          {0x2b920, 0x2ceaf},
                                                                          {0x2f800, 0x2fa1f}}};
    return c >= blocks.front().first
        && std::ranges::any_of(blocks, [&](const auto& block) { return c >= block.first && c <= block.second; });
}

bool isUnwantedByBert(char32_t c)
{
    if (c == u'\t' || c == u'\n' || c == u'\r')
        return false;
    const QChar::Category category = QChar::category(c);
    return c == QChar::ReplacementCharacter || category == QChar::Other_Control || category == QChar::Other_Format
        || category == QChar::Other_PrivateUse;
}

TextRewrite readBertNormalizer(const Part& part)
{
    const bool cleans = part.valueOr(u"clean_text", false);
    const bool spacesIdeographs = part.valueOr(u"handle_chinese_chars", false);
    const bool lowers = part.valueOr(u"lowercase", false);
    const bool stripsAccents = part.valueOr(u"strip_accents", lowers);
    return [=](const QString& text) {
        QString result;
        result.reserve(text.size());
        forEachCharacter(text, [&](QStringView character, char32_t code) {
            if (spacesIdeographs && isCjkIdeograph(code))
                result.append(u' ').append(character).append(u' ');
            else if (!cleans || !isUnwantedByBert(code))
                result += cleans && QChar::isSpace(code) ? QStringView(u" ") : character;
        });
        if (stripsAccents) {
            result = withoutCharacters(inNormalForm(result, QString::NormalizationForm_D),
                                       [](char32_t code) { return QChar::category(code) == QChar::Mark_NonSpacing; });
        }
        return lowers ? result.toLower() : result;
    };
}

TextRewrite readStrip(const Part& part)
{
    return [left = part.valueOr(u"strip_left", false), right = part.valueOr(u"strip_right", false)](QStringView text) {
        while (left && !text.isEmpty() && text.front().isSpace())
            text = text.sliced(1);
        while (right && !text.isEmpty() && text.back().isSpace())
            text.chop(1);
        return text.toString();
    };
}

/// QString::replace() would read a backslash in the new text as a reference.
TextRewrite readReplace(const Part& part)
{
    return [part, pattern = part.pattern(), content = part[u"content"].text()](const QString& text) {
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            result.append(QStringView(text).mid(done, match.capturedStart() - done)).append(content);
            done = match.capturedEnd();
            requireModerateGrowth(text, result, part);
        }
        return result.append(QStringView(text).mid(done));
    };
}

TextRewrite readNormalizerStep(const Part& part)
{
    static const QHash<QString, QString::NormalizationForm> forms{{u"NFC"_s, QString::NormalizationForm_C},
                                                                  {u"NFD"_s, QString::NormalizationForm_D},
                                                                  {u"NFKC"_s, QString::NormalizationForm_KC},
                                                                  {u"NFKD"_s, QString::NormalizationForm_KD}};
    const QString type = part.type();
    if (forms.contains(type))
        return [form = forms[type]](const QString& text) { return inNormalForm(text, form); };
    if (type == u"BertNormalizer")
        return readBertNormalizer(part);
    if (type == u"Lowercase")
        return [](const QString& text) { return text.toLower(); };
    if (type == u"StripAccents")
        return [](const QString& text) { return withoutCharacters(text, [](char32_t c) { return QChar::isMark(c); }); };
    if (type == u"Strip")
        return readStrip(part);
    if (type == u"Replace")
        return readReplace(part);
    if (type == u"Prepend")
        return [start = part[u"prepend"].text()](const QString& text) { return start + text; };
    if (type == u"Precompiled")
        return readPrecompiled(part);
    part.refuse(type);
}

} // namespace

TextRewrite readNormalizer(const Part& part)
{
    std::vector<TextRewrite> steps;
    for (const Part& step : part.steps(u"normalizers"))
        steps.push_back(readNormalizerStep(step));
    return [part, steps](const QString& text) {
        QString result = text;
        for (const TextRewrite& step : steps) {
            if (!result.isEmpty())
                result = step(result);
            requireModerateGrowth(text, result, part);
        }
        return result;
    };
}

void requireModerateGrowth(QStringView before, QStringView after, const Part& part)
{
    // One character becomes at most 18 in any normal form of Unicode.
    constexpr qsizetype mostGrowth = 64;
    if (after.size() > mostGrowth * before.size())
        part.field.complain(Message::tr("It makes a text more than %1 times as long.").arg(mostGrowth));
}

} // namespace ql::tokenizing
