// Dropping and pasting. Either works anywhere in a form that takes files, so that a near miss does not open the file instead.

/** A place for files, as `picker.ts` draws it. */
export interface Zone extends HTMLElement {
  /** Undefined while the form cannot be edited. */
  take: ((files: File[]) => void) | undefined;
  /** Whether a file would be added to it, and replace none. */
  hasRoom: boolean;
}

let isListening = false;
let marked: Zone | undefined;

/** The listeners are the page's, since a paste goes to its body unless a text field has the focus. They hold on to no form. */
export function listenForFiles(): void {
  if (isListening) return;
  isListening = true;
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, true);
  addEventListener('paste', onPaste, true);
}

/** The place that holds this element, or else the first in its form that has room. */
function zoneFor(target: unknown): Zone | undefined {
  if (!(target instanceof Element)) return undefined;
  const within = target.closest('dialog, .card')?.querySelectorAll<Zone>('.files') ?? [];
  const zones = [...within].filter((zone) => 'hasRoom' in zone);
  return zones.find((zone) => zone.contains(target)) ?? zones.find(({ hasRoom }) => hasRoom) ?? zones[0];
}

function onDrag(event: DragEvent): void {
  const { dataTransfer, type } = event;
  const zone = dataTransfer?.types.includes('Files') ? zoneFor(event.composedPath()[0]) : undefined;
  marked?.removeAttribute('data-over');
  marked = type === 'drop' || type === 'dragleave' ? undefined : zone;
  marked?.setAttribute('data-over', '');
  if (!zone || !dataTransfer) return;
  keepFromHost(event);
  dataTransfer.dropEffect = zone.take ? 'copy' : 'none';
  if (type === 'drop') zone.take?.([...dataTransfer.files]);
}

function onPaste(event: ClipboardEvent): void {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  const { files = [], types = [] } = event.clipboardData ?? {};
  // Office programs copy a picture of the text along with the text.
  const isText = types.includes('text/plain') && types.includes('text/html') && focused?.matches(':read-write');
  const zone = files.length > 0 && !isText ? zoneFor(focused) : undefined;
  if (!zone) return;
  keepFromHost(event);
  zone.take?.([...files]);
}

/** The host's page may take files too, such as a chat that attaches them to its next message. */
function keepFromHost(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
