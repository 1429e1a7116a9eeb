import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";

interface PagerProps {
  /** Those that led to this page. */
  cursors: readonly string[];
  page: UseQueryResult<{ cursor?: string }>;
  onTurn(cursors: string[]): void;
}

export function Pager({ cursors, page, onTurn }: PagerProps): ReactNode {
  const next = page.data?.cursor;
  if (cursors.length === 0 && !next) return null;
  // While a page loads, the last one still shows, and its cursor has been used.
  const turnOn = (): unknown => page.isPlaceholderData || onTurn([...cursors, next as string]);
  return (
    <span className="joined">
      <button type="button" disabled={cursors.length === 0} onClick={() => onTurn(cursors.slice(0, -1))}>
        Newer
      </button>
      <button type="button" disabled={!next} onClick={turnOn}>
        Older
      </button>
    </span>
  );
}
