import { expect, it } from 'vitest';
import { gistOf } from '../chat/index.ts';
import { englishWords } from '../labels/words.ts';
import { letterFor } from './letter.ts';

it.each(['approval', 'text'])('marks a broken continuation in the body and the subject, for the type %s', (type) => {
  const question = {
    type,
    agent: 'ops',
    workflow: 'default',
    question: 'deploy \\ \n--dry-run',
    expiresAt: new Date(0),
  };
  expect(letterFor({ question, words: englishWords } as never)?.quote).toBe('> deploy \\⟨U+0020⟩\n> --dry-run');
  expect(gistOf(question as never, 80)).toBe('deploy \\⟨U+0020⟩ --dry-run');
});
