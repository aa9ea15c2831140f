"""Parts of pages that several features draw."""
