#include "judge/input/graph.hpp"

#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>

namespace nonet::input {
namespace {

Edge key_of(const GraphRules& rules, Edge edge) {
  return rules.is_directed || edge.first < edge.second ? edge : Edge(edge.second, edge.first);
}

// How many edges a spanning forest has.
size_t forest_size(const std::vector<Edge>& edges) {
  std::map<std::int64_t, std::int64_t> parents;
  const auto root_of = [&](std::int64_t vertex) {
    std::int64_t root = vertex;
    while (parents.contains(root)) root = parents[root];
    while (vertex != root) vertex = std::exchange(parents[vertex], root);
    return root;
  };
  for (const auto& [from, to] : edges) {
    const Edge roots{root_of(from), root_of(to)};
    if (roots.first != roots.second) parents.insert(roots);
  }
  return parents.size();
}

bool has_directed_cycle(const std::vector<Edge>& edges) {
  std::multimap<std::int64_t, std::int64_t> left(edges.begin(), edges.end());
  std::map<std::int64_t, size_t> entering;
  for (const auto& [from, to] : edges) ++entering[to];
  std::vector<std::int64_t> free;
  for (const auto& [from, to] : edges) {
    if (!entering.contains(from)) free.push_back(from);
  }
  while (!free.empty()) {
    const auto [first, end] = left.equal_range(free.back());
    free.pop_back();
    for (auto edge = first; edge != end; ++edge) {
      if (--entering[edge->second] == 0) free.push_back(edge->second);
    }
    left.erase(first, end);
  }
  return !left.empty();
}

// Each edge leads from a lower vertex to a higher one.
std::vector<Edge> random_tree(std::int64_t count, Random& random) {
  const size_t shape = random.below(6);
  std::vector<Edge> edges;
  for (std::int64_t vertex = 1; vertex < count; ++vertex) {
    const std::array<std::int64_t, 3> path_star_and_binary{vertex - 1, 0, (vertex - 1) / 2};
    edges.emplace_back(shape < 3 ? path_star_and_binary[shape] : random.within({0, vertex - 1}),
                       vertex);
  }
  return edges;
}

Number most_edges(const GraphRules& rules, Number count) {
  if (rules.is_acyclic && !rules.is_directed) return count - 1;
  const Number pairs = count * (count - 1) / (rules.is_directed && !rules.is_acyclic ? 1 : 2) +
                       (rules.has_loops && !rules.is_acyclic ? count : 0);
  return rules.has_parallel_edges && pairs > 0 ? std::numeric_limits<Number>::max() : pairs;
}

}  // namespace

std::string graph_fault(const GraphRules& rules, Interval vertices,
                        const std::vector<Edge>& edges) {
  std::set<Edge> seen;
  for (const Edge& edge : edges) {
    if (!rules.has_loops && edge.first == edge.second)
      return fmt::format("has an edge from {} to itself", edge.first);
    if (!rules.has_parallel_edges && !seen.insert(key_of(rules, edge)).second)
      return fmt::format("has the edge {} {} twice", edge.first, edge.second);
  }
  if (rules.is_acyclic &&
      (rules.is_directed ? has_directed_cycle(edges) : forest_size(edges) < edges.size()))
    return "has a cycle";
  const bool is_split = !vertices.is_empty() && forest_size(edges) < vertices.width();
  return rules.is_connected && is_split ? "is not connected" : "";
}

std::optional<std::vector<Edge>> random_graph(const GraphRules& rules, Interval vertices,
                                              size_t edge_count, Random& random) {
  constexpr std::uint64_t vertex_limit = 10'000'000;
  if (vertices.is_empty() || vertices.width() > vertex_limit)
    return edge_count == 0 && vertices.is_empty() ? std::optional(std::vector<Edge>())
                                                  : std::nullopt;
  const auto count = static_cast<std::int64_t>(vertices.width() + 1);
  if (static_cast<Number>(edge_count) > most_edges(rules, static_cast<Number>(count)) ||
      (rules.is_connected && edge_count < vertices.width()))
    return std::nullopt;

  std::vector<Edge> edges;
  if (rules.is_connected || (rules.is_acyclic && !rules.is_directed) || random.one_in(2))
    edges = random_tree(count, random);
  if (edges.size() > edge_count) random.shuffle(edges);
  edges.resize(std::min(edges.size(), edge_count));
  std::set<Edge> seen(edges.begin(), edges.end());
  while (edges.size() < edge_count) {
    Edge edge{random.within({0, count - 1}), 0};
    edge.second = random.within({0, count - 1});
    if (edge.first == edge.second && (!rules.has_loops || rules.is_acyclic)) continue;
    if (rules.is_acyclic) edge = key_of({}, edge);
    if (seen.insert(key_of(rules, edge)).second || rules.has_parallel_edges) edges.push_back(edge);
  }

  std::vector<std::int64_t> labels(count);
  std::iota(labels.begin(), labels.end(), vertices.low);
  const bool is_shuffled = !random.one_in(3);
  if (is_shuffled) random.shuffle(labels);
  if (is_shuffled) random.shuffle(edges);
  for (auto& [from, to] : edges) {
    if (is_shuffled && !rules.is_directed && random.one_in(2)) std::swap(from, to);
    from = labels[from];
    to = labels[to];
  }
  return edges;
}

}  // namespace nonet::input
