#!/usr/bin/env node
import { serve } from './serve.ts';
import { complain } from './terminal.ts';

await serve(process.argv.slice(2)).catch(complain);
