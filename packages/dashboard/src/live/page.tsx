import type { ReactNode } from "react";
import { useSession } from "../api.ts";
import { compact, duration, rough, whole } from "../format.ts";
import { hrefOf } from "../route.ts";
import { Loaded } from "../ui/states.tsx";
import { Gauge } from "./gauge.tsx";
import { useReadings } from "./readings.ts";
import { type Histogram, observedIn, type Quantile, quantileOf, type Reading, rateOf, windowOf } from "./series.ts";

const RATE_MS = 5500;
const TIMING_MS = 10_500;
const SHARES = { median: 0.5, "99%": 0.99 };

const spell = ({ seconds, beyond }: Quantile): string => `${beyond ? "over " : ""}${duration(seconds)}`;

interface TimingProps {
  readings: readonly Reading[];
  name: Histogram;
  title: string;
  note: string;
}

function Timing({ readings, name, ...words }: TimingProps): ReactNode {
  const observed = readings.map((_, end) => observedIn(windowOf(readings, end, TIMING_MS), name));
  const lines = Object.entries(SHARES).map(([name, share]) => {
    return { name, values: observed.map((buckets) => quantileOf(buckets, share)?.seconds) };
  });
  // A quiet shop would show nothing for most of the time.
  const lately = observed[observed.length - 1];
  const isQuiet = !lately.at(-1)?.count;
  const buckets = isQuiet ? readings[readings.length - 1][name] : lately;
  const [median, tail] = Object.values(SHARES).map((share) => quantileOf(buckets, share));
  return (
    <Gauge
      {...words}
      figure={median && spell(median)}
      unit={`median, 99% ${tail?.beyond ? "at" : "within"} ${tail && spell(tail)}${isQuiet ? ", since start" : ""}`}
      times={readings.map(({ time }) => time)}
      lines={lines}
      format={(seconds) => (seconds === 0 ? "0" : duration(seconds))}
      floor={0.003}
    />
  );
}

function Figures({ readings }: { readings: readonly Reading[] }): ReactNode {
  const { demo } = useSession().about;
  const { events, users, items, lag } = readings[readings.length - 1].status;
  const times = readings.map(({ time }) => time);
  const rates = readings.map((_, end) => rateOf(windowOf(readings, end, RATE_MS)));
  const rate = rates.at(-1);
  const totals = {
    "Events applied": events.applied,
    Users: users,
    Items: items,
    Duplicates: events.duplicate,
    Rejected: events.rejected,
    Skipped: events.skipped,
  };
  return (
    <>
      {demo && (
        <p className="hint">
          This shop and its traffic are generated. <a href={hrefOf("storefront")}>Open the storefront</a> to see a click
          change a list.
        </p>
      )}
      {events.applied === 0 && (
        <p className="hint">
          No events yet. Send one to <code>POST /v1/events</code>, or load a file with <code>eddy import</code>.
        </p>
      )}
      <dl className="card totals">
        {Object.entries(totals).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{whole(count)}</dd>
          </div>
        ))}
      </dl>
      <div className="grid halves">
        <Gauge
          title="Events"
          note="Applied by all updaters."
          figure={rate === undefined ? undefined : (rate < 10 ? rough : whole)(rate)}
          unit="a second"
          times={times}
          lines={[{ name: "events", values: rates }]}
          format={compact}
          floor={3}
        />
        <Gauge
          title="Lag"
          note="In the log, and not yet visible here."
          figure={whole(lag)}
          unit={lag === 1 ? "message" : "messages"}
          times={times}
          lines={[{ name: "lag", values: readings.map(({ status }) => status.lag) }]}
          format={compact}
          floor={10}
        />
        <Timing readings={readings} name="freshness" title="Freshness" note="From an event's arrival until it shows." />
        <Timing readings={readings} name="latency" title="Latency" note="Of a request for a list, in this server." />
      </div>
    </>
  );
}

export function LivePage(): ReactNode {
  return <Loaded query={useReadings()}>{(readings) => <Figures readings={readings} />}</Loaded>;
}
