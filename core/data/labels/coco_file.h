#pragma once

#include "core/data/labels/coco_categories.h"
#include "core/data/labels/label_file.h"
#include "core/data/sample_source.h"

#include <QJsonObject>

namespace ql {

/// COCO's JSON for objects.
class CocoFile {
public:
    /// Absent where the file is something else. Throws Error where it is broken, or lists a model's detections.
    static std::optional<CocoFile> read(const QString& path);

    /// With the category's id as each box's class. `source` gives the sizes that the file lacks. Throws Error.
    PictureBoxes boxesOf(const LabelledSamples& pictures, const SampleSource& source, const Progress& progress) const;
    const CocoCategories& categories() const { return m_categories; }

private:
    CocoFile(QString path, QJsonObject json);
    [[noreturn]] void refuse(const Message& cause) const;

    QString m_path;
    QJsonObject m_json;
    CocoCategories m_categories;
};

/// The files that data sets keep COCO's JSON in, as far as they exist.
QStringList cocoFilesNearby(const LabelledSamples& pictures);

} // namespace ql
