"""Text that many pages share, and the tools that make it ready to translate."""
