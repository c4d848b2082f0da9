import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Catalogue } from '#shared/text/index.ts';
import { parseSync, Visitor, type JSXAttributeValue, type JSXExpression, type Node } from 'oxc-parser';
import { describe, expect, it } from 'vitest';

interface Found {
  file: string;
  text: string;
}

const SOURCES = import.meta.glob<string>(['../**/*.{ts,tsx}', '!../**/*.test.{ts,tsx}', '!../**/*.d.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const CATALOGUES = import.meta.glob<Catalogue>('./*/*.json', { import: 'default', eager: true });
const FOLDERS = ['de', 'dry-en', 'dry-de'];
const SPOKEN_ATTRIBUTES = new Set(['aria-label', 'placeholder', 'title', 'label', 'help']);
const WORD = /\p{L}{2}/u;

function literalOf(node: Node | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]?.value.cooked ?? '';
  return undefined;
}

/** The literal strings that a piece of JSX can put on screen as they are. */
function shownBy(node: JSXAttributeValue | JSXExpression | null): string[] {
  if (node?.type === 'JSXExpressionContainer') return shownBy(node.expression);
  if (node?.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(shownBy);
  if (node?.type === 'LogicalExpression') return shownBy(node.right);
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.raw);
  return node?.type === 'Literal' && typeof node.value === 'string' ? [node.value] : [];
}

function scan(file: string, source: string): Record<'used' | 'computed' | 'bare', Found[]> {
  const used: string[] = [];
  const computed: string[] = [];
  const bare: string[] = [];
  const children = (node: Extract<Node, { type: 'JSXElement' | 'JSXFragment' }>): void => {
    for (const child of node.children) {
      if (child.type === 'JSXText') bare.push(child.value.replaceAll(/&\w+;/g, ' ').trim());
      if (child.type === 'JSXExpressionContainer') bare.push(...shownBy(child));
    }
  };
  new Visitor({
    CallExpression(call) {
      if (call.callee.type !== 'Identifier' || call.callee.name !== 't') return;
      const text = literalOf(call.arguments[0]);
      if (text === undefined) computed.push(source.slice(call.start, call.end));
      else used.push(text);
    },
    JSXElement: children,
    JSXFragment: children,
    JSXAttribute({ name, value }) {
      if (name.type === 'JSXIdentifier' && SPOKEN_ATTRIBUTES.has(name.name)) bare.push(...shownBy(value));
    },
  }).visit(parseSync(file, source).program);
  const found = (texts: string[]): Found[] => texts.map((text) => ({ file, text }));
  return { used: found(used), computed: found(computed), bare: found(bare.filter((text) => WORD.test(text))) };
}

const valuesIn = (elements: MessageFormatElement[]): string[] =>
  elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => valuesIn(value))];
  });

/** The values that a message asks for, or nothing if it is not valid ICU. */
function valuesOf(message: string): string[] | undefined {
  try {
    return valuesIn(parse(message, { ignoreTag: true }));
  } catch {
    return undefined;
  }
}

const entriesOf = (folder: string): (Found & { translation: string })[] =>
  Object.entries(CATALOGUES)
    .filter(([file]) => file.startsWith(`./${folder}/`))
    .flatMap(([file, texts]) => Object.entries(texts).map(([text, translation]) => ({ file, text, translation })));

const named = (found: Found[]): string[] => found.map(({ file, text }) => `${file.replace(/^\.+\//, '')}: ${text}`);

function missing(wanted: Found[], among: Found[]): string[] {
  const texts = new Set(among.map(({ text }) => text));
  return named(wanted.filter(({ text }) => !texts.has(text)));
}

const scans = Object.entries(SOURCES).map(([file, source]) => scan(file, source));
const used = scans.flatMap((each) => each.used);

describe('the scan', () => {
  it('tells texts from computed ones and from bare words', () => {
    const found = scan('a.tsx', `<p title="Tür" id="no">Hi {t('Yes')} · {t(name)} {on ? 'Lit' : t(\`Dark\`)}</p>`);
    expect(named(found.used)).toEqual(['a.tsx: Yes', 'a.tsx: Dark']);
    expect(named(found.computed)).toEqual(['a.tsx: t(name)']);
    expect(named(found.bare)).toEqual(['a.tsx: Hi', 'a.tsx: Lit', 'a.tsx: Tür']);
  });
});

describe('the source', () => {
  it('gives t() only literals', () => {
    expect(named(scans.flatMap(({ computed }) => computed))).toEqual([]);
  });

  it('writes valid messages', () => {
    expect(named(used.filter(({ text }) => !valuesOf(text)))).toEqual([]);
  });

  it('shows no words that bypass t()', () => {
    expect(named(scans.flatMap(({ bare }) => bare).filter(({ file }) => !file.includes('/scene/')))).toEqual([]);
  });

  it('has German for every text', () => {
    expect(missing(used, entriesOf('de'))).toEqual([]);
  });
});

describe.each(FOLDERS)('%s', (folder) => {
  const entries = entriesOf(folder);

  it('has no text that the source does not use', () => {
    expect(missing(entries, used)).toEqual([]);
  });

  it('has each text in one file', () => {
    const twice = entries.filter((one) => entries.some(({ file, text }) => text === one.text && file !== one.file));
    expect(named(twice)).toEqual([]);
  });

  it('has valid messages that ask only for values that the English supplies', () => {
    const broken = entries.filter(
      ({ text, translation }) => !translation || !valuesOf(translation)?.every((key) => valuesOf(text)?.includes(key)),
    );
    expect(named(broken)).toEqual([]);
  });
});

describe('a dry night', () => {
  it('has its texts worded only where a wording is at hand, since the imported t() is never dry', () => {
    const dry = new Set(entriesOf('dry-en').map(({ text }) => text));
    const stranded = used.filter(
      ({ file, text }) => dry.has(text) && !/\bWording\b|useWords\(|wordsAt\(/.test(SOURCES[file]!),
    );
    expect(named(stranded)).toEqual([]);
  });

  it('swaps the same texts in both languages', () => {
    const [english, german] = [entriesOf('dry-en'), entriesOf('dry-de')];
    expect([...missing(english, german), ...missing(german, english)]).toEqual([]);
  });
});
