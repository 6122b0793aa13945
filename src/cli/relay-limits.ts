import { MEGABYTE } from '../ecs/sizes.ts';

export interface RelayLimits {
  messageBytes: number;
  /** How long a message is kept. */
  keepHours: number;
  /** A topic keeps only its newest messages. A letter repeats all that is unacknowledged, so the older add nothing. */
  messagesPerTopic: number;
  /** The memory that all messages may take. */
  totalBytes: number;
  /** An address may make `burst` requests at once, and then `requestsPerSecond`. */
  burst: number;
  requestsPerSecond: number;
  /** How many addresses' requests are counted. The one that has been quiet for longest is forgotten first. */
  addresses: number;
  topicsPerListener: number;
  listenersPerAddress: number;
  listeners: number;
}

export const RELAY_LIMITS: RelayLimits = {
  messageBytes: 4096,
  keepHours: 12,
  messagesPerTopic: 32,
  totalBytes: 64 * MEGABYTE,
  burst: 600,
  requestsPerSecond: 20,
  addresses: 10_000,
  topicsPerListener: 100,
  listenersPerAddress: 100,
  listeners: 500,
};
