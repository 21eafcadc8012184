import ts from 'typescript';

/** The built declaration file of each public entry point, by the name that users import. */
export type EntryPoints = ReadonlyMap<string, string>;

/**
 * A report for each entry point: what it exports, what it adds to a framework's types, and all that those reach. Other
 * libraries' types appear by name only, and comments not at all, so a report changes only when the interface does.
 */
export function apiReports(entryPoints: EntryPoints): Map<string, string> {
  const program = ts.createProgram([...entryPoints.values()], { module: ts.ModuleKind.NodeNext, noLib: true });
  const checker = program.getTypeChecker();

  const resolved = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  const modules = Array.from(entryPoints, ([name, path]) => {
    const file = program.getSourceFile(path);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${path} is missing. Run "npm run build".`);
    const exports = checker.getExportsOfModule(module);
    const exported = new Set(exports.flatMap((symbol) => ownStatements(resolved(symbol))));
    return { name, exports, exported, added: file.statements.filter(ts.isModuleDeclaration) };
  });

  function mentionedIn(node: ts.Node): ts.Node[] {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    return symbol ? ownStatements(resolved(symbol)) : node.getChildren().flatMap(mentionedIn);
  }

  function report({ name, exports, exported, added }: (typeof modules)[number]): string {
    const elsewhere = (node: ts.Node) => modules.find((other) => other.name !== name && other.exported.has(node));
    // A set's iterator also visits what is added along the way.
    const reached = new Set<ts.Node>([...exported, ...added]);
    for (const node of reached) {
      if (exported.has(node) || !elsewhere(node)) for (const next of mentionedIn(node)) reached.add(next);
    }
    const others = [...reached].filter((node) => !exported.has(node) && !ts.isModuleDeclaration(node));
    const borrowed = others.filter(elsewhere).map((node) => `- \`${nameOf(node)}\` of ${elsewhere(node)?.name}`);
    return [
      `# ${name}`,
      'Generated from the built declarations by `npm run api`.',
      ...section('Exports', exports.map((symbol) => exportLine(symbol, resolved(symbol))).sort()),
      ...section('Exported declarations', codeBlock([...exported])),
      ...section("Added to the framework's types", codeBlock(added)),
      ...section('Reached, and in another report', borrowed.sort()),
      ...section('Reached, but not exported', codeBlock(others.filter((node) => !elsewhere(node)))),
    ].join('\n\n');
  }

  return new Map(modules.map((module) => [module.name, `${report(module)}\n`]));
}

/** The top-level statements of this workspace that declare a symbol. */
function ownStatements(symbol: ts.Symbol): ts.Node[] {
  return (symbol.declarations ?? [])
    .map((declaration) => (ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration))
    .filter((node) => node.parent && ts.isSourceFile(node.parent) && !node.parent.fileName.includes('/node_modules/'));
}

function nameOf(node: ts.Node): string {
  const declaration = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node;
  return ts.getNameOfDeclaration(declaration as ts.Declaration)?.getText() ?? '';
}

function exportLine({ name }: ts.Symbol, target: ts.Symbol): string {
  const kind = target.flags & ts.SymbolFlags.Value ? '' : 'type ';
  return `- ${kind}\`${name}\`${name === target.name ? '' : `, which is \`${target.name}\``}`;
}

function codeBlock(nodes: ts.Node[]): string[] {
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  const printed = nodes
    .toSorted((one, other) => nameOf(one).localeCompare(nameOf(other), 'en'))
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
  return printed.length === 0 ? [] : ['```ts', printed.join('\n\n'), '```'];
}

function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [`## ${heading}`, lines.join('\n')];
}
