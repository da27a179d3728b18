"""What a check finds, where in the file, and how it is reported."""
