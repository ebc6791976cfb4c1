#pragma once

#include <QImage>
#include <QRectF>

#include <optional>
#include <vector>

namespace ql {

/// A category of a COCO file that no class name identifies, so that its number depends on the model's class count.
struct NumberedCategory {
    int id = 0;
    /// In the order of the file's ids, from 0.
    int place = 0;
    /// Among COCO's own 80 classes, where the file lists no others.
    std::optional<int> placeInCoco;
    /// These two describe the whole file.
    int categoryCount = 0;
    int highestId = 0;
};

struct LabelledBox {
    /// As fractions of the picture's width and height.
    QRectF box;
    /// The model's number for the class.
    int classIndex = 0;
    /// COCO's mark for many objects in one box. A detection within it is neither right nor wrong.
    bool crowd = false;
    /// Present while `classIndex` is only the likeliest number.
    std::optional<NumberedCategory> category;
};

/// `boxes` with their numbers settled for a model that numbers its classes from 0 to `classCount` − 1.
std::vector<LabelledBox> withModelClasses(std::vector<LabelledBox> boxes, int classCount);

/// For each picture, as Annotations::boxes() gives them.
using PictureBoxes = std::vector<std::optional<std::vector<LabelledBox>>>;

/// In a label mask, a pixel that has no label.
inline constexpr int unlabelledPixel = 255;

/// Labels of more than one class for each sample. Every method may be called from several threads at once.
class Annotations {
public:
    Annotations() = default;
    Q_DISABLE_COPY_MOVE(Annotations)
    virtual ~Annotations() = default;

    /// Absent where the sample has no labels, and empty where it shows no object.
    virtual std::optional<std::vector<LabelledBox>> boxes(size_t /*sample*/) const { return {}; }
    /// Grayscale8, with a class for each pixel. It covers the whole picture, at any size. Null where there is none.
    virtual QImage mask(size_t /*sample*/) const { return {}; }
};

} // namespace ql
