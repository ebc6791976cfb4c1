#include "ui/look/flat_style.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"

#include <QMainWindow>
#include <QPainter>
#include <QStyleOption>

namespace ql {
namespace {

bool hasState(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return hasState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isPrimaryButton(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton)
        && hasState(*option, QStyle::State_Enabled);
}

QColor hairlineColour(const QStyleOption& option)
{
    return toneColour(Tone::Border, option.palette);
}

QColor fieldOutline(const QStyleOption& option)
{
    return blendColours(hairlineColour(option), option.palette.color(QPalette::WindowText), 0.12);
}

/// `fill`, a little stronger under the pointer and stronger again when pressed.
QColor respondingFill(const QStyleOption& option, const QColor& fill)
{
    const bool down = hasState(option, QStyle::State_Sunken) || hasState(option, QStyle::State_On);
    const bool hovered = hasState(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    return blendColours(fill, option.palette.color(QPalette::WindowText), down ? 0.14 : (hovered ? 0.07 : 0));
}

void drawRoundedBox(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& outline, qreal radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawButtonPanel(const QStyleOption& option, QPainter& painter)
{
    const bool primary = isPrimaryButton(&option);
    const QColor fill = respondingFill(option, option.palette.color(primary ? QPalette::Highlight : QPalette::Button));
    QColor outline = primary ? fill : fieldOutline(option);
    if (hasKeyboardFocus(option))
        outline = primary ? option.palette.color(QPalette::WindowText) : toneColour(Tone::Accent, option.palette);
    drawRoundedBox(painter, option.rect, fill, outline);
}

void drawCheckBox(const QStyleOption& option, QPainter& painter)
{
    const bool on = hasState(option, QStyle::State_On) || hasState(option, QStyle::State_NoChange);
    const QColor fill = option.palette.color(on ? QPalette::Highlight : QPalette::Base);
    drawRoundedBox(painter, option.rect, fill, on ? fill : toneColour(Tone::Muted, option.palette), 3);
    if (hasState(option, QStyle::State_On))
        lineIcon(u"check").paint(&painter, option.rect, Qt::AlignCenter, QIcon::Selected);
}

void drawBottomLine(QPainter& painter, const QRect& rect, const QColor& colour, int thickness = 1)
{
    painter.fillRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness, colour);
}

void drawTabShape(const QStyleOption& option, QPainter& painter)
{
    painter.fillRect(option.rect, respondingFill(option, option.palette.color(QPalette::Window)));
    if (hasState(option, QStyle::State_Selected))
        drawBottomLine(painter, option.rect, toneColour(Tone::Accent, option.palette), 2);
    else
        drawBottomLine(painter, option.rect, hairlineColour(option));
}

void drawProgressFill(const QStyleOptionProgressBar& bar, QPainter& painter)
{
    QRect filled = bar.rect;
    filled.setWidth(qRound(1.0 * filled.width() * (bar.progress - bar.minimum) / (bar.maximum - bar.minimum)));
    const QColor colour = bar.palette.color(QPalette::Highlight);
    if (filled.width() > 1)
        drawRoundedBox(painter, filled, colour, colour, 3);
}

void drawSplitter(const QStyleOption& option, QPainter& painter)
{
    const QRect& rect = option.rect;
    const QColor colour =
        hasState(option, QStyle::State_MouseOver) ? toneColour(Tone::Accent, option.palette) : hairlineColour(option);
    painter.fillRect(rect.width() < rect.height() ? QRect(rect.center().x(), rect.top(), 1, rect.height())
                                                  : QRect(rect.left(), rect.center().y(), rect.width(), 1),
                     colour);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle(u"Fusion"_s)
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        drawButtonPanel(*option, *painter);
        break;
    case PE_PanelButtonTool:
        if (const QColor fill = respondingFill(*option, option->palette.color(QPalette::Window));
            hasState(*option, State_AutoRaise)) {
            drawRoundedBox(*painter, option->rect, fill, fill);
        } else {
            drawButtonPanel(*option, *painter);
        }
        break;
    case PE_FrameLineEdit:
        drawRoundedBox(
            *painter, option->rect, Qt::transparent,
            hasState(*option, State_HasFocus) ? toneColour(Tone::Accent, option->palette) : fieldOutline(*option), 3);
        break;
    case PE_Frame:
        drawRoundedBox(*painter, option->rect, Qt::transparent, hairlineColour(*option), 0);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        drawCheckBox(*option, *painter);
        break;
    case PE_FrameTabBarBase:
        drawBottomLine(*painter, option->rect, hairlineColour(*option));
        break;
    case PE_IndicatorDockWidgetResizeHandle:
        drawSplitter(*option, *painter);
        break;
    case PE_PanelStatusBar:
        painter->fillRect(option->rect.left(), option->rect.top(), option->rect.width(), 1, hairlineColour(*option));
        break;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, option->palette.window());
        break;
    case PE_FrameStatusBarItem:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (element == CE_PushButtonLabel && isPrimaryButton(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, label.palette.color(QPalette::HighlightedText));
        label.icon = label.icon.pixmap(label.iconSize, painter->device()->devicePixelRatioF(), QIcon::Selected);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ToolButtonLabel && tool != nullptr
               && tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        // Qt leaves all the spare width behind the text, so that the icon touches the edge of a pressed button.
        QStyleOptionToolButton label = *tool;
        label.rect.translate(3, 0);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ToolBar || element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
        if (element == CE_ToolBar && !option->state.testFlag(State_Horizontal))
            painter->fillRect(option->rect.right(), option->rect.top(), 1, option->rect.height(),
                              hairlineColour(*option));
        else if (element != CE_ToolBar
                 || (widget != nullptr && qobject_cast<QMainWindow*>(widget->parent()) != nullptr))
            drawBottomLine(*painter, option->rect, hairlineColour(*option));
        if (element == CE_HeaderSection)
            painter->fillRect(option->rect.right(), option->rect.top() + 4, 1, option->rect.height() - 8,
                              hairlineColour(*option));
    } else if (element == CE_TabBarTabShape) {
        drawTabShape(*option, *painter);
    } else if (element == CE_Splitter) {
        drawSplitter(*option, *painter);
    } else if (element == CE_ProgressBarGroove) {
        drawRoundedBox(*painter, option->rect, hairlineColour(*option), hairlineColour(*option), 3);
    } else if (element == CE_ProgressBarContents && bar != nullptr && bar->maximum > bar->minimum) {
        drawProgressFill(*bar, *painter);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const QColor window = option->palette.color(QPalette::Window);
    const bool active = hasState(*option, State_MouseOver) || hasState(*option, State_Sunken);
    const QColor handle = blendColours(window, option->palette.color(QPalette::WindowText), active ? 0.45 : 0.25);
    painter->fillRect(option->rect, window);
    drawRoundedBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), handle,
                   handle, 3);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    // There are no arrows: the bar is made longer by two of them, which then lie outside it.
    const bool horizontal = bar->orientation == Qt::Horizontal;
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint along = horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
    QStyleOptionSlider longer = *bar;
    longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * along);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-along);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return fusion + QSize(spacing::normal, 2);
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
        return fusion + QSize(0, 2);
    case CT_TabBarTab:
        return fusion + QSize(0, spacing::tight);
    default:
        return fusion;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ToolBarIconSize:
        return 18;
    case PM_ToolBarItemSpacing:
    case PM_ToolBarItemMargin:
    case PM_HeaderMargin:
        return spacing::tight;
    case PM_DockWidgetSeparatorExtent:
    case PM_FocusFrameHMargin:
        return 3;
    case PM_ScrollBarExtent:
        return 12;
    case PM_TabBarTabHSpace:
        return 20;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    switch (hint) {
    // Scrolling past a setting must not change it.
    case SH_ComboBox_AllowWheelScrolling:
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_MessageBoxInformation:
        return severityIcon(Severity::Information);
    case SP_MessageBoxWarning:
        return severityIcon(Severity::Warning);
    case SP_MessageBoxCritical:
        return severityIcon(Severity::Failure);
    case SP_MessageBoxQuestion:
        return lineIcon(u"help", Tone::Accent);
    case SP_LineEditClearButton:
    case SP_DockWidgetCloseButton:
    case SP_TitleBarCloseButton:
        return lineIcon(u"close", Tone::Muted);
    case SP_ToolBarHorizontalExtensionButton:
        return lineIcon(u"more");
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace ql
