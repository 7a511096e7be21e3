import getpass
import grp
import os
import pathlib
import pwd

assert getpass.getuser() == pwd.getpwuid(os.getuid()).pw_name
assert grp.getgrgid(os.getgid()).gr_name
notes = pathlib.Path.home() / "notes"
notes.write_text(input())
print(notes.read_text())
