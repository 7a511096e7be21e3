"""nonet-sudoku solve, generate and steps."""

import json
import subprocess

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

from browser import LAPTOP, PHONE
from sudoku_player import TOOL, run_tool, solution_of

HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
SOLUTION = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
CLASHING = "88" + HARD[2:]
LEVELS = {
    "easy": {"naked-single", "hidden-single"},
    "medium": {"pointing", "claiming", *(f"{kind}-{size}" for kind in ("naked", "hidden")
                                         for size in ("pair", "triple", "quad"))},
    "hard": {"x-wing", "swordfish", "jellyfish", "xy-wing", "xyz-wing"},
    "expert": {"medusa-3d", "als-xz", "als-xy-wing"},
}


def generate(*flags):
    return run_tool("generate", *flags).stdout.split()


def walks(*puzzles):
    output = run_tool("steps", "--json", stdin="\n".join(puzzles)).stdout
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize("flags", [[], ["--portable"]])
def test_solve_tells_one_solution_from_none_and_many(flags):
    done = run_tool("solve", *flags, stdin=f"{HARD}\n{CLASHING}\n{'0' * 81}\n")
    assert (done.stdout, done.stderr) == (f"{SOLUTION}\nnone\nmultiple\n", "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_solve_reads_a_file_saved_on_windows(tmp_path, encoding):
    rows = [" ".join(HARD[start:start + 9]) for start in range(0, 81, 9)]
    (tmp_path / "p.txt").write_bytes("\r\n".join(["# café", HARD, "", *rows]).encode(encoding))
    assert run_tool("solve", tmp_path / "p.txt").stdout.split() == [SOLUTION] * 2


@pytest.mark.parametrize("command", [["solve"], ["steps", "--json"]])
def test_a_malformed_puzzle_is_reported_and_the_rest_are_answered(command):
    done = run_tool(*command, stdin=f"{HARD}\n{HARD[1:]}\n{HARD}\n", status=2)
    assert len(done.stdout.splitlines()) == 2
    assert done.stderr.startswith("nonet-sudoku: line 2: there are 80 cells;")


def test_an_input_without_puzzles_is_remarked_on():
    done = run_tool("solve", stdin="# nothing yet\n")
    assert (done.stdout, done.stderr) == ("", "nonet-sudoku: the input holds no puzzles\n")


def test_solve_answers_each_line_of_a_pipe_as_it_comes():
    with subprocess.Popen(["timeout", "60", TOOL, "solve"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as solver:
        print(HARD, file=solver.stdin, flush=True)
        assert solver.stdout.readline() == SOLUTION + "\n"


@pytest.mark.parametrize("arguments, hint", [
    (["solve", "missing.txt"], '"missing.txt": No such file'),
    (["solve", "."], "Is a directory"),
    (["solve", "/dev/zero"], "longer than 64 KiB"),
    (["solve", HARD], "on standard input"),
    (["steps", "--json", "--html"], "excludes"),
    (["generate", "--count", "-1"], "whole number"),
    (["generate", "--level", "tough"], "easy, medium, hard, expert, extreme"),
    (["generate", "--symmetry", "round"], "half-turn"),
])
def test_bad_usage_exits_2_with_a_hint(tmp_path, arguments, hint):
    done = run_tool(*arguments, status=2, cwd=tmp_path)
    assert done.stdout == "" and hint in done.stderr


def test_generate_repeats_itself_only_with_a_seed():
    puzzles = generate("--count", 50, "--seed", 7)
    assert len(set(puzzles)) == 50 and generate("--count", 3, "--seed", 7) == puzzles[:3]
    assert generate("--seed", 8) != puzzles[:1] and generate() != generate()
    assert all(len(line) == 81 for line in solution_of("\n".join(puzzles)).split())


def test_generate_keeps_a_symmetry_at_a_level():
    for puzzle in generate("--count", 5, "--symmetry", "half-turn", "--level", "hard", "--seed", 1):
        assert [cell == "." for cell in puzzle] == [cell == "." for cell in reversed(puzzle)]


@pytest.mark.parametrize("level", LEVELS)
def test_the_steps_of_a_level_reach_the_solution_and_never_contradict_it(level):
    allowed = set().union(*list(LEVELS.values())[:list(LEVELS).index(level) + 1])
    puzzles = generate("--count", 20, "--level", level, "--seed", 1)
    for puzzle, walk in zip(puzzles, walks(*puzzles), strict=True):
        solution, grid = solution_of(puzzle), list(puzzle)
        for step in walk["steps"]:
            for row, column, digit in step["place"]:
                grid[9 * row + column - 10] = str(digit)
            for row, column, digit in step["remove"]:
                assert solution[9 * row + column - 10] != str(digit)
        assert walk["solved"] and walk["level"] == level
        assert "".join(grid) == walk["grid"] == solution
        used = {step["technique"] for step in walk["steps"]}
        assert used <= allowed and used & LEVELS[level]


def test_steps_says_why_it_stops():
    extreme, = generate("--level", "extreme", "--seed", 1)
    stuck, clashing, open_ended = walks(extreme, CLASHING, "." * 81)
    assert not (stuck["solved"] or clashing["solved"] or open_ended["solved"])
    assert stuck["level"] == "extreme" and "No technique applies" in stuck["outcome"]
    assert "8 is given more than once in row 1" in clashing["outcome"] and not clashing["steps"]
    assert "more than one solution" in open_ended["outcome"] and open_ended["level"] is None


def test_the_text_gives_each_reason_with_the_marked_grid():
    puzzle = "." + SOLUTION[1:]
    text = run_tool("steps", "--every-grid", stdin=puzzle).stdout
    assert "1. Naked single. Only 8 fits in row 1, column 1" in text and "r1 | 8=8 " in text
    assert "Solved in 1 step, without guessing" in text

    puzzle, = generate("--level", "medium", "--seed", 1)
    step = next(step for step in walks(puzzle)[0]["steps"] if step["remove"])
    after = " ".join(run_tool("steps", stdin=puzzle).stdout.split()).split(step["conclusion"])[1]
    cells = [word for word in after.split() if word[0] not in "cr+|"][:81]
    assert {(cell // 9 + 1, cell % 9 + 1, int(digit)) for cell, word in enumerate(cells)
            for digit in word.partition("-")[2]} == set(map(tuple, step["remove"]))
    assert [[cell // 9 + 1, cell % 9 + 1] for cell, word in enumerate(cells)
            if word[0] == "*"] == step["cells"]


def test_the_page_walks_through_the_steps(tmp_path, browser):
    puzzle, = generate("--level", "expert", "--seed", 4)
    steps = walks(puzzle)[0]["steps"]
    page = tmp_path / "steps.html"
    page.write_text(run_tool("steps", "--html", stdin=f"{puzzle}\n{CLASHING}").stdout)
    browser.get(page.as_uri())
    assert "no solution" in browser.text(".walk + .walk")

    browser.one(".next").click()
    assert browser.text(".reason") == steps[0]["reason"]
    browser.picture("steps-single")
    browser.one(".next").send_keys(Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
    assert browser.text("h3").startswith("Step 2 of")
    for number, step in enumerate(steps, 1):
        if number > 2 and step["remove"]:
            browser.one(".skip").click()
            assert browser.text(".conclusion") == step["conclusion"]
            assert len(browser.all(".removed")) == len(step["remove"])
            browser.picture(f"steps-{step['technique']}")
    browser.resize(PHONE)
    browser.picture("steps-phone")
    assert not browser.scrolls_sideways()
    browser.resize(LAPTOP)
    browser.one(".skip").click()
    assert "".join(browser.text(".board").split()) == solution_of(puzzle)
    assert browser.errors() == []


def test_the_arrow_keys_need_no_focus_and_move_the_puzzle_in_view(tmp_path, browser):
    page = tmp_path / "steps.html"
    puzzles = generate("--level", "easy", "--seed", 1) + generate("--level", "easy", "--seed", 2)
    page.write_text(run_tool("steps", "--html", stdin="\n".join(puzzles)).stdout)
    browser.get(page.as_uri())

    def after(*keys):
        ActionChains(browser).send_keys(*keys).perform()
        return [heading.text.partition(" of ")[0] for heading in browser.all("h3")]

    assert after(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT) == ["Step 2", "The puzzle"]
    browser.one(".next").click()
    browser.execute_script("scrollTo(0, document.body.scrollHeight)")
    assert after(Keys.RIGHT) == ["Step 3", "Step 1"]


@pytest.mark.parametrize("size", [PHONE, (360, 640)])
def test_a_phone_shows_each_step_with_its_board_and_buttons(tmp_path, browser, size):
    puzzle, = generate("--level", "expert", "--seed", 4)
    page = tmp_path / "steps.html"
    page.write_text(run_tool("steps", "--html", stdin=puzzle).stdout)
    browser.resize(size)
    browser.get(page.as_uri())
    removals = sum(bool(step["remove"]) for step in walks(puzzle)[0]["steps"])
    for selector in [".next", *[".skip"] * removals, "li:last-child button"]:
        browser.one(selector).click()
        assert all(map(browser.shows_all_of, [".board", ".controls", ".reason", ".conclusion"]))
    assert not browser.scrolls_sideways()
