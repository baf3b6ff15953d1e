"""What a host may watch. No label names a person or a channel."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 3, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Histogram(
            "jhd_request_seconds",
            "From a command to its answer",
            ("door", "outcome"),
            registry=registry,
            buckets=_SECONDS,
        )
        self.commits = Counter("jhd_commits", "Attempts to change a table", ("door", "outcome"), registry=registry)
        self.rounds = Counter("jhd_rounds", "Rounds entered in a ledger", ("door",), registry=registry)
        self.failed_tellings = Counter(
            "jhd_failed_announcements", "Times that news could not be delivered", ("door",), registry=registry
        )
        self.sockets = Gauge("jhd_sockets", "Pages that are connected", registry=registry)
