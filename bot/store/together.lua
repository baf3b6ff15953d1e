-- Runs commands as one step, which a cluster's client cannot be asked to do with MULTI. Their keys share a slot.
local answers = {}
for index, command in ipairs(cjson.decode(ARGV[1])) do
  answers[index] = redis.call(unpack(command))
end
return answers
