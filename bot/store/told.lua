-- Notes that news has been delivered and a turn announced. Neither mark ever moves back.
-- Answers with the table's version and the time at which its turn was first announced.
local key = KEYS[1]
local told, turn, now = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]

local stored = redis.call('HMGET', key, 'version', 'told', 'announced_turn', 'announced_at')
if not stored[1] then
  return { '0', now }
end
if told > tonumber(stored[2] or 0) then
  redis.call('HSET', key, 'told', told)
end
if turn > tonumber(stored[3] or 0) then
  redis.call('HSET', key, 'announced_turn', turn, 'announced_at', now)
  return { stored[1], now }
end
return { stored[1], stored[4] or now }
