# Export and import.
