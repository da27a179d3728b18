"""What the studio does for route maps alone: editing on the board, design tools and play."""
