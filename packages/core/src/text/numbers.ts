// A native number input reads by the browser's own rules, drops what it does not like in silence, and changes under a
// scrolling wheel. So numbers are typed as text and read here.

interface Signs {
  readonly decimal: string;
  readonly group: string;
  readonly digits: readonly string[];
}

const signsByLocale = new Map<string, Signs>();

function signsOf(locale: string): Signs {
  let signs = signsByLocale.get(locale);
  if (signs) return signs;
  const parts = new Intl.NumberFormat(locale).formatToParts(9876543210.5);
  const all = (type: string): string[] => parts.filter((part) => part.type === type).map(({ value }) => value);
  signs = {
    decimal: all('decimal').join(''),
    group: all('group')[0] ?? '',
    digits: [...all('integer').join('')].reverse(),
  };
  signsByLocale.set(locale, signs);
  return signs;
}

/** With every digit, and no grouping. */
export function writeNumber(value: number, locale: string): string {
  return String(value).replace('.', signsOf(locale).decimal);
}

/**
 * Gives NaN for what is not a number. A mark that can be the locale's grouping is that: `1.500` is 1500 in German. Any other
 * point or comma is the decimal one, since a phone's keypad offers only one of them, and not always the browser's.
 */
export function readNumber(text: string, locale: string): number {
  // Normalising and matching both take the square of a text's length.
  if (text.length > 1_000) return Number.NaN;
  const { decimal, group, digits } = signsOf(locale);
  const plain = [...text.normalize('NFKC').trim()]
    .map((sign) => (digits.includes(sign) ? digits.indexOf(sign) : sign))
    .join('')
    .replace('\u2212', '-');
  const marked = plain.replace(/[^\d+e-]/gi, (sign) => {
    if (sign === group || /[ '’]/.test(sign)) return '_';
    return sign === decimal || sign === '.' || sign === ',' ? '.' : '?';
  });
  // Groups of two are India's.
  const isGrouped = /^[+-]?[1-9]\d{0,2}((_\d{3})*|(_\d\d)*)_\d{3}(\.\d*)?$/.test(marked);
  const bare = isGrouped ? marked.replaceAll('_', '') : plain.replace(decimal, '.').replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(bare) ? Number(bare) : Number.NaN;
}
