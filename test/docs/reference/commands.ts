import type { Argument, Command, Option } from 'commander';
import { createProgram } from '../../../packages/cli/src/program.ts';
import { code, link, page, prose, sentence, table } from './markdown.ts';

const program = createProgram();
const help = program.createHelp();

const subcommandsOf = (command: Command) => help.visibleCommands(command).filter((each) => each.name() !== 'help');
const withSubcommands = (command: Command) => [command, ...subcommandsOf(command).flatMap(withSubcommands)];
const nameOf = (command: Command) =>
  command.parent === program ? command.name() : `${nameOf(command.parent)} ${command.name()}`;

/** The help is plain text, so its commands, flags, variables and JSON are marked here. */
function marked(text: string) {
  const names = /"(askuser [^"]+)"|(?<![\w-])(--[a-z][\w-]*|[A-Z]+_[A-Z_]+|\{"\S*(?: [^{}]*)?\}(?=[.,]? |\.?$))/g;
  return prose(text.replace(names, (_, command, name) => code(command ?? name)));
}

function meaningOf({ description, argChoices }: Option | Argument) {
  const choices = argChoices && `One of ${argChoices.map(code).join(', ')}.`;
  return [marked(sentence(description)), choices].filter(Boolean).join(' ');
}

function rowOf(option: Option) {
  // A default that the command works out as it runs is given in words.
  const [, description, inWords] = /^(.*?)(?: \(default: (.*)\))?$/s.exec(option.description);
  const value = inWords ?? option.defaultValueDescription ?? option.defaultValue;
  const byDefault = value === undefined ? '' : marked(String(value));
  return [
    code(option.flags),
    meaningOf({ ...option, description }),
    byDefault,
    option.envVar ? code(option.envVar) : '',
  ];
}

/** What `addHelpText` adds, which commander only gives by writing the help. */
function notesOf(command: Command) {
  let written = '';
  command.configureOutput({
    writeOut: (text) => (written += text),
    getOutHelpWidth: () => 80,
    getOutHasColors: () => false,
  });
  command.outputHelp();
  return written.slice(command.helpInformation().length).trim();
}

/** An indented paragraph is laid out for a terminal, and is kept as it is. */
function asMarkdown(paragraph: string) {
  const start = paragraph.search(/^ {2}/m);
  if (start < 0) return marked(paragraph.replaceAll('\n', ' '));
  const block = `\`\`\`text\n${paragraph.slice(start).replace(/^ {2}/gm, '')}\n\`\`\``;
  return `${marked(paragraph.slice(0, start).trim().replaceAll('\n', ' '))}\n\n${block}`.trim();
}

const mostRepeated = 6;

export function commandsPage() {
  const described: { name: string; rows: Set<string> }[] = [];

  /** A command that shares many flags with an earlier one names them, and links to it. */
  function flagsOf(command: Command) {
    const rows = command.options.filter(({ hidden }) => !hidden).map(rowOf);
    const [nearest] = described
      .map(({ name, rows: earlier }) => ({ name, same: rows.filter((row) => earlier.has(row.join())) }))
      .sort((a, b) => b.same.length - a.same.length);
    const same = nearest?.same.length > mostRepeated ? nearest.same : [];
    const own = rows.filter((row) => !same.includes(row));
    described.push({ name: nameOf(command), rows: new Set(own.map((row) => row.join())) });
    const shared = same.map(([flags]) => code(/--[\w-]+/.exec(flags)[0])).join(', ');
    return [
      table(['Flag', 'Meaning', 'Default', 'Variable'], own),
      shared && `As for ${link(nearest.name, code(nearest.name))}: ${shared}.`,
    ];
  }

  function sectionOf(command: Command) {
    const name = nameOf(command);
    const argumentRows = command.registeredArguments.map((argument) => [code(argument.name()), meaningOf(argument)]);
    return [
      `${command.parent === program ? '##' : '###'} ${name}`,
      `\`\`\`text\naskuser ${name} ${command.usage().replace(/\n +/g, '\n')}\n\`\`\``,
      marked(command.description() || sentence(command.summary())),
      command.aliases().length > 0 && `It is also called ${command.aliases().map(code).join(' or ')}.`,
      table(['Argument', 'Meaning'], argumentRows),
      ...flagsOf(command),
      ...notesOf(command).split('\n\n').map(asMarkdown),
    ];
  }

  const commands = subcommandsOf(program);
  return page(
    'Commands and flags',
    "the command's own definitions",
    '`askuser help COMMAND` prints the same. [The command](../command.md) is the introduction, and [Errors](errors.md#exit-codes) has the exit codes.',
    'A flag wins over its variable, and an empty variable counts as unset. A duration has a unit, as in `90s`, `15m`, `8h`, `30d` or `1y`.',
    table(
      ['Command', 'What it does'],
      commands.map((each) => [link(each.name(), code(each.name())), marked(sentence(each.summary()))]),
    ),
    ...commands.flatMap(withSubcommands).flatMap(sectionOf),
  );
}
