import type { DeadLetter, DeadLetters } from "@eddy/contracts";
import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead, useSession } from "../api.ts";
import { counted } from "../format.ts";
import { Card } from "../ui/card.tsx";
import { Export } from "../ui/export.tsx";
import { Pager } from "../ui/pager.tsx";
import { Badge, Time } from "../ui/small.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Outcome, useReplay } from "./replay.tsx";

const PAGE = 20;

interface LetterProps {
  letter: DeadLetter;
  /** Why its last replay failed. */
  failure: string | undefined;
  onReplay(): void;
}

function Letter({ letter: { letter, reason, value, ...rest }, failure, onReplay }: LetterProps): ReactNode {
  const { topic, partition, offset, rejectedAt, truncated, replayed } = rest;
  return (
    <li>
      <div>
        <strong>{reason}</strong>
        <p className="note">
          No. {letter} · {topic}, partition {partition}, offset {offset} · <Time of={rejectedAt} />
          {truncated && " · shown in part"}
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long message */}
        <pre tabIndex={0}>{value ?? "(no value)"}</pre>
        {failure && <p className="note refused">Refused again: {failure}</p>}
      </div>
      {replayed ? (
        <Badge tone="good">replayed</Badge>
      ) : (
        <button type="button" aria-label={`Replay letter ${letter}`} onClick={onReplay}>
          <RotateCcw /> Replay
        </button>
      )}
    </li>
  );
}

function Letters(): ReactNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const page = useRead<DeadLetters>(
    "dead-letters",
    { n: PAGE, cursor: cursors.at(-1) },
    { keep: true, everyMs: 10_000 },
  );
  const replay = useReplay();
  const failures = new Map(replay.data?.failed.map(({ letter, reason }) => [letter, reason]));
  const total = page.data?.total;
  const replayAll = (): unknown => confirm(`Replay ${counted(total ?? 0, "letter")}?`) && replay.mutate({});
  const actions = (
    <button type="button" className="primary" disabled={replay.isPending} onClick={replayAll}>
      <RotateCcw /> Replay all
    </button>
  );
  return (
    <Card title={total ? counted(total, "letter") : "Letters"} actions={total ? actions : undefined}>
      <Outcome replay={replay} />
      <Loaded query={page}>
        {({ letters }) =>
          letters.length === 0 ? (
            <Empty title="No dead letters">A bad message on a topic would be kept here, with its reason.</Empty>
          ) : (
            <ul className="rows letters">
              {letters.map((letter) => (
                <Letter
                  key={letter.letter}
                  letter={letter}
                  failure={failures.get(letter.letter)}
                  onReplay={() => replay.mutate({ from: letter.letter, to: letter.letter })}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      <footer>
        <Export name="dead-letters" rows={page.data?.letters} />
        <Pager cursors={cursors} page={page} onTurn={setCursors} />
      </footer>
    </Card>
  );
}

export function DeadLettersPage(): ReactNode {
  if (useSession().about.deadLetters) return <Letters />;
  return (
    <div className="card">
      <Empty title="The ingest service has them">
        This process runs only the query service. List and replay them with <code>eddy dead-letters</code>, with the
        ingest service's address as <code>--url</code>.
      </Empty>
    </div>
  );
}
