// The SIMD kernel, in AssemblyScript.
export * from "./dense";
export { release, resize } from "./memory";
export { atLeast, kthLargest, shortlist } from "./select";
export * from "./sparse";
