"""The search for the best guess on several boards at once.

Every answer has to be played, so only a *miss*, a guess that solves no board, is waste here.
"""
