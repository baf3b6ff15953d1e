-- Writes fields of a ledger's cache, if it still bears the mark that tally.lua gave the writer.
local cache, mark, lasts = KEYS[1], ARGV[1], ARGV[2]

if redis.call('HGET', cache, 'mark') ~= mark then
  return 0
end
for at = 3, #ARGV, 2 do
  redis.call('HSET', cache, ARGV[at], ARGV[at + 1])
end
return redis.call('EXPIRE', cache, lasts)
