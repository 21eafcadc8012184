-- Mirrors ledger/trust.ts.

local function addCredit(ledger)
  for id = 1, LAST_LADDER do
    local ladder = LADDERS[id]
    if ladder and ladder.ledger == 'network' and ladder.creditMs > 0 then
      lower(ladder, openCounter(ledger, ladder, 0), ladder.creditMs)
      ledger.changed = true
    end
  end
  prune(ledger, now)
end

local function earnTrust(ledgers, network, trustUntil)
  local account, trust = ledgers.account, ledgers.trust
  if not account or not trust or trustUntil <= markedUntil(trust, REVOKED, 0) then return false end
  if network ~= 0 then
    setMark(trust, KNOWN_NETWORK, network, now + LIMITS.knownNetworkMs)
    local known, oldest = 0, nil
    for at = #trust.marks, 1, -1 do
      if trust.marks[at].kind == KNOWN_NETWORK then known, oldest = known + 1, at end
    end
    if known > LIMITS.knownNetworks then table.remove(trust.marks, oldest) end
  end
  if markedUntil(account, CREDITED, 0) > 0 then return false end
  setMark(account, CREDITED, 0, now + LIMITS.dayMs)
  if ledgers.network then addCredit(ledgers.network) end
  return true
end

local function revoke(ledgers, spelling)
  local account, trust = ledgers.account, ledgers.trust
  if trust then
    local endsAt = max(now + LIMITS.tokenMs, markedUntil(trust, REVOKED, 0) + 1)
    trust.counters, trust.shares, trust.holds, trust.marks = NONE, NONE, NONE, NONE
    setMark(trust, REVOKED, 0, endsAt)
  end
  if account then
    keep(account.counters, function(counter) return counter.proof ~= spelling end)
    keep(account.holds, function(hold) return not hold.lapsed or hold.proof ~= spelling end)
    for _, share in ipairs(account.shares) do
      if share.proof == spelling then takeBack(account, share, math.huge) end
    end
    prune(account, now)
    account.changed = true
  end
  return 0
end
