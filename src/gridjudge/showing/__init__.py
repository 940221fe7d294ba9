"""Drawing steps and findings, in the terminal and as a page. It only consumes them."""
