-- Applies all of a commit's writes or none, swaps the token, and announces the shard.
--
-- KEYS[1]   the lease
-- KEYS[2..] the tables written
-- ARGV[1]   the token that the caller holds
-- ARGV[2]   the next token
-- ARGV[3]   the channel for the announcement
-- ARGV[4]   the shard
-- ARGV[5..] per table: the number of fields set, the number removed, field and value of each set, each field removed
--
-- Returns "committed", also to a resent call, or nil if the lease is lost.

local token = redis.call("HGET", KEYS[1], "token")
if token == ARGV[2] then return "committed" end
if token ~= ARGV[1] then return nil end

-- An error does not undo earlier writes, so whatever can fail must fail first. HLEN fails on a key of the wrong type.
for key = 2, #KEYS do redis.call("HLEN", KEYS[key]) end
-- Out of memory, Redis refuses a script's first write if that may grow memory, and never refuses a later one.
redis.call("HSET", KEYS[1], "token", ARGV[2])

-- `unpack` gives at most 8,000 values. The size is even, to keep fields with their values.
local CHUNK = 4000
local at = 5

local function apply(command, key, count)
  local last = at + count - 1
  for first = at, last, CHUNK do
    redis.call(command, key, unpack(ARGV, first, math.min(first + CHUNK - 1, last)))
  end
  at = last + 1
end

for key = 2, #KEYS do
  local set, removed = tonumber(ARGV[at]), tonumber(ARGV[at + 1])
  at = at + 2
  apply("HSET", KEYS[key], 2 * set)
  apply("HDEL", KEYS[key], removed)
end

-- Only a hint: the commit stands without it.
redis.pcall("PUBLISH", ARGV[3], ARGV[4])
return "committed"
