import { LEAGUE_ID_LENGTH } from '../../core/protocol/league.js';
import { addressWith, LEAGUE_PARAMETER, parameterOf, replaceParameter } from '../../ui/base/page-address.js';

/** What the page's address gives as a league's id. Chat apps add to a link's end. */
export const invitedId = ({ ownerDocument }: Element): string | undefined =>
  parameterOf(ownerDocument, LEAGUE_PARAMETER)?.slice(0, LEAGUE_ID_LENGTH);

/** Takes an invitation that has been answered out of the address, so that a reload does not ask again. */
export const dropInvitation = ({ ownerDocument }: Element): void =>
  replaceParameter(ownerDocument, LEAGUE_PARAMETER);

export const linkTo = (host: Element, id: string): string =>
  addressWith(host.ownerDocument.URL, LEAGUE_PARAMETER, id);
