#pragma once

#include "core/model/shapes.h"
#include "core/runtime/kernels.h"
#include "ui/common/file_watcher.h"
#include "ui/document/reporter.h"
#include "ui/document/runtime_state.h"

#include <unordered_map>

namespace ql {

/// A model with its nodes by id.
struct IndexedModel {
    std::shared_ptr<const Model> model;
    std::unordered_map<NodeId, const Node*> nodes;

    static IndexedModel of(Model model);
};

/// The open model, with its shapes and the operators that the runtime lacks.
class ModelState : public QObject {
    Q_OBJECT

public:
    ModelState(Reporter& reporter, const RuntimeState& runtime);

    /// With shapes inferred under shapeBindings(), so not for running.
    std::shared_ptr<const Model> current() const { return m_shaped.model; }
    /// As in the file, after the recipe's edits.
    std::shared_ptr<const Model> source() const { return m_source; }
    /// In current(), subgraphs and functions included. Null where there is no such node.
    const Node* node(NodeId id) const;
    bool hasSameNodes(const IndexedModel& other) const;
    /// The sizes that the recipe runs the inputs at.
    const ShapeBindings& shapeBindings() const { return m_bindings; }
    void setShapeBindings(const ShapeBindings& bindings);
    const std::vector<MissingOperator>& missingOperators() const { return m_missingOperators; }

    /// Also while an edit is being made.
    bool isOpening() const { return m_openJob.isRunning(); }
    /// Calls `then` once no model is opening, whether or not it could be opened: at once where none is.
    void afterOpening(QObject* owner, const std::function<void()>& then) const;
    /// The Document reads models with it.
    Job& openJob() { return m_openJob; }
    /// Silent until announce(). Hold the returned model until then, since panels may still point into it.
    [[nodiscard]] IndexedModel exchange(IndexedModel loaded, const ShapeBindings& bindings);
    void announce();

signals:
    /// Another model, an edit of it, or none. Node ids from before mean nothing now. The Document's parts connect
    /// first, and empty themselves in silence, so everyone else finds the plan, groups, samples and selection already
    /// empty.
    void changed();
    /// Everyone has heard changed(), so those parts can signal in turn.
    void announced();
    /// current() is a new object with the same nodes and other shapes.
    void shapesChanged();
    void missingOperatorsChanged();
    void openingChanged();
    void fileChanged();

private:
    void updateShapes();
    void updateMissingOperators();

    const RuntimeState& m_runtime;
    std::shared_ptr<const Model> m_source;
    IndexedModel m_shaped;
    ShapeBindings m_bindings;
    std::vector<MissingOperator> m_missingOperators;
    FileWatcher m_watcher;
    Job m_openJob;
    Job m_shapesJob;
    Job m_operatorsJob;
};

} // namespace ql
