/** The page has a `<meta>` of this name if whoever serves it has builds too, so that a static host is never asked. */
export const BUILDS_META = 'restitch-builds';
export const BUILDS_PATH = '/@builds';
