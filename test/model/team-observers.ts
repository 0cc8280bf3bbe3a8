import { demand } from './invariants.ts';
import { becomesTrue } from './observers.ts';

const rankOf = ({ status, version = 0 }) => (status === 'pending' ? version : Infinity);

/** One person's bare feed. With no `takesResponded` it must not hold what they have responded to. */
export class Member {
  name;
  /** Every copy of a question that it was sent. */
  seen = [];
  #cluster;
  #takesResponded;
  #connection;
  #open = new Map();
  #ranks = new Map();
  #stepBack;

  constructor(cluster, name, takesResponded) {
    [this.#cluster, this.name, this.#takesResponded] = [cluster, name, takesResponded];
  }

  stayConnected() {
    if (this.#connection) return;
    this.#connection = this.#cluster.connect({ role: 'user', name: this.name });
    const input = { responded: this.#takesResponded };
    this.#connection.subscribe('userFeed', input, {
      onData: (event) => this.#onEvent(event),
      onError: () => this.close(),
    });
  }

  close() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  #onEvent({ snapshot, questions = [] }) {
    if (snapshot) this.#open.clear();
    for (const question of questions) {
      if (rankOf(question) < (this.#ranks.get(question.id) ?? 0)) this.#stepBack = question;
      this.#ranks.set(question.id, rankOf(question));
      this.seen.push(question);
      if (question.status === 'pending') this.#open.set(question.id, question);
      else this.#open.delete(question.id);
    }
  }

  /** `records` are all the shared questions in the store. */
  async checkComesToSee(records) {
    const { name } = this;
    const signatureOf = (questions) =>
      questions
        .map((each) => `${each.id} ${each.status} ${each.version}`)
        .sort()
        .join();
    const own = records.filter(({ users }) => users.includes(name));
    const hasResponded = ({ responses = [] }) => responses.some(({ by }) => by === name);
    const open = own.filter((each) => each.status === 'pending' && (this.#takesResponded || !hasResponded(each)));
    const converges = await becomesTrue(() => {
      this.stayConnected();
      return signatureOf([...this.#open.values()]) === signatureOf(open);
    });
    demand(11, converges, `the feed of ${name} did not catch up.`, { open, view: [...this.#open.values()] });
    demand(6, !this.#stepBack, `the feed of ${name} went back.`, this.#stepBack);

    const connection = this.#cluster.connect({ role: 'user', name });
    const commands = [
      ['questions.list', { limit: 500 }],
      ['questions.list', { limit: 500, status: 'ended' }],
    ];
    const { results } = await connection.call('batch', { role: 'user', commands });
    connection.close();
    const expected = [own, own.filter(({ status }) => status !== 'pending')].map(signatureOf);
    const isListed = results.every(({ value }, index) => signatureOf(value.items) === expected[index]);
    demand(11, isListed, `the history of ${name} is not what they were asked.`, { results, expected });
  }
}
