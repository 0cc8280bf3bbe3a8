// One seeded run of approvals for groups. People join and leave during look-ups and responses, and the host often says nothing.
import { Cluster } from './cluster.ts';
import { diceFrom } from './dice.ts';
import { demand } from './invariants.ts';
import { textOf } from './oracle.ts';

const names = ['fay', 'fred', 'flo', 'meg', 'max'];
const groups = ['finance', 'managers'];
const agent = { role: 'agent', name: 'billing', groups };
const unlessUnavailable = (error) => {
  if (error.code !== 'unavailable') throw error;
};

/** Who is in each group, and who ever was. Its count of changes serves as the time by which calls are compared. */
class Directory {
  history = [{ finance: ['fay', 'fred', 'flo'], managers: ['meg'] }];

  get now() {
    return this.history.length - 1;
  }

  get members() {
    return this.history.at(-1);
  }

  toggle(group, name) {
    const before = this.members[group];
    const after = before.includes(name) ? before.filter((each) => each !== name) : [...before, name];
    this.history.push({ ...this.members, [group]: after });
  }

  hadDuring({ from, until }, name, asked) {
    return this.history.slice(from, until + 1).some((members) => asked.some((group) => members[group].includes(name)));
  }
}

/** Worked out from what any reader is shown, and not from the server's own roster. */
function groupsAskedBy({ group, escalate = [], reassigned = [] }) {
  const latest = reassigned.at(-1) ?? { group, at: 0 };
  // Time may stand still between an escalation and a reassignment, so that either can have come first.
  const later = escalate.filter(({ at }) => at >= latest.at);
  return { surely: [latest, ...later.filter(({ at }) => at > latest.at)], perhaps: [latest, ...later] };
}

export async function simulateGroups({ seed, rounds, servers, openStore, count }) {
  const dice = diceFrom(seed);
  const directory = new Directory();
  async function dawdle() {
    for (let turns = dice.below(8); turns > 0; turns--) await new Promise(setImmediate);
  }
  const serverOptions = {
    async groups({ group }) {
      const members = directory.members[group];
      await dawdle();
      if (cluster.strikes('failed look-up', 0.05)) throw new Error('A fault that the test put in.');
      return members;
    },
    onEvent({ error }) {
      if (error && !error.message.includes('A fault that the test put in.')) console.error(error);
    },
  };
  const faults = { count, dice: diceFrom(~seed), notifications: [1, 0, 0.5][seed % 3], isPlainStore: seed % 4 === 3 };
  const cluster = new Cluster({ openStore, serverOptions, ...faults });
  const { clock } = cluster;
  const calls = [];
  /** By id, each state in which a question has been seen. A person may be looking at any of them. */
  const views = new Map();
  let records = [];

  function newPost() {
    const input = {
      type: 'approval',
      question: 'Refund?',
      action: { name: 'refund', input: { amount: 120 } },
      fields: [{ id: 'amount', type: 'number', label: 'Amount' }],
      group: 'finance',
      except: dice.chance(0.6) ? [dice.pick(names)] : [],
      quorum: dice.pick([1, 2, 2, 3]),
      escalate: dice.chance(0.5) ? [{ afterMs: 10_000, group: 'managers' }] : [],
      timeoutMs: 40_000,
    };
    return { who: agent, operation: 'questions.post', input };
  }

  function newAct({ id }) {
    const who = { role: 'user', name: dice.pick(names) };
    const act = dice.weighted({ approve: 30, edit: 5, read: 6, skip: 1, deny: 1, reassign: 1 });
    if (act === 'reassign')
      return { who: agent, operation: 'questions.reassign', input: { id, group: dice.pick(groups) } };
    if (act === 'read' || act === 'skip')
      return { who, operation: `questions.${act === 'read' ? 'get' : act}`, input: { id } };
    const { inputVersion, action } = dice.chance(0.75) ? views.get(id).at(-1) : dice.pick(views.get(id));
    const values = act === 'edit' ? { amount: dice.below(100) } : undefined;
    const input = { id, approved: act !== 'deny', values, inputVersion };
    return { who, operation: 'questions.respond', input, meant: { ...action.input, ...values } };
  }

  async function send({ who, operation, input, meant }) {
    await dawdle();
    const call = { name: who.name, operation, input, meant, from: directory.now };
    const connection = cluster.connect(who);
    const reply = await connection
      .call('batch', { role: who.role, commands: [[operation, input]] })
      .catch(unlessUnavailable);
    connection.close();
    calls.push(Object.assign(call, { until: directory.now, ...reply?.results[0] }));
    return call;
  }

  async function changeMembers() {
    await dawdle();
    const group = dice.chance(0.75) ? 'finance' : 'managers';
    const outsiders = names.filter((name) => !directory.members[group].includes(name));
    directory.toggle(group, dice.pick(outsiders.length > 2 ? outsiders : names));
    if (dice.chance(0.5)) await dice.pick(cluster.nodes).server.groupChanged({ group }).catch(unlessUnavailable);
  }

  /** Of a question that a person's word has ended in this round. */
  function checkDecision(record, round) {
    const { id, status, quorum = 1, except = [], responses, answer } = record;
    const mayHaveCounted = (call) => call.input.id === id && (!call.error || call.error.code === 'unavailable');
    const last = responses.at(-1);
    const deciders = status === 'denied' ? [last] : responses.filter(({ skipped }) => !skipped);
    const asked = groupsAskedBy(record).perhaps.map(({ group }) => group);
    const deciding = round.filter((call) => mayHaveCounted(call) && call.meant && call.name === last.by);
    const evidence = { record, deciding, history: directory.history.slice(round[0].from) };
    const wereMembers = (call) => deciders.every(({ by }) => directory.hadDuring(call, by, asked));
    demand(16, deciding.some(wereMembers), 'someone who was no member decided it.', evidence);
    demand(16, !deciders.some(({ by }) => except.includes(by)), 'someone in except decided it.', evidence);
    if (deciding.some(({ from, until }) => from !== until)) count('change during a response');
    if (status === 'denied') return;
    demand(10, new Set(deciders.map(({ by }) => by)).size === quorum, 'it lacks its quorum.', evidence);
    for (const { by } of deciders) {
      const approvals = calls.filter((call) => mayHaveCounted(call) && call.name === by && call.input.approved);
      const sawIt = approvals.some(({ meant }) => textOf(meant) === textOf(answer.input));
      demand(16, sawIt, `${by} did not approve this input.`, { record, approvals });
    }
    if (record.inputVersion) count('approval of an edited input');
  }

  function checkReply(call) {
    const { name, operation, value, error } = call;
    if (error?.issues?.[0].field === 'inputVersion') count('stale response');
    if (error?.code === 'not_found' && operation === 'questions.get') count('refused reader');
    if (name === agent.name || value?.status !== 'pending') return;
    const asked = groupsAskedBy(value).perhaps.map(({ group }) => group);
    const isMember = directory.hadDuring(call, name, asked) && !value.except?.includes(name);
    demand(8, isMember, 'someone who was no member read it.', call);
  }

  async function readRecords() {
    records = (await cluster.rows()).map(({ data }) => data).filter(({ kind }) => kind === 'question');
    for (const record of records) views.set(record.id, [...(views.get(record.id) ?? []).slice(-3), record]);
  }

  /** Once the host has said so, each question has its groups' members and no others. Another server may still be at work. */
  async function checkComesIntoLine() {
    for (const group of groups) await dice.pick(cluster.nodes).server.groupChanged({ group });
    const isInLine = (record) => {
      const peopleOf = (asked) =>
        names.filter(
          (name) =>
            !record.except?.includes(name) && asked.some(({ group }) => directory.members[group].includes(name)),
        );
      return Object.values(groupsAskedBy(record)).some(
        (asked) => textOf(peopleOf(asked).sort()) === textOf(record.users.toSorted()),
      );
    };
    for (const giveUpAt = Date.now() + 20_000; ; ) {
      await Promise.all(cluster.nodes.map(({ server }) => server.flush()));
      await readRecords();
      const behind = records.filter((record) => record.status === 'pending' && !isInLine(record));
      if (behind.length === 0) return;
      demand(11, Date.now() < giveUpAt, 'it does not have its members.', { behind, members: directory.members });
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }

  async function round() {
    if (dice.chance(0.15)) await clock.runTo(clock.now() + dice.pick([1, 9_999]));
    cluster.hasFaults = true;
    const pending = records.filter(({ status }) => status === 'pending');
    const target = dice.pick(pending);
    const commands = [
      ...(pending.length < 2 ? [newPost()] : []),
      ...Array.from({ length: target ? 1 + dice.below(4) : 0 }, () => newAct(target)),
    ];
    const changes = Array.from({ length: dice.below(3) }, changeMembers);
    const [sent] = await Promise.all([Promise.all(commands.map(send)), ...changes]);
    await cluster.settle();
    await readRecords();
    sent.forEach(checkReply);
    const after = records.find(({ id }) => id === target?.id);
    if (after?.status === 'answered' || after?.status === 'denied') checkDecision(after, sent);
    if (dice.chance(0.2)) await checkComesIntoLine();
  }

  try {
    for (let index = 0; index < servers; index++) await cluster.start(index);
    for (let number = 0; number < rounds; number++) await round();
    for (const { lapsedResponses = [], escalate = [], reassigned } of records) {
      for (const { because } of lapsedResponses) count(`lapsed: ${because}`);
      if (escalate[0]?.at) count('escalation to a group');
      if (reassigned) count('reassigned');
    }
  } catch (cause) {
    throw new Error(`${cause.message}\n\nRun it alone with MODEL_SEED=${seed}.`, { cause });
  } finally {
    cluster.hasFaults = false;
    await Promise.all(cluster.nodes.map(({ server }) => server.close()));
  }
}
