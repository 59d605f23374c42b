import type { Services } from './jobs';
import { WorkerPool } from './WorkerPool';

let pool: WorkerPool | undefined;

/** Says how to read the files in `dist`. Nothing is read or started until a sheet is loaded. */
export function setUpWorkers(readBuiltFile: Services['readBuiltFile']): { dispose(): void } {
  const own = (pool = new WorkerPool(readBuiltFile));
  return {
    dispose: () => {
      own.dispose();
      if (pool === own) pool = undefined;
    },
  };
}

export function workers(): WorkerPool {
  if (!pool) throw new Error('Sidecade is not active.');
  return pool;
}
