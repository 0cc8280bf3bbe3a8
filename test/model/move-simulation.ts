// One seeded run of tasks that fall back and are moved, under the faults of the main simulation. The workers are single
// commands, so they also do what no client would: write late, twice, or under another agent's attempt.
import { createAgentClient } from 'askuser/client';
import { Cluster } from './cluster.ts';
import { diceFrom } from './dice.ts';
import { demand } from './invariants.ts';
import { becomesTrue } from './observers.ts';
import { limits } from './reference.ts';

const names = ['codex', 'claude', 'gemini'];
const agentNamed = (name) => ({ role: 'agent', name, users: '*', agents: '*' });
const planner = agentNamed('planner');
const person = { role: 'user', name: 'ann', agents: '*' };
const isOpen = ({ settledAt }) => settledAt === undefined;
const holderOf = ({ doneBy, to }) => doneBy ?? to;

export async function simulateMoves({ seed, rounds, servers, openStore, count }) {
  const dice = diceFrom(seed);
  const notifications = [1, 0, 0.5][seed % 3];
  const cluster = new Cluster({ openStore, count, dice: diceFrom(~seed), notifications, isPlainStore: seed % 4 === 3 });
  const { clock } = cluster;
  const requester = createAgentClient({
    transport: { address: 'the cluster', connect: () => cluster.connect(planner) },
    connectTimeoutMs: 600_000,
  });
  const calls = [];
  /** Each attempt that a claim's reply gave to a worker. */
  const deliveries = [];
  /** The endings that the requester's client has given for each id. */
  const waits = new Map();
  let [rows, tasks, serial, isOver] = [[], [], 0, false];
  const newKey = () => `k${++serial}`;

  const makers = {
    post() {
      const to = dice.pick(['codex', 'codex', 'claude']);
      const fallback = dice.pick([undefined, ['claude'], ['gemini', 'claude'], ['claude', 'gemini', 'codex']]);
      const fallbackAfterMs = fallback && dice.pick([undefined, undefined, 10_000]);
      const timeoutMs = dice.pick([60_000, 900_000, 900_000]);
      return [
        planner,
        'post',
        { to, instruction: 'Go', user: 'ann', key: newKey(), fallback, fallbackAfterMs, timeoutMs },
      ];
    },
    claim: () => [agentNamed(dice.pick(names)), 'claim', { key: newKey(), max: 1 + dice.below(2) }],
    pause: () => [agentNamed(dice.pick(names)), 'pause', { key: newKey(), until: dice.pick([undefined, soon()]) }],
    resume: () => [agentNamed(dice.pick(names)), 'resume', { key: newKey() }],
    move: () => about((id) => [dice.pick([planner, person]), 'move', { id, to: dice.pick(names), key: newKey() }]),
    cancel: () => about((id) => [person, 'cancel', { id }]),
    work() {
      const held = dice.pick(deliveries.slice(-5));
      if (!held) return undefined;
      const { id, attempt } = held;
      const name = dice.chance(0.85) ? held.name : dice.pick(names);
      const verb = dice.weighted({ checkpoint: 3, complete: 2, park: 4, release: 2, ask: 2 });
      if (verb === 'ask') {
        const input = { type: 'text', question: 'Why?', key: 'same', parent: { id, attempt } };
        return [agentNamed(name), 'post', input, 'questions'];
      }
      const own = { name, attempt };
      const fields = { checkpoint: { checkpoint: own }, complete: { result: own }, park: { retryAt: soon() } };
      return [agentNamed(name), verb, { id, attempt, ...fields[verb] }];
    },
  };
  const soon = () => clock.now() + dice.pick([5_000, 20_000, 90_000]);
  function about(make) {
    const task = dice.pick(tasks.filter((task) => (dice.chance(0.5) ? task.status === 'running' : isOpen(task))));
    return task && make(task.id);
  }

  async function send(command) {
    const [who, verb, input, group = 'tasks'] = command;
    const call = { command, name: who.name, verb, input };
    calls.push(call);
    const result = await cluster.send(who, `${group}.${verb}`, input);
    if (!result) return call;
    call.result = result;
    count(result.error?.code ?? `tasks.${verb}`);
    for (const task of result.value?.tasks ?? []) deliveries.push({ ...task, name: who.name, key: input.key });
    return call;
  }

  /** Goes through every committed state of one task. */
  function checkHistory(task) {
    const { id } = task;
    const history = [...cluster.journal.values()]
      .flat()
      .flatMap(({ time, records }) => records.filter((record) => record.id === id).map((record) => [record, time]));
    const own = calls.filter(({ input }) => (input.parent ?? input).id === id);
    const takers = new Map();
    for (const [index, [record, time]] of history.entries()) {
      const [before] = history[index - 1] ?? [];
      const evidence = { before, record };
      demand(14, !before || isOpen(before), 'it was written after its ending.', evidence);
      const holder = holderOf(record);
      const wasNamed = own.some(({ verb, input }) => verb === 'move' && input.to === holder);
      demand(14, wasNamed || [task.to, ...(task.fallback ?? [])].includes(holder), 'nobody chose its agent.', evidence);
      if (record.attempt === (before?.attempt ?? 0)) continue;
      const claim = calls.find(({ input }) => input.key === record.lease?.claimKey);
      if (!claim) continue;
      takers.set(record.attempt, claim.name);
      demand(14, claim.name === holder, 'an agent took it that did not have it.', { claim, record });
      // The attempt before this one has been ended by its own worker, or its lease has run out.
      const [earlier] = history.findLast(([each]) => each.attempt === record.attempt - 1 && each.lease) ?? [];
      const hasEnded = ({ name, verb, input }) =>
        name === holderOf(earlier) && input.attempt === earlier.attempt && ['park', 'release'].includes(verb);
      const isFree = !earlier || earlier.lease.until <= time || own.some(hasEnded);
      demand(14, isFree, 'two attempts held it at once.', { earlier, record });
      if (earlier && holderOf(earlier) !== holder) count('attempt by another agent');
    }

    const given = deliveries.filter((delivery) => delivery.id === id);
    for (const delivery of given) {
      const { attempt, name, key, checkpoint } = delivery;
      const isAlone = given.every((other) => other.attempt !== attempt || other.key === key);
      demand(14, isAlone, 'two claims got one attempt.', given);
      demand(14, (checkpoint?.name ?? name) === name, "an agent got another's checkpoint.", delivery);
      takers.set(attempt, name);
    }
    for (const call of own.filter(({ verb, result }) => result?.value && !['move', 'cancel'].includes(verb))) {
      const { attempt } = call.input.parent ?? call.input;
      demand(14, takers.get(attempt) === call.name, "an agent wrote under another's attempt.", call);
      if (call.verb === 'post') demand(13, call.result.value.agent === call.name, "it got another's question.", call);
      if (call.verb === 'complete')
        demand(14, task.result?.attempt === attempt, 'an accepted result was lost.', { call, task });
    }
    if (task.status !== 'completed') return;
    const isOwn = task.result.name === holderOf(task) && task.result.attempt === task.attempt;
    demand(14, isOwn, 'its result is not that of the agent and attempt that had it.', task);
  }

  /** Once the servers have settled, nothing is left that they should have done. */
  function checkAtRest(task) {
    const pauseOf = (name) => rows.find(({ id }) => id === `t/default/${name}/pause`)?.data ?? {};
    const isOfTask = ({ taskId, parentId }) => (taskId ?? parentId) === task.id;
    const live = rows.map(({ data }) => data).filter((data) => isOfTask(data) && isOpen(data));
    const holder = holderOf(task);
    const tickets = live.filter(({ kind }) => kind === 'ticket').map(({ agent, status }) => `${agent} ${status}`);
    const expected = isOpen(task) && holder !== task.to ? `${holder} ${task.status}` : '';
    demand(14, tickets.join() === expected, 'it is not in the queue of its agent alone.', { task, live });
    const isLeftOver = ({ kind, agent }) => kind === 'question' && agent !== holder;
    demand(14, !live.some(isLeftOver), "an earlier agent's question is still open.", { task, live });

    const { blocked } = pauseOf(holder);
    demand(14, blocked || task.status !== 'parked', 'it is parked, and its agent is not paused.', task);
    const isChosen = task.move?.isByHand && task.move.attempt === task.attempt;
    if (!blocked || !task.fallback || task.fallbackAfterMs || isChosen || task.lease || !isOpen(task)) return;
    const free = [task.to, ...task.fallback].find((name) => pauseOf(name).worker && !pauseOf(name).blocked);
    demand(14, !free, `it did not fall back to ${free}.`, task);
    count('task whose agents are all paused');
  }

  function waitFor(id) {
    const endings = [];
    waits.set(id, endings);
    const onStatus = ({ settledAt, status, result }) => settledAt && endings.push({ status, result });
    // With the clock far past the deadline, one outage is enough for a client to give up.
    requester.tasks.wait(id, { onStatus }).catch(({ code }) => code === 'unavailable' && !isOver && waitFor(id));
  }

  async function check() {
    await cluster.settle();
    await cluster.nodes[0].server.flush();
    rows = await cluster.rows();
    tasks = rows.map(({ data }) => data).filter(({ kind }) => kind === 'task');
    demand(5, new Set(tasks.map(({ key }) => key)).size === tasks.length, 'a key names two tasks.', tasks);
    for (const task of tasks) {
      checkHistory(task);
      checkAtRest(task);
      if (!waits.has(task.id)) waitFor(task.id);
    }
  }

  async function round() {
    cluster.hasFaults = true;
    if (dice.chance(0.2)) {
      const until = clock.now() + dice.pick([1_000, 5_000, 10_000, limits.leaseMs, 61_000]);
      if (dice.chance(0.5)) await clock.runTo(until);
      else clock.jumpTo(until);
    }
    const weights = { post: 2, claim: 8, work: 8, move: 3, pause: 1, resume: 3, cancel: dice.below(2) };
    const commands = Array.from({ length: 2 + dice.below(5) }, () => makers[dice.weighted(weights)]()).filter(Boolean);
    const first = await Promise.all(commands.map(send));
    await Promise.all(first.filter(({ result }) => !result && dice.chance(0.8)).map(({ command }) => send(command)));
    dice.pick(cluster.nodes).isDead ||= dice.chance(0.05);
    await check();
  }

  try {
    for (let index = 0; index < servers; index++) await cluster.start(index);
    for (let number = 0; number < rounds; number++) await round();
    await clock.runTo(clock.now() + 1_000_000);
    await check();
    for (const task of tasks) {
      const { id, status, result, to, move } = task;
      await becomesTrue(() => waits.get(id).length > 0);
      const endings = waits.get(id);
      const isOnce = JSON.stringify(endings) === JSON.stringify([{ status, result }]);
      demand(14, isOnce, 'its requester did not get its ending once.', { task, endings });
      if (move) count(`${holderOf(task) === to ? 'returned' : 'moved'} task ${status}`);
      if (move && !move.isByHand) count('fallback');
    }
  } catch (cause) {
    throw new Error(`${cause.message}\n\nRun it alone with MODEL_SEED=${seed}.`, { cause });
  } finally {
    cluster.hasFaults = false;
    isOver = true;
    await requester.close();
    await Promise.all(cluster.nodes.map(({ server }) => server.close()));
  }
}
