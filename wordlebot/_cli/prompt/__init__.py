"""The conversation at the prompt: lines in, actions to the session, views out."""
