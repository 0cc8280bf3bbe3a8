// What the demo agent does. It is a script and not a language model, so the demo needs no API key.
import { isAskUserError, type Option, type QuestionInput } from 'askuser/client';
import { fixGlitch } from './glitch.ts';
import { shipHotfix } from './hotfix.ts';
import { type Stage, unlessSkipped } from './stage.ts';

const regionOptions = [
  { id: 'eu-west', label: 'Europe', description: 'Night there now, with 6% of the traffic', recommended: true },
  { id: 'us-east', label: 'North America', description: 'At its daily peak, with 71% of the traffic' },
  { id: 'ap-south', label: 'Asia Pacific', description: 'Morning there, with 23% of the traffic' },
];

const timingOptions = [
  { id: 'now', label: 'Now', description: 'I watch the error rate, and roll back above 1%', recommended: true },
  { id: 'tomorrow', label: 'Tomorrow at 09:00', description: 'When the whole team is in' },
];

/** Asks a choice, a text and a mixed question, and acts on each answer. A skip is never taken for a yes. */
async function planRelease({ ask, say }: Stage): Promise<void> {
  say('Build 2.4.0 passed its tests. I have three questions before it ships.');

  const regions = await unlessSkipped(
    ask({
      type: 'choice',
      question: 'Which regions should get release 2.4 first?',
      context: 'All 412 tests pass. The release changes the checkout page, so I would start where traffic is low.',
      options: regionOptions,
      multiple: true,
      allowOther: true,
    }),
  );
  if (regions)
    say(`Rolling out first to: ${[...labelsOf(regionOptions, regions), regions.text].filter(Boolean).join(', ')}.`);
  else say('You skipped the regions, so I will deploy to staging only.');

  const notes = await unlessSkipped(
    ask({
      type: 'text',
      question: 'What should the release notes lead with?',
      context: 'The main changes are one-page checkout, saved carts, and a fix for rounding in refunds.',
      placeholder: 'One sentence for customers',
    }),
  );
  if (notes) say(`The release notes now begin: “${notes.text}”`);
  else say('You skipped the headline, so the notes will be a plain list of changes.');

  const timing = await unlessSkipped(
    ask({
      type: 'mixed',
      question: 'When should the rollout start?',
      multiple: false,
      options: timingOptions,
      placeholder: 'Anything that the person on call should know',
    }),
  );
  if (timing)
    say(
      `The rollout starts: ${labelsOf(timingOptions, timing)}.${timing.text ? ` Note for on-call: “${timing.text}”` : ''}`,
    );
  else say('You skipped the timing, so nothing ships until someone says so.');
  say('That is all I needed. The plan is done. Try “Ship a fix” next.');
}

/** Asks once, from the workflow that is not on screen. */
async function confirmCleanup({ ask, say }: Stage): Promise<void> {
  say('The table sessions_2023 has not been read for 14 months.');
  const answer = await unlessSkipped(ask(questionAbout('sessions_2023')));
  say(`sessions_2023: ${verdictOf(answer)}`);
}

/** Asks with a short timeout until the breaker opens, which it does after three expiries in a row. */
async function askWhileAway({ ask, say }: Stage): Promise<void> {
  const timeoutMs = Number(process.env.DEMO_TIMEOUT_MS ?? 6_000);
  say(`Each of these questions waits ${timeoutMs / 1000} s. Leave them unanswered to see the breaker open.`);
  for (const table of ['carts_old', 'coupons_old', 'emails_old', 'imports_old']) {
    try {
      say(`${table}: ${verdictOf(await unlessSkipped(ask(questionAbout(table), { timeoutMs })))}`);
    } catch (error) {
      if (!isAskUserError(error, 'expired')) throw error;
      say(`${table}: the question expired, so I am keeping the table.`);
    }
  }
}

function questionAbout(table: string): QuestionInput {
  return {
    type: 'choice',
    question: `What should I do with the table ${table}?`,
    context: 'Nothing reads it any more. Dropping it cannot be undone.',
    multiple: false,
    options: [
      { id: 'archive', label: 'Archive it', description: 'Copy it to cold storage, then drop it', recommended: true },
      { id: 'drop', label: 'Drop it' },
    ],
  };
}

function verdictOf(answer: { selected: string[] } | undefined): string {
  if (!answer) return 'you skipped, so I am keeping the table.';
  return answer.selected[0] === 'archive' ? 'archived, then dropped.' : 'dropped.';
}

function labelsOf(options: Option[], { selected }: { selected: string[] }): string[] {
  return options.filter(({ id }) => selected.includes(id)).map(({ label }) => label);
}

export const scenarios = {
  release: { workflow: 'release-2.4', play: planRelease },
  hotfix: { workflow: 'release-2.4', play: shipHotfix },
  glitch: { workflow: 'release-2.4', play: fixGlitch },
  cleanup: { workflow: 'db-cleanup', play: confirmCleanup },
  away: { workflow: 'db-cleanup', play: askWhileAway },
};

export type ScenarioName = keyof typeof scenarios;

export function isScenario(name: unknown): name is ScenarioName {
  return typeof name === 'string' && Object.hasOwn(scenarios, name);
}
