"""The HTTP client for external language services (`client.Service`), and their rate limits."""
