// What a message says of the grants that an approval offers.
import { grantOffersOf, type Question } from '@askuser/core';
import { writeGrantSpan } from '@askuser/core/grant-terms';
import type { Words } from '../labels/words.ts';
import { fill, toOneLine } from './line.ts';

/** One to a line, and numbered if there are several. Our words come first, where no text can hide them. */
export function offersText(question: Question, words: Words): string {
  const span = question.grantMs
    ? [fill(words.grantLasts, { span: writeGrantSpan(question.grantMs, words.locale) })]
    : [];
  const offers = grantOffersOf(question).map(({ text, everywhere }, index, { length }) => {
    const number = length > 1 ? `${index + 1}. ` : '';
    const grant = toOneLine(text);
    return number + (everywhere ? fill(words.everyWorkflow, { grant }) : grant);
  });
  return [...offers, ...span].join('\n');
}
