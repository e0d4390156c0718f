"""Where words come from: the bundled lists, lists that the user has named, and their openers."""
