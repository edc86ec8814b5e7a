"""Calibrating and scoring trained members, and writing their files. Call the functions of `outputs`."""
