#include "core/data/labels/label_notices.h"

#include <QFileInfo>

namespace ql {

Notice labelsFoundNotice(const QString& path)
{
    return {"labels_found", Message::tr("Labels were read from %1.").arg(QFileInfo(path).fileName()),
            Severity::Information};
}

Notice labelsUnusedNotice(const QString& path, const Error& reason)
{
    return {"labels_unused",
            Message::tr("%1 was not used for labels. %2")
                .arg(QFileInfo(path).fileName())
                .arg(Message::tr("%1 %2").arg(reason.cause()).arg(reason.remedy())),
            Severity::Information};
}

Notice missingLabelsNotice(qsizetype missing, qsizetype sampleCount)
{
    return {"missing_labels", Message::tr("Samples without a label, which do not count in accuracy: %1 of %2.")
                                  .arg(missing)
                                  .arg(sampleCount)};
}

Notice labelsDoNotFitNotice(int lowest, int highest, int classCount)
{
    return {"labels_do_not_fit",
            Message::tr("The labels go from %1 to %2, but the model has %3 classes, so accuracy is not measured.")
                .arg(lowest)
                .arg(highest)
                .arg(classCount)};
}

bool isAboutLabels(const Notice& notice)
{
    static const QStringList known =
        u"categories_by_name categories_by_number class_folders_do_not_fit labels_do_not_fit labels_found "
        "labels_from_folders labels_from_one labels_may_count_from_one labels_unused masks_of_two_classes "
        "missing_labels pictures_without_objects unknown_categories unknown_labels"_s.split(u' ');
    return known.contains(toQString(notice.kind));
}

} // namespace ql
