// The parts of a time as people write it: "4:10am (Asia/Muscat)", "Dec 29th, 2026 6:48 PM" or "2027-01-07 09:00:00 +0800".
export interface WrittenTime {
  /** From 0, for Sunday. */
  weekday?: number;
  year?: number;
  /** Each month, from 1, and day that it could mean: 1/7/2027 has two. Empty if there is no date. */
  dates: [month: number, day: number][];
  minuteOfDay: number;
  seconds: number;
  hasAmOrPm: boolean;
  /** Its name, or how many minutes it is ahead of UTC. */
  zone?: string | number;
}

const months = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const weekdays = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
/** Only those that mean one zone. CST and IST, for example, do not. */
const zoneHours: Record<string, number> = { pst: -8, pdt: -7, est: -5, edt: -4, cet: 1, cest: 2, jst: 9 };

const monthName = `(?<month>${months.join('|')})[a-z]*\\.?`;
const dayNumber = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const maybeYear = '(?:,? (?<year>\\d{4}))?\\b';
const dateSpellings = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  /^(?<month>\d\d?)(?<eitherWay>[-/.])(?<day>\d\d?)[-/.](?<year>\d{4})/,
  RegExp(`^${monthName} ${dayNumber}${maybeYear}`, 'i'),
  RegExp(`^${dayNumber} ${monthName}${maybeYear}`, 'i'),
];
const clock =
  /^(?:T|,? ?(?:at )?)(?<hour>\d\d?)(?=:\d\d| ?[ap]\.?m\b)(?::(?<minute>[0-5]\d)(?::(?<second>[0-5]\d(?:\.\d+)?))?)?(?: ?(?<half>[ap])\.?m\b\.?)?/i;
const zoneSpellings = [
  /^ ?\(?(?:UTC|GMT)?(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>\d\d))?\b/i,
  /^ ?\(?(?<hours>)(?:Z|UTC|GMT)\b/i,
  RegExp(`^ \\(?(?<short>${Object.keys(zoneHours).join('|')})\\b`, 'i'),
  /^ \(?(?<name>[a-z]+\/[\w/+-]+)/i,
];

/** The time that `text` starts with. A date with no time of day is at its midnight. */
export function writtenTimeIn(text: string): WrittenTime | undefined {
  let rest = text.replace(/\s+/g, ' ');
  function take(...spellings: RegExp[]): Record<string, string | undefined> {
    const match = spellings.map((spelling) => spelling.exec(rest)).find(Boolean);
    rest = rest.slice(match?.[0].length ?? 0);
    return match?.groups ?? {};
  }
  const { weekday } = take(RegExp(`^(?<weekday>${weekdays.join('|')})[a-z]*,? `, 'i'));
  const { year, month, day, eitherWay } = take(...dateSpellings);
  const { hour, minute = 0, second = 0, half } = take(clock);
  if ((!hour && !month) || Number(hour) > (half ? 12 : 23)) return undefined;

  const date: [number, number] = [Number(month) || months.indexOf(String(month).toLowerCase()) + 1, Number(day)];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour ?? 0);
  return {
    weekday: weekday ? weekdays.indexOf(weekday.toLowerCase()) : undefined,
    year: year ? Number(year) : undefined,
    dates: eitherWay ? [date, [date[1], date[0]]] : month ? [date] : [],
    minuteOfDay: hours * 60 + Number(minute),
    seconds: Number(second),
    hasAmOrPm: half !== undefined,
    zone: zoneOf(take(...zoneSpellings)),
  };
}

function zoneOf({ name, short, sign, hours, minutes }: Record<string, string | undefined>): WrittenTime['zone'] {
  if (short) return Number(zoneHours[short.toLowerCase()]) * 60;
  if (hours === undefined) return name;
  return (Number(hours) * 60 + Number(minutes ?? 0)) * (sign === '-' ? -1 : 1);
}
