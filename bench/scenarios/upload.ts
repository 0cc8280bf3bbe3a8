import { randomBytes } from 'node:crypto';
import { createAgentClient, createUserClient, httpTransport, webSocketTransport } from 'askuser/client';
import { runsOf, Timings } from '../everyday/timings.ts';
import { type Lab, storeKinds } from '../lab.ts';
import { figure, storeNames } from '../report.ts';
import { startSubject } from '../subject.ts';

const transports = { WebSocket: webSocketTransport, HTTP: httpTransport };

/** A person answers with a file that cannot be compressed, and the agent reads it. The server has a process of its own. */
export async function upload(lab: Lab): Promise<void> {
  const timings = new Timings();
  for (const kind of lab.chosen(storeKinds)) {
    for (const [name, transportTo] of Object.entries(transports)) {
      const server = startSubject();
      const transport = transportTo({ url: await server.serve(lab.place(kind)) });
      const [agent, user] = [createAgentClient({ transport }), createUserClient({ transport })];
      const row = `${storeNames[kind]}, ${name}`;
      for (let turn = 0; turn < runsOf(lab); turn++) {
        for (const kilobytes of [1_000 * lab.scale, 10_000 * lab.scale]) {
          const content = randomBytes(kilobytes * 1_000);
          const { id } = await agent.questions.post({ type: 'text', question: 'What broke?', allowFiles: true });
          const answer = { text: 'This', files: [new File([content], 'recording.bin')] };
          await timings.time(row, `sending ${figure(kilobytes)} KB`, () => user.respond(id, answer));
          const file = await timings.time(row, `reading ${figure(kilobytes)} KB`, () => agent.questions.file(id, 0));
          if (!content.equals(new Uint8Array(await file.arrayBuffer()))) throw new Error('The file came back changed.');
        }
      }
      await Promise.all([agent.close(), user.close()]);
      await server.end();
    }
  }
  timings.print('An answer with a file');
}
