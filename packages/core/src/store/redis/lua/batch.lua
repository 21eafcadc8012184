-- Reads every key once, applies the commands in ARGV[2] in order, and only then writes: there is no rollback.
-- The reply holds each command's result, and then each key's record behind its length.

local records = redis.call('MGET', unpack(KEYS))
local loaded = {}

local function load(place, kind)
  if place == 0 then return nil end
  local ledger = loaded[place]
  if ledger then return ledger end
  ledger = records[place] and decode(records[place])
  if ledger then catchUp(ledger, kind) else ledger, records[place] = emptyLedger(), false end
  loaded[place] = ledger
  return ledger
end

local ledgers = {}

local function run(command, account, trust, network, service, a, b, c, d, e, f, g)
  ledgers.account, ledgers.trust = load(account, 'account'), load(trust, 'trust')
  ledgers.network, ledgers.service = load(network, 'network'), load(service, 'service')
  local result, forgivenMs = COMMANDS[command](ledgers, a, b, c, d, e, f, g)
  return pack('>BI6', result, forgivenMs or 0)
end

local COMMAND_FORMAT, COMMAND_BYTES = '<dddddddddddd', 96
local reply, expiries = {}, {}
for at = 1, #ARGV[2], COMMAND_BYTES do
  reply[#reply + 1] = run(unpackFrom(COMMAND_FORMAT, ARGV[2], at))
end
for place = 1, #KEYS do
  if loaded[place].changed then records[place], expiries[place] = encode(loaded[place]) end
  reply[#reply + 1] = pack('>I4c0', #(records[place] or ''), records[place] or '')
end

-- SET before DEL: a server that is out of memory refuses only a script's first write, and never a DEL.
for place = 1, #KEYS do
  if expiries[place] and expiries[place] > now then
    redis.call('SET', KEYS[place], records[place], 'PX', string.format('%d', expiries[place] - now))
  end
end
for place = 1, #KEYS do
  if expiries[place] and expiries[place] <= now then redis.call('DEL', KEYS[place]) end
end

return { now, table.concat(reply) }
