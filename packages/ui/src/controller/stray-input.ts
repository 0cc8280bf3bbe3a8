// A click or a key that was meant for something else must decide nothing.
import { watchPresses } from './next-approval.ts';
import { drop, isSettling, settle, settleMovedButtons } from './settling.ts';

const mouseEvents = ['mousedown', 'click', 'dblclick'] as const;
/** The host's field that had the focus when a form came or went. A key that is held there goes on repeating there. */
let typedIn: Element | undefined;

/** Guards a form that has just come on screen, until the returned function is called. */
export function guardForm(form: HTMLElement, id: string): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let wasPressed = false;

  // A tap lands on what is under the finger when it lifts, which may not have been there, or settled, when it came down.
  function onPointer(event: Event): void {
    if (event.type === 'pointerdown') wasPressed = event.currentTarget === form;
    else if (!wasPressed && (event as PointerEvent).pointerType === 'touch') drop(event);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    const target = event.target as Element;
    const isSubmit = event.ctrlKey || event.metaKey;
    // Someone filling in the host's form types Tab, a space and Enter, which on an option would pick it and send it.
    // And a held key would press a button at the moment when it comes to life.
    if (isSubmit || target.matches('input, [aria-multiline=false]') || (event.repeat && target.matches('button')))
      event.preventDefault();
    // On a question that has only just come, and that the person has not entered, it is a second press.
    const isSecondPress = isSettling(form) && !target.matches('input, textarea, select, button');
    if (isSubmit && !isSecondPress && !isComposing(event)) pressSubmit(form);
  }

  for (const target of [window, form]) target.addEventListener('pointerdown', onPointer, options);
  form.addEventListener('click', onPointer, options);
  form.addEventListener('keydown', onKey, options);
  settle(form);
  settleMovedButtons(form, listening.signal);
  watchPresses(form, id, listening.signal);
  dropRestOfGesture(form);
  return () => {
    listening.abort();
    // What takes the form's place may be the host's page.
    dropRestOfGesture(form);
  };
}

/** Ctrl+Enter presses this button and no other, so a form that has none is never sent by that habit. */
export function pressSubmit(within: Element): void {
  within.querySelector<HTMLElement>('[type=submit]')?.click();
}

/**
 * Stops the tail of a gesture, such as a double click's second click or a held key's repeats. It goes by the gesture and
 * not by time, so a new click or key press always counts, and takes its listeners away.
 */
function dropRestOfGesture(form: Element): void {
  const focused = document.activeElement;
  typedIn = focused?.matches(':read-write') && !form.contains(focused) ? focused : undefined;
  for (const type of mouseEvents) addEventListener(type, onMouse, true);
  addEventListener('keydown', onRepeat, true);
}

/** For a change of question that the person asked for with a button that stays, and may well ask for again at once. */
export function allowRestOfGesture(): void {
  allowClicks();
  allowKeys();
}

function onMouse(event: MouseEvent): void {
  if (event.detail === 1) allowClicks();
  else if (event.detail > 1) drop(event);
}

function onRepeat(event: KeyboardEvent): void {
  if (!event.repeat) allowKeys();
  else if (event.target !== typedIn) drop(event);
}

function allowClicks(): void {
  for (const type of mouseEvents) removeEventListener(type, onMouse, true);
}

function allowKeys(): void {
  removeEventListener('keydown', onRepeat, true);
}

/** Safari ends the composition before the key that ended it, and marks that key only by its code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
