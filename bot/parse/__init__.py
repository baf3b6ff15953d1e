"""The one parser for all that people type. A button holds a typed command too, so it has no parser of its own."""
