import { type FileRecord, HIGHEST_LINE, MOST_BRANCH_BITS, newRecord } from './file-coverage.js';
import { RawReport } from './raw-report.js';
import { MERGE_CONFLICT, ReportError } from './text-stream.js';

const LONGEST_LINE = 1 << 20;
const HITS = /^DA:(\d+),(-?\d[\d.e+]*)(?:,|$)/;
const BRANCH = /^BRDA:(\d+),.*,(-|-?\d[\d.e+]*)$/;
const OTHER_ENTRY = /^(?:[A-Z]+:|#|$)/;

export async function readLcov(pieces: AsyncIterable<string>, file: string): Promise<RawReport> {
  const report = new RawReport();
  let open: { path: string; record: FileRecord } | undefined;
  let lineNumber = 0;
  const fail = (message: string): never => {
    throw new ReportError(file, lineNumber, message);
  };

  const readMeasurement = (entry: string, pattern: RegExp, add: typeof addHits): void => {
    const [, line, hits] = pattern.exec(entry) ?? [];
    if (hits === undefined || Number(line) > HIGHEST_LINE)
      fail(`This is not a valid LCOV entry: ${entry.slice(0, 60)}`);
    const { record } = open ?? fail('This entry belongs to no file: an SF: line must come first.');
    if (Number(line) > 0) add(record, Number(line), hits !== '-' && Number(hits) !== 0);
  };
  const read = (text: string): void => {
    lineNumber++;
    const entry = text.trim();
    if (entry.startsWith('DA:')) readMeasurement(entry, HITS, addHits);
    else if (entry.startsWith('BRDA:')) readMeasurement(entry, BRANCH, addBranch);
    else if (entry.startsWith('SF:')) {
      if (open) fail(`The record of ${open.path} is cut off: it has no end_of_record.`);
      open = { path: entry.slice('SF:'.length), record: newRecord() };
    } else if (entry === 'end_of_record') {
      if (open) report.file(open.path).add(open.record);
      open = undefined;
    } else if (entry.startsWith('<<<<<<<')) fail(MERGE_CONFLICT);
    else if (!OTHER_ENTRY.test(entry)) fail(`This is not a valid LCOV entry: ${entry.slice(0, 60)}`);
  };

  let rest = '';
  for await (const piece of pieces) {
    // A CR at the end waits for the next piece, which may begin with its LF.
    const lines = (rest + piece).split(/\r?\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    for (const line of lines) read(line);
    if (rest.length > LONGEST_LINE) fail('The next line is too long for LCOV.');
  }
  if (!open || rest.trim() === 'end_of_record') read(rest);
  else if (rest !== '') lineNumber++;
  if (open) fail(`The report is cut off: the record of ${open.path} has no end_of_record.`);
  return report;
}

function addHits({ hits }: FileRecord, line: number, isHit: boolean): void {
  hits.set(line, isHit || hits.get(line) === true);
}

function addBranch({ branches }: FileRecord, line: number, isHit: boolean): void {
  const { total = 0, covered = 0, taken = 0 } = branches.get(line) ?? {};
  const bit = isHit && total < MOST_BRANCH_BITS ? 1 << total : 0;
  branches.set(line, { total: total + 1, covered: covered + Number(isHit), taken: taken | bit });
}
