import { type Generations, HEAP_BYTES } from "@eddy/engine";
import { addGauge, type ServiceContext } from "@eddy/runtime";

export function addMemoryMetrics({ store, registry }: ServiceContext, replica: Generations | undefined): void {
  const byNode = (figure: "used" | "limit"): Record<string, number> =>
    Object.fromEntries((store.memory ?? []).map((memory) => [memory.node, memory[figure]]));
  const label = "server";
  addGauge(registry, { name: "eddy_redis_used_bytes", help: "used_memory of each master.", label }, () =>
    byNode("used"),
  );
  addGauge(registry, { name: "eddy_redis_limit_bytes", help: "maxmemory of each master, or 0.", label }, () =>
    byNode("limit"),
  );
  if (!replica) return;
  addGauge(
    registry,
    { name: "eddy_wasm_heap_bytes", help: "The most of the models' WebAssembly heap that has been in use." },
    () => replica.learner.space.heap.reach,
  );
  addGauge(registry, { name: "eddy_wasm_heap_limit_bytes", help: "The most that it can hold." }, () => HEAP_BYTES);
  addGauge(
    registry,
    { name: "eddy_indexed_items", help: "Items that have a place in the models, deleted ones too." },
    () => replica.learner.space.index.size - 1,
  );
}
