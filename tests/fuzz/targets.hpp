#pragma once

#include <string_view>

// Each takes any bytes, and aborts if what it calls breaks a promise. To add one, list it in
// main.cpp and give it a folder of seeds under corpus/.
namespace nonet::fuzz {

void yaml_file(std::string_view bytes);
void problem_file(std::string_view bytes);
void data_file(std::string_view bytes);
void languages_file(std::string_view bytes);
void quantities(std::string_view bytes);
void unicode(std::string_view bytes);
void wire_message(std::string_view bytes);

void package(std::string_view bytes);
void judgement(std::string_view bytes);

void scanner(std::string_view bytes);
void executable(std::string_view bytes);
void reading(std::string_view bytes);
void comparison(std::string_view bytes);
void sanitizer_report(std::string_view bytes);

void web_form(std::string_view bytes);
void contest_teams(std::string_view bytes);
void statement_html(std::string_view bytes);

void upload_file(std::string_view bytes);
void download_entries(std::string_view bytes);
void saved_sheet(std::string_view bytes);

void sudoku_grid(std::string_view bytes);
void sudoku_puzzles(std::string_view bytes);
void explainer_request(std::string_view bytes);

void require(bool holds, const char* promise);

}  // namespace nonet::fuzz
