// Slack's end of Socket Mode: each envelope goes to one of the app's connections, which must acknowledge it in time.
import { randomUUID } from 'node:crypto';
import { WebSocketServer } from 'ws';
import { DEADLINE_MS } from './web-api.ts';

const mostConnections = 10;
const mostRetries = 3;

export function socketMode(http, now) {
  const server = new WebSocketServer({ server: http, verifyClient: ({ req }) => tickets.delete(req.url) });
  const tickets = new Set();
  const waiting = new Set();
  const unacknowledgedEvents = [];
  const connections = () => [...server.clients].filter((socket) => socket.readyState === socket.OPEN);
  const tell = (socket, message) => socket.send(JSON.stringify(message));
  let turn = 0;

  server.on('connection', (socket) => {
    socket.on('error', () => {});
    socket.on('close', () => {
      for (const delivery of waiting) if (delivery.socket === socket) delivery.end();
    });
    socket.on('message', (data) => {
      const { envelope_id, payload } = JSON.parse(data);
      expire();
      for (const delivery of waiting) if (delivery.id === envelope_id) delivery.end(payload ?? {});
    });
    const count = connections().length;
    if (count <= mostConnections) return tell(socket, { type: 'hello', num_connections: count });
    tell(socket, { type: 'disconnect', reason: 'too_many_websockets' });
    socket.close();
  });

  function expire() {
    for (const delivery of waiting) if (now() - delivery.at > DEADLINE_MS) delivery.end();
  }

  /** Resolves with the acknowledgement's payload, or with undefined if none came in time. */
  function deliver(envelope) {
    const all = connections();
    const socket = all[turn++ % all.length];
    if (!socket) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const delivery = { id: randomUUID(), socket, at: now(), end };
      function end(payload) {
        waiting.delete(delivery);
        resolve(payload);
      }
      waiting.add(delivery);
      tell(socket, { envelope_id: delivery.id, ...envelope });
    });
  }

  async function deliverEvent(payload, attempt = 0) {
    const ack = await deliver({ type: 'events_api', payload, retry_attempt: attempt, accepts_response_payload: false });
    if (!ack && attempt < mostRetries) unacknowledgedEvents.push([payload, attempt + 1]);
    return ack;
  }

  return {
    newPath() {
      const path = `/link?ticket=${randomUUID()}`;
      tickets.add(path);
      return path;
    },
    connections: () => connections().length,
    expire,
    /** Slack sends a press once. If that fails, it shows the person a warning. */
    deliverInteraction: (payload) =>
      deliver({ type: 'interactive', payload, accepts_response_payload: payload.type === 'view_submission' }),
    deliverEvent,
    /** Sends again the events that were not acknowledged, as Slack does three times. */
    redeliver: () => Promise.all(unacknowledgedEvents.splice(0).map((event) => deliverEvent(...event))),
    /** Asks the app to connect anew, as Slack does every few hours. Gives a function that ends the old connections. */
    refresh() {
      const old = connections();
      for (const socket of old) tell(socket, { type: 'disconnect', reason: 'refresh_requested' });
      return () => old.map((socket) => socket.close());
    },
    drop() {
      for (const socket of server.clients) socket.terminate();
    },
  };
}
