import { startOwnRelay } from './devices.ts';
import { testRelayedMatches } from './relayed-matches.ts';

testRelayedMatches(startOwnRelay);
