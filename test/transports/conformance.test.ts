import { EventEmitter } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { messagePortTransport } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { describeTransport } from 'askuser/testing/conformance';
import { networkTransports } from './network.ts';

describeTransport('local', (server, { principal }) => localTransport(server, principal));

for (const [name, transportTo] of Object.entries(networkTransports)) {
  describeTransport(name, async (server, context) =>
    transportTo({ ...context, ...(await server.listen({ port: 0 })) }),
  );
}

/** Electron's MessagePortMain: an emitter of events with `data`, which holds them back until `start()`. */
function asElectronPort(port) {
  const emitter = new EventEmitter();
  port.on('close', () => emitter.emit('close'));
  return Object.assign(emitter, {
    postMessage: (message) => port.postMessage(message),
    start() {
      port.onmessage = ({ data }) => emitter.emit('message', { data, ports: [] });
    },
  });
}

/** A browser's port has none of Node's emitter methods, and tells of no closing. */
function asWebPort(port) {
  return {
    postMessage: (message) => port.postMessage(message),
    start: () => port.start(),
    addEventListener: (type, listener) => type === 'message' && port.addEventListener(type, listener),
    removeEventListener: (type, listener) => port.removeEventListener(type, listener),
  };
}

for (const [name, serverEnd, clientEnd] of [
  ['message port', (port) => port, (port) => port],
  ["Electron's ports", asElectronPort, asWebPort],
  ["Electron's ports, reversed", asWebPort, asElectronPort],
]) {
  describeTransport(name, (server, { principal, onClose }) => {
    const { port1, port2 } = new MessageChannel();
    server.acceptPort(serverEnd(port1), principal);
    onClose(() => port1.close());
    return messagePortTransport(clientEnd(port2));
  });
}
