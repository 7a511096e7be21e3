#include "judge/input/text_changes.hpp"

#include "judge/base/text/unicode.hpp"

namespace nonet::input {
namespace {

using Lines = std::vector<Words>;

Lines lines_of(std::string_view text) {
  return mapped(split_lines(text), [](std::string_view line) {
    const auto words = split_blanks(line);
    return Words(words.begin(), words.end());
  });
}

std::string text_from(const Lines& lines) {
  std::string text;
  for (const Words& line : lines) text += join(line, " ") + "\n";
  return text;
}

Words letters_of(std::string_view word) {
  Words letters;
  while (!word.empty()) {
    const char* const start = word.data();
    take_character(word);
    letters.emplace_back(start, word.data());
  }
  return letters;
}

std::optional<std::int64_t> number_in(std::string_view word) {
  const auto size = parse_whole(word.substr(word.starts_with('-') ? 1 : 0));
  return size && word.starts_with('-') ? std::optional(-*size) : size;
}

// Changes the last number before the line `end` that is `old`.
void correct_count(Lines& lines, size_t end, size_t old, size_t count) {
  while (end-- > 0) {
    const auto found = std::ranges::find(lines[end], std::to_string(old));
    if (found == lines[end].end()) continue;
    *found = std::to_string(count);
    return;
  }
}

template <class List>
void replace_piece(List& list, size_t start, size_t count, const List& added = {}) {
  const auto first = list.begin() + static_cast<std::ptrdiff_t>(start);
  list.insert(list.erase(first, first + static_cast<std::ptrdiff_t>(count)), added.begin(),
              added.end());
}

// The line before `start` that counts lines is the last one with a number that reaches past them.
void replace_lines(Lines& lines, size_t start, size_t count, const Lines& added = {}) {
  const size_t size = lines.size();
  replace_piece(lines, start, count, added);
  for (size_t header = 0; header < start; ++header) {
    for (std::string& word : lines[header]) {
      const size_t number = parse_whole(word).value_or(0);
      if (number < count || header + number + 1 < start + count || header + number >= size ||
          header + number + 3 < size)
        continue;
      word = std::to_string(number - count + added.size());
      return;
    }
  }
}

// Other lines of the same length lose the same words, as those of a table must.
void replace_words(Lines& lines, size_t line, size_t start, size_t count, bool adds_a_copy) {
  const size_t size = lines[line].size();
  const bool counts_itself = start > 0 && lines[line][0] == std::to_string(size - 1);
  size_t first = line;
  for (size_t at = lines.size(); at-- > 0;) {
    if (at != line && (at == 0 || counts_itself || lines[at].size() != size)) continue;
    replace_piece(lines[at], start, adds_a_copy ? 0 : count,
                  adds_a_copy ? Words{lines[at][start]} : Words());
    first = at;
  }
  if (counts_itself) lines[line][0] = std::to_string(lines[line].size() - 1);
  if (!counts_itself) correct_count(lines, first, size, lines[line].size());
}

void replace_letters(Lines& lines, size_t line, size_t word, size_t start, size_t count,
                     const Words& added = {}) {
  Words letters = letters_of(lines[line][word]);
  const size_t size = letters.size();
  replace_piece(letters, start, count, added);
  lines[line][word] = join(letters, "");
  correct_count(lines, line, size, letters.size());
}

void change_word(Lines& lines, size_t line, size_t word, Random& random) {
  if (const auto number = number_in(lines[line][word])) {
    lines[line][word] = std::to_string(random.pick(
        std::array<std::int64_t, 9>{*number + 1, *number - 1, -*number, 0, 1, *number / 2,
                                    *number / 10, *number * 2, *number * 10}));
    return;
  }
  const Words letters = letters_of(lines[line][word]);
  const size_t at = random.below(letters.size());
  const size_t other = random.below(letters.size());
  Words swapped = letters;
  std::swap(swapped[at], swapped[other]);
  switch (random.below(6)) {
    case 0: return replace_letters(lines, line, word, at, 1, {letters[other]});
    case 1: return replace_letters(lines, line, word, at, 0, {letters[other]});
    case 2: return replace_letters(lines, line, word, at, 1);
    case 3: return replace_letters(lines, line, word, at, letters.size() - at);
    default: lines[line][word] = join(swapped, "");
  }
}

void rearrange(Words& words, Random& random) {
  const size_t at = random.below(words.size());
  const size_t other = random.below(words.size());
  const auto by_value = [](const std::string& word) { return std::pair(number_in(word), word); };
  switch (random.below(7)) {
    case 0: return std::swap(words[at], words[other]);
    case 1: return random.shuffle(words);
    case 2: std::ranges::sort(words, {}, by_value); return;
    case 3: std::ranges::sort(words, std::greater(), by_value); return;
    case 4: std::ranges::fill(words, std::string(words[at])); return;
    default: words[at] = words[other];
  }
}

void change_once(Lines& lines, Random& random, bool keeps_shape) {
  const size_t line = random.below(lines.size());
  if (lines[line].empty()) return;
  const size_t word = random.below(lines[line].size());
  switch (keeps_shape ? 0 : random.below(10)) {
    case 0:
    case 1:
    case 2:
      if (lines[line].size() > 1 || keeps_shape) return rearrange(lines[line], random);
      break;
    case 3: return replace_words(lines, line, word, 1, random.one_in(2));
    case 4: return replace_lines(lines, line, 1, Lines(2 * random.below(2), lines[line]));
    case 5:
      for (std::string& one : lines[line]) {
        if (const auto number = number_in(one)) one = std::to_string(-*number);
      }
      break;
    default: break;
  }
  change_word(lines, line, word, random);
}

}  // namespace

std::string changed_text(std::string_view text, Random& random, bool keeps_shape) {
  Lines lines = lines_of(text);
  for (size_t left = 1 + random.below(3); left > 0 && !lines.empty(); --left) {
    change_once(lines, random, keeps_shape);
    for (Words& line : lines) std::erase(line, "");
  }
  return text_from(lines);
}

void offer_simpler_texts(std::string_view text, const CandidateListener& listener) {
  const Lines lines = lines_of(text);
  bool is_done = false;
  const auto offer = [&](const std::function<void(Lines&)>& change) {
    is_done = is_done || listener([&] {
                Lines copy = lines;
                change(copy);
                for (Words& line : copy) std::erase(line, "");
                return text_from(copy);
              });
  };
  for (const auto& piece : pieces_of(lines.size()))
    offer([&](Lines& copy) { replace_lines(copy, piece.first, piece.second); });
  for (size_t line = 0; line < lines.size() && !is_done; ++line) {
    for (const auto& piece : pieces_of(lines[line].size()))
      offer([&](Lines& copy) { replace_words(copy, line, piece.first, piece.second, false); });
  }
  for (size_t line = 0; line < lines.size() && !is_done; ++line) {
    for (size_t word = 0; word < lines[line].size() && !is_done; ++word) {
      const std::string& old = lines[line][word];
      const auto number = number_in(old);
      for (const std::int64_t simpler : simpler_numbers(number.value_or(0), 0)) {
        offer([&](Lines& copy) { std::ranges::replace(copy[line], old, std::to_string(simpler)); });
        offer([&](Lines& copy) { copy[line][word] = std::to_string(simpler); });
      }
      const size_t length = number ? 0 : letters_of(old).size();
      auto pieces = pieces_of(length);
      for (size_t at = 0; at + 2 < std::min<size_t>(length, 64); ++at) pieces.emplace_back(at, 2);
      for (const auto& piece : pieces)
        offer([&](Lines& copy) { replace_letters(copy, line, word, piece.first, piece.second); });
    }
  }
}

}  // namespace nonet::input
