import type { Labels } from '../../../form/labels.ts';
import type { Words } from './en.ts';

type Replacements<Given> = {
  readonly [Name in keyof Given]?: Given[Name] extends string | unknown[] ? Given[Name] : Replacements<Given[Name]>;
};

/** Any of the form's words, and under `inbox` any of those around it. */
export interface InboxLabels extends Partial<Labels> {
  readonly inbox?: Replacements<Words>;
}

/** What a host makes its own. The page carries it, so none of it is private. */
export interface PageOptions {
  /** The inbox's heading, and the name in the browser's tab. */
  title?: string;
  /** A style sheet, which comes after ours. Set the `--askuser-…` variables on `body`. It cannot `@import`, and loads fonts and images only from the page's origin. */
  css?: string;
  /** By language tag, such as `de` or `pt-BR`. A language that is not built in starts from English. */
  labels?: Readonly<Record<string, InboxLabels>>;
}
