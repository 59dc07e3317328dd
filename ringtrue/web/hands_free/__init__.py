"""Practice out loud. The page streams its microphone over a socket, and plays the customer."""
