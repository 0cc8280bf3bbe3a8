// Prometheus's text format. No label holds a tenant or a caller's name: those would leak, and grow without bound.
import type { ServerEvent } from './events.ts';
import type { ChannelHealth, Stats } from './monitor.ts';

export const METRICS_CONTENT_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

/** Each sample is what follows the metric's name, such as `{status="answered"}`, and its value. */
type Samples = Record<string, number>;

const answerBuckets = [1, 5, 15, 60, 300, 3_600, 86_400];

/** Counts one server's events since it started. */
export class Metrics {
  #asked = 0;
  #granted = 0;
  #posted = 0;
  #parked = 0;
  #errors = 0;
  #answerSeconds = 0;
  readonly #answersWithin = answerBuckets.map((most) => ({ most, count: 0 }));
  // Every series starts at zero, or `rate()` would miss its first event.
  readonly #settled: Samples = { answered: 0, denied: 0, skipped: 0, expired: 0, cancelled: 0 };
  readonly #ended: Samples = { completed: 0, failed: 0, expired: 0, cancelled: 0 };
  readonly #webhooks: Samples = { delivered: 0, failed: 0, abandoned: 0 };

  count(event: ServerEvent): void {
    if (event.type === 'question.asked') this.#asked++;
    else if (event.type === 'question.settled') raise(this.#settled, event.status);
    else if (event.type === 'task.posted') this.#posted++;
    else if (event.type === 'task.parked') this.#parked++;
    else if (event.type === 'task.ended') raise(this.#ended, event.status);
    else if (event.type === 'error') this.#errors++;
    else if ('receiver' in event) raise(this.#webhooks, event.type.slice('webhook.'.length));
    if (event.type !== 'question.settled' || event.status !== 'answered') return;
    if (event.via === 'grant') {
      this.#granted++;
      return;
    }
    const seconds = (event.durationMs ?? 0) / 1000;
    this.#answerSeconds += seconds;
    for (const bucket of this.#answersWithin) if (seconds <= bucket.most) bucket.count++;
  }

  /** With no `stats`, because the store is down, the gauges are left out and the counters remain. */
  render(stats: Stats | undefined, channels: readonly ChannelHealth[] = []): string {
    // What a grant approved says nothing of how long people take.
    const answered = (this.#settled.answered ?? 0) - this.#granted;
    const answers: Samples = {
      ...Object.fromEntries(this.#answersWithin.map(({ most, count }) => [`_bucket{le="${most}"}`, count])),
      '_bucket{le="+Inf"}': answered,
      _sum: this.#answerSeconds,
      _count: answered,
    };
    return [
      family('store_up', 'gauge', 'Whether the store answered.', stats ? 1 : 0),
      ...(stats ? gauges(stats) : []),
      channels.length > 0 ? deafness(channels) : '',
      family('questions_asked_total', 'counter', 'Questions asked.', this.#asked),
      family('questions_settled_total', 'counter', 'Questions ended.', labelled('status', this.#settled)),
      family('approvals_granted_total', 'counter', 'Approvals given by a grant.', this.#granted),
      family('answer_duration_seconds', 'histogram', 'From asking to the answer.', answers),
      family('tasks_posted_total', 'counter', 'Tasks posted.', this.#posted),
      family('tasks_parked_total', 'counter', 'Times that a task was parked by a usage limit.', this.#parked),
      family('tasks_ended_total', 'counter', 'Tasks ended.', labelled('status', this.#ended)),
      family('webhook_attempts_total', 'counter', 'Attempts to send a webhook.', labelled('outcome', this.#webhooks)),
      family('errors_total', 'counter', 'Failures of the server, its store, a webhook or a channel.', this.#errors),
    ].join('');
  }
}

function gauges({ questions, tasks, outbox, connections, subscriptions }: Stats): string[] {
  return [
    family('questions_pending', 'gauge', 'Pending questions in the store.', questions.pending),
    family('tasks_open', 'gauge', 'Open tasks in the store.', labelled('status', tasks)),
    family('outbox_messages', 'gauge', 'Webhooks and cancellations yet to be delivered.', outbox),
    family('connections', 'gauge', 'Open WebSockets on this server.', connections),
    family('subscriptions', 'gauge', 'Open feeds and long polls on this server.', subscriptions),
  ];
}

function deafness(channels: readonly ChannelHealth[]): string {
  const samples = Object.fromEntries(channels.map(({ name, deaf }) => [name, deaf ? 1 : 0]));
  return family('channel_deaf', 'gauge', 'Whether a channel cannot take answers here.', labelled('channel', samples));
}

function raise(counts: Samples, key: string): void {
  counts[key] = (counts[key] ?? 0) + 1;
}

function labelled(label: string, counts: Samples): Samples {
  return Object.fromEntries(Object.entries(counts).map(([value, count]) => [`{${label}="${value}"}`, count]));
}

function family(shortName: string, type: string, help: string, samples: number | Samples): string {
  const name = `askuser_${shortName}`;
  const lines = Object.entries(typeof samples === 'number' ? { '': samples } : samples).map(
    ([suffix, value]) => `${name}${suffix} ${value}\n`,
  );
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join('')}`;
}
