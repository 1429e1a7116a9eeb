// The SIMD kernel, in AssemblyScript.
export * from "./dense";
export * from "./features";
export { release, resize } from "./memory";
export * from "./neighbours";
export * from "./outline";
export * from "./regression";
export { atLeast, kthLargest, shortlist, updatePeak } from "./select";
export { forget, takeLane, weigh } from "./sums";
