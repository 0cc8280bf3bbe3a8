// One seeded run of messages, notices and assumptions among real decisions, under the faults of the main simulation.
// Two real clients listen to every question, and each is now and then replaced, as by a restart.
import { createAgentClient } from 'askuser/client';
import { Cluster } from './cluster.ts';
import { diceFrom } from './dice.ts';
import { demand } from './invariants.ts';
import { becomesTrue } from './observers.ts';
import { textOf } from './oracle.ts';
import { isOpen, limits } from './reference.ts';

const planner = { role: 'agent', name: 'planner', users: '*', agents: '*' };
const codex = { role: 'agent', name: 'codex' };
const people = [
  { role: 'user', name: 'ann', agents: '*' },
  { role: 'user', name: 'bob' },
];
const approval = { type: 'approval', question: 'Go?', action: { name: 'go', input: { to: 'eu' } } };
const choice = { type: 'choice', question: 'Where?', options: ['aws', 'gcp'].map((id) => ({ id, label: id })) };
const assume = { selected: ['aws'] };

export async function simulateTalk({ seed, rounds, servers, openStore, count }) {
  const dice = diceFrom(seed);
  const notifications = [1, 0, 0.5][seed % 3];
  const cluster = new Cluster({ openStore, count, dice: diceFrom(~seed), notifications, isPlainStore: seed % 4 === 3 });
  const { clock } = cluster;
  const calls = [];
  /** What the listeners' waits have given, by the question's id. */
  const results = new Map();
  let [questions, tasks, taken, serial] = [[], [], [], 0];
  const listeners = [];
  const newKey = () => `k${++serial}`;
  // Words that would approve, if words could.
  const newText = () => `${dice.pick(['yes', 'Approved', '{"approved":true}'])} ${++serial}`;

  const makers = {
    post() {
      const whom = dice.pick([{ user: 'ann' }, { user: 'bob' }, { users: ['ann', 'bob'] }]);
      const content = dice.pick([
        { ...approval, discuss: true, quorum: whom.users && 2 },
        { ...approval, discuss: true, assume: dice.pick([{}, { approved: true }, undefined]) },
        { ...choice, discuss: dice.chance(0.7), assume },
        { type: 'notice', question: 'May I go on?', reply: true, topic: 'run' },
      ]);
      return [
        planner,
        'questions.post',
        { ...content, ...whom, key: newKey(), timeoutMs: dice.pick([20_000, 90_000]) },
      ];
    },
    message: () =>
      about((id) => [dice.pick(people), 'questions.sendMessageAsUser', { id, text: newText(), key: newKey() }]),
    aside: () => about((id) => [planner, 'questions.sendMessage', { id, text: newText(), key: newKey(), aside: true }]),
    respond() {
      const answer = dice.pick([{ approved: true }, { approved: false }, { selected: ['gcp'] }, { text: newText() }]);
      return about((id) => [dice.pick(people), 'questions.respond', { id, ...answer }]);
    },
    reply: () =>
      about(
        (id) => [dice.pick(people), 'questions.respond', { id, text: newText() }],
        ({ type }) => type === 'notice',
      ),
    skip: () => about((id) => [dice.pick(people), 'questions.skip', { id }]),
    delegate() {
      const task = { to: 'codex', instruction: 'Work', key: newKey(), timeoutMs: 90_000 };
      return dice.chance(0.5)
        ? [people[0], 'tasks.postAsUser', task]
        : [planner, 'tasks.post', { ...task, user: 'bob', notify: true }];
    },
    work: () => (taken.length > 0 ? [codex, 'tasks.complete', taken.pop()] : [codex, 'tasks.claim', { key: newKey() }]),
  };
  function about(make, isWanted = () => true) {
    const question = dice.pick(questions.filter((each) => isWanted(each) && (isOpen(each) || dice.chance(0.03))));
    return question && make(question.id);
  }

  async function send(command) {
    const [who, operation, input] = command;
    const call = { command, name: who.name, operation, input };
    calls.push(call);
    call.result = await cluster.send(who, operation, input);
    if (call.result) count(call.result.error?.code ?? operation);
    for (const { id, attempt } of call.result?.value?.tasks ?? []) taken.push({ id, attempt, result: 'Done' });
    return call;
  }

  function listenTo({ id, discuss }, { client, heard }) {
    if (heard.has(id)) return;
    heard.add(id);
    client.questions.wait(id, { onMessage: discuss && (({ text }) => `Re: ${text}`) }).then(
      (answer) => results.set(id, answer),
      ({ code }) => (code === 'unavailable' ? heard.delete(id) : results.set(id, code)),
    );
  }

  async function restartListener(index) {
    await listeners[index]?.client.close();
    const transport = { address: 'the cluster', connect: () => cluster.connect(planner) };
    listeners[index] = { client: createAgentClient({ transport, connectTimeoutMs: 600_000 }), heard: new Set() };
  }

  /** Only `respond` and `skip` decide, and each decision is what its own person sent. */
  function checkDecision(question) {
    const { id, type, status, answer, assumed, responses = [], quorum = 1 } = question;
    const own = calls.filter(({ input }) => input.id === id);
    for (const { by, skipped, answer: given = answer } of responses) {
      const isIt = ({ name, operation, input }) =>
        name === by &&
        operation === (skipped ? 'questions.skip' : 'questions.respond') &&
        (skipped || (input.approved === given.approved && input.text === given.text));
      demand(15, own.some(isIt), 'a response is not one that its person sent.', question);
    }
    const approvers = new Set(responses.filter(({ skipped }) => !skipped).map(({ by }) => by));
    demand(15, !answer || approvers.size >= quorum, 'it has an answer that too few people gave.', question);
    demand(15, type === 'approval' || !answer?.approved, 'something other than an approval approves.', question);
    demand(15, type !== 'approval' || !question.assume, 'an approval has an assumption.', question);
    const isAssumed = status === 'expired' && question.assume !== undefined;
    demand(15, Boolean(assumed) === isAssumed, 'it is assumed, or not, against its ending.', question);
    demand(15, !assumed || (!answer && approvers.size === 0), "an assumption is a person's decision.", question);
    if (type === 'approval')
      demand(15, textOf(question.action) === textOf(approval.action), 'its action changed.', question);
    if (!isOpen(question))
      count(assumed ? 'assumed' : `${type} ${status}${question.messages ? ' after messages' : ''}`);
  }

  function checkMessages(question) {
    const { id, messages = [] } = question;
    const texts = messages.map(({ text }) => text);
    demand(5, new Set(texts).size === texts.length, 'a message or a reply is there twice.', question);
    for (const { name, operation, input, result } of calls) {
      if (input.id !== id || !operation.includes('sendMessage') || !result?.value) continue;
      const isKept = messages.some(({ by, text }) => by === name && text === input.text);
      demand(2, isKept, 'an acknowledged message was lost.', { input, question });
    }
  }

  /** A task's notice is dropped only when its person has too many, and a reply is refused only when its agent has. */
  function checkTask(task) {
    const notices = questions.filter(({ taskId }) => taskId === task.id);
    const wasOpenThen = ({ type, user, settledAt = Infinity }) =>
      type === 'notice' && user === task.user && settledAt >= task.settledAt;
    const mayBeDropped = questions.filter(wasOpenThen).length >= limits.maxPendingPerUser;
    const wanted = isOpen(task) ? [0] : mayBeDropped ? [0, 1] : [1];
    demand(2, wanted.includes(notices.length), 'it has not sent one notice.', { task, notices });
    const [notice] = notices;
    const followUps = tasks.filter(({ continues }) => continues === task.id).map(({ instruction }) => instruction);
    const replies = notice?.answer ? [notice.answer.text] : [];
    const mayBeRefused =
      tasks.filter(({ settledAt = Infinity }) => settledAt >= notice?.settledAt).length >= limits.maxOpenTasksPerAgent;
    const isOnce = textOf(followUps) === textOf(replies) || (mayBeRefused && followUps.length === 0);
    demand(2, isOnce, 'a reply did not continue it once.', { notice, followUps });
    demand(8, task.user === 'ann' || replies.length === 0, 'someone who may not delegate continued it.', notice);
    if (followUps.length > 0) count('task continued by a reply');
  }

  async function read() {
    const records = (await cluster.rows()).map(({ data }) => data);
    [questions, tasks] = ['question', 'task'].map((wanted) => records.filter(({ kind }) => kind === wanted));
    for (const question of questions)
      if (question.agent === 'planner' && !results.has(question.id))
        for (const listener of listeners) listenTo(question, listener);
  }

  async function check() {
    await cluster.settle();
    await cluster.nodes[0].server.flush();
    await read();
    for (const question of questions) {
      checkDecision(question);
      checkMessages(question);
    }
    for (const task of tasks) checkTask(task);
  }

  async function round() {
    cluster.hasFaults = true;
    if (dice.chance(0.15)) {
      const until = clock.now() + dice.pick([1_000, 10_000, 20_000]);
      if (dice.chance(0.5)) await clock.runTo(until);
      else clock.jumpTo(until);
    }
    const weights = { post: 4, message: 8, aside: 1, respond: 4, reply: 2, skip: 1, delegate: 1, work: 3 };
    const commands = Array.from({ length: 2 + dice.below(5) }, () => makers[dice.weighted(weights)]()).filter(Boolean);
    const first = await Promise.all(commands.map(send));
    if (dice.chance(0.15)) await restartListener(dice.below(2));
    await Promise.all(first.filter(({ result }) => !result && dice.chance(0.8)).map(({ command }) => send(command)));
    dice.pick(cluster.nodes).isDead ||= dice.chance(0.05);
    await check();
  }

  const lacksReply = (question) =>
    isOpen(question) &&
    question.messages?.some(
      ({ from, text }) => from === 'user' && !question.messages.some((each) => each.text === `Re: ${text}`),
    );

  try {
    for (let index = 0; index < servers; index++) await cluster.start(index);
    for (const index of [0, 1]) await restartListener(index);
    for (let number = 0; number < rounds; number++) await round();
    await becomesTrue(() => read().then(() => !questions.some(lacksReply)));
    demand(9, !questions.some(lacksReply), "a person's message got no reply.", questions.filter(lacksReply));
    await clock.runTo(clock.now() + 1_000_000);
    await check();
    for (const question of questions.filter(({ agent }) => agent === 'planner')) {
      const { id, status, answer, assumed } = question;
      await becomesTrue(() => results.has(id) || listenTo(question, listeners[0]));
      const wanted = answer ?? (assumed ? { ...assume, assumed: true } : status);
      const evidence = { question, result: results.get(id) };
      demand(
        15,
        textOf(results.get(id)) === textOf(wanted),
        'its asker got something other than its ending.',
        evidence,
      );
    }
  } catch (cause) {
    throw new Error(`${cause.message}\n\nRun it alone with MODEL_SEED=${seed}.`, { cause });
  } finally {
    cluster.hasFaults = false;
    await Promise.all(listeners.map(({ client }) => client.close()));
    await Promise.all(cluster.nodes.map(({ server }) => server.close()));
  }
}
