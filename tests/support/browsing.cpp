#include "tests/support/browsing.h"

#include "tests/support/models.h"

namespace ql::test {

Model chainOfNames(const std::vector<std::string>& names)
{
    std::string text = "g (float[1,4] x) => (float[1,4] y) {\n";
    for (size_t index = 0; index < names.size(); ++index) {
        text += index + 1 == names.size() ? "y" : "v" + std::to_string(index);
        text += " = Relu(" + (index == 0 ? "x" : "v" + std::to_string(index - 1)) + ")\n";
    }
    Model model = modelFromText(text + "}");
    for (size_t index = 0; index < names.size(); ++index)
        model.graph.nodes[index].name = names[index];
    return model;
}

Model blockModel(int blocks, int nodesPerBlock)
{
    std::vector<std::string> names(static_cast<size_t>(blocks) * nodesPerBlock);
    for (int node = 0; node < std::ssize(names); ++node)
        names[node] = "/net/block." + std::to_string(node / nodesPerBlock) + "/Relu_" + std::to_string(node);
    return chainOfNames(names);
}

Model branchingModel()
{
    Model model = modelFromText(R"(g (float[1,4] x, bool flag, float[4,4] w) => (float[1,4] y) {
        r = Relu(x)
        y = If(flag) <then_branch = a () => (float[1,4] t) { t = MatMul(r, w) },
                      else_branch = b () => (float[1,4] e) { e = Neg(r) }> })",
                                {"w"});
    model.graph.nodes.front().name = "first";
    return model;
}

} // namespace ql::test
