## Making a character

button-new-character = Crear personaje
button-go-on-creating = Seguir con mi personaje
new-race = { $has_rolled ->
        [true] ¿Empezar de nuevo?
       *[other] Personaje nuevo: su raza
    }
new-race-how = { $has_rolled ->
        [true] Al elegir una raza se tira todo otra vez, y la mesa lo sabrá.
       *[other] Elige una, y yo tiro lo demás. Puedes dejarlo en cualquier paso y volver con /ficha crear.
    }
about-race-human = parejo en todo, con más Destino y más profesiones.
about-race-dwarf = duro y buen luchador; lento y arisco.
about-race-elf = veloz, ágil y buen tirador; poco Destino.
about-race-halfling = ágil, simpático y buen tirador; frágil.
menu-races = Raza…
button-keep-rolls = Conservar mis tiradas
button-start-again = Empezar de nuevo…
new-random-talents = Talentos por los dados: { $names }
new-mercy = La Misericordia de Shallya
new-mercy-how = Puedes subir una característica que haya salido baja, como si sus dos dados hubieran sumado { $sum }.
button-no-mercy = Ninguna
menu-mercy = Otra característica…
new-career = Su profesión
new-career-how = { $may_choose ->
        [true] Tírala, dos veces si quieres, y quédate con una. O elige una en los menús para ver cómo es.
       *[other] En esta mesa se tira: dos veces si quieres, y te quedas con una.
    }
button-roll-career = { $again ->
        [true] Tirar otra
       *[other] Tirar la profesión
    }
button-take-career = Seguir como { $name }
button-other-roll = Mejor { $name }
new-picks = Sus opciones{ $pages ->
        [1] { "" }
       *[other] { " " }({ $page } de { $pages })
    }
new-picks-how = Cada menú es una elección de habilidad, talento o enser, y muestra lo que tiene por ahora. Ábrelo para cambiarlo.
new-trappings = Enseres: { $names }
menu-pick = { $name } · { $others ->
        [1] u otra opción
       *[other] u otras { $others }
    }…
menu-pick-more = …más de las anteriores
pick-held = ya la tiene: +10
god-teaches = Dios: { $god } ({ $name })
button-next = Seguir
button-skip-picks = Saltar al final
new-review = Ya casi está
free-advance = Mejora gratuita
menu-free-advance = Mejora gratuita: { $name }
keep-free-advance = guardarla como { $cost } PX
menu-gender = Género: { $name }
no-gender = sin indicar
button-finish = { $is_named ->
        [true] Terminar
       *[other] Poner nombre y terminar
    }
button-rename = Otro nombre…
new-name-box-title = Tu personaje
new-name-box-label = Nombre
new-unnamed = Su nombre se cambia con /ficha editar.
new-awaits-gm = Tu personaje espera a que el DJ te admita
played-by = Personaje de { $member }
new-best-at = Destaca en: { $skills }
event-creation-rolled = { $member } tira para un personaje nuevo
event-creation-restarted = { $member } empieza de nuevo su personaje: intento { $attempt }
refusal-career-is-rolled = En esta campaña la primera profesión se tira. No pongas «profesión».
refusal-not-a-first-career = { $career } es una profesión avanzada. Un personaje nuevo empieza en una básica.
refusal-not-for-race = La profesión { $career } no admite la raza { $race }.
what-race = razas
what-career = profesiones
what-ledger-line = apuntes de experiencia

## A career

lesson = { $options }{ $count ->
        [1] { "" }
       *[other] { " " }×{ $count }
    }
a-skill = Habilidad
a-talent = Talento
career-scheme = Puede subir: { $scheme }
career-lessons = Enseña: { $lessons }
career-exits = { $count ->
        [0] No tiene salidas.
       *[other] Salidas: { $exits }
    }
career-taken = Mejoras: { $taken }
career-left = { $cost ->
        [0] La profesión está completa.
       *[other] Falta para completarla ({ $cost } PX): { $left }
    }
career-unspent = { $unspent } PX por gastar
career-none = Esta ficha no sigue ninguna profesión, así que /px gastar compra lo que sea. Di cuál es la suya, y contaré sus mejoras y te ofreceré sus salidas.
career-too-poor = Cada mejora cuesta { $cost } PX, igual que una salida.
career-requires = También exige, a juicio del DJ: { $what }.
button-career = { $can_buy ->
        [true] Mejorar · { $unspent } PX
       *[other] Profesión
    }
button-advances = Mejoras que ya tiene…
button-wrong-career = No es esa profesión
button-switch-career = Otra profesión…
button-name-career = Decir su profesión…
button-keep-to = Es: { $name }
button-ledger = Historial
button-advanced-careers = Profesiones avanzadas
button-basic-careers = Profesiones básicas
menu-careers = Profesiones…
menu-exits = Pasar a una salida…
menu-wanted-advances = Comprar lo que falta · { $cost } PX…
menu-other-advances = Otras mejoras · { $cost } PX…
menu-advances = Comprar una mejora · { $cost } PX…
menu-more-advances = …más, desde { $first }
advances-box-title = Mejoras que ya tiene
advances-box-label = Las que ya incluye su perfil
advances-box-example = HA +10, H +2
confirm-career = { $is_first ->
        [true] ¿Sigue { $who } la profesión { $name }?
       *[other] ¿Pasa { $who } a la profesión { $name }?
    }
confirm-career-cost = { $is_first ->
        [true] Es gratis. Desde entonces la experiencia solo compra lo que ofrece la profesión. Después, di qué mejoras tiene ya: en cuanto compres una, solo el DJ podrá corregirlo.
       *[other] Cuesta { $cost } PX.
    }
confirm-career-overruled = Como DJ te saltas esto: { $why }
confirm-career-missing = Le faltan estos enseres, aunque puede pasar sin ellos: { $missing }
event-career-named = { $who } sigue desde ahora la profesión { $career }
event-career-changed = { $who } cambia de profesión: { $career } · { $cost } PX, le quedan { $unspent }
event-lacks-trappings = Enseres por conseguir: { $missing }
event-charged = { $who } { $refund ->
        [true] recupera
       *[other] gasta
    } { $cost } PX · le quedan { $unspent }
refusal-not-in-career = { $what } no está en la profesión { $career }. /ficha profesión muestra lo que sí, y el DJ puede comprarte lo que sea.
refusal-beyond-scheme = { $most ->
        [0] La profesión { $career } no sube { $what }.
       *[other] La profesión { $career } sube { $what } hasta +{ $most } en total, y eso ya lo tiene.
    } /ficha profesión muestra lo que falta.
refusal-fixed-cost = { $what } es una mejora, y solo el DJ cambia lo que cuesta. No pongas «coste».
refusal-career-unfinished = { $who } no ha completado la profesión { $career }: faltan { $cost } PX en mejoras. /ficha profesión muestra cuáles.
refusal-not-an-exit = Una profesión avanzada tiene que ser una salida, y { $career } { $count ->
        [0] no tiene ninguna.
       *[other] lleva a: { $exits }.
    }
refusal-career-is-kept = La profesión y las mejoras de esta ficha ya solo las edita el DJ. /ficha profesión compra mejoras, y cambia una profesión completa.
unreadable-not-advances = No entiendo «{ $text }» como mejoras. Escríbelas como HA +10, H +2; las características van de cinco en cinco.
unreadable-no-career = No conozco la profesión de esta ficha. Dila antes, con /ficha profesión.

## NPCs

button-foe-careers = Por profesión…
panel-foe-careers = Enemigos por profesión
panel-foe-careers-how = Cada uno se tira aparte: novato en una profesión básica, y con todo el esquema en una avanzada. /pnj añadir admite también una raza.
