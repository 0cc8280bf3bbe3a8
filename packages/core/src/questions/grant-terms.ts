// Which approvals a grant covers. This entry is apart from the index, so that a page fetches it only with its first grant.
import { grantOffersOf } from './grant-offers.ts';
import type { QuestionInput } from './question-types/index.ts';

/** What a later approval must share with the one that the grant was given on. */
export interface GrantTerms {
  readonly agent: string;
  /** Where it was given. Unless it is `everywhere`, it holds only there. */
  readonly workflow: string;
  /** Set if it holds in every workflow. It then covers nothing that a task asks for. */
  readonly everywhere?: true;
  /** The action's name. */
  readonly action: string;
  /** The text that the person agreed to. */
  readonly remember: string;
  /** Set if it was given in a task that had changed agent. It then holds only there, until the task changes again. */
  readonly stint?: string;
}

type Asker = Pick<GrantTerms, 'agent' | 'workflow'> & { readonly parentId?: string; readonly parentStint?: number };
type Asked = QuestionInput & Asker & { readonly id: string; readonly user: string };

/** The terms of each grant that a question offers. */
export function grantTermsOf(question: QuestionInput, asker: Asker): GrantTerms[] {
  const { agent, workflow, parentId, parentStint } = asker;
  if (question.type !== 'approval') return [];
  return grantOffersOf(question).map(({ text, everywhere }) => ({
    agent,
    workflow,
    action: question.action.name,
    remember: text,
    ...(everywhere && { everywhere }),
    ...(parentStint ? { stint: `${parentId}.${parentStint}` } : undefined),
  }));
}

/** The same for two of a user's terms only if they are of the same grant. */
export function grantKeyOf({ agent, workflow, action, remember, everywhere, stint }: GrantTerms): string {
  return JSON.stringify([agent, everywhere ? null : workflow, action, remember, stint]);
}

/** Those of the `pending` questions that would be approved too, if `question` were answered with `remember: text`. */
export function alsoApprovedBy<Q extends Asked>(question: Asked, text: string, pending: readonly Q[]): Q[] {
  const keyIn = (asked: Asked): string | undefined =>
    grantTermsOf(asked, asked)
      .filter(({ remember }) => remember === text)
      .map(grantKeyOf)[0];
  const key = keyIn(question);
  return pending.filter(
    (other) => key && other.id !== question.id && other.user === question.user && keyIn(other) === key,
  );
}

/** Such as "24 hours". It is rounded up, and moves to a larger unit only from two of them. */
export function writeGrantSpan(grantMs: number, locale = 'en'): string {
  const units = Object.entries({ day: 86_400_000, hour: 3_600_000, minute: 60_000 });
  const [unit, unitMs] = units.find(([, ms]) => grantMs >= 2 * ms) ?? ['second', 1000];
  return Math.ceil(grantMs / unitMs).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
}
