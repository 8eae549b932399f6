import { LEAGUE_PARAMETER, parameterOf, replaceParameter } from '../../ui/base/page-address.js';
import { shareableAddress } from '../../ui/base/sharing.js';

/** What the page's address gives as a league's id. */
export const invitedId = ({ ownerDocument }: Element): string | undefined =>
  parameterOf(ownerDocument, LEAGUE_PARAMETER) ?? undefined;

/** Takes an invitation that has been answered out of the address, so that a reload does not ask again. */
export const dropInvitation = ({ ownerDocument }: Element): void =>
  replaceParameter(ownerDocument, LEAGUE_PARAMETER);

export const linkTo = (host: Element & { shareUrl?: string }, id: string): string =>
  shareableAddress(host, LEAGUE_PARAMETER, id);
