import { isNotice, isSkipRedundant, optionsOf, revealBrokenContinuations } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { renderContent, renderVisible } from '../content/index.ts';
import { absoluteTime, localeFor } from '../form/absolute-time.ts';
import { fillLabel } from '../form/labels.ts';
import { typeOf } from '../question-types/index.ts';
import { unknownType } from '../question-types/unknown-type.ts';
import type { Card } from './card.ts';
import { controlsFor } from './controls.ts';
import { icon, inWorkflow, type View, whyEnded, withNames } from './view.ts';

/** One question: what is asked, the form, and the buttons. The modal adds news of its queue, and a way to put it off. */
export function renderPanel(view: View, card: Card, queueStatus?: unknown, laterButton?: unknown): TemplateResult {
  const { question } = card.question;
  const type = card.state.form.isUnknownType ? unknownType : typeOf(card.question);
  const controls = controlsFor(view, card);
  const { conversation } = card.state;
  card.isConversationUnfolded ??= Boolean(conversation?.messages[0] || conversation?.text);
  const submit = (event: Event): void => {
    event.preventDefault();
    view.send(card, 'submit');
  };
  return html`<form novalidate @submit=${submit}>
    <div class="body" part="body">
      <h2 id="question" part="question" class="text ${question.length > 200 ? 'long' : ''}" dir="auto" tabindex="-1">${revealBrokenContinuations(question)}</h2>
      ${view.teamFor(card.question)?.renderTeam(view, card.question)}
      ${renderContext(view, card)}
      ${renderAssumption(view, card)}
      ${type.renderLead?.(controls, card.question)}
      ${renderAttachments(view, card)}
      ${type.renderFields(controls, card.question)}
      <span class="end"></span>
    </div>
    <div class="footer" part="footer">
      <span class="more" part="more" aria-hidden="true">${view.labels.moreBelow}${icon('down')}</span>
      ${view.fieldsFor(card)?.renderUpload(view, card)}${renderStatus(view, card)}${queueStatus}${renderButtons(view, card, laterButton, type.renderButtons(controls, card.question))}
    </div>
  </form>${view.conversationFor(card)?.renderConversation(view, card)}`;
}

/** Whether it shows something that needs more room than a question does. */
export function isWide({ question }: Card): boolean {
  const { attachments = [], markdown, context = '' } = question;
  const hasTableOrCode = markdown === true && /^ *(\||```)/m.test(context);
  return (
    attachments.length > 0 || hasTableOrCode || optionsOf(question).some(({ preview = '' }) => /.{56}/.test(preview))
  );
}

function renderContext({ labels }: View, { question: { context, markdown }, controller }: Card): unknown {
  if (!context) return nothing;
  const onDrawn = (isShown: boolean): void => controller.markDrawn('context', isShown);
  return html`<div class="context" part="context" role="note" aria-labelledby="context-label">
    <span id="context-label" class="caption">${labels.context}</span>
    ${
      markdown
        ? html`<div id="context">${renderContent({ type: 'markdown', text: context }, { labels, isBare: true, onDrawn })}</div>`
        : html`<p id="context" class="text" dir="auto">${revealBrokenContinuations(context)}</p>`
    }
  </div>`;
}

function renderAssumption(view: View, card: Card): unknown {
  if (!card.question.assume || card.hasEnded) return nothing;
  const said = view.assumptionFor(card.question)?.sayAssumption(view, card) ?? view.labels.willAssume;
  return html`<p id="assumption" class="banner" part="assumption">${icon('clock')}<span class="text">${said}</span></p>`;
}

function renderAttachments({ labels }: View, { state, controller }: Card): unknown {
  return state.attachments.map(({ content, status, title = '' }, index) => {
    if (content) return renderContent(content, { labels, onDrawn: (isShown) => controller.markDrawn(index, isShown) });
    const hasFailed = status === 'failed';
    return html`<div class="coming ${hasFailed ? 'failed' : ''}">
      <p role="status"><b><bdi>${renderVisible(title)}</bdi></b> <span class="hint">${hasFailed ? labels.loadFailed : labels.loading}</span></p>
      ${hasFailed ? html`<button type="button" @click=${controller.loadAttachments}>${labels.retry}</button>` : nothing}
    </div>`;
  });
}

/** Apart from the panel, so that its buttons keep the focus while the person steps through the questions. */
export function renderHeader({ labels, language }: View, card: Card, stepper?: unknown): TemplateResult {
  const { agent, workflow, type, createdAt } = card.question;
  const { text, isLastMinute, fractionLeft } = card.state.countdown;
  const isTimed = type !== 'notice';
  const kind = type === 'approval' || type === 'notice' ? type : 'ask';
  const title = { ask: labels.asks, approval: labels.asksApproval, notice: labels.says }[kind];
  const time = isTimed
    ? html`<span class="timer" part="countdown" role="timer">${icon('clock')}${fillLabel(labels.timeLeft, { time: text })}</span>`
    : html`<time class="timer">${absoluteTime(createdAt, Date.now(), localeFor(language))}</time>`;
  return html`<div class="header ${isTimed && isLastMinute ? 'urgent' : ''}" part="header">
    <span class="badge">${icon(kind)}</span>
    <p id="asker">
      <span class="agent" title=${agent}>${withNames(title, { agent })}</span>
      <span class="hint" title=${workflow}>${inWorkflow(labels, workflow)}</span>
    </p>
    ${stepper}
    ${card.hasEnded ? nothing : time}
    <progress aria-hidden="true" .value=${isTimed && !card.hasEnded ? fractionLeft : 0}></progress>
  </div>`;
}

export function renderBanner(text: unknown, tone = '', button: unknown = nothing): TemplateResult {
  return html`<div class="banner ${tone}" part="status">${icon('alert')}<p role="alert">${text}</p>${button}</div>`;
}

function renderStatus(view: View, card: Card): unknown {
  const { labels } = view;
  const { messages, canExtend } = card.state;
  if (card.hasEnded) return renderBanner(whyEnded(view, card), 'bad');
  const moreTime = html`<button type="button" part="button more-time" @click=${card.controller.extend}>${labels.moreTime}</button>`;
  return messages.map((name) => {
    const tone = ['sendFailed', 'replyRefused', 'unauthorized', 'sendingTooLate'].includes(name) ? 'bad' : '';
    // Drawn afresh, so that a screen reader hears each when it appears.
    return keyed(
      name,
      renderBanner(labels[name] ?? '', tone, canExtend && name.startsWith('lastMinute') ? moreTime : nothing),
    );
  });
}

function renderButtons(view: View, card: Card, laterButton: unknown, answerButtons: unknown): TemplateResult {
  const { labels } = view;
  if (card.hasEnded) {
    return html`<div class="buttons">
      ${card.state.unsentText ? renderCopyButton(view, card) : nothing}
      <button type="button" class="primary" part="button close" @click=${() => view.dismiss(card)}>${labels.close}</button>
    </div>`;
  }
  // A question that cannot be drawn has no Deny.
  const hasSkip = card.state.form.isUnknownType || !isSkipRedundant(card.question);
  return html`<div class="buttons">
    ${laterButton}
    ${hasSkip ? html`<button type="button" part="button skip" aria-disabled=${!card.state.isEditable} @click=${() => view.send(card, 'skip')}>${isNotice(card.question) ? labels.dismiss : labels.skip}</button>` : nothing}
    ${answerButtons}
  </div>`;
}

export function renderCopyButton(view: View, card: Card): TemplateResult {
  return html`<button type="button" part="button copy" aria-live="polite" @click=${() => view.copy(card)}>
    ${card.isCopied ? view.labels.copied : view.labels.copy}
  </button>`;
}
