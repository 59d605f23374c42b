// Scores the reader and the finder on other people's projects. See docs/reading-code.md.
import { countPictures } from './places/countPictures';
import { scorePlaces } from './places/scorePlaces';

const USAGE = `npm run bench:places -- [--fit | --absent] TSV FOLDER
npm run bench:places -- --pictures FOLDER`;

async function main(): Promise<boolean> {
  const given = process.argv.slice(2);
  const flag = given[0]?.startsWith('--') ? given.shift() : undefined;
  if (flag === '--pictures' && given.length === 1) {
    const pictures = await countPictures(given[0]);
    console.log(`\n${pictures} pictures; projects that are not games must have none`);
    return pictures === 0;
  }
  if (given.length === 2 && [undefined, '--fit', '--absent'].includes(flag)) {
    const mode = flag === undefined ? 'usual' : flag === '--fit' ? 'fit' : 'absent';
    return scorePlaces(given[0], given[1], mode);
  }
  console.error(USAGE);
  return false;
}

void main().then((hasPassed) => (process.exitCode = hasPassed ? 0 : 1));
