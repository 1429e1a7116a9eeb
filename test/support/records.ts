export function range(length: number): number[] {
  return Array.from({ length }, (_, k) => k);
}

export function times<T>(length: number, make: (k: number) => T): T[] {
  return Array.from({ length }, (_, k) => make(k));
}

export function view(userId: string, itemId: string, more = {}) {
  return { userId, itemId, type: "view", ...more };
}
