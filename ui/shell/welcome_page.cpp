#include "ui/shell/welcome_page.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/common/preferences.h"
#include "ui/document/document.h"
#include "ui/files/file_opener.h"

#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>

namespace ql {
namespace {

class DashedFrame : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor line = blendColours(toneColour(Tone::Border, palette()), toneColour(Tone::Muted, palette()), 0.3);
        painter.setPen(QPen(line, 1.5, Qt::DashLine));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 12, 12);
    }
};

/// By its name alone, since a file on a lost network drive would stall the window.
QStringView recentFileIconName(const QString& path)
{
    if (path.endsWith(".onnx"_L1, Qt::CaseInsensitive))
        return u"graph";
    return path.endsWith(".json"_L1, Qt::CaseInsensitive) ? u"settings" : u"plot";
}

} // namespace

WelcomePage::WelcomePage(Document& document, FileOpener& opener)
    : m_document(document)
    , m_title(makeHeadingLabel({}, 1.7))
    , m_hint(makeHintLabel())
    , m_recentHeading(makeHeadingLabel(tr("Recent")))
    , m_recent(new QTreeWidget)
{
    m_recent->setAccessibleName(tr("Recent files"));
    m_recent->setColumnCount(2);
    m_recent->setHeaderHidden(true);
    m_recent->setRootIsDecorated(false);
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setColumnWidth(0, 220);
    m_recent->viewport()->setAutoFillBackground(false);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    const auto openItem = [this, &opener](const QTreeWidgetItem* item) {
        if (!opener.isBusy() && isVisible())
            opener.open({item->data(0, Qt::UserRole).toString()});
    };
    connect(m_recent, &QTreeWidget::itemClicked, this, openItem);
    connect(m_recent, &QTreeWidget::itemActivated, this, openItem);

    auto* content = new QWidget;
    content->setMaximumWidth(640);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(spacing::normal);
    column->addStretch(2);
    column->addWidget(makeDropZone(opener));
    column->addSpacing(spacing::wide);
    column->addWidget(m_recentHeading);
    column->addWidget(m_recent);
    column->addStretch(3);

    auto* layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addWidget(content, 1);
    layout->addStretch();

    showState();
    connect(&document.recipe, &RecipeEditor::changed, this, &WelcomePage::showState);
    connect(&document.model, &ModelState::openingChanged, this, &WelcomePage::showState);
}

QWidget* WelcomePage::makeDropZone(FileOpener& opener)
{
    auto* example = new QPushButton(tr("Try the example"));
    example->setDefault(true);
    example->setToolTip(
        plainToolTip(tr("Quantizes and verifies a small clothing classifier that comes with QuantLens.")));
    connect(example, &QPushButton::clicked, &opener, &FileOpener::tryExample);
    auto* open = new QPushButton(tr("Open a model…"));
    open->setAutoDefault(true);
    connect(open, &QPushButton::clicked, &opener, &FileOpener::chooseAndOpen);
    setFocusProxy(example);

    QHBoxLayout* buttons = makeRow({{Stretch()}, {example}, {open}, {Stretch()}});

    m_title->setAlignment(Qt::AlignCenter);
    m_hint->setAlignment(Qt::AlignCenter);
    auto* zone = new DashedFrame;
    auto* layout = new QVBoxLayout(zone);
    layout->setContentsMargins(3 * spacing::wide, 3 * spacing::wide, 3 * spacing::wide, 3 * spacing::wide);
    layout->setSpacing(spacing::normal);
    layout->addWidget(new IconLabel(applicationIcon(), 72), 0, Qt::AlignHCenter);
    layout->addSpacing(spacing::tight);
    layout->addWidget(m_title);
    layout->addWidget(m_hint);
    layout->addSpacing(spacing::wide);
    layout->addLayout(buttons);
    return zone;
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    listRecentFiles();
}

void WelcomePage::showState()
{
    const QString& data = m_document.recipe.current().calibrationPath;
    m_title->setText(m_document.model.isOpening() ? tr("Opening…") : tr("Drop an ONNX model here"));
    m_hint->setText(
        data.isEmpty()
            ? tr("Add sample pictures, arrays or text, in any order, to get a verified, smaller model. Drop a "
                 "float and a quantized model together to compare them.")
            : tr("The samples in %1 are ready. Now add the model.").arg(QDir(data).dirName()));
}

void WelcomePage::listRecentFiles()
{
    constexpr int mostRows = 6;
    const int rowHeight = fontMetrics().height() + spacing::normal;
    m_recent->clear();
    for (const QString& path : recentFiles().mid(0, mostRows)) {
        const QFileInfo file(path);
        auto* item = new QTreeWidgetItem(m_recent, {file.fileName(), QDir::toNativeSeparators(file.path())});
        item->setIcon(0, lineIcon(recentFileIconName(path)));
        item->setData(0, Qt::UserRole, path);
        item->setToolTip(1, plainToolTip(QDir::toNativeSeparators(path)));
        item->setSizeHint(0, {0, rowHeight});
    }
    const int rows = m_recent->topLevelItemCount();
    m_recent->setFixedHeight(rows * rowHeight);
    m_recent->setVisible(rows > 0);
    m_recentHeading->setVisible(rows > 0);
}

} // namespace ql
