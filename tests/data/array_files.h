#pragma once

#include "tests/data/data_fixtures.h"

#include <numeric>
#include <zip.h>

namespace ql::test {

using Floats = std::vector<float>;

inline Tensor counting(const Shape& shape, float first = 0)
{
    Floats values(elementCount(shape));
    std::iota(values.begin(), values.end(), first);
    return Tensor::from(shape, std::move(values));
}

inline QString writeNpz(const DataFolder& folder, const NamedTensors& arrays, const QString& name = u"samples.npz"_s)
{
    const QString path = folder.prepared(name);
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    QByteArrayList contents;
    for (const auto& [array, value] : arrays) {
        contents << npyBytes(value);
        zip_file_add(archive, (array + ".npy").c_str(),
                     zip_source_buffer(archive, contents.last().constData(), contents.last().size(), 0), 0);
    }
    return zip_close(archive) == 0 ? path : QString();
}

} // namespace ql::test
