#include "core/data/text/tokenizer/description.h"

namespace ql::tokenizing {
namespace {

/// Each step may lengthen the text, and real files have fewer than ten.
constexpr size_t mostSteps = 16;

/// `letter` followed a backslash. PCRE2 has other ideas of a space and of a word than Oniguruma.
QString escapeForPcre(QChar letter, bool inClass)
{
    if (letter == u's' || letter == u'S')
        return letter == u's' ? uR"(\p{White_Space})"_s : uR"(\P{White_Space})"_s;
    // Outside a class, its words also hold the superscripts and fractions of Latin-1.
    QString word = uR"(\p{Alphabetic}\p{M}\p{Nd}\p{Pc})"_s;
    if (letter == u'w' && inClass)
        return word;
    if (letter == u'w' || (letter == u'W' && !inClass))
        return (letter == u'w' ? u"[%1]"_s : u"[^%1]"_s).arg(word + u"²³¹¼½¾"_s);
    return u'\\' + letter;
}

/// The files' expressions are written for Oniguruma. Absent where classes are intersected or subtracted.
std::optional<QString> patternForPcre(QStringView source)
{
    QString pattern;
    int depth = 0;
    for (qsizetype at = 0; at < source.size(); ++at) {
        const QStringView rest = source.sliced(at);
        if (rest.size() > 1 && rest.front() == u'\\') {
            pattern += escapeForPcre(source[++at], depth > 0);
        } else if (depth > 0 && (rest.startsWith(u"&&") || rest.startsWith(u"[^"))) {
            return {};
        } else if (depth > 0 && rest.startsWith(u"[:") && rest.contains(u":]")) {
            pattern += rest.first(rest.indexOf(u":]") + 2);
            at += rest.indexOf(u":]") + 1;
        } else if (rest.front() == u'[') {
            // A class within a class only adds its members.
            pattern += depth++ == 0 ? u"["_s : QString();
        } else if (rest.front() == u']' && depth > 0) {
            pattern += --depth == 0 ? u"]"_s : QString();
        } else {
            pattern += rest.front();
        }
    }
    return pattern;
}

} // namespace

void Part::refuse(const QString& name) const
{
    throw Error(ErrorKind::Unsupported, file,
                Message::tr("This tokenizer uses “%1”, which is not built in.").arg(name.toStdString()),
                Message::tr("Tokenize the text in Python, and save an .npz file with one array for each input: "
                            "numpy.savez(\"samples.npz\", **tokenizer(texts, padding=True, return_tensors=\"np\"))"));
}

std::vector<Part> Part::steps(QStringView listKey) const
{
    if (!field.isPresent())
        return {};
    if (type() != u"Sequence")
        return {*this};
    std::vector<Part> all;
    for (const JsonField& member : field.required(listKey).items()) {
        std::ranges::move(Part{member, file}.steps(listKey), std::back_inserter(all));
        if (all.size() > mostSteps)
            field.complain(Message::tr("It has more than %1 steps.").arg(mostSteps));
    }
    return all;
}

QRegularExpression Part::pattern() const
{
    const JsonField stated = field.required(u"pattern");
    if (stated[u"String"].isPresent())
        return QRegularExpression(QRegularExpression::escape(stated[u"String"].text()));
    const QString source = stated.required(u"Regex").text();
    const std::optional<QString> translated = patternForPcre(source);
    QRegularExpression expression(translated.value_or(QString()),
                                  QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
    if (!translated || !expression.isValid())
        refuse(source);
    return expression;
}

int tokenIdIn(const JsonField& field)
{
    // New tokens are numbered on from the highest id.
    return static_cast<int>(field.integer(0, 1'000'000'000));
}

} // namespace ql::tokenizing
