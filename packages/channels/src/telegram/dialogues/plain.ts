// Choice, text and mixed questions.

import { checkAnswer, type Question } from '@askuser/core';
import { fill, type Words } from '../../chat/index.ts';
import { optionButtons, selectedAfter } from '../buttons.ts';
import type { Draft } from '../draft.ts';
import { joined, plain } from '../rich-text.ts';
import { clearButton, type Dialogue, drawEcho, mayContinue, type Outcome, withText } from './dialogue.ts';

type PlainQuestion = Question & { type: 'choice' | 'text' | 'mixed' };

export const plainQuestion: Dialogue<PlainQuestion> = {
  draw(question, { selected, text }, words) {
    const { options = [], multiple = false } = question;
    const rows = optionButtons(options, selected, multiple);
    if (multiple || text)
      rows.push([{ label: words.send, verb: 'send', style: 'primary' }, ...(text ? [clearButton(words)] : [])]);
    return { text: joined([drawEcho(words.yourText, text, words), plain(hintOf(question, text, words))]), rows };
  },
  press(question, draft, press, words) {
    if (press.verb === 'send') {
      const problem = problemOf(question, draft, words);
      return problem ? { problem } : answerFrom(draft);
    }
    const next = { ...draft, selected: selectedAfter(press, question.options ?? [], draft.selected) };
    return press.verb === 'pick' && !problemOf(question, next, words) ? answerFrom(next) : { draft: next };
  },
  type(question, draft, typed, words) {
    if (question.type === 'choice' && !question.allowOther) return { problem: words.buttonsOnly };
    const next = withText(draft, typed);
    const isAllSaid = typed.isReply && draft.text === undefined && !mayContinue(typed);
    const mayStillChoose = question.multiple || (question.type === 'mixed' && next.selected.length === 0);
    return isAllSaid && !mayStillChoose && !problemOf(question, next, words) ? answerFrom(next) : { draft: next };
  },
};

function answerFrom({ selected, text }: Draft): Outcome {
  return { answer: { selected, text } };
}

function problemOf(question: PlainQuestion, { selected, text }: Draft, words: Words): string | undefined {
  const [issue] = checkAnswer(question, { selected, text });
  if (!issue) return undefined;
  if (issue.field === 'selected') return words.chooseFirst;
  return issue.limit ? fill(words.textTooLong, { limit: issue.limit }) : words.textFirst;
}

function hintOf(
  { type, multiple, allowOther, textRequired }: PlainQuestion,
  text: string | undefined,
  words: Words,
): string {
  if (type === 'text') return text ? words.sendOrWriteMore : words.replyWithAnswer;
  const choose = multiple ? words.tickThenSend : words.chooseOne;
  if (text) return `${choose} ${words.textGoesWith}`;
  if (textRequired) return `${choose} ${words.needsText}`;
  if (type === 'mixed') return `${choose} ${words.mayComment}`;
  return allowOther ? `${choose} ${words.mayReplyInstead}` : choose;
}
