// Every exported function, the methods of what it returns, and the options that they take.
import ts from 'typescript';
import { code, link, oneLine, page } from './markdown.ts';
import { checker, docOf, entries, isOwn } from './source.ts';

/** What users hold and call methods on, by the name that the manual's examples give it. */
const objects = {
  AgentClient: 'agent',
  Questions: 'agent.questions',
  Tasks: 'agent.tasks',
  Worker: 'worker',
  RunningTask: 'task',
  UserClient: 'user',
  AskUserServer: 'server',
  SignedTokens: 'tokens',
  FormController: 'controller',
  TestKit: 'kit',
  ManualClock: 'clock',
};

/** Other parameters are records, clients or plug-ins, which the caller does not write out. */
const writtenOut = new Set([
  'options',
  'request',
  'task',
  'notice',
  'query',
  'which',
  'to',
  'person',
  'name',
  'settings',
]);
const askedWith = /\.(askUser|questions\.post)$/;

const isOptional = (symbol: ts.Symbol) => Boolean(symbol.flags & ts.SymbolFlags.Optional);
const nodeOf = (symbol: ts.Symbol) => symbol.declarations?.[0];
const signaturesOf = (symbol: ts.Symbol) =>
  checker.getNonNullableType(checker.getTypeOfSymbol(symbol)).getCallSignatures();
const unique = (list) => [...new Set(list)];

function typeTextOf(symbol: ts.Symbol) {
  const node = nodeOf(symbol);
  const text = ts.isFunctionLike(node) ? '=>' : (node.type?.getText() ?? '');
  if (text.includes('=>')) return 'function';
  return oneLine(text.replace(/\/\*\*.*?\*\//gs, '')).replace(/^\| | \| undefined$/g, '');
}

/** The properties of these types, and of each member of a union. One is required only if all of them need it. */
function optionsIn(types: ts.Type[]) {
  const shapes = types
    .map((type) => checker.getNonNullableType(checker.getBaseConstraintOfType(type) ?? type))
    .flatMap((type) => (type.isUnion() ? type.types : [type]))
    .map((type) =>
      checker
        .getPropertiesOfType(type)
        .filter((each) => nodeOf(each) && isOwn(nodeOf(each)) && !['never', 'undefined'].includes(typeTextOf(each))),
    );
  return unique(shapes.flat().map(({ name }) => name)).map((name) => {
    const all = shapes.flat().filter((each) => each.name === name);
    const symbol = all.find(docOf) ?? all[0];
    const type = unique(
      all.map((each) => (all.length > 1 ? typeTextOf(each).replace(/^(true|false)$/, 'boolean') : typeTextOf(each))),
    ).join(' | ');
    return {
      name,
      node: nodeOf(symbol),
      doc: docOf(symbol),
      type: type.length > 70 ? '' : type,
      isRequired: all.length === shapes.length && !all.some(isOptional),
    };
  });
}

/** A parameter that is taken apart has no name, and `given` is what a function calls options that it has yet to check. */
function nameOf(parameter: ts.Symbol) {
  const { name, type } = nodeOf(parameter);
  if (ts.isIdentifier(name) && name.text !== 'given') return name.text;
  if (/Options|Settings|^\{/.test(type.getText())) return 'options';
  return ts.isIdentifier(name) ? 'tool' : 'question';
}

function callOf(name: string, { parameters }: ts.Signature) {
  const names = parameters.map((each) => `${nameOf(each)}${checker.isOptionalParameter(nodeOf(each)) ? '?' : ''}`);
  return code(`${name}(${names.join(', ')})`);
}

function describe(name: string, symbol: ts.Symbol, heading = name) {
  const signatures = signaturesOf(symbol);
  const parameters = signatures.flatMap((signature) => signature.parameters);
  const lists = unique(parameters.map(nameOf))
    .filter((parameter) => writtenOut.has(parameter) || (parameter === 'question' && askedWith.test(name)))
    .map((parameter) => ({
      parameter,
      options: optionsIn(parameters.filter((each) => nameOf(each) === parameter).map(checker.getTypeOfSymbol)),
    }))
    .filter(({ options }) => options.length > 0);
  return {
    name,
    heading,
    node: nodeOf(symbol),
    doc: docOf(symbol),
    calls: unique(signatures.map((each) => callOf(name, each))),
    lists,
  };
}

/** What a newcomer looks for comes first, so that it is where shared options are described. */
const rankOf = (name: string) => [/^create|^askUser$/, /^ask/, /./].findIndex((pattern) => pattern.test(name));
const byRank = (a, b) => rankOf(a.name) - rankOf(b.name);

/** Each entry's functions, methods and components' props, with what is exported twice under the first entry alone. */
export function callablesByEntry() {
  const all = entries.flatMap(({ exports }) => exports);
  return entries
    .map(({ name: entry, exports }) => {
      const own = exports.filter((each) => all.find(({ symbol }) => symbol === each.symbol) === each);
      // Several entries export something of one name, and each heading must be an anchor of its own.
      const headingOf = ({ name, symbol }) =>
        all.some((other) => other.name === name && other.symbol !== symbol)
          ? `${name} (${entry.split('/').at(-1)})`
          : name;
      const functions = own
        .filter(({ isValue, symbol }) => isValue && signaturesOf(symbol).length > 0)
        .sort((a, b) => byRank(a, b) || a.name.localeCompare(b.name, 'en'))
        .map((each) => describe(each.name, each.symbol, headingOf(each)));
      const methods = Object.entries(objects).flatMap(([type, variable]) =>
        own
          .filter(({ name }) => name === type)
          .flatMap(({ symbol }) => checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol)))
          .filter((member) => /^[a-z]/.test(member.name) && signaturesOf(member).length > 0)
          .sort(byRank)
          .map((member) => describe(`${variable}.${member.name}`, member)),
      );
      const props = own
        .filter(({ name }) => name.endsWith('Props'))
        .map((each) => ({
          name: each.name,
          heading: headingOf(each),
          node: nodeOf(each.symbol),
          doc: docOf(each.symbol),
          calls: [],
          lists: [{ options: optionsIn([checker.getDeclaredTypeOfSymbol(each.symbol)]) }],
        }));
      return { entry, callables: [...functions, ...methods, ...props] };
    })
    .filter(({ callables }) => callables.length > 0);
}

export function optionsPage() {
  /** Many functions share their options, and some objects their methods. Each is described once, and then linked to. */
  const describedAt = new Map<ts.Node, string>();
  const linkTo = (node: ts.Node) => link(describedAt.get(node), code(describedAt.get(node)));

  function listOf(options, heading: string) {
    const shared = options.filter(({ node }) => describedAt.has(node));
    const lines = options
      .filter((option) => !shared.includes(option))
      .map(({ name, node, doc, type, isRequired }) => {
        describedAt.set(node, heading);
        const facts = [type && code(type), isRequired && 'required'].filter(Boolean).join(', ');
        return `- **${code(name)}**${facts && ` (${facts})`}${doc && `: ${oneLine(doc)}`}`;
      });
    const pointers = unique(shared.map(({ node }) => linkTo(node))).map((target) => {
      const names = shared.filter(({ node }) => linkTo(node) === target).map(({ name }) => code(name));
      return `- ${names.join(', ')}: as for ${target}.`;
    });
    return [...lines, ...pointers].join('\n');
  }

  function sectionOf({ heading, node, doc, calls, lists }) {
    if (describedAt.has(node)) return [`### ${heading}`, `As ${linkTo(node)}.`];
    describedAt.set(node, heading);
    return [
      `### ${heading}`,
      calls.join(' or '),
      doc,
      ...lists.flatMap(({ parameter, options }) => [
        lists.length > 1 && `In ${code(parameter)}:`,
        listOf(options, heading),
      ]),
    ];
  }

  const sections = callablesByEntry();
  return page(
    'Functions and their options',
    'the TSDoc',
    'Your editor shows the same text, with full types and examples. A function refuses an option that it does not know as `invalid`, and names the nearest one that it does. [Limits](limits.md) has the fields of `limits` and `breaker`.',
    sections.map(({ entry }) => `- ${link(entry, code(entry))}`).join('\n'),
    ...sections.flatMap(({ entry, callables }) => [`## ${entry}`, ...callables.flatMap(sectionOf)]),
  );
}
