"""A game at the prompt: lines in, actions on the session, frames out."""
