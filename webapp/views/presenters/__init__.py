"""From the domain's values to what a template draws or an export writes. They read no session and no database."""
