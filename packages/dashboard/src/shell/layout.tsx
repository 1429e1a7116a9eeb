import { KeyRound } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useSession } from "../api.ts";
import { useReadings } from "../live/readings.ts";
import { hrefOf, useRoute } from "../route.ts";
import { Badge } from "../ui/small.tsx";
import { PAGES } from "./pages.ts";
import { ThemeButton } from "./theme.tsx";

/** Keeps the live page's history growing while another page shows. */
function Pulse(): ReactNode {
  const { isError, isPending } = useReadings();
  return (
    <p className={`pulse ${isError ? "lost" : ""}`} role="status">
      {isError ? "Not answering" : isPending ? "Connecting" : "Connected"}
    </p>
  );
}

export function Layout({ onForget }: { onForget?: () => void }): ReactNode {
  const { demo } = useSession().about;
  const { page: asked, id } = useRoute();
  const pages = PAGES.filter(({ demoOnly }) => demo || !demoOnly);
  const page = pages.find(({ path }) => path === asked) ?? pages[0];
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef({ page, id });
  // The keyboard and screen readers start from the top of a new page, and when the link that they followed is gone.
  useEffect(() => {
    document.title = `${page.title} · Eddy`;
    const isLost = shown.current.id !== id && document.activeElement === document.body;
    if (shown.current.page !== page || isLost) heading.current?.focus();
    shown.current = { page, id };
  }, [page, id]);

  return (
    <div className="shell">
      <header className="sidebar">
        <button type="button" className="skip" onClick={() => heading.current?.focus()}>
          Skip to the page
        </button>
        <p className="brand">
          <img src="dashboard/icon.svg" alt="" width={28} height={28} /> Eddy {demo && <Badge>demo</Badge>}
        </p>
        <nav aria-label="Pages">
          {pages.map(({ path, title, Icon }) => (
            <a key={path} href={hrefOf(path)} aria-current={path === page.path ? "page" : undefined}>
              <Icon /> {title}
            </a>
          ))}
        </nav>
        <div className="tools">
          <Pulse />
          <ThemeButton />
          {onForget && (
            <button type="button" className="quiet" onClick={onForget}>
              <KeyRound /> Forget key
            </button>
          )}
        </div>
      </header>
      <main>
        <hgroup>
          <h1 ref={heading} tabIndex={-1}>
            {page.title}
          </h1>
          <p>{page.summary}</p>
        </hgroup>
        <page.Body />
      </main>
    </div>
  );
}
