-- Stores a decision, with its event and its ledger entries, if the table has not moved since it was loaded.
-- With no state it only notes the event, so that one that was refused is not acted on when it comes again.
local table_key, ledger_key, house_key = KEYS[1], KEYS[2], KEYS[3]
local version, event, attempt, state, house, hint, ttl = unpack(ARGV, 1, 7)
local EVENTS_KEPT = 80

local stored = redis.call('HMGET', table_key, 'version', 'seen')
local seen = stored[2] or ''
local mark = ' ' .. event .. '.' .. attempt
if string.find(seen, mark, 1, true) then
  return 'done' -- the client lost our answer and has sent the same commit again
end
if string.find(seen, ' ' .. event .. '.', 1, true) then
  return 'repeated'
end
seen = string.sub(seen .. mark, -EVENTS_KEPT * #mark)

if state == '' then
  redis.call('HSET', table_key, 'seen', seen)
  redis.call('EXPIRE', table_key, ttl, 'NX')
  return 'done'
end
if (stored[1] or '0') ~= version then
  return 'conflict'
end
if #ARGV > 7 then
  redis.call('RPUSH', ledger_key, unpack(ARGV, 8))
end
if house ~= '' then
  redis.call('SET', house_key, house)
end
redis.call('HSET', table_key, 'version', version + 1, 'state', state, 'seen', seen, 'hint', hint)
redis.call('EXPIRE', table_key, ttl)
redis.pcall('PUBLISH', table_key, '') -- only a hint, so a user who may not publish still commits
return 'done'
