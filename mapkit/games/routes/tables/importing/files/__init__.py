"""From files to the tables in them."""
