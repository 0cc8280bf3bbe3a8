import type { FormLabels } from '../form/labels.ts';

export interface ContentOptions {
  readonly labels: FormLabels;
  /** Draws no frame and no title, as a context needs. */
  readonly isBare?: boolean;
  /** Called once for each content, after the render: with true when it is on the page, or false for an image that cannot be. */
  onDrawn?(isShown: boolean): void;
}

export interface Drawing {
  /** A node or a template. */
  readonly drawn: unknown;
  readonly isShown: boolean;
}
