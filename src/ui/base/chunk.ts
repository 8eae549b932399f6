import { messageOf } from '../../core/check.js';

/** Code that a first turn does not need. An entry either bundles it, or says how to fetch it. */
export interface Chunk<Module = unknown> {
  /** There once it has loaded. */
  module?: Module;
  /** Rejects with a `ChunkError`, and can then be called again. */
  load(): Promise<Module>;
}

export class ChunkError extends Error {}

export const bundled = <Module>(module: Module): Chunk<Module> => ({
  module,
  load: () => Promise.resolve(module),
});

export function fetched<Module>(name: string, fetchModule: () => Promise<Module>): Chunk<Module> {
  let loading: Promise<Module> | undefined;
  const fail = (cause: unknown): never => {
    loading = undefined;
    throw new ChunkError(`the widget's chunk "${name}" did not load: ${messageOf(cause)}`, { cause });
  };
  const chunk: Chunk<Module> = {
    load: () => (loading ??= fetchModule().then((module) => (chunk.module = module), fail)),
  };
  return chunk;
}
