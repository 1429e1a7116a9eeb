import { OperatorError } from "@eddy/contracts";
import { FORMAT } from "@eddy/engine";
import { createLogger, openBackend, openDeployment } from "@eddy/runtime";
import { acceptLosses } from "@eddy/updater";
import { type BackendFlags, backendOf } from "./flags.ts";

export async function runAcceptLoss(flags: BackendFlags): Promise<void> {
  if (flags.kafka === undefined) throw new OperatorError("accept-loss needs --kafka and --redis");
  const { namespace, shards } = flags;
  const backend = await openBackend(backendOf(flags), namespace, createLogger("warn"));
  try {
    const deployment = await openDeployment(backend, { namespace, format: FORMAT, shards });
    const reasons = await acceptLosses(backend.store, deployment).catch((error: Error) => {
      throw new OperatorError(`${error.message}; it is safe to run this again`);
    });
    for (const reason of reasons) console.log(`Accepted: ${reason}`);
    console.log(`${reasons.length} shards were moved. Item shards go on past deltas that are missing so far.`);
  } finally {
    await backend.close();
  }
}
