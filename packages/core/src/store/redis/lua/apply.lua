-- Mirrors ledger/apply.ts.

local function adjust(ledgers, id, endsAt, changeMs, failedAt)
  local ledger = ledgers.service or ledgers.network
  if markedUntil(ledger, APPLIED, id) >= endsAt then return 0 end
  setMark(ledger, APPLIED, id, endsAt)
  if not ledgers.service then
    addCredit(ledger)
  elseif SERVICE then
    local counter = openCounter(ledger, SERVICE, 0)
    if failedAt > 0 then raise(SERVICE, counter, max(counter.failedAt, min(failedAt, now)), max(0, changeMs)) end
    if changeMs < 0 then lower(SERVICE, counter, -changeMs) end
    prune(ledger, now)
    if raiseAlert(ledger) then return SERVICE_ALERT end
  end
  return 0
end

local function reset(ledgers)
  local found = 0
  for _, ledger in pairs(ledgers) do
    keep(ledger.counters, function(counter)
      if counter.scoreMs > 0 then found = 1 end
      return counter.scoreMs < 0
    end)
    keep(ledger.holds, function(hold) return not hold.lapsed end)
    ledger.shares, ledger.changed = NONE, true
  end
  return found
end

local function read() return 0 end

local COMMANDS = { [0] = read, reserve, settle, adjust, reset, revoke }
