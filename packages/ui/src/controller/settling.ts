// What has only just come to its place takes no click: that was aimed at whatever was there before.

/** Longer than a double tap or a reflex, and shorter than reading a question. */
const settlingMs = 400;
/** More than a hover effect shifts a button, and much less than its height. */
export const mostDriftPx = 10;
const lookEveryMs = 100;
/** The offer of a grant counts as one: a tick there outlasts the question. */
const buttonSelector = 'button, [type=submit], [type=button], [role=button], [part=grant]';

export function settle(element: Element, duration: number = settlingMs): void {
  element.animate({ pointerEvents: ['none', 'none'] }, { id: 'settling', duration });
}

export function isSettling(element: Element): boolean {
  return element.getAnimations().some(({ id }) => id === 'settling');
}

export function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Settles each of a form's buttons whenever it appears or moves on the screen, whatever the cause. No event tells of every
 * move, so it looks at intervals, and again as the pointer acts. Keys go by the focus, so a move cannot lead one astray.
 */
export function settleMovedButtons(form: Element, signal: AbortSignal): void {
  const options = { capture: true, signal };
  const centres = new WeakMap<Element, [x: number, y: number]>();
  let settlingAtPress: Element[] = [];

  /** Gives the buttons that are settling. */
  function look(): Element[] {
    const found = [...form.querySelectorAll(buttonSelector)];
    // A host's own buttons may be hidden in shadow roots.
    const buttons = found.length > 0 ? found : [form];
    for (const button of buttons) {
      const { left, top, width, height } = button.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const before = centres.get(button);
      if (before && Math.hypot(x - before[0], y - before[1]) <= mostDriftPx) continue;
      centres.set(button, [x, y]);
      settle(button);
    }
    return buttons.filter(isSettling);
  }

  // The browser picks an event's target before we can look, and a finger may lift after the button has settled.
  function onClick(event: MouseEvent): void {
    const unsettled = [...settlingAtPress.splice(0), ...look()];
    if (event.detail > 0 && unsettled.some((button) => button.contains(event.target as Node))) drop(event);
  }

  for (const type of ['scroll', 'pointermove']) addEventListener(type, look, options);
  addEventListener('pointerdown', () => (settlingAtPress = look()), options);
  form.addEventListener('click', onClick as EventListener, options);
  const timer = setInterval(look, lookEveryMs);
  signal.addEventListener('abort', () => clearInterval(timer));
  // By then a dialog that holds the form has opened.
  queueMicrotask(look);
}
