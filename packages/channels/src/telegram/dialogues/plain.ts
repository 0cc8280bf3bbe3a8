// Choice, text and mixed questions.
import { checkAnswer, type Question } from '@askuser/core';
import { optionButtons, selectedAfter } from '../buttons.ts';
import type { Draft } from '../draft.ts';
import { joined, plain } from '../rich-text.ts';
import { clearButton, type Dialogue, drawEcho, mayContinue, type Outcome, withText } from './dialogue.ts';

type PlainQuestion = Question & { type: 'choice' | 'text' | 'mixed' };

export const plainQuestion: Dialogue<PlainQuestion> = {
  draw(question, { selected, text }) {
    const { options = [], multiple = false } = question;
    const rows = optionButtons(options, selected, multiple);
    if (multiple || text)
      rows.push([{ label: 'Send', verb: 'send', style: 'primary' }, ...(text ? [clearButton] : [])]);
    return { text: joined([drawEcho('Your text, not sent yet', text), plain(hintOf(question, text))]), rows };
  },
  press(question, draft, press) {
    if (press.verb === 'send') {
      const problem = problemOf(question, draft);
      return problem ? { problem } : answerFrom(draft);
    }
    const next = { ...draft, selected: selectedAfter(press, question.options ?? [], draft.selected) };
    return press.verb === 'pick' && !problemOf(question, next) ? answerFrom(next) : { draft: next };
  },
  type(question, draft, typed) {
    if (question.type === 'choice' && !question.allowOther) return { problem: 'This question takes its buttons only.' };
    const next = withText(draft, typed);
    const isAllSaid = typed.isReply && draft.text === undefined && !mayContinue(typed);
    const mayStillChoose = question.multiple || (question.type === 'mixed' && next.selected.length === 0);
    return isAllSaid && !mayStillChoose && !problemOf(question, next) ? answerFrom(next) : { draft: next };
  },
};

function answerFrom({ selected, text }: Draft): Outcome {
  return { answer: { selected, text } };
}

function problemOf(question: PlainQuestion, { selected, text }: Draft): string | undefined {
  const [issue] = checkAnswer(question, { selected, text });
  if (!issue) return undefined;
  if (issue.field === 'selected') return 'Choose an option first.';
  return issue.limit ? `Your text is over ${issue.limit} characters long.` : 'Reply with your text first.';
}

function hintOf({ type, multiple, allowOther, textRequired }: PlainQuestion, text: string | undefined): string {
  if (type === 'text') return text ? 'Press Send, or write more.' : 'Reply to this message with your answer.';
  const choose = multiple ? 'Tick one or more, then press Send.' : 'Choose one.';
  if (text) return `${choose} Your text goes with it.`;
  if (textRequired) return `${choose} It also needs your text: reply to this message.`;
  if (type === 'mixed') return `${choose} To add a comment, reply first.`;
  return allowOther ? `${choose} Or reply with your own answer.` : choose;
}
