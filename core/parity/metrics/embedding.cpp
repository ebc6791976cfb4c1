// Vectors that serve to find similar samples, judged by whether they find the same ones.

#include "core/parity/metrics/task_tally.h"

#include "core/parity/pooling.h"
#include <Eigen/Core>

namespace ql {
namespace {

constexpr const char* neighbourOverlapKey = "neighbour_overlap";
constexpr const char* embeddingCosineKey = "cosine";

/// Of length one, unless it is all zeros.
Eigen::VectorXf embeddingDirection(const Tensor& output, Pooling pooling)
{
    const std::vector<float> values = pooledEmbedding(output, pooling);
    Eigen::VectorXf pooled = Eigen::VectorXf::Map(values.data(), std::ssize(values));
    if (!pooled.allFinite())
        pooled.setZero();
    return pooled.normalized();
}

struct EmbeddedSample {
    size_t sample = 0;
    Eigen::VectorXf reference;
    Eigen::VectorXf other;
};

/// One model's view of all the samples from one of them.
struct Neighbourhood {
    Eigen::VectorXd cosines;
    std::vector<int> nearest;

    Neighbourhood(const Eigen::MatrixXd& vectors, int query, size_t count)
        : cosines(vectors.transpose() * vectors.col(query))
        , nearest(cosines.size())
    {
        std::iota(nearest.begin(), nearest.end(), 0);
        nearest.erase(nearest.begin() + query);
        std::ranges::partial_sort(nearest, nearest.begin() + static_cast<std::ptrdiff_t>(count), {},
                                  [&](int at) { return std::pair(-cosines[at], at); });
        nearest.resize(count);
    }

    bool holds(int sample) const { return std::ranges::count(nearest, sample) > 0; }
};

class NeighbourTally {
public:
    explicit NeighbourTally(const TalliedOutput& output)
        : m_output(output)
    {
    }

    void add(const OutputPair& pair, const SampleOutputs& sample)
    {
        if (!pair.isComparable() || pair.reference.size() == 0)
            return;
        EmbeddedSample one{sample.sample, embeddingDirection(pair.reference, m_output.role.pooling),
                           embeddingDirection(pair.other, m_output.role.pooling)};
        const bool same = one.reference == one.other;
        m_cosines.of(sample.sample, m_output.setup).merge({same ? 1 : one.reference.dot(one.other), 1});
        m_samples.add(std::move(one));
    }

    void merge(const NeighbourTally& later)
    {
        m_cosines.merge(later.m_cosines);
        m_samples.merge(later.m_samples);
    }

    TaskReport report() const
    {
        const std::vector<EmbeddedSample>& samples = m_samples.items();
        const auto hasFirstWidth = [&](const EmbeddedSample& one) {
            return one.reference.size() == samples[0].reference.size();
        };
        if (samples.size() < 3 || !std::ranges::all_of(samples, hasFirstWidth))
            return {};
        if (std::ranges::all_of(samples, [&](const auto& one) { return one.reference == samples[0].reference; })) {
            return {.idle = sameAnswerThroughout()};
        }
        constexpr size_t usualNeighbours = 10;
        const size_t count = std::min(usualNeighbours, samples.size() / 2);
        TaskReport report = compareNeighbours(count);
        report.figures.push_back(m_cosines.estimate(embeddingCosineKey, {-1, 1}, RatioSums::ratio));
        report.sentence = Message::tr("The quantized model finds on average %1 of the %2 nearest neighbours that fp32 "
                                      "finds for each of %3 samples.")
                              .arg(percentPhrase(report.figures.front().value))
                              .arg(count)
                              .arg(samples.size());
        return report;
    }

private:
    /// In double, since a large channel that all samples share leaves the cosines apart only in their last digits.
    Eigen::MatrixXd matrixOf(Eigen::VectorXf EmbeddedSample::* side) const
    {
        const std::vector<EmbeddedSample>& samples = m_samples.items();
        Eigen::MatrixXd vectors(samples[0].reference.size(), std::ssize(samples));
        for (Eigen::Index at = 0; at < vectors.cols(); ++at)
            vectors.col(at) = (samples[at].*side).cast<double>().normalized();
        return vectors;
    }

    std::vector<ListedItem> listed(const Neighbourhood& own, const Neighbourhood& other) const
    {
        std::vector<ListedItem> items;
        for (const int at : own.nearest)
            items.push_back(
                {{static_cast<int>(m_samples.items()[at].sample), {}, own.cosines[at]}, {}, !other.holds(at)});
        return items;
    }

    TaskReport compareNeighbours(size_t count) const
    {
        const Eigen::MatrixXd references = matrixOf(&EmbeddedSample::reference);
        const Eigen::MatrixXd others = matrixOf(&EmbeddedSample::other);
        const auto whole = static_cast<double>(count);
        Folds<RatioSums> overlap;
        RatioSums strict;
        WorstSamples worst;
        ScoreCloud scores;
        for (int query = 0; query < references.cols(); ++query) {
            const Neighbourhood before(references, query, count);
            const Neighbourhood after(others, query, count);
            const double spread = std::sqrt((before.cosines.array() - before.cosines.mean()).square().mean());
            const double tiedFrom = before.cosines[before.nearest.back()] - tieShareOfSpread * spread;
            const auto shared = std::ranges::count_if(after.nearest, [&](int at) { return before.holds(at); });
            const auto close =
                std::ranges::count_if(after.nearest, [&](int at) { return before.cosines[at] >= tiedFrom; });
            const size_t sample = m_samples.items()[query].sample;
            overlap.of(sample, m_output.setup).merge({static_cast<double>(close), whole});
            strict.merge({static_cast<double>(shared), whole});
            for (const int at : before.nearest)
                scores.add({static_cast<float>(before.cosines[at]), static_cast<float>(after.cosines[at])});
            if (m_output.isShown() && std::cmp_less(close, count)) {
                worst.add({.sample = sample,
                           .output = m_output.role.name,
                           .share = 1 - static_cast<double>(shared) / whole,
                           .summary = Message::tr("Keeps %1 of its %2 nearest neighbours.").arg(shared).arg(count),
                           .floatItems = listed(before, after),
                           .quantizedItems = listed(after, before)});
            }
        }
        TaskReport report{.figures = {overlap.estimate(neighbourOverlapKey, {0, 1}, RatioSums::ratio)},
                          .evidence = {.scores = scores.items()}};
        report.figures.front().strict = RatioSums::ratio(strict);
        worst.report(report.evidence);
        return report;
    }

    TalliedOutput m_output;
    /// The work grows with the square of their number.
    Thinned<EmbeddedSample, 2000> m_samples;
    Folds<RatioSums> m_cosines;
};

} // namespace

std::vector<Metric> embeddingMetrics()
{
    return {{.key = neighbourOverlapKey,
             .title = Message::tr("Neighbour overlap"),
             .explanation = Message::tr("Neighbour overlap is the share of each sample's ten most similar samples that "
                                        "both models find. Near ties for the tenth place do not count."),
             .unit = Metric::Unit::Share,
             .mainOf = Task::Embedding,
             .defaultLimit = 0.90,
             .tally = EachOutput<NeighbourTally, Task::Embedding>::make},
            // Turning all vectors alike keeps their neighbours, and yet spoils an index that fp32 has filled.
            {.key = embeddingCosineKey,
             .title = Message::tr("Cosine of the embeddings"),
             .explanation = Message::tr("It is 1 where both models' vectors point the same way, after pooling."),
             .defaultLimit = 0.90}};
}

} // namespace ql
