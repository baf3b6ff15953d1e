-- Counts one push against a month's allowance. The same push counts once, however often it is tried.
local key, push, most, ttl = KEYS[1], ARGV[1], tonumber(ARGV[2]), ARGV[3]

if redis.call('SISMEMBER', key, push) == 0 and redis.call('SCARD', key) >= most then
  return 0
end
redis.call('SADD', key, push)
redis.call('EXPIRE', key, ttl)
return 1
