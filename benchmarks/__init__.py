"""Speed, measured side by side. docs/performance.md has the method and the current table."""
