import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy to a server on this machine, which can lose what passes through it. */
export async function startProxy(targetUrl) {
  const pairs = new Set();
  const proxy = {
    url: '',
    targetUrl,
    /** Chunks that have arrived, either way, and how many of them were lost. */
    chunks: 0,
    lost: 0,
    /** The chunk with this number is lost, and every connection is cut. */
    cutAtChunk: undefined,
    /** Until `cut()`, nothing that goes this way arrives: 'up' to the server, or 'down' from it. */
    losing: undefined,
    isRefusing: false,

    cut() {
      proxy.losing = undefined;
      for (const { sockets } of pairs) for (const socket of sockets) socket.destroy();
      pairs.clear();
    },
    /** The open connections carry nothing more, not even their closing. New ones work. */
    blackhole() {
      for (const pair of pairs) pair.isDead = true;
    },
    close() {
      proxy.cut();
      listener.close();
    },
  };

  const listener = createServer({ noDelay: true }, (client) => {
    if (proxy.isRefusing) return client.resetAndDestroy();
    const server = connect({ port: Number(new URL(proxy.targetUrl).port), host: '127.0.0.1', noDelay: true });
    const pair = { sockets: [client, server], isDead: false };
    pairs.add(pair);
    for (const [from, to, way] of [
      [client, server, 'up'],
      [server, client, 'down'],
    ]) {
      from.on('error', () => {});
      from.on('close', () => pair.isDead || to.end());
      from.on('data', (chunk) => {
        if (++proxy.chunks === proxy.cutAtChunk) proxy.cut();
        if (pair.isDead || proxy.losing === way || to.destroyed) proxy.lost++;
        else to.write(chunk);
      });
    }
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  proxy.url = `http://127.0.0.1:${listener.address().port}`;
  return proxy;
}
