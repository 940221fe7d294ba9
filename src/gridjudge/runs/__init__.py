"""The seam between checking and whatever runs a solution: records, protocols, and how to wait."""
