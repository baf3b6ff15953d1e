"""What stops a door from opening."""


class WrongSetting(Exception):
    """Its message is one line for the host: which setting is wrong, and how to mend it."""
