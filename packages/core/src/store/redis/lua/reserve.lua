-- Mirrors ledger/standing.ts and ledger/reserve.ts. Only the decision is made here: the caller works out how long to
-- wait from the records in the reply.

local OPEN, CROWDED, CLOSED = 1, 2, 3

local function crowded(ledger, ladder, party, counter)
  local holds, inFlight = ledger.holds, 0
  for at = 1, #holds do
    local hold = holds[at]
    if not hold.lapsed and (not ladder.perClient or hold.party == party) and ROLES[hold.role].charged[ladder.id] then
      inFlight = inFlight + 1
    end
  end
  return inFlight > 0 and ceil((counter and scoreMsAt(counter, now) or 0) / ladder.decayMs) + inFlight > ladder.free
end

local function standing(role, ledgers, parties)
  local worst = OPEN
  for at = 1, #role.answersTo do
    local ladder = role.answersTo[at]
    local ledger, party = ledgers[ladder.ledger], parties[ladder.ledger]
    if ledger and not (ladder.distinct and isCounted(ledger, role, party, now)) then
      local counter = findCounter(ledger, ladder, party)
      if counter and nextAllowedAt(ladder, counter) > now then return CLOSED end
      if worst == OPEN and crowded(ledger, ladder, party, counter) then worst = CROWDED end
    end
  end
  return worst
end

local function hasPlace(token, ...)
  local seen, tokens = {}, 0
  for _, list in ipairs({ ... }) do
    for _, item in ipairs(list) do
      if not item.lapsed and not seen[item.party] then seen[item.party], tokens = true, tokens + 1 end
    end
  end
  return seen[token] or tokens < LIMITS.failingTokens
end

local function hasRoom(role, ledgers, token)
  for at = 1, #role.ledgers do
    local kind = role.ledgers[at]
    local ledger = ledgers[kind]
    if ledger and #ledger.holds > 0 then
      if kind == 'trust' and not hasPlace(token, ledger.counters, ledger.holds) then return false end
      -- Holds are in the order they lapse in.
      if #ledger.holds >= LIMITS.holds and not ledger.holds[1].lapsed then return false end
    end
  end
  return true
end

local function placeHolds(id, role, ledgers, parties, proof)
  for at = 1, #role.ledgers do
    local kind = role.ledgers[at]
    local ledger = ledgers[kind]
    if ledger then
      makeRoom(ledger.holds, LIMITS.holds, endsAtOf)
      ledger.holds = append(ledger.holds, {
        id = id, role = role.id, party = parties[kind], proof = proof, endsAt = now + LIMITS.leaseMs, lapsed = false,
      })
      ledger.changed = true
    end
  end
end

local function isOffered(offered, roleId) return bit.band(offered, bit.lshift(1, roleId)) ~= 0 end

local parties = {}

local function reserve(ledgers, id, offered, account, spelling, network, token, tokenExpiresAt)
  local trust = ledgers.trust
  local resent = findHold(ledgers.account, id) or findHold(trust, id) or findHold(ledgers.network, id)
  if resent then return resent.role end

  parties.account, parties.trust, parties.network = network, token, account
  local hasToken = trust and tokenExpiresAt > now and tokenExpiresAt > markedUntil(trust, REVOKED, 0)
    and hasPlace(token, trust.counters)
  local known = trust and markedUntil(trust, KNOWN_NETWORK, network) > 0
  for roleId = 1, #ROLES do
    local role = ROLES[roleId]
    local eligible = not trust
      or (role.needs == 'token' and hasToken)
      or (role.needs ~= 'token' and not hasToken and (role.needs ~= 'network' or known))
    if eligible and isOffered(offered, roleId) then
      local found = standing(role, ledgers, parties)
      if found ~= CLOSED then
        if found == CROWDED or not hasRoom(role, ledgers, token) then return 0 end
        placeHolds(id, role, ledgers, parties, role.needs == 'token' and token or spelling)
        return roleId
      end
    end
  end
  return 0
end
