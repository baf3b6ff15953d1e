"""Text to a command, once, as it comes in; and a command to text, for a platform's button."""
