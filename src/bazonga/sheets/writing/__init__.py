"""From a scoreboard to something to share. Each format has its module."""
