#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runServer } from './serve/runServer';

// Bundled, this file is lib/command.js, beside the package's dist/.
await runServer('green-cup-cafe', () => fileURLToPath(new URL('../dist', import.meta.url)));
