"""Lets tests that were written for Gradescope run without its package."""
