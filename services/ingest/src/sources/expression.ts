import { createContext, Script } from "node:vm";
import { OperatorError } from "@eddy/contracts";
import jsonata from "jsonata";

const TIMEOUT_MS = 250;
const TIMED_OUT = ["D1012", "ERR_SCRIPT_EXECUTION_TIMEOUT"];

/** What an expression sees: the message as `$`, and the rest by name. */
export interface Scope {
  message: unknown;
  key: string | undefined;
  line?: unknown;
}

/** Gives the value, or a promise of it. Undefined stands for null too. */
export type Expression = (scope: Scope) => unknown;

/** An expression ran out of time. */
export class Overrun extends Error {}

const matching = { script: new Script("match()"), context: createContext() };

/** JSONata looks at the clock between its steps, and one match that backtracks is a step with no end. */
class TimedRegExp extends RegExp {
  override exec(text: string): RegExpExecArray | null {
    matching.context.match = () => super.exec(text);
    return matching.script.runInContext(matching.context, { timeout: TIMEOUT_MS });
  }
}

const BOUNDS = { timeout: TIMEOUT_MS, stack: 500, sequence: 100_000, RegexEngine: TimedRegExp as RegExpConstructor };

const NAMES = /^(\$line|[a-z_]\w*)(\.[a-z_]\w*)*$/i;
const UNSURE = Symbol();

/** Follows names through objects. Lists are left to JSONata, which has rules for them. */
function follow(start: unknown, names: readonly string[]): unknown {
  let value = start;
  for (const name of names) {
    if (Array.isArray(value)) return UNSURE;
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, name)) return undefined;
    value = (value as Record<string, unknown>)[name];
  }
  return Array.isArray(value) ? UNSURE : (value ?? undefined);
}

/** `where` names the setting in errors. */
export function compileExpression(text: string, where: string): Expression {
  let compiled: jsonata.Expression;
  try {
    compiled = jsonata(text, BOUNDS);
  } catch (error) {
    const { message, position } = error as jsonata.JsonataError;
    throw new OperatorError(`${where} is not JSONata: ${message}, at character ${position}`);
  }
  const evaluate = async (scope: Scope, lastTry = false): Promise<unknown> => {
    try {
      return (await compiled.evaluate(scope.message, { key: scope.key, line: scope.line })) ?? undefined;
    } catch (error) {
      const { code, message } = error as jsonata.JsonataError;
      if (!TIMED_OUT.includes(code)) throw new Error(`${where}: ${message}`);
      // The time may have gone to a pause of the whole process, which is no fault of the message.
      if (!lastTry) return evaluate(scope, true);
      throw new Overrun(`${where}: took more than ${TIMEOUT_MS} ms`);
    }
  };
  // Most fields are plain paths, which take a small part of the time without the interpreter.
  if (!NAMES.test(text) || !compiled.ast().steps) return evaluate;
  const fromLine = text.startsWith("$");
  const names = text.split(".").slice(Number(fromLine));
  return (scope) => {
    const value = follow(fromLine ? scope.line : scope.message, names);
    return value === UNSURE ? evaluate(scope) : value;
  };
}

const truth = jsonata("$boolean($value)");

/** By JSONata's own idea of truth, in which an empty list is false. */
export function compileCondition(text: string, where: string): Expression {
  const expression = compileExpression(text, where);
  return async (scope) => {
    const value = await expression(scope);
    return typeof value === "object" ? truth.evaluate({}, { value }) : value;
  };
}
