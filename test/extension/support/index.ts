export { eventually } from '../../workbench/support/eventually';
export { environment, extension, scratchFolder } from './environment';
