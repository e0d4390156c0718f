"""Users' files, as people save them, read as words or as dated answers."""
