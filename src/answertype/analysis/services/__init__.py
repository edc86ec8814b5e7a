"""The one HTTP client for outside language services (`client.Service`), and their rate limits."""
