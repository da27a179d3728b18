"""One drawing model in millimetres, and the SVG, PDF and PNG made from it."""
