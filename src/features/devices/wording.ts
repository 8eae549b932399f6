import { isRefused, isRefusedFor, WrongAddress } from '../../client/request.js';
import type { TextKey } from '../../ui/texts/strings.js';

export function problemOf(error: unknown): TextKey {
  if (isRefusedFor(error, 'wrong_code')) return 'deviceWrongCode';
  if (isRefusedFor(error, 'used_code')) return 'deviceUsedCode';
  if (isRefusedFor(error, 'expired_code')) return 'deviceExpiredCode';
  if (isRefusedFor(error, 'too_many_devices')) return 'deviceTooMany';
  if (error instanceof WrongAddress) return 'deviceUnavailable';
  return isRefused(error, 429) ? 'deviceBusy' : 'deviceUnreachable';
}
