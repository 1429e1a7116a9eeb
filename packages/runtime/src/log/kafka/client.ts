import { connect, isIP, type Socket } from "node:net";
import { connect as connectSecurely, type SecureContext } from "node:tls";
import kafkajs, { type Kafka, type SASLOptions } from "kafkajs";
import type { Logger } from "pino";

export interface KafkaAccess {
  /** Each as `host:port`. */
  brokers: string[];
  /** The authorities to trust, and the client's certificate if it has one. */
  tls?: SecureContext;
  sasl?: { mechanism: "plain" | "scram-sha-256" | "scram-sha-512"; username: string; password: string };
}

export interface KafkaOptions extends KafkaAccess {
  logger: Logger;
}

/**
 * A kafkajs client that can be thrown away. After a lost connection kafkajs may keep a broken view of the
 * cluster, and its `disconnect` waits for answers that may never come, so recovery starts from a new client.
 */
export interface Client {
  kafka: Kafka;
  /** Fails every request in flight, and any made later. */
  destroy(): void;
}

export function createClient({ brokers, tls, sasl, logger }: KafkaOptions): Client {
  const sockets = new Set<Socket>();
  let destroyed = false;

  const kafka = new kafkajs.Kafka({
    brokers,
    clientId: "eddy",
    sasl: sasl as SASLOptions | undefined,
    // It covers the TLS handshake too.
    connectionTimeout: tls ? 5_000 : 2_000,
    requestTimeout: 15_000,
    // Callers retry. These retries only let a new client try each seed broker in turn.
    retry: { retries: brokers.length - 1, initialRetryTime: 20, maxRetryTime: 100 },
    // kafkajs calls routine things errors, such as a rebalance. Callers report the failures that matter.
    logLevel: kafkajs.logLevel.WARN,
    logCreator:
      () =>
      ({ namespace, log: { message, timestamp: _, ...details } }) =>
        logger.debug({ kafkajs: { namespace, ...details } }, String(message)),
    socketFactory: ({ host, port, onConnect }) => {
      if (destroyed) throw new Error("the client is closed");
      // Hosted brokers route by the server name, which Node sends only when told, and which may not be an address.
      const socket: Socket = tls
        ? connectSecurely({ host, port, secureContext: tls, servername: isIP(host) ? undefined : host }, onConnect)
        : connect({ host, port }, onConnect);
      socket.setNoDelay(true).setKeepAlive(true, 30_000);
      // kafkajs ends a dead socket once for each failed caller, and Node would print that as a leak of listeners.
      socket.setMaxListeners(0);
      sockets.add(socket);
      return socket.once("close", () => sockets.delete(socket));
    },
  });

  return {
    kafka,
    destroy(): void {
      destroyed = true;
      // kafkajs does not listen for "close": only an error makes it reject requests and clear its timers.
      for (const socket of sockets) socket.destroy(new Error("the connection was dropped"));
    },
  };
}
