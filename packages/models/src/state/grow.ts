type Numbers = Float64Array | Float32Array | Int32Array | Uint8Array;

/** A longer copy, padded with zeros. */
export function grown<T extends Numbers>(array: T, length: number): T {
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}
