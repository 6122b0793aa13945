import { printParseErrorCode, visit } from 'jsonc-parser';
import { accept, type Result, refuse } from './result.ts';
import { MEGABYTE } from './sizes.ts';

/** `JSON.parse` names the position of only some faults, and differently in each browser. */
function describeFault(json: string): string {
  let fault = '';
  try {
    visit(
      json,
      {
        onError(code, _offset, _length, line, column) {
          const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
          fault = ` at line ${line + 1}, column ${column + 1} (${cause.toLowerCase()})`;
          throw new SyntaxError(fault);
        },
      },
      { disallowComments: true },
    );
  } catch {
    // The walk stops at the first fault, or where the nesting is too deep to follow.
  }
  return fault;
}

export async function readJsonFile(file: Blob, subject: string, maxBytes: number): Promise<Result<unknown>> {
  if (file.size > maxBytes) return refuse(`${subject} is over the limit of ${maxBytes / MEGABYTE} MB.`);
  let json: string;
  try {
    json = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    return refuse(`${subject} cannot be read as UTF-8 text. Save it as UTF-8 and try again.`);
  }
  if (json.trim() === '') return refuse(`${subject} is empty.`);
  try {
    return accept(JSON.parse(json));
  } catch {
    return refuse(`${subject} is not valid JSON${describeFault(json)}.`);
  }
}
