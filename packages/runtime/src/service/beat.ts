/** A timer may fire this long before its time. */
const EARLY_MS = 2;

/**
 * The time until the next multiple of a period. Most of what an idle process spends goes on waking up, so its chores
 * keep to one beat.
 */
export function untilBeat(periodMs: number): number {
  return EARLY_MS + periodMs - (Math.floor(performance.now() + EARLY_MS) % periodMs);
}

/** Gives the function that stops it. */
export function onEachBeat(periodMs: number, chore: () => void): () => void {
  const beat = (): void => {
    timer = setTimeout(beat, untilBeat(periodMs));
    chore();
  };
  let timer = setTimeout(beat, untilBeat(periodMs));
  return () => clearTimeout(timer);
}
