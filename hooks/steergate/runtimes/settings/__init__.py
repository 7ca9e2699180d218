"""The keys of the largest settings files, with their types."""
