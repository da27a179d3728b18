// Does what `tsc --checkJs` does with tsconfig.json, with two differences that tsc has no setting
// for: an excluded file stays unchecked when a new one imports it, and a file whose name ends in
// "worker.js" has a worker's globals in place of a page's.

import ts from "typescript";

const { config, error } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options, fileNames, errors } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const NO_INPUTS = 18003;

/** @param {string} file */
const isWorker = (file) => /worker\.m?js$/.test(file);

/**
 * @param {string[]} files
 * @param {string[]} lib
 */
function faultsIn(files, lib) {
  if (files.length === 0) return [];
  const program = ts.createProgram(files, { ...options, lib });
  return files.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
}

const pages = fileNames.filter((file) => !isWorker(file));
const language = options.lib.filter((name) => !name.startsWith("lib.dom."));
const faults = [
  ...(error ? [error] : errors.filter(({ code }) => code !== NO_INPUTS)),
  ...faultsIn(pages, options.lib),
  ...faultsIn(fileNames.filter(isWorker), [...language, "lib.webworker.d.ts"]),
];
process.stdout.write(ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
process.exitCode = faults.length ? 1 : 0;
