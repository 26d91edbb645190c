"""These checks find the errors and warnings that show only when keys are read together."""
