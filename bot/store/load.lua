-- A channel at one moment: its table's fields, its house, and the length of its ledger.
local loaded = redis.call(
  'HMGET', KEYS[1],
  'state', 'version', 'told', 'announced_turn', 'announced_at', 'seen', 'hint', 'pages', 'relinked', 'shown'
)
loaded[11] = redis.call('GET', KEYS[3])
loaded[12] = redis.call('LLEN', KEYS[2])
return loaded
