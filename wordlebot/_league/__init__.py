"""A league of the people in a chat: its table, its ratings and its card."""
