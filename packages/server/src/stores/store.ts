/**
 * Where a server keeps its truth. A store knows no rule: it keeps rows in scopes, and commits a scope's changes only if
 * nobody else has changed that scope meanwhile. `describeStore` in `askuser/testing/conformance` checks one.
 *
 * The server makes every scope, id, key, label, topic and lane from at most 600 printable ASCII characters, so they are safe
 * in any index. Users' text is only ever inside `data`. Ids compare as bytes.
 *
 * A failure that may pass (no connection, a full disk) is an `AskUserError` with the code `unavailable`.
 *
 * A store may lack any optional member, and ignore any optional hint: the server then does more work, to the same end.
 */
export interface Store {
  /** Connects and migrates. The server calls it before anything else. It may come again: open, failed or closed. */
  open(): Promise<void>;
  /** One consistent view of a scope. A scope that has never been committed has revision 0 and no rows. */
  read(scope: string, query: ReadQuery): Promise<ScopeRead>;
  /**
   * Atomic, and durable before it resolves. `conflict`, with nothing written, if the scope is not at `expectedRev`; see
   * also `guardsKeys` and `waitedMs`.
   */
  commit(scope: string, commit: Commit): Promise<'ok' | 'conflict'>;
  /** Promises that `commit` also gives `conflict` when a row's key already belongs to another row of the scope. */
  readonly guardsKeys?: true;
  /** Promises that `open` fails while another server has the store, so that this one need take no lease to listen. */
  readonly isExclusive?: true;
  /**
   * Promises that `commit` writes `Commit.blobs`, that `getBlob` reads them, and that `purge` deletes them with their
   * rows. Attachments and files need it. askuser's own stores take the promise back when a wrapper replaces their `commit`, which
   * may drop the blobs or fail to encrypt them. A wrapper that deals with them says `keepsBlobs: () => true`.
   */
  keepsBlobs?(): boolean;
  /** The `body` of a blob. */
  getBlob?(rowId: string, index: number): Promise<string | undefined>;
  /** The row with this id, from any scope. */
  get(id: string): Promise<Row | undefined>;
  /** The scope of the row with this id, without loading its data. `caller` is as in `ReadQuery`. */
  scopeOf?(id: string, caller?: string): Promise<string | undefined>;
  /** Labelled rows from any scope, in descending order of id. */
  list(query: ListQuery): Promise<Row[]>;
  /**
   * One tenant's questions, live or not, in descending order of `sortId ?? id`. They are the rows that have a key, in
   * the scopes that start with `q/TENANT/`. Its cost must not grow with the rows that it does not give. Audit needs it.
   */
  scan?(query: ScanQuery): Promise<Row[]>;
  /** What needs a server's attention. Its cost must not grow with the number of ended rows or idle scopes. */
  poll(query: PollQuery): Promise<PollResult>;
  /**
   * Every commit since the call that gave `cursor`, by this server or another. With no cursor, only a cursor.
   * While nothing is committed its cost is constant.
   */
  changes?(cursor: string | undefined): Promise<Changes>;
  /** Gives due outbox messages of one topic, oldest first, raising their `attempts` and moving them to `holdUntil`. */
  takeMessages(query: TakeQuery): Promise<TakenMessages>;
  /** Makes each message due again at `retryAt`, or deletes it when that is null. Unknown ids are ignored. */
  settleMessages(outcomes: readonly { id: string; retryAt: number | null }[]): Promise<void>;
  /**
   * Deletes the rows that ended before this instant, and raises their scopes' `purgedRev`. Returns how many. It also
   * deletes the `orphans`, which it does not count.
   */
  purge(before: number, orphans?: OrphanMessages): Promise<number>;
  /**
   * Promises that `purge` keeps a row while its `labels.parent` is the id of a live row, and with such a row `ID` also
   * the rows `claim/ID` and `file/ID/…`, unless a file's `endedAt` is 1, which marks it as unused. Without it, the server
   * purges nothing that ended after the oldest task in progress was posted.
   */
  readonly keepsChildren?: true;
  /**
   * Promises that `commit` heeds `Commit.subjects`, `erasures` and `freeKeys`, and that the store has `findAbout`, `scopes`
   * and `purgeIn`. The option `about`, erasing and a tenant's prune need it. As with `keepsBlobs`, a wrapper that replaces
   * `commit` must say `erases: () => true` itself.
   */
  erases?(): boolean;
  /** The rows that have this subject, in descending order of id. Its cost must not grow with the rows that it does not give. */
  findAbout?(query: AboutQuery): Promise<RowPlace[]>;
  /** The names of the scopes that start with this, in any order. */
  scopes?(prefix: string): Promise<string[]>;
  /** As `purge`, of these scopes' rows alone, and with no `scrub`. Its cost must not grow with other scopes. */
  purgeIn?(scopes: readonly string[], before: number): Promise<number>;
  /** Takes what has been erased or purged out of the store's own files, where deleting can leave it. Rejects if it cannot. */
  scrub?(): Promise<void>;
  /** How many live labelled rows have each status, and how many messages the outbox holds. */
  count(): Promise<StoreCounts>;
  /** Rejects while the store cannot write, as on a full disk. */
  check?(): Promise<void>;
  /**
   * Calls `wake` after a commit, with the scope and its new revision; or with nothing when anything may have changed.
   * It is a hint only: a store may drop calls, or never make one. Returns a function that stops it.
   * `onError` hears of failures in the store's own background work, which fail no call.
   */
  watch(wake: (change?: { scope: string; rev: number }) => void, onError?: (error: unknown) => void): () => void;
  /** Leaves no timer, socket or lock. */
  close(): Promise<void>;
}

/** Rows are immutable. A later commit replaces one by id, and changes only `endedAt`, `labels.status`, `data` and `sortId`. */
export interface Row {
  /** Unique in the store. */
  readonly id: string;
  readonly scope: string;
  /** Unique in its scope. */
  readonly key: string | null;
  /** Null while the row is live. A row without labels may come back to life. */
  readonly endedAt: number | null;
  /** What `list` finds it by. A row with none is in no list. */
  readonly labels: Labels | null;
  /** A JSON object. It may hold NUL and half a surrogate pair, so keep it as JSON text and not as `jsonb`. */
  readonly data: object;
  /**
   * Takes the place of the id in `scan`, which alone must give it back. It is as unique as the id. Nearly no row has one:
   * only a question whose id tells another time than its date, after a clock was put back.
   */
  readonly sortId?: string;
}

/** A large part of a row, which only `getBlob` gives. It is written once, and stays when its row is replaced, which may add more. */
export interface RowBlob {
  /** One of the rows of the same commit. */
  readonly rowId: string;
  readonly index: number;
  /** JSON text, of 7 MB at most. */
  readonly body: string;
}

/** Where a row is. */
export type RowPlace = Pick<Row, 'id' | 'scope'>;

/** Lets `findAbout` find a row. It stays when its row is replaced, goes with it, and may be given again. */
export interface RowSubject {
  /** One of the rows of the same commit. */
  readonly rowId: string;
  readonly subject: string;
}

/** Deletes the messages whose ids start with `ROW_ID/`, and the row with its blobs and subjects. There may be no such row. */
export interface RowErasure {
  /** Of the commit's scope. The row has ended, or the commit writes it anew, and may then give it another key and labels. */
  readonly rowId: string;
  /** Only the messages go. */
  readonly keepsRow?: true;
}

/** What a store's `findAbout` looks for. */
export interface AboutQuery {
  readonly subject: string;
  /** Only ids below this one. */
  readonly before?: string | undefined;
  readonly limit: number;
}

/** What a store finds a row by in `list`. */
export interface Labels {
  readonly user: string;
  readonly agent: string;
  readonly parent: string | null;
  readonly workflow: string;
  readonly status: string;
}

/** Which rows of a scope a store is to read. */
export interface ReadQuery {
  /**
   * With it, the rows committed after this revision, live or not, and so none if it is above the scope's. Without it,
   * the live rows.
   */
  readonly since?: number;
  /** Also these rows of the scope, live or not. */
  readonly ids: readonly string[];
  readonly keys: readonly string[];
  /**
   * Lets the store leave rows out, so that the stored `data` of those that it gives is within this size. A row counts
   * once, and named rows get the room first. A store that heeds it leaves nothing out when all of them fit.
   */
  readonly maxBytes?: number;
  /** Who the call is for. Where calls must wait, callers take turns. */
  readonly caller?: string;
}

/** What a store has read of a scope. */
export interface ScopeRead {
  readonly rev: number;
  /** The `time` of the last commit; 0 if there was none. */
  readonly time: number;
  /** The highest revision at which a row since deleted was committed; 0 if none. Reads `since` less have a gap. */
  readonly purgedRev: number;
  /** The database's time, in epoch milliseconds, from a store that several machines share. */
  readonly now?: number;
  /** The rows that `since` selects, or the live ones, in any order. */
  readonly rows: readonly Row[];
  /** The rows that `ids` and `keys` select, in any order. They may repeat each other and `rows`. */
  readonly named: readonly Row[];
  /** The rows that `maxBytes` kept out of `rows` and `named`, each once, with the size of its stored `data`. */
  readonly omitted?: readonly { readonly id: string; readonly bytes: number }[];
}

/** The changes to one scope, which a store writes all together or not at all. */
export interface Commit {
  readonly expectedRev: number;
  /** The new revision, of the scope and of each row written. It is higher, maybe by more than one. */
  readonly rev: number;
  /** The scope's time, in whole epoch milliseconds like every instant here. */
  readonly time: number;
  /** The scope's next deadline. */
  readonly dueAt: number | null;
  /** No id comes twice. */
  readonly rows: readonly Row[];
  /** For the outbox. Each is due at `time`. */
  readonly messages: readonly NewMessage[];
  /** Only for a store that `keepsBlobs`. */
  readonly blobs?: readonly RowBlob[];
  /** Only a store that `erases` need heed it. No other is given the next two. */
  readonly subjects?: readonly RowSubject[];
  /** They come before all that the commit writes, and leave `purgedRev` as it is. */
  readonly erasures?: readonly RowErasure[];
  /** The commit gives `conflict` if a row of the scope has one of these keys. */
  readonly freeKeys?: readonly string[];
  /** As in `ReadQuery`. */
  readonly caller?: string;
  /**
   * How long the server has been losing conflicts for these changes; absent on a first try. If this try loses too, a
   * store that several servers share may keep the scope's next turn for this server, for a short time in which the
   * others get `conflict`.
   */
  readonly waitedMs?: number;
}

/** The commits that a store has seen since a cursor. */
export interface Changes {
  /** For the next call. */
  readonly cursor: string;
  /** In any order. Now and then one may come again. */
  readonly commits: readonly CommitNote[];
  /** Some commits can no longer be told: they were too old or too many, or the database was restarted or restored. */
  readonly hasGap: boolean;
}

/** What a commit touched. */
export interface CommitNote {
  readonly scope: string;
  /** The commit's `expectedRev`. */
  readonly fromRev: number;
  readonly rev: number;
  /** The distinct `labels.user` of the rows that it wrote. */
  readonly users: readonly string[];
  /** Their distinct `labels.agent`. */
  readonly agents: readonly string[];
  /** Whether it wrote a row with no labels. */
  readonly hasUnlabelled: boolean;
}

/** Every condition that is given must hold. */
export interface ListQuery {
  /** The label to find rows by, which wants an index with the id. */
  readonly by: 'user' | 'agent' | 'parent';
  readonly value: string;
  readonly user?: string;
  readonly workflow?: string;
  readonly status?: string;
  readonly scope?: string;
  /** Few rows share a key, so an index that starts with the key serves this best. */
  readonly key?: string;
  /** True for live rows only, at a cost that must not grow with the ended ones. False for ended rows only. */
  readonly live?: boolean;
  /** Only ids below this one. */
  readonly before?: string;
  readonly limit: number;
  /** Lets the store stop after the first row that takes the total of the stored `data` to this size, or past it. */
  readonly maxBytes?: number;
}

/** Which of a tenant's rows a store's `scan` gives. */
export interface ScanQuery {
  /** As it stands in the names of scopes. It holds no slash. */
  readonly tenant: string;
  /** Only rows whose `sortId ?? id` is at least this. */
  readonly from: string;
  /** And below this. */
  readonly before: string;
  readonly limit: number;
  /** As in `ListQuery`. */
  readonly maxBytes: number;
}

/** What a server knows already, when it asks a store what has changed or is due. */
export interface PollQuery {
  /** Scopes, each with the revision that the server has seen. */
  readonly known: ReadonlyMap<string, number>;
  readonly prefixes: readonly string[];
  /** The instant that `due` goes by. */
  readonly dueBy: number;
}

/** What a store's `poll` has found. */
export interface PollResult {
  /** The known scopes whose revision is another by now. */
  readonly changed: readonly string[];
  /** The scopes that start with one of the prefixes and have a `dueAt`. */
  readonly active: readonly string[];
  /** Scopes with `dueAt <= dueBy`. A store may give only the earliest thousand. */
  readonly due: readonly string[];
  /** The earliest `dueAt` among the scopes that are not in `due`. */
  readonly nextDueAt: number | null;
  /** As in `ScopeRead`. */
  readonly now?: number;
}

/** A webhook or a channel's message, as a commit puts it in the outbox. */
export interface NewMessage {
  readonly id: string;
  readonly topic: string;
  /** JSON text. */
  readonly body: string;
  /** Whose turn it takes; see `TakeQuery.shares`. A message with none is in the lane `''`. */
  readonly lane?: string;
}

/** A message that has been taken from the outbox. */
export interface Message extends NewMessage {
  /** How often it has been taken, this time included. */
  readonly attempts: number;
}

/** The messages that no server sends any more, as those of a webhook that has been removed. */
export interface OrphanMessages {
  readonly dueBefore: number;
  /** The messages of these topics are kept. */
  readonly exceptTopics: readonly string[];
}

/** Which of the outbox's due messages a server takes. */
export interface TakeQuery {
  readonly topic: string;
  readonly now: number;
  /** While a message is held, no other server takes it. */
  readonly holdUntil: number;
  readonly limit: number;
  /**
   * Asks for the oldest due messages of these lanes only, at most so many of each. It may be empty, and its counts
   * add up to no more than `limit`. A store that heeds it gives each message's `lane`, and `dueLanes`.
   */
  readonly shares?: readonly LaneShare[];
}

/** How many messages may be taken from one lane. */
export interface LaneShare {
  readonly lane: string;
  readonly count: number;
}

/** A lane of the outbox in which messages are due. */
export interface DueLane {
  readonly lane: string;
  /** Of its oldest message. */
  readonly dueAt: number;
}

/** The messages that a server has taken from the outbox, and when to ask again. */
export interface TakenMessages {
  readonly messages: readonly Message[];
  /** When the earliest of the topic's other messages is due. With `dueLanes`, when the next message falls due after `now`. */
  readonly nextDueAt: number | null;
  /** Every lane in which other messages of the topic are due. Its cost must not grow with the messages in a lane. */
  readonly dueLanes?: readonly DueLane[];
}

/** How many live rows and outbox messages a store holds. */
export interface StoreCounts {
  readonly live: Readonly<Record<string, number>>;
  readonly messages: number;
}
