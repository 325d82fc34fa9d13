## A blow in short

brief-misses = { $who } falla contra { $whom }
brief-hits = { $who } impacta a { $whom }
brief-parry = { $whom } para el golpe de { $who }
brief-dodge = { $whom } esquiva el golpe de { $who }
brief-lands = { $wounds ->
        [0] { $who } da a { $whom } en { $location }, sin herir
        [one] { $who } hiere a { $whom } en { $location }: 1 herida
       *[other] { $who } hiere a { $whom } en { $location }: { $wounds } heridas
    }
brief-damage = daño { $dice }{ $toughness ->
        [0] { "" }
       *[other] { " " }−{ $toughness } BR
    }{ $armour ->
        [0] { "" }
       *[other] { " " }−{ $armour } armadura
    }
brief-critical = crítico +{ $value } 🎲 { $roll }
brief-location = localización 🎲 { $roll }
brief-shoots = disparo
brief-charge = carga
brief-swift = rápido
brief-guarded = cauteloso
brief-all-out = total
brief-grapple = presa
brief-free-attack = al alejarse
brief-draws = saca { $weapon }
brief-aim = apunta
brief-guard = guardia

## Several at once, and moves

brief-miss-together = { $who } { $count ->
        [one] falla
       *[other] fallan
    } · { $rolls }
brief-moves = { $who } { $manner ->
        [run] corre
        [disengage] se retira
       *[other] va
    } a { $to } · { $distance } m
brief-move-together = { $who } { $manner ->
        [run] { $count ->
        [one] corre
       *[other] corren
    }
        [disengage] { $count ->
        [one] se retira
       *[other] se retiran
    }
       *[other] { $count ->
        [one] va
       *[other] van
    }
    } a { $to }
brief-initiative = Iniciativa 🎲 { $rolls }
list-and = { $first } y { $last }

## Titles

title-falls = { $state ->
        [dead] { $who } muere
        [dying] { $who } se muere
       *[other] { $who } cae, { $condition }
    }
title-critical = { $who } sufre un crítico
title-wounded = { $who } pierde { $wounds ->
        [one] 1 herida
       *[other] { $wounds } heridas
    }

## Calls

call-turn = Turno de { $who }
call-gm = Turno del DJ
call-defend-first = Antes hay un golpe que resolver.
call-luck = Suerte { $luck }
call-plan-hint = Los demás: dejad un plan en «Menú» y nadie os esperará.
call-defence = Defensa de { $who }, ante el golpe de { $whom }
call-fate = { $who }: ¿Destino o muerte?
call-round = El asalto { $round } se jugará solo
call-round-due = Empieza con un toque, o sin él
call-victory = Ya puedes terminar el combate
call-post = { $count ->
        [one] ¿Qué haces?
       *[other] ¿Qué hacéis?
    }
call-post-how = { $count ->
        [one] Falta
       *[other] Faltan
    } { $names }. Vale cualquier mensaje aquí.
call-story = No se espera a nadie más: te toca narrar
