# Health files and metrics.
