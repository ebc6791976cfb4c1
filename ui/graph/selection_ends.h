#pragma once

#include <string>
#include <vector>

namespace ql {

class Document;

/// Where the selection begins and ends. A selected value is both; a subgraph's nodes and values have neither.
struct SelectionEnds {
    /// What the nodes read from others, without constants.
    std::vector<std::string> entering;
    /// What they write for others.
    std::vector<std::string> leaving;
};

/// Empty until the graph has been read.
SelectionEnds selectionEnds(Document& document);

} // namespace ql
