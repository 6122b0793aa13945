import { type AddressInfo, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export const DEFAULT_PORT = 4747;
export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_ORIGIN: string = originOf(DEFAULT_HOST, DEFAULT_PORT);

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** The likeliest home networks come first. Others are often a container's or a VPN's. */
const HOME_PREFIXES = ['192.168.', '10.', ''];

function originOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function isEveryNetwork(address: string): boolean {
  return address === '0.0.0.0' || address === '::';
}

/** Where other devices can reach a server that listens on every network. */
function networkAddresses(listening: string, interfaces: Interfaces): { name: string; address: string }[] {
  // `::` answers over IPv4 too. A browser cannot open a link-local IPv6 address, which is one that has a scope.
  const isReachable = ({ internal, family, scopeid }: NetworkInterfaceInfo): boolean =>
    !internal && (family === 'IPv4' || (listening === '::' && !scopeid));
  return Object.entries(interfaces).flatMap(([name, list = []]) =>
    list.filter(isReachable).map(({ address }) => ({ name, address })),
  );
}

/** A server's origin on the home network, if it listens on every network and is on one. */
export function homeAddress({ address, port }: AddressInfo, interfaces: Interfaces): string | undefined {
  const found = isEveryNetwork(address) ? networkAddresses(address, interfaces) : [];
  const [best] = HOME_PREFIXES.flatMap((prefix) => found.filter((each) => each.address.startsWith(prefix)));
  return best && originOf(best.address, port);
}

/** Says where a server can be opened. `host` is what the user asked for, and `address` what it came to. */
export function describeAddresses(host: string, { address, port }: AddressInfo, interfaces: Interfaces): string[] {
  if (!isEveryNetwork(address)) return [`Skirmish Isles is at ${originOf(host, port)}/`];
  const urls = networkAddresses(address, interfaces).map((each) => `  ${originOf(each.address, port)}/ (${each.name})`);
  const forPhones =
    urls.length > 0
      ? ['On a phone on the same network, open:', ...urls, 'A phone can play there, but installs only over HTTPS.']
      : ['This machine is on no network, so a phone cannot reach it.'];
  return [`Skirmish Isles is at ${originOf('127.0.0.1', port)}/`, ...forPhones];
}
