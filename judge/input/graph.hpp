#pragma once

#include "judge/input/random.hpp"

// Lists of edges. `vertices` holds the numbers of the vertices.
namespace nonet::input {

using Edge = std::pair<std::int64_t, std::int64_t>;

// Which rule the edges break, such as "is not connected"; empty if none.
std::string graph_fault(const GraphRules& rules, Interval vertices, const std::vector<Edge>& edges);

// Paths and stars are common among them. Gives nothing if no such graph exists.
std::optional<std::vector<Edge>> random_graph(const GraphRules& rules, Interval vertices,
                                              size_t edge_count, Random& random);

}  // namespace nonet::input
