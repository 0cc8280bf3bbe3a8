export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly hint?: string;
}

export interface Line {
  readonly text: string;
  readonly style?: 'bold' | 'dim' | 'green' | 'red' | 'cyan' | 'yellow' | undefined;
}

/**
 * What questions and fields ask with. Each prompt counts down, makes its words safe to print, and starts on nothing unless
 * it is given `initial`. It gives undefined if it was left by Esc, or because the question ended.
 */
export interface Prompts {
  chooseOne<Value>(title: string, choices: readonly Choice<Value>[], initial?: Value): Promise<Value | undefined>;
  chooseSome<Value>(
    title: string,
    choices: readonly Choice<Value>[],
    initial?: readonly Value[],
  ): Promise<Value[] | undefined>;
  /** What was typed comes back when the question asks again, as after Later. Several texts each need a `draftName`. */
  text(
    title: string,
    options?: { placeholder?: string; draftName?: string; initial?: string },
  ): Promise<string | undefined>;
  /** Masked, and kept in no draft. */
  secret(title: string): Promise<string | undefined>;
  /** True only if the person types "yes". */
  confirm(title: string): Promise<boolean>;
  forget(draftName: string): void;
  /** The fields' values so far, by id. They last as long as drafts do. */
  readonly values: Map<string, unknown>;
  /** Shows the attachments that have not been shown yet. False if one could not be fetched. */
  showAttachments(): Promise<boolean>;
  /** How many other pending approvals the offered grant with this text would approve too. */
  alsoApproves(text: string): number;
  /** Shows lines exactly, with their invisible characters spelled out. */
  listing(title: string, lines: readonly Line[]): void;
  say(text: string): void;
  warn(text: string): void;
}
