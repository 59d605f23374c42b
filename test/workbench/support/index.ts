// For test files. A script imports ./Workbench itself, and so does without mocha.
export { eventually } from './eventually';
export { workbench } from './hooks';
export { themeKinds, Workbench } from './Workbench';
