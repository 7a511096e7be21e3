import shelve
import sqlite3

store = sqlite3.connect("numbers.db")
store.execute("PRAGMA journal_mode = WAL")
store.execute("CREATE TABLE number AS SELECT ? AS n", [input()])
with shelve.open("shelf") as shelf:
    shelf["n"], = store.execute("SELECT n FROM number").fetchone()
    print(shelf["n"])
