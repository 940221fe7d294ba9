"""Working out which problem a file is for, from its path, its comments or its behaviour. In doubt, none."""
