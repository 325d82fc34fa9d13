## Pages

panel-turn = { $who }: te toca · Asalto { $round }
panel-fighter = { $who } · Asalto { $round }
panel-defences = { $count ->
        [0] Sin defensas
       *[other] Le queda: { $defences }
    }
panel-plan = { $suspended ->
        [true] Tu plan, en suspenso
       *[other] Tu plan
    }
panel-no-plan = { $count ->
        [0] { "" }
       *[other] Ahora actúa { $up }.{ " " }
    }Deja un plan y tu turno se jugará sin esperarte.
panel-narration = Irá con tu próxima acción o tu plan:
panel-news = Desde la última vez
panel-newcomer = Aún no tienes personaje. Crea uno en dos minutos, pega tu ficha tal como la tengas o elige uno ya hecho.
panel-gm = Panel del DJ · { $name }
panel-unplaced = Sin colocar en el mapa (/mapa colocar): { $names }
panel-ask-test = Pide una tirada al grupo
panel-ask-test-how = Fija la dificultad y elige qué se tira.
panel-encounter = Encuentro
panel-encounter-how = { $picked ->
        [true] Empieza ya, o añade más enemigos.
       *[other] Elige un enemigo y después cuántos.
    }
panel-how-many = { $name }: ¿cuántos?
panel-posts = Corrige un texto
panel-posts-how = Solo cambian las palabras, nunca los dados, y se verá que lo has corregido.
plan-left = Queda como tu plan
plan-stands = Cada asalto, hasta que lo cambies, sufra heridas graves o no queden rivales.
tactics-offer = ¿Dejas que los PNJ jueguen solos?
tactics-offer-detail = Se acercan, se reparten a sus rivales y atacan. Lo cambias cuando quieras en /menú.

## Buttons

button-menu = Menú
button-working = Detalle
button-likely = Atacar{ $manner ->
        [charge] { " " }a la carga
        [swift] { " " }×{ $times }
       *[other] { "" }
    } → { $whom }
button-approach = Acercarse → { $whom }
button-plan-likely = Plan: atacar → { $whom }
button-keep-plan = { $planned ->
        [true] Repetirlo cada asalto
       *[other] Atacar cada asalto
    }
button-drop-plan = Anular el plan
button-as-plan = Dejarlo como plan
button-next-round = Siguiente asalto
button-tactics = Que actúen solos
button-clear = Terminar y borrar las copias caídas
button-end-fight = Terminar el combate
button-skip-turn = Pasar el turno en curso
button-start = Empezar
button-back = Volver
button-more = Más…
button-narrate = Narrar…
button-answer = Responder…
button-ask-post = Preguntar «¿Qué hacéis?»
button-narrate-and-ask = Narrar y preguntar…
button-stop-asking = No esperar más
button-pass-days = { $days ->
        [one] Dejar pasar un día
       *[other] Dejar pasar { $days } días
    }
button-lull = { $days ->
        [0] No avisarme de los parones
       *[other] Avisarme si nadie escribe en { $days } días
    }
button-speak = Hablar…
button-posts = Corregir texto…
button-sheet = Ficha
button-log = Registro
button-gm = Panel del DJ
button-play = Jugarlo yo
button-undo = Deshacer
button-encounter = Encuentro…
button-reinforcements = Refuerzos…
button-ask-test = Pedir tirada…
button-at-hand = { $count ->
        [one] { $who }, tal cual
       *[other] Los { $count } que ya hay
    }
button-fate-heal = Destino: curarse
button-fate-spend = Gastar un punto de Destino
button-fate-restore = Devolver un punto de Destino
button-fate-grant = Conceder un punto de Destino
button-luck-initiative = Suerte: +1d10 a la iniciativa
button-luck-reaction = Suerte: una defensa adicional
button-award = +{ $amount } PX
button-wounds = { $change } { $amount ->
        [one] herida
       *[other] heridas
    }
button-interval = { $hours ->
        [0] Asaltos automáticos: con un toque
       *[other] Asaltos automáticos: cada { $hours } h
    }
button-tactic = { $tactic ->
        [attack] Táctica: atacar
        [hold] Táctica: aguantar
       *[other] Sin táctica
    }
about-tactic = { $tactic ->
        [attack] Se acercan, se reparten a sus rivales y atacan
        [hold] No se mueven, y solo atacan lo que alcanzan
       *[other] Juegas tú cada turno
    }

## Menus

menu-plans = Planear otra acción…
menu-squares = Moverse a…
menu-tests = Tirar…
menu-difficulty = Dificultad: { $name }
menu-luck-and-defence = Suerte y defensa ({ $order })…
menu-characters = Otro de tus personajes…
menu-manage = Heridas, efectos, Destino o PX de…
menu-award-party = Experiencia o dinero para el grupo…
menu-award = Experiencia…
menu-fight = Táctica, ritmo y fin del combate…
menu-tactic = Táctica…
menu-hurt = Herir…
menu-heal = Curar…
menu-fate = Destino…
menu-skills = Habilidad…
menu-characteristics = Característica…
menu-foes = { $first } … { $last }
menu-own-foes = Tus PNJ y enemigos…
menu-time = Días y aviso de parón…
menu-posts = Elige el texto…

## What an entry says under its name

cost = { $halves ->
        [0] Gratis
        [one] Media acción
        [2] Acción completa
       *[other] { $halves } medias acciones
    }
chance-to-hit = impacta { $chance }
chance-to-wound = hiere { $chance }
chance-to-succeed = sale { $chance }
metres = { $distance } m
target-side = { $ally ->
        [true] De tu bando
       *[other] Rival
    }
weapon-ready = a punto
weapon-stowed = hay que sacarla
weapon-unloaded = hay que cargarla
square-beside = junto a { $whom }
square-far = lejos de los rivales
square-north = hacia arriba
square-east = a la derecha
square-south = hacia abajo
square-west = a la izquierda
square-risk = regala un ataque
about-standard = un golpe o disparo
about-charge = +10 HA, con carrerilla
about-swift = todos tus Ataques
about-guarded = −10 HA, +10 a defenderte
about-all-out = +20 HA, sin defenderte
about-grapple = lo sujetas, sin daño
about-aim = mejora el ataque que venga después
about-guard = puedes parar hasta tu próximo turno
about-defensive = −20 HA a quien te ataque
about-move = hasta M metros por media acción
about-run = hasta 6 × M; +20 a quien te golpee
about-disengage = sales de la melé sin riesgo
about-feint = si ganas, no defiende tu siguiente golpe
about-knockdown = si ganas en Fuerza, cae al suelo
about-manoeuvre = si ganas, retrocede 2 m
about-stand = te levantas
about-escape = intentas librarte
about-equip = empuñas el arma elegida
about-reload = cargas el arma
about-delay = guardas media acción para luego
about-channel = suma tu Magia al hechizo que siga
about-cast = el DJ decide el efecto
about-heal = tiras Sanar con tu objetivo
about-skill = la tirada está en «Más…»
about-jump = el DJ decide cómo sale
about-mount = subes o bajas de la montura
about-frenzy = +10 F y V, −10 HA e Int
about-flee = M +1 unos asaltos
about-stun = puede aturdir, sin daño
about-disarm = puede desarmar, sin daño
about-break = puede partir su hoja
about-swing = como arma a dos manos
about-keep-parry = cambia un ataque por una parada
about-spell = dificultad { $number }

## Boxes

narration-box-title = Narra tu turno
narration-box-label = Saldrá con tu próxima acción o tu plan
narration-box-example = Se planta en la puerta, con el escudo en alto.
speech-box-label = Lo que dice o hace
speech-box-example = Deja dos peniques en la barra y pregunta por el barquero.
narrator-box-label = Lo que ocurre
narrator-box-example = Hay niebla en el río. *Algo* golpea el casco.
ask-box-title = Narra y pregunta qué hacen
reword-box-title = Corrige tu texto
reword-box-label = Tu texto
name-box-title = { $campaign ->
        [true] Tu campaña
       *[other] Tu personaje
    }
name-box-label = Nombre

## First steps

welcome = Llevo las fichas y los dados de vuestra partida de Warhammer (2.ª ed.) por escrito, y todo se juega con botones. Quien vaya a dirigir, que empiece aquí.
welcome-elsewhere = Para jugar en otro canal, escribe allí /menú. /dados funciona en cualquiera.
button-create = Crear campaña
button-paste = Pegar mi ficha
menu-ready-made = O elige un personaje ya hecho…
ready-made-ilsa = Rastrea y tira con arco
ready-made-dorgan = Aguanta al frente, con espada y escudo
ready-made-wendel = Cura, regatea y convence
