-- Reads fields of one table, if the lease is still held.
--
-- KEYS[1]   the lease
-- KEYS[2]   the table
-- ARGV[1]   the token that the caller holds
-- ARGV[2..] the fields, fewer than the 8,000 that `unpack` can give
--
-- Returns the values in order, with nil for a missing one, or nil if the lease is lost.

if redis.call("HGET", KEYS[1], "token") ~= ARGV[1] then return nil end

if #ARGV == 1 then return {} end
return redis.call("HMGET", KEYS[2], unpack(ARGV, 2))
