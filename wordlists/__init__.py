"""The bundled word lists. README.md in this folder credits their sources."""
