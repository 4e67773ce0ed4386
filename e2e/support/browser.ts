import { findChromium } from '../../.ci/find-program.mjs';
import { BROWSER_ARGS } from '../../src/node/studio/browser-args.ts';

export const LAUNCH_OPTIONS = { executablePath: findChromium(), args: BROWSER_ARGS };

/** The tests' Chromium takes this name to loopback, but trusts it no more than a machine on a LAN. */
export const LAN_NAME = 'restitch.test';
