-- Empties a ledger's cache, and leaves a new mark in it, by which cache.lua refuses whoever read it before.
redis.call('DEL', KEYS[1])
redis.call('HSET', KEYS[1], 'dropped', ARGV[2])
redis.call('EXPIRE', KEYS[1], ARGV[1])
