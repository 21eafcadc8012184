-- Mirrors ../algorithms.ts. A usage is a list of {at, amount}. No function changes the usage that it is given.

local function total(usage)
  local sum = 0
  for _, use in ipairs(usage) do sum = sum + use.amount end
  return sum
end

local function useOf(at, amount)
  return amount > 0 and { { at = at, amount = amount } } or {}
end

local function lessOne(usage, place)
  local less = {}
  for index, use in ipairs(usage) do
    less[#less + 1] = index ~= place and use or useOf(use.at, use.amount - 1)[1]
  end
  return less
end

local tokenBucket, fixedWindow, slidingWindow = {}, {}, {}

function tokenBucket.age(usage)
  return usage[1] and useOf(now, usage[1].amount - (now - usage[1].at) * LIMIT) or {}
end
function tokenBucket.room(usage) return BURST - math.ceil(total(usage) / WINDOW_MS) end
function tokenBucket.add(usage) return useOf(now, total(usage) + WINDOW_MS) end
function tokenBucket.remove(usage) return useOf(now, total(usage) - WINDOW_MS) end
function tokenBucket.endOf(use) return use.at + math.ceil(use.amount / LIMIT) end

for _, window in ipairs({ fixedWindow, slidingWindow }) do
  function window.age(usage)
    local young = {}
    for _, use in ipairs(usage) do
      if use.at + WINDOW_MS > now then young[#young + 1] = use end
    end
    return young
  end
  function window.room(usage) return LIMIT - total(usage) end
  function window.endOf(use) return use.at + WINDOW_MS end
end

function fixedWindow.add(usage) return useOf(usage[1] and usage[1].at or now, total(usage) + 1) end
function fixedWindow.remove(usage, addedAt) return lessOne(usage, usage[1] and usage[1].at <= addedAt and 1) end

function slidingWindow.add(usage)
  local sliceMs = LIMIT <= SLICES and 1 or math.ceil(WINDOW_MS / SLICES)
  local more, last = { unpack(usage) }, usage[#usage]
  if last and math.floor(last.at / sliceMs) == math.floor(now / sliceMs) then
    more[#more] = { at = now, amount = last.amount + 1 }
  else
    more[#more + 1] = { at = now, amount = 1 }
  end
  return more
end

function slidingWindow.remove(usage, addedAt)
  if addedAt + WINDOW_MS <= now then return usage end
  for place, use in ipairs(usage) do
    if use.at >= addedAt then return lessOne(usage, place) end
  end
  return usage
end

local ALGORITHMS = { ['token-bucket'] = tokenBucket, ['fixed-window'] = fixedWindow, ['sliding-window'] = slidingWindow }
