// Choice, text and mixed questions.

import { type AnswerInput, checkAnswer, type Question } from '@askuser/core';
import { takesFiles } from '@askuser/core/files';
import { fill, type Words } from '../../chat/index.ts';
import { optionButtons, selectedAfter } from '../buttons.ts';
import type { Draft } from '../draft.ts';
import { joined, plain } from '../rich-text.ts';
import { clearButton, type Dialogue, drawEcho, mayContinue, withText } from './dialogue.ts';
import { drawFiles, fileButtons, withFile } from './files.ts';

type PlainQuestion = Question & { type: 'choice' | 'text' | 'mixed' };

export const plainQuestion: Dialogue<PlainQuestion> = {
  draw(question, draft, words) {
    const { selected, text, files } = draft;
    const { options = [], multiple = false } = question;
    const rows = optionButtons(options, selected, multiple);
    if (multiple || text || files)
      rows.push([{ label: words.send, verb: 'send', style: 'primary' }, ...(text ? [clearButton(words)] : [])]);
    const hints = [hintOf(question, draft, words), ...(takesFiles(question) && !files ? [words.mayAddFiles] : [])];
    return {
      text: joined([drawEcho(words.yourText, text, words), drawFiles(draft, words), plain(hints.join(' '))]),
      rows: [...rows, ...fileButtons(draft, words)],
    };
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
    const isAllSaid = typed.isReply && draft.text === undefined && !draft.files && !mayContinue(typed);
    // Where the agent listens, it may be a question back, so only a button says that it is the answer.
    if (question.discuss) return { draft: next };
    const mayStillChoose = question.multiple || (question.type === 'mixed' && next.selected.length === 0);
    return isAllSaid && !mayStillChoose && !problemOf(question, next, words) ? answerFrom(next) : { draft: next };
  },
  attach(question, draft, file, caption, words) {
    if (!takesFiles(question)) return { problem: words.takesNoFile };
    return withFile(caption.text ? withText(draft, caption) : draft, file, { multiple: true }, words);
  },
};

function answerFrom({ selected, text, files }: Draft): { answer: AnswerInput } {
  return { answer: { selected, text, ...(files && { files: files as never }) } };
}

function problemOf(question: PlainQuestion, draft: Draft, words: Words): string | undefined {
  const [issue] = checkAnswer(question, answerFrom(draft).answer);
  if (!issue) return undefined;
  if (issue.field === 'selected') return words.chooseFirst;
  return issue.limit ? fill(words.textTooLong, { limit: issue.limit }) : words.textFirst;
}

function hintOf(
  { type, multiple, allowOther, textRequired }: PlainQuestion,
  { text, files }: Draft,
  words: Words,
): string {
  if (type === 'text') return text || files ? words.sendOrWriteMore : words.replyWithAnswer;
  const choose = multiple ? words.tickThenSend : words.chooseOne;
  if (text) return `${choose} ${words.textGoesWith}`;
  if (textRequired) return `${choose} ${words.needsText}`;
  if (type === 'mixed') return `${choose} ${words.mayComment}`;
  return allowOther ? `${choose} ${words.mayReplyInstead}` : choose;
}
