not-done = That can’t be done

## Who may do what

refusal-no-campaign = This channel has no campaign. Start one with /campaign create, or add it to yours with /campaign link.
refusal-channel-taken = This channel already belongs to “{ $name }”. To free it: /campaign unlink.
refusal-gm-only = Only this campaign’s GM can do that.
refusal-head-gm-only = Only the head GM can do that.
refusal-manager-only = Only the head GM, or whoever manages this channel, can do that.
refusal-no-character = You have no character in this campaign. Make one with /sheet create, enter yours with /sheet import, or pick a ready-made one in /menu.
refusal-name-one = As the GM you can be anybody: say who with the option “as”.
refusal-which-of-yours = You play several characters: say which with the option “as”, or pick your usual one with /sheet use.
refusal-not-yours = { $who } is not your character.
refusal-sheet-is-secret = Only the GM sees { $who }’s sheet.
refusal-not-a-member = This campaign knows nothing about you.
refusal-not-a-co-gm = That person is not a co-GM.
refusal-gm-cannot-leave = You run this campaign. First hand it over with /campaign gm, or erase it with /campaign delete.
refusal-nothing-to-link = You run no campaign on this server. Start one with /campaign create.
refusal-last-channel = The campaign also needs a channel for its players. Link another one for the GM.
refusal-stale = That button is spent or out of date. These still work.
refusal-not-your-button = That button is somebody else’s.
refusal-gone = That no longer exists.
refusal-not-your-whisper = That whisper is for somebody else.
refusal-kept-out = The GM has put you out of this campaign. /me forget erases what it keeps of you.
refusal-not-admitted = The GM of this campaign lets each newcomer in. To ask, enter your sheet with /sheet import.
refusal-member-kept-out = { $member } was put out of this campaign. The GM can let them back with /campaign admit.
refusal-member-not-admitted = The GM has yet to let { $member } in, with /campaign admit.

## Scenes

refusal-no-scene = No scene is open here. To close one from elsewhere, give the option “name”.
refusal-scene-is-private = This is a private scene, and no character of yours is in it.
refusal-scene-has-fight = The scene has a fight. End it with /combat end, or close with the option “force”.
refusal-scene-in-gm-channel = The GM’s channel cannot be a scene. Use another channel, or a thread of the players’.
refusal-cannot-leave-fight = { $who } is in the middle of a fight, and must stay in its scene. Keep them in its cast, or take them out first with /combat leave.
refusal-in-another-scene = { $who } is in another scene.
refusal-not-in-a-scene = { $who } is not in this scene. The GM brings characters in with /scene open.
refusal-map-in-play = The map “{ $name }” is in play elsewhere. Put it away there first, with /map close.
refusal-only-for-gm-channel = That is only for the GM’s channel. Make one with /campaign link and the option “gm”.

## What was typed

refusal-unknown-command = I don’t know that command. See /help.
refusal-missing-option = The option “{ $option }” is missing.
refusal-not-a-number = “{ $option }” takes a whole number, and “{ $text }” is not one.
refusal-out-of-range = “{ $option }” goes from { $least } to { $most }.
refusal-too-long = “{ $option }” takes at most { $most } characters.
refusal-not-a-choice = “{ $text }” is not one of the choices: { $choices }.
refusal-unknown = There is no “{ $text }” among the { $what }.{ $count ->
        [0] { "" }
       *[other] { " " }Did you mean { $near }?
    }
refusal-ambiguous = “{ $text }” could be any of these: { $names }. Type a little more.
refusal-bad-zone = I don’t know the time zone “{ $text }”. Write it like Europe/London or America/Chicago.
refusal-bad-date = “{ $text }” is not a day within the next twelve months. Write 2027-03-28, 28/3 (day first) or a number of days.
refusal-bad-story-date = “{ $text }” is not a day of the Imperial calendar. Give its day, month and year, as 12 Sigmarzeit 2522, or a feast, as Hexenstag 2522. “no” goes back to counting days.
refusal-bad-hours = I can’t read “{ $text }”. Write two whole hours from 0 to 24, such as 23-8, or “no”.
refusal-bad-square = “{ $text }” is not a square. The column comes first, then the row, as in C7.
refusal-bad-money = I can’t read “{ $text }” as money. Use whole numbers, each with its coin: 2 gc 5 s 3 p.
refusal-bad-damage = “{ $text }” is not a damage code, such as 1d10+3 or 1d10+SB.
refusal-one-or-other = Give “{ $one }” or “{ $other }”, not both.
refusal-bad-amount = “{ $text }” is not a number or dice, such as 3, 1d10 or 2d6+1.
refusal-nothing-to-change = That would change nothing.
refusal-too-many = That is over the limit of { $most } { $what }.
bad-dice-no-die = “{ $text }” has no die in it. Write 1d10+3, or 1d100<=45 for a test against a number. A skill of your sheet is rolled with /test.
bad-dice-other-command = “{ $text }” is another bot’s command. Write only the dice, and use the option “secret” to hide them.
bad-dice-unexpected = I can’t read “{ $text }”. Numbers go with the dice (1d10+3), a target after <= (1d100<=45), and any words after #.
bad-dice-unfinished = “{ $text }” stops short: a number or a bracket is missing at its end.
bad-dice-unknown-word = “{ $text }” is not a number of the profile, such as SB, Agility or Mag. A label goes after #, and a skill is rolled with /test.
bad-dice-needs-sheet = “{ $text }” needs a sheet. Write its number, or name a character with the option “as”.
bad-dice-dice-count = “{ $text }”: from 1 to { $most } dice can be rolled.
bad-dice-too-many-dice = A line rolls at most { $most } dice in all.
bad-dice-too-many-throws = A number before the dice repeats them, and a line holds from 1 to { $most } rolls. A target goes after them: 1d100<=45.
bad-dice-sides = “{ $text }”: a die has from 2 to { $most } sides.
bad-dice-too-large = “{ $text }” could come to more than 1,000,000,000, or has too many brackets.
bad-dice-divisor = You can only divide by a fixed number above 0, and “{ $text }” is not one.
bad-dice-target = A target is a fixed number, and “{ $text }” has dice. Part two rolls with a semicolon.
bad-dice-keep = “{ $text }”: keep at least one die, and no more than are rolled.

## Sheets

refusal-no-name = The sheet has no name. Add a line “Name: …”, or use the option “name”.
refusal-file-or-text = Give me a file or a text, not both.
refusal-bad-name = “{ $name }” has a comma, and commas part names. Leave it out.
refusal-one-name-many-sheets = There are several sheets there, so leave out the option “name”.
refusal-name-taken = The name “{ $name }” is taken. Pick another.
refusal-name-repeated = Two of those sheets are called “{ $name }”. Rename one; /npc add makes copies.
refusal-fate-is-the-gms = Only the GM changes Fate Points. To spend one: /fate.
refusal-not-an-npc = { $who } is not an NPC.
refusal-not-a-player-character = { $who } is an NPC. To be rid of it: /sheet delete.
refusal-in-fight = { $who } is in the middle of a fight.
refusal-not-enough-experience = It costs { $cost } XP, and { $who } has { $unspent }.
refusal-cannot-advance = { $what }: it is already held, or at its highest.
refusal-needs-speciality = Say which, in brackets: “{ $what } (…)”.
refusal-empty-ledger = { $who }’s ledger is empty.
refusal-not-enough-money = { $who } only has { $purse }.
refusal-purse-full = No purse holds that much.
refusal-no-portrait = { $who } has no portrait. Attach a picture with the option “file”.

## Tests, Luck and Fate

refusal-untrained = { $skill } is an advanced skill and { $who } lacks it, so there is no roll.
refusal-skill-unlinked = I don’t know which characteristic { $skill } uses. The GM can say with /rules skill.
refusal-helps-themselves = Nobody helps themselves.
refusal-same-helper = That character is already helping.
refusal-hidden-helper = The roll would give away { $who }, who is hidden. Use the modifier, or /npc reveal first.
refusal-no-help-against = Nobody can help against fear, terror, poison or disease.
refusal-enough-helpers = { $who } already has two helpers, which is the most.
refusal-too-far-to-help = { $who } must stand alongside to help.
refusal-themselves = It must be somebody else.
refusal-task-over = “{ $name }” is already over.
refusal-nobody-named = There is nobody for it. Name somebody.
refusal-nobody-to-ask = There is nobody to wait for. Name player characters of this scene whose players are not away; in a private thread, with the option “who”.
refusal-asked-an-npc = { $who } is an NPC. Only player characters are asked for a post.
refusal-not-asked = You have nothing to roll there: you have rolled already, or were not asked.
refusal-too-few-attempts = It needs at least as many attempts as successes.
refusal-no-luck = { $who } has no Luck left.
refusal-nothing-to-reroll = { $who } has nothing to re-roll. It must be a failed test, once only, before they roll again or finish their next turn.
refusal-no-reaction = { $who } cannot make that defence now. A parry needs the guard stance or an off-hand weapon; a dodge needs the skill.
refusal-too-late-for-action = { $who } can only buy a half action in their turn, or before the next fighter acts.
refusal-no-fate = { $who } has no Fate Points left.
refusal-fate-at-peak = { $who } is at their most Fate, { $peak }. New points come from /fate grant.
refusal-unhurt = { $who } has no Wounds to heal.
refusal-not-dying = { $who } is not dying.
refusal-already-healed = { $who } has already been healed today. The GM moves the day on with /time pass.
refusal-limb-is-lost = What { $who } has lost does not heal. To give it back all the same, use the option “limbs”.
refusal-in-danger = Time stops: { $names }. Play that out first, or confirm to end it and let the days go by.
refusal-no-such-effect = { $who } does not have the effect { $name }.

## Fights

refusal-no-fight = There is no fight. The GM starts one with /combat start.
refusal-fight-running = A fight is already running. Add to it with /combat join, or close it with /combat end.
refusal-not-in-fight = { $who } is not in the fight. The GM can bring them in with /combat join.
refusal-already-in-fight = { $who } is already in the fight.
refusal-not-their-turn = It is not { $who }’s turn{ $count ->
        [0] { "" }
       *[other] : { $up } to act
    }. You can leave it as a plan, to be played when your turn comes.
refusal-answer-first = A blow is waiting for { $who }. Answer it first, with /react.
refusal-nothing-waiting = Nothing of that kind is waiting.
refusal-hindered = { $who } is { $condition }. { $state ->
        [prone] They must get up first: /action Stand.
        [held] They can only try to get loose: /action Break free.
        [snared] They can only try to get loose: /action Break free.
        [dying] They can be saved with /fate survive.
        [fleeing] They can only get away.
        [afraid] In a fight they test against it as their turn begins; outside one, with /test Will Power and the option “resisting”.
        [frenzied] They only make all-out, charge or swift attacks, and never retreat.
       *[other] They cannot act.
    }
refusal-dazed = A critical leaves { $who } with no actions this round. Outside a fight, the GM lifts it with /condition cure or /time pass.
refusal-not-so = { $who } is not { $condition }.
refusal-no-room = { $action } takes { $cost ->
        [one] a half action
        [2] a full action
       *[other] { $cost } half actions
    }, and { $left ->
        [0] nothing is
        [one] only a half is
       *[other] { $left } halves are
    } left. Pick something else, or buy a half with /luck action.
refusal-no-room-to-ready = Readying the weapon ({ $weapon }) and attacking take { $cost } half actions, and the turn has { $left }. Use /action Equip or Reload for now.
refusal-one-attack = A turn has only one attack action. With what is left you can aim, move or stand guard.
refusal-one-target = Name one target. Several are for a swift attack, or for /opposed.
refusal-no-hit = { $who } has no hit to roll damage for. First pass /test with WS or BS (in a fight, in your own turn), or let /attack roll it all.
refusal-roll-misses = With its penalties this attack needs { $needed } or less, so a { $roll } misses. /odds attack shows why.
refusal-wrong-test = The test was of { $tested }, which does not go with this weapon: { $weapon }.
refusal-one-spell = A turn has only one spell.
refusal-kept-other = The half action was kept for: { $action }.
refusal-cannot-keep = Only a half action can be kept, and { $action } is not one.
refusal-needs-target = { $action } needs a target.
refusal-out-of-play = { $who } is out of play.
refusal-melee-only = { $action } is for melee weapons only. Shoot with a standard attack.
refusal-swift-needs-attacks = A swift attack needs 2 Attacks or more, which { $who } lacks. Make a standard attack.
refusal-swift-needs-reload = At range, a swift attack needs a free reload or a pistol in each hand. Make a standard attack.
refusal-no-technique = { $technique } does not go with that weapon, that attack, or no target.
refusal-needs-talent = { $who } lacks the talent { $talent }.
refusal-hand-useless = { $who } cannot use the hand that it needs. Try another weapon, or none.
refusal-cannot-pair = { $weapon } cannot go in the off hand beside what the other holds.
refusal-nothing-to-load = No weapon needs loading.
refusal-no-damage = { $weapon } deals no damage.
refusal-no-magic = { $who } cannot use magic.
refusal-too-many-dice = No more dice can be rolled than Magic: { $most }.
refusal-ingredient-adds = That spell's ingredient adds { $most }.
refusal-only-on-caster = That spell works only on its caster: name no target.
refusal-too-many-targets = { $most ->
        [one] That spell has only one target.
       *[other] That spell can have { $most } targets at most.
    }
refusal-plan-too-long = That does not fit a turn: one full action, or two halves.
refusal-no-plan = { $who } has no such plan.
refusal-too-hurt-for-plan = { $who } is heavily wounded, and needs orders turn by turn.
refusal-no-foes = No foe is left standing.
refusal-targets-down = All its targets are down.
refusal-endless-fight = The turns would go on passing by themselves for ever. The GM can close the fight with /combat end.
refusal-all-covered = Something must show. With everything covered there is no line of fire.

## The map

refusal-no-map = There is no map. The GM makes one with /map new; without one, move with /action.
refusal-not-on-map = { $who } is not on the map. The GM can put them there with /map place.
refusal-off-map = { $at } is off the map, which runs from A1 to { $last }.
refusal-blocked = { $at } holds a wall or an obstacle.
refusal-occupied = { $who } is already at { $at }.
refusal-already-there = They are already there.
refusal-no-route = There is no clear way there.
refusal-too-far = That is { $distance } m away, and this goes only { $reach } m. A whole turn of { $action } would get there.
refusal-too-far-for-any = That is { $distance } m away, and this goes only { $reach } m. No action gets there in one turn.
refusal-out-of-reach = { $who } is { $distance } m away, and you must be alongside. Close in with /move, or charge.
refusal-charge-too-short = A charge needs at least 4 m, and this is { $distance }. Move, and make a standard attack.
refusal-out-of-range-shot = It is { $distance } m, and the weapon reaches { $reach } m.
refusal-no-line-of-sight = A wall hides { $who }.
refusal-engaged = With a foe alongside, only a pistol or a crossbow can be shot. Disengage, or change weapons.
refusal-needs-square = Name a square, or a target that is on the map.
refusal-cone-needs-direction = Aim the cone at a square other than the character’s own.

## The log

refusal-nothing-to-undo = There is nothing left to undo.
refusal-cannot-undo = { $number } cannot be undone: it does not exist, is already void, did not change the game, or is over 200 actions back.
refusal-undo-blocked = After { $number }, these actions touched the same things: { $later }. Undo them first.
refusal-undo-breaks = Undoing { $number } now would leave two maps in play, or the campaign over one of its limits. Undo the later actions first.
refusal-nothing-to-amend = The last roll was not a /test, /opposed, /attack or /action. Use /undo.
refusal-nothing-to-reword = You have written nothing in the last 100 actions.
refusal-not-your-words = Only whoever wrote a post can correct it, and not once it is undone.
refusal-not-an-export = That file is not a campaign from /campaign export.
refusal-newer-export = That campaign comes from a newer release of the bot, so this one must be updated.
refusal-bad-export = The file is damaged, and nothing was imported ({ $cause }).
refusal-large-export = Nothing was imported: unpacked, { $what ->
        [all] the file is over { $most } MiB.
        [records] its sheets, maps and pictures are over { $most } MiB.
        [run] 200 of its entries in a row are over { $most } MiB.
        [brackets] one of its records or entries has over { $most } lists and objects.
       *[part] one of its records, entries or pictures is over { $most } MiB.
    }
