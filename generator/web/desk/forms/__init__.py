"""Forms, drawn from the models of options and content."""
