#include "core/trial/values/value_place.h"

#include <algorithm>

namespace ql {

const Body* bodyOfValue(const ModelStructure& structure, const std::string& name, int nearBody)
{
    const std::vector<Body>& bodies = structure.bodies();
    const auto holds = [&](const Body& body) {
        return body.index->producer(name) || body.graph->initializer(name)
            || std::ranges::count(body.graph->inputs, name) > 0;
    };
    for (int body = nearBody; body >= 0; body = bodies[body].parent) {
        if (holds(bodies[body]))
            return &bodies[body];
    }
    const auto found = std::ranges::find_if(bodies, holds);
    return found == bodies.end() ? nullptr : &*found;
}

} // namespace ql
