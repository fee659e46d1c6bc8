"""All that doublets does, as calls that return results. `doublets.__all__` names the public ones."""
