import { expect, test } from 'vitest';
import { adviceOnReach } from '../../src/ui/sharing/link-reach.ts';

test.each(['127.0.0.1', '127.1.2.3', 'localhost', 'isles.localhost', '[::1]', '0.0.0.0'])(
  'a link made at %s works only on this device',
  (host) => expect(adviceOnReach(host)).toContain('only on this device'),
);

test.each(['192.168.1.20', '10.0.0.5', '172.31.0.1', '100.64.0.1', '[fd00::20]', '[fe80::1]', 'den.local', 'den'])(
  'a link made at %s works only on its network',
  (host) => expect(adviceOnReach(host)).toContain('only on your network'),
);

test.each(['example.com', 'localhost.example.com', '10.example.com', '172.32.0.1', '203.0.113.5', '[2001:db8::1]'])(
  'a link made at %s needs no advice',
  (host) => expect(adviceOnReach(host)).toBeUndefined(),
);
