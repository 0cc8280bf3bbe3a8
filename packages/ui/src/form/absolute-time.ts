/** The time of day, with the date unless it is today. */
export function absoluteTime(at: Date, now: number, locale: string): string {
  const isToday = at.toDateString() === new Date(now).toDateString();
  return at.toLocaleString(locale, { dateStyle: isToday ? undefined : 'medium', timeStyle: 'short' });
}

/** The browser's region decides how times are written, if it speaks the page's language. */
export function localeFor(language: string): string {
  return navigator.language.startsWith(`${language}-`) ? navigator.language : language;
}
