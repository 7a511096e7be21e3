#pragma once

#include "judge/authoring/export/pack.hpp"
#include "judge/base/text/escape.hpp"

// Helpers that the exporters share.
namespace nonet::authoring {

// One of assets/pack, with each @NAME@ replaced. The inserted text is not searched for @NAME@.
std::string pack_asset(const std::string& name,
                       const std::map<std::string, std::string>& values = {});

// A map of maps, lists and scalars, as block YAML.
std::string yaml_text(const Json& document);

// The shortest text that parses back to `value`, without an exponent.
std::string decimal_text(double value);

// `name` with only letters, digits, dashes and underscores.
std::string plain_name(std::string_view name);

// Adds the statement as `name`, and beside it the pictures that it shows.
void add_statement(Pack& pack, const problem::Problem& problem, const fs::path& name);

// Throws InputError if programs use files for their input or output, or run in passes.
void refuse_files_and_passes(const problem::Problem& problem);

// Whether a tool is built from sources, rather than run as a command.
bool is_built(const problem::ToolSpec& tool, const problem::Problem& problem,
              const language::Languages& languages);

// Adds a tool's sources, or the files that its command names. Returns the command, with paths
// relative to the pack's folder.
Words add_tool(Pack& pack, const problem::ToolSpec& tool, const problem::Problem& problem,
               const language::Languages& languages);

}  // namespace nonet::authoring
