#pragma once

#include "judge/course/grades/class_results.hpp"

// A student's marks and comments, in words that they may read.
namespace nonet::course {

struct CommentText {
  std::string heading;  // "Style", or "main.c:12 (Style, -2)"; may be empty
  std::string code;     // the line that it is about
  std::string text;
};

CommentText comment_text_of(const Comment& comment, const problem::Rubric& rubric);
std::vector<CommentText> comment_texts(const ClassResults& grades, size_t index);

// The same for a terminal, under a heading; empty if there are none.
std::string comments_as_text(const ClassResults& grades, size_t index);

// Adds the keys "marks", "unmarked" and "comments", where they apply.
void add_marks(Json& json, const ClassResults& grades, size_t index);

}  // namespace nonet::course
