"""The admin dashboard, for finding, watching and acting on matches."""
