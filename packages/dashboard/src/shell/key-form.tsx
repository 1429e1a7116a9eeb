import type { ReactNode } from "react";
import { Alarm } from "../ui/states.tsx";

export function KeyForm({ refused, onKey }: { refused: boolean; onKey(key: string): void }): ReactNode {
  return (
    <main className="gate">
      <form className="card" action={(fields) => onKey(String(fields.get("key")).trim())}>
        <img src="dashboard/icon.svg" alt="" width={40} height={40} />
        <h1>Eddy needs a key</h1>
        <p className="note">
          An admin key opens every page. It stays in this tab, and is forgotten when the tab closes.
        </p>
        {refused && <Alarm title="That key was refused.">This server does not know it.</Alarm>}
        <label>
          API key
          <input
            name="key"
            type="password"
            required
            pattern="\s*[!-~]+\s*"
            title="ASCII characters, with no spaces"
            autoComplete="off"
            // biome-ignore lint/a11y/noAutofocus: it is the only field of the page
            autoFocus
          />
        </label>
        <button type="submit" className="primary">
          Open the dashboard
        </button>
      </form>
    </main>
  );
}
