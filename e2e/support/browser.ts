import { findChromium } from '../../.ci/find-program.mjs';

/** SwiftShader on every machine, so that pictures are the same on all. */
export const LAUNCH_OPTIONS = {
  executablePath: findChromium(),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
};

/** The tests' Chromium takes this name to loopback, but trusts it no more than a machine on a LAN. */
export const LAN_NAME = 'restitch.test';
