#pragma once

#include "core/data/pictures/pictures.h"
#include "tests/support/models.h"

#include <QDir>

/// Models that name a picture's colour, and do so rightly under one preprocessing only.
namespace ql::test {

inline constexpr int colourClasses = 24;

inline QColor colourOfClass(int index)
{
    const std::vector<float> levels = randomTensor({3}, index + 1, 0, 255).toFloats();
    return {static_cast<int>(levels[0]), static_cast<int>(levels[1]), static_cast<int>(levels[2])};
}

/// `graph` has a 1×1 Conv of the weights "w" and "b". Its logits fall with the distance from each class's colour, as
/// `truth` prepares that.
inline Model colourModel(const QString& graph, const Preprocessing& truth)
{
    Model model = modelFromText(graph.toStdString(), {"w", "b"});
    const Preprocessing resolved = resolvePreprocessing(model, {.preprocessing = {{"", truth}}}).at("x");
    const double sharpness = std::pow(resolved.deviation.front() / 25, 2);
    std::vector<float> weights;
    std::vector<float> biases;
    for (int index = 0; index < colourClasses; ++index) {
        QImage picture(1, 1, QImage::Format_RGB32);
        picture.fill(colourOfClass(index));
        const Tensor fed = pictureTensor(fittedPicture(picture, resolved), resolved, DataType::Float);
        biases.push_back(0);
        for (int channel = 0; channel < 3; ++channel) {
            const double value = fed.valueAt(channel * fed.size() / 3);
            weights.push_back(static_cast<float>(2 * sharpness * value));
            biases.back() -= static_cast<float>(sharpness * value * value);
        }
    }
    setWeight(model, "w", Tensor::from({colourClasses, 3, 1, 1}, weights));
    setWeight(model, "b", Tensor::from({colourClasses}, biases));
    return model;
}

inline Model colourClassifier(const Preprocessing& truth, const QString& shape = u"1,3,8,8"_s)
{
    return colourModel(uR"(g (float[%1] x, float[24,3,1,1] w, float[24] b) => (float[%2,24] logits) {
        c = Conv(x, w, b) p = GlobalAveragePool(c) logits = Flatten(p) })"_s.arg(shape, shape.section(u',', 0, 0)),
                       truth);
}

/// One picture of each class, in "photos", with "labels.csv" beside that. Each label is moved by `shift`.
inline void saveColourPictures(const QDir& folder, int shift = 0)
{
    folder.mkpath(u"photos"_s);
    QFile labels(folder.filePath(u"labels.csv"_s));
    labels.open(QIODevice::WriteOnly);
    labels.write("file,class\n");
    for (int index = 0; index < colourClasses; ++index) {
        QImage picture(30, 20, QImage::Format_RGB32);
        picture.fill(colourOfClass(index));
        picture.save(folder.filePath(u"photos/%1.png"_s.arg(index)));
        labels.write(u"%1.png,%2\n"_s.arg(index).arg((index + shift) % colourClasses).toUtf8());
    }
}

} // namespace ql::test
