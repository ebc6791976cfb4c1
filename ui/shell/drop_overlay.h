#pragma once

#include "ui/common/job.h"
#include "ui/files/dropped_files.h"

#include <QWidget>

class QDropEvent;

namespace ql {

class DiffPanel;
class Document;
class FileOpener;

/// Takes files and texts that are dropped anywhere on a window, even on widgets that take drops themselves. While they
/// hover it frames the target and says what will happen. A file dropped on a PathField goes to that field, samples
/// on the Try page are tried, and a model on the Diff page is the other one. A further set of samples may calibrate or
/// verify, so a band at the bottom offers what its name does not suggest.
class DropOverlay : public QWidget {
    Q_OBJECT

public:
    DropOverlay(QWidget* window, const Document& document, FileOpener& opener);

    /// Empty until the files have been looked at.
    const QString& caption() const { return m_caption; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void handleFiles(QDropEvent& event, QWidget* target, const QStringList& paths);
    void handleOtherModel(QDropEvent& event, DiffPanel& page, const QString& path);
    bool handleText(QDropEvent& event, QWidget* target);
    void frame(const QWidget* target, const QDropEvent& event);
    void describe(const QStringList& paths, DropPurpose purpose);
    void setCaption(const QString& caption);
    void endDrag();
    QRect band() const;
    void paintTarget(const QRect& area, const QString& caption, bool isHovered);

    const Document& m_document;
    FileOpener& m_opener;
    /// What the caption is about.
    std::pair<QStringList, DropPurpose> m_described;
    QString m_caption;
    /// Absent where there is no band.
    std::optional<DropPurpose> m_bandsPurpose;
    bool m_isOverBand = false;
    Job m_job;
};

} // namespace ql
