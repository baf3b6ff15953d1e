"""The use cases, a file each. Only here do parsing, deciding, storing and rendering meet."""
