import { type AddressInfo, isIPv6 } from "node:net";
import { OperatorError } from "@eddy/contracts";
import type { Server } from "./server.ts";

const REASONS: Record<string, string> = {
  EADDRINUSE: "the port is in use; choose another with --port",
  EACCES: "this user may not use the port; choose another with --port",
  ERR_SOCKET_BAD_PORT: "--port must be from 0 to 65535",
  EADDRNOTAVAIL: "--host is not an address of this machine",
  ENOTFOUND: "--host is not a known name",
  EAI_AGAIN: "--host could not be looked up",
};

/** Starts serving, and gives the URL. Port 0 takes any free port. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  // A fault in a route is a bug, and must not be reported as the operator's.
  await server.ready();
  const name = isIPv6(host) ? `[${host}]` : host;
  try {
    await server.listen({ host, port });
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new OperatorError(`cannot listen on ${name}:${port}: ${REASONS[code] ?? message}`);
  }
  return `http://${name}:${(server.server.address() as AddressInfo).port}`;
}
