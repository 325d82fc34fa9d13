## Pages

panel-turn = { $who }: your turn · Round { $round }
panel-fighter = { $who } · Round { $round }
panel-defences = { $count ->
        [0] No defence left
       *[other] Left: { $defences }
    }
panel-plan = { $suspended ->
        [true] Your plan, on hold
       *[other] Your plan
    }
panel-no-plan = { $count ->
        [0] { "" }
       *[other] Now acting: { $up }.{ " " }
    }Leave a plan, and your turn will not wait for you.
panel-narration = This goes with your next action or plan:
panel-news = Since you last looked
panel-newcomer = You have no character yet. Make one in two minutes, paste your sheet just as you have it, or pick a ready-made one.
panel-gm = GM’s panel · { $name }
panel-unplaced = Not on the map (/map place): { $names }
panel-ask-test = Ask the party for a test
panel-ask-test-how = Set the difficulty, and pick what is rolled.
panel-encounter = Encounter
panel-encounter-how = { $picked ->
        [true] Start now, or add more foes.
       *[other] Pick a foe, and then how many.
    }
panel-how-many = { $name }: how many?
panel-posts = Correct a post
panel-posts-how = Only the words change, never the dice, and it shows that you edited them.
plan-left = That is now your plan
plan-stands = Every round, until you change it, are heavily wounded or have no foe left.
tactics-offer = Shall the NPCs play themselves?
tactics-offer-detail = They close in, share out their foes and attack. You can change that in /menu at any time.

## Buttons

button-menu = Menu
button-working = Details
button-likely = { $manner ->
        [charge] Charge
        [swift] Attack ×{ $times }
       *[other] Attack
    } → { $whom }
button-approach = Close in → { $whom }
button-plan-likely = Plan: attack → { $whom }
button-keep-plan = { $planned ->
        [true] Repeat it every round
       *[other] Attack every round
    }
button-drop-plan = Drop the plan
button-as-plan = Make it my plan
button-next-round = Next round
button-tactics = Let them play themselves
button-clear = End, and delete the fallen copies
button-end-fight = End the fight
button-skip-turn = End the current turn
button-start = Start
button-back = Back
button-more = More…
button-narrate = Narrate…
button-answer = Answer…
button-ask-post = Ask “What do you do?”
button-narrate-and-ask = Narrate and ask…
button-stop-asking = Stop waiting
button-pass-days = { $days ->
        [one] Let a day go by
       *[other] Let { $days } days go by
    }
button-lull = { $days ->
        [0] Never tell me of a lull
       *[other] Tell me if nobody posts for { $days } days
    }
button-speak = Speak…
button-posts = Correct a post…
button-sheet = Sheet
button-log = Log
button-gm = GM’s panel
button-play = Play it myself
button-undo = Undo
button-encounter = Encounter…
button-reinforcements = Reinforcements…
button-ask-test = Ask for a test…
button-at-hand = { $count ->
        [one] { $who }, as it is
       *[other] The { $count } already made
    }
button-fate-heal = Fate: heal
button-fate-spend = Spend a Fate Point
button-fate-restore = Restore a Fate Point
button-fate-grant = Grant a Fate Point
button-luck-initiative = Luck: +1d10 to initiative
button-luck-reaction = Luck: an extra defence
button-award = +{ $amount } XP
button-wounds = { $change } { $amount ->
        [one] Wound
       *[other] Wounds
    }
button-interval = { $hours ->
        [0] Rounds that play themselves: at a tap
       *[other] Rounds that play themselves: every { $hours } h
    }
button-tactic = { $tactic ->
        [attack] Tactic: attack
        [hold] Tactic: hold
       *[other] No tactic
    }
about-tactic = { $tactic ->
        [attack] They close in, share out their foes and attack
        [hold] They stay put, and attack only what they reach
       *[other] You play each turn
    }

## Menus

menu-plans = Plan another action…
menu-squares = Move to…
menu-tests = Roll…
menu-difficulty = Difficulty: { $name }
menu-luck-and-defence = Luck and defence ({ $order })…
menu-characters = Another of your characters…
menu-manage = Wounds, effects, Fate or XP of…
menu-award-party = Experience or money for the party…
menu-award = Experience…
menu-fight = Tactics, pace and ending the fight…
menu-tactic = Tactic…
menu-hurt = Hurt…
menu-heal = Heal…
menu-fate = Fate…
menu-skills = Skill…
menu-characteristics = Characteristic…
menu-foes = { $first } … { $last }
menu-own-foes = Your NPCs and foes…
menu-time = Days and lulls…
menu-posts = Pick the post…

## What an entry says under its name

cost = { $halves ->
        [0] Free
        [one] Half action
        [2] Full action
       *[other] { $halves } half actions
    }
chance-to-hit = hits { $chance }
chance-to-wound = wounds { $chance }
chance-to-succeed = works { $chance }
metres = { $distance } m
target-side = { $ally ->
        [true] Ally
       *[other] Foe
    }
weapon-ready = ready
weapon-stowed = must be drawn
weapon-unloaded = must be loaded
square-beside = beside { $whom }
square-far = away from foes
square-north = up
square-east = right
square-south = down
square-west = left
square-risk = draws a free attack
about-standard = one blow or shot
about-charge = +10 WS, with a run-up
about-swift = all your Attacks
about-guarded = −10 WS, +10 to defend
about-all-out = +20 WS, no defence
about-grapple = holds them, no damage
about-aim = a bonus to the attack that follows
about-guard = you can parry until your next turn
about-defensive = −20 WS to your attackers
about-move = up to M metres a half action
about-run = up to 6 × M; +20 to hit you in melee
about-disengage = leaves melee safely
about-feint = win, and your next blow meets no defence
about-knockdown = win on Strength, and they fall
about-manoeuvre = win, and they give 2 m
about-stand = you get up
about-escape = you try to get loose
about-equip = takes the chosen weapon in hand
about-reload = loads the weapon
about-delay = keeps a half action for later
about-channel = adds your Magic to the next spell
about-cast = the GM rules on it
about-heal = tests Heal on your target
about-skill = its roll is in “More…”
about-jump = the GM rules on it
about-mount = on or off your mount
about-frenzy = +10 S and WP, −10 WS and Int
about-flee = M +1 for some rounds
about-stun = may stun, no damage
about-disarm = may disarm, no damage
about-break = may break their blade
about-swing = as a great weapon
about-keep-parry = trades an attack for a parry
about-spell = casting number { $number }

## Boxes

narration-box-title = Narrate your turn
narration-box-label = It goes with your next action or plan
narration-box-example = She stands in the doorway, shield raised.
speech-box-label = What they say or do
speech-box-example = He puts two pennies on the bar, and asks for the ferryman.
narrator-box-label = What happens
narrator-box-example = Fog lies on the river. *Something* knocks against the hull.
ask-box-title = Narrate, and ask what they do
reword-box-title = Correct your post
reword-box-label = Your words
name-box-title = { $campaign ->
        [true] Your campaign
       *[other] Your character
    }
name-box-label = Name

## First steps

welcome = I keep the sheets and roll the dice for your Warhammer (2nd ed.) game by post, and it is all played by buttons. Whoever is to be the GM starts here.
welcome-elsewhere = To play in another channel, type /menu there. /roll works in any.
button-create = Start a campaign
button-paste = Paste my sheet
menu-ready-made = Or pick a ready-made character…
ready-made-ilsa = Tracks, and shoots a bow
ready-made-dorgan = Holds the front, with sword and shield
ready-made-wendel = Heals, haggles and persuades
