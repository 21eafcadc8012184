-- Mirrors ledger/settle.ts.

local SUCCESS, FAILURE, IGNORED, SERVER_ERROR = 1, 2, 3, 5
local FOUND, COUNTED, EARNED_CREDIT, ACCOUNT_ALERT, NETWORK_ALERT, SERVICE_ALERT = 1, 2, 4, 8, 16, 32

local function excuse(outcome, role, ledgers, id)
  local drawn = {}
  for _, ladder in ipairs(role.excuses) do
    local ledger = ledgers[ladder.ledger]
    local hold = findHold(ledger, id)
    if hold and not (outcome == SERVER_ERROR and ladder.ledger == 'network') then
      local counter = findCounter(ledger, ladder, hold.party)
      if counter and scoreMsAt(counter, now) + ladder.decayMs > ladder.topMs then return false end
      drawn[#drawn + 1] = { ledger = ledger, ladder = ladder, hold = hold }
    end
  end
  for _, one in ipairs(drawn) do count(one.ledger, one.ladder, one.hold, now) end
  return true
end

local function release(ledger, hold, holdAt, succeeded)
  table.remove(ledger.holds, holdAt)
  for at = succeeded and holdAt - 1 or 0, 1, -1 do
    if sameClient(ledger.holds[at], hold) then table.remove(ledger.holds, at) end
  end
  ledger.changed = true
end

local function countFailure(ledger, kind, role, hold, serviceMs)
  if not hold.lapsed then charge(ledger, kind, role, hold, now) end
  if kind == 'account' and SERVICE and role.charged[SERVICE.id] then addShare(ledger, SERVICE, hold, serviceMs, now) end
  if not raiseAlert(ledger) then return 0 end
  return kind == 'account' and ACCOUNT_ALERT or NETWORK_ALERT
end

local function forgive(ledger, role, hold, all)
  if #ledger.shares == 0 then return 0 end
  local serviceMs = 0
  for id = 1, LAST_LADDER do
    local ladder = LADDERS[id]
    local share = ladder and findShare(ledger, ladder, hold)
    if share and (all or (ladder ~= SERVICE and role.charged[id])) then
      local amountMs = takeBack(ledger, share, all and math.huge or ladder.decayMs - (now - hold.endsAt))
      if ladder == SERVICE then serviceMs = amountMs end
    end
  end
  prune(ledger, now)
  return serviceMs
end

local function settle(ledgers, id, outcome, network, serviceMs, trustUntil)
  local first = findHold(ledgers.account, id) or findHold(ledgers.trust, id) or findHold(ledgers.network, id)
  if not first then return 0 end
  local role, succeeded = ROLES[first.role], outcome == SUCCESS
  local counted = outcome == FAILURE or (outcome > IGNORED and not excuse(outcome, role, ledgers, id))
  local result, forgivenMs = FOUND + (counted and COUNTED or 0), 0
  for at = 1, #role.ledgers do
    local kind = role.ledgers[at]
    local ledger = ledgers[kind]
    local hold, holdAt = findHold(ledger, id)
    if hold then
      release(ledger, hold, holdAt, succeeded)
      if counted then
        result = result + countFailure(ledger, kind, role, hold, serviceMs)
      elseif succeeded or hold.lapsed then
        forgivenMs = forgivenMs + forgive(ledger, role, hold, succeeded)
      end
    end
  end
  if succeeded and earnTrust(ledgers, network, trustUntil) then result = result + EARNED_CREDIT end
  return result, forgivenMs
end
