import os
import signal
import subprocess
import sys

sleeper = subprocess.Popen(["sleep", "30"], start_new_session=True)
os.killpg(sleeper.pid, signal.SIGKILL)
assert sleeper.wait() == -9
subprocess.run([sys.executable, "-c", "print(input())"], check=True)
