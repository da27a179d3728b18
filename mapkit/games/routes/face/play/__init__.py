"""A route game on the play page. All but `art` and `explanations` also run in a browser."""
