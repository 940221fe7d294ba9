"""Finding the rules' state among a solution's own variables, and the first step at which they part."""
