#pragma once

#include "ui/common/job.h"
#include "ui/draw/graph_colouring.h"

namespace ql {

class Document;

/// How the graph is shown, apart from what is in it.
struct GraphLook {
    ColourMode colourMode = ColourMode::Operator;
    bool tracesUpstream = false;
    bool tracesDownstream = false;
    bool showsLegend = true;
    bool showsMinimap = true;

    bool operator==(const GraphLook&) const = default;
};

/// Where the view is: the point of the scene in its middle.
struct Viewpoint {
    QPointF centre;
    double zoom = 1;
};

/// Adds the nodes that only another model has to a copy of the open one. It is called on another thread.
using GraphExtension = std::function<Model(const Model&)>;

/// The state that the graph, the outline, the Patterns panel and the search share. It is a child of the Document, so
/// it outlives them, and it keeps the scene up to date off the UI thread.
class GraphBrowser : public QObject {
    Q_OBJECT

public:
    explicit GraphBrowser(Document& document);
    static GraphBrowser& of(Document& document);

    Document& document() const { return m_document; }
    /// Null while there is none. The structure comes first, and the scene once it is laid out.
    const std::shared_ptr<const ModelStructure>& structure() const { return m_request.structure; }
    /// The same, except while a diff draws nodes that the open model lacks: this one never has those.
    const std::shared_ptr<const ModelStructure>& ownStructure() const { return m_ownStructure; }
    const ScenePtr& scene() const { return m_scene; }
    bool isBusy() const { return m_structureJob.isRunning() || m_sceneJob.isRunning(); }
    ColourSources colourSources() const;
    /// The marks are emptied when the model changes.
    void editMarks(const std::function<void(NodeMarks&)>& edit);
    void colourBy(ColourMode mode);
    /// It applies only while the graph is coloured by difference, and is dropped when the model changes. May be empty.
    void setExtension(GraphExtension extension);
    /// Makes the scene again, as after a change of language or a cancelled layout.
    void refresh();

    const DiagramOptions& options() const { return m_request.options; }
    void editOptions(const std::function<void(DiagramOptions&)>& edit);
    Flow flow() const { return m_request.flow; }
    void setFlow(Flow flow);
    const GraphLook& look() const { return m_look; }
    void editLook(const std::function<void(GraphLook&)>& edit);

    void setScopeCollapsed(int scope, bool collapsed);
    void toggleGroup(const PatternGroup& group);
    void collapseAll();
    void expandAll();

    /// The bodies that lead to the one shown, which is the last.
    std::vector<int> trail() const;
    void enterBody(int body, NodeId caller);
    /// Goes back to that place in the trail, and shows the node by which it was left.
    void returnTo(size_t step);

    /// Nodes that a search or a kind of pattern marks.
    const std::vector<NodeId>& matches() const { return m_matches; }
    void setMatches(std::vector<NodeId> nodes);

    /// Absent until the user has moved away from the starting view.
    std::optional<Viewpoint> viewpoint;

signals:
    void structureChanged();
    void sceneChanged();
    void busyChanged();
    /// The options, flow, look, marks or trail.
    void settingsChanged();
    void matchesChanged();
    /// The scene now shows the nodes that the Document was asked to reveal.
    void readyToReveal(const std::vector<ql::NodeId>& nodes);

private:
    void startOver();
    void updateStructure();
    void carryOverTo(const ModelStructure& next);
    void updateGroups();
    void reveal(const std::vector<NodeId>& nodes);
    void continueReveal();

    struct Step {
        int body = mainBody;
        /// In the body before.
        NodeId caller = noNode;
    };

    Document& m_document;
    SceneRequest m_request;
    GraphLook m_look;
    NodeMarks m_marks;
    GraphExtension m_extension;
    std::shared_ptr<const ModelStructure> m_ownStructure;
    ScenePtr m_scene;
    /// After the main body.
    std::vector<Step> m_steps;
    std::vector<NodeId> m_matches;
    std::vector<NodeId> m_toReveal;
    Job m_structureJob;
    Job m_sceneJob;
};

} // namespace ql
