const [second, minute, hour, day] = [1_000, 60_000, 3_600_000, 86_400_000];

const units: [RegExp, number][] = [
  [/^(ms|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, second],
  [/^(m|mins?|minutes?)$/, minute],
  [/^(h|hrs?|hours?)$/, hour],
  [/^(d|days?)$/, day],
  [/^(w|weeks?)$/, 7 * day],
  [/^(y|years?)$/, 365 * day],
];

/** Reads `90s`, `1h30m` or `2 days` as milliseconds. A bare number is refused: it could be seconds or milliseconds. */
export function readDuration(text: string): number | undefined {
  let ms = 0;
  const rest = text.replace(/(\d+(?:\.\d+)?) *([a-z]+) */giy, (_part, amount: string, unit: string) => {
    ms += Number(amount) * (units.find(([names]) => names.test(unit.toLowerCase()))?.[1] ?? Number.NaN);
    return '';
  });
  return rest === '' && ms >= 1 && ms <= 100 * 365 * day ? Math.round(ms) : undefined;
}

/** Its two largest units, as in `4m 59s`. */
export function formatDuration(ms: number): string {
  const whole = Math.max(0, Math.ceil(ms / second) * second);
  const count = (unit: number, within: number): number => Math.floor((whole % within) / unit);
  if (whole >= day) return `${Math.floor(whole / day)}d ${count(hour, day)}h`;
  if (whole >= hour) return `${count(hour, day)}h ${count(minute, hour)}m`;
  if (whole >= minute) return `${count(minute, hour)}m ${count(second, minute)}s`;
  return `${whole / second}s`;
}
