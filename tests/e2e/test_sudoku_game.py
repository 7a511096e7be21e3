"""nonet-sudoku play: whole games in Chromium, and the server's side of the rules."""

import shutil
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select

from browser import LAPTOP, PHONE
from sudoku_player import PASSWORD, TOOL, Player, empty_cells, game_server, run_tool, solution_of


@pytest.fixture(name="server")
def server_fixture(tmp_path):
    with game_server("--data", tmp_path) as server:
        yield server


def change_store(folder, statement):
    with closing(sqlite3.connect(folder / "games.db")) as store, store:
        store.execute(statement)


def value_of(cell):
    return 130 - 10 * max(abs(cell // 9 - 4), abs(cell % 9 - 4))


def other_than(digit):
    return str(int(digit) % 9 + 1)


class GamePage:
    """The game's page."""

    def __init__(self, browser):
        self.browser = browser

    def settle(self):
        self.browser.until(lambda: self.browser.all('#game[aria-busy="false"]'))

    def click(self, selector):
        self.browser.one(selector).click()
        self.settle()

    def tap(self, selector):
        x, y = self.browser.execute_script(
            "arguments[0].scrollIntoView({block: 'nearest'});"
            "const box = arguments[0].getBoundingClientRect();"
            "return [box.x + box.width / 2, box.y + box.height / 2]", self.browser.one(selector))
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent",
                                         {"type": kind, "touchPoints": points})

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()
        self.settle()

    def come_in(self, name, password=PASSWORD):
        self.browser.one("#user").clear()
        self.browser.one("#user").send_keys(name)
        self.browser.one("#password").send_keys(password, Keys.ENTER)

    def digits(self, side="mine"):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])]"
            ".map(cell => cell.firstChild?.nodeValue ?? '.').join('')", f"#{side} .cell")

    def score(self):
        return int(self.browser.text("#score").replace("−", "-"))

    def look(self, name):
        for device, size in (("phone", PHONE), ("laptop", LAPTOP)):
            self.browser.resize(size)
            assert not self.browser.scrolls_sideways()
            self.browser.picture(f"game-{name}-{device}")


def at(cell):
    return f'#mine [data-row="{cell // 9 + 1}"][data-column="{cell % 9 + 1}"]'


def keys_between(start, end):
    return [Keys.DOWN] * ((end // 9 - start // 9) % 9) + [Keys.RIGHT] * ((end - start) % 9)


def test_a_game_is_played_to_its_end(server, browser, tmp_path):
    page = GamePage(browser)
    browser.get(server.url)
    browser.one('a[href="/register"]').click()
    page.look("register")
    page.come_in("ada")
    page.settle()
    page.look("lobby")
    page.click("#start button")
    puzzle = page.digits()
    solution, (first, second, *_) = solution_of(puzzle), empty_cells(puzzle)

    page.click(at(first))
    page.click(f"#pad :nth-child({other_than(solution[first])})")
    assert page.score() == -20 and len(browser.all(".cell.wrong")) == 1
    page.press(Keys.BACKSPACE, "m")
    assert solution[first] in browser.text(at(first)) and not browser.all(".cell.wrong")
    page.press(solution[first], solution[first], *keys_between(first, second),
               other_than(solution[second]))
    assert page.score() == value_of(first) - 40
    assert not any(solution[first] in browser.text(at(cell)) for cell in empty_cells(puzzle)
                   if cell // 9 == first // 9 and cell not in (first, second))

    # Two minutes pass, and the page is loaded again.
    change_store(tmp_path, "UPDATE games SET started = started - 120000")
    browser.refresh()
    page.settle()
    assert page.score() == value_of(first) - 40 and browser.text("#clock").startswith("2:")
    assert browser.all("#theirs .covered:not(.given)") and page.digits("theirs") == "." * 81
    page.look("playing")

    page.click("#hint")
    digit, _, place = browser.text("#hint-conclusion").split()[1:]
    here = 9 * int(place[1]) + int(place[3]) - 10
    assert digit == solution[here] and "fits" in browser.text("#hint-reason")
    page.look("hint")
    for cell in empty_cells(puzzle):
        page.press(*keys_between(here, cell), solution[cell])
        here = cell
    earned = sum(map(value_of, empty_cells(puzzle))) - 40 - 50
    assert page.digits() == solution and page.score() == earned

    page.click("#done")
    assert len(browser.all("#theirs .covered")) == 81 and page.digits("theirs") == "." * 81
    page.look("done")
    page.click("#match")
    theirs = page.digits("theirs")
    assert solution_of(theirs) == theirs != solution
    total = earned + 50 * sum(solution[cell] == theirs[cell] for cell in empty_cells(puzzle))
    assert browser.text("#final-score") == browser.text("#history td:last-child") == str(total)
    assert browser.text("#verdict") == "You beat the machine"
    assert browser.text("#final-time") == browser.text("#clock")
    page.look("end")

    browser.one('a[href="/scores"]').click()
    browser.until(lambda: f"ada you\t{total}\t" in browser.text("#easy"))
    page.look("scores")
    assert browser.errors() == []


def test_a_game_on_a_phone_outlives_the_server_and_can_be_given_up(browser, tmp_path):
    page = GamePage(browser)
    browser.resize(PHONE)
    browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    with game_server("--data", tmp_path) as server:
        Player(server.url).register("bo")
        browser.get(server.url)
        page.come_in("bo", "not the password")
        browser.until(lambda: browser.all("[role=alert]"))
        page.come_in("bo")
        page.settle()
        Select(browser.one("#level")).select_by_value("expert")
        page.click("#start button")
        puzzle = page.digits()
        for _ in empty_cells(puzzle):  # the hints' singles, up to the first that removes marks
            page.press("h")
            if not browser.all(".put"):
                break
            page.press(browser.text(".put"))
        assert browser.all(".removed") and "Remove" in browser.text("#hint-conclusion")
        page.look("elimination")

        browser.resize(PHONE)
        solution, cell = solution_of(puzzle), empty_cells(page.digits())[-1]
        score = page.score() + value_of(cell)
        page.tap(at(cell))
        browser.until(lambda: browser.one(at(cell)).get_attribute("aria-selected") == "true")
        page.tap(f"#pad :nth-child({solution[cell]})")
        browser.until(lambda: page.score() == score)

    page.click("#hint")
    assert "does not answer" in browser.text("#trouble")
    with game_server("--data", tmp_path, listen=server.url.removeprefix("http://")):
        browser.until(lambda: not browser.one("#trouble").is_displayed())
        assert page.score() == score

        browser.one("#done").click()
        browser.switch_to.alert.accept()
        browser.until(browser.one("#match").is_displayed)
        page.click("#match")
        assert page.digits() == solution and browser.all(".missed")
        assert "unfinished" in browser.text("#verdict")
        page.look("given-up")
        page.click("#start button")
        assert page.score() == 0 and page.digits() != puzzle
        browser.one(".top button").click()
        browser.until(lambda: browser.text("h1") == "Log in")


def test_a_server_that_hangs_is_announced_and_the_board_stays_in_its_place(server, browser):
    Player(server.url).register("ada").start()
    page = GamePage(browser)
    browser.get(server.url)
    page.come_in("ada")
    page.settle()
    puzzle = page.digits()
    for size, cell in zip((LAPTOP, PHONE), empty_cells(puzzle)):
        browser.resize(size)
        page.click(at(cell))
        place, score = browser.one("#mine .board").rect, page.score()
        server.send_signal(signal.SIGSTOP)
        browser.one(f"#pad :nth-child({solution_of(puzzle)[cell]})").click()
        browser.until(lambda: browser.shows_all_of("#trouble"))
        browser.picture(f"game-hanging-{size[0]}")
        assert "does not answer" in browser.text("#trouble")
        assert browser.one("#mine .board").rect == place
        server.send_signal(signal.SIGCONT)
        browser.until(lambda: not browser.one("#trouble").is_displayed())
        browser.until(lambda: page.score() == score + value_of(cell))
        assert browser.one("#mine .board").rect == place


def test_the_machine_moves_while_the_page_is_left_alone(server, browser, tmp_path):
    Player(server.url).register("ada").start()
    change_store(tmp_path, "UPDATE games SET machine_moves = '[[0, 999999], [1, 9999999]]'")
    page = GamePage(browser)
    browser.get(server.url)
    page.come_in("ada")
    page.settle()
    assert browser.text("#progress") == "2 to go"
    # The first move is now a second and a half away.
    change_store(tmp_path, "UPDATE games SET started = "
                           "(julianday('now') - 2440587.5) * 86400000 - 998500")
    browser.refresh()
    browser.until(lambda: browser.text("#progress") == "1 to go")


def test_the_same_move_sent_many_times_at_once_pays_once(server):
    ada = Player(server.url).register("ada")
    game = ada.start()
    cell = empty_cells(game["puzzle"])[0]
    digit = solution_of(game["puzzle"])[cell]
    with ThreadPoolExecutor(8) as pool:
        scores = pool.map(lambda _: ada.enter(game, cell, digit)["score"], range(16))
        assert set(scores) == {value_of(cell)}


def test_the_server_refuses_what_the_page_would_not_send(server):
    ada, bo = Player(server.url).register("ada"), Player(server.url).register("bo")
    Player(server.url).start(status=401)
    assert ada.fetch("/api/game") is None
    assert "easy, medium" in ada.start("extreme", 400)["message"]
    game = ada.start()
    cell = empty_cells(game["puzzle"])[0]
    ada.start(status=409)
    ada.move(game, "match", 409)
    for digit in (10, -1, "", "1x"):
        assert "from 0 to 9" in ada.enter(game, cell, digit, 400)["message"]
    ada.enter(game, 81, 1, 400)
    bo.enter(game, cell, 1, 409)
    ada.move(game, "done")
    assert "frozen" in ada.enter(game, cell, 1, 409)["message"]
    assert ada.fetch("/api/game")["history"] == []


def test_a_refused_name_is_shown_as_text(server):
    page = Player(server.url).fetch("/register", {"user": '"><b>', "password": PASSWORD}, 400)
    assert "&quot;&gt;&lt;b&gt;" in page and "<b>" not in page


def test_games_are_kept_in_the_home_folder_and_a_signal_stops_the_server_cleanly(tmp_path):
    with game_server(env={"HOME": str(tmp_path)}) as server:
        server.terminate()
        assert server.wait(60) == 0
    assert (tmp_path / ".local/share/nonet/sudoku/games.db").exists()


def test_play_says_why_it_cannot_start(server, tmp_path):
    def refusal(folder, listen="127.0.0.1:0"):
        return run_tool("play", "--data", folder, "--listen", listen, status=2).stderr

    assert "in use by another nonet-sudoku play" in refusal(tmp_path)
    assert "in use" in refusal(tmp_path / "other", server.url.removeprefix("http://"))
    change_store(tmp_path / "other", "PRAGMA user_version = 99")
    assert "has format 99" in refusal(tmp_path / "other")
    alone = subprocess.run([shutil.copy(TOOL, tmp_path), "play", "--data", tmp_path],
                           capture_output=True, text=True, timeout=60)
    assert alone.returncode == 3 and "same folder as nonet-sudoku" in alone.stderr
