// The message that has the buttons, and that is rewritten as its question changes.
import { isOpenAct } from '@askuser/core/present';
import type { ChannelMessage } from '@askuser/server';
import type * as types from '@slack/web-api';
import {
  answerText,
  headingOf,
  type Line,
  markOf,
  named,
  PRESS_AGAIN,
  proseOf,
  shorten,
  statusOf,
  toPlainText,
} from '../chat/index.ts';
import { buttonsOf, LINK_BUTTON } from './buttons.ts';
import { isAnswerableInSlack } from './modal.ts';
import type { Parts } from './parts.ts';
import { type Block, escapeMarkup, lines, plainText, quoted, statusLine } from './text.ts';

export interface Content {
  /** For notifications and screen readers. */
  readonly text: string;
  readonly blocks: Block[];
  /** Or Slack would make links of the addresses in `text`. */
  readonly parse: 'none';
}

const LONGEST_SUMMARY = 300;
const LONGEST_ANSWER = 1_000;

export function contentOf(summary: string, blocks: Block[]): Content {
  return { text: escapeMarkup(shorten(summary, LONGEST_SUMMARY)), blocks, parse: 'none' };
}

export function pageOf(message: ChannelMessage, { pages }: Parts, index: number): Content {
  const heading = [...headingOf(message.question), ` (${markOf(message)}, part ${index + 1} of ${pages.length})`];
  return contentOf(toPlainText(heading), [lines(heading), ...(pages[index] ?? [])]);
}

export async function cardOf(message: ChannelMessage, parts: Parts): Promise<Content> {
  const { question } = message;
  const asked = proseOf(question, question.question);
  return contentOf(`${toPlainText(headingOf(question))}: ${asked}`, [
    lines(headingOf(question)),
    ...(parts.pages.length > 0 ? quoted(shorten(asked, LONGEST_SUMMARY), { bold: true }) : parts.inline),
    ...sentApart(message, parts),
    ...statusOf(question, true, message.followsResponses).map(statusLine),
    ...answerBlocks(message),
    ...(message.mayHaveMissedPress && buttonsOf(question).length > 0 ? [lines([PRESS_AGAIN])] : []),
    ...(await controlsOf(message)),
  ]);
}

function answerBlocks({ question }: ChannelMessage): Block[] {
  const answer = answerText(question);
  if (answer.length <= LONGEST_ANSWER) return quoted(answer);
  const holder = question.status === 'pending' ? 'The inbox has' : 'The agent got';
  return [...quoted(shorten(answer, LONGEST_ANSWER)), lines([`That is shortened here. ${holder} all of it.`])];
}

function sentApart(message: ChannelMessage, { pages, files }: Parts): Block[] {
  const { question } = message;
  const counted = (count: number, noun: string): string[] => (count ? [`${count} ${noun}${count > 1 ? 's' : ''}`] : []);
  const what = [...counted(pages.length, 'message'), ...counted(files.length, 'file')].join(' and ');
  if (!what) return [];
  const action: Line[] = question.type === 'approval' ? [['The action is ', named(question.action.name), '.']] : [];
  return [lines(...action, [`Read the ${what} marked ${markOf(message)}, sent with this.`])];
}

async function controlsOf(message: ChannelMessage): Promise<Block[]> {
  const { question, handle, isWaiting } = message;
  const canEdit = isOpenAct(question, 'edit');
  const elements = buttonsOf(question).map(
    ({ id, text, style }): types.Button => ({ type: 'button', action_id: id, value: handle, text, style }),
  );
  if (elements.length === 0) return [];
  if (!isWaiting || (isAnswerableInSlack(question) && !canEdit)) return [{ type: 'actions', elements }];

  const url = await message.link();
  const place = url ? 'open it in a browser' : 'open the inbox';
  if (url) elements.push({ type: 'button', action_id: LINK_BUTTON, text: plainText('Open in a browser'), url });
  return [
    lines([canEdit ? `To edit the action first, ${place}.` : `This cannot be answered in Slack: ${place}.`]),
    { type: 'actions', elements },
  ];
}
