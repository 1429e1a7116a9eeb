/** A kind of product and its usual price. */
export type ProductLine = readonly [name: string, price: number];

/** Things that are bought together. Each comes in every one of the styles. */
export interface Kit {
  name: string;
  styles: readonly string[];
  lines: readonly ProductLine[];
}

export interface Taste {
  name: string;
  /** Shoppers are numbered after this word: `hiker-12`. */
  shopper: string;
  kits: readonly Kit[];
}

function kit(name: string, styles: string, prices: Record<string, number>): Kit {
  return { name, styles: styles.split(", "), lines: Object.entries(prices) };
}

export const TASTES: readonly Taste[] = [
  {
    name: "coffee",
    shopper: "barista",
    kits: [
      kit("espresso", "steel, black, copper", {
        "Espresso grinder": 180,
        "Espresso tamper": 25,
        "Milk jug": 18,
        "Knock box": 22,
      }),
      kit("filter coffee", "white, slate, sand", {
        "Pour-over dripper": 24,
        "Gooseneck kettle": 60,
        "Coffee scale": 40,
        "Coffee carafe": 28,
      }),
      kit("beans", "Ethiopian, Colombian, Sumatran", {
        "Espresso beans": 14,
        "Filter roast": 13,
        "Decaf beans": 12,
        "Cold brew blend": 15,
      }),
    ],
  },
  {
    name: "hiking",
    shopper: "hiker",
    kits: [
      kit("day hikes", "moss, rust, navy", {
        "Hiking boots": 140,
        "Wool hiking socks": 18,
        "Trail daypack": 70,
        "Trekking poles": 55,
      }),
      kit("camping", "ultralight, summer, winter", {
        "Trail tent": 260,
        "Sleeping bag": 150,
        "Sleeping mat": 80,
        "Camp stove": 50,
      }),
      kit("wet weather", "red, olive, grey", { "Rain shell": 130, "Trail gaiters": 35, "Dry bag": 16, "Map case": 12 }),
    ],
  },
  {
    name: "baking",
    shopper: "baker",
    kits: [
      kit("bread", "small, medium, large", {
        "Proofing basket": 20,
        "Dutch oven": 90,
        "Sourdough jar": 12,
        "Dough scraper": 7,
      }),
      kit("cakes", "classic, non-stick, professional", {
        "Cake tin": 18,
        "Cooling rack": 12,
        "Icing spatula": 9,
        "Muffin tray": 15,
      }),
      kit("pastry", "beech, marble, steel", {
        "Rolling pin": 22,
        "Pastry board": 38,
        "Pastry wheel": 10,
        "Pie stand": 26,
      }),
    ],
  },
  {
    name: "gardening",
    shopper: "gardener",
    kits: [
      kit("vegetables", "heirloom, organic, dwarf", {
        "Tomato seeds": 4,
        "Basil seeds": 3,
        "Bean seeds": 4,
        "Chilli seeds": 4,
      }),
      kit("pruning", "compact, classic, heavy-duty", {
        "Pruning shears": 32,
        "Garden gloves": 14,
        "Pruning saw": 28,
        "Garden kneeler": 20,
      }),
      kit("potting", "terracotta, green, zinc", {
        "Plant pot": 11,
        "Watering can": 26,
        "Seed tray": 8,
        "Window box": 24,
      }),
    ],
  },
  {
    name: "cycling",
    shopper: "cyclist",
    kits: [
      kit("commuting", "black, yellow, silver", {
        "Bike helmet": 65,
        "Bike lights": 35,
        "Bike lock": 45,
        "Bike pannier": 60,
      }),
      kit("bike repair", "road, gravel, mountain", {
        "Inner tube": 7,
        "Bike tyre": 42,
        "Bike pump": 30,
        "Puncture kit": 6,
      }),
      kit("long rides", "blue, orange, charcoal", {
        "Cycling jersey": 70,
        "Cycling shorts": 85,
        "Cycling mitts": 24,
        "Saddle bag": 22,
      }),
    ],
  },
  {
    name: "painting",
    shopper: "painter",
    kits: [
      kit("watercolour", "student, artist, travel", {
        "Watercolour set": 36,
        "Watercolour paper": 16,
        "Wash brush": 14,
        "Mixing palette": 9,
      }),
      kit("oils", "small, medium, large", {
        "Oil paint set": 48,
        "Stretched canvas": 15,
        "Studio easel": 95,
        "Palette knife": 8,
      }),
      kit("sketching", "soft, medium, hard", {
        "Drawing pencils": 12,
        "Charcoal sticks": 7,
        "Chalk pastels": 19,
        "Putty eraser": 3,
      }),
    ],
  },
  {
    name: "guitar",
    shopper: "guitarist",
    kits: [
      kit("acoustic", "maple, walnut, rosewood", {
        "Acoustic guitar": 320,
        "Guitar capo": 18,
        "Guitar stand": 34,
        "Guitar picks": 6,
      }),
      kit("electric", "vintage, modern, mini", {
        "Electric guitar": 450,
        "Practice amp": 130,
        "Overdrive pedal": 80,
        "Delay pedal": 110,
      }),
      kit("restringing", "light, regular, heavy", {
        "Bronze strings": 10,
        "Nickel strings": 8,
        "String winder": 6,
        "String cutter": 11,
      }),
    ],
  },
  {
    name: "yoga",
    shopper: "yogi",
    kits: [
      kit("practice", "sage, plum, ocean", { "Yoga mat": 55, "Yoga block": 14, "Yoga strap": 10, "Mat bag": 25 }),
      kit("meditation", "linen, cotton, velvet", {
        "Meditation cushion": 45,
        "Yoga bolster": 52,
        "Eye pillow": 13,
        "Meditation shawl": 38,
      }),
      kit("yoga wear", "stone, indigo, clay", {
        "Yoga leggings": 58,
        "Yoga top": 34,
        "Grip socks": 12,
        "Yoga towel": 28,
      }),
    ],
  },
];

export function tasteOf(userId: string): string {
  return (TASTES.find(({ shopper }) => userId.startsWith(`${shopper}-`)) as Taste).name;
}
