// One seeded run of erasures among asks, answers, files and tasks, under the faults of the main simulation. Each piece of text
// is a word of its own, so the store can be searched for every one that should be gone, and for every one that should not.
import { leftoversOf } from '../support/leftovers.ts';
import { Cluster } from './cluster.ts';
import { diceFrom } from './dice.ts';
import { demand } from './invariants.ts';
import { becomesTrue } from './observers.ts';
import { isOpen } from './reference.ts';

const planner = { role: 'agent', name: 'planner', users: '*', agents: '*' };
const codex = { role: 'agent', name: 'codex', users: '*' };
const people = ['ann', 'bob', 'cy'];
const subjects = ['zoe', 'max', 'eve'].map((name) => `customer:${name}`);
const words = /word\d+x/;

export async function simulateErasing({ seed, rounds, servers, openStore, count }) {
  const dice = diceFrom(seed);
  const cluster = new Cluster({ openStore, count, dice: diceFrom(~seed), notifications: [1, 0, 0.5][seed % 3] });
  const { clock } = cluster;
  /** Each erasure, with the ids of all that had been committed when it was called. */
  const erasures = [];
  /** Each word that a person sent, once its command has ended. */
  const said = [];
  /** The post that made each item, by its key. */
  const posts = new Map();
  let [items, taken, serial] = [[], [], 0];
  const newWord = () => `word${++serial}x`;
  const person = (name) => ({ role: 'user', name });
  const common = () => ({
    key: newWord(),
    workflow: dice.pick([undefined, newWord()]),
    about: dice.pick([undefined, [dice.pick(subjects)], [dice.pick(subjects)], subjects.slice(1)]),
    timeoutMs: dice.pick([20_000, 90_000]),
  });
  const question = () => ({
    ...dice.pick([
      { type: 'text', allowFiles: true, attachments: [{ type: 'diff', text: newWord() }] },
      { type: 'approval', action: { name: 'go', input: { to: newWord() } } },
    ]),
    ...dice.pick([{ user: dice.pick(people) }, { users: people.slice(dice.below(2)) }]),
    ...{ question: newWord(), topic: dice.pick([undefined, newWord()]), discuss: true, ...common() },
  });

  function byPerson(operation, make) {
    const asked = dice.pick(items.filter((item) => item.kind === 'question' && (isOpen(item) || dice.chance(0.1))));
    return asked && [person(dice.pick(asked.users ?? [asked.user])), operation, { id: asked.id, ...make(asked) }];
  }
  function byWorker(make) {
    const { id, attempt } = dice.pick(taken.slice(-3)) ?? {};
    return id && [codex, ...make({ id, attempt })];
  }
  const makers = {
    ask: () => [planner, 'questions.post', question()],
    respond: () =>
      byPerson('questions.respond', ({ type }) => ({
        text: newWord(),
        approved: type === 'approval' ? dice.chance(0.7) : undefined,
      })),
    message: () => byPerson('questions.sendMessageAsUser', () => ({ text: newWord(), key: `${serial}` })),
    upload: () =>
      byPerson('questions.upload', () => ({ upload: 'u', name: newWord(), base64: btoa(`${newWord()} ......`) })),
    delegate() {
      const continues = dice.pick([undefined, ...items.filter(({ status }) => status === 'completed').slice(-2)])?.id;
      const task = { to: 'codex', instruction: newWord(), user: 'ann', notify: true, continues };
      return [planner, 'tasks.post', { ...task, ...common() }];
    },
    claim: () => [codex, 'tasks.claim', { key: `${++serial}`, max: 1 }],
    child: () => byWorker((parent) => ['questions.post', { ...question(), parent }]),
    checkpoint: () => byWorker((fence) => ['tasks.checkpoint', { ...fence, checkpoint: newWord() }]),
    complete: () => byWorker((fence) => ['tasks.complete', { ...fence, result: newWord() }]),
    repeat: () => posts.get(dice.pick([...posts.keys()].slice(-12))),
  };

  async function send(command) {
    const [who, operation, input] = command;
    if (operation.endsWith('.post')) posts.set(input.key, command);
    const result = await cluster.send(who, operation, input);
    if (result) count(result.error?.code ?? operation);
    taken.push(...(result?.value?.tasks ?? []));
    if (who.role === 'user')
      said.push(...wordsIn([input, atob(input.base64 ?? '')]).map((word) => ({ word, by: who.name })));
  }

  async function erase() {
    const target = dice.chance(0.7) ? { about: dice.pick(subjects) } : { user: dice.pick(people) };
    const erasure = { ...target, before: new Set(items.map(({ id }) => id)), saidBefore: said.length };
    erasures.push(erasure);
    const begun = () =>
      records().filter(({ kind, json }) => kind === 'channel' && json && !json.includes('cursor')).length;
    const begunBefore = begun();
    erasure.isOwed = await dice
      .pick(cluster.nodes)
      .server.erase(target)
      .then(
        () => true,
        (error) => {
          if (error.code !== 'unavailable') throw error;
          count('erasure that was cut short');
          return begun() > begunBefore;
        },
      );
  }

  const records = () => [...cluster.journal.values()].flat().flatMap((commit) => commit.records);
  const wordsIn = (value) => JSON.stringify(value).match(new RegExp(words, 'g')) ?? [];

  function isOf({ about, user }, item) {
    return about ? item.about?.includes(about) : item.user === user && !item.users;
  }

  async function check() {
    await cluster.settle();
    const { server, store } = cluster.nodes[0];
    // An erasure that has lost its server waits for the clock, and only then is there nothing left in the outbox.
    const isDrained = await becomesTrue(async () => {
      await Promise.all(cluster.nodes.map((node) => node.server.flush()));
      if ((await server.stats()).outbox === 0) return true;
      await clock.runTo(clock.now() + 10_000);
    });
    demand(16, isDrained, 'a message stays in the outbox.', erasures);
    items = (await cluster.rows()).map(({ data }) => data).filter(({ kind }) => kind === 'question' || kind === 'task');
    const left = await leftoversOf(words, { store });
    const histories = new Map(items.map(({ id }) => [id, []]));
    for (const record of records()) histories.get(record.id)?.push(record);
    const firstOf = (id) => histories.get(id)?.[0];
    const lineOf = (item) => (item ? [item, ...lineOf(firstOf(item.parentId))] : []);
    // A follow-up and a notice quote their task, and have its workflow, as its children do.
    const standing = new Set(
      items.filter(({ erased }) => erased !== 'all').flatMap(({ id }) => wordsIn(histories.get(id))),
    );

    for (const item of items) {
      const history = histories.get(item.id);
      const line = lineOf(history[0]);
      const isOwed = erasures.some(
        (each) => each.isOwed && line.some((one) => each.before.has(one.id) && isOf(each, one)),
      );
      const isStub = item.erased === 'all';
      demand(16, isStub || !isOwed, 'it was not erased.', { item, erasures });
      const sources = [...line, ...lineOf(firstOf(history[0].continues ?? history[0].taskId))];
      const isWanted = erasures.some((each) => sources.some((one) => isOf(each, one)));
      demand(16, !isStub || isWanted, 'nobody asked for it to be erased.', history);
      const [ending, ...later] = history.filter((record) => !isOpen(record));
      const isSameEnding = ({ status, settledAt }) => status === ending.status && settledAt === ending.settledAt;
      demand(1, later.every(isSameEnding), 'erasing changed how it ended.', history);
      if (!isStub) continue;
      count(`erased ${item.parentId ? 'child' : item.kind} that was ${isOpen(history.at(-2)) ? 'open' : 'over'}`);
      const own = wordsIn([history, posts.get(history[0].key) ?? []]).filter((word) => !standing.has(word));
      demand(16, !own.some((word) => left.includes(word)), 'its words are still stored.', { own, left, item });
      demand(16, wordsIn(item).length === 0 && !item.answer?.approved, 'its stub holds too much.', item);
    }
    const keys = items.map(({ id }) => firstOf(id).key);
    demand(5, new Set(keys).size === keys.length, 'an erased key was used again.', keys);
    for (const { user, isOwed, saidBefore } of erasures) {
      const theirs = said
        .slice(0, isOwed ? saidBefore : 0)
        .filter(({ by, word }) => by === user && left.includes(word));
      demand(16, theirs.length === 0, "an erased person's words are still stored.", theirs);
    }
    if (items.some(({ wordsErased }) => wordsErased)) count("shared question that lost a person's words");
  }

  async function round() {
    cluster.hasFaults = true;
    if (dice.chance(0.1)) await clock.runTo(clock.now() + dice.pick([1_000, 21_000]));
    const weights = {
      ask: 5,
      respond: 3,
      message: 2,
      upload: 2,
      delegate: 2,
      claim: 3,
      child: 3,
      checkpoint: 1,
      complete: 2,
      repeat: 2,
    };
    const commands = Array.from({ length: 3 + dice.below(5) }, () => makers[dice.weighted(weights)]()).filter(Boolean);
    await Promise.all([dice.chance(0.35) && erase(), ...commands.map(send)]);
    await check();
  }

  try {
    for (let index = 0; index < servers; index++) await cluster.start(index);
    for (let number = 0; number < rounds; number++) await round();
  } catch (cause) {
    throw new Error(`${cause.message}\n\nRun it alone with MODEL_SEED=${seed}.`, { cause });
  } finally {
    cluster.hasFaults = false;
    await Promise.all(cluster.nodes.map(({ server }) => server.close()));
  }
}
