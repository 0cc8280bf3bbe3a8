// Which words a person is spoken to in.
import { checkOptions, type Issue, ifPossible, invalidAt, issueAt, throwIfInvalid } from '@askuser/core';
import type { ChannelMessage } from '@askuser/server';
import { type ChannelLabels, english } from './en.ts';

/** By locale, such as `de` or `pt-BR`. `en` is also for those whose language has no words, or is not known. */
export type LabelsByLocale = Readonly<Record<string, Partial<ChannelLabels>>>;

export interface Words extends ChannelLabels {
  /** The language that they are in. */
  readonly locale: string;
  /** By user. */
  readonly displayNames?: ReadonlyMap<string, string> | undefined;
}

export type Worded<Message = ChannelMessage> = Message & { readonly words: Words };

export interface Phrasebook {
  wordsIn(locale: string | undefined): Promise<Words>;
  /** The message, with the words for its person. */
  worded<Message extends ChannelMessage>(message: Message): Promise<Worded<Message>>;
}

export const englishWords: Words = { ...english, locale: 'en' };

export function nameOf(user: string, { displayNames }: Words): string {
  return displayNames?.get(user) ?? user;
}

const shipped = new Map<string, () => Promise<{ labels: ChannelLabels }>>([
  ['fr', () => import('./fr.ts')],
  ['de', () => import('./de.ts')],
  ['es', () => import('./es.ts')],
]);

/** Throws `invalid`. */
export function phrasebookOf(labels: LabelsByLocale = {}): Phrasebook {
  const own = readLabels(labels);

  async function wordsIn(locale = 'en'): Promise<Words> {
    let words: Words = { ...englishWords, ...own.get('en') };
    // From the language to the region, so that `de-CH` need only say what differs from `de`.
    const subtags = locale.toLowerCase().split('-');
    for (const tag of subtags.map((_, index) => subtags.slice(0, index + 1).join('-'))) {
      const translated = await shipped.get(tag)?.();
      if (translated || own.has(tag)) words = { ...words, ...translated?.labels, ...own.get(tag), locale: tag };
    }
    return words;
  }

  return {
    wordsIn,
    worded: async (message) => ({
      ...message,
      words: { ...(await wordsIn(message.locale)), displayNames: message.displayNames },
    }),
  };
}

function readLabels(labels: LabelsByLocale): Map<string, Partial<ChannelLabels>> {
  const remedy = "must be given by locale, such as { de: { approve: 'Freigeben' } }.";
  if (Object(labels) !== labels) throw invalidAt('labels', remedy);
  const issues: Issue[] = [];
  const byTag = Object.entries(labels).map(([locale, given = {}]) => {
    const tag = ifPossible(() => Intl.getCanonicalLocales(locale.replaceAll('_', '-'))[0]);
    if (!tag || Object(given) !== given) throw invalidAt('labels', remedy);
    checkOptions<object>(given, english, `labels.${locale}`);
    const entries = Object.entries(given).filter(([, label]) => label !== undefined);
    for (const [name, label] of entries) {
      const problem = problemOf(label, english[name as keyof ChannelLabels]);
      if (problem) issues.push(issueAt(`labels.${locale}.${name}`, problem));
    }
    return [tag.toLowerCase(), Object.fromEntries(entries)] as const;
  });
  throwIfInvalid(issues);
  return new Map(byTag);
}

function problemOf(label: unknown, original: string): string | undefined {
  if (typeof label !== 'string' || label.trim() === '') return 'must be text that is not blank.';
  const unknown = label.match(/\{\w+\}/g)?.find((name) => !original.includes(name));
  return unknown && `has ${unknown}, which nothing fills in. In English it is "${original}".`;
}
