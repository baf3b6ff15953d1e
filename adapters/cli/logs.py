"""What the libraries may write to the log."""

import logging
import re


class Discreet(logging.Filter):
    """For the libraries' lines, whose details can be an address with a token in it, or a request's own text."""

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.name.startswith(("adapters.", "bot.")):
            cause = f" ({record.exc_info[0].__name__})" if record.exc_info and record.exc_info[0] else ""
            template = re.sub(r"%(\(\w+\))?[\d.]*[a-z]", "…", str(record.msg).partition("\n")[0])
            record.msg, record.args = f"{record.name}: {template}{cause}", ()
            record.exc_info = record.exc_text = None
        return True
