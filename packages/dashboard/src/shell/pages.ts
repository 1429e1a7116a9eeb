import { Activity, FlaskConical, type LucideIcon, MailWarning, Package, Scale, Store, Users } from "lucide-react";
import type { ComponentType } from "react";
import { DeadLettersPage } from "../dead-letters/page.tsx";
import { ExperimentsPage } from "../experiments/page.tsx";
import { ItemsPage } from "../items/page.tsx";
import { LivePage } from "../live/page.tsx";
import { RankerPage } from "../ranker/page.tsx";
import { StorefrontPage } from "../storefront/page.tsx";
import { UsersPage } from "../users/page.tsx";

export interface Page {
  path: string;
  title: string;
  summary: string;
  Icon: LucideIcon;
  Body: ComponentType;
  /** It writes events, which no real shop should get from a dashboard. */
  demoOnly?: true;
}

export const PAGES: readonly Page[] = [
  {
    path: "live",
    title: "Live",
    summary: "What is arriving, and how quickly it is learned and served.",
    Icon: Activity,
    Body: LivePage,
  },
  {
    path: "storefront",
    title: "Storefront",
    summary: "Be a shopper. Each click is a real event, and the next list has already taken it in.",
    Icon: Store,
    Body: StorefrontPage,
    demoOnly: true,
  },
  {
    path: "users",
    title: "Users",
    summary: "What one user did, and what each model makes of it.",
    Icon: Users,
    Body: UsersPage,
  },
  {
    path: "items",
    title: "Items",
    summary: "The catalogue as the models see it.",
    Icon: Package,
    Body: ItemsPage,
  },
  {
    path: "ranker",
    title: "Ranker",
    summary: "What the hybrid model has learned to look for, when it orders a user's candidates.",
    Icon: Scale,
    Body: RankerPage,
  },
  {
    path: "experiments",
    title: "Experiments",
    summary: "Each variant against its control. The intervals hold however often you look.",
    Icon: FlaskConical,
    Body: ExperimentsPage,
  },
  {
    path: "dead-letters",
    title: "Dead letters",
    summary: "Messages that were refused, and why. Mend the config, and replay them: each counts once.",
    Icon: MailWarning,
    Body: DeadLettersPage,
  },
];
