-- Notes that a seat has been shown its hand. The notes of any other deal are dropped.
local key, tag, seat = KEYS[1], ARGV[1], ARGV[2]

local version, shown = unpack(redis.call('HMGET', key, 'version', 'shown'))
if not shown or string.sub(shown, 1, #tag + 1) ~= tag .. ' ' then
  shown = tag
end
if version and not string.find(shown .. ' ', ' ' .. seat .. ' ', 1, true) then
  redis.call('HSET', key, 'shown', shown .. ' ' .. seat)
end
