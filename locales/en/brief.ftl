## A blow in short

brief-misses = { $who } misses { $whom }
brief-hits = { $who } hits { $whom }
brief-parry = { $whom } parries { $who }’s blow
brief-dodge = { $whom } dodges { $who }’s blow
brief-lands = { $wounds ->
        [0] { $who } hits { $whom } in { $location }, for no Wounds
        [one] { $who } wounds { $whom } in { $location }: 1 Wound
       *[other] { $who } wounds { $whom } in { $location }: { $wounds } Wounds
    }
brief-damage = damage { $dice }{ $toughness ->
        [0] { "" }
       *[other] { " " }−{ $toughness } TB
    }{ $armour ->
        [0] { "" }
       *[other] { " " }−{ $armour } armour
    }
brief-critical = critical +{ $value } 🎲 { $roll }
brief-location = location 🎲 { $roll }
brief-shoots = shot
brief-charge = charge
brief-swift = swift
brief-guarded = guarded
brief-all-out = all-out
brief-grapple = grapple
brief-free-attack = free attack
brief-draws = draws { $weapon }
brief-aim = aimed
brief-guard = guard

## Several at once, and moves

brief-miss-together = { $who } { $count ->
        [one] misses
       *[other] miss
    } · { $rolls }
brief-moves = { $who } { $manner ->
        [run] runs
        [disengage] falls back
       *[other] moves
    } to { $to } · { $distance } m
brief-move-together = { $who } { $manner ->
        [run] { $count ->
        [one] runs
       *[other] run
    }
        [disengage] { $count ->
        [one] falls back
       *[other] fall back
    }
       *[other] { $count ->
        [one] moves
       *[other] move
    }
    } to { $to }
brief-initiative = Initiative 🎲 { $rolls }
list-and = { $first } and { $last }

## Titles

title-falls = { $state ->
        [dead] { $who } dies
        [dying] { $who } is dying
       *[other] { $who } falls, { $condition }
    }
title-critical = { $who } takes a critical hit
title-wounded = { $who } loses { $wounds ->
        [one] 1 Wound
       *[other] { $wounds } Wounds
    }

## Calls

call-turn = { $who }’s turn
call-gm = The GM’s turn
call-defend-first = There is a blow to answer first.
call-luck = Luck { $luck }
call-plan-hint = The rest of you: leave a plan in “Menu”, and nobody waits for you.
call-defence = { $who }’s defence, against { $whom }’s blow
call-fate = { $who }: Fate or death?
call-round = Round { $round } will play itself
call-round-due = It begins at a tap, or with none
call-victory = You can end the fight now
call-post = { $count ->
        [one] What do you do?
       *[other] What do you all do?
    }
call-post-how = { $count ->
        [one] Waiting only for
       *[other] Waiting for
    } { $names }. Any message here counts.
call-story = No answers left to wait for: your turn to narrate
