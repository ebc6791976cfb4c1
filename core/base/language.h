#pragma once

#include <QStringList>

#include <functional>

namespace ql {

/// "en", "ko" and "ja".
QStringList availableLanguages();
/// In that language itself, so that someone who reads no other can find it.
QString languageName(const QString& code);
/// The first of the user's languages that is available, or else "en".
QString systemLanguage();

/// Makes tr() and Message follow setLanguage(), or the calling thread's LocaleScope, and starts in the system's
/// language. Call it once the application object exists; more calls do nothing.
void installTranslations();

/// An empty or unknown code follows the system. Numbers follow the language too, unless it is the system's, whose
/// own number format is then kept. Widgets that exist already keep their text.
void setLanguage(const QString& code);
QString currentLanguage();

/// For a text that tr() gave on the main thread: gives the same again, in the language of the moment. Any other text,
/// such as one whose placeholders were filled, stays as it is; a Message serves there.
std::function<QString()> followingLanguage(const QString& translated);

} // namespace ql
