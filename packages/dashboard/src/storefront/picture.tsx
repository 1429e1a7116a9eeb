import type { Demo, Item } from "@eddy/contracts";
import {
  Backpack,
  Bean,
  Bike,
  Brush,
  CakeSlice,
  Carrot,
  CloudRain,
  Coffee,
  Croissant,
  CupSoda,
  Flower2,
  Guitar,
  type LucideIcon,
  Music,
  Package,
  Palette,
  Pencil,
  PersonStanding,
  Route,
  Scissors,
  Shirt,
  Speaker,
  Sprout,
  Tent,
  Wheat,
  Wrench,
} from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { useRead } from "../api.ts";
import { SERIES_COLOURS } from "../ui/chart.tsx";

/** By the kit of a generated product, which is its first tag. */
const ICONS = new Map<string | undefined, LucideIcon>(
  Object.entries({
    espresso: Coffee,
    "filter coffee": CupSoda,
    beans: Bean,
    "day hikes": Backpack,
    camping: Tent,
    "wet weather": CloudRain,
    bread: Wheat,
    cakes: CakeSlice,
    pastry: Croissant,
    vegetables: Carrot,
    pruning: Scissors,
    potting: Sprout,
    commuting: Bike,
    "bike repair": Wrench,
    "long rides": Route,
    watercolour: Brush,
    oils: Palette,
    sketching: Pencil,
    acoustic: Guitar,
    electric: Speaker,
    restringing: Music,
    practice: PersonStanding,
    meditation: Flower2,
    "yoga wear": Shirt,
  }),
);

/** Categories come in the order of the alphabet, so each has the colour that it has on the map. */
export function Picture({ of: { categories, tags } }: { of: Item }): ReactNode {
  const at = useRead<Demo>("demo", {}, { once: true }).data?.categories.indexOf(categories?.[0] ?? "") ?? -1;
  const Icon = ICONS.get(tags?.[0]) ?? Package;
  return (
    <span className="picture" style={{ "--tint": SERIES_COLOURS[at] } as CSSProperties}>
      <Icon />
    </span>
  );
}
