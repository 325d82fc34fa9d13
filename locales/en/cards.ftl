## Characters

somebody = somebody
wounds-left = { $health } ({ $left }/{ $of })
fortune = Luck { $luck }/{ $most } · Fate { $fate }
injured-at = injury to { $location }
in-cover = in cover
held-weapon = { $name }{ $unloaded ->
        [true] { " " }(unloaded)
       *[other] { "" }
    }
in-hand = { $count ->
        [0] Unarmed
       *[other] In hand: { $weapons }
    }
played-by-gm = played by the GM
as-worn = As worn: head { $head }, arms { $arms }, body { $body }, legs { $legs } · Ag { $agility } · M { $movement }
standing-order = Defence: { $order }
experience-left = { $unspent } XP
ledger = { $who }’s experience
ledger-total = { $unspent } XP to spend, of { $earned } earned
favourite = Your usual character is now { $who }
party = The party
party-empty = There are no characters yet. Each player enters theirs from /menu.
is-away = away
npcs = Non-player characters
extended-tests = Tests that take several rolls
ready-made = Ready-made foes for /npc add: { $names }.

## Entering sheets

sheet-box-title = Paste your sheet
sheet-box-label = Just as you have it
sheet-box-example = Name: Ilsa
    WS 33 BS 42 S 29 T 31 Ag 41 Int 34 WP 30 Fel 32
    A 1 W 12 M 4 FP 3
    Weapons: Bow, Dagger
import-read = This is how I read it
import-doubtful = Check it before it is saved
import-link = The sheet ties { $skill } to { $written }, but this campaign rolls it on { $house }.
import-keeps = It exists already, and keeps its { $wounds } Wounds, its Luck, its Fate ({ $fate }) and its history.
import-one-line = It came with no line breaks, so a list may be misread. If anything is off, paste it in the box: /sheet import, without “text”.
import-no-secrets = Its secrets were left out, since only the GM writes those. Send them with /whisper.
edited-most-wounds = That is the most Wounds it can have. The GM changes those it has left, with /wounds.
sheet-exported = Either file can be imported again as it is.

## Fights and waits

round = Round { $round }
tracker-order = How they stand
tracker-dead = ✝ { $names }
surprised = surprised
engaged = engaged with { $names }
halves-left = { $halves ->
        [0] no actions left
        [one] a half action left
        [2] a whole turn
       *[other] { $halves } half actions left
    }
has-plan = { $suspended ->
        [true] plan on hold
       *[other] has a plan
    }
plans = Plans
no-plans = Nobody has a plan. Leave yours from /menu.
plan-else = Or else: { $steps }
plan-lasts = For { $turns } turns in a row.
pending = Pending
wait-turn = { $who }’s turn ({ $member }), since
wait-defence = { $who }’s defence ({ $member }), since
wait-fate = { $who } is dying: Fate or death ({ $member }), since
wait-test = { $who }’s test ({ $member }), since
wait-round = The next round waits for a tap ({ $member }), since
wait-victory = The foes are down: the fight is still to be ended ({ $member }), since
wait-post = { $who } has yet to answer ({ $member }), asked
wait-story = The story waits for { $member }, since
wait-gm = The GM is up ({ $member }), since
wait-private = Something waits for { $member } in /pending, since
nobody-awaited = Nobody is awaited.
clocks-paused = The game is paused.
reminder = The game is waiting
deadline-turn = With no answer, they play safe and the turn passes
deadline-defence = With no answer, they make their best defence
deadline-post = If you don’t answer, the story moves on
recap = What has happened to { $who }
recap-nothing = Nothing new since you last acted.
recap-more = The rest is in /log.
news-said = Said to you
news-hurt = What hurt you
news-fallen = Who fell
news-owed = Waiting for you
news-other = Besides
help-whom = Whom do you help?
only-gm-knows = Done: only the GM knows the result
secret-is-no-answer = The scene cannot see this, so it still waits for your answer. Any message there will do.
all-done = Done
posted-for-players = Posted in the players’ channel.
posted-in-scene = Posted in the scene “{ $name }”.
posted-nowhere = Not posted: its scene has no channel.
only-for-you = Only for you
applicant = { $member } asks to join with { $names }.

## Scenes and whispers

common-scene = Common scene
unnamed-scene = Scene { $number }
scene-elsewhere = { $name }: { $cast }
scene-not-hidden = It is kept out of the others’ log, but whoever can open this channel can read it here.
scene-takes-last-channel = The others now have nowhere to play. Link another channel with /campaign link, or close this scene and open it in a thread.
scene-opened-unasked = This thread is now a scene of its own. /scene close ends it.
scene-opened-empty = This thread is now a scene of its own. /scene open brings the players’ characters in, and /scene close ends it.
whisper-box-title = Your whisper
whisper-box-label = Only they and the GM will read it
whisper-box-example = The ferryman is lying.
reworded = Corrected
reworded-detail = The log has it now, marked as edited. Its message in the channel changes too, unless it is old.

## Buttons

button-luck = Luck
button-extra-defence = Extra { $defence }
button-attack-again = Attack
button-parry = Parry
button-dodge = Dodge
button-take = Take it
button-survive = Spend Fate
button-die = Accept death
button-confirm = Confirm
button-cancel = Cancel
button-save = Save
button-correct = Correct
button-admit = Let in
button-decline = Turn away
button-read = Read
button-roll = Roll
button-help = Help
button-rest = GM: roll for the rest
button-call-off = Call off
button-work = Try
button-extra = Extra half action (1 Luck)
button-plan = Run the plan
button-end = End turn
button-options = Options
button-newer = Newer
button-older = Older
menu-actions = Another action…
menu-target = Target: { $name }
menu-weapon = Weapon: { $name }
menu-more = More…
more-in-pending = Not every button fits: /pending gives each person theirs.

## Confirmations

called-off = Cancelled
damage-to-nobody = Only the dice: this is no attack, and wounds nobody.
confirm-heal = Does { $who } give up a Fate Point to heal?
confirm-heal-detail = It heals 1d10/2 Wounds, and no critical effect. The point is lost for good: { $fate } becomes { $left }.
confirm-survive = Does { $who } give up a Fate Point to live?
confirm-survive-detail = They will be unconscious at 0 Wounds. The point is lost for good: { $fate } becomes { $left }.
confirm-die = Do you let { $who } die?
confirm-die-detail = They still have Fate ({ $fate }) to be saved with.
confirm-undo = Take back { $number } and all that came of it?
confirm-delete-character = { $count ->
        [one] Delete { $who }’s sheet?
       *[other] Delete these { $count } sheets?
    }
confirm-bar = Put { $name } out of the campaign?
confirm-bar-detail = The bot will refuse them here until /campaign admit. Meanwhile you play their characters. They can still read the channel, unless you remove them on Discord.
confirm-map = Replace “{ $old }” with “{ $new }” in the middle of the fight?
confirm-map-detail = The fighters’ tokens stay on the old map. Whichever you leave is saved, for /map load.
confirm-delete-campaign = Erase “{ $name }” for good?
confirm-delete-campaign-detail = Its sheets, maps and log all go, with no way back. Keep a copy first with /campaign export.
campaign-deleted = The campaign is erased
confirm-forget = Erase your data from this campaign?
confirm-forget-detail = Your user, settings, narration, portraits and sheets’ notes all go. Your characters and their rolls stay with the GM. Messages already posted on Discord do not change.

## The campaign

first-steps =
    Each player makes a character, pastes a sheet or picks one. After that, everything is in “Menu”, for the GM too.
    Luck refills at midnight ({ $zone }). /campaign set changes that.
claimed-channel = The campaign has this channel and its threads.
claimed-parent = The campaign has the whole channel or forum that this thread is in. Another can still start in a thread where it has not been played.
claimed-thread = Here the campaign has this thread alone.
linked = The same campaign is played here.
date-moves-past = Earlier days take new dates too. To move the story on instead, undo this and use /time pass.
linked-for-gm = Secret rolls will come here, and the maps that you prepare stay here. Make sure that the players cannot see it.
unlinked = The campaign is kept, and its GM can take it to another channel with /campaign link.
campaign-exported = Go on with it on another server with /campaign import. It holds the GM’s secrets, so keep it from the players.
campaign-imported = Its old buttons do not work here: /pending brings new ones. /scene open, with a scene’s name, gives it a thread again.
gms = GM: { $names }
barred = Put out: { $names }
channels = Channels: { $count }{ $gm ->
        [true] , one of them the GM’s
       *[other] { "" }
    }
house-skills = House skills: { $skills }
own-settings = Your settings in this campaign
own-hours = Time zone: { $zone } · Quiet hours: { $hours }

## The log

log-page = Log · page { $page }
log-empty = There is nothing here.
log-void = VOID
log-secret = secret
log-loaded = loaded dice
log-exported = Log: { $count } entries
log-columns = number,time,by,action,detail,dice,marks,day
chronicle-intro = What was said and rolled through the bot. It does not read ordinary messages.
chronicle-edited = edited

## Odds

percent = { $value }%
odds-title = Odds · { $who } · { $skill }
odds-test = Success: { $chance } · with a Luck re-roll: { $lucky }
odds-opposed = Wins: { $wins } · loses: { $loses } · no winner: { $neither }
odds-attack = Hits: { $hits } · wounds: { $wounds } · mean Wounds: { $mean }
odds-hit = Hits: { $hits }
odds-method = It counts Fury, armour and the defences left, and no Luck.
odds-own-only = You don’t know the foe’s numbers, so this is your own roll alone.

## The map

unnamed-map = Map { $number }
grid-box-title = Paste the map
grid-box-label = Wall #, obstacle o, floor .
grid-box-example = { "..#.." }
    { ".o#.." }
    { "....." }
map-in-preparation = The players see none of it until you use /map load. Meanwhile, the map commands here work on it.
measure = From { $from } to { $to }: { $distance } m
measure-walking = On foot: { $distance } m
measure-sight = { $clear ->
        [true] There is a line of sight.
       *[other] A wall blocks the view.
    }
