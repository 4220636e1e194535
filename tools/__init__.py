"""Chores for those who edit the book. The Makefile runs them."""
