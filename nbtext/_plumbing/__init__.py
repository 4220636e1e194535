"""Checks of input and other chores. No chapter teaches these."""
