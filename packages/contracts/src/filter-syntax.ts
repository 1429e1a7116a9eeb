import jsep from "jsep";
import { LIMITS } from "./limits.ts";

export type Scalar = string | number | boolean;

/** The nodes that a filter may hold. `at` is where a node starts; a binary one starts with its left side. */
export type Syntax = { at?: number } & (
  | { type: "Literal"; value: Scalar | null; raw: string }
  | { type: "Identifier"; name: string }
  | { type: "MemberExpression"; computed: boolean; object: Syntax; property: Syntax }
  | { type: "UnaryExpression"; operator: string; argument: Syntax }
  | { type: "BinaryExpression"; operator: string; left: Syntax; right: Syntax }
  | { type: "ArrayExpression"; elements: (Syntax | null)[] }
  | { type: "SequenceExpression"; expressions: Syntax[] }
  | { type: "Compound"; body: Syntax[] }
);

export class FilterError extends Error {
  constructor(cause: string, index?: number) {
    super(index === undefined ? cause : `${cause}, at character ${index + 1}`);
  }
}

export function startOf(node: Syntax): number {
  return node.at ?? (node.type === "BinaryExpression" ? startOf(node.left) : 0);
}

const WORDS = { or: 1, and: 2, in: 6, "not in": 6, contains: 6 };
for (const [word, precedence] of Object.entries({ ...WORDS, "=": 6, "<>": 6 })) {
  for (const spelling of [word, word.toUpperCase()]) jsep.addBinaryOp(spelling, precedence);
}
for (const spelling of ["not", "NOT"]) jsep.addUnaryOp(spelling);

/** jsep exports its parser class for extension, but does not declare it. */
interface Parser {
  index: number;
  parse(): Syntax;
  gobbleSpaces(): void;
  gobbleToken(): Syntax | false;
}
const { Jsep } = jsep as unknown as { Jsep: new (text: string) => Parser };

/** Adds what jsep lacks: the position of each token, and a limit on nesting. */
class FilterParser extends Jsep {
  #depth = 0;

  override gobbleToken(): Syntax | false {
    this.gobbleSpaces();
    const at = this.index;
    if (this.#depth++ > LIMITS.filter.depth) throw new FilterError(`nests more than ${LIMITS.filter.depth} deep`, at);
    const node = super.gobbleToken();
    this.#depth--;
    if (node) node.at ??= at;
    return node;
  }
}

export function parseSyntax(text: string): Syntax {
  if (text.length > LIMITS.filter.length) throw new FilterError(`must be at most ${LIMITS.filter.length} characters`);
  try {
    return new FilterParser(text).parse();
  } catch (error) {
    const { description, index } = error as { description?: string; index: number };
    throw description ? new FilterError(description[0].toLowerCase() + description.slice(1), index) : error;
  }
}
