-- Applies the commands in ARGV[2], in order. The reply holds two numbers for each command, the length of each key's
-- record, and then the records.

local ledgers = {}

local function run(command, account, trust, network, service, a, b, c, d, e, f, g)
  local shortcut = SHORTCUTS[command]
  local result = shortcut and shortcut(account, trust, network, a, b, c, d, e, f)
  if result then return result end
  ledgers.account = account > 0 and load(account, 'account') or nil
  ledgers.trust = trust > 0 and load(trust, 'trust') or nil
  ledgers.network = network > 0 and load(network, 'network') or nil
  ledgers.service = service > 0 and load(service, 'service') or nil
  return COMMANDS[command](ledgers, a, b, c, d, e, f, g)
end

local COMMAND_FORMAT, COMMAND_BYTES = '<dddddddddddd', 96
local commands, numbers, filled = ARGV[2], {}, 0
for at = 1, #commands, COMMAND_BYTES do
  local result, forgivenMs = run(unpackFrom(COMMAND_FORMAT, commands, at))
  numbers[filled + 1], numbers[filled + 2], filled = result, forgivenMs or 0, filled + 2
end
for place = 1, #KEYS do
  if loaded[place] and loaded[place].changed then records[place], expiries[place] = encode(loaded[place]) end
  records[place] = records[place] or ''
  numbers[filled + place] = #records[place]
end

local reply = pack('<' .. string.rep('d', #numbers), unpack(numbers)) .. table.concat(records)
save()
return { now, reply }
