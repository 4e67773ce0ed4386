export { unfilter } from './filters';
export { expandChannels, expandIndexes } from './samples';
