/** Software rendering, so that every machine draws the same pixels, and one with no graphics card draws at all. */
const SOFTWARE_GL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** Chromium builds these pages for every window, even a hidden one, at a second of CPU time. */
const ADDRESS_BAR_POPUPS = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];
/** Chromium heeds only the last `--disable-features`, so those of Playwright's that touch a page or the network are repeated. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

/** For a Chromium without a window. */
export const BROWSER_ARGS = [
  ...SOFTWARE_GL,
  // Or the page itself would go through the emulated GPU too.
  '--disable-gpu-compositing',
  `--disable-features=${[...ADDRESS_BAR_POPUPS, ...OFF_IN_PLAYWRIGHT]}`,
];
