import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { inProject } from '../../../scripts/lib/project.mjs';

/** Makes a new project inside `folder`, whose `src` holds these texts by path, and returns its root. */
export function scratchProject(folder, sources) {
  const root = mkdtempSync(join(folder, 'project-'));
  writeFileSync(join(root, 'package.json'), JSON.stringify({ type: 'module' }));
  for (const [path, text] of Object.entries(sources)) {
    const file = join(root, 'src', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  return root;
}

/** A folder outside the checkout, removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'generala-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const readFixture = (name) => readFileSync(inProject('test/fixtures', name), 'utf8');
