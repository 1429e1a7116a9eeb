import { Moon, Sun } from "lucide-react";
import { type ReactNode, useLayoutEffect, useState } from "react";

const STORED_THEME = "eddy-theme";

/** The system's choice holds until this is pressed. */
export function ThemeButton(): ReactNode {
  const [chosen, choose] = useState(localStorage.getItem(STORED_THEME));
  useLayoutEffect(() => {
    if (!chosen) return;
    localStorage.setItem(STORED_THEME, chosen);
    document.documentElement.style.colorScheme = chosen;
  }, [chosen]);
  const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  return (
    <button type="button" className="quiet" onClick={() => choose(isDark ? "light" : "dark")}>
      {isDark ? <Sun /> : <Moon />} {isDark ? "Light mode" : "Dark mode"}
    </button>
  );
}
