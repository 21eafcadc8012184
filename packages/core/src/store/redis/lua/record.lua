-- A record is a run of items. An item starts with one byte, whose high four bits say what it is and whose low four
-- name its ladder, role or kind of mark. Six bytes follow: a tag for PARTY and PROOF, which apply to the items after
-- them, and a time for the rest. A counter adds five bytes of score, and a hold six bytes of id. All are big-endian.

local PARTY, PROOF, OWN, SHARED, ALERTED, SHARE, HOLD, LAPSED, MARK = 16, 32, 48, 64, 80, 96, 112, 128, 144
local TEN_YEARS_MS = 3650 * LIMITS.dayMs
local pack, unpackFrom = struct.pack, struct.unpack

local function emptyLedger()
  return { counters = NONE, shares = NONE, holds = NONE, marks = NONE, changed = false }
end

-- Returns nothing for a value that this library did not write.
local function decode(bytes)
  local ledger, party, proof, at, size = emptyLedger(), 0, 0, 1, #bytes
  while at <= size do
    if at + 6 > size then return end
    local first, value
    first, value, at = unpackFrom('>BI6', bytes, at)
    local which = first % 16
    local item = first - which
    if item == PARTY then party = value
    elseif item == PROOF then proof = value
    elseif item < PARTY or item > MARK or value > now + TEN_YEARS_MS + LIMITS.dayMs then return
    elseif item <= ALERTED then
      if at + 4 > size then return end
      ledger.counters = append(ledger.counters, {
        ladder = which, party = item == OWN and party or 0, proof = proof,
        scoreMs = (unpackFrom('>i5', bytes, at)), failedAt = value, alerted = item == ALERTED,
      })
      at = at + 5
    elseif item == SHARE then
      ledger.shares = append(ledger.shares, { ladder = which, party = party, proof = proof, endsAt = value })
    elseif item <= LAPSED then
      if at + 5 > size then return end
      ledger.holds = append(ledger.holds, {
        id = (unpackFrom('>I6', bytes, at)), role = which, party = party, proof = proof,
        endsAt = value, lapsed = item == LAPSED,
      })
      at = at + 6
    else
      ledger.marks = append(ledger.marks, { kind = which, party = party, endsAt = value })
    end
  end
  return ledger
end

local written, writtenParty, writtenProof

local function context(party, proof)
  if party ~= writtenParty then written, writtenParty = written .. pack('>BI6', PARTY, party), party end
  if proof ~= writtenProof then written, writtenProof = written .. pack('>BI6', PROOF, proof), proof end
end

-- Returns the record, and the time after which none of it matters.
local function encode(ledger)
  local counters, shares, holds, marks, expiresAt = ledger.counters, ledger.shares, ledger.holds, ledger.marks, 0
  written, writtenParty, writtenProof = '', 0, 0
  for at = 1, #counters do
    local counter = counters[at]
    local ladder = LADDERS[counter.ladder]
    local item = ladder.perClient and OWN or counter.alerted and ALERTED or SHARED
    context(item == OWN and counter.party or writtenParty, counter.proof)
    written = written .. pack('>BI6i5', item + counter.ladder, counter.failedAt, counter.scoreMs)
    expiresAt = max(expiresAt, forgottenAt(ladder, counter))
  end
  for at = 1, #shares do
    local share = shares[at]
    context(share.party, share.proof)
    written = written .. pack('>BI6', SHARE + share.ladder, share.endsAt)
    if share.endsAt > expiresAt then expiresAt = share.endsAt end
  end
  for at = 1, #holds do
    local hold = holds[at]
    context(hold.party, hold.proof)
    written = written .. pack('>BI6I6', (hold.lapsed and LAPSED or HOLD) + hold.role, hold.endsAt, hold.id)
    -- If nobody comes back for it, the record has to outlast the failure that this hold turns into.
    expiresAt = max(expiresAt, hold.endsAt + LIMITS.lateReportMs + (hold.lapsed and 0 or LIMITS.memoryMs))
  end
  for at = 1, #marks do
    local mark = marks[at]
    context(mark.party, writtenProof)
    written = written .. pack('>BI6', MARK + mark.kind, mark.endsAt)
    if mark.endsAt > expiresAt then expiresAt = mark.endsAt end
  end
  return written, expiresAt
end
