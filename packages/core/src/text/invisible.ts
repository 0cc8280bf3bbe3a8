// Text can hold characters that draw nothing, pass for a space, or reorder their neighbours. With them, a command or a
// change reads as one thing and does another.

// Controls, format characters, halves of surrogate pairs, every space, what Unicode tells fonts to ignore, and a blank in Braille.
const unseen = String.raw`(?![ \t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]`;
// In an emoji, one selector or joiner shows: it changes the picture.
const selectsEmoji = String.raw`(?<=\p{Extended_Pictographic})\ufe0f`;
const joinsEmoji = String.raw`(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d\p{Extended_Pictographic}`;
const hidden = `(?=${unseen})(?!${selectsEmoji}|${joinsEmoji})[^]`;
// A shell goes on to the next line after a backslash, PowerShell after a backtick, and cmd after a caret, unless a space follows.
const breaksContinuation = String.raw`[ \t](?<=(?:\\|\s[\x60^]).)(?=[ \t]*$)`;
const invisible = /* @__PURE__ */ new RegExp(`(${hidden}|${breaksContinuation})`, 'gmu');
// In a command, a space at the end of any line can count: after `EOF`, it keeps a here-document open.
const invisibleInCommand = /* @__PURE__ */ new RegExp(`(${hidden}|${breaksContinuation}|[ \t]$)`, 'gmu');

function nameOf(character: string): string {
  return `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}⟩`;
}

/** Spells each invisible or direction-changing character as its code point: `⟨U+202E⟩`. Line feeds stay, and so do spaces and tabs, unless they break a line's continuation. */
export function revealInvisible(text: string): string {
  return text.replace(invisible, nameOf);
}

/** For an action's values. It also spells the last space or tab of any line. */
export function revealInCommand(text: string): string {
  return text.replace(invisibleInCommand, nameOf);
}

/** For prose, which may quote a command, but in which marks of direction and no-break spaces are ordinary writing. */
export function revealBrokenContinuations(text: string): string {
  return text.replace(new RegExp(breaksContinuation, 'gm'), nameOf);
}

/** `revealInvisible` or `revealInCommand` in pieces, for a page that marks the spellings: `mark` is given each, and the other pieces are plain text. */
export function markInvisible<Mark>(
  text: string,
  mark: (spelling: string) => Mark,
  isCommand = false,
): (string | Mark)[] {
  return text
    .split(isCommand ? invisibleInCommand : invisible)
    .map((piece, index) => (index % 2 === 1 ? mark(nameOf(piece)) : piece));
}

/** Whether it has line breaks, and each is a carriage return and a line feed. */
export function isAllCrlf(text: string): boolean {
  return text.includes('\n') && !/(?<!\r)\n|\r(?!\n)/.test(text);
}

/** As a text box holds it. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** Gives back the line endings that a text box took from `before`, on both sides of the one stretch that was edited. */
export function keepLineEndings(before: string, typed: string): string {
  if (!before.includes('\r')) return typed;
  const edited = withLineFeeds(typed);
  if (isAllCrlf(before)) return edited.replaceAll('\n', '\r\n');
  const [shown, signs] = [withLineFeeds(before), before.match(/\r\n|./gs) ?? []];
  const most = Math.min(shown.length, edited.length);
  let [head, tail] = [0, 0];
  while (head < most && shown[head] === edited[head]) head++;
  while (head + tail < most && shown.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  signs.splice(head, shown.length - head - tail, edited.slice(head, edited.length - tail));
  return signs.join('');
}
