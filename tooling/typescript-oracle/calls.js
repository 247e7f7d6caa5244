import { relative } from 'node:path';
import { ts } from './peers.js';

const isType = (node) =>
  ts.isClassLike(node) ||
  ts.isInterfaceDeclaration(node) ||
  ts.isTypeAliasDeclaration(node) ||
  ts.isEnumDeclaration(node);

const isWrapper = (node) => ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node);
const unwrapped = (node) => (isWrapper(node) ? unwrapped(node.expression) : node);

/** The name of the innermost type that holds a node, or of its module. */
function ownerOf(root, node) {
  const path = relative(root, node.getSourceFile().fileName);
  const type = ts.findAncestor(node, isType);
  if (!type) return path;
  const isDefault = ts.getCombinedModifierFlags(type) & ts.ModifierFlags.Default;
  const holder =
    ts.isVariableDeclaration(type.parent) || ts.isPropertyDeclaration(type.parent) ? type.parent.name : undefined;
  let name = (type.name ?? holder)?.getText() ?? (isDefault ? 'default' : '(anonymous)');
  for (let at = type.parent; at; at = at.parent) {
    if (ts.isModuleDeclaration(at))
      name = `${ts.isStringLiteral(at.name) ? JSON.stringify(at.name.text) : at.name.text}.${name}`;
  }
  return `${path}:${name}`;
}

function isLocal(declaration) {
  const whole = ts.isBindingElement(declaration) ? ts.walkUpBindingElementsAndPatterns(declaration) : declaration;
  if (ts.isParameter(whole) || ts.isFunctionExpression(whole)) return true;
  const container = ts.isVariableDeclaration(whole)
    ? whole.parent.parent.parent
    : ts.isFunctionDeclaration(whole)
      ? whole.parent
      : undefined;
  return container !== undefined && !ts.isSourceFile(container) && !ts.isModuleBlock(container);
}

function declarationsOf(checker, name) {
  const symbol = checker.getSymbolAtLocation(name);
  return (
    (symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)?.declarations ?? []
  );
}

/** Whether the receiver's type is written down or constructed: an annotation, a cast, `new`, `this`, or a name for one. */
function hasDeclaredType(checker, expression, depth = 0) {
  const node = unwrapped(expression);
  if (depth > 20) return false;
  if (node.kind === ts.SyntaxKind.ThisKeyword || node.kind === ts.SyntaxKind.SuperKeyword) return true;
  if (ts.isNewExpression(node) || ts.isAssertionExpression(node)) return true;
  if (ts.isAwaitExpression(node)) return hasDeclaredType(checker, node.expression, depth + 1);
  if (ts.isCallExpression(node)) {
    const callee = unwrapped(node.expression);
    const signature = checker.getResolvedSignature(node)?.declaration;
    return (
      signature?.type !== undefined &&
      (!ts.isPropertyAccessExpression(callee) || hasDeclaredType(checker, callee.expression, depth + 1))
    );
  }
  if (ts.isPropertyAccessExpression(node) && !hasDeclaredType(checker, node.expression, depth + 1)) return false;
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return false;
  return declarationsOf(checker, node).some((declaration) => {
    if (declaration.type || isType(declaration) || ts.isSourceFile(declaration) || ts.isModuleDeclaration(declaration))
      return true;
    const value = declaration.initializer;
    return value !== undefined && (ts.isObjectLiteralExpression(value) || hasDeclaredType(checker, value, depth + 1));
  });
}

function calleeOf(node) {
  if (ts.isCallExpression(node)) return ts.isDecorator(node.parent) ? undefined : node.expression;
  if (ts.isTaggedTemplateExpression(node)) return node.tag;
  return ts.isJsxOpeningLikeElement(node) ? node.tagName : undefined;
}

/**
 * Each call or JSX element whose callee the checker finds in another type or module of the source. A member of a union
 * has several owners, of which any is right.
 */
export function callsIn(root, source, checker, isSource) {
  const calls = [];
  const visit = (node) => {
    ts.forEachChild(node, visit);
    const written = calleeOf(node);
    const callee = written && unwrapped(written);
    if (!callee || !(ts.isIdentifier(callee) || ts.isPropertyAccessExpression(callee))) return;
    const isMethod = ts.isPropertyAccessExpression(callee);
    const all = declarationsOf(checker, callee).filter(
      (each) => isSource(each.getSourceFile().fileName) && (isMethod || !isLocal(each)),
    );
    // An element of a class component is a `creates` edge.
    if (all.length === 0 || all.some(ts.isClassLike)) return;
    const from = ownerOf(root, node);
    const owners = [...new Set(all.map((declaration) => ownerOf(root, declaration)))];
    const line = source.getLineAndCharacterOfPosition(callee.end).line + 1;
    const isDeclared = !isMethod || hasDeclaredType(checker, callee.expression);
    calls.push({
      from,
      owners,
      isDeclared,
      place: `${relative(root, source.fileName)}:${line} ${callee.getText().replace(/\s+/g, '').slice(-60)}`,
    });
  };
  visit(source);
  return calls;
}
