"""What people read: interface texts, the captions of a score, and HTML from templates."""
