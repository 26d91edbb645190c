"""Rules turned into words."""
