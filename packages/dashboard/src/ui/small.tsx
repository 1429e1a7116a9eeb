import type { ReactNode } from "react";
import { ago } from "../format.ts";
import { hrefOf } from "../route.ts";

export type Tone = "plain" | "good" | "bad" | "accent";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Time({ of }: { of: string }): ReactNode {
  return (
    <time dateTime={of} title={of}>
      {ago(of)}
    </time>
  );
}

/** `bdi` keeps text that runs right to left from turning its surroundings. */
export function ItemLink({ itemId, title }: { itemId: string; title?: string | null }): ReactNode {
  return (
    <a className="name" href={hrefOf("items", itemId)} title={itemId}>
      <bdi>{title?.trim() || itemId}</bdi>
    </a>
  );
}

export function Facts({ of }: { of: readonly (readonly [name: string, value: unknown])[] }): ReactNode {
  const shown = of.map(([name, value]) => [name, [value ?? []].flat().join(", ")]).filter(([, text]) => text !== "");
  if (shown.length === 0) return null;
  return (
    <dl className="facts">
      {shown.map(([name, text]) => (
        <div key={`${name} ${text}`}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
