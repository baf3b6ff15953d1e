"""What people read, as panels of plain text and buttons. An adapter escapes all of the text, names and all."""
