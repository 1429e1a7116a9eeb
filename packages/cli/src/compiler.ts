import { setFlagsFromString } from "node:v8";

// With this optimization, V8 14.6 miscompiles some loops: after one that leaves a sum at 0, `sum && sum / 0` can give
// NaN. That could strike any library. The flag is read at each compilation.
if (process.versions.v8.startsWith("14.")) setFlagsFromString("--no-maglev-optimistic-peeled-loops");
