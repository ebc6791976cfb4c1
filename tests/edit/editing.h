#pragma once

#include "core/edit/apply_edits.h"
#include "core/edit/edit_text.h"
#include "tests/support/models.h"

namespace ql::test {

/// From "x=4,3 y=N,8".
inline SetShapes shapesFrom(const QString& text)
{
    SetShapes edit;
    for (const QString& given : text.split(u' '))
        edit.inputs[given.section(u'=', 0, 0).toStdString()] = parseDimensions(given.section(u'=', 1)).value();
    return edit;
}

/// The inputs whose names start with w are weights.
inline Model modelWithWeights(const QString& text, int opset = 17)
{
    std::vector<std::string> weights = modelFromText(text.toStdString(), {}, opset).graph.inputs;
    std::erase_if(weights, [](const std::string& name) { return !name.starts_with('w'); });
    return modelFromText(text.toStdString(), weights, opset);
}

inline Edited editedBy(const Model& model, const ModelEdit& edit)
{
    return applyEdits(model, std::span(&edit, 1), {});
}

/// Empty where the edit is made.
inline QString refusalOf(const Model& model, const ModelEdit& edit)
{
    const std::optional<Error> error = errorFrom([&] { editedBy(model, edit); });
    return error ? error->text() : QString();
}

inline QString outputText(const Model& model, size_t output = 0)
{
    return dimensionsText(model.graph.typeOf(model.graph.outputs.at(output)).dimensions.value());
}

} // namespace ql::test
