// No two alternatives share a prefix that holds an expression, so parsing takes linear time.
// Binary operators are read as a flat list and given their precedence afterwards.
{{
const MAX_NESTING = 64;
const PRECEDENCE = {
  '??': 1, '||': 2, '&&': 3, '==': 4, '!=': 4, '<': 5, '<=': 5, '>': 5, '>=': 5, '+': 6, '-': 6, '*': 7, '/': 7, '%': 7,
};
const ESCAPES = { '"': '"', '\\': '\\', n: '\n', r: '\r', t: '\t', 0: '\0' };

function combine(left, operator, right) {
  if (operator.text !== '&&' && operator.text !== '||') {
    return { kind: 'binary', operator, left, right, start: left.start, end: right.end };
  }
  if (left.kind !== 'logical' || left.operator !== operator.text) {
    return { kind: 'logical', operator: operator.text, operands: [left, right], start: left.start, end: right.end };
  }
  left.operands.push(right);
  left.end = right.end;
  return left;
}

function applyPrecedence(head, tail) {
  const operands = [head];
  const operators = [];
  const reduce = () => {
    const right = operands.pop();
    operands.push(combine(operands.pop(), operators.pop(), right));
  };
  for (const [operator, operand] of tail) {
    while (operators.length > 0 && PRECEDENCE[operators.at(-1).text] >= PRECEDENCE[operator.text]) reduce();
    operators.push(operator);
    operands.push(operand);
  }
  while (operators.length > 0) reduce();
  return operands[0];
}
}}

{
  let depth = 0;
  // A message is parsed after its escapes are decoded; `offsets` leads back to the rule's text.
  const place = (offset) => (options.offsets ? options.offsets[offset] : offset);
  function node(fields) {
    const { start, end } = range();
    fields.start = place(start);
    fields.end = place(end);
    return fields;
  }
}

File = _ directives:(@Directive _)* body:Expression _ { return { directives, body }; }

Header = _ @(@Directive _)* .*

Message = (MessageText / "{" _ @Expression _ "}")*

MessageText = parts:($[^{}]+ / brace:("{{" / "}}") { return brace[0]; })+ { return parts.join(''); }

// Directives

Directive = Parameter / Flag / Setting

Parameter
  = "@param"i !KeyPart _ name:Name _ type:ParameterType _ "=" _ value:Default
    range:(_ "range" !NamePart _ @Range)? description:(_ @String)?
    { return node({ kind: 'parameter', name, type, value, range, description }); }

ParameterType "a type (int, double, bool, string or string[])" = [a-zA-Z]+ "[]"? { return node({ text: text() }); }

Default "a default value"
  = value:(SignedNumber / Boolean / StringValue / StringList) { return node({ value }); }

StringList
  = "[" _ @StringValue|.., _ "," _| _ ","? _ "]"
  / ("new" _ "string"? _ "[" _ "]" _)? "{" _ @StringValue|.., _ "," _| _ ","? _ "}"

Range = min:SignedNumber? _ ".." max:(Blank @SignedNumber)? { return node({ min, max }); }

SignedNumber "a number" = "-"? Digits ("." Digits)? { return Number(text().replaceAll('_', '')); }

Flag
  = &("@allow-empty"i !KeyPart) key:Key value:(Blank &(Boolean / ["]) @Value)?
    { return node({ kind: 'setting', key, values: value ? [value] : [] }); }

Setting
  = !("@param"i !KeyPart) key:Key values:Values? { return node({ kind: 'setting', key, values: values ?? [] }); }

Values = head:(_ @String / Blank @Word / _ @SeverityWord) tail:(_ "," _ @Value / Blank @String)* { return [head, ...tail]; }

Value = String / Word

Key "a directive" = "@" [a-zA-Z_] KeyPart* { return node({ text: text().slice(1) }); }

KeyPart = NamePart / "-"

Word "a word" = !("from" !KeyPart) (KeyPart / [./])+ { return node({ value: text() }); }

SeverityWord "a word" = &(("info"i / "warning"i / "warn"i / "error"i) !KeyPart) @Word

// Queries

Query = head:From clauses:(_ @(From / Let / Where / OrderBy))* _ "select" !NamePart _ select:Expression
  { return node({ kind: 'query', from: head, clauses, select }); }

From = "from" !NamePart _ name:Name _ "in" !NamePart _ source:Expression { return node({ kind: 'from', name, source }); }

Let = "let" !NamePart _ name:Name _ "=" _ value:Expression { return node({ kind: 'let', name, value }); }

Where = "where" !NamePart _ condition:Expression { return node({ kind: 'where', condition }); }

OrderBy = "orderby" !NamePart _ keys:SortKey|1.., _ "," _| { return node({ kind: 'orderby', keys }); }

SortKey = key:Expression direction:(_ @$("descending" / "desc" / "ascending" / "asc") !NamePart)?
  { return { key, descending: direction !== null && direction.startsWith('desc') }; }

// Expressions

Expression = Enter result:(Query / Conditional)? &{ depth--; return result !== null; } { return result; }

Enter = "" { if (++depth > MAX_NESTING) error(`Expressions are nested more than ${MAX_NESTING} deep. Name the parts with 'let'.`); }

Conditional = condition:Binary branches:(_ Question _ @Expression _ ":" _ @Expression)?
  { return branches ? node({ kind: 'conditional', condition, whenTrue: branches[0], whenFalse: branches[1] }) : condition; }

Question "an operator" = "?"

Binary = head:Unary tail:(_ @Operator _ @Unary)* { return tail.length === 0 ? head : applyPrecedence(head, tail); }

Operator "an operator" = ("&&" / "||" / "==" / "!=" / "<=" / ">=" / "??" / [-+*/%<>]) { return node({ text: text() }); }

Unary = operators:(@Prefix _)* operand:Postfix {
  return operators.reduceRight(
    (inner, { text, start }) => ({ kind: 'unary', operator: text, operand: inner, start, end: inner.end }),
    operand,
  );
}

Prefix "an expression" = [-!] { return node({ text: text() }); }

Postfix = head:Primary steps:(_ @Step)* {
  return steps.reduce((receiver, step) => Object.assign(step, { receiver, start: receiver.start }), head);
}

Step
  = Dot _ name:MemberName args:(_ OpenArguments _ @Argument|.., _ "," _| _ ")")?
    { return node({ kind: 'member', name, args: args ?? undefined }); }
  / OpenIndex _ index:Expression _ "]" { return node({ kind: 'index', index }); }

Dot "an operator" = "." / "?."

OpenArguments "an operator" = "("

OpenIndex "an operator" = "[" / "?["

Argument = Lambda / Expression

Lambda = parameter:LambdaHead _ body:Expression { return node({ kind: 'lambda', parameter, body }); }

LambdaHead "an expression" = @(Name / "(" _ @Name _ ")") _ "=>"

Primary = Atom / OpenGroup _ inner:Expression _ ")" { return node(inner); } / NewKeyword _ @New

OpenGroup "an expression" = "("

NewKeyword "an expression" = "new" !NamePart

Atom "an expression"
  = name:Name { return { kind: 'name', text: name.text, start: name.start, end: name.end }; }
  / value:StringValue { return node({ kind: 'literal', type: 'string', value }); }
  / digits:$(Digits ("." Digits)?) suffix:[dDfFmM]? !NamePart {
      const type = suffix || digits.includes('.') ? 'double' : 'int';
      return node({ kind: 'literal', type, value: Number(digits.replaceAll('_', '')) });
    }
  / value:Boolean { return node({ kind: 'literal', type: 'bool', value }); }
  / "null" !NamePart { return node({ kind: 'literal', type: 'null', value: null }); }

New
  = elementType:$("string" / "int" / "double" / "bool")? _ "[" _ "]" _ "{" _ items:Expression|.., _ "," _| _ ","? _ "}"
    { return node({ kind: 'array', elementType: elementType || undefined, items }); }
  / "{" _ cells:Cell|1.., _ "," _| _ ","? _ "}" { return node({ kind: 'row', cells }); }

Cell = name:CellName? value:Expression { return { name: name ?? undefined, value }; }

CellName "an expression" = @MemberName _ "=" !"=" _

// Tokens

Name "a name" = !Keyword @MemberName

MemberName "a member name" = NameStart NamePart* { return node({ text: text() }); }

Keyword = ("from" / "in" / "let" / "where" / "orderby" / "select" / "new" / "true" / "false" / "null") !NamePart

NameStart = [a-zA-Z_\u00c0-\u1fff\u3040-\ud7ff]

NamePart = [a-zA-Z0-9_\u00c0-\u1fff\u3040-\ud7ff]

Digits = [0-9] [0-9_]*

Boolean = @("true" { return true; } / "false" { return false; }) !NamePart

String = value:StringValue { return node({ value }); }

StringValue "a string"
  = '"' parts:($[^"\\\r]+ / "\r" "\n"? { return '\n'; } / "\\" escaped:. { return ESCAPES[escaped] ?? text(); })* '"' { return parts.join(''); }
  / '@"' parts:($[^"]+ / '""' { return '"'; })* '"' { return parts.join('').replaceAll('\r\n', '\n'); }
  / '@'? '"' { error('This string has no closing quote.'); }

Blank "space" = [ \t\u00a0]*

_ "space" = ([ \t\r\n\u00a0\ufeff]+ / ("#" / "//") [^\r\n]* / "/*" (!"*/" .)* "*/")*
