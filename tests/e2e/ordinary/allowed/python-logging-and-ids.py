import logging
import mimetypes
import os
import platform
import secrets
import shutil
import socket
import uuid

logging.basicConfig(filename="log", format="%(message)s")
logging.error(input())
assert uuid.uuid4() and secrets.token_hex() and platform.platform() and socket.gethostname()
assert os.cpu_count() and shutil.get_terminal_size() and shutil.disk_usage(".")
assert mimetypes.guess_type("a.txt")[0] == "text/plain"
print(open("log").read(), end="")
