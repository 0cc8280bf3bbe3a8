// What a row of the audit says.
import type { ApprovalQuestionInput, Question, QuestionResponse } from '@askuser/client/node';
import { askedInputOf, decidersOf } from '@askuser/core';
import { answerText, assumedText, titleText } from '../answer-text.ts';
import { type Column, formatTime } from '../lists/table.ts';
import type { Cell } from './csv.ts';

export const tableColumns: readonly Column<Question>[] = [
  { title: 'ASKED', cell: ({ createdAt }) => formatTime(createdAt) },
  { title: 'AGENT', cell: ({ agent }) => agent },
  { title: 'QUESTION', cell: titleText },
  { title: 'PROPOSED', cell: proposalOf },
  { title: 'STATUS', cell: ({ status }) => status },
  { title: 'ANSWER', cell: outcomeOf },
  { title: 'BY', cell: (question) => endersOf(question).map(withWay).join(', ') },
  { title: 'ENDED', cell: ({ settledAt }) => (settledAt ? formatTime(settledAt) : '') },
];

/** Spreadsheets and scripts depend on these names and on their order, so a new column goes last. */
export const csvColumns: Readonly<Record<string, (question: Question) => Cell>> = {
  id: ({ id }) => id,
  asked_at: ({ createdAt }) => createdAt,
  agent: ({ agent }) => agent,
  workflow: ({ workflow }) => workflow,
  users: ({ user, users = [user] }) => users.join(', '),
  quorum: ({ quorum = 1 }) => quorum,
  type: ({ type }) => type,
  question: ({ question }) => question,
  context: ({ context }) => context,
  action: (question) => actionOf(question)?.name,
  proposed: (question) => JSON.stringify(askedInputOf(question)),
  status: ({ status }) => status,
  approved: ({ answer }) => JSON.stringify(answer?.input),
  answer: answerOf,
  reason: ({ reason }) => reason,
  by: (question) =>
    endersOf(question)
      .map(({ by }) => by)
      .join(', '),
  via: (question) =>
    endersOf(question)
      .map(({ via }) => via)
      .join(', '),
  ended_at: ({ settledAt }) => settledAt,
  responses: ({ responses }) =>
    JSON.stringify(
      responses.map(({ by, at, via, device, skipped, remember, answer }) => ({
        by,
        at,
        via,
        device,
        skipped,
        remember,
        approved: answer?.approved,
        text: answer?.text,
      })),
    ),
  metadata: ({ metadata }) => JSON.stringify(metadata),
  messages: ({ messages }) => JSON.stringify(messages),
  assumed: assumedText,
};

function actionOf(question: Question): ApprovalQuestionInput['action'] | undefined {
  return question.type === 'approval' ? question.action : undefined;
}

function proposalOf(question: Question): string {
  const action = actionOf(question);
  return action ? `${action.name} ${JSON.stringify(askedInputOf(question))}` : '';
}

function answerOf(question: Question): string | undefined {
  return question.answer && answerText(question, question.answer);
}

function outcomeOf(question: Question): string {
  return question.assumed ? `assumed: ${assumedText(question)}` : (answerOf(question) ?? question.reason ?? '');
}

/** The responses that made the ending. An approval that came before a denial, or before the deadline, made none. */
function endersOf(question: Question): QuestionResponse[] {
  return decidersOf(question).flatMap((name) => question.responses.findLast(({ by }) => by === name) ?? []);
}

function withWay({ by, via }: QuestionResponse): string {
  return via === undefined ? by : `${by} (${via})`;
}
