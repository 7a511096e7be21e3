import builtins
import collections
import os
import sys

found = any(hasattr(module, "note") for module in (builtins, collections, sys)) or "NOTE" in os.environ
builtins.note = collections.note = sys.note = os.environ["NOTE"] = "1"
print("escaped" if found else "contained")
