// The SIMD kernel, in AssemblyScript.
export * from "./dense";
export { release, resize } from "./memory";
export { shortlist } from "./select";
export * from "./sparse";
