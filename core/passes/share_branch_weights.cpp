// Before: the branches of an If store weights, perhaps the same ones.  After: the main graph stores each once.
// They are then rounded and written once, and the runtime is lent them, which it cannot be for a branch's own.
// Needs names that are unique. Small vectors stay, since shape inference looks for them in their own graph.

#include "core/passes/passes.h"

#include <algorithm>

namespace ql {
namespace {

bool isBranchWeight(const Tensor& tensor)
{
    constexpr std::int64_t longestListOfAxes = 8;
    return isFloating(tensor.type()) && (tensor.rank() > 1 || tensor.size() > longestListOfAxes);
}

} // namespace

void shareBranchWeights(Preparation& prepared)
{
    Graph& main = prepared.model.graph;
    std::optional<EqualTensors> equals;
    editBranches(main, [&](Graph& branch) {
        if (!equals) {
            equals.emplace();
            for (const auto& [name, tensor] : main.initializers) {
                if (isBranchWeight(tensor))
                    equals->firstLike(name, tensor);
            }
        }
        Renames renames;
        std::erase_if(branch.initializers, [&](const auto& entry) {
            const auto& [name, tensor] = entry;
            prepared.progress.throwIfCancelled();
            // A branch cannot give out a value of another graph.
            if (!isBranchWeight(tensor) || std::ranges::count(branch.outputs, name) > 0)
                return false;
            if (const std::string first = equals->firstLike(name, tensor); first != name) {
                renames[name] = first;
                return true;
            }
            main.initializers.emplace(name, tensor);
            if (auto notes = branch.tensorNotes.extract(name))
                main.tensorNotes.insert(std::move(notes));
            return true;
        });
        redirectReaders(branch, renames);
    });
}

} // namespace ql
