// The functions that read text. `units` are what each is likeliest to stumble on, and `check` says what it must give for
// any run, which always ends in a mark or a tilde.
import { usageLimitFrom } from 'askuser/client';
import { expect } from 'vitest';
import { actionText, proseOf } from '../../packages/channels/src/chat/content.ts';
import { toOneLine } from '../../packages/channels/src/chat/line.ts';
import { shorten, splitText } from '../../packages/channels/src/chat/split.ts';
import { gistOf } from '../../packages/channels/src/chat/talk.ts';
import { englishWords } from '../../packages/channels/src/labels/words.ts';
import { letterOf } from '../../packages/channels/src/letters/letter.ts';
import { fit } from '../../packages/channels/src/ntfy/fit.ts';
import * as slack from '../../packages/channels/src/slack/text.ts';
import { layOut } from '../../packages/channels/src/telegram/passages.ts';
import * as telegram from '../../packages/channels/src/telegram/rich-text.ts';
import { fromEditable, toEditable } from '../../packages/cli/src/answer/keyboard.ts';
import { asMeant } from '../../packages/cli/src/ask/as-typed.ts';
import { csvLine } from '../../packages/cli/src/audit/csv.ts';
import { typeByContent } from '../../packages/cli/src/files/attachments.ts';
import { isRunner } from '../../packages/cli/src/hook/pattern.ts';
import { formatTable } from '../../packages/cli/src/lists/table.ts';
import { withoutPasswords } from '../../packages/cli/src/output.ts';
import { oneLine, printable } from '../../packages/cli/src/printable.ts';
import { checkJson } from '../../packages/core/src/input/json.ts';
import { repeatedKeyIn } from '../../packages/core/src/input/repeated-keys.ts';
import { hasRoundedInteger } from '../../packages/core/src/input/rounded-integers.ts';
import { checkFilledText } from '../../packages/core/src/limits.ts';
import { writeInputEntry } from '../../packages/core/src/questions/action-text.ts';
import { checkAttachments } from '../../packages/core/src/questions/attachments.ts';
import { textValue } from '../../packages/core/src/questions/field-types/text.ts';
import { toProgressLine } from '../../packages/core/src/tasks/progress.ts';
import { cutToFit } from '../../packages/core/src/text/cut.ts';
import { withoutColour } from '../../packages/core/src/text/diff-colour.ts';
import * as invisible from '../../packages/core/src/text/invisible.ts';
import { readNumber } from '../../packages/core/src/text/numbers.ts';
import { splitLines } from '../../packages/core/src/text/split-lines.ts';
import { textOf } from '../../packages/core/src/text/text.ts';
import { readDate, readDatetime, Unreadable } from '../../packages/core/src/text/typed-dates.ts';
import { withoutExcessDepth } from '../../packages/server/src/json-depth.ts';
import { searchFor } from '../../packages/server/src/operations/lists/search.ts';
import { meaningOf } from '../../packages/tools/src/acp/errors.ts';
import { permissionOf } from '../../packages/tools/src/acp/permission.ts';
import { Steps } from '../../packages/tools/src/acp/steps.ts';
import { editDiff, patchDiff } from '../../packages/tools/src/permissions/diffs.ts';
import { linesOf, printedLimit } from '../../packages/tools/src/programs/last-words.ts';
import { repairCall } from '../../packages/tools/src/repair/call.ts';
import { isCatchAll } from '../../packages/tools/src/repair/catch-all.ts';
import { withLetters } from '../../packages/tools/src/repair/letters.ts';
import { withLineBreaks } from '../../packages/tools/src/repair/line-breaks.ts';
import { refuseLeakedMarkup } from '../../packages/tools/src/repair/markup.ts';
import { diffRows } from '../../packages/ui/src/content/diff-rows.ts';
import { piecesOf } from '../../packages/ui/src/content/markdown-pieces.ts';
import { excerptOf } from '../../packages/ui/src/inbox/page/views/rows.ts';

// A failed `toBe` would work out the difference between two of these texts, which is itself quadratic.
const isWhole = (result, text) => expect(result === text).toBe(true);
const keepsItsEnd = (result, text) => expect(result.slice(-8)).toContain(text.at(-1));
const gives = (expected) => (result) => expect(result).toEqual(expected);
const isAtMost = (limit) => (result) => expect(result.length).toSatisfy((length) => length > 0 && length <= limit);

function thrownBy(read) {
  return (text) => {
    try {
      read(text);
      return undefined;
    } catch (error) {
      return error;
    }
  };
}

function fieldsRefusedBy(check) {
  return (text) => {
    const issues = [];
    check(issues, text);
    return issues.map(({ field }) => field);
  };
}

const isUnreadable = (error) => expect(error).toBeInstanceOf(Unreadable);
const hidden = ['\\ ', '😀\u200d'];
const red = '\x1b[31m';

export const readers = {
  readDate: { read: thrownBy(readDate), units: ['㌖', '1 '], check: isUnreadable },
  readDatetime: { read: thrownBy((text) => readDatetime(`${text} 9:30`)), units: ['1 ', ', '], check: isUnreadable },
  readNumber: { read: (text) => readNumber(text, 'en'), units: ['1', '1,000'], check: gives(Number.NaN) },
  revealInvisible: { read: invisible.revealInvisible, units: hidden, check: keepsItsEnd },
  revealInCommand: { read: invisible.revealInCommand, units: hidden, check: keepsItsEnd },
  revealBrokenContinuations: { read: invisible.revealBrokenContinuations, units: hidden, check: keepsItsEnd },
  markInvisible: { read: (text) => invisible.markInvisible(text, String).join(''), check: keepsItsEnd },
  keepLineEndings: {
    read: (text) => invisible.keepLineEndings(`\r${text}`, invisible.withLineFeeds(`\r${text}`)).slice(1),
    units: ['a\r\n'],
    check: isWhole,
  },
  splitLines: { read: (text) => splitLines(text).at(-1), units: ['\r', '\r\n'], check: keepsItsEnd },
  withoutColour: {
    read: (text) => withoutColour(`${red}@@ -0,0 +1 @@\n${red}+\x1b[m${text}`),
    units: [`${red} `, '\x1b[m\r', '\x1b[1'],
    check: keepsItsEnd,
  },
  textOf: { read: (text) => textOf(Buffer.from(text), 'file'), check: isWhole },
  writeInputEntry: { read: (text) => writeInputEntry('key', text).at(-1), units: ['1', '\n'], check: keepsItsEnd },
  toProgressLine: { read: toProgressLine, check: isAtMost(1_000) },
  checkFilledText: {
    read: fieldsRefusedBy((issues, text) => checkFilledText(issues, 'text', text, Number.POSITIVE_INFINITY)),
    check: gives([]),
  },
  checkJson: {
    read: fieldsRefusedBy((issues, text) => checkJson(issues, 'json', [text], 1e5, 9)),
    check: gives(['json']),
  },
  checkAttachments: {
    read: fieldsRefusedBy((issues, base64) =>
      checkAttachments(issues, [{ type: 'image', title: 'Plan', mediaType: 'image/png', base64 }]),
    ),
    units: ['='],
    check: (fields) => expect(fields).toContain('attachments[0].base64'),
  },
  'an e-mail field': {
    read: (text) => textValue.problemOf(`a@${text}@`, { format: 'email', maxLength: 1e7 }),
    units: ['a.'],
    check: (problem) => expect(problem).toBeDefined(),
  },
  repeatedKeyIn: {
    read: (text) => repeatedKeyIn(`{"a":${JSON.stringify(text)},"a":1}`),
    units: ['"'],
    check: gives('a'),
  },
  hasRoundedInteger: {
    read: (text) => hasRoundedInteger(`[${JSON.stringify(text)},12345678901234567890]`),
    units: ['"', '1'],
    check: gives(true),
  },
  withoutExcessDepth: {
    read: (text) => JSON.parse(withoutExcessDepth(JSON.stringify(text))),
    units: ['[', '\\"'],
    check: isWhole,
  },
  searchFor: {
    read: (text) => searchFor('résumé')({ kind: 'task', instruction: `${text} RESUME` }),
    units: ['\u{1d16d}\u{1d165}', 'resum'],
    check: gives(true),
  },

  splitText: { read: (text) => splitText(text, 4_000).join(''), units: ['🇫🇷', '😀\u200d'], check: isWhole },
  shorten: { read: (text) => shorten(text, 80), check: isAtMost(80) },
  toOneLine: { read: toOneLine, units: ['\n'], check: keepsItsEnd },
  proseOf: { read: (text) => proseOf({ type: 'approval' }, text), check: keepsItsEnd },
  actionText: { read: (text) => actionText({ name: 'run', input: { text } }, englishWords), check: keepsItsEnd },
  gistOf: { read: (question) => gistOf({ question }, 80), check: isAtMost(80) },
  letterOf: {
    read: (text) => letterOf({ title: 'Done', text }, englishWords).quote,
    units: ['\r'],
    check: keepsItsEnd,
  },
  "ntfy's fit": { read: (text) => fit(text, '…'), check: isAtMost(2_002) },
  "Slack's plainText": { read: (text) => slack.plainText(text).text, units: ['<'], check: isAtMost(75) },
  "Slack's escapeLabel": { read: slack.escapeLabel, units: ['&amp'], check: keepsItsEnd },
  "Telegram's layOut": {
    read: (question) => layOut({ type: 'text', question }, englishWords).before[0].text,
    check: keepsItsEnd,
  },
  "Telegram's quoted": { read: (text) => telegram.quoted(text).text, units: ['/ '], check: isWhole },

  printable: { read: printable, units: ['\r'], check: keepsItsEnd },
  oneLine: { read: oneLine, units: ['\n '], check: keepsItsEnd },
  formatTable: { read: (text) => formatTable([{ title: 'A', cell: String }], [text]), check: isAtMost(1_000) },
  csvLine: { read: (text) => csvLine([text]), units: ['1 '], check: isAtMost(64_100) },
  fromEditable: { read: (text) => fromEditable(toEditable(text), text), units: ['aaaaa\u200b'], check: isWhole },
  withoutPasswords: { read: withoutPasswords, units: ['://a:'], check: keepsItsEnd },
  asMeant: { read: (text) => asMeant({ text }).text, units: ['1'], check: isWhole },
  typeByContent: { read: (text) => typeByContent(`- a\n${text}`), units: ['-', '\n'], check: gives('code') },
  isRunner: { read: isRunner, units: ['1'], check: gives(false) },

  withLineBreaks: {
    read: (text) => withLineBreaks(`Done.\\n\\nNext ${text}`),
    units: ['\\n', '%a', "'", 'c:\\', '\\n1'],
    check: keepsItsEnd,
  },
  withLetters: {
    read: (text) => withLetters(`caf\\u00e9${text}`),
    units: [',', '\\n', '\\"'],
    check: keepsItsEnd,
  },
  refuseLeakedMarkup: {
    read: thrownBy((text) => refuseLeakedMarkup('question', text)),
    units: ['<', '```a`', '<a:'],
    check: gives(undefined),
  },
  isCatchAll: { read: (text) => isCatchAll({ label: `Others of ${text}` }), check: gives(false) },
  repairCall: {
    read: thrownBy((text) => repairCall({ question: text, options: [text, 'No'] })),
    units: ['\\n', '['],
    check: (error) => expect(error?.code ?? 'repaired').toMatch(/^(invalid|repaired)$/),
  },
  editDiff: { read: (text) => editDiff(`old\n${text}`, `new\n${text}`), units: ['same\n'], check: keepsItsEnd },
  patchDiff: { read: patchDiff, units: ['*** '], check: isWhole },
  linesOf: {
    read: (text) => linesOf(`\x1b[${text}\nThe end`).at(-1),
    units: [';', '1;', '\x1b]a'],
    check: gives('The end'),
  },
  printedLimit: {
    read: (text) => printedLimit(`${text}\nYou've hit your usage limit.`)?.name,
    units: ['\n', 'Error: '],
    check: gives('UsageLimitError'),
  },
  usageLimitFrom: {
    read: (text) =>
      [text, `Error: ${text}`, `You've hit your usage limit. Try again in 1${text}`].map(
        (each) => !!usageLimitFrom(each),
      ),
    units: ['1', 'Error: ', 'try again in 1', '{'],
    check: gives([false, false, true]),
  },
  "an ACP agent's steps": {
    read(text) {
      const lines = [];
      const steps = new Steps({}, (line) => lines.push(toProgressLine(line)));
      // As a model writes it, a few characters at a time.
      for (let start = 0; start < text.length; start += 8) {
        const content = { type: 'text', text: text.slice(start, start + 8) };
        steps.add({ sessionUpdate: 'agent_message_chunk', content });
      }
      steps.add({ sessionUpdate: 'tool_call', toolCallId: 'a', title: text, status: 'in_progress' });
      return [...lines, toProgressLine(steps.standing)];
    },
    units: ['\n'],
    check: (lines) => expect(lines.map(({ length }) => length > 0 && length <= 1_000)).toEqual([true, true, true]),
  },
  "an ACP agent's request": {
    read: (text) =>
      permissionOf(
        { kind: 'execute', title: text, content: [{ type: 'content', content: { type: 'text', text } }] },
        [],
        {
          habits: { hasCommandInTitle: true },
        },
      ).input.command,
    check: isWhole,
  },
  "the subject of an ACP agent's prompt": { read: (text) => cutToFit(text, 500), check: isAtMost(1_000) },
  "an ACP agent's error": {
    read: (message) => meaningOf(Object.assign(new Error(message), { code: -32603 }), { title: 'Agent' }).message,
    units: ['status: ', 'error 5'],
    check: keepsItsEnd,
  },

  excerptOf: { read: (text) => excerptOf(`Done${text}`), units: ['**a', '\n', '#'], check: isAtMost(300) },
  diffRows: {
    read: (text) =>
      diffRows(['--- a', `+++ ${text.slice(0, 900).replace(/\s/g, '')}`, '@@', ...`+${text}`.split('\n')]).at(-1).text,
    units: ['+line\n', 'diff --git a '],
    check: keepsItsEnd,
  },
  "a diff's header": {
    read: (text) => diffRows([`diff --git ${text}`, `--- ${text}`, `+++ ${text}`])[0].text,
    units: ['a/ b/', '"'],
    check: keepsItsEnd,
  },
  piecesOf: {
    read: (text) =>
      piecesOf(text)
        .map((piece) => piece.text)
        .join(''),
    units: ['`', '|-', '> \n'],
    check: isWhole,
  },
};
