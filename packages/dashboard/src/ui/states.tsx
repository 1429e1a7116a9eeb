import { EddyError } from "@eddy/client";
import type { UseQueryResult } from "@tanstack/react-query";
import { Inbox, LockKeyhole, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export function statusOf(error: Error | null): number | undefined {
  return error instanceof EddyError ? error.status : undefined;
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="state">
      <Inbox />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

export function describeFailure(error: Error): string {
  return statusOf(error) === 0 ? "The server cannot be reached." : error.message;
}

export function Failure({ error, retry }: { error: Error; retry(): unknown }): ReactNode {
  const scope = statusOf(error) === 403 ? /needs the (\w+) scope/.exec(error.message)?.[1] : undefined;
  if (scope) {
    return (
      <div className="state">
        <LockKeyhole />
        <strong>This needs the {scope} scope</strong>
        <p>Your key does not have it. Choose “Forget key” to enter another.</p>
      </div>
    );
  }
  return (
    <div className="state failed" role="alert">
      <TriangleAlert />
      <strong>This could not be loaded</strong>
      <p>{describeFailure(error)}</p>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}

export function Alarm({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <p className="alarm" role="alert">
      <TriangleAlert />
      <span>
        <strong>{title}</strong> {children}
      </span>
    </p>
  );
}

/** Shows an answer, or why there is none. One that could not be refreshed stays, and says so. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children(data: T): ReactNode }): ReactNode {
  const { data, error, refetch } = query;
  if (data === undefined) return error ? <Failure error={error} retry={() => refetch()} /> : <Loading />;
  return (
    <>
      {error && <Alarm title="This may be out of date.">{describeFailure(error)}</Alarm>}
      {children(data)}
    </>
  );
}
