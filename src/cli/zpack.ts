#!/usr/bin/env node
import { run } from './zpack/run.ts';

process.exitCode = await run(process.argv.slice(2));
