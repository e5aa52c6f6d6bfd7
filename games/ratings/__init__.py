"""Ratings for each rule set, from OpenSkill."""
