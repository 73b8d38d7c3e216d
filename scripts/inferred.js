// A type that is inferred from a schema is declared as `z.output<typeof schema>`, which tells a reader nothing.
import { dirname, relative, sep } from "node:path";
import { format } from "prettier";
import ts from "typescript";

const { InTypeAlias, NoTruncation, UseFullyQualifiedType } = ts.TypeFormatFlags;

const isInferred = (node) =>
  (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) &&
  node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) &&
  /z\.output<|<Written/.test(node.getText());

/** A field's comment, or else what its schema is given in `.describe(…)`. */
function commentOn(field, checker) {
  const call = field.declarations?.[0]?.initializer;
  const described = call?.expression?.name?.text === "describe" ? call.arguments[0].text : "";
  const comment = ts.displayPartsToString(field.getDocumentationComment(checker)) || described;
  return comment && `/** ${comment} */\n`;
}

function writtenOut(node, checker) {
  const folder = dirname(node.getSourceFile().fileName);
  const text = (type, flags = 0) =>
    checker
      .typeToString(type, undefined, NoTruncation | UseFullyQualifiedType | flags)
      .replace(/(?<=import\(")[^"]*/g, (path) =>
        relative(folder, path)
          .replaceAll(sep, "/")
          .replace(/^(?!\.)/, "./"),
      );
  const type = checker.getTypeAtLocation(node);
  if (ts.isTypeAliasDeclaration(node)) return `export type ${node.name.text} = ${text(type, InTypeAlias)};`;
  const fields = type.getProperties().map((field) => {
    const mark = field.flags & ts.SymbolFlags.Optional ? "?" : "";
    return `${commentOn(field, checker)}${field.name}${mark}: ${text(checker.getTypeOfSymbol(field))};`;
  });
  return `export interface ${node.name.text} {\n${fields.join("\n")}\n}`;
}

/** The declarations that were emitted for a source file, with each inferred type written out field by field. */
export async function withFields(declarations, source, checker) {
  const inferred = source.statements.filter(isInferred);
  if (inferred.length === 0) return declarations;
  const emitted = ts.createSourceFile("emitted.d.ts", declarations, ts.ScriptTarget.Latest, true);
  let text = declarations;
  for (const node of emitted.statements.filter(isInferred).reverse()) {
    const original = inferred.find(({ name }) => name.text === node.name.text);
    const whole = await format(writtenOut(original, checker), { parser: "typescript", printWidth: 110 });
    text = text.slice(0, node.getStart()) + whole.trimEnd() + text.slice(node.end);
  }
  return text;
}
