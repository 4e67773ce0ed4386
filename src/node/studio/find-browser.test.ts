import { expect, test } from 'vitest';
import { browserPlaces } from './find-browser.ts';

test('each system is searched where it installs browsers', () => {
  expect(browserPlaces('win32', { 'PROGRAMFILES(X86)': 'C:\\Old', LOCALAPPDATA: '' })).toEqual([
    'C:\\Old\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Old\\Chromium\\Application\\chrome.exe',
    'C:\\Old\\Microsoft\\Edge\\Application\\msedge.exe',
  ]);
  expect(browserPlaces('darwin', { HOME: '/Users/a' })).toContain(
    '/Users/a/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  );
  expect(browserPlaces('linux', { PATH: '/snap/bin' })).toContain('/snap/bin/chromium');
});

test('the working folder is never searched', () => {
  expect(browserPlaces('linux', { PATH: ':.:bin' })).toEqual([]);
});
