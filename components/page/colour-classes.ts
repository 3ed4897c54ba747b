// Shiki gives every token an inline style. As classes, a page of listings is far smaller.
import type { ShikiConfig } from 'astro';

type Transformer = NonNullable<ShikiConfig['transformers']>[number];

/** The class in src/styles/code.css for each colour of Shiki's CSS-variables theme. */
const CLASSES = new Map([
  ['keyword', 'keyword'],
  ['function', 'callee'],
  ['parameter', 'parameter'],
  ['constant', 'constant'],
  ['string', 'string'],
  ['string-expression', 'string'],
  ['comment', 'comment'],
]);

/** Gives each coloured token a class, and leaves the rest as bare text. */
export const colourClasses: Transformer = {
  line(line) {
    line.children = line.children.flatMap((token) => {
      if (token.type !== 'element') return [token];
      const colour = /--astro-code-token-([\w-]+)/.exec(String(token.properties.style));
      const name = CLASSES.get(colour?.[1] ?? '');
      return name ? [{ ...token, properties: { class: name } }] : token.children;
    });
  },
  // Nothing styles a line, so it needs no element of its own.
  code(code) {
    code.children = code.children.flatMap((line) => ('children' in line ? line.children : [line]));
  },
};
