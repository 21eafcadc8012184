-- Mirrors ledger/ledger.ts. `until` is a keyword here, so the field is `endsAt`.

local KNOWN_NETWORK, CREDITED, REVOKED, APPLIED = 1, 2, 3, 4

local NONE = {}

-- Lists start out as the shared NONE, because most of them stay empty.
local function append(list, item)
  if list == NONE then return { item } end
  list[#list + 1] = item
  return list
end

local function keep(list, wanted, argument)
  for at = #list, 1, -1 do
    if not wanted(list[at], argument) then table.remove(list, at) end
  end
end

local function sameClient(one, other)
  return one.party == other.party and one.proof == other.proof
end

local function findCounter(ledger, ladder, party)
  local counters, owner = ledger.counters, ladder.perClient and party or 0
  for at = 1, #counters do
    local counter = counters[at]
    if counter.ladder == ladder.id and counter.party == owner then return counter end
  end
end

local function findHold(ledger, id)
  local holds = ledger and ledger.holds or NONE
  for at = 1, #holds do
    if holds[at].id == id then return holds[at], at end
  end
end

local function markedUntil(ledger, kind, party)
  local marks = ledger.marks
  for at = 1, #marks do
    if marks[at].kind == kind and marks[at].party == party then return marks[at].endsAt, at end
  end
  return 0
end

local function setMark(ledger, kind, party, endsAt)
  local _, at = markedUntil(ledger, kind, party)
  if at then table.remove(ledger.marks, at) end
  ledger.marks = append(ledger.marks, { kind = kind, party = party, endsAt = endsAt })
  ledger.changed = true
end

local function liveCounter(counter, at)
  local ladder = LADDERS[counter.ladder]
  if not ladder or counter.failedAt > at + LIMITS.futureMs then return false end
  counter.alerted = counter.alerted and scoreMsAt(counter, at) * 2 > (ladder.alertAt - 1) * ladder.decayMs
  return forgottenAt(ladder, counter) > at
end

local function liveShare(share, at) return share.endsAt > at and LADDERS[share.ladder] end

local function liveMark(mark, at) return mark.endsAt > at end

local function prune(ledger, at)
  if ledger.counters ~= NONE then keep(ledger.counters, liveCounter, at) end
  if ledger.shares ~= NONE then keep(ledger.shares, liveShare, at) end
  if ledger.marks ~= NONE then keep(ledger.marks, liveMark, at) end
end
