#pragma once

#include "core/browse/operator_tally.h"
#include "ui/forms/settings_form.h"

namespace ql {

class Document;

/// Adds a row whose label is `name`.
void addNamedField(SettingsForm& form, const QString& name, QWidget* field, const QString& explanation = {});
/// Adds a row of plain text that wraps and can be selected.
void addFact(SettingsForm& form, const QString& name, const QString& value, const QString& explanation = {});

/// What the pages for a model, a value, a node and several nodes have in common.
class InspectorPage : public SettingsPage {
    Q_OBJECT

protected:
    InspectorPage(Document& document, std::shared_ptr<const ModelStructure> structure);

    Document& document() const { return m_document; }
    const std::shared_ptr<const ModelStructure>& structure() const { return m_structure; }

    void addTitle(const QString& title, const QString& subtitle);
    /// Calls `addRow` for as many of `count` rows as a page can hold, and says how many are left out.
    static void addRows(SettingsForm& form, size_t count, const std::function<void(size_t)>& addRow);
    /// A value's name and type. The name is a link where there is an action.
    static QWidget* makeValueField(const std::string& name, const ValueType& type, const std::function<void()>& action);
    static QString typeCaptionOf(const ValueType& type);
    /// Brings the nodes into view. Empty where there are none.
    std::function<void()> revealing(std::span<const Node* const> nodes) const;
    std::function<void()> selectingValue(const std::string& name) const;

    static void addCost(SettingsForm& form, const Cost& cost);
    void addOperatorTable(SettingsForm& form, std::vector<OperatorTally> operators);
    void addMetadata(const std::string& documentation, const std::vector<std::pair<std::string, std::string>>& entries);

private:
    Document& m_document;
    std::shared_ptr<const ModelStructure> m_structure;
};

} // namespace ql
