"""Searching for a failing input, shrinking it, and explaining it."""
