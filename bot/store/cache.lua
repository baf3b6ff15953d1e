-- Writes fields of a ledger's cache, unless that would bring back someone who was forgotten since the writer read it.
local cache, ledger = KEYS[1], KEYS[2]
local lasts, dropped = ARGV[1], ARGV[2]

if redis.call('EXISTS', ledger) == 0 or (redis.call('HGET', cache, 'dropped') or '') ~= dropped then
  return 0
end
for at = 3, #ARGV, 2 do
  redis.call('HSET', cache, ARGV[at], ARGV[at + 1])
end
return redis.call('EXPIRE', cache, lasts)
