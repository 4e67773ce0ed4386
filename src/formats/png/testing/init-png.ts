export { initPngInNode } from '../../../node/init-png.ts';
