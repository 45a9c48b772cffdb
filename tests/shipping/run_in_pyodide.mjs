// Run a program in Pyodide, with some wheels: node run_in_pyodide.mjs PROGRAM WHEEL...
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [program, ...wheels] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const wheel of wheels) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel");
}
pyodide.runPython(readFileSync(program, "utf8"));
