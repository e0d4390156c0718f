"""What many games say of a player: stats, habits, and drills against them."""
