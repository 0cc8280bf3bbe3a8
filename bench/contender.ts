/** One way to ask a person, with a person who answers at once. */
export interface Contender {
  /** Asks, and resolves with the text of the answer, which echoes the question. `lane` tells concurrent askers apart. */
  ask(question: string, lane: number): Promise<string>;
  close(): Promise<void>;
}

/** A relay's server. */
export interface Relay {
  url: string;
  close(): Promise<void>;
}

/** What every contender sends besides the question's text, so that all carry the same payload. */
export const context = 'Decides the Terraform modules that I write next.';
export const options = [
  { id: 'aws', label: 'AWS', description: 'As production' },
  { id: 'gcp', label: 'GCP' },
];

/** Connections to PostgreSQL, for every contender. It is also the default of `pg`, and so of askuser. */
export const poolSize = 10;

/** The users of so many pairs. */
export const userNames = (pairs: number): string[] => Array.from({ length: pairs }, (_, index) => `user${index}`);
