import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Player } from '../../client/player.js';
import { messageOf } from '../../core/check.js';
import type { League, LeagueHeading } from '../../core/protocol/league.js';
import { emit } from '../../ui/base/events.js';
import { share, shareNameOf } from '../../ui/base/sharing.js';
import type { GameWidget } from '../../ui/feature.js';
import type { TextKey } from '../../ui/texts/strings.js';
import { textButton } from '../../ui/views/buttons.js';
import { PanelElement } from '../../ui/widget/panel.element.js';
import { LeagueApi } from './api.js';
import { foundingView, invitationView } from './entering.view.js';
import { messageView, selectorOf } from './fields.view.js';
import { dropInvitation, invitedId, linkTo } from './link.js';
import { inviteView, optionsView } from './options.view.js';
import { readLeagueData, type LeagueData } from './league-data.js';
import type { Drafts, LeagueActions, Screen } from './props.js';
import { questionView } from './question.view.js';
import type { LeagueSettings } from './settings.js';
import { tableView } from './table.view.js';
import { problemOf } from './wording.js';

const TABLE: Screen = { name: 'table' };

/** One player's leagues, and the invitation that the page was opened by. */
export class LeaguesPanel extends PanelElement<GameWidget<LeagueSettings>> {
  @property({ attribute: false }) player!: Player;

  @state() private data?: LeagueData;
  @state() private screen = TABLE;
  @state() private drafts: Drafts = {};
  @state() private message?: TextKey;
  @state() private isBusy = false;

  #chosenKey?: string;

  readonly #reading = new Task(this, {
    args: () => [this.isConnected],
    task: ([isConnected]) =>
      isConnected ? readLeagueData(this.#api, this.#chosenKey, invitedId(this.widget.host)) : undefined,
    onComplete: (data) => data && this.#takeIn(data),
    onError: (error) => {
      // One league's table must not stand under another's name.
      if (this.#chosenKey !== this.data?.league?.key) this.data = undefined;
      this.#report(error);
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.#readIfSeen);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.#readIfSeen);
  }

  protected override render(): TemplateResult {
    return html`<div class="report league" aria-busy=${this.isBusy}>${this.#screenView()}</div>`;
  }

  #screenView(): TemplateResult {
    const { words, data, screen, message } = this;
    const actions = this.#actions;
    if (!data)
      return html`${messageView({ words, message: message ?? 'leagueLoading' })}
      ${message ? html`<div class="buttons">${textButton(words, 'leagueRetry', actions.retry)}</div>` : nothing}`;
    const { league, invitation } = data;
    const panel = { ...data, words, actions, message, names: this.#names };
    if (invitation) return invitationView(panel, invitation.members);
    if (!league || screen.name === 'found') return foundingView(panel);
    const props = { ...panel, league, link: linkTo(this.widget.host, league.id) };
    if (screen.name === 'table') return tableView(props);
    if (screen.name === 'invite') return inviteView(props);
    return screen.name === 'options' ? optionsView(props) : questionView(props, screen);
  }

  readonly #actions: LeagueActions = {
    show: (screen) => {
      this.#show(screen);
      if (screen.name === 'table' || screen.name === 'invite') void this.#reading.run();
    },
    type: (drafts) => {
      this.drafts = { ...this.drafts, ...drafts };
      this.message = undefined;
    },
    choose: (key) => {
      this.#chosenKey = key;
      this.#actions.retry();
    },
    retry: () => {
      this.message = undefined;
      void this.#reading.run();
    },
    play: () => {
      this.widget.dialog.close();
      this.widget.possible('today')?.run();
    },
    found: () => {
      const { leagueName, memberName } = this.#names;
      if (this.#isFilledIn())
        void this.#change({ name: 'invite' }, async (api) =>
          this.#enter(await api.found(leagueName, memberName)),
        );
    },
    join: () => {
      const { id } = this.data!.invitation!;
      if (this.#isFilledIn())
        void this.#change(TABLE, async (api) => this.#enter(await api.join(id, this.#names.memberName)));
    },
    decline: () => {
      dropInvitation(this.widget.host);
      this.data = { ...this.data!, invitation: undefined };
      if (this.data.league) this.#show(TABLE);
      else this.widget.dialog.close();
    },
    share: () => void this.#share(),
    saveNames: () => {
      const { leagueName, memberName } = this.drafts;
      if (!this.#isFilledIn()) return;
      this.#changeLeague(TABLE, async (api, id) => {
        if (leagueName) await api.rename(id, leagueName);
        if (memberName) await api.changeOwnName(id, memberName);
      });
    },
    replaceLink: () => this.#changeLeague({ name: 'invite' }, (api, id) => api.replaceLink(id)),
    remove: (member) => this.#changeLeague({ name: 'options' }, (api, id) => api.remove(id, member)),
    leave: () =>
      this.#changeLeague(TABLE, async (api, id) => {
        await api.remove(id, 'me');
        this.#chosenKey = undefined;
      }),
  };

  get #api(): LeagueApi {
    return new LeagueApi(this.player);
  }

  get #league(): League {
    return this.data!.league!;
  }

  /** For a new league the player is offered their name in the last one, so it follows them and not the device. */
  get #names(): Required<Drafts> {
    const { leagues, league } = this.data!;
    const edited =
      this.screen.name === 'options' ? leagues.find(({ key }) => key === league?.key) : undefined;
    return {
      leagueName: edited?.name ?? '',
      memberName: (edited ?? leagues.at(0))?.memberName ?? '',
      ...this.drafts,
    };
  }

  /** Others play while the phone is in a pocket, and join while it shows the chat. */
  readonly #readIfSeen = (): void => {
    if (!document.hidden && !this.isBusy) this.#actions.retry();
  };

  #takeIn(data: LeagueData): void {
    const { screen } = this;
    const { leagues, league, invitation } = data;
    const isOut = this.#chosenKey && !leagues.some(({ key }) => key === this.#chosenKey);
    const isMoot =
      screen.name === 'remove' && !league?.members.some(({ number }) => number === screen.member);
    if (!invitation) dropInvitation(this.widget.host);
    // Perhaps by a request whose answer was lost.
    const hasJoined = this.data && leagues.length > this.data.leagues.length;
    if (isOut || isMoot || hasJoined) this.#show(TABLE);
    if (isOut) this.message = 'leagueRemoved';
    this.#chosenKey = league?.key;
    this.data = data;
  }

  #enter({ key }: LeagueHeading): void {
    this.#chosenKey = key;
    dropInvitation(this.widget.host);
  }

  #show(screen: Screen): void {
    this.screen = screen;
    this.drafts = {};
    this.message = undefined;
    void this.updateComplete.then(() => {
      this.parentElement?.scrollTo(0, 0);
      this.widget.dialog.refocus();
    });
  }

  /** Once, however often it is pressed. It reads again after a failure too, as only the answer may have been lost. */
  async #change(next: Screen, request: (api: LeagueApi) => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.message = undefined;
    try {
      await request(this.#api);
      await this.#reading.run();
      // What is at hand is out of date now, and may hold a dead link.
      if (this.#reading.error) this.data = undefined;
      const { message } = this;
      this.#show(next);
      this.message = message ?? (this.player.isKept ? undefined : 'leagueNotKept');
    } catch (error) {
      this.#report(error);
      void this.#reading.run();
    }
    this.isBusy = false;
  }

  /** The founder may have replaced the league's id since it was read. */
  #changeLeague(next: Screen, request: (api: LeagueApi, id: string) => Promise<void>): void {
    const shown = this.#league;
    void this.#change(next, async (api) => {
      const { id } = (await api.list()).find(({ key }) => key === shown.key) ?? shown;
      await request(api, id);
    });
  }

  #report(error: unknown): void {
    if (this.player.hasEnded) return;
    this.message ??= problemOf(error);
    emit(this.widget.host, 'error', { message: messageOf(error) });
  }

  #isFilledIn(): boolean {
    for (const field of ['leagueName', 'memberName'] as const) {
      const input = this.querySelector<HTMLInputElement>(selectorOf(field));
      if (!input || input.value.trim()) continue;
      this.message = field === 'leagueName' ? 'leagueNeedsName' : 'leagueNeedsYourName';
      input.focus();
      return false;
    }
    return true;
  }

  async #share(): Promise<void> {
    const { host } = this.widget;
    const { id, name } = this.#league;
    const sent = await share(host, {
      text: this.words.say('leagueInvitation', { name, game: shareNameOf(host, this.words) }),
      url: linkTo(host, id),
    });
    this.message = ({ shared: undefined, copied: 'leagueCopied', byHand: 'leagueCopyByHand' } as const)[sent];
    if (sent === 'byHand') this.querySelector<HTMLElement>('.league-link')?.focus();
  }
}
