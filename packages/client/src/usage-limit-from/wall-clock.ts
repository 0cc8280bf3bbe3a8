// Providers and coding agents give a reset as people read a clock. This finds the instant.
import { type WrittenTime, writtenTimeIn } from './written-time.ts';

const minuteMs = 60_000;
const dayMs = 86_400_000;
/** Kiribati's, in minutes. No clock shows a time sooner. */
const earliestZone = 14 * 60;

/** A date with no year that is further off than this has more likely just passed. */
const mostDaysAhead = 45;
/** The seconds are cut off, and clocks differ. So a time that has just passed is about to come, and is not tomorrow's. */
const justPastMs = 5 * minuteMs;

/**
 * The next instant at which clocks show the time that `text` starts with. With no zone, a time of day is this machine's,
 * and so is a date as a program here writes it. Any other date is taken in the earliest zone, since too early costs a few
 * tries, but too late may cost a day.
 */
export function nextTimeIn(text: string, now: number, isWrittenHere: boolean): number | undefined {
  const time = writtenTimeIn(text);
  if (!time) return undefined;
  const isLocal = time.dates.length === 0 || (isWrittenHere && time.hasAmOrPm);
  const wallTimeAt = wallClockOf(time.zone ?? (isLocal ? undefined : earliestZone));
  if (!wallTimeAt) return undefined;

  for (const midnight of daysOf(time, Math.floor(wallTimeAt(now) / dayMs) * dayMs)) {
    const wallTime = midnight + time.minuteOfDay * minuteMs;
    // Clocks that go back show a time twice, once under the offset of the day before and once under that of the day after.
    for (const near of [wallTime - dayMs, wallTime + dayMs]) {
      const instant = wallTime - (wallTimeAt(near) - near);
      const exactly = instant + time.seconds * 1000;
      if (wallTimeAt(instant) === wallTime && exactly > now - justPastMs)
        return exactly > now ? exactly : now + minuteMs;
    }
  }
  return undefined;
}

/** The midnights of the days that could be meant, earliest first. */
function daysOf({ year, dates, weekday }: WrittenTime, today: number): number[] {
  const [date, otherReading] = dates;
  const days =
    year && date && !otherReading
      ? [Date.UTC(year, date[0] - 1, date[1])]
      : Array.from({ length: mostDaysAhead + 1 }, (_, index) => today + (index - 2) * dayMs);
  if (!date) return days.filter((midnight) => weekday === undefined || new Date(midnight).getUTCDay() === weekday);
  const isMeant = (it: Date): boolean =>
    (!year || it.getUTCFullYear() === year) &&
    dates.some(([month, day]) => it.getUTCMonth() + 1 === month && it.getUTCDate() === day);
  // Once 1/2/2027 has just passed, it does not come to mean February.
  return days.filter((midnight) => isMeant(new Date(midnight))).slice(0, 1);
}

/** Gives what a zone's clocks show at an instant, to the minute, as if that were UTC. Undefined for an unknown zone. */
function wallClockOf(timeZone: WrittenTime['zone']): ((instant: number) => number) | undefined {
  if (typeof timeZone === 'number') return (instant) => instant + timeZone * minuteMs;
  const numeric = 'numeric';
  const fields = { year: numeric, month: numeric, day: numeric, hour: numeric, minute: numeric } as const;
  try {
    const format = new Intl.DateTimeFormat('en-US', { ...fields, hourCycle: 'h23', timeZone });
    return (instant) => {
      const parts = format.formatToParts(instant);
      const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
      return Date.UTC(part('year'), part('month') - 1, part('day'), part('hour'), part('minute'));
    };
  } catch {
    return undefined;
  }
}
