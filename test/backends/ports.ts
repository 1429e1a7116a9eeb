import { type AddressInfo, createServer } from "node:net";

export const LOOPBACK = "127.0.0.1";

const issued = new Set<number>();

/** Binds and releases a loopback port (0 for any) and returns it, so that a clash is one line and not a server's log. */
export function checkPort(port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer();
    server.once("error", (error: NodeJS.ErrnoException) =>
      reject(error.code === "EADDRINUSE" ? new Error(`Port ${port} on ${LOOPBACK} is already in use.`) : error),
    );
    server.listen(port, LOOPBACK, () => {
      const bound = (server.address() as AddressInfo).port;
      server.close(() => resolve(bound));
    });
  });
}

/** A free loopback port. None is given out twice, since its first taker may not have bound it yet. */
export async function freePort(): Promise<number> {
  let port = await checkPort(0);
  while (issued.has(port)) port = await checkPort(0);
  issued.add(port);
  return port;
}
