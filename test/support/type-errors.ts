import { join } from 'node:path';
import ts from 'typescript';

const ROOT = join(import.meta.dirname, '../..');

/**
 * Type-checks some files against the packages' source, and gives their errors as the compiler prints them.
 * `unsaved` has the text of those that are not on disk.
 */
export function typeErrors(paths: string[], unsaved = new Map<string, string>()): Map<string, string> {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => unsaved.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...fileNames, ...paths], options, host);

  function errorsIn(path: string): string {
    const file = program.getSourceFile(path);
    if (!file) throw new Error(`There is no file ${path}.`);
    const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    return ts.formatDiagnostics(errors, host);
  }
  return new Map(paths.map((path) => [path, errorsIn(path)]));
}
