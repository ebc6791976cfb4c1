#pragma once

#include <QStringList>

#include <cstdint>

namespace ql {

enum class DataKind : std::uint8_t {
    Unknown,
    /// A folder of pictures, or one picture.
    Images,
    /// One .npy or .npz whose first axis counts samples.
    Arrays,
    /// A folder of .npy or .npz files with one sample each.
    ArrayFolder,
    /// ONNX's test_data_set_N/input_K.pb.
    TestDataSets,
    /// A .txt, .csv, .tsv or .jsonl file.
    Text,
};

/// Judges by names alone, and looks at no more than a few thousand entries of a folder.
DataKind dataKindOf(const QString& path);

/// "*.npy" and the like, for file dialogs.
QStringList dataFilePatterns();

} // namespace ql
