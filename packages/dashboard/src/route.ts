import { useSyncExternalStore } from "react";

// The place is in the URL's fragment, as in #users?id=ali. So it can be shared, and reaches no server's log.

function subscribe(changed: () => void): () => void {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

export function useRoute(): { page: string; id: string | undefined } {
  const [page, query] = useSyncExternalStore(subscribe, () => location.hash.slice(1)).split("?");
  return { page, id: new URLSearchParams(query).get("id") || undefined };
}

export function hrefOf(page: string, id?: string): string {
  return id === undefined ? `#${page}` : `#${page}?${new URLSearchParams({ id })}`;
}
