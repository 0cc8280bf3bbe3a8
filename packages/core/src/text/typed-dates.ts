// Dates and times as people type them. What could mean two days is refused, since this machine's locale is often not theirs.

/** What was typed cannot be read. The message follows the field's label. */
export class Unreadable extends Error {}

const daysFromNow: Record<string, number> = { yesterday: -1, today: 0, tomorrow: 1 };
/** No date is longer. Normalising and matching both take the square of a text's length. */
const longestDate = 200;
const pad = (number: number, digits = 2): string => String(number).padStart(digits, '0');
const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Gives such as `2027-01-31`. */
export function readDate(typed: string, now: Date = new Date()): string {
  const text = typed.trim().length > longestDate ? '' : plain(typed.trim()).trim();
  if (Object.hasOwn(daysFromNow, text)) {
    const day = new Date(now.getFullYear(), now.getMonth(), now.getDate() + (daysFromNow[text] ?? 0));
    return `${day.getFullYear()}-${pad(day.getMonth() + 1)}-${pad(day.getDate())}`;
  }
  const [year, month, day] = inNumbers(text) ?? inWords(text) ?? [];
  if (!year || !month || !day) throw new Unreadable('must be a date with its year, such as 2027-01-31 or 31 Jan 2027.');
  const date = `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
  if (!new Date(date).toJSON()?.startsWith(date)) throw new Unreadable(`cannot be ${date}: there is no such day.`);
  return date;
}

function inNumbers(text: string): number[] | undefined {
  const yearFirst = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return yearFirst.slice(1).map(Number);
  const yearLast = /^(\d\d?)[-/. ] ?(\d\d?)[-/. ] ?(\d{4})$/.exec(text);
  if (!yearLast) return undefined;
  const [first = 0, second = 0, year = 0] = yearLast.slice(1).map(Number);
  if (first > 12 || first === second) return [year, second, first];
  if (second > 12) return [year, first, second];
  throw new Unreadable(
    `could be ${year}-${pad(second)}-${pad(first)} or ${year}-${pad(first)}-${pad(second)}. Type one of these.`,
  );
}

function inWords(text: string): number[] | undefined {
  const [, day, name = '', year] =
    /^(\d\d?)(?:st|nd|rd|th|er|\.)?[ -]*(?:of |de )?(\p{L}{3,})[., -]*(?:de )?(\d{4})$/u.exec(text) ??
    /^(?=\p{L}+\W*(\d\d?))(\p{L}{3,})[. ]*\d\d?(?:st|nd|rd|th)?[, ]+(\d{4})$/u.exec(text) ??
    [];
  if (!day) return undefined;
  const months = new Set<number>();
  for (const locale of ['en', 'fr', 'de', 'es', undefined]) {
    const format = new Intl.DateTimeFormat(locale, { month: 'long', calendar: 'gregory' });
    for (let month = 1; month <= 12; month++)
      if (plain(format.format(new Date(2000, month - 1, 15))).startsWith(name)) months.add(month);
  }
  return months.size === 1 ? [Number(year), ...months, Number(day)] : undefined;
}

const timeAtEnd =
  /(?:,? +(?:at +|à +)?|(?<=\d)T)(?<hour>\d\d?)(?:[:h](?<minute>\d\d)(?<seconds>:[0-5]\d(?:\.\d{1,9})?)?|h|(?= *[ap]m)) *(?<half>[ap]m)? *(?<zone>Z|UTC|GMT|(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?)?$/i;

/** Gives ISO 8601 with a zone: the one that was typed, or else this machine's. */
export function readDatetime(typed: string, now: Date = new Date()): string {
  const text = typed.trim().replace(/\s+/g, ' ');
  const match = timeAtEnd.exec(text);
  const { hour, minute = '00', seconds = ':00', half, zone } = match?.groups ?? {};
  if (!match || Number(hour) > (half ? 12 : 23) || Number(minute) > 59)
    throw new Unreadable('must be a date and a time, such as 2027-01-31 09:30 or tomorrow 2pm.');
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const local = `${readDate(text.slice(0, match.index), now)}T${pad(hours)}:${minute}${seconds}`;
  return local + (zone ? typedZone(zone) : localZone(local));
}

function typedZone(zone: string): string {
  const [, sign, hours, minutes = '00'] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  return sign ? `${sign}${pad(Number(hours))}:${minutes}` : 'Z';
}

function localZone(local: string): string {
  const instant = new Date(local);
  const offset = -instant.getTimezoneOffset();
  if (new Date(instant.getTime() + offset * 60_000).toISOString().slice(0, 16) !== local.slice(0, 16))
    throw new Unreadable('is a time that the clocks skip on that day.');
  if (offset === 0) return 'Z';
  return `${offset < 0 ? '-' : '+'}${pad(Math.floor(Math.abs(offset) / 60))}:${pad(Math.abs(offset) % 60)}`;
}
