import type { Answer, QuestionInput, Selection } from '@askuser/core';
import type { ModelQuestion } from '../repair/question.ts';

/** What the person gave for one of the model's questions. A secret is still in `text`. */
export interface Reply extends Selection {
  files?: Answer['files'];
  to: ModelQuestion;
}

/** One thing to put before the person. It stands for one of the model's questions, or as a form for several. */
export interface Step {
  question: QuestionInput;
  repliesIn(answer: Answer): Reply[];
}
