import { namesIn, type Question, type UserFeedEvent, type WireQuestion } from '@askuser/core';
import type { Commands } from './session/commands.ts';
import type { UserView } from './user-view.ts';

export interface NameLearner {
  onEvent(event: UserFeedEvent): void;
  /** Gives the question back. */
  learnFrom<Q extends Question | WireQuestion>(question: Q): Q;
}

/** Fetches the display names of shared questions' people, behind the questions, and only from a server that has profiles. */
export function nameLearner(commands: Commands, view: UserView): NameLearner {
  const asked = new Set<string>();
  let onSnapshot: (profile: unknown) => void;
  const hasProfiles = new Promise((resolve) => {
    onSnapshot = resolve;
  });

  async function learn({ id, watchers = [], ...team }: Question | WireQuestion): Promise<void> {
    if (!(await hasProfiles)) return;
    const known = asked.size;
    for (const name of [...namesIn(team), ...watchers]) asked.add(name);
    if (asked.size === known) return;
    const { names } = await commands.send('questions.displayNames', { id });
    view.know({ displayNames: Object.assign(Object.create(null), view.state.displayNames, Object.fromEntries(names)) });
  }

  function learnFrom<Q extends Question | WireQuestion>(question: Q): Q {
    // After a failure, the next question asks again.
    if (question.users) learn(question).catch(() => asked.clear());
    return question;
  }

  return {
    learnFrom,
    onEvent({ snapshot, profile, questions }) {
      if (snapshot) onSnapshot(profile);
      if (profile) view.know({ profile });
      questions?.forEach(learnFrom);
    },
  };
}
