import type { ParameterValue, RuleParameter } from './rule.js';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

const EXPECTED: Readonly<Record<RuleParameter['type'], string>> = {
  int: 'a whole number',
  double: 'a number',
  bool: 'true or false',
  string: 'a string',
  'string[]': 'a list of strings',
};

export function isParameterType(name: string): name is RuleParameter['type'] {
  return Object.hasOwn(EXPECTED, name);
}

export function splitList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

function isScalar(raw: unknown): raw is string | number | boolean {
  return typeof raw === 'string' || typeof raw === 'number' || typeof raw === 'boolean';
}

function convert(type: RuleParameter['type'], raw: unknown): ParameterValue | undefined {
  if (Array.isArray(raw)) return type === 'string[]' && raw.every(isScalar) ? raw.map(String) : undefined;
  if (!isScalar(raw)) return undefined;
  if (type === 'string') return String(raw);
  const text = String(raw).trim();
  if (type === 'string[]') return splitList(text);
  if (type === 'bool') return /^(?:true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
  const value = DECIMAL.test(text) ? Number(text) : Number.NaN;
  return (type === 'int' ? Number.isSafeInteger(value) : Number.isFinite(value)) ? value : undefined;
}

function describe(raw: unknown): string {
  if (Array.isArray(raw)) return raw.every(isScalar) ? 'a list' : 'a list with empty or nested entries';
  if (isScalar(raw)) return typeof raw === 'string' ? JSON.stringify(raw) : String(raw);
  return raw === null || raw === undefined ? 'an empty value' : 'a mapping';
}

/** Converts a value from a config file or a command line to the parameter's type, and checks its range. */
export function parseParameterValue(
  parameter: RuleParameter,
  raw: unknown,
): { readonly value: ParameterValue } | { readonly error: string } {
  const { name, type, min, max } = parameter;
  const value = convert(type, raw);
  if (value === undefined) return { error: `'${name}' must be ${EXPECTED[type]}, not ${describe(raw)}.` };
  if (typeof value === 'number' && (value < (min ?? value) || value > (max ?? value))) {
    const range =
      min === undefined ? `at most ${max}` : max === undefined ? `at least ${min}` : `between ${min} and ${max}`;
    return { error: `'${name}' must be ${range}, not ${value}.` };
  }
  return { value };
}
