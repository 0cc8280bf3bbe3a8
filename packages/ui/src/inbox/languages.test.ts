import { expect, it } from 'vitest';
import { loadLabels } from '../element/on-demand.ts';
import { labelsFor } from '../form/all-labels.ts';
import { languages } from '../form/labels.ts';
import { en } from './page/words/en.ts';

/** The words as they are nested, with each text replaced by its names in braces, or by false if it is blank. */
const shapeOf = (words) =>
  typeof words === 'string'
    ? words.trim() !== '' && (words.match(/\{\w*\}?/g) ?? []).sort()
    : Object.fromEntries(Object.entries(words).map(([name, each]) => [name, shapeOf(each)]));

it.each(languages.filter((language) => language !== 'en'))(
  '%s has every word, with the same names in braces',
  async (language) => {
    await new Promise((resolve) => loadLabels[language](resolve));
    const labels = loadLabels[language](() => {});
    expect(labels).toEqual(labelsFor(language));
    expect(shapeOf(labels)).toEqual(shapeOf(labelsFor('en')));
    expect(shapeOf((await import(`./page/words/${language}.ts`))[language])).toEqual(shapeOf(en));
  },
);
