-- Stuffing is mostly a first failure on a new account from a new network. For those, the records are the same every
-- time but for whose they are, so these two shortcuts write them without decoding or deciding anything. Each returns
-- nothing unless it applies, and leaves exactly what the general code would.

local WHOSE_BYTES, LONE_HOLD_BYTES = 14, 27

local function reserveFirst(account, trust, network, id, offered, accountTag, spelling, networkTag, token)
  if account == 0 or network == 0 or token ~= 0 or not isOffered(offered, STRANGER.id) then return end
  if records[account] or records[trust] or records[network] then return end
  if loaded[account] or loaded[trust] or loaded[network] then return end
  local endsAt = now + LIMITS.leaseMs
  records[account] = pack('>BI6BI6BI6I6', PARTY, networkTag, PROOF, spelling, HOLD + STRANGER.id, endsAt, id)
  records[network] = pack('>BI6BI6BI6I6', PARTY, accountTag, PROOF, spelling, HOLD + STRANGER.id, endsAt, id)
  expiries[account] = endsAt + LIMITS.lateReportMs + LIMITS.memoryMs
  expiries[network] = expiries[account]
  return STRANGER.id
end

local templates = {}

-- What the general code makes of one failure by nobody in an empty ledger. False if that raises an alert.
local function template(kind, serviceMs)
  local ledger = emptyLedger()
  local alerted = countFailure(ledger, kind, STRANGER, { party = 0, proof = 0 }, serviceMs) ~= 0
  prune(ledger, now)
  return not alerted and #ledger.counters > 0 and { encode(ledger) }
end

local function isLoneHold(place, id)
  local record = records[place]
  if not record or #record ~= LONE_HOLD_BYTES or loaded[place] then return false end
  local party, _, proof, _, item, endsAt, holdId = unpackFrom('>BI6BI6BI6I6', record)
  return holdId == id and item == HOLD + STRANGER.id and party == PARTY and proof == PROOF
    and endsAt > now and endsAt <= now + LIMITS.futureMs
end

local function failFirst(account, trust, network, id, outcome, _, serviceMs)
  if outcome ~= FAILURE or trust ~= 0 or not isLoneHold(account, id) or not isLoneHold(network, id) then return end
  templates[serviceMs] = templates[serviceMs] or { template('account', serviceMs), template('network', serviceMs) }
  local forAccount, forNetwork = templates[serviceMs][1], templates[serviceMs][2]
  if not forAccount or not forNetwork then return end
  records[account], expiries[account] = string.sub(records[account], 1, WHOSE_BYTES) .. forAccount[1], forAccount[2]
  records[network], expiries[network] = string.sub(records[network], 1, WHOSE_BYTES) .. forNetwork[1], forNetwork[2]
  return FOUND + COUNTED
end

local SHORTCUTS = { reserveFirst, failFirst }
