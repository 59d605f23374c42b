import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sameRectangle } from '../../src/domain/geometry';
import { remember } from '../../src/sheet/code/find/remember';
import { BenchProject, type Place } from './BenchProject';

const TARGETS = { unaided: 0.8, told: 0.95 };

/** `fit` withholds the code's paths and names. `absent` also hides the right image, so any is wrong. */
export type Mode = 'usual' | 'fit' | 'absent';

/** Prints each miss and the totals, and says whether the targets are met. */
export async function scorePlaces(table: string, folder: string, mode: Mode): Promise<boolean> {
  const rows = readFileSync(table, 'utf8').split(/\r?\n/).slice(1).filter(Boolean);
  const totals = { read: 0, unaided: 0, told: 0, wrong: 0 };
  const projects = new Map<string, BenchProject>();
  const results = new Map<string, Promise<Place[]>>();
  for (const row of rows) {
    const [repository, , path, line, , imagePath, ...numbers] = row.split('\t');
    const [source, image] = [`/${path}`, `/${imagePath}`];
    const [x, y, width, height] = numbers.map(Number);
    const hidden = mode === 'absent' ? image : undefined;
    const project = remember(projects, `${repository}${hidden}`, () => {
      return new BenchProject(join(folder, repository.replace('/', '+')), mode !== 'usual', hidden);
    });
    const placeWith = async (chosen?: string[]) => {
      const key = [repository, source, hidden, chosen].join('\t');
      return (await remember(results, key, () => project.find(source, chosen))).find(
        (place) =>
          place.line <= Number(line) &&
          Number(line) <= place.endLine &&
          place.frames.some((frame) => sameRectangle(frame, { x, y, width, height })),
      );
    };
    const isRight = async (place?: Place) =>
      !!place?.image && (await project.isSameImage(place.image, image));

    const unaided = await placeWith();
    const told = mode === 'usual' ? await placeWith([image]) : undefined;
    const [isUnaided, isTold] = [await isRight(unaided), await isRight(told)];
    const isWrong = !!unaided?.image && !isUnaided;
    totals.read += Number(!!(unaided ?? told));
    totals.unaided += Number(isUnaided);
    totals.told += Number(isTold);
    totals.wrong += Number(isWrong);
    const misses = [
      isWrong && `WRONG IMAGE ${unaided.image} by ${unaided.foundBy}`,
      mode === 'usual' && !unaided && !told && 'not read',
      mode !== 'absent' && (unaided ?? told) && !unaided?.image && 'no image unaided',
      told && !isTold && `${told.image ?? 'no image'} once told`,
    ].filter(Boolean);
    if (misses.length > 0) {
      const place = `${repository} ${path}:${line} (${[x, y, width, height].join(', ')})`;
      console.log(`${place} on ${imagePath}: ${misses.join('; ')}`);
    }
  }

  const report = (name: string, amount: number, target?: string) => {
    const percent = `${Math.round((100 * amount) / rows.length)}%`.padStart(4);
    console.log(`${name.padEnd(22)}${String(amount).padStart(4)} ${percent}  ${target ?? ''}`);
  };
  const target = (share: number) => (mode === 'usual' ? `at least ${100 * share}%` : '');
  console.log(`\n${rows.length} places`);
  report('Read', totals.read);
  report('Right image unaided', totals.unaided, target(TARGETS.unaided));
  if (mode === 'usual') report('Right once told', totals.told, target(TARGETS.told));
  report('Wrong image', totals.wrong, 'none');
  const isReached = (name: keyof typeof TARGETS) => totals[name] >= TARGETS[name] * rows.length;
  return totals.wrong === 0 && (mode !== 'usual' || (isReached('unaided') && isReached('told')));
}
