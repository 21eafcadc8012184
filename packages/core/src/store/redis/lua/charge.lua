-- Mirrors ledger/charge.ts and ledger/alert.ts.

local function makeRoom(list, most, endOf)
  if #list < most then return end
  local first = 1
  for at = 2, #list do
    if endOf(list[at]) < endOf(list[first]) then first = at end
  end
  table.remove(list, first)
end

local function endsAtOf(item) return item.endsAt end

local function counterEnd(counter)
  local ladder = LADDERS[counter.ladder]
  return ladder.perClient and forgottenAt(ladder, counter) or math.huge
end

local function openCounter(ledger, ladder, party)
  local counter = findCounter(ledger, ladder, party)
  if counter then return counter end
  counter = {
    ladder = ladder.id, party = ladder.perClient and party or 0, proof = 0, scoreMs = 0, failedAt = 0, alerted = false,
  }
  makeRoom(ledger.counters, LIMITS.counters, counterEnd)
  ledger.counters = append(ledger.counters, counter)
  return counter
end

local function count(ledger, ladder, client, at)
  local counter = openCounter(ledger, ladder, client.party)
  local alone = counter.proof == client.proof or scoreMsAt(counter, at) <= 0
  counter.proof = alone and client.proof or 0
  return raise(ladder, counter, at, ladder.decayMs)
end

local function findShare(ledger, ladder, client)
  local shares = ledger.shares
  for at = 1, #shares do
    if shares[at].ladder == ladder.id and sameClient(shares[at], client) then return shares[at] end
  end
end

local function addShare(ledger, ladder, client, addedMs, at)
  if addedMs <= 0 then return end
  local share = findShare(ledger, ladder, client)
  if share then
    share.endsAt = share.endsAt + addedMs
  else
    makeRoom(ledger.shares, LIMITS.shares, endsAtOf)
    share = { ladder = ladder.id, party = client.party, proof = client.proof, endsAt = at + addedMs }
    ledger.shares = append(ledger.shares, share)
  end
end

local function isCounted(ledger, role, party, at, exceptLadder)
  local shares = ledger.shares
  for index = 1, #shares do
    local share = shares[index]
    if share.party == party and share.endsAt > at and share.ladder ~= exceptLadder and role.charged[share.ladder] then
      return true
    end
  end
  return false
end

local function charge(ledger, kind, role, client, at)
  local counted = kind == 'network' and isCounted(ledger, role, client.party, at)
  for index = 1, #role.charges do
    local ladder = role.charges[index]
    if ladder.ledger == kind and not (ladder.distinct and counted) then
      addShare(ledger, ladder, client, count(ledger, ladder, client, at), at)
    end
  end
end

local function heeded(hold)
  return hold.endsAt + LIMITS.lateReportMs > now and hold.endsAt <= now + LIMITS.futureMs and ROLES[hold.role]
end

local function catchUp(ledger, kind)
  for at = 1, #ledger.holds do
    local hold = ledger.holds[at]
    if ROLES[hold.role] and not hold.lapsed and hold.endsAt <= now then
      prune(ledger, hold.endsAt)
      charge(ledger, kind, ROLES[hold.role], hold, hold.endsAt)
      hold.lapsed = true
    end
  end
  keep(ledger.holds, heeded)
  prune(ledger, now)
end

local function takeBack(ledger, share, mostMs)
  local ladder = LADDERS[share.ladder]
  if ladder.distinct and isCounted(ledger, STRANGER, share.party, now, ladder.id) then return 0 end
  local amountMs = max(0, min(share.endsAt - now, mostMs))
  share.endsAt = share.endsAt - amountMs
  local counter = findCounter(ledger, ladder, share.party)
  if counter and amountMs > 0 then lower(ladder, counter, amountMs) end
  return amountMs
end

local function raiseAlert(ledger)
  local before, after = false, false
  for at = 1, #ledger.counters do
    local counter = ledger.counters[at]
    local ladder = LADDERS[counter.ladder]
    before = before or counter.alerted
    if ladder.alertAt > 0 and scoreMsAt(counter, now) > (ladder.alertAt - 1) * ladder.decayMs then
      counter.alerted, after = true, true
    end
  end
  return after and not before
end
