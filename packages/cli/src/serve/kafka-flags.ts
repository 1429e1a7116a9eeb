import { readFileSync } from "node:fs";
import { createSecureContext, type SecureContext } from "node:tls";
import { OperatorError } from "@eddy/contracts";
import type { KafkaAccess } from "@eddy/runtime";
import { Option } from "commander";

const MECHANISMS = ["plain", "scram-sha-256", "scram-sha-512"] as const;

export interface KafkaSecurityFlags {
  kafkaTls?: boolean;
  kafkaCa?: string;
  kafkaCert?: string;
  kafkaKey?: string;
  kafkaSasl?: string;
  kafkaUser?: string;
  kafkaPassword?: string;
}

export function kafkaSecurityFlags(): Option[] {
  return [
    new Option("--kafka-tls", "reach Kafka over TLS; each of the next three implies it"),
    new Option("--kafka-ca <file>", "the authorities to trust in place of the public ones, as PEM"),
    new Option("--kafka-cert <file>", "a client certificate, as PEM"),
    new Option("--kafka-key <file>", "its private key, as PEM with no passphrase"),
    new Option("--kafka-sasl <mechanism>", MECHANISMS.join(", ")),
    new Option("--kafka-user <name>", "the SASL user"),
    new Option("--kafka-password <password>", "the SASL password; prefer the variable, which ps does not show"),
  ];
}

/** The error leaves the path out: someone may have given the key itself in its place. */
function readPem(flag: string, path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  let text: string;
  try {
    text = readFileSync(path, "utf8");
  } catch (error) {
    throw new OperatorError(`${flag} must name a file that can be read (${(error as NodeJS.ErrnoException).code})`);
  }
  // Node would take any other text for an empty list of authorities.
  if (!text.includes("-----BEGIN ")) throw new OperatorError(`${flag} must name a PEM file`);
  return text;
}

function tlsOf({ kafkaTls, kafkaCa, kafkaCert, kafkaKey }: KafkaSecurityFlags): SecureContext | undefined {
  if (!(kafkaTls || kafkaCa || kafkaCert || kafkaKey)) return undefined;
  if (!kafkaCert !== !kafkaKey) throw new OperatorError("--kafka-cert and --kafka-key must be given together");
  const pems = {
    ca: readPem("--kafka-ca", kafkaCa),
    cert: readPem("--kafka-cert", kafkaCert),
    key: readPem("--kafka-key", kafkaKey),
  };
  try {
    return createSecureContext(pems);
  } catch (error) {
    throw new OperatorError(
      `--kafka-cert and --kafka-key must be a pair, with no passphrase: ${(error as Error).message}`,
    );
  }
}

function saslOf({ kafkaSasl, kafkaUser: username, kafkaPassword: password }: KafkaSecurityFlags): KafkaAccess["sasl"] {
  if (!(kafkaSasl || username || password)) return undefined;
  if (!(kafkaSasl && username && password)) {
    throw new OperatorError("--kafka-sasl, --kafka-user and --kafka-password must be given together");
  }
  const mechanism = MECHANISMS.find((known) => known === kafkaSasl.toLowerCase());
  if (!mechanism) throw new OperatorError(`--kafka-sasl must be one of ${MECHANISMS.join(", ")}`);
  return { mechanism, username, password };
}

export function kafkaAccessOf(addresses: string, flags: KafkaSecurityFlags): KafkaAccess {
  // Errors name the brokers, so an address with a password in it is refused unseen.
  if (/[@/]/.test(addresses)) {
    throw new OperatorError("--kafka takes HOST:PORT and no URL; see --kafka-tls, --kafka-user and --kafka-password");
  }
  return { brokers: addresses.split(",").map((broker) => broker.trim()), tls: tlsOf(flags), sasl: saslOf(flags) };
}
