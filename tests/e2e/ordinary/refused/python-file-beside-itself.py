import pathlib

notes = pathlib.Path(__file__).with_name("notes")
notes.write_text(input())
print(notes.read_text())
