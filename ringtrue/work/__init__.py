"""Playing, reading and grading calls. The API, the command line and the page all call these."""
