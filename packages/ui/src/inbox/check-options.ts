import { checkOptions, invalidAt, isBlank, isRecord } from '@askuser/core';
import { english } from '../form/english.ts';
import { en } from './page/words/en.ts';
import type { PageOptions } from './page/words/options.ts';

/** Throws `invalid`. Gives the options with each language's tag as a browser writes it. */
export function checkPageOptions({ title, css, labels }: PageOptions): PageOptions {
  if (title !== undefined && (typeof title !== 'string' || isBlank(title)))
    throw invalidAt('title', 'must be a text that is not blank.');
  if (css !== undefined && typeof css !== 'string') throw invalidAt('css', "must be a style sheet's text.");
  if (labels === undefined) return { title, css };
  if (!isRecord(labels)) throw invalidAt('labels', byLanguage);
  const entries = Object.entries(labels).map(([tag, given]) => {
    const canonical = typeof given === 'string' ? undefined : canonicalTag(tag);
    if (!canonical) throw invalidAt('labels', `${byLanguage} "${tag}" is no language with its words.`);
    checkWords(`labels.${tag}`, given, { ...english, inbox: en });
    return [canonical, given];
  });
  return { title, css, labels: Object.fromEntries(entries) };
}

const byLanguage = "must be by language, such as { de: { submit: 'Senden' } }.";

function canonicalTag(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

/** Each word must have the shape of the one that it replaces. */
function checkWords(path: string, given: unknown, builtIn: unknown): void {
  if (given === undefined) return;
  if (typeof builtIn === 'string') {
    if (typeof given !== 'string') throw invalidAt(path, 'must be a text.');
  } else if (Array.isArray(builtIn)) {
    if (!Array.isArray(given)) throw invalidAt(path, 'must be a list.');
    for (const [index, each] of given.entries()) checkWords(`${path}[${index}]`, each ?? null, builtIn[0]);
  } else {
    if (!isRecord(given)) throw invalidAt(path, 'must be an object of words.');
    const known = builtIn as Record<string, unknown>;
    checkOptions<object>(given, known, path);
    for (const [name, each] of Object.entries(given)) checkWords(`${path}.${name}`, each, known[name]);
  }
}
