"""Downloads, and the caches that are built from them."""
