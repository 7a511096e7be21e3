#pragma once

#include "judge/problem/kattis/partial_package.hpp"

namespace nonet::problem::kattis {

// A case or a folder below data/.
struct DataNode {
  std::string name;  // secret/small/01
  std::optional<size_t> case_index;
  std::vector<DataNode> children;
  std::optional<yaml::Node> settings;  // a folder's own test_group.yaml or testdata.yaml
  std::string place;

  const yaml::Node* find(std::string_view key) const {
    return settings ? settings->find(key) : nullptr;
  }
};

std::vector<size_t> cases_below(const DataNode& node);

// Gives the folder data/, with sample and secret as its children.
DataNode read_test_data(PartialPackage& partial);

}  // namespace nonet::problem::kattis
