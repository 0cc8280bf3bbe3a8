// What a link's page says when it has no form to show.
import type { Question } from '@askuser/client';
import { isWatcher } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../element/view.ts';
import type { Words } from '../page/words/en.ts';

export function renderOutcome(tone: string, picture: unknown, heading: string, detail?: string): TemplateResult {
  return html`<div class="outcome ${tone}">
    <span class="badge">${picture}</span>
    <h1>${heading}</h1>
    ${detail ? html`<p class="hint">${detail}</p>` : nothing}
  </div>`;
}

/** For a question that no longer waits for this person. A shared one may still wait for others. */
export function renderEnding(words: Words['link'], question: Question): TemplateResult {
  const { status, answer } = question;
  if (status === 'pending' && isWatcher(question))
    return renderOutcome('running', icon('clock'), words.watching, words.othersRemain);
  if (status === 'pending') return renderOutcome('running', icon('clock'), words.responded, words.othersRemain);
  if (question.type === 'notice') {
    const heading = status === 'answered' ? words.replied : status === 'skipped' ? words.dismissed : words.noticeGone;
    return renderOutcome(status, icon(status === 'answered' ? 'tick' : 'notice'), heading, words.done);
  }
  if (status === 'expired')
    return renderOutcome(status, icon('clock'), words.expired, question.assumed ? words.wentOn : words.noAnswer);
  const heading = answer?.approved ? words.approved : words[status];
  return renderOutcome(status, icon(status === 'answered' ? 'tick' : 'close'), heading, words.done);
}
