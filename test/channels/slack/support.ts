import { slack as slackChannel } from 'askuser/channels/slack';
import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect, onTestFinished } from 'vitest';
import { createLocalServer } from '../../support/server.ts';
import { unpaced } from '../stated-limits.ts';
import { labelsOf, startSlack, wordsOf } from './stand-in/index.ts';

export const links = { url: 'https://ask.example.com', secret: 'a secret of more than thirty-two characters' };
export const people = { alice: 'UALICE0001', bob: 'UBOB000001' };

export const regions = {
  type: 'choice',
  question: 'Which region?',
  multiple: false,
  options: [
    { id: 'eu', label: 'Europe' },
    { id: 'us', label: 'America' },
  ],
};
export const refund = {
  type: 'approval',
  question: 'Refund order 42?',
  action: { name: 'refund', input: { amount: 120 } },
};

/** The stand-in and its people, on a clock that servers share. */
export async function workspace(options) {
  const clock = manualClock(Date.UTC(2027, 0, 31, 9));
  const slack = await startSlack({ clock, ...options });
  return { clock, slack, alice: slack.person(people.alice), bob: slack.person(people.bob) };
}

/** A server with the channel. Closes with the test. */
export function startServer({ clock, slack }, { channel, ...options } = {}) {
  const errors = [];
  const server = createLocalServer({
    clock,
    channels: [unpaced(slackChannel({ ...slack.options, people, ...channel }))],
    onEvent: (event) => event.type === 'error' && errors.push(event.error.message),
    ...options,
  });
  const transport = localTransport(server);
  const agent = createAgentClient({ transport, name: 'deployer', user: 'alice' });
  const user = createUserClient({ transport, user: 'alice' });
  async function close() {
    await Promise.all([agent.close(), user.close()]);
    await server.close();
  }
  onTestFinished(close);
  return { server, agent, user, errors, close };
}

export async function connected(options) {
  const place = await workspace();
  const started = startServer(place, options);
  const { server, agent } = started;
  await expect.poll(place.slack.connections).toBe(1);
  return {
    ...place,
    ...started,
    /** Resolves once the question has been sent, with a function that gives it as it then is. */
    async ask(question, given) {
      const { id } = await agent.questions.post(question, given);
      await server.flush();
      return Object.assign(() => agent.questions.get(id), { id });
    },
    /** The person's last message, once all that is due has been sent. */
    async card(person = place.alice) {
      await server.flush();
      const message = person.messages().at(-1);
      return { words: wordsOf(message), buttons: labelsOf(message) };
    },
  };
}

export async function openModal(person, label, message) {
  person.modal = undefined;
  await person.press(label, message);
  await expect.poll(() => person.modal).toBeDefined();
}
