"""The passes that check a map or a ruleset."""
