#include "ui/settings/path_field.h"

#include "core/data/data_kind.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace ql {
namespace {

QString startingFolder(const RecipeEditor& editor, const Setting<QString>& setting)
{
    const Recipe& recipe = editor.current();
    for (const QString& path : {setting.get(recipe), recipe.calibrationPath, recipe.modelPath}) {
        if (!path.isEmpty())
            return QFileInfo(path).absolutePath();
    }
    return {};
}

void chooseFile(QWidget* parent, RecipeEditor& editor, const Setting<QString>& setting, const QString& filter)
{
    const QString path = QFileDialog::getOpenFileName(parent, setting.label, startingFolder(editor, setting),
                                                      filter + ";;"_L1 + PathField::tr("All files (*)"));
    if (!path.isEmpty())
        setting.change(editor, path);
}

} // namespace

Setting<QString> calibrationSetting()
{
    return settingAt(PathField::tr("Calibration data"),
                     PathField::tr("Samples like those that the model will really see; a hundred or more serve well. "
                                   "Drop a folder of pictures, a .npy or .npz file, or a text file."),
                     &Recipe::calibrationPath);
}

Setting<QString> evaluationSetting()
{
    return settingAt(
        PathField::tr("Evaluation data"),
        PathField::tr("Other samples, on which the quantized model is checked against the original. Without "
                      "them, a part of the calibration data is set aside."),
        &Recipe::evaluationPath);
}

void chooseDataFolder(QWidget* parent, RecipeEditor& editor, const Setting<QString>& setting)
{
    const QString path = QFileDialog::getExistingDirectory(parent, setting.label, startingFolder(editor, setting));
    if (!path.isEmpty())
        setting.change(editor, path);
}

void chooseDataFile(QWidget* parent, RecipeEditor& editor, const Setting<QString>& setting)
{
    chooseFile(parent, editor, setting, PathField::tr("Samples (%1)").arg(dataFilePatterns().join(u' ')));
}

PathField::PathField(RecipeEditor& editor, Setting<QString> setting, Accepts accepts, QString placeholder)
    : m_editor(editor)
    , m_setting(std::move(setting))
    , m_placeholder(std::move(placeholder))
    , m_choose(new QPushButton)
    , m_clear(makeIconButton(lineIcon(u"close", Tone::Muted), {}))
{
    describeField(*this, m_setting.label, m_setting.tip);
    describeField(*m_choose, m_setting.label, m_setting.tip);
    m_choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto chooseOneFile = [this, accepts] {
        if (accepts == Accepts::Data)
            chooseDataFile(this, m_editor, m_setting);
        else
            chooseFile(this, m_editor, m_setting, tr("Tables and lists (*.csv *.tsv *.txt *.json *.jsonl *.npy)"));
    };
    if (accepts == Accepts::Table) {
        connect(m_choose, &QPushButton::clicked, this, chooseOneFile);
    } else {
        auto* menu = new QMenu(m_choose);
        menu->addAction(lineIcon(u"folder"), tr("Folder…"), this,
                        [this] { chooseDataFolder(this, m_editor, m_setting); });
        menu->addAction(lineIcon(u"file"), tr("File…"), this, chooseOneFile);
        m_choose->setMenu(menu);
    }

    describeField(*m_clear, tr("Clear %1").arg(m_setting.label), tr("Stops using it. The files are not touched."));
    connect(m_clear, &QToolButton::clicked, this, [this] { setPath({}); });

    setLayout(makeRow({{m_choose, 1}, {m_clear}}, noGaps));
    followRecipe(m_editor, *this, [this] { refresh(); });
}

void PathField::setPath(const QString& path)
{
    m_setting.change(m_editor, path);
}

void PathField::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void PathField::refresh()
{
    const QString path = m_setting.get(m_editor.current());
    m_clear->setVisible(!path.isEmpty());
    m_choose->setToolTip(plainToolTip(path.isEmpty() ? m_setting.tip : QDir::toNativeSeparators(path)));

    const int room = width() - 2 * spacing::wide - (path.isEmpty() ? 0 : m_clear->sizeHint().width());
    const QString name = path.isEmpty() ? m_placeholder : QDir(path).dirName();
    m_choose->setText(plainCaption(fontMetrics().elidedText(name, Qt::ElideMiddle, room)));
}

} // namespace ql
