#include "ui/shell/tab_order.h"

#include <QScrollArea>

#include <algorithm>

namespace ql {
namespace {

/// The groups that lines can part without crossing a widget: rows from the top, or columns from the left.
QList<QWidgetList> bandsOf(QWidgetList widgets, Qt::Orientation direction)
{
    const auto spanOf = [direction](const QWidget* widget) {
        const QRect place = widget->geometry();
        return direction == Qt::Vertical ? std::pair(place.top(), place.bottom())
                                         : std::pair(place.left(), place.right());
    };
    std::ranges::stable_sort(widgets, {}, spanOf);
    QList<QWidgetList> bands;
    for (int reach = INT_MIN; QWidget * widget : std::as_const(widgets)) {
        // A tab bar overlaps its pages by a pixel or two.
        constexpr int overlap = 2;
        if (spanOf(widget).first + overlap > reach)
            bands.emplace_back();
        bands.back() << widget;
        reach = std::max(reach, spanOf(widget).second);
    }
    return bands;
}

QWidgetList inReadingOrder(const QWidgetList& siblings)
{
    for (const Qt::Orientation direction : {Qt::Vertical, Qt::Horizontal}) {
        if (const QList<QWidgetList> bands = bandsOf(siblings, direction); bands.size() > 1) {
            QWidgetList ordered;
            for (const QWidgetList& band : bands)
                ordered << inReadingOrder(band);
            return ordered;
        }
    }
    return siblings;
}

void addTabStops(QWidget& widget, QWidgetList& stops)
{
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 ? widget.focusProxy() == nullptr
                                                   : widget.window()->focusWidget() == &widget)
        stops << &widget;
    QWidgetList children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf(
        [](const QWidget* child) { return child->isWindow() || child->isHidden() || !child->isEnabled(); });
    for (QWidget* child : inReadingOrder(children))
        addTabStops(*child, stops);
}

} // namespace

bool focusInReadingOrder(QWidget& window, bool forward)
{
    QWidgetList stops;
    addTabStops(window, stops);
    if (stops.isEmpty())
        return false;
    if (!forward)
        std::ranges::reverse(stops);
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    QWidget* next = stops[(stops.indexOf(window.focusWidget()) + 1) % stops.size()];
    next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    // A scroll area follows the focus by itself only while that moves within it.
    for (QWidget* around = next->parentWidget(); around != nullptr; around = around->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(around))
            area->ensureWidgetVisible(next);
    }
    return true;
}

} // namespace ql
