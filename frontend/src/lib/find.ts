import type { Range } from './offsets';

/** For each character that a keyboard has, the ones that a typesetter may have put for it. */
function lookalikes(): Map<string, string> {
  const classes = new Map([
    ["'", "'‘’"],
    ['"', '"“”'],
    ['-', '\\-‐‑–—'],
  ]);
  for (let point = 0xc0; point < 0x250; point++) {
    const letter = String.fromCodePoint(point);
    const base = letter.normalize('NFD').charAt(0).toLowerCase();
    if (/[a-z]/.test(base)) classes.set(base, (classes.get(base) ?? base) + letter);
  }
  return classes;
}

const classes = lookalikes();

/** Finds every place of a phrase, whatever its case, quotation marks and spacing, and any accents left untyped. */
export function findAll(text: string, phrase: string): Range[] {
  if (!phrase.trim()) return [];
  const typed = phrase.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const pattern = typed.toLowerCase().replace(/\s+|./gsu, (part) => {
    if (!part.trim()) return '\\s+';
    const alike = classes.get(part);
    return alike ? `[${alike}]` : part.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
  });
  return Array.from(text.matchAll(new RegExp(pattern, 'giu')), ({ 0: words, index }) => ({
    start: index,
    end: index + words.length,
  }));
}
