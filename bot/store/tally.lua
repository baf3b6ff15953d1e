-- Answers with a ledger's latest tally and the mark of its cache, which is given one if it has none.
-- Deleting the cache deletes the mark, and so cache.lua refuses whatever was folded from the entries as they were.
local cache, ledger = KEYS[1], KEYS[2]
local mark, lasts = ARGV[1], ARGV[2]

if redis.call('HEXISTS', cache, 'mark') == 0 and redis.call('EXISTS', ledger) == 1 then
  redis.pcall('HSET', cache, 'mark', mark) -- a Redis that is full, or a replica, can still be read
  redis.pcall('EXPIRE', cache, lasts)
end
return redis.call('HMGET', cache, 'latest', 'mark')
