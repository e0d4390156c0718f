"""Chats as their apps export them: who sent each message, and the results that they hold."""
