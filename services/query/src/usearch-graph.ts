import type { Graph } from "@eddy/engine";
import { Index, MetricKind, ScalarKind } from "usearch";

const THREADS = 1;

/** An HNSW graph. Importing this file loads a native module. */
export function createGraph(length: number): Graph {
  const index = new Index({
    dimensions: length,
    metric: MetricKind.L2sq,
    quantization: ScalarKind.F32,
    connectivity: 16,
    expansion_add: 64,
    // usearch widens this to the count that a search asks for.
    expansion_search: 16,
    multi: true,
  });
  return {
    add: (item: number, vector: Float32Array) => index.add(BigInt(item), vector, THREADS),
    nearest: (vector: Float32Array, count: number) => Array.from(index.search(vector, count, THREADS).keys, Number),
  };
}
