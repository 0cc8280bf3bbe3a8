// Makes up commands: mostly sensible ones, and some that are late, stale, repeated or from the wrong principal.
import { isGranted, isOpen } from './reference.ts';
import { offersOf } from './reference-approvals.ts';
import { formAnswers, forms } from './secrets.ts';

export const principals = ['acme', 'globex'].flatMap((tenant) => [
  { tenant, role: 'user', name: 'alice' },
  { tenant, role: 'user', name: 'bob' },
  { tenant, role: 'user', name: 'default' },
  { tenant, role: 'agent', name: 'planner', users: '*', agents: '*' },
  { tenant, role: 'agent', name: 'reviewer', users: ['alice'], agents: ['tester', 'planner', 'reviewer'] },
  { tenant, role: 'agent', name: 'tester', users: ['alice', 'bob'] },
]);

export const principalOf = (tenant, name) => principals.find((who) => who.tenant === tenant && who.name === name);

const options = ['a', 'b'].map((id) => ({ id, label: id }));
const questions = [
  { type: 'text', question: 'Why?' },
  { type: 'choice', question: 'Which?', options, multiple: true },
  { type: 'choice', question: 'Which one?', options, multiple: false },
];
const answers = [
  { text: 'So' },
  { text: ' ' },
  { selected: ['a'] },
  { selected: ['b', 'a'] },
  { selected: ['a', 'z'] },
  {},
];

const offers = [{ text: 'Small' }, { text: 'All', everywhere: true }];
const approvals = ['refund', 'refund', 'refund', 'charge'].flatMap((name) =>
  [120, 30].flatMap((amount) => {
    const approval = { type: 'approval', question: 'Go on?', action: { name, input: { order: 42, amount } } };
    const fields = [{ id: 'amount', type: 'number', label: 'Amount', max: 200 }];
    return [
      approval,
      ...['Small', 'Small', offers, offers, 'All'].map((remember) => ({ ...approval, fields, remember })),
    ];
  }),
);
const decisions = [
  { approved: true },
  ...Array(5).fill({ approved: true, remember: true }),
  ...Array(3).fill({ approved: true, remember: 'All' }),
  ...Array(4).fill({ approved: true, values: { amount: 80 }, text: 'Less' }),
  { approved: true, values: { amount: 80 }, remember: true },
  { approved: true, values: { amount: 201 } },
  { approved: true, values: { order: 43 } },
  { approved: false },
  { approved: false, text: 'No' },
  { text: 'Yes' },
];

const approvingWeights = { askApproval: 8, decide: 8, extend: 2, revoke: 2, grants: 1, again: 2 };
const fillingWeights = { askForm: 6, fill: 8, skip: 1, read: 2, again: 2 };
const askingWeights = { ask: 10, respond: 5, skip: 1, extend: 1, cancel: 1, read: 2, again: 2 };
const repeatingWeights = { delegate: 3, claim: 3, gate: 10, twin: 8, askApproval: 4, decide: 16, use: 8, again: 1 };
const workingWeights = {
  delegate: 4,
  followUp: 2,
  claim: 5,
  work: 8,
  child: 4,
  pause: 1,
  resume: 2,
  cancel: 1,
  read: 1,
  again: 2,
};

/** With `isRepeating`, nearly all are approvals that many tasks ask alike, and the decisions and claims on them. */
export function commandMaker({ pick, chance, below, weighted }, clock, isRepeating) {
  const [recent, posts] = [[], []];
  let count = 0;
  const newKey = () => `k${++count}`;
  const someKey = () => (chance(0.25) ? `shared${below(2)}` : newKey());
  const someone = (...names) => principalOf(chance(0.85) ? 'acme' : 'globex', pick(names));
  const whereabouts = () => ({ user: chance(0.75) ? 'alice' : 'bob', workflow: chance(0.8) ? 'release' : 'audit' });
  const someInstant = () => pick([undefined, clock.now(), clock.now() + 5_000, clock.now() + 20_000]);
  const postOrWithdraw = () => (chance(0.9) ? 'post' : 'withdraw');
  const question = (among = questions) => ({
    ...pick(among),
    key: someKey(),
    timeoutMs: pick([5_000, 10_000, 30_000, 120_000]),
    maxExtensionMs: pick([undefined, 5_000, 600_000]),
  });
  const task = (to) => ({
    to,
    instruction: pick(['Go', 'Stop']),
    show: pick([undefined, undefined, undefined, 'all', 'progress']),
    key: someKey(),
    timeoutMs: pick([40_000, 300_000, 900_000]),
  });

  /** `stored` is what the store held at the end of the last round. */
  return function commandsFor(stored, howMany) {
    // Several commands about one record make the races that matter.
    const focus = pick(stored.filter(({ record }) => isOpen(record)));
    function about(isSuitable, make) {
      const suitable = stored.filter(({ record }) => isSuitable(record));
      const lively = suitable.filter(({ record }) => isOpen(record) || record.settledAt > clock.now() - 1_000);
      const chosen = suitable.includes(focus) && chance(0.5) ? focus : pick(chance(0.85) ? lively : suitable);
      if (!chosen) return undefined;
      const { id, tenant, kind } = chosen.record;
      const { name, input, ...command } = make(chosen.record);
      return { who: principalOf(tenant, name), kind, target: chosen.facts.name, input: { id, ...input }, ...command };
    }
    const isQuestion = ({ kind }) => kind === 'question';
    const runningOrNot = () => (chance(0.8) ? ({ status }) => status === 'running' : ({ attempt }) => attempt > 0);
    const attemptOf = ({ attempt }) => (attempt > 1 && chance(0.3) ? attempt - 1 : attempt);
    const ownerOf = (record) => pick([record.user, record.agent ?? record.from]);
    const onQueue = (verb, input) => ({
      who: someone('reviewer', 'reviewer', 'tester'),
      kind: 'task',
      verb,
      input: { key: newKey(), ...input },
    });

    const makers = {
      ask: () => ({
        who: someone('planner', 'reviewer'),
        kind: 'question',
        verb: postOrWithdraw(),
        input: { ...question(), ...whereabouts() },
      }),
      askApproval() {
        const command = makers.ask();
        // Asking the like of what was approved meets grants that are live, revoked and expired.
        const { record } = pick(stored.filter(({ record }) => record.remember && record.answer).slice(-2)) ?? {};
        if (!record || chance(0.5)) return { ...command, input: { ...question(approvals), ...whereabouts() } };
        const { tenant, agent, user, workflow, action, remember } = record;
        const alike = approvals.filter(
          (each) =>
            each.action.name === action.name && offersOf(each)[0]?.text === offersOf(record)[0].text.split(',')[0],
        );
        const covered = { ...command, who: principalOf(tenant, agent), input: { ...question(alike), user, workflow } };
        if (chance(0.5)) return covered;
        // A grant that covers too much shows only where all but one of its terms match.
        const but = (change) => ({ ...covered, input: { ...covered.input, ...change } });
        return pick([
          { ...covered, who: principalOf(tenant, agent === 'planner' ? 'tester' : 'planner') },
          but({ user: user === 'alice' ? 'bob' : 'alice' }),
          but({ workflow: workflow === 'release' ? 'audit' : 'release' }),
          but({ action: { ...covered.input.action, name: action.name === 'refund' ? 'charge' : 'refund' } }),
          but({ remember: remember === 'Small' ? 'All' : 'Small' }),
        ]);
      },
      decide: () =>
        about(chance(0.9) ? ({ type }) => type === 'approval' : isQuestion, ({ user }) => ({
          name: user,
          verb: 'respond',
          input: pick(decisions),
        })),
      extend: () => about(isQuestion, ({ user }) => ({ name: user, verb: 'extend' })),
      grants: () => ({ who: someone('alice', 'bob'), kind: 'grant', verb: 'list', input: {} }),
      revoke() {
        const given = stored.filter(({ record }) => record.remember && record.answer && !isGranted(record));
        const { record, facts } = pick(given.slice(-4)) ?? {};
        const input = record && { id: `g${record.id.slice(1)}` };
        return (
          record && {
            who: principalOf(record.tenant, record.user),
            kind: 'grant',
            verb: 'revoke',
            target: facts.name,
            input,
          }
        );
      },
      delegate: () => ({
        who: someone('planner', 'planner', 'planner', 'reviewer'),
        kind: 'task',
        verb: postOrWithdraw(),
        input: {
          ...task(pick(['reviewer', 'reviewer', 'tester'])),
          ...whereabouts(),
          ...(chance(0.15) && { user: undefined }),
        },
      }),
      followUp() {
        const tasks = stored.filter(({ record }) => record.kind === 'task' && (!isOpen(record) || chance(0.2)));
        const { record, facts } = pick(tasks.slice(-6)) ?? {};
        if (!record) return undefined;
        const user = chance(0.7) ? record.user : 'bob';
        const input = { ...task(chance(0.8) ? record.to : 'tester'), ...whereabouts(), user, continues: record.id };
        const who = principalOf(record.tenant, pick(['planner', 'reviewer']));
        return { who, kind: 'task', verb: postOrWithdraw(), target: facts.name, input };
      },
      child() {
        const command = about(runningOrNot(), (parent) => ({ name: parent.to, input: { attempt: attemptOf(parent) } }));
        const [kind, asked] = chance(0.5)
          ? ['question', question(pick([questions, approvals, forms]))]
          : [
              'task',
              { ...task(pick(['tester', 'tester', 'planner', 'reviewer'])), user: chance(0.2) ? 'alice' : undefined },
            ];
        return command && { ...command, kind, verb: postOrWithdraw(), input: { ...asked, parent: command.input } };
      },
      // Every task's handler asks for the same, as a gated tool does. Some offer a grant for their own task alone.
      gate() {
        const command = about(runningOrNot(), (parent) => ({ name: parent.to, input: { attempt: attemptOf(parent) } }));
        if (!command) return undefined;
        const parent = command.input;
        const remember = chance(0.7) ? `Small, only for task ${parent.id}` : pick(['Small', offers]);
        const input = { ...question([approvals[1]]), key: pick(['gate', newKey()]), remember, parent };
        return { ...command, kind: 'question', verb: 'post', input };
      },
      // An ending that serves too much shows only where all but one part of the call is the same.
      twin() {
        const ended = stored.map(({ record }) => record).filter((record) => !isOpen(record));
        const first = pick(posts.slice(-40).filter(({ input }) => ended.some(({ key }) => key === input.key)));
        if (!first) return undefined;
        const { who, input } = first;
        const but = (change) => ({ ...first, input: { ...input, ...change } });
        const otherInput = input.action
          ? { action: { ...input.action, input: { order: 42, amount: 80 } } }
          : first.kind === 'task' && { input: { order: 43 } };
        const others = [but({ workflow: 'hotfix' }), but({ user: input.user === 'bob' ? 'alice' : 'bob' })];
        if (otherInput) others.push(but(otherInput), but(otherInput));
        if (!input.parent) return pick([...others, { ...first, who: principalOf(who.tenant, 'tester') }]);
        const isSibling = ({ id, status, to }) => status === 'running' && to === who.name && id !== input.parent.id;
        const sibling = about(isSibling, ({ to, attempt }) => ({ name: to, input: { attempt } }));
        if (!sibling || chance(0.3)) return pick(others);
        return { ...but({ parent: sibling.input }), who: sibling.who, target: sibling.target };
      },
      use() {
        const usable = stored.filter(({ record }) => record.type === 'approval' && (record.answer || chance(0.1)));
        const { record, facts } = pick(usable.slice(-6)) ?? {};
        if (!record) return undefined;
        // All approvals share three keys, so that only its id tells one claim from another.
        const key = record.claim && chance(0.5) ? record.claim.key : `try${below(3)}`;
        const verb = record.claim ? weighted({ claim: 2, complete: 1, release: 1 }) : 'claim';
        const input = { id: record.id, key, ...(verb === 'complete' && { result: newKey() }) };
        return { who: principalOf(record.tenant, record.agent), kind: 'approval', verb, target: facts.name, input };
      },
      respond: () => about(isQuestion, ({ user }) => ({ name: user, verb: 'respond', input: pick(answers) })),
      askForm: () => ({ ...makers.ask(), input: { ...question(forms), ...whereabouts() } }),
      fill: () =>
        about(chance(0.9) ? ({ type }) => type === 'form' : isQuestion, ({ user }) => ({
          name: user,
          verb: 'respond',
          input: pick(formAnswers),
        })),
      skip: () => about(isQuestion, ({ user }) => ({ name: user, verb: 'skip' })),
      cancel: () =>
        about(chance(0.5) ? runningOrNot() : Boolean, (record) => ({ name: ownerOf(record), verb: 'cancel' })),
      read: () =>
        chance(0.7)
          ? about(Boolean, (record) => ({ name: ownerOf(record), verb: 'get' }))
          : { who: pick(principals), kind: pick(['question', 'task']), verb: 'list', input: {} },
      claim: () => onQueue('claim', { max: 1 + below(2) }),
      pause: () => onQueue('pause', { until: someInstant() }),
      resume: () => onQueue('resume'),
      work: () =>
        about(runningOrNot(), (record) => {
          const verb = weighted({
            renew: 2,
            checkpoint: 2,
            complete: 2,
            fail: 1,
            park: 2,
            release: 2,
            retry: 1,
            progress: 2,
          });
          const value = newKey();
          const step = { steps: [String(count)], stepCount: count };
          const fields = {
            checkpoint: { checkpoint: value },
            complete: { result: value, ...(chance(0.5) && step) },
            fail: { message: value, reason: pick([undefined, 'unanswered']) },
            retry: { afterMs: pick([1, 5_000, 20_000]), checkpoint: pick([value, undefined]) },
            progress: step,
            park: { retryAt: someInstant(), checkpoint: pick([value, undefined]) },
          };
          return { name: record.to, verb, input: { attempt: attemptOf(record), ...fields[verb] } };
        }),
      again: () => pick(recent),
    };

    const weights = pick([
      askingWeights,
      approvingWeights,
      fillingWeights,
      repeatingWeights,
      workingWeights,
      workingWeights,
      workingWeights,
    ]);
    const commands = [];
    while (commands.length < howMany) {
      const command = makers[weighted(isRepeating ? repeatingWeights : weights)]();
      if (!command) continue;
      const namesake = principalOf(command.who.tenant === 'acme' ? 'globex' : 'acme', command.who.name);
      const twists = [
        { who: pick(principals) },
        { who: pick(principals) },
        { who: namesake },
        { statedName: pick(principals).name },
      ];
      commands.push(chance(0.15) ? { ...command, ...pick(twists) } : command);
    }
    posts.push(...commands.filter(({ verb }) => verb === 'post'));
    recent.splice(0, recent.push(...commands) - 20);
    return commands;
  };
}
