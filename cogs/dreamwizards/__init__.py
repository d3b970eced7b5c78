"""Dream Wizards: the reserved Generals behind `/general reserve`, `release` and `list`."""
