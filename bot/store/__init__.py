"""Everything that is kept in Redis, and the server that is run when the host names none."""
