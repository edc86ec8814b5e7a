"""Entity linkers and spelling correction: the only code that sends text to outside services."""
