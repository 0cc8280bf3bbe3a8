// One seeded run. Each round moves the clock, sends overlapping commands under faults, lets the servers settle, and checks.
import { watchTimers } from '../../packages/testing/src/conformance/transport-timers.ts';
import { checkApprovals } from './approvals.ts';
import { Cluster } from './cluster.ts';
import { commandMaker, principals } from './commands.ts';
import { checkDecisions, checkHolders, nearMissesIn } from './decisions.ts';
import { diceFrom } from './dice.ts';
import { behind, checkAccepted, checkJournal, checkKeys, checkSighting, demand } from './invariants.ts';
import { becomesTrue, Subscriber, Waiters } from './observers.ts';
import { Oracle, textOf } from './oracle.ts';
import { factsOf, isGranted, isOpen, limits, nameOf, queueOf } from './reference.ts';
import { grantFactsOf } from './reference-approvals.ts';
import { checkSecrets } from './secrets.ts';

/** Throws at the first broken promise. `count` is told of each kind of thing that happened. */
export async function simulate({
  seed,
  rounds,
  servers,
  openStore,
  count,
  hasLargeItems = false,
  isRepeating = false,
}) {
  const timers = watchTimers();
  const dice = diceFrom(seed);
  // Faults have dice of their own, so that a poll at another moment does not change the commands.
  const notifications = [1, 0, 0.5][seed % 3];
  const cluster = new Cluster({ openStore, count, dice: diceFrom(~seed), notifications, isPlainStore: seed % 4 === 3 });
  const { clock } = cluster;
  const oracle = new Oracle(clock.now());
  const commandsFor = commandMaker(dice, clock, isRepeating);
  const [sightings, accepted, sent] = [[], [], []];
  const holders = new Map();
  const see = (sighting) => sightings.push(sighting);
  const subscribers = principals.map((who) => new Subscriber(cluster, who, see));
  const waiters = new Waiters(cluster, see);
  let [stored, log] = [[], []];

  /** Sends commands all at once, a principal's often in one batch. Gives each a result, unless that was lost. */
  async function send(commands) {
    sent.push(...commands);
    const batches = new Map();
    const calls = commands.map((command) => ({ command }));
    for (const call of calls) {
      const line = textOf([call.command.who, call.command.statedName, dice.chance(0.3)]);
      batches.set(line, [...(batches.get(line) ?? []), call]);
    }
    await Promise.all([...batches.values()].map(sendBatch));
    for (const { command, result } of calls) log.push(`${textOf(command)}\n  -> ${textOf(result) ?? 'no reply'}`);
    return calls;
  }

  async function sendBatch(calls) {
    const { who, statedName } = calls[0].command;
    const commands = calls.map(({ command: { kind, verb, input } }) => [`${kind}s.${verb}`, input]);
    const connection = cluster.connect(who);
    const reply = await connection.call('batch', { role: who.role, name: statedName, commands }).catch((error) => {
      if (error.code !== 'unavailable') throw error;
    });
    connection.close();
    if (!reply || cluster.strikes('lost reply', 0.08)) return;
    for (const [index, result] of reply.results.entries())
      if (result.error?.code !== 'unavailable') calls[index].result = result;
  }

  /** Reads the store, and checks all that has happened since the last time. `phases` are lists of overlapping calls. */
  async function check(phases = []) {
    for (const { command, result } of phases.flat()) {
      if (result) count(result.error?.code ?? `${command.kind}s.${command.verb}`);
      if (!result?.value) continue;
      checkAccepted(command, result.value);
      if (command.kind === 'approval') {
        count(`claim ${result.value.status}`);
        continue;
      }
      if (result.value.redacted) count('redacted task');
      for (const seen of result.value.items ?? result.value.tasks ?? [result.value])
        if (seen.id && command.kind !== 'grant') see({ ...command, seen });
      if (!['claim', 'renew', 'checkpoint', 'progress', 'extend'].includes(command.verb)) accepted.push(command);
    }
    const seenSoFar = sightings.splice(0);
    const rows = await cluster.rows();
    const pauseIn = (scope) => rows.find((row) => row.scope === scope && row.data.kind === 'pause')?.data;
    const claimOn = ({ id }) => {
      const { key, status, result } = rows.find((row) => row.id === `claim/${id}`)?.data ?? {};
      return key && { key, status, result };
    };
    const items = rows.filter(({ labels }) => labels);
    const records = new Map(items.map(({ id, scope, data }) => [id, behind(pauseIn(scope), data)]));
    const nameById = (id) => id && nameOf(records.get(id), nameById(records.get(id).parentId));
    const factsFor = (record) => factsOf({ ...record, name: nameById(record.id) });

    checkDecisions({ calls: phases.flat(), sent, records });
    checkHolders(holders, phases.flat(), sent);
    const results = seenSoFar.filter(({ isResult }) => isResult);
    if (results.some(({ seen }) => seen.answer?.values?.token)) count('opened secret');
    const elsewhere = {
      'the store': [rows, [...cluster.journal.values()]],
      'a reply': phases.flat().map(({ result }) => result),
      'a feed': seenSoFar.filter(({ isResult }) => !isResult).map(({ seen }) => seen),
    };
    await checkSecrets({ elsewhere, results, records });
    for (const sighting of seenSoFar) checkSighting(sighting, records.get(sighting.seen.id));
    const histories = [...cluster.journal.values()].map((commits) => checkJournal(commits, clock.now()));
    for (const commits of cluster.journal.values()) checkApprovals(commits, sent);
    const queueIn = (history) => queueOf(history.flat()[0] ?? {});
    for (const subscriber of subscribers)
      subscriber.checkViews(
        histories.map((history) => [queueIn(history), history]),
        hasLargeItems,
      );
    stored = [...records.values()]
      .sort((a, b) => queueOf(a).localeCompare(queueOf(b)) || (a.id < b.id ? -1 : 1))
      .map((record) => ({ record: { ...record, claim: claimOn(record) }, facts: factsFor(record) }));
    checkKeys(stored);

    const replyOf = ({ kind }, { error, value }) => {
      if (error) return { error: error.code, retryAt: error.retryAt };
      if (kind === 'approval') return { status: value.status, result: value.result };
      if (kind === 'grant') return (value.items ?? [value]).map(grantFactsOf);
      const previousOf = ({ previous }) => previous && { result: previous.result, checkpoint: previous.checkpoint };
      if (value.tasks)
        return {
          tasks: value.tasks.map((task) => ({
            ...factsFor(task),
            checkpoint: task.checkpoint,
            previous: previousOf(task),
          })),
        };
      return value.id ? factsFor(value) : { blocked: value.blocked };
    };
    for (const calls of phases)
      oracle.explain(calls.map(({ command, result }) => ({ command, reply: result && replyOf(command, result) })));
    oracle.compare(stored);
  }

  async function moveClock(until, timersFire) {
    log.push(`The clock moves ${until - clock.now()} ms to ${until}, ${timersFire ? 'with' : 'without'} timers.`);
    count(timersFire ? 'clock with timers' : 'clock without timers');
    oracle.passTime(until, timersFire);
    if (timersFire) await clock.runTo(until);
    else clock.jumpTo(until);
  }

  async function round() {
    if (dice.chance(0.2)) dice.pick(subscribers).close();
    for (const subscriber of subscribers) subscriber.stayConnected();
    const open = stored.map(({ record }) => record).filter(isOpen);
    if (open.length > 0 && dice.chance(0.3)) waiters.waitFor(dice.pick(open), () => count('wait that got its ending'));

    const withSecret = open.filter(({ sealTo }) => sealTo);
    if (withSecret.length > 0 && dice.chance(0.5)) waiters.waitFor(dice.pick(withSecret), () => {});

    const deadline = Math.min(oracle.nextDeadline, clock.now() + 60_000);
    const instants = [
      deadline - 1,
      deadline,
      deadline,
      clock.now() + 1_000,
      clock.now() + 12_000,
      clock.now() + 35_000,
    ];
    // A grant or a lease must last long enough to meet the calls that it might wrongly serve.
    if (dice.chance(isRepeating ? 0.08 : 0.35)) await moveClock(dice.pick(instants), dice.chance(0.4));

    cluster.hasFaults = true;
    const calls = await send(commandsFor(stored, 1 + dice.below(5)));
    // As a client would, though not always: it may have gone.
    const retries = await send(calls.filter(({ result }) => !result && dice.chance(0.8)).map(({ command }) => command));
    dice.pick(cluster.nodes).isDead ||= dice.chance(0.03);
    await cluster.settle();
    await check([calls, retries]);

    if (accepted.length > 0 && dice.chance(0.25)) {
      const commitsBefore = cluster.commits;
      const [replay] = await send([dice.pick(accepted.slice(-20))]);
      demand(5, cluster.commits === commitsBefore, 'a replay was committed.', replay);
    }
    if (dice.chance(0.15)) await converge();
  }

  async function converge() {
    for (const subscriber of subscribers) await subscriber.checkConverges(stored.map(({ record }) => record));
  }

  async function finish() {
    await moveClock(clock.now() + 1_000_000, true);
    await waiters.checkAllSettle();
    for (const node of cluster.nodes) node.isDead = true;
    await cluster.settle();
    await check();
    await converge();
    for (const { record } of stored) count(`${record.kind} ${record.status}`);
    for (const { record } of stored) {
      if (isGranted(record)) count('approval by grant');
      if (isGranted(record) && record.settledAt > record.createdAt) count('waiting approval by grant');
      if (isGranted(record) && record.responses[0].remember === 'All' && record.remember !== 'All')
        count('approval by a grant that is everywhere');
      if (record.answer?.input?.amount === 80) count('edited approval');
      if (record.answer?.input?.amount === 80 && record.claim) count('claim on an edited approval');
      if (record.show === 'nothing') count('task for nobody');
      if (record.extendableUntil === record.expiresAt) count('extended question');
    }
    if (stored.some(({ record }) => record.previous && record.attempt > 0)) count('follow-up that was taken');
    for (const { record } of stored) if (record.parentId) count(`child ${record.status}`);
    const all = stored.map(({ record }) => record);
    for (const miss of nearMissesIn(all, limits.grantMs)) count(miss);

    await closeObservers();
    for (const { server } of cluster.nodes) {
      const isIdle = await becomesTrue(async () => (await server.stats()).subscriptions === 0);
      demand(9, isIdle, 'a subscription outlived its reader.');
    }
    await closeServers();
    demand(9, clock.pendingTimers() + cluster.watchers === 0, "a timer or a store's listener outlived its server.");
    demand(9, await becomesTrue(() => timers.running().length === 0), 'a real timer is left.', timers.running());
  }

  const closeObservers = () => Promise.all([waiters, ...subscribers].map((observer) => observer.close()));
  const closeServers = () => Promise.all(cluster.nodes.map(({ server }) => server.close()));

  let number = 0;
  try {
    for (let index = 0; index < servers; index++) await cluster.start(index);
    for (; number < rounds; number++) {
      log = [];
      await round();
    }
    log = [];
    await finish();
  } catch (cause) {
    const story = `Round ${number} of seed ${seed} (run it alone with MODEL_SEED=${seed}):\n${log.join('\n')}`;
    throw new Error(`${cause.message}\n\n${story}`, { cause });
  } finally {
    cluster.hasFaults = false;
    await closeObservers();
    await closeServers();
    timers.stop();
  }
}
