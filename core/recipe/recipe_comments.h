#pragma once

#include <QJsonObject>

/// The "comment" keys that people write into a recipe, which no setting holds.
namespace ql {

/// In an object whose keys are the names of inputs or outputs, one of which may be called "comment" itself.
bool isCommentAmongNames(const QString& key, const QJsonValue& value);

/// Gives `recipe` the comments of the file at `earlierPath`, wherever what they stood beside is still there.
/// A file that is missing or unreadable has none.
QJsonObject withCommentsOf(const QString& earlierPath, const QJsonObject& recipe);

} // namespace ql
