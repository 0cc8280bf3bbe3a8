// The message that has the buttons, and that is rewritten as its question changes.
import { takesFiles } from '@askuser/core/files';
import { isOpenAct } from '@askuser/core/present';
import type * as types from '@slack/web-api';
import {
  alertsOf,
  answerText,
  fill,
  headingOf,
  joinedByAnd,
  markOf,
  named,
  proseOf,
  type Saying,
  say,
  shorten,
  statusOf,
  toPlainText,
  type Worded,
} from '../chat/index.ts';
import { ASK_MORE_BUTTON, buttonsOf, LINK_BUTTON } from './buttons.ts';
import { isAnswerableInSlack } from './modal.ts';
import type { Parts } from './parts.ts';
import { tagOf } from './tag.ts';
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

export function pageOf(message: Worded, { pages }: Parts, index: number): Content {
  const { question, words } = message;
  const heading = say(words.page, {
    heading: headingOf(question, words),
    mark: markOf(message),
    number: index + 1,
    count: pages.length,
  });
  return contentOf(toPlainText(heading), [lines(heading), ...(pages[index] ?? [])]);
}

export function sayingOf({ question, handle, words }: Worded, { heading, text, isAgents }: Saying): Content {
  const button: types.Button = {
    type: 'button',
    action_id: ASK_MORE_BUTTON,
    value: handle,
    text: plainText(words.askAgent),
  };
  const controls: Block[] = isAgents && isOpenAct(question, 'message') ? [{ type: 'actions', elements: [button] }] : [];
  return contentOf(`${toPlainText(heading)} ${text}`, [lines(heading), ...quoted(text), ...controls]);
}

export async function cardOf(message: Worded, parts: Parts): Promise<Content> {
  const { question, words } = message;
  const asked = proseOf(question, question.question);
  const heading = [...alertsOf(question, words), headingOf(question, words)];
  return contentOf(`${heading.map(toPlainText).join(' ')}: ${asked}`, [
    lines(...heading),
    ...(parts.pages.length > 0 ? quoted(shorten(asked, LONGEST_SUMMARY), { bold: true }) : parts.inline),
    ...sentApart(message, parts),
    ...statusOf(question, words, true, message.followsResponses).map(statusLine),
    ...answerBlocks(message),
    ...(message.mayHaveMissedPress && buttonsOf(question, words).length > 0 ? [lines([words.pressAgain])] : []),
    ...(await controlsOf(message)),
  ]);
}

function answerBlocks({ question, words }: Worded): Block[] {
  const answer = answerText(question, words);
  if (answer.length <= LONGEST_ANSWER) return quoted(answer);
  const whereAll = question.status === 'pending' ? words.shortenedSeeInbox : words.shortenedAgentGotAll;
  return [...quoted(shorten(answer, LONGEST_ANSWER)), lines([whereAll])];
}

function sentApart(message: Worded, { pages, files }: Parts): Block[] {
  const { question, words } = message;
  const counted = (count: number, one: string, several: string): string =>
    count ? fill(count > 1 ? several : one, { count }) : '';
  const what = joinedByAnd(
    [counted(pages.length, words.oneMessage, words.messages), counted(files.length, words.oneFile, words.files)],
    words,
  );
  if (!what) return [];
  const action = question.type === 'approval' ? [say(words.actionNamed, { name: named(question.action.name) })] : [];
  return [lines(...action, say(words.readMarked, { what, mark: markOf(message) }))];
}

async function controlsOf(message: Worded): Promise<Block[]> {
  const { question, handle, isWaiting, words } = message;
  const elements = buttonsOf(question, words).map(
    ({ id, text, style }): types.Button => ({
      type: 'button',
      action_id: id,
      value: tagOf(handle, question),
      text,
      style,
    }),
  );
  if (elements.length === 0) return [];
  const hints = isWaiting ? hintsToGoElsewhere(message) : undefined;
  if (!hints) return [{ type: 'actions', elements }];

  const url = await message.link();
  if (url) elements.push({ type: 'button', action_id: LINK_BUTTON, text: plainText(words.openInBrowser), url });
  return [lines([url ? hints.withLink : hints.without]), { type: 'actions', elements }];
}

/** For what Slack cannot take. */
function hintsToGoElsewhere({ question, words }: Worded): { withLink: string; without: string } | undefined {
  if (isOpenAct(question, 'edit')) return { withLink: words.editFirstInBrowser, without: words.editFirstInInbox };
  if (!isAnswerableInSlack(question, words))
    return { withLink: words.notInSlackUseBrowser, without: words.notInSlackUseInbox };
  return takesFiles(question) ? { withLink: words.filesInBrowser, without: words.filesInInbox } : undefined;
}
