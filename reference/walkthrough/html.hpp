#pragma once

#include "reference/walkthrough/walkthrough.hpp"

namespace nonet::walkthrough {

// A page that needs no other file is page_start(), a section for each puzzle, and page_end().
std::string page_start();
std::string as_page_section(const Walkthrough& walk);
std::string page_end();

// The board as pages draw it, for the game to share.
std::string_view board_style();
std::string_view board_script();

}  // namespace nonet::walkthrough
