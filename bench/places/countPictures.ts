import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../src/sheet/slicing/statistics';
import { BenchProject } from './BenchProject';

/** Prints the places of every source file in each project, and returns how many have a picture. */
export async function countPictures(folder: string): Promise<number> {
  let total = 0;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isFile()) continue;
    const project = new BenchProject(join(folder, entry.name));
    const counts = { files: 0, places: 0, pictures: 0 };
    for await (const source of project.sources()) {
      const places = await project.find(source);
      counts.files++;
      counts.places += places.length;
      counts.pictures += places.filter(({ image }) => image).length;
      for (const alike of groupBy(places, ({ image, foundBy }) => `${image}${foundBy}`)) {
        const [{ line, image, foundBy }] = alike;
        const outcome = image ? `on ${image.slice(1)} by ${foundBy}` : 'without an image';
        console.log(`  ${source.slice(1)}:${line}: ${alike.length} ${outcome}`);
      }
    }
    const { files, places, pictures } = counts;
    console.log(`${entry.name}: ${files} files, ${places} places, ${pictures} pictures`);
    total += pictures;
  }
  return total;
}
