import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Bytes after `gzip -9`. Node's zlib packs a little differently, so it only stands in where gzip is missing. */
export function gzipSize(file) {
  const { status, stdout } = spawnSync('gzip', ['-9', '-c', file]);
  return (status === 0 ? stdout : gzipSync(readFileSync(file), { level: 9 })).length;
}
