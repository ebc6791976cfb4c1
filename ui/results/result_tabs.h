#pragma once

#include <QTabWidget>

namespace ql {

class Document;
struct Bundle;

/// The panels that explain the document's result. Each is filled when it is shown.
class ResultTabs : public QTabWidget {
    Q_OBJECT

public:
    /// In the order of the tabs.
    enum class Panel : std::uint8_t { Layers, Activations, Weights, Outputs, Speed, Runs, Problems };

    explicit ResultTabs(Document& document);

    void showPanel(Panel panel) { setCurrentIndex(static_cast<int>(panel)); }

private:
    void countProblems(const Bundle* bundle);
};

} // namespace ql
