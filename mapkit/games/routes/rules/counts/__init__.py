"""The kinds of count. Each `Count` in a module here is found by itself."""
