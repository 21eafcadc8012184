local text, ttlMs = ARGV[2], ARGV[3]
if text ~= '' then redis.call('SET', KEYS[1], text, 'PX', ttlMs) end

-- Unlike GET, MGET does not fail on a value of another type.
return { now, redis.call('MGET', KEYS[1])[1] or '' }
