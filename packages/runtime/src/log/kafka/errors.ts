/** kafkajs wraps an error once for each layer of retries. Only the innermost says what happened. */
function rootCause(error: unknown): Error & { type?: string } {
  if (!(error instanceof Error)) return new Error(String(error));
  const inner = error.cause ?? (error as Partial<AggregateError>).errors?.[0];
  return inner && inner !== error ? rootCause(inner) : error;
}

export function reasonOf(error: unknown): string {
  return rootCause(error).message;
}

/** The protocol's name for the error, if a broker answered with one. */
export function codeOf(error: unknown): string | undefined {
  return rootCause(error).type;
}

/** Refusals that asking again will not change. */
const DENIALS = new Set<string | undefined>([
  "TOPIC_AUTHORIZATION_FAILED",
  "GROUP_AUTHORIZATION_FAILED",
  "CLUSTER_AUTHORIZATION_FAILED",
  "POLICY_VIOLATION",
  "INVALID_TOPIC_EXCEPTION",
  "INVALID_PARTITIONS",
  "INVALID_REPLICATION_FACTOR",
  "INVALID_CONFIG",
]);

export function isDenial(error: unknown): boolean {
  return DENIALS.has(codeOf(error));
}

/** Whether a broker answered, which shows that the connection itself is sound. */
export function isRefusal(error: unknown): boolean {
  return codeOf(error) !== undefined || rootCause(error).name === "KafkaJSGroupCoordinatorNotFound";
}
