#pragma once

#include <QWidget>

namespace ql {

class Document;

class TrialPanel : public QWidget {
    Q_OBJECT

public:
    explicit TrialPanel(Document& document);
};

} // namespace ql
