#pragma once

#include "ui/forms/setting_fields.h"

class QPushButton;
class QToolButton;

namespace ql {

/// A file or folder of the recipe. A click chooses it, and the window hands it what is dropped on it.
class PathField : public QWidget {
    Q_OBJECT

public:
    enum class Accepts : std::uint8_t { Data, Labels, Table };

    PathField(RecipeEditor& editor, Setting<QString> setting, Accepts accepts, QString placeholder);

    void setPath(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    RecipeEditor& m_editor;
    Setting<QString> m_setting;
    QString m_placeholder;
    QPushButton* m_choose;
    QToolButton* m_clear;
};

Setting<QString> calibrationSetting();
Setting<QString> evaluationSetting();

/// These ask in a dialog, and change nothing where it is cancelled.
void chooseDataFolder(QWidget* parent, RecipeEditor& editor, const Setting<QString>& setting);
void chooseDataFile(QWidget* parent, RecipeEditor& editor, const Setting<QString>& setting);

} // namespace ql
