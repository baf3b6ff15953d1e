"""The `jhd` command. Each subcommand imports what it needs when it runs, so `replay` needs no Redis and no SDK."""
