// A coding agent's process whose words come from a test: it passes its input and output to the port that it is given.
import { connect } from 'node:net';

const socket = connect(Number(process.argv[2]), '127.0.0.1');
socket.write(`${JSON.stringify({ pid: process.pid, cwd: process.cwd(), env: process.env, args: process.argv })}\n`);
process.stdin.pipe(socket).pipe(process.stdout);
socket.on('end', () => process.stdin.destroy());
