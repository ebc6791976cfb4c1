#pragma once

#include <QCoreApplication>

namespace ql {

class Document;
class SettingsForm;

/// The mode, the weights' bits and the integer share, which depend on each other, and a line on what they come to.
class ModeFields {
    Q_DECLARE_TR_FUNCTIONS(ql::ModeFields)

public:
    static void add(Document& document, SettingsForm& form);

private:
    static QWidget* makeModeField(Document& document);
    static QWidget* makeWeightBitsField(Document& document);
    static QString describeChoices(const Document& document);
    static QString describeBlocks(const Document& document, int bits);
};

} // namespace ql
