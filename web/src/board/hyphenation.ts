import type { HyphenationFunctionSync } from "hyphen";

type Patterns = () => Promise<{ hyphenateSync: HyphenationFunctionSync }>;

// Each one's notice is in scripts/hyphenation-licences.txt. Czech, Hungarian, Indonesian, Latvian,
// Romanian and Slovak are left out: their patterns have a copyleft licence, or none.
export const PATTERNS: Partial<Record<string, Patterns>> = {
  bg: () => import("hyphen/bg"),
  ca: () => import("hyphen/ca"),
  da: () => import("hyphen/da"),
  de: () => import("hyphen/de-1996"),
  el: () => import("hyphen/el-monoton"),
  en: () => import("hyphen/en-us"),
  es: () => import("hyphen/es"),
  et: () => import("hyphen/et"),
  fi: () => import("hyphen/fi"),
  fr: () => import("hyphen/fr"),
  hr: () => import("hyphen/hr"),
  it: () => import("hyphen/it"),
  lt: () => import("hyphen/lt"),
  nb: () => import("hyphen/nb"),
  nl: () => import("hyphen/nl"),
  no: () => import("hyphen/nb"),
  pl: () => import("hyphen/pl"),
  pt: () => import("hyphen/pt"),
  ru: () => import("hyphen/ru"),
  sl: () => import("hyphen/sl"),
  sv: () => import("hyphen/sv"),
  tr: () => import("hyphen/tr"),
  uk: () => import("hyphen/uk"),
};
