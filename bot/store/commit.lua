-- Stores a decision, with its event and its ledger entries, if nothing that it rests on has moved since it was loaded:
-- the table; the ledger, if it adds to that; and the house, if it changes that.
-- With no state it only notes the event, so that one that was refused is not acted on when it comes again.
local table_key, ledger_key, house_key = KEYS[1], KEYS[2], KEYS[3]
local event, attempt, ttl, state, version, hint, sender, house, house_was, length, fleeting = unpack(ARGV, 1, 11)
local entries = { unpack(ARGV, 12) }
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

if not state then
  redis.call('HSET', table_key, 'seen', seen)
  redis.call('EXPIRE', table_key, ttl, 'NX')
  return 'done'
end
if (stored[1] or '0') ~= version
  or (#entries > 0 and redis.call('LLEN', ledger_key) ~= tonumber(length))
  or (house ~= '' and (redis.call('GET', house_key) or '') ~= house_was) then
  return 'conflict'
end
if #entries > 0 then
  redis.call('RPUSH', ledger_key, unpack(entries))
end
if house ~= '' then
  redis.call('SET', house_key, house)
end
if fleeting ~= '' then -- anyone can make up a web table, so its house lasts only once it has a ledger
  if redis.call('EXISTS', ledger_key) == 1 then
    redis.call('PERSIST', house_key)
  else
    redis.call('EXPIRE', house_key, ttl)
  end
end
redis.call('HSET', table_key, 'version', version + 1, 'state', state, 'seen', seen, 'hint', hint)
redis.call('EXPIRE', table_key, ttl)
redis.pcall('PUBLISH', table_key, sender) -- only a hint, so a user who may not publish still commits
return 'done'
