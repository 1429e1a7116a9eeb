-- Takes a shard, unless someone has taken it since the caller looked.
--
-- KEYS[1]  the lease
-- ARGV[1]  the owner that the caller saw, or "" for none
-- ARGV[2]  a random token: the new owner, and its first token
--
-- Returns nothing. A caller that lost the race finds out when it uses its token.
--
-- A resent call no longer sees the owner that it expects, so it cannot take the shard back. Comparing the owner
-- and not the token means that a busy owner's commits cannot hold off its successor.

if (redis.call("HGET", KEYS[1], "owner") or "") == ARGV[1] then
  redis.call("HSET", KEYS[1], "owner", ARGV[2], "token", ARGV[2])
end
