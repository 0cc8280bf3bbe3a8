import { once } from 'node:events';
import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect, onTestFinished } from 'vitest';
import { createLocalServer } from '../support/server.ts';

export const MINUTE = 60_000;
export const text = { type: 'text', question: 'Which region?' };
export const approval = { type: 'approval', question: 'Refund?', action: { name: 'refund', input: { amount: 5 } } };
export const links = { url: 'https://ask.example.com/', secret: 's'.repeat(32) };

/** A channel that writes down what it is told. `onSend` runs first in each call, to fail or to hold it. */
export function recording(overrides = {}) {
  const channel = {
    name: 'notes',
    people: { default: 'home' },
    calls: [],
    notices: [],
    listeners: new Set(),
    onSend: (_message) => {},
    shown: () =>
      channel.calls.map(
        ({ address, question, receipt }) => `${receipt ? 'edit' : 'send'} ${address} ${question.status}`,
      ),
    async check() {},
    async reconcile(message, host) {
      channel.host = host;
      await channel.onSend(message);
      channel.calls.push(message);
      if (!message.receipt) await message.save({ number: channel.calls.length });
    },
    async notify(notice) {
      await channel.onSend(notice);
      channel.notices.push(notice);
    },
    async listen(host, signal) {
      channel.host = host;
      channel.listeners.add(signal);
      await once(signal, 'abort');
      channel.listeners.delete(signal);
    },
    ...overrides,
  };
  return channel;
}

export function failing(channel, error, times = 1) {
  const failures = { left: times, made: 0 };
  channel.onSend = () => {
    if (failures.left-- <= 0) return;
    failures.made++;
    throw error;
  };
  return failures;
}

/** Holds the channel's next call until `release`. */
export function holding(channel) {
  const held = {};
  held.started = new Promise((started) => {
    channel.onSend = (message) => {
      channel.onSend = () => {};
      started(message);
      return new Promise((resolve, reject) => {
        held.release = resolve;
        message.signal.addEventListener('abort', reject);
      });
    };
  });
  return held;
}

export function start(
  channels,
  { isRealTime = false, clock = isRealTime ? undefined : manualClock(), limits, ...options } = {},
) {
  const errors = [];
  const server = createLocalServer({
    clock,
    channels,
    limits: { pollMs: 20, maxTimeoutMs: 60 * MINUTE, ...limits },
    onEvent: (event) => event.type === 'error' && errors.push(event.error.message),
    ...options,
  });
  const clients = [];
  const clientOf = (create, nameOption) => (name, principal) => {
    const client = create({ transport: localTransport(server, principal), [nameOption]: name });
    clients.push(client);
    return client;
  };
  const [newAgent, newUser] = [clientOf(createAgentClient, 'name'), clientOf(createUserClient, 'user')];
  const agent = newAgent();
  async function close() {
    await Promise.all(clients.map((client) => client.close()));
    await server.close();
  }
  onTestFinished(async () => {
    await close();
    if (!options.store) expect(clock.pendingTimers()).toBe(0);
  });
  return {
    ...{ server, clock, errors, agent, user: newUser(), newAgent, newUser, close },
    /** Posts, and waits until the channels have been tried. */
    async post(question = text, given = {}) {
      const posted = await agent.questions.post(question, given);
      await server.flush();
      return posted;
    },
    async pass(ms) {
      await server.flush();
      await clock.advance(ms);
      await server.flush();
    },
  };
}
