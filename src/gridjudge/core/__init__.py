"""The vocabulary that every problem and every layer shares. Nothing here names a problem."""
