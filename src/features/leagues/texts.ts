export const english = {
  // Founding and joining
  leagueIntro:
    'Play the daily game against your family or friends. Start a league, send its link, and see who wins each week.',
  leagueName: 'The league’s name',
  leagueYourName: 'Your name in the league',
  leagueNamesNote: 'Only the league’s members see your name.',
  startLeague: 'Start a league',
  leagueInvited: 'You are invited to a league',
  leagueInvitedNote: {
    one: 'It has {count} member. Play the daily game, and the most points in a week win.',
    other: 'It has {count} members. Play the daily game, and the most points in a week win.',
  },
  joinLeague: 'Join',
  leagueNotNow: 'Not now',
  leagueGoOn: 'Continue',

  // The table
  leagueLoading: 'Loading…',
  leagueChoose: 'League',
  leagueInvite: 'Invite',
  leagueOptions: 'Options',
  leaguePlay: 'Play',
  leagueThisWeek: 'This week',
  leagueRank: 'Place',
  leagueMember: 'Name',
  leagueToday: 'Today',
  leagueWeek: 'Week',
  leaguePlayed: 'Has played',
  leagueNotPlayed: 'Has not played',
  leagueAlone: 'You are the only member so far.',
  leaguePlayedToday: {
    one: '{count} of {all} has played today.',
    other: '{count} of {all} have played today.',
  },
  leagueHidden: 'Today’s points show once you have played.',
  leagueWeekNote: 'A week adds up each day’s ranked game, from Monday to Sunday.',
  leagueWon: {
    one: '{names} won last week, with {points}.',
    other: '{names} tied for first last week, with {points}.',
  },
  leagueYouWon: 'You won last week, with {points}.',
  leagueManyWon: '{count} members tied for first last week, with {points}.',

  // The link and the options
  leagueBack: 'Table',
  leagueLinkNote: 'Send this link to your group’s chat. Anyone who has it can join, up to {members} people.',
  leagueLink: 'Link to the league',
  sendLeagueLink: 'Send the link',
  leagueInvitation: 'Join “{name}”, our league in {game}.',
  leagueCopied: 'Copied. Paste it in the chat.',
  leagueCopyByHand: 'Copy the link above and send it.',
  saveLeague: 'Save',
  newLeague: 'New league',
  replaceLink: 'Replace the link',
  leaveLeague: 'Leave the league',
  leagueOthers: 'The other members',
  removeMember: 'Remove',
  leagueRemoveNamed: 'Remove {name}',
  leagueAskRemove:
    'Remove {name}? Their points leave this league’s table. They can join again with the link, unless you replace it.',
  leagueAskReplace:
    'Replace the link? The one that was sent stops working for good. Everyone who has joined stays in the league.',
  leagueAskLeave:
    'Leave “{name}”? Your points leave its table, and you will need its link to come back. Your games and streak stay.',
  leagueHandsOn: '{name} will run the league from now on.',
  leagueAskEnd:
    'Leave “{name}”? You are its last member, so the league ends and its link stops working. Your games and streak stay.',

  // Problems
  leagueNeedsName: 'Type a name for the league.',
  leagueNeedsYourName: 'Type a name, so that the others know who you are.',
  leagueLinkDead:
    'This link leads to no league. It may have been replaced, or the league has ended. Ask a member for the current one.',
  leagueFull: 'This league is full: it has {members} members.',
  leagueTooMany: 'You can be in up to {leagues} leagues. Leave one first.',
  leagueSignIn: 'Sign in to this site first: only its users play in leagues.',
  leagueSignInFailed: 'The site could not confirm who you are. Reload the page, or sign in again.',
  leagueNotKept: 'This page cannot remember you: after a reload you would have to join again.',
  leagueRemoved: 'You are no longer in the league that was shown.',
  leagueChanged: 'The league has changed meanwhile. Try again.',
  leagueBusy: 'Too many requests have come from this network. Try again later.',
  leagueRefused: 'The server did not allow that.',
  leagueUnreachable: 'The server could not be reached. Check the connection and try again.',
  leagueWrongAddress: 'Leagues are not working on this site. Please tell whoever runs it.',
  leagueRetry: 'Try again',
};
