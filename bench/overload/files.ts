// Answers with as many bytes of files as the limits allow.
import { randomBytes } from 'node:crypto';
import { figure } from '../report.ts';
import { type Case, everyStore, plainQuestion, range, type Stage } from './stage.ts';

const MIB = 1024 * 1024;

function largeAnswers(title: string, people: number): Case {
  return {
    title,
    stores: everyStore,
    async run(stage: Stage) {
      const server = await stage.serve();
      const agent = stage.agent(server, 'planner');
      const contents = [10, 10, 5].map((size) => randomBytes(stage.scaled(size * MIB)));
      const bystander = stage.user(server, 'bystander');
      const start = performance.now();
      const answering = Promise.all(
        range(people).map(async (number) => {
          const { id } = await agent.questions.post({ ...plainQuestion, allowFiles: true }, { user: `user ${number}` });
          const files = contents.map((content) => new File([content], 'video.bin'));
          await stage.user(server, `user ${number}`, number % 2 ? 'http' : 'socket').respond(id, { files });
          const back = await Promise.all(files.map((_, index) => agent.questions.file(id, index)));
          const bytes = await Promise.all(back.map((file) => file.arrayBuffer()));
          return contents.every((content, index) => content.equals(new Uint8Array(bytes[index] as ArrayBuffer)));
        }),
      );
      let [isOver, slowestMs] = [false, 0];
      const ended = answering.finally(() => {
        isOver = true;
      });
      ended.catch(() => {});
      for (const other = stage.agent(server, 'other'); !isOver; ) {
        const askedAt = performance.now();
        await bystander.respond((await other.questions.post(plainQuestion, { user: 'bystander' })).id, { text: 'Yes' });
        slowestMs = Math.max(slowestMs, performance.now() - askedAt);
        await stage.until(() => isOver, 50);
      }
      const holds = (await ended).every(Boolean);
      return {
        holds,
        detail: `up and down again in ${figure(performance.now() - start)} ms; a bystander waited ${figure(slowestMs)} ms at most`,
      };
    },
  };
}

export const largeAnswer: Case = largeAnswers('an answer with 25 MiB of files', 1);
/** As many as the memory store has room for by default. */
export const manyLargeAnswers: Case = largeAnswers('seven such answers at once', 7);
