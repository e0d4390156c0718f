"""The search for the best guess on several boards at once.

Each board's answer has to be played at some point, so those guesses cannot be saved. The search
therefore minimises the number of *misses*, which are guesses that solve no board. The code calls
the expected number of misses the *waste*.
"""
