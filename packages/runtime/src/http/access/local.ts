import { isIPv4 } from "node:net";
import type { FastifyRequest } from "fastify";
import { HttpProblem } from "../problem.ts";

export function isLoopback(host: string): boolean {
  return /^(localhost|::1|\[::1\])$/i.test(host) || (host.startsWith("127.") && isIPv4(host));
}

/** Any web page can make a browser call loopback: directly, or by pointing a name of its own at 127.0.0.1. */
export function localCheck(origins: readonly string[]): (request: FastifyRequest) => void {
  // Callers nearly all use one name, which then needs no second look.
  let goodHost = "localhost";
  return ({ headers: { host = "", origin } }) => {
    if (host !== goodHost && !isLoopback(host.replace(/:\d+$/, ""))) {
      throw new HttpProblem(403, "Host: must be localhost or a loopback address, unless the server is given a key");
    }
    goodHost = host;
    if (origin !== undefined && origin !== `http://${host}` && !origins.includes(origin)) {
      throw new HttpProblem(403, "Origin: pages from other origins are refused, unless --origins names them");
    }
  };
}
