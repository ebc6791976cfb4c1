#pragma once

#include "core/bundle/bundle.h"

#include <QWidget>

class QStackedLayout;
class QVBoxLayout;

namespace ql {

class Document;
class EmptyState;

/// One tab of the results. It is filled only while it can be seen, so a new result costs one panel's time.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    /// Otherwise wrapped text in one panel would make every table's preferred height the dock's least.
    bool hasHeightForWidth() const override { return false; }

protected:
    /// `purpose` says what the panel will show, while there is no result.
    ResultPanel(Document& document, QStringView icon, QString purpose);

    /// Shows bundle(), which is not null, or calls showEmpty().
    virtual void fill() = 0;
    /// While there is no result.
    virtual void fillWithoutResult();
    /// After each fill() that shows something, and whenever the selection or the settings change.
    virtual void followDocument() {}

    void refill();
    void showContent();
    void showEmpty(const QString& title, const QString& hint);
    /// Says why the result lacks what the panel shows.
    void showNotMeasured(const QString& title);

    Document& document() const { return m_document; }
    /// The one that the panel was last filled with.
    const BundlePtr& bundle() const { return m_bundle; }
    QVBoxLayout& contentLayout() const { return *m_contentLayout; }
    /// Whether settings made from this result can reach a run.
    bool canEditRules() const;
    bool isSelected(const std::vector<NodeId>& nodes) const;

    /// The row whose `nodesOf(row)` holds a selected node; `current` wins where several do.
    template <typename NodesOf>
    std::optional<size_t> selectedRow(size_t count, std::optional<size_t> current, const NodesOf& nodesOf) const
    {
        if (current && *current < count && isSelected(nodesOf(*current)))
            return current;
        for (size_t row = 0; row < count; ++row) {
            if (isSelected(nodesOf(row)))
                return row;
        }
        return {};
    }

    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    Document& m_document;
    QString m_purpose;
    BundlePtr m_bundle;
    QStackedLayout* m_pages;
    EmptyState* m_empty;
    QVBoxLayout* m_contentLayout;
    bool m_needsFill = true;
};

} // namespace ql
