"""The search for the best guess on several boards at once.

Every answer has to be played at some point. So the only *waste* here is a *miss*, which is a guess
that solves no board.
"""
