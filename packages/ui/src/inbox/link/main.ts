import type { Question } from '@askuser/client';
import { canOnlyDeny } from '@askuser/core';
import { html, nothing, render, type TemplateResult } from 'lit';
import { loadDraft } from '../../controller/drafts.ts';
import { defineAskUser } from '../../element/define.ts';
import { icon } from '../../element/view.ts';
import { labelsFor } from '../../form/all-labels.ts';
import { builtInLanguage } from '../../form/labels.ts';
import { preference } from '../page/preferences.ts';
import { wordsIn } from '../page/words/index.ts';
import { Link } from './link.ts';
import { renderEnding, renderOutcome } from './outcome.ts';
import { renderPastQuestion } from './past-question.ts';
import { questionIdIn } from './token.ts';
import { linkWordsIn } from './words.ts';

const language = builtInLanguage(preference('language') ?? navigator.language);
const locale = navigator.language.startsWith(language) ? navigator.language : language;
const words = linkWordsIn[language];
const labels = labelsFor(language);

/** One question, and then how it ended. The token stays in the address, so that a reload works, and is stored nowhere. */
export function showLink(token: string): void {
  document.documentElement.lang = language;
  document.title = `${words.title} · askuser`;
  const id = questionIdIn(token);
  if (id === undefined) return void render(renderDead(), document.body);
  defineAskUser();
  addEventListener('keydown', keepOpen, true);

  let hasOpened = false;
  const draw = (): void => {
    render(link.state.name === 'dead' ? renderDead() : renderPage(link, id), document.body);
    if (hasOpened || link.state.name !== 'waiting') return;
    hasOpened = true;
    // Even if it was put off before, in this tab.
    document.querySelector('ask-user')?.open(id);
  };
  // Not at once: the page depends on what the element keeps, and that has yet to hear of the change.
  const link = new Link(token, id, () => queueMicrotask(draw));
  draw();
}

/** Escape would put the question off, and there is nothing else here to turn to. */
function keepOpen(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  event.preventDefault();
  event.stopPropagation();
}

function renderPage(link: Link, id: string): TemplateResult {
  const hasMoreToTell = link.state.name === 'waiting' || loadDraft(id) !== undefined;
  return html`<main><div role="status">${renderStatus(link)}</div>${link.state.name === 'past' ? renderPast(link, link.state.question) : nothing}</main>
    <ask-user class=${hasMoreToTell ? nothing : 'told'} .client=${link.client}></ask-user>`;
}

function renderStatus({ state }: Link): TemplateResult {
  if (state.name === 'past') return renderEnding(words, state.question);
  if (state.name === 'waiting') return renderOutcome('running', icon('ask'), words.waiting);
  return renderOutcome('', icon('clock'), words.loading, state.name === 'offline' ? words.offline : undefined);
}

function renderPast(link: Link, question: Question): TemplateResult {
  const scene = { words: wordsIn[language], labels, locale, now: link.client.now() };
  const mayDeny = canOnlyDeny(question);
  const deny = (): unknown => confirm(words.confirmDenial) && link.deny();
  return html`<ul>${renderPastQuestion(scene, question)}</ul>
    ${mayDeny ? html`<button class="danger" @click=${deny}>${words.denyInstead}</button>` : nothing}
    ${link.hasDenialFailed ? html`<p class="banner bad" role="alert">${mayDeny ? labels.sendFailed : words.denialTooLate}</p>` : nothing}`;
}

function renderDead(): TemplateResult {
  return html`<main>
    <div role="alert">${renderOutcome('expired', icon('alert'), words.dead, words.deadWhy)}</div>
    <a href=${location.href.split('#')[0]}>${words.openInbox}</a>
  </main>`;
}
