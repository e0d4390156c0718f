"""A game at the prompt. Each typed line becomes an action on the session, whose result is shown."""
