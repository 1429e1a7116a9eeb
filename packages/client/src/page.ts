import type { Credentials } from "./credentials.ts";
import type { EventQueue } from "./event-queue.ts";

const TOKEN_CHECK_MS = 30_000;

export interface PageFollower {
  /** To be called after an event is queued. */
  tracked(): void;
  stop(): void;
}

/** Sends the queue when the page is hidden or closed. */
export function followPage(queue: EventQueue, credentials: Credentials): PageFollower {
  // A closing page cannot wait for a token, so a visible one keeps it fresh. The next call meets any failure again.
  const refresh = (): void => void (document.hidden || credentials.refresh().catch(() => {}));
  let hiding: PageTransitionEvent | undefined;
  const leave = (): void => {
    if (credentials.usable) queue.leave();
    if (hiding && !hiding.persisted) queue.abandon();
  };
  const onTransition = (event: PageTransitionEvent): void => {
    hiding = event.type === "pagehide" ? event : undefined;
    if (hiding) leave();
  };
  const timer = setInterval(refresh, TOKEN_CHECK_MS);
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : refresh()), { signal });
  addEventListener("pagehide", onTransition, { signal });
  addEventListener("pageshow", onTransition, { signal });
  refresh();
  return {
    // The page's own listeners may track an event after these have run.
    tracked: () => void ((hiding || document.hidden) && queueMicrotask(leave)),
    stop(): void {
      clearInterval(timer);
      listening.abort();
    },
  };
}

/** Calls `onSeen` when half of the element first shows, and `onClick` at each click. Gives the function that stops this. */
export function watchElement(element: EventTarget, onSeen: () => void, onClick: () => void): () => void {
  let seen = false;
  const see = (): void => {
    observer.disconnect();
    if (!seen) onSeen();
    seen = true;
  };
  const observer = new IntersectionObserver(
    (entries) => entries.some(({ intersectionRatio }) => intersectionRatio >= 0.5) && see(),
    { threshold: 0.5 },
  );
  // The middle button opens a link too. What is clicked has been seen, however little of it shows.
  const click = (event: Event): void => {
    if ((event as MouseEvent).button > 1) return;
    see();
    onClick();
  };
  // Declared as a target, so that the declarations compile without the DOM's types.
  observer.observe(element as Element);
  for (const type of ["click", "auxclick"]) element.addEventListener(type, click);
  return () => {
    observer.disconnect();
    for (const type of ["click", "auxclick"]) element.removeEventListener(type, click);
  };
}
