import { OperatorError } from "@eddy/contracts";
import type { KafkaOptions } from "./client.ts";
import { reasonOf } from "./errors.ts";
import { Link } from "./link.ts";

const CONNECT_MS = 5_000;

/** A broker that expects another protocol says nothing, and hangs up. */
function adviceOn(reason: string, { tls, sasl }: KafkaOptions): string {
  if (/SASL/.test(reason)) return "; check --kafka-sasl, --kafka-user and --kafka-password";
  if (/alert/.test(reason))
    return "; the broker may want another client certificate: check --kafka-cert and --kafka-key";
  if (/certificate/.test(reason)) return "; check --kafka-ca, and that the broker's certificate has this host name";
  if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN/.test(reason)) return "";
  if (!tls) return "; if this port needs TLS or SASL, set --kafka-tls or --kafka-sasl";
  return sasl
    ? "; check that this port takes TLS and SASL"
    : "; check that this port takes TLS, and needs no --kafka-sasl";
}

/** Rejects with an `OperatorError` unless a broker answers and lets us in. */
export async function probe(options: KafkaOptions): Promise<void> {
  const link = new Link(options, (kafka) => kafka.admin());
  try {
    await link.use(options.tls ? 2 * CONNECT_MS : CONNECT_MS, (admin) => admin.describeCluster());
  } catch (error) {
    const reason = reasonOf(error).trim();
    throw new OperatorError(
      `Cannot reach Kafka at ${options.brokers.join(", ")}: ${reason}${adviceOn(reason, options)}`,
    );
  } finally {
    link.close();
  }
}
