import { FilterError, parseSyntax, type Scalar, type Syntax, startOf } from "./filter-syntax.ts";
import { LIMITS } from "./limits.ts";

export type Value = Scalar | readonly Scalar[] | null | undefined;
/** The names that are no attributes, and how to read each. */
export type Fields<T> = ReadonlyMap<string, (record: T) => Value>;
export interface Attributed {
  attributes?: Record<string, Value> | null;
}

type Test<T> = (subject: T) => boolean;
type Binary = Syntax & { type: "BinaryExpression" };

const SYNONYMS = new Map(
  Object.entries({ "&&": "and", "||": "or", "!": "not", "=": "==", "===": "==", "!==": "!=", "<>": "!=" }),
);
/** What each operator becomes when its sides change places. */
const MIRRORED = new Map(
  Object.entries({ "<": ">", ">": "<", "<=": ">=", ">=": "<=", in: "contains", contains: "in" }),
);
const NEGATED = new Map(Object.entries({ "!=": "==", "not in": "in" }));
const ORDERS = new Map<string, (a: Scalar, b: Scalar) => boolean>([
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
]);

function refuse(node: Syntax, cause: string): never {
  throw new FilterError(cause, startOf(node));
}

function operatorOf(node: Syntax): string | undefined {
  return "operator" in node ? (SYNONYMS.get(node.operator) ?? node.operator.toLowerCase()) : undefined;
}

function isField(node: Syntax): boolean {
  return node.type === "Identifier" || node.type === "MemberExpression";
}

function not<T>(test: Test<T>): Test<T> {
  return (subject) => !test(subject);
}

/** A list passes if any member does, and a missing value never does. */
function any(test: Test<Scalar>): Test<Value> {
  return (value) => value != null && (typeof value === "object" ? value.some(test) : test(value));
}

function literalOf(node: Syntax): Scalar {
  if (node.type === "UnaryExpression" && node.operator === "-") {
    const size = literalOf(node.argument);
    if (typeof size === "number") return -size;
  }
  if (node.type !== "Literal" || node.value === null) {
    return refuse(node, "expected a number, true, false or text in quotes");
  }
  if (!/\\[ux]/.test(node.raw.replaceAll("\\\\", ""))) return node.value;
  // jsep would read \u00e9 as u00e9, and that is how Python's `json.dumps` quotes é.
  try {
    return JSON.parse(node.raw);
  } catch {
    return refuse(node, 'write the character itself, or its code as JSON does: "\\u00e9"');
  }
}

function membersOf(node: Syntax): Scalar[] {
  if (node.type === "SequenceExpression") return node.expressions.map(literalOf);
  if (node.type !== "ArrayExpression") return [literalOf(node)];
  return node.elements.map((member) => literalOf(member ?? refuse(node, "the list has two commas in a row")));
}

/** Values are equal if their texts are, as with ids: 42 is "42", and is not "042". */
function oneOf(members: readonly Scalar[]): Test<Value> {
  const texts = new Set(members.map(String));
  return any((value) => texts.has(String(value)));
}

/** The test of a field that stands to the left of the operator. */
function testOf(operator: string, operand: Syntax): Test<Value> | undefined {
  if (operator === "in") return oneOf(membersOf(operand));
  if (operator === "==") {
    return operand.type === "Literal" && operand.value === null ? not(any(() => true)) : oneOf([literalOf(operand)]);
  }
  if (operator === "contains") {
    const part = String(literalOf(operand));
    const holds = oneOf([part]);
    return (value) => (typeof value === "string" ? value.includes(part) : holds(value));
  }
  const order = ORDERS.get(operator);
  if (!order) return undefined;
  const bound = literalOf(operand);
  // Beside a number, text counts as the number that it spells. JavaScript would take blank text for 0.
  return any((value) => typeof value !== "boolean" && value !== "" && order(value, bound));
}

class Compiler<T extends Attributed> {
  #comparisons = 0;

  constructor(private readonly fields: Fields<T>) {}

  condition(node: Syntax): Test<T> {
    const operator = operatorOf(node);
    if (node.type === "UnaryExpression" && operator === "not") return not(this.condition(node.argument));
    if (node.type === "BinaryExpression" && (operator === "and" || operator === "or")) {
      const [left, right] = [this.condition(node.left), this.condition(node.right)];
      return operator === "and" ? (record) => left(record) && right(record) : (record) => left(record) || right(record);
    }
    // jsep binds `not` tightly, but whoever writes `not price < 5` means the whole comparison.
    if (node.type === "BinaryExpression" && node.left.type === "UnaryExpression" && operatorOf(node.left) === "not") {
      return not(this.condition({ ...node, left: node.left.argument }));
    }
    if (++this.#comparisons > LIMITS.filter.comparisons) {
      refuse(node, `has more than ${LIMITS.filter.comparisons} comparisons; join values with in [...]`);
    }
    if (node.type === "BinaryExpression") return this.#comparison(node, operator as string);
    if (isField(node)) return this.#apply(node, oneOf([true]));
    const second = node.type === "Compound" ? node.body[1] : node.type === "SequenceExpression" && node.expressions[1];
    if (second) refuse(second, "expected an operator, such as ==, in, and, or");
    return refuse(node, 'expected a comparison, such as price < 50 or "sale" in tags');
  }

  #comparison(node: Binary, written: string): Test<T> {
    const operator = NEGATED.get(written) ?? written;
    const mirrored = !isField(node.left) && isField(node.right);
    const [field, operand] = mirrored ? [node.right, node.left] : [node.left, node.right];
    const test =
      testOf(mirrored ? (MIRRORED.get(operator) ?? operator) : operator, operand) ??
      refuse(node, `${node.operator} is not an operator of filters`);
    return this.#apply(field, NEGATED.has(written) ? not(test) : test);
  }

  #apply(field: Syntax, test: Test<Value>): Test<T> {
    const read = (field.type === "Identifier" && this.fields.get(field.name)) || attributeReader(field);
    return (record) => test(read(record));
  }
}

function attributeReader(node: Syntax): (record: Attributed) => Value {
  const name = attributeName(node);
  return ({ attributes }) => (attributes && Object.hasOwn(attributes, name) ? attributes[name] : undefined);
}

function attributeName(node: Syntax): string {
  if (node.type === "Identifier") return node.name;
  if (node.type === "MemberExpression" && node.object.type === "Identifier" && node.object.name === "attributes") {
    return node.computed ? String(literalOf(node.property)) : attributeName(node.property);
  }
  return refuse(node, 'expected a field, such as price, attributes.price or attributes["screen size"]');
}

/** Builds a test out of closures, so no text is ever run as code. Throws a `FilterError`. */
export function compileFilter<T extends Attributed>(text: string, fields: Fields<T>): Test<T> {
  return new Compiler(fields).condition(parseSyntax(text));
}
