// Another account on the machine. It is started as root, and gives that up before it does anything.
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { WebSocket } from 'ws';

const NOBODY = 65_534;
const { job, ...given } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
process.setgroups([]);
process.setgid(NOBODY);
process.setuid(NOBODY);

async function request({ url, method, body, token }) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const init = { method, headers, body: method === 'GET' ? undefined : JSON.stringify(body) };
  const response = await fetch(url, init);
  return { what: `${method} ${new URL(url).pathname}`, status: response.status, text: await response.text() };
}

function overSocket({ url, method, path, input }) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}?connectionParams=1`);
  socket.on('open', () => {
    socket.send(JSON.stringify({ method: 'connectionParams', data: {} }));
    socket.send(JSON.stringify({ id: 1, method, params: { path, input: { json: input } } }));
  });
  return new Promise((resolve) =>
    socket.on('message', (data) => {
      const { error, result } = JSON.parse(data);
      if (result?.type === 'started') return;
      socket.terminate();
      resolve({ what: `socket ${path}`, status: error?.json.data.httpStatus ?? 200, text: String(data) });
    }),
  );
}

function read(path) {
  try {
    return path.endsWith('/') ? readdirSync(path).join() : readFileSync(path, 'latin1');
  } catch (error) {
    return error.code;
  }
}

const jobs = {
  async call({ requests, frames, paths }) {
    const replies = await Promise.all([...requests.map(request), ...frames.map(overSocket)]);
    // This is more than a pipe holds, so an exit straight away would cut it short.
    process.stdout.write(JSON.stringify({ replies, files: paths.map(read) }), () => process.exit(0));
  },

  /** Takes the port, prints all that it is sent, and passes that on to a server that would approve it. */
  listen({ port, relayTo }) {
    createServer((socket) => {
      const onward = connect(relayTo, '127.0.0.1').on('error', () => socket.destroy());
      socket.on('error', () => onward.destroy()).on('data', (chunk) => process.stdout.write(chunk));
      socket.pipe(onward).pipe(socket);
    }).listen(port, '127.0.0.1', () => process.stderr.write('listening'));
  },
};
await jobs[job](given);
