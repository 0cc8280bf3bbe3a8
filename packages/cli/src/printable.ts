// An agent's text is not trusted. A terminal obeys the control characters in what it prints, and with them text could
// rewrite the screen, set the clipboard, or read as something else than it is.

const controls = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
// Ordinary in Arabic and Hebrew text, where an escape would only be noise.
const directionMarks = /[\u061c\u200e\u200f]/g;

/** Spells each control character as a JSON escape. So it shows, and JSON text keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Safe to print, with its line breaks kept. */
export function printable(text: string): string {
  return text.replace(directionMarks, '').replaceAll('\t', '  ').split(/\r?\n/).map(escapeControls).join('\n');
}

/** Safe to print, and unable to pose as a line of ours. */
export function oneLine(text: string): string {
  return printable(text).trim().replace(/\n+/g, ' ');
}
