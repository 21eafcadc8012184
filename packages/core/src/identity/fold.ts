const PRINTABLE_ASCII = /^[!-~]*$/;
const UNSEEN = /[\p{M}\p{White_Space}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const DIGIT = /\p{Nd}/u;
const KATAKANA = /[ァ-ヶ]/;
const KATAKANA_TO_HIRAGANA = 0x60;

/** Letters with no decomposition that accent-insensitive collations still treat as these. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ł: 'l',
  ς: 'σ',
};

/** One form for all the spellings that some database treats as equal. For counting only, never for trust. */
export function fold(identifier: string): string {
  if (PRINTABLE_ASCII.test(identifier)) return identifier.toLowerCase();
  // Going through upper case joins what lower case alone keeps apart: ß and ss, ı and i.
  const caseless = identifier.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return Array.from(caseless.normalize('NFKD').replace(UNSEEN, ''), foldCharacter).join('');
}

function foldCharacter(character: string): string {
  const codePoint = character.codePointAt(0) as number;
  if (KATAKANA.test(character)) return String.fromCodePoint(codePoint - KATAKANA_TO_HIRAGANA);
  if (!DIGIT.test(character)) return LOOKALIKES[character] ?? character;
  // Unicode lays every script's digits out in runs of ten that start at zero.
  let first = codePoint;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first -= 1;
  return String((codePoint - first) % 10);
}
