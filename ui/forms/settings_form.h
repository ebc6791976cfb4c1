#pragma once

#include <QScrollArea>

class QFormLayout;
class QVBoxLayout;

namespace ql {

/// Rows of labelled fields.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm();

    /// The label and its tooltip are the field's accessible name and tooltip.
    void addField(QWidget* field);
    /// Gives a field of this form another label and tooltip.
    void relabel(QWidget* field, const QString& label, const QString& tip);
    void addFullWidth(QWidget* widget);
    void setRowShown(QWidget* field, bool shown);
    void clear();

private:
    QFormLayout* m_layout;
};

/// A column of forms under headings that fold away.
class SettingsPage : public QScrollArea {
public:
    SettingsPage();

protected:
    void addWidget(QWidget* widget);
    SettingsForm* addForm();
    /// Hiding the form's parent hides its heading too.
    SettingsForm* addSection(const QString& title, bool open);

private:
    QVBoxLayout* m_column;
};

} // namespace ql
