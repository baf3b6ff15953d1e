"""Every call to Redis, and the formats of what is kept there."""
