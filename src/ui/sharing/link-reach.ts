const THIS_DEVICE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_IPV6 = /^\[f([cd].|e[89ab]).:/;
/** A name with no dot, or with an ending that is kept for homes and offices. */
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/;

/** From where a host's name or address leads to that host. */
export function reachOf(hostname: string): 'device' | 'network' | 'anywhere' {
  if (THIS_DEVICE.test(hostname)) return 'device';
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(hostname)) ? 'network' : 'anywhere';
}

/** The whole address of a route in this copy of the game. */
export function linkTo(path: string): string {
  return `${location.href.split('#')[0]}#${path}`;
}

/** How a friend opens a link that was made at this host, where following it would not be enough. */
export function adviceOnReach(hostname: string): string | undefined {
  const mend = 'opens their own copy of the game, chooses “Open a link” and pastes it there.';
  const reach = reachOf(hostname);
  if (reach === 'device') return `This link’s address works only on this device. A friend ${mend}`;
  return reach === 'network' ? `This link’s address works only on your network. A friend elsewhere ${mend}` : undefined;
}
