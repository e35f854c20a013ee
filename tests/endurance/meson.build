# Rough hands, and long runs.
