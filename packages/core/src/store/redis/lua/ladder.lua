-- Mirrors policy/ladder.ts.

local ceil, max, min = math.ceil, math.max, math.min

local function scoreMsAt(score, at)
  if score.scoreMs < 0 then return at - score.failedAt < LIMITS.dayMs and score.scoreMs or 0 end
  local scoreMs = at > score.failedAt and score.scoreMs - (at - score.failedAt) or score.scoreMs
  return scoreMs > 0 and scoreMs or 0
end

local function nextAllowedAt(ladder, score)
  if score.scoreMs <= ladder.free * ladder.decayMs or #ladder.waitsMs == 0 then return 0 end
  return score.failedAt + ladder.waitsMs[min(ceil(score.scoreMs / ladder.decayMs) - ladder.free, #ladder.waitsMs)]
end

local function forgottenAt(ladder, score)
  if score.scoreMs < 0 then return score.failedAt + LIMITS.dayMs end
  local decayedAt, allowedAt = score.failedAt + score.scoreMs, nextAllowedAt(ladder, score)
  return decayedAt > allowedAt and decayedAt or allowedAt
end

local function raise(ladder, score, at, weightMs)
  local beforeMs = scoreMsAt(score, at)
  local raisedMs = beforeMs + weightMs
  score.scoreMs = raisedMs < ladder.topMs and raisedMs or ladder.topMs
  score.failedAt = at
  return score.scoreMs > beforeMs and score.scoreMs - beforeMs or 0
end

local function lower(ladder, score, amountMs)
  local currentMs = scoreMsAt(score, now)
  if currentMs <= amountMs and nextAllowedAt(ladder, score) <= now then
    score.scoreMs, score.failedAt = currentMs, now
  end
  score.scoreMs = max(score.scoreMs - amountMs, -ladder.bankMs)
end
