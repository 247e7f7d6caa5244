import { combine, type Lazy, type Library, libraryType, type Type } from './types.js';

// How values of source types pass through the standard collections and promises.

const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));

const SEQUENCES = words(
  'Array ReadonlyArray Set ReadonlySet Iterable IterableIterator AsyncIterable AsyncIterableIterator Generator AsyncGenerator ArrayLike',
);
const MAPS = words('Map ReadonlyMap WeakMap');
const PROMISES = words('Promise PromiseLike');
const GIVES_ELEMENT = words('at find findLast pop shift');
const GIVES_SAME = words('filter slice splice concat sort reverse toSorted toReversed toSpliced values');
const VISITS_ELEMENT = words('map flatMap forEach filter find findLast findIndex findLastIndex some every');
const UNKNOWN: Lazy = () => undefined;

const isOneOf = (type: Type | undefined, names: ReadonlySet<string>): type is Library & { readonly module: '' } =>
  type?.form === 'library' && type.module === '' && names.has(type.name);

export const arrayOf = (element: Lazy): Type => libraryType('Array', element);

export function awaited(type: Type | undefined): Type | undefined {
  if (type?.form === 'union') return combine('union', type.types.map(awaited));
  return isOneOf(type, PROMISES) ? type.typeArguments[0]?.() : type;
}

/** What iterating gives, or with `index` what destructuring gives at that place. */
export function elementOf(type: Type | undefined, index?: number): Type | undefined {
  if (type?.form === 'tuple')
    return index === undefined
      ? combine(
          'union',
          type.elements.map((each) => each()),
        )
      : type.elements[index]?.();
  if (type?.form === 'union' || type?.form === 'intersection')
    return combine(
      type.form,
      type.types.map((each) => elementOf(each, index)),
    );
  if (isOneOf(type, MAPS)) return { form: 'tuple', elements: type.typeArguments };
  return isOneOf(type, SEQUENCES) ? type.typeArguments[0]?.() : undefined;
}

export const recordValueOf = (type: Type | undefined): Type | undefined =>
  type?.form === 'library' && type.name === 'Record' ? type.typeArguments[1]?.() : undefined;

/** What a method of a collection or promise returns. */
export function resultOfMethod(receiver: Type | undefined, name: string): Type | undefined {
  if (isOneOf(receiver, MAPS)) {
    const [key = UNKNOWN, value = UNKNOWN] = receiver.typeArguments;
    if (name === 'get') return value();
    return name === 'values'
      ? arrayOf(value)
      : name === 'keys'
        ? arrayOf(key)
        : name === 'entries'
          ? receiver
          : undefined;
  }
  if (isOneOf(receiver, PROMISES)) return name === 'finally' ? receiver : undefined;
  if (GIVES_ELEMENT.has(name)) return elementOf(receiver);
  return GIVES_SAME.has(name) && elementOf(receiver) ? receiver : undefined;
}

/** What a global function such as `Object.values` returns for its first argument. */
export function resultOfGlobal(name: string, argument: Lazy, argumentCount: number): Type | undefined {
  switch (name) {
    case 'Object.freeze':
    case 'structuredClone':
      return argument();
    case 'Object.values':
      return arrayOf(() => recordValueOf(argument()));
    case 'Object.entries':
      return arrayOf(() => ({ form: 'tuple', elements: [UNKNOWN, () => recordValueOf(argument())] }));
    case 'Array.from':
      return argumentCount === 1 ? arrayOf(() => elementOf(argument())) : undefined;
    case 'Promise.resolve':
      return libraryType('Promise', () => awaited(argument()));
    default:
      return undefined;
  }
}

/** The type of a parameter of the callback that is the first argument of a method of a collection or promise. */
export function callbackParameterOf(receiver: Type | undefined, name: string, index: number): Type | undefined {
  if (isOneOf(receiver, PROMISES)) return name === 'then' && index === 0 ? awaited(receiver) : undefined;
  if (isOneOf(receiver, MAPS))
    return name === 'forEach' && index < 2 ? receiver.typeArguments[1 - index]?.() : undefined;
  const isElement =
    name === 'sort' || name === 'toSorted'
      ? index < 2
      : name === 'reduce' || name === 'reduceRight'
        ? index === 1
        : index === 0 && VISITS_ELEMENT.has(name);
  return isElement ? elementOf(receiver) : undefined;
}
