import { readFileSync } from "node:fs";
import { type ConnectionOptions, createSecureContext } from "node:tls";
import { OperatorError } from "@eddy/contracts";
import type { RedisOptions } from "ioredis";

export interface Address {
  host: string;
  port: number;
  /** What every node of a cluster shares. */
  access: Pick<RedisOptions, "username" | "password" | "db"> & { tls: ConnectionOptions | undefined };
  /** Names the server in messages. It holds no credentials. */
  label: string;
}

// The URL is never echoed: in a malformed one, any part may be the password.
const MALFORMED =
  "the Redis URL must look like redis://[USER:PASSWORD@]HOST[:PORT][/DB][?node=HOST:PORT], or rediss:// for TLS, " +
  "which also takes ca=FILE, cert=FILE and key=FILE, with special characters in the password percent-encoded";

const TLS_FILES = ["ca", "cert", "key"];

/** The URL's server, and then each further `node` of its cluster. */
export function parseAddresses(text: string): Address[] {
  const url = parseUrl(text);
  const secure = url.protocol === "rediss:";
  for (const name of url.searchParams.keys()) {
    if (name !== "node" && !(secure && TLS_FILES.includes(name))) throw new OperatorError(MALFORMED);
  }
  const access = {
    username: decode(url.username),
    password: decode(url.password),
    db: Number(url.pathname.slice(1)),
    tls: secure ? readTls(url.searchParams) : undefined,
  };
  return [url, ...url.searchParams.getAll("node").map((node) => parseUrl(`redis://${node}`))].map((node) => {
    const port = Number(node.port || 6379);
    return { host: node.hostname.replace(/^\[|\]$/g, ""), port, access, label: `Redis at ${node.hostname}:${port}` };
  });
}

function parseUrl(text: string): URL {
  const url = URL.parse(text);
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname) || url.hash) {
    throw new OperatorError(MALFORMED);
  }
  return url;
}

function readTls(parameters: URLSearchParams): ConnectionOptions {
  try {
    const files = [...parameters].filter(([name]) => TLS_FILES.includes(name));
    return {
      secureContext: createSecureContext(Object.fromEntries(files.map(([name, path]) => [name, readFileSync(path)]))),
    };
  } catch (error) {
    // Only the code is given: the message repeats the path, where someone may have pasted a key.
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`ca, cert and key in the Redis URL must name PEM files that can be read (${code})`);
  }
}

function decode(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    throw new OperatorError(MALFORMED);
  }
}
