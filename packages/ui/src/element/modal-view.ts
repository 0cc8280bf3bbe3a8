import type { Queue } from './queue.ts';
import type { View } from './view.ts';

export interface ModalView extends View {
  readonly queue: Queue;
  open(id?: string): void;
  step(by: 1 | -1): void;
}
