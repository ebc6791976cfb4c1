#include "ui/shell/drop_overlay.h"

#include "core/data/model_folder.h"
#include "ui/document/document.h"
#include "ui/draw/theme.h"
#include "ui/files/file_opener.h"
#include "ui/settings/path_field.h"
#include "ui/workbench/diff/diff_panel.h"
#include "ui/workbench/trial/trial_panel.h"

#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>

namespace ql {
namespace {

QStringList localPathsOf(const QMimeData& mime)
{
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile())
            paths << QDir::cleanPath(url.toLocalFile());
    }
    return paths;
}

/// The widget itself, or the nearest of its ancestors of that class. Null where there is none.
template <typename Widget> Widget* dropTargetAround(QWidget* widget)
{
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (auto* found = qobject_cast<Widget*>(widget))
            return found;
    }
    return nullptr;
}

void acceptDropAsCopy(QDropEvent& event)
{
    // After a move, the file manager would delete the user's file.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.dropAction() == Qt::CopyAction);
}

} // namespace

DropOverlay::DropOverlay(QWidget* window, const Document& document, FileOpener& opener)
    : QWidget(window)
    , m_document(document)
    , m_opener(opener)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    window->setAcceptDrops(true);
    qApp->installEventFilter(this);
    connect(&m_job, &Job::failed, this, [this](const Error& error) { setCaption(error.cause().text()); });
}

bool DropOverlay::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave)
        endDrag();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    const auto* receiver = qobject_cast<QWidget*>(watched);
    auto* drag = dynamic_cast<QDropEvent*>(event);
    QWidget* window = parentWidget();
    if (receiver == nullptr || drag == nullptr || receiver->window() != window)
        return false;
    const QPoint position = receiver->mapTo(window, drag->position().toPoint());
    if (const bool isOver = band().contains(position); std::exchange(m_isOverBand, isOver) != isOver)
        update();
    QWidget* target = m_isOverBand ? nullptr : window->childAt(position);
    const QStringList paths = localPathsOf(*drag->mimeData());
    if (paths.isEmpty())
        return handleText(*drag, target);
    if (auto* diff = dropTargetAround<DiffPanel>(target); diff != nullptr && diff->takesDrop(paths))
        handleOtherModel(*drag, *diff, paths.first());
    else
        handleFiles(*drag, target, paths);
    return true;
}

void DropOverlay::handleFiles(QDropEvent& event, QWidget* target, const QStringList& paths)
{
    acceptDropAsCopy(event);
    const bool fitsField =
        paths.size() == 1 && !paths.first().endsWith(".onnx"_L1, Qt::CaseInsensitive) && !isExportFolder(paths.first());
    PathField* field = fitsField ? dropTargetAround<PathField>(target) : nullptr;
    const QWidget* page = dropTargetAround<TrialPanel>(target);
    const DropPurpose purpose = page != nullptr ? DropPurpose::Trying : DropPurpose::ByKind;
    if (event.type() != QEvent::Drop) {
        frame(field != nullptr ? field : page, event);
        describe(field != nullptr ? QStringList() : paths, purpose);
        return;
    }
    const DropPurpose chosen = m_isOverBand ? m_bandsPurpose.value_or(purpose) : purpose;
    endDrag();
    if (field != nullptr)
        field->setPath(paths.first());
    else
        m_opener.openFor(chosen, paths);
}

void DropOverlay::handleOtherModel(QDropEvent& event, DiffPanel& page, const QString& path)
{
    acceptDropAsCopy(event);
    if (event.type() != QEvent::Drop) {
        frame(&page, event);
        describe({}, DropPurpose::ByKind);
        setCaption(tr("Diff with %1.").arg(QDir(path).dirName()));
        return;
    }
    endDrag();
    page.compareWith(path);
}

bool DropOverlay::handleText(QDropEvent& event, QWidget* target)
{
    const QMimeData& mime = *event.mimeData();
    const QWidget* page = dropTargetAround<TrialPanel>(target);
    // A link is no sample, and the window's own fields and tables keep their drags.
    if (!mime.hasText() || mime.hasUrls() || event.source() != nullptr || !m_document.model.source()
        || (page == nullptr && dropTargetAround<QLineEdit>(target) != nullptr)) {
        endDrag();
        return false;
    }
    acceptDropAsCopy(event);
    if (event.type() != QEvent::Drop) {
        frame(page, event);
        setCaption(tr("Try this text."));
        return true;
    }
    endDrag();
    if (const QString text = mime.text().trimmed(); !text.isEmpty())
        m_opener.tryText(text);
    return true;
}

void DropOverlay::frame(const QWidget* target, const QDropEvent& event)
{
    const QWidget* window = parentWidget();
    setGeometry(target != nullptr ? QRect(target->mapTo(window, QPoint()), target->size()) : window->rect());
    raise();
    setVisible(event.isAccepted());
}

void DropOverlay::describe(const QStringList& paths, DropPurpose purpose)
{
    if (std::exchange(m_described, {paths, purpose}) == std::pair(paths, purpose) && !paths.isEmpty())
        return;
    m_job.cancel();
    m_bandsPurpose.reset();
    setCaption({});
    if (paths.isEmpty())
        return;
    m_job.start([paths, purpose, model = m_document.model.source()](
                    const Progress&) { return sortDroppedFiles(paths, model.get(), purpose); },
                [this](const DroppedFiles& files) {
                    m_bandsPurpose = files.otherPurpose(m_document.recipe.current());
                    setCaption(files.describeDrop(m_document.recipe.current()));
                });
}

void DropOverlay::setCaption(const QString& caption)
{
    m_caption = caption;
    update();
}

void DropOverlay::endDrag()
{
    hide();
    describe({}, DropPurpose::ByKind);
}

QRect DropOverlay::band() const
{
    return m_bandsPurpose ? rect().adjusted(0, height() * 4 / 5, 0, 0) : QRect();
}

void DropOverlay::paintEvent(QPaintEvent* /*event*/)
{
    paintTarget(rect().adjusted(0, 0, 0, -band().height()), m_caption, !m_isOverBand);
    if (m_bandsPurpose) {
        paintTarget(band(),
                    m_bandsPurpose == DropPurpose::Verifying ? tr("Drop here to verify on it instead.")
                                                             : tr("Drop here to calibrate on it instead."),
                    m_isOverBand);
    }
}

void DropOverlay::paintTarget(const QRect& area, const QString& caption, bool isHovered)
{
    QColor accent = toneColour(isHovered ? Tone::Accent : Tone::Muted, palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(accent, 3));
    accent.setAlphaF(0.1F);
    painter.setBrush(accent);
    painter.drawRoundedRect(QRectF(area).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
    if (caption.isEmpty())
        return;

    constexpr int wrapped = static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap;
    constexpr QMargins padding(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    painter.setFont(scaledFont(font(), 1.25, QFont::DemiBold));
    const QRect text = painter.boundingRect(area - 2 * padding, wrapped, caption);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(text + padding, spacing::normal, spacing::normal);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(text, wrapped, caption);
}

} // namespace ql
