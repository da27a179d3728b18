"""JSON Schemas, and files checked against them."""
