"""One module for each tab. It lays out the controls and names their handlers."""
