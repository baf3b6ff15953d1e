"""What a command does to a table. Pure: the time and the randomness are handed in, and nothing is sent or stored."""
