"""Our predictions inside other libraries."""
