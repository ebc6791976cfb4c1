#pragma once

#include "core/trial/continuation.h"
#include "core/trial/value_digest.h"

#include <deque>

namespace ql {

struct RunResult;

struct SampleQuestion {
    std::shared_ptr<const Model> model;
    std::shared_ptr<const TriedSample> sample;
    TaskChoice task;
    /// For data that brings none.
    QStringList classNames;
    RuntimeOptions runtime;
    /// The first model runs on the target, and not on the reference CPU. A second one runs where it was judged.
    bool onTarget = false;
};

struct SampleReply {
    Answer answer;
    /// As TriedSample::ownRowsOf() gives them.
    NamedTensors outputs;
    std::vector<ValueDigest> digests;
    /// Of the first model, by a provider.
    std::vector<RuntimeNode> leftOnCpu;
};

/// Runs samples through a model, and keeps its sessions for the next. Use it from one thread at a time.
class SampleRunner {
public:
    SampleReply ask(const SampleQuestion& question, const Progress& progress = {});
    /// With the second model of `result` beside the first.
    SampleReply askBoth(const SampleQuestion& question, const RunResult& result, const Progress& progress = {});
    /// Whether askBoth() would have no session to load for the second model.
    bool hasLoaded(const RunResult& result) const;

private:
    struct Embedded {
        QByteArray digest;
        std::map<std::string, Preprocessing> preprocessing;
        QString name;
        std::vector<float> vector;
        std::vector<float> otherVector;
    };

    void run(const SampleQuestion& question, const Progress& progress);
    TaskSetup taskOf(const SampleQuestion& question, const Progress& progress);
    Answer continuationAnswer(const FoundTask& found, bool compared, const Progress& progress);
    SampleReply reply(const SampleQuestion& question, const std::vector<Tensor>* other, const Progress& progress);
    void listEarlierSamples(Answer& answer);

    std::shared_ptr<const Model> m_model;
    QStringList m_libraries;
    TargetChoice m_target;
    std::optional<Session> m_session;
    /// The job that loaded it.
    Progress m_loading;
    std::optional<Session> m_otherSession;
    std::pair<QString, bool> m_otherIdentity;

    // The last sample, so that another task or a second model need not run it again.
    std::shared_ptr<const TriedSample> m_sample;
    std::vector<Tensor> m_outputs;
    std::optional<GreedyText> m_continuation;
    QImage m_picture;
    QSize m_pictureSize;

    SamplesPtr m_probed;
    std::vector<ProbedFeed> m_probes;
    std::deque<Embedded> m_embedded;
};

} // namespace ql
