"""What is wrong with Redis, in words of our own: its errors quote the command, which may hold a deck."""

from redis import exceptions

# The first that fits. The library has no class for those that are named by Redis's word for them.
_CAUSES: dict[type[exceptions.RedisError] | str, str] = {
    exceptions.OutOfMemoryError: "Redis has reached its maxmemory",
    exceptions.ReadOnlyError: "Redis is a replica, and takes no writes (READONLY)",
    exceptions.BusyLoadingError: "Redis is still loading its data",
    exceptions.AuthenticationError: "Redis refuses the name or password in REDIS_URL",
    exceptions.ClusterDownError: "Redis has lost a node, and its whole cluster refuses (CLUSTERDOWN)",
    exceptions.ClusterError: "Redis has a node that is down",
    exceptions.ConnectionError: "Redis cannot be reached",
    exceptions.TimeoutError: "Redis does not answer in time",
    "MISCONF": "Redis cannot write to its disk, which may be full (MISCONF)",
    "NOREPLICAS": "Redis has fewer replicas than min-replicas-to-write (NOREPLICAS)",
}


def cause_of(error: exceptions.RedisError) -> str:
    for kind, cause in _CAUSES.items():
        if kind in str(error) if isinstance(kind, str) else isinstance(error, kind):
            return cause
    return f"Redis refused a command ({type(error).__name__})"
