import { type AddressInfo, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** Says where a server can be opened. `host` is what the user asked for, and `address` what it came to. */
export function describeAddresses(
  host: string,
  { address, port }: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [`Skirmish Isles is at ${urlOf(host, port)}`];

  // `::` answers over IPv4 too. A browser cannot open a link-local IPv6 address, which is one that has a scope.
  const isReachable = ({ internal, family, scopeid }: NetworkInterfaceInfo): boolean =>
    !internal && (family === 'IPv4' || (address === '::' && !scopeid));
  const urls = Object.entries(interfaces).flatMap(([name, list = []]) =>
    list.filter(isReachable).map((each) => `  ${urlOf(each.address, port)} (${name})`),
  );
  const forPhones =
    urls.length > 0
      ? ['On a phone on the same network, open:', ...urls, 'A phone can play there, but installs only over HTTPS.']
      : ['This machine is on no network, so a phone cannot reach it.'];
  return [`Skirmish Isles is at ${urlOf('127.0.0.1', port)}`, ...forPhones];
}
