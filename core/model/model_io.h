#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace ql {

/// Reads the structure and infers shapes as far as possible. External weights are not read, and a missing
/// weights file is only a notice, so that any graph can be browsed. Node ids are the same at every load.
Model loadModel(const QString& path, const Progress& progress = {});

/// The same without shape inference.
Model loadModelStructure(const QString& path, const Progress& progress = {});

/// Throws Error, naming the file, where external weights are missing or too short.
void requireWeights(const Model& model);

/// From ONNX's text syntax, with shapes inferred.
Model parseModelText(std::string_view text);

/// One serialized TensorProto, as in test_data_set_N/input_K.pb, with its name.
std::pair<std::string, Tensor> loadTensorFile(const QString& path);

/// Gives empty and repeated node names unique ones, exactly as saveModel() would.
void makeNodeNamesUnique(Model& model);

struct SaveOptions {
    /// Weights go to "<path>.data" when they are larger than this in all.
    std::int64_t externalAboveBytes = 1'800'000'000;
};

/// Writes under temporary names and renames, never over a file that `model` reads. The same model gives the same
/// bytes, with the lowest IR version that serves.
void saveModel(const Model& model, const QString& path, const SaveOptions& options = {}, const Progress& progress = {});

/// A model as a runtime takes it from memory.
struct SerializedModel {
    std::string bytes;
    /// The large initializers of the main graph, which `bytes` only declares as external.
    std::vector<std::pair<std::string, Tensor>> weights;
};

/// "node#12", which is how serializeModel() names nodes.
std::string serializedNodeName(NodeId id);

/// `extraOutputs` are values of the main graph that become outputs too.
SerializedModel serializeModel(const Model& model, const std::vector<std::string>& extraOutputs = {});

/// Throws Error with the ONNX checker's complaint.
void checkModelFile(const QString& path);

/// The model file and its weight files.
std::int64_t sizeOnDisk(const Model& model);

QString onnxLibraryVersion();

} // namespace ql
