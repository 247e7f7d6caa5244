import { Modifier } from '@codecharter/model';
import type { TypeParameter, Variable } from '../symbols/definitions.js';
import { BY_REFERENCE } from '../symbols/overrides.js';
import {
  isNullable,
  isOpaque,
  isReferenceType,
  isValueType,
  NONE,
  seenFrom,
  substitute,
  type Type,
  UNKNOWN,
} from '../symbols/types.js';
import { operandFit } from './conversions.js';
import { inferTypeArguments } from './inference.js';
import { type Argument, type Candidate, Fit } from './operands.js';
import { collectionElement, delegateShape } from './shapes.js';
import { allFit, identityFit, spanFit, subtypeFit, weakest } from './type-conversions.js';

/** A candidate that can take the arguments. The lists have one entry for each argument. */
export interface Match {
  readonly candidate: Candidate;
  readonly args: readonly Argument[];
  readonly parameters: readonly Variable[];
  readonly parameterTypes: readonly Type[];
  readonly fits: readonly Fit[];
  readonly fit: Fit;
  readonly returnType: Type;
  /** Whether the last arguments are gathered into a `params` collection. */
  readonly isExpanded: boolean;
  readonly usesDefaults: boolean;
}

/** The parameter for each argument; undefined if they do not line up. */
export function lineUp(
  parameters: readonly Variable[],
  args: readonly Argument[],
  isExpanded: boolean,
): Variable[] | undefined {
  const last = parameters.length - 1;
  if (!isExpanded && args.length > parameters.length) return undefined;
  const taken: Variable[] = [];
  for (let index = 0; index < args.length; index++) {
    const { name } = args[index] as Argument;
    const parameter =
      name === undefined ? parameters[Math.min(index, last)] : parameters.find((other) => other.name === name);
    if (parameter === undefined || (name !== undefined && taken.includes(parameter))) return undefined;
    taken.push(parameter);
  }
  for (let index = 0; index < (isExpanded ? last : parameters.length); index++) {
    const parameter = parameters[index] as Variable;
    if (taken[index] !== parameter && !parameter.hasDefaultValue && !taken.includes(parameter)) return undefined;
  }
  return taken;
}

function argumentFit({ operand, modifiers }: Argument, parameter: Variable, type: Type): Fit {
  if (modifiers & Modifier.This) {
    const receiver = operand.type ?? UNKNOWN;
    return spanFit(receiver, type) || subtypeFit(receiver, type);
  }
  const wanted = parameter.modifiers & BY_REFERENCE;
  const given = modifiers & BY_REFERENCE;
  const isReadOnly = (wanted & Modifier.In) !== 0 || (parameter.modifiers & Modifier.Readonly) !== 0;
  if (given === 0) {
    const isByValue = wanted === 0 || isReadOnly || (operand.form === 'value' && operand.isInterpolated);
    return isByValue ? operandFit(operand, type) : Fit.No;
  }
  if (given !== wanted && !(isReadOnly && given !== Modifier.Out)) return Fit.No;
  return operand.type ? identityFit(operand.type, type) : Fit.Yes;
}

function constraintFit(parameter: TypeParameter, type: Type, seen: (type: Type) => Type): Fit {
  if (isOpaque(type)) return Fit.Yes;
  if (parameter.isValueType && (!isValueType(type) || isNullable(type))) return Fit.No;
  if (parameter.constraintKeywords.includes('class') && !isReferenceType(type)) {
    const mayBeClass = type.form === 'typeParameter' && type.parameter.allConstraints.some(isOpaque);
    if (!mayBeClass) return Fit.No;
  }
  return allFit(parameter.constraintTypes, (constraint) => subtypeFit(type, seen(constraint)));
}

/** Turns a candidate down before inference has to bind a lambda's body. */
function isHopeless(args: readonly Argument[], formals: readonly Type[]): boolean {
  return args.some(({ operand }, index) => {
    if (operand.form !== 'lambda' || operand.parameterCount === undefined) return false;
    const shape = delegateShape(formals[index] as Type);
    return shape !== undefined && shape.parameterTypes.length !== operand.parameterCount;
  });
}

function matchForm(
  candidate: Candidate,
  args: readonly Argument[],
  written: readonly Type[],
  isExpanded: boolean,
): Match | undefined {
  const { signature, owner } = candidate;
  const parameters = lineUp(signature.parameters, args, isExpanded);
  if (parameters === undefined) return undefined;
  const gathering = isExpanded ? signature.parameters.at(-1) : undefined;
  const formals = parameters.map((parameter) => {
    const type = seenFrom(owner, parameter.type);
    return parameter === gathering ? (collectionElement(type) ?? UNKNOWN) : type;
  });

  const { typeParameters } = signature;
  let typeArguments: readonly Type[] | undefined = NONE;
  let fit: Fit = Fit.Yes;
  if (typeParameters.length > 0) {
    if (isHopeless(args, formals)) return undefined;
    typeArguments = written.length > 0 ? written : inferTypeArguments(typeParameters, args, formals);
    if (typeArguments?.length !== typeParameters.length) return undefined;
  }
  const known = typeArguments;
  const fill = (type: Type): Type => substitute(type, typeParameters, known);
  for (const [index, parameter] of typeParameters.entries()) {
    fit = weakest(
      fit,
      constraintFit(parameter, known[index] as Type, (type) => fill(seenFrom(owner, type))),
    );
  }

  const parameterTypes = typeParameters.length > 0 ? formals.map(fill) : formals;
  const fits: Fit[] = [];
  // Lambdas come last, because trying one is dear.
  for (const isLambdaPass of [false, true]) {
    for (let index = 0; index < args.length && fit !== Fit.No; index++) {
      const given = args[index] as Argument;
      if ((given.operand.form === 'lambda') !== isLambdaPass) continue;
      fits[index] = argumentFit(given, parameters[index] as Variable, parameterTypes[index] as Type);
      fit = weakest(fit, fits[index] as Fit);
    }
  }
  if (fit === Fit.No) return undefined;
  const usesDefaults = signature.parameters.some(
    (parameter) => parameter !== gathering && !parameters.includes(parameter),
  );
  const returnType = fill(seenFrom(owner, signature.type));
  return { candidate, args, parameters, parameterTypes, fits, fit, returnType, isExpanded, usesDefaults };
}

/** `written` holds the type arguments that the call spells out. */
export function matchCandidate(
  candidate: Candidate,
  args: readonly Argument[],
  written: readonly Type[],
): Match | undefined {
  const { parameters, typeParameters } = candidate.signature;
  if (written.length > 0 && written.length !== typeParameters.length) return undefined;
  const normal = matchForm(candidate, args, written, false);
  if (normal?.fit === Fit.Yes || !((parameters.at(-1)?.modifiers ?? 0) & Modifier.Params)) return normal;
  return matchForm(candidate, args, written, true) ?? normal;
}
