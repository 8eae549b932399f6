import { html, type TemplateResult } from 'lit';
import type { TextKey } from '../../ui/texts/strings.js';
import { answerButtons } from '../../ui/views/buttons.js';
import { messageView } from './fields.view.js';
import type { LeagueProps, Question } from './props.js';
import { isolated, memberNames } from './wording.js';

function leavingText({ words, league }: LeagueProps): string {
  const name = isolated(league.name);
  // The names are in the order of joining.
  const next = [...memberNames(league)].find(([number]) => number !== league.you);
  if (!next) return words.say('leagueAskEnd', { name });
  const handing =
    league.you === league.founder ? words.say('leagueHandsOn', { name: isolated(next[1]) }) : '';
  return `${words.say('leagueAskLeave', { name })} ${handing}`;
}

/** What will be lost, and the press that does it. */
function wordingOf(props: LeagueProps, question: Question): [string, TextKey, () => void] {
  const { words, actions, league } = props;
  if (question.name === 'remove') {
    const name = isolated(memberNames(league).get(question.member)!);
    return [words.say('leagueAskRemove', { name }), 'removeMember', () => actions.remove(question.member)];
  }
  return question.name === 'leave'
    ? [leavingText(props), 'leaveLeague', actions.leave]
    : [words.say('leagueAskReplace'), 'replaceLink', actions.replaceLink];
}

export function questionView(props: LeagueProps, question: Question): TemplateResult {
  const [text, answer, confirm] = wordingOf(props, question);
  return html`<p tabindex="-1" data-focus>${text}</p>
    ${messageView(props)}
    ${answerButtons(props.words, answer, () => props.actions.show({ name: 'options' }), confirm)}`;
}
