"""The search for the best guess on one board. docs/search.md is the tour."""
