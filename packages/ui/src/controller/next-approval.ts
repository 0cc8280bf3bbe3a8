// Someone who presses Approve again, unsure that it worked, must not approve the next action that has come to its place.
import { mostDriftPx } from './settling.ts';

/** The last press in any form: its question, the second that follows it, and where a mouse has rested since. */
let last: { id: string; pause: Animation; rest?: MouseEvent | undefined } | undefined;

/** Whether a press on this question may be a repeat of one on another. */
export function isRepeatedPress(id: string): boolean {
  return last !== undefined && last.id !== id && (last.pause.playState === 'running' || last.rest !== undefined);
}

function forgetMouse(): void {
  if (last) last.rest = undefined;
}

export function watchPresses(form: Element, id: string, signal: AbortSignal): void {
  const options = { capture: true, signal };
  const pause = (): Animation => document.body.animate(null, { id: 'askuser-pause', duration: 1000 });
  let isMouse = false;

  // A finger leaves the screen after each tap, and a key goes by the focus. So only a mouse has to move.
  function onPointer({ pointerType, x, y }: PointerEvent): void {
    isMouse = pointerType === 'mouse';
    if (last?.rest && Math.hypot(x - last.rest.x, y - last.rest.y) > mostDriftPx) forgetMouse();
  }

  function onClick(event: MouseEvent): void {
    const rest = isMouse && event.detail > 0 ? event : undefined;
    if (!rest) forgetMouse();
    // Each repeat starts the second again, so that no run of presses gets through.
    if (last && isRepeatedPress(id)) last.pause = pause();
    else last = { id, pause: pause(), rest };
  }

  for (const type of ['pointermove', 'pointerdown'] as const) addEventListener(type, onPointer, options);
  addEventListener('keydown', forgetMouse, options);
  form.addEventListener('click', onClick as EventListener, options);
  // However slow the reply was, the second counts from when the form gives up its place.
  signal.addEventListener('abort', () => {
    if (last?.id === id) last.pause = pause();
  });
}
