"""YAML to typed values and back, with a line for each fault."""
