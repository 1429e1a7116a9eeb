import { OperatorError } from "@eddy/contracts";
import type { RedisOptions } from "ioredis";

export interface Address {
  host: string;
  port: number;
  /** What every node of a cluster shares. */
  access: Pick<RedisOptions, "username" | "password" | "db" | "tls">;
  /** Names the server in messages. It holds no credentials. */
  label: string;
}

// The URL is never echoed: in a malformed one, any part may be the password.
const MALFORMED =
  "the Redis URL must look like redis://[USER:PASSWORD@]HOST[:PORT][/DB], or rediss:// for TLS, " +
  "with special characters in the password percent-encoded";

export function parseAddress(text: string): Address {
  const url = URL.parse(text);
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname) || url.search || url.hash) {
    throw new OperatorError(MALFORMED);
  }
  const port = Number(url.port || 6379);
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port,
    access: {
      username: decode(url.username),
      password: decode(url.password),
      db: Number(url.pathname.slice(1)),
      tls: url.protocol === "rediss:" ? {} : undefined,
    },
    label: `Redis at ${url.hostname}:${port}`,
  };
}

function decode(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    throw new OperatorError(MALFORMED);
  }
}
