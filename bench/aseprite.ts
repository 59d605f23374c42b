// Times the opening of drawn .aseprite files. With a folder, compares its files with Aseprite's PNGs.
import { resolve } from 'node:path';
import { compareFolder } from './aseprite/compare';
import { measureOpening } from './aseprite/opening';

const folder = process.argv[2] && resolve(process.env.INIT_CWD ?? '.', process.argv[2]);
process.exitCode = (folder ? compareFolder(folder) : measureOpening()) ? 0 : 1;
