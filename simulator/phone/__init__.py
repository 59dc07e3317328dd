"""Phoning a voice bot over a WebSocket."""
