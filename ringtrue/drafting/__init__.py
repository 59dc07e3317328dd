"""Making a user's own scenario: from a form, a document or a call."""
