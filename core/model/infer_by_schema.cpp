#include "core/model/formals.h"
#include "core/model/proto.h"
#include "core/model/value_facts.h"

#include <onnx/defs/schema.h>

#include <list>

namespace ql {
namespace {

class BodyInferencer final : public onnx::GraphInferencer {
public:
    BodyInferencer(std::string attribute, BodyInference infer)
        : m_attribute(std::move(attribute))
        , m_infer(std::move(infer))
    {
    }

    std::vector<const onnx::TypeProto*> doInferencing(const std::vector<const onnx::TypeProto*>& inputTypes,
                                                      const std::vector<const onnx::TensorProto*>& /*data*/) override
    {
        std::vector<ValueType> inputs;
        inputs.reserve(inputTypes.size());
        for (const onnx::TypeProto* type : inputTypes)
            inputs.push_back(type ? readType(*type) : ValueType());
        std::vector<const onnx::TypeProto*> outputs;
        for (const ValueType& type : m_infer(m_attribute, inputs)) {
            writeType(type, m_outputs.emplace_back());
            outputs.push_back(&m_outputs.back());
        }
        return outputs;
    }

private:
    std::string m_attribute;
    BodyInference m_infer;
    std::list<onnx::TypeProto> m_outputs;
};

/// Shows one of our nodes to ONNX's inference functions, converting only what they ask for.
class NodeInferenceContext final : public onnx::InferenceContext {
public:
    NodeInferenceContext(const Node& node, const InputFacts& inputs, const BodyInference& inferBody)
        : m_node(node)
        , m_inputs(inputs)
        , m_inferBody(inferBody)
        , m_inputTypes(inputs.size())
        , m_outputTypes(node.outputs.size())
    {
        for (size_t index = 0; index < inputs.size(); ++index) {
            if (inputs[index])
                writeType(inputs[index]->type, m_inputTypes[index]);
        }
    }

    const onnx::AttributeProto* getAttribute(const std::string& name) const override
    {
        const auto found = m_node.attributes.find(name);
        if (found == m_node.attributes.end())
            return nullptr;
        onnx::AttributeProto& proto = m_attributes.emplace_back();
        if (const auto* tensor = std::get_if<Tensor>(&found->second)) {
            proto.set_type(onnx::AttributeProto::TENSOR);
            writeTensorHeader({}, *tensor, *proto.mutable_t());
        } else if (!std::holds_alternative<std::shared_ptr<const Graph>>(found->second)) {
            writeAttribute(name, found->second, proto);
        }
        return &proto;
    }

    size_t getNumInputs() const override { return m_inputs.size(); }
    const onnx::TypeProto* getInputType(size_t index) const override
    {
        return m_inputs.at(index) ? &m_inputTypes[index] : nullptr;
    }

    const onnx::TensorProto* getInputData(size_t index) const override
    {
        const ValueFacts* facts = m_inputs.at(index);
        const std::optional<Shape> shape = facts && facts->integers() ? facts->type.staticShape() : std::nullopt;
        if (!shape || (bitsPerElement(facts->type.element) < 16 && isFloating(facts->type.element)))
            return nullptr;
        std::vector<double> numbers;
        for (const Term& term : *facts->elements)
            numbers.push_back(term.number().value_or(0));
        writeTensor({}, Tensor::from(*shape, std::move(numbers)).castTo(facts->type.element), m_data.emplace_back());
        return &m_data.back();
    }

    const onnx::TensorShapeProto* getSymbolicInput(size_t index) const override
    {
        const ValueFacts* facts = m_inputs.at(index);
        if (!facts || !facts->elements || !isInteger(facts->type.element))
            return nullptr;
        onnx::TensorShapeProto& shape = m_symbolic.emplace_back();
        for (const Term& term : *facts->elements) {
            onnx::TensorShapeProto::Dimension& dimension = *shape.add_dim();
            if (const auto value = term.integer())
                dimension.set_dim_value(*value);
            else if (const std::string symbol = term.dimension().symbol; !symbol.empty())
                dimension.set_dim_param(symbol);
        }
        return &shape;
    }

    const onnx::SparseTensorProto* getInputSparseData(size_t /*index*/) const override { return nullptr; }
    size_t getNumOutputs() const override { return m_outputTypes.size(); }
    onnx::TypeProto* getOutputType(size_t index) override { return &m_outputTypes.at(index); }

    onnx::GraphInferencer* getGraphAttributeInferencer(const std::string& attribute) override
    {
        return &m_bodies.emplace_back(attribute, m_inferBody);
    }

private:
    const Node& m_node;
    const InputFacts& m_inputs;
    const BodyInference& m_inferBody;
    std::vector<onnx::TypeProto> m_inputTypes;
    std::vector<onnx::TypeProto> m_outputTypes;
    mutable std::list<onnx::AttributeProto> m_attributes;
    mutable std::list<onnx::TensorProto> m_data;
    mutable std::list<onnx::TensorShapeProto> m_symbolic;
    std::list<BodyInferencer> m_bodies;
};

/// ONNX's inference functions trust that the checker has seen the node, and may crash on one that it would reject.
bool isWellFormed(const Node& node, const onnx::OpSchema& schema, const InputFacts& inputs)
{
    if (std::ssize(inputs) < schema.min_input() || std::ssize(node.outputs) < schema.min_output()
        || std::ssize(node.outputs) > schema.max_output())
        return false;
    for (size_t position = 0; position < inputs.size(); ++position) {
        const auto* formal = formalAt(schema.inputs(), position);
        if (!formal || (!inputs[position] && formal->GetOption() != onnx::OpSchema::Optional))
            return false;
    }
    const auto isMissing = [&](const auto& entry) {
        return entry.second.required && !node.attributes.contains(entry.first);
    };
    const auto isBelowOne = [](std::int64_t value) { return value < 1; };
    return std::ranges::none_of(schema.attributes(), isMissing)
        && std::ranges::none_of(node.integers("strides"), isBelowOne) && node.integer("group", 1) > 0
        && node.integer("blocksize", 1) > 0 && node.integer("num_outputs", 1) > 0;
}

/// The element type that the operator's constraints force on an operand, given its inputs.
DataType impliedElement(const onnx::OpSchema::FormalParameter* formal, const onnx::OpSchema& schema,
                        const InputFacts& inputs)
{
    if (!formal || !formal->GetIsHomogeneous())
        return DataType::Undefined;
    for (size_t position = 0; position < inputs.size(); ++position) {
        const auto* other = formalAt(schema.inputs(), position);
        if (inputs[position] && inputs[position]->type.element != DataType::Undefined && other
            && other->GetIsHomogeneous() && other->GetTypeStr() == formal->GetTypeStr())
            return inputs[position]->type.element;
    }
    if (formal->GetTypes().size() != 1)
        return DataType::Undefined;
    // ONNX's shared library does not export its reader for "tensor(int64)" and the like.
    const std::string& text = **formal->GetTypes().begin();
    constexpr std::string_view opening = "tensor(";
    if (!text.starts_with(opening))
        return DataType::Undefined;
    const std::string name = text.substr(opening.size(), text.size() - opening.size() - 1);
    if (name == "float" || name == "double")
        return name == "float" ? DataType::Float : DataType::Double;
    return typeFromName(name).value_or(DataType::Undefined);
}

bool lacksElement(const ValueType& type)
{
    return type.element == DataType::Undefined && type.compound.empty();
}

} // namespace

const onnx::OpSchema* findSchema(const Node& node, const Opsets& opsets)
{
    const auto version = opsets.find(node.domain);
    return version == opsets.end() ? nullptr : onnx::OpSchemaRegistry::Schema(node.op, version->second, node.domain);
}

std::optional<std::vector<ValueType>> inferBySchema(const Node& node, const Opsets& opsets, const InputFacts& inputs,
                                                    const BodyInference& inferBody)
{
    const onnx::OpSchema* schema = findSchema(node, opsets);
    if (!schema || !schema->has_type_and_shape_inference_function())
        return std::nullopt;
    std::vector<ValueType> outputs(node.outputs.size());
    if (!isWellFormed(node, *schema, inputs))
        return outputs;
    for (size_t position = 0; position < inputs.size(); ++position) {
        if (inputs[position] && lacksElement(inputs[position]->type))
            inputs[position]->type.element = impliedElement(formalAt(schema->inputs(), position), *schema, inputs);
    }

    NodeInferenceContext context(node, inputs, inferBody);
    bool finished = true;
    try {
        schema->GetTypeAndShapeInferenceFunction()(context);
    } catch (const std::exception&) {
        finished = false;
    }
    for (size_t position = 0; position < outputs.size(); ++position) {
        ValueType& type = outputs[position] = readType(*context.getOutputType(position));
        // A rule that gave up has set the element type, but perhaps only half of the shape.
        if (!finished)
            type.dimensions.reset();
        if (lacksElement(type))
            type.element = impliedElement(formalAt(schema->outputs(), position), *schema, inputs);
    }
    return outputs;
}

} // namespace ql
