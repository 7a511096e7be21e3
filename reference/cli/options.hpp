#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <CLI/CLI.hpp>

#include "reference/suite/model/variant.hpp"

// Each adds an option to a command. The value is there once the arguments are parsed.
namespace nonet::sudoku::cli {

std::shared_ptr<const std::uint64_t> add_number_option(CLI::App& parser, const std::string& name,
                                                       std::uint64_t otherwise,
                                                       const std::string& help);

// `--seed N`, 1 by default.
std::shared_ptr<const std::uint64_t> add_seed_option(CLI::App& parser);

// `--variant FILE`. The function reads that file, and throws InputError.
std::function<suite::Variant()> add_variant_option(CLI::App& parser);

// The value is the index of one of `choices`, or nothing if the option is not given.
std::shared_ptr<const std::optional<int>> add_choice_option(
    CLI::App& parser, const std::string& name, std::span<const std::string_view> choices,
    const std::string& help);

}  // namespace nonet::sudoku::cli
