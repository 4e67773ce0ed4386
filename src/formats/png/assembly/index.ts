export { inflate } from '../../../zpak/assembly/index';
export { unfilter } from './filters';
export { expandChannels, expandIndexes } from './samples';
