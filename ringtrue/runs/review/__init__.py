"""A review: a team's own calls, graded as they come in and reported by agent and by week."""
