"""The parts of that package which tests import."""
