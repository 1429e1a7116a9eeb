import { EddyClient } from "@eddy/client";
import type { About } from "@eddy/contracts";
import { QueryCache, QueryClient, QueryClientProvider, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { SessionContext } from "../api.ts";
import { Loaded, statusOf } from "../ui/states.tsx";
import { KeyForm } from "./key-form.tsx";
import { Layout } from "./layout.tsx";

/** In the tab's own storage, which ends with the tab. */
const STORED_KEY = "eddy-key";

function Connected({ client, onForget }: { client: EddyClient; onForget?: () => void }): ReactNode {
  const query = useQuery({ queryKey: ["about"], queryFn: () => client.call<About>("admin/about") });
  return (
    <Loaded query={query}>
      {(about) => (
        <SessionContext value={{ client, about }}>
          <Layout onForget={onForget} />
        </SessionContext>
      )}
    </Loaded>
  );
}

/** Asks for a key whenever the server does. Each key has a cache of its own, so nothing read with it outlasts it. */
export function App(): ReactNode {
  const [access, setAccess] = useState<{ key?: string; asking?: boolean }>({
    key: sessionStorage.getItem(STORED_KEY) ?? undefined,
  });
  const connection = useMemo(() => {
    const { key, asking } = access;
    if (key && !asking) sessionStorage.setItem(STORED_KEY, key);
    else sessionStorage.removeItem(STORED_KEY);
    const onError = (error: Error): void => {
      if (statusOf(error) === 401) setAccess((now) => (now === access ? { key, asking: true } : now));
    };
    const always = { networkMode: "always" } as const;
    return {
      // A relative address, so that a proxy may serve Eddy under any path.
      client: new EddyClient({ url: ".", key }),
      cache: new QueryClient({
        queryCache: new QueryCache({ onError }),
        // The client has retried already, and loopback answers when the browser thinks itself offline.
        defaultOptions: { queries: { ...always, retry: false, refetchOnWindowFocus: false }, mutations: always },
      }),
    };
  }, [access]);

  if (access.asking) return <KeyForm refused={access.key !== undefined} onKey={(key) => setAccess({ key })} />;
  return (
    <QueryClientProvider client={connection.cache}>
      <Connected client={connection.client} onForget={access.key ? () => setAccess({ asking: true }) : undefined} />
    </QueryClientProvider>
  );
}
