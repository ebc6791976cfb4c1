#include "core/parity/paired_generation.h"

#include "core/base/parallel.h"
#include "core/parity/followed_text.h"

#include <atomic>
#include <numeric>

namespace ql {
namespace {

/// Samples, the shortest prompt first.
using PromptBatch = std::vector<size_t>;

struct FollowedBatch {
    std::unique_ptr<GenerationTally> tally;
    /// These two have one for each text.
    std::vector<Disagreement> entries;
    std::vector<TextEnding> endings;
    int endingAtOnce = 0;
};

void spellContinuation(std::vector<ListedItem>& items, size_t sameTokens, const Prompting& prompting)
{
    Tokens ids;
    for (const ListedItem& item : items)
        ids.push_back(item.prediction.index);
    const QStringList pieces = prompting.spell(ids);
    for (size_t at = 0; at < items.size(); ++at) {
        items[at].text = pieces.value(static_cast<qsizetype>(at));
        items[at].changed = at >= sameTokens;
    }
}

class GenerationComparer {
public:
    GenerationComparer(const PairedGeneration& run, const TaskSetup& setup)
        : m_run(run)
        , m_setup(setup)
        , m_prompting(*run.prompts.prompting())
    {
        for (size_t feed = 0; feed < run.prompts.feedCount(); ++feed)
            m_prompts.push_back(m_prompting.decoder.tokensIn(run.prompts.feed(feed).inputs));
    }

    Comparison compare(const Progress& progress)
    {
        const std::vector<PromptBatch> batches = promptBatches();
        const Progress following = progress.part(0, 0.88);
        GenerationTally total(m_setup);
        WorstSamples worst;
        std::int64_t differing = 0;
        int endingAtOnce = 0;
        mapInOrder(
            batches.size(), m_run.threads, following, [&](size_t at) { return follow(batches[at], following); },
            [&](size_t, FollowedBatch batch) {
                total.merge(*batch.tally);
                endingAtOnce += batch.endingAtOnce;
                for (size_t row = 0; Disagreement & entry : batch.entries) {
                    m_habits.addFollowed(batch.endings[row++], entry.floatItems);
                    differing += entry.share > 0 ? 1 : 0;
                    worst.add(std::move(entry));
                }
            });

        const OutputRole& role = m_setup.roles.front();
        Comparison found{.parity = {.samples = std::ssize(m_prompts),
                                    .outputs = {{.name = role.name, .classAxis = role.classAxis}},
                                    .task = m_setup.found}};
        total.report(found);
        found.outputs = {{role.name, {1, std::ssize(m_prompts.front()), found.parity.outputs.front().classCount}}};
        worst.report(found.evidence);
        found.evidence.disagreeingSamples = differing;
        showContinuations(found.evidence, progress.part(0.88, 1));
        judgeOwnTexts(found);
        if (2 * endingAtOnce > found.parity.samples)
            found.notices.push_back(endingAtOnceNotice(endingAtOnce));
        return found;
    }

private:
    /// A step reads all the weights, and so costs a few rows little more than one.
    std::vector<PromptBatch> promptBatches() const
    {
        constexpr std::int64_t mostRows = 6;
        const auto lengthOf = [&](size_t sample) { return std::ssize(m_prompts[sample]); };
        PromptBatch order(m_prompts.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, lengthOf);
        const bool batches = m_run.reference.decoder.takesBatches() && m_run.reference.decoder.hasCaches();
        const auto hasRoom = [&](const PromptBatch& batch, size_t sample) {
            return batches && std::ssize(batch) < mostRows
                && lengthOf(sample) - lengthOf(batch.front()) <= m_prompting.newTokens / 2
                && (std::ssize(batch) + 1) * (lengthOf(sample) + m_prompting.newTokens) <= m_run.batchTokens;
        };
        std::vector<PromptBatch> all;
        for (const size_t sample : order) {
            if (all.empty() || !hasRoom(all.back(), sample))
                all.emplace_back();
            all.back().push_back(sample);
        }
        return all;
    }

    /// Nothing is padded: a row with a longer prompt is still fed that while the others generate.
    FollowedBatch follow(const PromptBatch& batch, const Progress& progress)
    {
        std::vector<FollowedText> texts;
        for (const size_t sample : batch)
            texts.emplace_back(m_prompts[sample], m_prompting, m_run.other);
        Decoding reference(m_run.reference.decoder, m_run.reference.session);
        for (size_t fed = 0; !std::ranges::all_of(texts, &FollowedText::hasEnded);) {
            const size_t length = fed == 0 ? texts.front().tokens().size() : fed + 1;
            Tokens rows;
            for (const FollowedText& text : texts) {
                for (size_t at = fed; at < length; ++at)
                    rows.push_back(text.tokens()[std::min(at, text.tokens().size() - 1)]);
            }
            const Shape shape{std::ssize(texts), std::ssize(rows) / std::ssize(texts)};
            const Tensor logits = reference.advance(Tensor::from(shape, std::move(rows)));
            fed = length;
            for (std::int64_t row = 0; row < shape[0]; ++row) {
                if (texts[row].hasEnded() || texts[row].tokens().size() != fed)
                    continue;
                texts[row].extend(logits.rows(row, 1).values<float>());
                progress.report(static_cast<double>(++m_generated) / static_cast<double>(m_prompts.size())
                                / m_prompting.newTokens);
            }
        }
        FollowedBatch followed{std::make_unique<GenerationTally>(m_setup)};
        for (size_t row = 0; row < texts.size(); ++row) {
            followed.entries.push_back(texts[row].addTo(*followed.tally, batch[row]));
            followed.endings.push_back(texts[row].ending());
            followed.endingAtOnce += texts[row].wouldEndAtOnce() ? 1 : 0;
        }
        return followed;
    }

    void showContinuations(TaskEvidence& evidence, const Progress& progress) const
    {
        constexpr std::int64_t mostDiffering = 12;
        constexpr std::int64_t mostEqual = 3;
        std::vector<Disagreement>& entries = evidence.disagreements;
        const std::int64_t differing = evidence.disagreeingSamples;
        entries.resize(differing > 0 ? std::min(differing, mostDiffering) : std::min(std::ssize(entries), mostEqual));
        parallelFor(entries.size(), m_run.threads, progress, [&](size_t at) {
            Disagreement& entry = entries[at];
            if (entry.share > 0)
                entry.quantizedItems = ownContinuation(m_prompts[entry.sample], m_prompting, m_run.other, progress);
            const auto tokenOf = [](const ListedItem& item) { return item.prediction.index; };
            const size_t same = std::ranges::mismatch(entry.floatItems, entry.quantizedItems, {}, tokenOf, tokenOf).in1
                              - entry.floatItems.begin();
            spellContinuation(entry.floatItems, same, m_prompting);
            spellContinuation(entry.quantizedItems, same, m_prompting);
            const Message outcome = entry.share > 0 ? Message::tr("The continuations part at token %1.").arg(same + 1)
                                                    : Message::tr("Both continuations are the same.");
            entry.summary = Message::tr("%1 %2").arg(outcome).arg(entry.summary);
        });
    }

    void judgeOwnTexts(Comparison& found)
    {
        const auto isUnsound = [](const ListedItem& item) { return item.prediction.confidence == 0; };
        OutputParity& logits = found.parity.outputs.front();
        for (const Disagreement& entry : found.evidence.disagreements) {
            if (entry.share == 0 || std::ranges::any_of(entry.floatItems, isUnsound))
                continue;
            if (const auto unsound = std::ranges::count_if(entry.quantizedItems, isUnsound))
                logits.nonFinite = std::max<std::int64_t>(logits.nonFinite, unsound);
            else
                m_habits.addOwn(entry.floatItems, entry.quantizedItems);
        }
        if (!found.parity.agreement || logits.nonFinite > 0)
            return;
        if (!m_prompting.endTokens.empty())
            found.parity.objections.push_back(m_habits.endingCheck());
        found.parity.objections.push_back(m_habits.repetitionCheck());
    }

    Notice endingAtOnceNotice(int count) const
    {
        return {"ends_at_once",
                Message::tr("After %1 of the %2 prompts, the float model would end its text at once, and was made to "
                            "go on. Write the prompts as the model gets them in use, with its chat template if it has "
                            "one.")
                    .arg(count)
                    .arg(m_prompts.size())};
    }

    const PairedGeneration& m_run;
    const TaskSetup& m_setup;
    Prompting m_prompting;
    std::vector<Tokens> m_prompts;
    TextHabits m_habits;
    std::atomic<std::int64_t> m_generated = 0;
};

} // namespace

Comparison compareGeneration(const PairedGeneration& run, const TaskSetup& setup, const Progress& progress)
{
    return GenerationComparer(run, setup).compare(progress);
}

} // namespace ql
