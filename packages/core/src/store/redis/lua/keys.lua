-- Every key is read once, here, and written at the end if at all. All three tables go by the key's place in KEYS.

local records = redis.call('MGET', unpack(KEYS))
local loaded, expiries = {}, {}

local function load(place, kind)
  local ledger = loaded[place]
  if ledger then return ledger end
  ledger = records[place] and decode(records[place])
  if ledger then catchUp(ledger, kind) else ledger, records[place] = emptyLedger(), false end
  loaded[place] = ledger
  return ledger
end

-- There is no rollback, so this comes after everything that could fail.
local function save()
  local spent, ttls = {}, {}
  for place = 1, #KEYS do
    local expiresAt = expiries[place]
    if expiresAt and expiresAt > now then
      ttls[expiresAt] = ttls[expiresAt] or string.format('%d', expiries[place] - now)
      redis.call('SET', KEYS[place], records[place], 'PX', ttls[expiresAt])
    elseif expiresAt then
      spent[#spent + 1] = KEYS[place]
    end
  end
  -- Last, because a server that is out of memory refuses only a script's first write, and never a DEL.
  if #spent > 0 then redis.call('DEL', unpack(spent)) end
end
