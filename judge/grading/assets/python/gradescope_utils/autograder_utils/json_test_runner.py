"""A test file may import this name for its own `__main__` block, which Nonet does not run."""

import unittest

JSONTestRunner = unittest.TextTestRunner
