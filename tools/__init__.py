"""Programs that contributors run on the source."""
