#include "ui/shell/tool_pages.h"

#include "ui/common/icons.h"
#include "ui/document/document.h"
#include "ui/workbench/diff/diff_panel.h"
#include "ui/workbench/edit/edit_panel.h"
#include "ui/workbench/profile/profile_panel.h"
#include "ui/workbench/trial/trial_panel.h"

#include <QActionGroup>
#include <QToolBar>
#include <QToolButton>

namespace ql {

ToolPages::ToolPages(Document& document, QWidget* browsePage)
{
    auto* group = new QActionGroup(this);
    const auto add = [&](QWidget* page, QStringView icon, const QString& word, const QString& title) {
        const int index = addWidget(page);
        QAction* action = group->addAction(lineIcon(icon), title);
        action->setIconText(word);
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        action->setToolTip(u"%1 (%2)"_s.arg(title, action->shortcut().toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, &document,
                [&document, index] { emit document.toolRequested(static_cast<Tool>(index)); });
    };
    add(browsePage, u"graph", tr("Browse"), tr("Browse Patterns and Outline"));
    add(new TrialPanel(document), u"image", tr("Try"), tr("Try a Sample"));
    add(new ProfilePanel(document), u"speed", tr("Profile"), tr("Time Each Node"));
    add(new EditPanel(document), u"edit", tr("Edit", "a tool's name"), tr("Edit the Model"));
    add(new DiffPanel(document), u"compare", tr("Diff"), tr("Diff with Another Model"));
    m_actions = group->actions();
    m_actions.front()->setChecked(true);
    connect(this, &QStackedWidget::currentChanged, group, [this](int index) {
        if (index >= 0)
            m_actions[index]->setChecked(true);
    });
}

QToolBar* ToolPages::makeBar()
{
    auto* bar = new QToolBar(tr("Workbench"));
    bar->setObjectName(u"workbench"_s);
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->addActions(m_actions);
    for (QAction* action : std::as_const(m_actions))
        bar->widgetForAction(action)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return bar;
}

} // namespace ql
