"""Exact odds and the simulator. Both answer the questions of the same rules that play uses."""
