"""The search for the best guess on one board. docs/search.md explains how it works."""
