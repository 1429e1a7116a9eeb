const LOCALE = "en";
const formatter = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
  new Intl.NumberFormat(LOCALE, options).format;

export const whole = formatter({ maximumFractionDigits: 0 });
export const decimal = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: "negative" });
export const rough = formatter({ maximumSignificantDigits: 2 });
export const percent = formatter({ style: "percent", maximumFractionDigits: 1 });
export const compact = formatter({ notation: "compact", maximumSignificantDigits: 3 });

export function signed(value: number, format: (value: number) => string): string {
  return `${value < 0 ? "−" : "+"}${format(Math.abs(value))}`;
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(seconds: number): string {
  return seconds < 1 ? `${rough(seconds * 1000)} ms` : `${rough(seconds)} s`;
}

const UNITS = Object.entries({ year: 31_557_600, month: 2_629_800, day: 86_400, hour: 3600, minute: 60, second: 1 });
const relative = new Intl.RelativeTimeFormat(LOCALE, { numeric: "auto" });

export function ago(time: string): string {
  const seconds = (Date.parse(time) - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return relative.format(Math.trunc(seconds / size), unit as Intl.RelativeTimeFormatUnit);
}
