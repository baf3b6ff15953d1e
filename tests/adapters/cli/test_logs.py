import logging

from adapters.cli.logs import Discreet


def test_a_librarys_line_keeps_its_gist_and_loses_its_details():
    error = ValueError("s=secret")
    details = ("PATCH", "/webhooks/1/secret", 0.3)
    record = logging.LogRecord(
        "discord.http", 30, "", 0, "%s %s got 429; wait %.2f", details, (ValueError, error, None)
    )
    assert Discreet().filter(record)
    assert logging.Formatter().format(record) == "discord.http: … … got 429; wait … (ValueError)"
