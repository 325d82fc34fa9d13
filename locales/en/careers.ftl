## Making a character

button-new-character = Make a character
button-go-on-creating = Go on with my character
new-race = { $has_rolled ->
        [true] Start again?
       *[other] New character: race
    }
new-race-how = { $has_rolled ->
        [true] Picking a race rolls everything again, and the table is told.
       *[other] Pick one, and I roll the rest. You can leave this card at any step, and come back with /sheet create.
    }
about-race-human = even in everything, with the most Fate and careers.
about-race-dwarf = tough and good in a fight; slow and surly.
about-race-elf = fast, agile and a fine shot; little Fate.
about-race-halfling = nimble, likeable and a fine shot; frail.
menu-races = Race…
button-keep-rolls = Keep my rolls
button-start-again = Start again…
new-random-talents = Talents by the dice: { $names }
new-mercy = Shallya’s Mercy
new-mercy-how = You may raise one characteristic that came out low, as if its two dice had added up to { $sum }.
button-no-mercy = None
menu-mercy = Another characteristic…
new-career = Career
new-career-how = { $may_choose ->
        [true] Roll it, twice if you like, and keep either. Or pick one from the menus to see what it is.
       *[other] At this table it is rolled: twice if you like, and you keep either.
    }
button-roll-career = { $again ->
        [true] Roll another
       *[other] Roll a career
    }
button-take-career = Go on as { $name }
button-other-roll = Rather { $name }
new-picks = Choices{ $pages ->
        [1] { "" }
       *[other] { " " }({ $page } of { $pages })
    }
new-picks-how = Each menu is one choice of skill, talent or trapping, and shows the one taken for now. Open it to change that.
new-trappings = Trappings: { $names }
menu-pick = { $name } · or { $others ->
        [1] another
       *[other] { $others } others
    }…
menu-pick-more = …more of those
pick-held = known already: +10
god-teaches = God: { $god } ({ $name })
button-next = Next
button-skip-picks = Skip to the end
new-review = Nearly done
free-advance = Free advance
menu-free-advance = Free advance: { $name }
keep-free-advance = keep it as { $cost } XP
menu-gender = Gender: { $name }
no-gender = not said
button-finish = { $is_named ->
        [true] Finish
       *[other] Name and finish
    }
button-rename = Another name…
new-name-box-title = Your character
new-name-box-label = Name
new-unnamed = /sheet edit changes its name.
new-awaits-gm = Your character waits for the GM to let you in
played-by = Played by { $member }
new-best-at = Best at: { $skills }
event-creation-rolled = { $member } rolls for a new character
event-creation-restarted = { $member } starts a new character again: attempt { $attempt }
refusal-career-is-rolled = In this campaign the first career is rolled. Leave “career” out.
refusal-not-a-first-career = { $career } is an advanced career. A new character starts in a basic one.
refusal-not-for-race = The career { $career } is closed to the race { $race }.
what-race = races
what-career = careers
what-ledger-line = lines of experience

## A career

lesson = { $options }{ $count ->
        [1] { "" }
       *[other] { " " }×{ $count }
    }
a-skill = Skill
a-talent = Talent
career-scheme = It can raise: { $scheme }
career-lessons = It teaches: { $lessons }
career-exits = { $count ->
        [0] It has no exits.
       *[other] Exits: { $exits }
    }
career-taken = Advances: { $taken }
career-left = { $cost ->
        [0] The career is finished.
       *[other] Left to finish ({ $cost } XP): { $left }
    }
career-unspent = { $unspent } XP to spend
career-none = This sheet keeps to no career, so /xp spend buys anything. Say which it is in, and I will count its advances and offer its exits.
career-too-poor = Each advance costs { $cost } XP, and so does an exit.
career-requires = It also takes, as the GM judges: { $what }.
button-career = { $can_buy ->
        [true] Advance · { $unspent } XP
       *[other] Career
    }
button-advances = Advances already taken…
button-wrong-career = Not that career
button-switch-career = Another career…
button-name-career = Say its career…
button-keep-to = It is: { $name }
button-ledger = History
button-advanced-careers = Advanced careers
button-basic-careers = Basic careers
menu-careers = Careers…
menu-exits = Go on to an exit…
menu-wanted-advances = Buy what is left · { $cost } XP…
menu-other-advances = Other advances · { $cost } XP…
menu-advances = Buy an advance · { $cost } XP…
menu-more-advances = …more, from { $first }
advances-box-title = Advances already taken
advances-box-label = Those that its profile includes
advances-box-example = WS +10, W +2
confirm-career = { $is_first ->
        [true] Keep { $who } to the career { $name }?
       *[other] Change { $who }’s career to { $name }?
    }
confirm-career-cost = { $is_first ->
        [true] It is free. From then on experience buys only what the career offers. Next, say which advances it has already taken: once you buy one, only the GM can correct that.
       *[other] It costs { $cost } XP.
    }
confirm-career-overruled = As GM you overrule this: { $why }
confirm-career-missing = Missing trappings, which are no bar: { $missing }
event-career-named = { $who } keeps to the career { $career } from now on
event-career-changed = { $who } enters a new career: { $career } · { $cost } XP, and { $unspent } left
event-lacks-trappings = Trappings still to get: { $missing }
event-charged = { $who } { $refund ->
        [true] gets back
       *[other] spends
    } { $cost } XP · { $unspent } left
refusal-not-in-career = { $what } is not in the career { $career }. /sheet career shows what is, and the GM can buy anything for you.
refusal-beyond-scheme = { $most ->
        [0] The career { $career } does not raise { $what }.
       *[other] The career { $career } raises { $what } to +{ $most } in all, and that is taken.
    } /sheet career shows what is left.
refusal-fixed-cost = { $what } is an advance, and only the GM changes what one costs. Leave “cost” out.
refusal-career-unfinished = { $who } has not finished the career { $career }: it takes { $cost } XP more. /sheet career shows what is left.
refusal-not-an-exit = An advanced career must be an exit, and { $career } { $count ->
        [0] has none.
       *[other] leads to: { $exits }.
    }
refusal-career-is-kept = Only the GM now edits this sheet’s career and advances. /sheet career buys advances, and changes a finished career.
unreadable-not-advances = I cannot read “{ $text }” as advances. Write them like WS +10, W +2; characteristics go in fives.
unreadable-no-career = I do not know this sheet’s career. Say it first, with /sheet career.

## NPCs

button-foe-careers = By career…
panel-foe-careers = Foes by career
panel-foe-careers-how = Each one is rolled afresh: a beginner in a basic career, and with the whole scheme in an advanced one. /npc add takes a race too.
