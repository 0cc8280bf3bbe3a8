import { randomUUID } from 'node:crypto';
import { type AgentClient, isAskUserError } from 'askuser/client';
import { isScenario, type ScenarioName, scenarios } from './scenarios.ts';
import type { Stage } from './stage.ts';

export interface Activity {
  lines: { id: string; workflow: string; text: string }[];
  running: ScenarioName[];
}

/** Plays scenarios, one run of each at a time, and keeps what the agent said. */
export class Runs {
  readonly #agent: AgentClient;
  readonly #running = new Set<ScenarioName>();
  readonly #finished = new Set<ScenarioName>();
  #lines: Activity['lines'] = [];
  #isClosed = false;

  constructor(agent: AgentClient) {
    this.#agent = agent;
  }

  get activity(): Activity {
    return { lines: this.#lines, running: [...this.#running] };
  }

  /** After a restart, plays again the runs that were waiting. Their keys bring back the answers already given. */
  async resume(): Promise<void> {
    for (const notices of [false, true]) {
      const { items } = await this.#agent.questions.list({ status: 'pending', notices });
      for (const { metadata } of items)
        if (isScenario(metadata?.name)) this.start(metadata.name, String(metadata.runId));
    }
  }

  /** The first question waits for a page to open, so that it has not expired by the time that someone looks. */
  welcome(): void {
    if (!this.#finished.has('release')) this.start('release');
  }

  async start(name: ScenarioName, runId: string = randomUUID()): Promise<void> {
    if (this.#running.has(name)) return;
    this.#running.add(name);
    const { workflow, play } = scenarios[name];
    let step = 0;
    const nextStep = <Options extends object>(options?: Options) => ({
      ...options,
      workflow,
      key: `${runId}/${step++}`,
      metadata: { name, runId },
    });
    const stage: Stage = {
      ask: (question, options) => this.#agent.askUser(question, nextStep(options)),
      approve: (request, options) => this.#agent.askApproval(request, nextStep(options)),
      notify: (notice, options) => this.#agent.notify(notice, nextStep(options)),
      questions: this.#agent.questions,
      say: (text) => {
        this.#lines = [...this.#lines.slice(-99), { id: randomUUID(), workflow, text }];
        // A person's text could hold escape codes, which a terminal would obey.
        console.log(`[${workflow}] ${text.replace(/\p{Cc}/gu, ' ')}`);
      },
    };
    try {
      await play(stage);
      this.#finished.add(name);
    } catch (error) {
      if (!this.#isClosed) stage.say(explain(error));
    }
    this.#running.delete(name);
  }

  /** Pending questions stay in the store, for the next start. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.#agent.close();
  }
}

function explain(error: unknown): string {
  if (isAskUserError(error, 'expired')) return 'The question expired, so I stopped and changed nothing.';
  if (isAskUserError(error, 'breaker_open')) {
    const seconds = Math.ceil((Number(error.retryAt) - Date.now()) / 1000);
    return `The breaker is open: you seem to be away, so I was refused at once. I can ask here again in ${seconds} s.`;
  }
  return `I had to stop: ${error instanceof Error ? error.message : error}`;
}
