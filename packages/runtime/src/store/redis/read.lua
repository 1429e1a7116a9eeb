-- Reads fields of one table, if the lease is still held.
--
-- KEYS[1]   the lease
-- KEYS[2]   the table
-- ARGV[1]   the token that the caller holds
-- ARGV[2..] the fields
--
-- Returns the values in order, with nil for a missing one, or nil if the lease is lost.

if redis.call("HGET", KEYS[1], "token") ~= ARGV[1] then return nil end

local values = {}
for field = 2, #ARGV do values[field - 1] = redis.call("HGET", KEYS[2], ARGV[field]) end
return values
