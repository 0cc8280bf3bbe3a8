import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between a store and PostgreSQL, as a network that can go silent or a pooler that refuses LISTEN. */
export async function startProxy(postgres) {
  const sockets = new Set();
  const proxy = { url: '', isSilent: false, refusesListen: false, refused: 0 };
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(postgres.port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy());
      from.on('end', () => proxy.isSilent || to.end());
      from.on('data', (chunk) => {
        if (proxy.isSilent) return;
        if (!(proxy.refusesListen && chunk.includes('listen askuser_'))) return void to.write(chunk);
        proxy.refused++;
        // Of the same length, so that the database answers with an error.
        to.write(Buffer.from(chunk.toString('latin1').replace('listen', 'no way'), 'latin1'));
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  proxy.url = postgres.url.replace(`:${postgres.port}`, `:${server.address().port}`);
  return proxy;
}
