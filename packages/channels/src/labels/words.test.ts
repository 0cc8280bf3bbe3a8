import { readDate } from '@askuser/core';
import { expect, it } from 'vitest';
import { english } from './en.ts';
import { phrasebookOf } from './words.ts';

const bracesIn = (label) => (label.match(/\{\w+\}/g) ?? []).sort();

it.each(['fr', 'de', 'es'])('has all that English fills in, within what the platforms show, in %s', async (locale) => {
  const words = await phrasebookOf().wordsIn(locale);
  expect(words.approve).not.toBe(english.approve);
  for (const [name, label] of Object.entries(english)) expect(bracesIn(words[name]), name).toEqual(bracesIn(label));
  // Of a modal in Slack.
  for (const name of ['answer', 'reply', 'denyTitle', 'askTitle', 'notSent'])
    expect(words[name].length).toBeLessThanOrEqual(24);
  expect(readDate(/ (31\D.*)\.$/.exec(words.typeDate)?.[1] ?? '')).toBe('2027-01-31');
});

it('goes from the region to the language to English', async () => {
  const { wordsIn } = phrasebookOf({
    en: { deny: 'Reject' },
    de: { approve: 'Freigeben' },
    de_CH: { close: 'Schliessen' },
    it: { approve: 'Approva' },
  });
  expect(await wordsIn('de-CH')).toMatchObject({ approve: 'Freigeben', deny: 'Ablehnen', close: 'Schliessen' });
  expect(await wordsIn('it-IT')).toMatchObject({ approve: 'Approva', deny: 'Reject', locale: 'it' });
  expect(await wordsIn('ja')).toMatchObject({ approve: 'Approve', deny: 'Reject', locale: 'en' });
});

it.each([
  [{ approve: 'Freigeben' }, 'labels must be given by locale'],
  [{ de: { aprove: 'Freigeben' } }, 'approve'],
  [{ de: { approve: ' ' } }, 'labels.de.approve must be text'],
  [{ de: { asks: '{name} fragt' } }, 'has {name}, which nothing fills in'],
])('refuses the labels %j', (labels, problem) => {
  expect(() => phrasebookOf(labels as never)).toThrow(problem);
});
