"""Files on disk and on the Hub: atomic writes (`files.staged`), digests, caches, limits and `formats`."""
