// Which language the page speaks, and its words in that language.
import { loadLabels, type OnDemand, onDemand } from '../../../element/on-demand.ts';
import { english } from '../../../form/english.ts';
import { builtInLanguage, type Labels, type Language, languages, primaryLanguage } from '../../../form/labels.ts';
import { preference } from '../preferences.ts';
import { en, type Words } from './en.ts';
import type { PageOptions } from './options.ts';

export interface PageWording {
  /** For `lang`. */
  readonly language: string;
  /** For dates and numbers. */
  readonly locale: string;
  readonly words: Words;
  readonly labels: Labels;
}

export const pageOptions: PageOptions = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name=askuser-options]')?.content ?? '{}',
);
const hostLabels = pageOptions.labels ?? {};

/** The built-in ones, and those that the host has added. */
export const offeredLanguages: string[] = [...new Set([...languages, ...Object.keys(hostLabels)])];

const loadWords: { readonly [Each in Language]?: OnDemand<Words> } = {
  de: onDemand(async () => (await import('./de.ts')).de),
  es: onDemand(async () => (await import('./es.ts')).es),
  fr: onDemand(async () => (await import('./fr.ts')).fr),
};

let current: { tag: string; wording: PageWording } | undefined;

/**
 * In the language that the person chose here, or else that of their profile, or else the browser's. While that is being fetched
 * the last one stands, or at first there is none.
 */
export function currentWording(ownLocale: string | undefined, onLoad: () => void): PageWording | undefined {
  const tag = preference('language') ?? ownLocale ?? navigator.language;
  if (tag === current?.tag) return current.wording;
  const builtIn = builtInLanguage(tag);
  const [labels, words] = [loadLabels[builtIn]?.(onLoad), loadWords[builtIn]?.(onLoad)];
  if (builtIn !== 'en' && (labels === undefined || words === undefined)) return current?.wording;
  current = {
    tag,
    wording: labels && words ? wordingOf(tag, builtIn, labels, words) : wordingOf(tag, 'en', english, en),
  };
  return current.wording;
}

function wordingOf(tag: string, builtIn: Language, builtInLabels: Labels, builtInWords: Words): PageWording {
  const own = [primaryLanguage(tag), tag].filter((each) => Object.hasOwn(hostLabels, each));
  const language = own.at(-1) ?? builtIn;
  // A region decides how dates are written, if it speaks the page's language.
  const locale = [tag, navigator.language].find((each) => each.startsWith(`${primaryLanguage(language)}-`)) ?? language;
  let labels = builtInLabels;
  let words = { ...builtInWords, title: pageOptions.title ?? builtInWords.title };
  for (const each of new Set([builtIn, ...own])) {
    const { inbox, ...given } = hostLabels[each] ?? {};
    labels = { ...labels, ...given };
    words = overlaid(words, inbox);
  }
  return { language, locale, words, labels };
}

function overlaid<Value>(builtIn: Value, given: unknown): Value {
  if (typeof given !== 'object' || Array.isArray(given)) return (given as Value) ?? builtIn;
  const entries = Object.entries(builtIn as object);
  return Object.fromEntries(entries.map(([name, each]) => [name, overlaid(each, (given as never)[name])])) as Value;
}
