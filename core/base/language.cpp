#include "core/base/language.h"

#include "core/base/text.h"
#include "core/base/thread_locale.h"

#include <QCoreApplication>
#include <QHash>
#include <QLibraryInfo>
#include <QThread>
#include <QTranslator>

#include <algorithm>
#include <array>
#include <atomic>

namespace ql {
namespace {

struct KnownLanguage {
    QLocale::Language language;
    QStringView code;
    QStringView name;
};

constexpr std::array knownLanguages{
    KnownLanguage{QLocale::English, u"en", u"English"},
    KnownLanguage{QLocale::Korean, u"ko", u"한국어"},
    KnownLanguage{QLocale::Japanese, u"ja", u"日本語"},
};

std::atomic<size_t> applicationLanguage = 0;

std::optional<size_t> indexOfLanguage(const QLocale& locale)
{
    const auto* found = std::ranges::find(knownLanguages, locale.language(), &KnownLanguage::language);
    if (found == knownLanguages.end())
        return std::nullopt;
    return found - knownLanguages.begin();
}

/// What a text was translated from.
struct TranslationSource {
    QByteArray context;
    QByteArray text;
    QByteArray disambiguation;
};

/// By translated text. Only the main thread uses it.
QHash<QString, TranslationSource>& translationSources()
{
    static QHash<QString, TranslationSource> sources;
    return sources;
}

/// Qt has one list of translators for all threads, so this one holds every language and chooses at each call.
class ThreadAwareTranslator : public QTranslator {
public:
    explicit ThreadAwareTranslator(QObject* parent)
        : QTranslator(parent)
    {
        for (size_t index = 0; index < knownLanguages.size(); ++index) {
            const QString code = knownLanguages[index].code.toString();
            Catalogues& catalogues = m_catalogues[index];
            if (!catalogues.own.load(u":/translations/quantlens_"_s + code))
                qWarning("The translations for \"%s\" are missing from the program.", qUtf8Printable(code));
            // Without Qt's catalogue only the standard buttons and dialogs stay in English.
            std::ignore = catalogues.qt.load(u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        }
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override
    {
        const std::optional<QLocale> scoped = LocaleScope::current();
        const Catalogues& catalogues =
            m_catalogues[scoped ? indexOfLanguage(*scoped).value_or(0) : applicationLanguage.load()];
        QString text = catalogues.own.translate(context, source, disambiguation, count);
        if (count < 0 && !scoped && QThread::currentThread() == thread())
            translationSources()[text.isNull() ? QString::fromUtf8(source) : text] = {context, source, disambiguation};
        if (!text.isNull())
            return text;
        QString qtText = catalogues.qt.translate(context, source, disambiguation, count);
        if (!qtText.isNull() || count < 0)
            return qtText;
        // A plural that no catalogue has yet still reads as English, with its digits grouped like any other count.
        return QString::fromUtf8(source)
            .replace("(s)"_L1, count == 1 ? ""_L1 : "s"_L1)
            .replace("%n"_L1, threadLocale().toString(count));
    }

private:
    struct Catalogues {
        QTranslator own;
        QTranslator qt;
    };
    std::array<Catalogues, knownLanguages.size()> m_catalogues;
};

} // namespace

QStringList availableLanguages()
{
    QStringList codes;
    for (const KnownLanguage& known : knownLanguages)
        codes << known.code.toString();
    return codes;
}

QString languageName(const QString& code)
{
    const auto* found = std::ranges::find(knownLanguages, QStringView(code), &KnownLanguage::code);
    return found == knownLanguages.end() ? code : found->name.toString();
}

QString systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const auto index = indexOfLanguage(QLocale(tag)))
            return knownLanguages[*index].code.toString();
    }
    return knownLanguages.front().code.toString();
}

void installTranslations()
{
    const QString name = u"quantlens-translator"_s;
    if (QCoreApplication::instance()->findChild<QTranslator*>(name, Qt::FindDirectChildrenOnly) != nullptr)
        return;
    auto* translator = new ThreadAwareTranslator(QCoreApplication::instance());
    translator->setObjectName(name);
    setLanguage({});
    QCoreApplication::installTranslator(translator);
}

void setLanguage(const QString& code)
{
    const QString system = systemLanguage();
    const QString chosen = availableLanguages().contains(code) ? code : system;
    applicationLanguage = availableLanguages().indexOf(chosen);
    QLocale::setDefault(chosen == system ? QLocale::system() : QLocale(chosen));
}

QString currentLanguage()
{
    return knownLanguages[applicationLanguage].code.toString();
}

std::function<QString()> followingLanguage(const QString& translated)
{
    const auto found = translationSources().constFind(translated);
    if (found == translationSources().cend())
        return [translated] { return translated; };
    return [source = *found] {
        return QCoreApplication::translate(source.context.constData(), source.text.constData(),
                                           source.disambiguation.constData());
    };
}

} // namespace ql
