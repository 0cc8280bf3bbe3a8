// What a message says of the grants that an approval offers.
import { grantOffersOf, type Question } from '@askuser/core';
import { writeGrantSpan } from '@askuser/core/grant-terms';
import { toOneLine } from './line.ts';

/** A message is not rewritten when other questions come and go, so it gives no number. */
export const ALSO_APPROVES = 'What you allow from now on also approves the waiting approvals that it covers.';

/** One to a line, and numbered if there are several. Our words come first, where no text can hide them. */
export function offersText(question: Question): string {
  const span = question.grantMs ? [`A grant lasts up to ${writeGrantSpan(question.grantMs)}.`] : [];
  const offers = grantOffersOf(question).map(({ text, everywhere }, index, { length }) => {
    const number = length > 1 ? `${index + 1}. ` : '';
    return `${number}${everywhere ? 'In every workflow: ' : ''}${toOneLine(text)}`;
  });
  return [...offers, ...span].join('\n');
}
