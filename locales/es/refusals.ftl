not-done = No se puede

## Who may do what

refusal-no-campaign = Este canal no tiene campaña. Empieza una con /campaña crear, o añádelo a la tuya con /campaña enlazar.
refusal-channel-taken = Este canal ya es de la campaña «{ $name }». Para liberarlo: /campaña desenlazar.
refusal-gm-only = Eso solo lo puede hacer el DJ de esta campaña.
refusal-head-gm-only = Eso solo lo puede hacer el DJ titular.
refusal-manager-only = Eso solo lo puede hacer el DJ titular o quien gestione este canal.
refusal-no-character = No tienes personaje en esta campaña. Crea uno con /ficha crear, mete tu ficha con /ficha importar o elige uno ya hecho en /menú.
refusal-name-one = Como DJ puedes hacer de cualquiera: di de quién con la opción «como».
refusal-which-of-yours = Llevas varios personajes: di cuál con la opción «como», o elige el de siempre con /ficha usar.
refusal-not-yours = { $who } no es tu personaje.
refusal-sheet-is-secret = La ficha de { $who } solo la ve el DJ.
refusal-not-a-member = Esta campaña no sabe nada de ti.
refusal-not-a-co-gm = Esa persona no es DJ adjunto.
refusal-gm-cannot-leave = Diriges esta campaña. Antes cédela con /campaña dj, o bórrala con /campaña borrar.
refusal-nothing-to-link = No diriges ninguna campaña en este servidor. Empieza una con /campaña crear.
refusal-last-channel = La campaña necesita además un canal para los jugadores. Enlaza otro para el DJ.
refusal-stale = Ese botón ya se usó o ha caducado. Estos siguen valiendo.
refusal-not-your-button = Ese botón es de otra persona.
refusal-gone = Eso ya no existe.
refusal-not-your-whisper = Ese susurro es para otra persona.
refusal-kept-out = El DJ te ha expulsado de esta campaña. /yo olvidar borra lo que guarda de ti.
refusal-not-admitted = En esta campaña el DJ admite a cada persona nueva. Para pedírselo, mete tu ficha con /ficha importar.
refusal-member-kept-out = A { $member } se le expulsó de esta campaña. El DJ puede dejarle volver con /campaña admitir.
refusal-member-not-admitted = El DJ aún tiene que admitir a { $member }, con /campaña admitir.

## Scenes

refusal-no-scene = Aquí no hay ninguna escena abierta. Para cerrar una desde fuera, usa la opción «nombre».
refusal-scene-is-private = Esta escena es privada, y no tienes ningún personaje en ella.
refusal-scene-has-fight = La escena tiene un combate. Acábalo con /combate terminar, o ciérrala con la opción «forzar».
refusal-scene-in-gm-channel = El canal del DJ no puede ser una escena. Usa otro canal, o un hilo del de los jugadores.
refusal-cannot-leave-fight = { $who } está en pleno combate y debe seguir en su escena. Déjalo en su reparto, o sácalo antes con /combate sacar.
    .feminine = { $who } está en pleno combate y debe seguir en su escena. Déjala en su reparto, o sácala antes con /combate sacar.
refusal-in-another-scene = { $who } está en otra escena.
refusal-not-in-a-scene = { $who } no está en esta escena. El DJ trae personajes con /escena abrir.
refusal-map-in-play = El mapa «{ $name }» está en juego en otro sitio. Guárdalo antes allí, con /mapa guardar.
refusal-only-for-gm-channel = Eso es solo para el canal del DJ. Crea uno con /campaña enlazar y la opción «dj».

## What was typed

refusal-unknown-command = No conozco ese comando. Mira /ayuda.
refusal-missing-option = Falta la opción «{ $option }».
refusal-not-a-number = «{ $option }» pide un número entero, y «{ $text }» no lo es.
refusal-out-of-range = «{ $option }» va de { $least } a { $most }.
refusal-too-long = «{ $option }» admite como mucho { $most } caracteres.
refusal-not-a-choice = «{ $text }» no vale aquí. Elige entre: { $choices }.
refusal-unknown = No encuentro «{ $text }» en la lista de { $what }.{ $count ->
        [0] { "" }
       *[other] { " " }¿Quizá { $near }?
    }
refusal-ambiguous = «{ $text }» puede ser varias cosas: { $names }. Escribe algo más.
refusal-bad-zone = No conozco la zona horaria «{ $text }». Escríbela como Europe/Madrid o America/Bogota.
refusal-bad-date = «{ $text }» no es un día de los próximos doce meses. Escribe 2027-03-28, 28/3 (día y mes) o un número de días.
refusal-bad-story-date = «{ $text }» no es un día del calendario imperial. Escribe día, mes y año, como 12 Sigmarzeit 2522, o una fiesta, como Hexenstag 2522. Con «no» se vuelven a contar días.
refusal-bad-hours = No entiendo «{ $text }». Escribe dos horas en punto de 0 a 24, como 23-8, o «no».
refusal-bad-square = «{ $text }» no es una casilla. Primero la columna y luego la fila, como C7.
refusal-bad-money = No entiendo «{ $text }» como dinero. Usa números enteros con su moneda: 2 co 5 ch 3 p.
refusal-bad-damage = «{ $text }» no es un código de daño, como 1d10+3 o 1d10+BF.
refusal-one-or-other = Pon «{ $one }» o «{ $other }», no las dos cosas.
refusal-bad-amount = «{ $text }» no es un número ni unos dados, como 3, 1d10 o 2d6+1.
refusal-nothing-to-change = Con eso no cambia nada.
refusal-too-many = Se pasa del límite de { $what }, que es { $most }.
bad-dice-no-die = En «{ $text }» no hay ningún dado. Escribe 1d10+3, o 1d100<=45 para tirar contra un número. Una habilidad de tu ficha se tira con /tirada.
bad-dice-other-command = «{ $text }» es un comando de otro bot. Escribe solo los dados, y usa la opción «secreta» para ocultarlos.
bad-dice-unexpected = No entiendo «{ $text }». Los números van con los dados (1d10+3), el objetivo tras <= (1d100<=45) y cualquier texto tras #.
bad-dice-unfinished = «{ $text }» se queda a medias: al final falta un número o un paréntesis.
bad-dice-unknown-word = «{ $text }» no es un valor del perfil, como BF, Agilidad o Mag. Una etiqueta va tras #, y una habilidad se tira con /tirada.
bad-dice-needs-sheet = Para «{ $text }» hace falta una ficha. Escribe su número, o elige un personaje con la opción «como».
bad-dice-dice-count = «{ $text }»: se pueden tirar de 1 a { $most } dados.
bad-dice-too-many-dice = En una línea se tiran como mucho { $most } dados en total.
bad-dice-too-many-throws = Un número antes de los dados los repite, y en una línea caben de 1 a { $most } tiradas. El objetivo va detrás: 1d100<=45.
bad-dice-sides = «{ $text }»: un dado tiene de 2 a { $most } caras.
bad-dice-too-large = «{ $text }» podría pasar de 1 000 000 000, o tiene demasiados paréntesis.
bad-dice-divisor = Solo se puede dividir entre un número fijo mayor que 0, y «{ $text }» no lo es.
bad-dice-target = El objetivo es un número fijo, y «{ $text }» lleva dados. Separa dos tiradas con punto y coma.
bad-dice-keep = «{ $text }»: hay que quedarse con al menos un dado, y no más de los tirados.

## Sheets

refusal-no-name = La ficha no trae nombre. Añade una línea «Nombre: …», o usa la opción «nombre».
refusal-file-or-text = Dame un archivo o un texto, no los dos.
refusal-bad-name = «{ $name }» lleva una coma, y las comas separan nombres. Quítala.
refusal-one-name-many-sheets = Ahí hay varias fichas, así que no uses la opción «nombre».
refusal-name-taken = El nombre «{ $name }» ya está en uso. Elige otro.
refusal-name-repeated = Ahí hay dos fichas que se llaman «{ $name }». Cambia un nombre; las copias se hacen con /pnj añadir.
refusal-fate-is-the-gms = Los puntos de Destino solo los cambia el DJ. Para gastar uno: /destino.
refusal-not-an-npc = { $who } no es un PNJ.
    .feminine = { $who } no es una PNJ.
refusal-not-a-player-character = { $who } es un PNJ. Para quitarlo: /ficha borrar.
    .feminine = { $who } es una PNJ. Para quitarla: /ficha borrar.
refusal-in-fight = { $who } está en pleno combate.
refusal-not-enough-experience = Cuesta { $cost } PX, y a { $who } le quedan { $unspent }.
refusal-cannot-advance = { $what }: ya lo tiene, o está al máximo.
refusal-needs-speciality = Di cuál entre paréntesis: «{ $what } (…)».
refusal-empty-ledger = { $who } no tiene ningún apunte de experiencia.
refusal-not-enough-money = { $who } solo tiene { $purse }.
refusal-purse-full = No cabe tanto dinero en una bolsa.
refusal-no-portrait = { $who } no tiene retrato. Adjunta una imagen con la opción «archivo».

## Tests, Luck and Fate

refusal-untrained = { $skill } es una habilidad avanzada y { $who } no la tiene, así que no puede intentarlo.
refusal-skill-unlinked = No sé contra qué característica se tira { $skill }. El DJ puede decirlo con /reglas habilidad.
refusal-helps-themselves = Nadie se ayuda a sí mismo.
refusal-same-helper = Ese personaje ya está ayudando.
refusal-hidden-helper = La tirada delataría a { $who }, que no está a la vista. Usa el modificador, o antes /pnj revelar.
refusal-no-help-against = Contra el miedo, el terror, el veneno o la enfermedad no hay ayuda que valga.
refusal-enough-helpers = { $who } ya tiene dos ayudantes, y no caben más.
refusal-too-far-to-help = { $who } tiene que estar al lado para ayudar.
refusal-themselves = Tiene que ser alguien distinto.
refusal-task-over = «{ $name }» ya ha terminado.
refusal-nobody-named = No hay nadie a quien aplicarlo. Di algún nombre.
refusal-nobody-to-ask = No hay a quién esperar. Nombra personajes de esta escena cuyos jugadores no estén ausentes; en un hilo privado, con la opción «quién».
refusal-asked-an-npc = { $who } es un PNJ. Solo se pide respuesta a personajes de los jugadores.
    .feminine = { $who } es una PNJ. Solo se pide respuesta a personajes de los jugadores.
refusal-not-asked = Ahí no te queda nada por tirar: ya has tirado, o no se te pidió.
refusal-too-few-attempts = Hacen falta al menos tantos intentos como éxitos.
refusal-no-luck = A { $who } no le queda Suerte.
refusal-nothing-to-reroll = { $who } no tiene ninguna tirada que repetir. Solo vale una fallida, una vez, y antes de volver a tirar o de acabar su siguiente turno.
refusal-no-reaction = { $who } no puede hacer esa defensa ahora. Parar pide postura de guardia o un arma en la mano torpe; esquivar, la habilidad.
refusal-too-late-for-action = { $who } solo puede comprar media acción en su turno, o antes de que actúe el siguiente.
refusal-no-fate = A { $who } no le quedan puntos de Destino.
refusal-fate-at-peak = { $who } ya está en su máximo de Destino, { $peak }. Los puntos nuevos se dan con /destino conceder.
refusal-unhurt = { $who } no tiene heridas que curar.
refusal-not-dying = { $who } no se está muriendo.
refusal-already-healed = A { $who } ya le han curado hoy. El DJ hace pasar el día con /tiempo pasar.
    .feminine = A { $who } ya la han curado hoy. El DJ hace pasar el día con /tiempo pasar.
refusal-limb-is-lost = Lo que { $who } ha perdido no se cura. Para devolvérselo de todos modos, usa la opción «miembros».
refusal-in-danger = El tiempo se detiene: { $names }. Resuélvelo antes, o confirma para quitarlo y que pasen los días.
refusal-no-such-effect = { $who } no tiene el efecto { $name }.

## Fights

refusal-no-fight = No hay ningún combate. El DJ empieza uno con /combate iniciar.
refusal-fight-running = Ya hay un combate. Añade gente con /combate unir, o ciérralo con /combate terminar.
refusal-not-in-fight = { $who } no está en el combate. El DJ puede meterle con /combate unir.
    .feminine = { $who } no está en el combate. El DJ puede meterla con /combate unir.
refusal-already-in-fight = { $who } ya está en el combate.
refusal-not-their-turn = No es el turno de { $who }{ $count ->
        [0] { "" }
       *[other] , sino de { $up }
    }. Puedes dejarlo como plan: se jugará cuando te toque.
refusal-answer-first = A { $who } le espera un golpe. Contesta primero, con /reaccionar.
refusal-nothing-waiting = No hay nada de eso pendiente.
refusal-hindered = { $who } está { $condition }. { $state ->
        [prone] Primero debe incorporarse: /acción Incorporarse.
        [held] Solo puede intentar soltarse: /acción Soltarse.
        [snared] Solo puede intentar soltarse: /acción Soltarse.
        [dying] Puede salvarse con /destino sobrevivir.
        [fleeing] Solo puede alejarse.
        [afraid] En combate tira para vencerlo al empezar su turno; fuera, con /tirada Voluntad y la opción «resistir».
        [frenzied] Solo ataca con ataque total, de carga o rápido, y no se retira.
       *[other] Así no puede actuar.
    }
refusal-dazed = Un crítico deja a { $who } sin acciones este asalto. Fuera de combate, el DJ lo levanta con /estado curar o /tiempo pasar.
refusal-not-so = { $who } no está { $condition }.
refusal-no-room = { $action } cuesta { $cost ->
        [one] media acción
        [2] la acción completa
       *[other] { $cost } medias acciones
    }, y { $left ->
        [0] ya no queda nada
        [one] solo queda media
       *[other] quedan { $left } medias
    }. Elige otra cosa, o compra media con /suerte acción.
refusal-no-room-to-ready = Preparar el arma ({ $weapon }) y atacar son { $cost } medias acciones, y el turno tiene { $left }. Usa ahora /acción Equipar o Recarga.
refusal-one-attack = Solo cabe una acción de ataque por turno. Con lo que queda puedes apuntar, moverte o ponerte en guardia.
refusal-one-target = Nombra un solo objetivo. Varios solo valen en un ataque rápido o en /enfrentada.
refusal-no-hit = { $who } no tiene ningún impacto pendiente de daño. Supera antes una /tirada de HA o HP (en combate, en tu turno), o deja que /atacar lo tire todo.
refusal-roll-misses = Con sus penalizaciones, este ataque pide { $needed } o menos, así que un { $roll } falla. /probabilidad atacar dice por qué.
refusal-wrong-test = La tirada fue de { $tested }, que no vale para esta arma: { $weapon }.
refusal-one-spell = Solo cabe un hechizo por turno.
refusal-kept-other = La media acción en reserva era para: { $action }.
refusal-cannot-keep = Solo se puede reservar media acción, y { $action } no lo es.
refusal-needs-target = { $action } necesita un objetivo.
refusal-out-of-play = { $who } está fuera de juego.
refusal-melee-only = { $action } es solo para armas cuerpo a cuerpo. Dispara con un ataque normal.
refusal-swift-needs-attacks = El ataque rápido pide 2 Ataques o más, y { $who } no los tiene. Haz un ataque normal.
refusal-swift-needs-reload = A distancia, el ataque rápido pide recarga libre o una pistola en cada mano. Haz un ataque normal.
refusal-no-technique = { $technique } no se puede usar con esa arma, ese ataque o sin objetivo.
refusal-needs-talent = { $who } no tiene el talento { $talent }.
refusal-hand-useless = { $who } no tiene sana la mano que hace falta. Prueba con otra arma, o sin armas.
refusal-cannot-pair = { $weapon } no puede ir en la mano torpe con lo que lleva en la otra.
refusal-nothing-to-load = No hay ningún arma descargada.
refusal-no-damage = { $weapon } no hace daño.
refusal-no-magic = { $who } no puede usar la magia.
refusal-too-many-dice = No se pueden tirar más dados que la Magia: { $most }.
refusal-ingredient-adds = El ingrediente de ese hechizo suma { $most }.
refusal-only-on-caster = Ese hechizo solo afecta a quien lo lanza: no pongas objetivo.
refusal-too-many-targets = { $most ->
        [one] Ese hechizo solo tiene un objetivo.
       *[other] Ese hechizo admite { $most } objetivos como mucho.
    }
refusal-plan-too-long = Eso no cabe en un turno: una acción completa o dos medias.
refusal-no-plan = { $who } no tiene un plan así.
refusal-too-hurt-for-plan = { $who } tiene heridas graves: hay que decidir turno a turno.
refusal-no-foes = No queda ningún rival en pie.
refusal-targets-down = Todos sus objetivos han caído.
refusal-endless-fight = Los turnos seguirían pasando solos sin fin. El DJ puede cerrar el combate con /combate terminar.
refusal-all-covered = Algo tiene que asomar. Con todo a cubierto no hay línea de tiro.

## The map

refusal-no-map = No hay mapa. El DJ hace uno con /mapa nuevo; sin mapa, muévete con /acción.
refusal-not-on-map = { $who } no está en el mapa. El DJ puede ponerle con /mapa colocar.
    .feminine = { $who } no está en el mapa. El DJ puede ponerla con /mapa colocar.
refusal-off-map = { $at } queda fuera del mapa, que va de A1 a { $last }.
refusal-blocked = En { $at } hay un muro o un obstáculo.
refusal-occupied = En { $at } ya está { $who }.
refusal-already-there = Ya está ahí.
refusal-no-route = No hay camino libre hasta allí.
refusal-too-far = Son { $distance } m, y así solo llega a { $reach } m. Llegaría dedicando el turno entero a: { $action }.
refusal-too-far-for-any = Son { $distance } m, y así solo llega a { $reach } m. Ninguna acción llega en un turno.
refusal-out-of-reach = { $who } está a { $distance } m, y hay que estar al lado. Acércate con /mover, o carga.
refusal-charge-too-short = Una carga pide al menos 4 m, y hay { $distance }. Muévete y haz un ataque normal.
refusal-out-of-range-shot = Son { $distance } m, y el arma alcanza { $reach } m.
refusal-no-line-of-sight = Un muro tapa a { $who }.
refusal-engaged = Con un enemigo al lado solo se dispara pistola o ballesta. Retírate, o cambia de arma.
refusal-needs-square = Di una casilla, o un objetivo que esté en el mapa.
refusal-cone-needs-direction = Apunta el cono a una casilla distinta de la del personaje.

## The log

refusal-nothing-to-undo = No queda nada que deshacer.
refusal-cannot-undo = No se puede deshacer { $number }: no existe, ya está anulada, no cambió el juego o queda más de 200 acciones atrás.
refusal-undo-blocked = Después de { $number }, estas acciones tocaron lo mismo: { $later }. Deshazlas antes.
refusal-undo-breaks = Deshacer { $number } ahora dejaría dos mapas en juego, o la campaña por encima de alguno de sus límites. Deshaz antes las acciones posteriores.
refusal-nothing-to-amend = La última tirada no fue una /tirada, /enfrentada, /atacar ni /acción. Usa /deshacer.
refusal-nothing-to-reword = No has escrito nada en las últimas 100 acciones.
refusal-not-your-words = Un texto solo lo corrige quien lo escribió, y no si se ha deshecho.
refusal-not-an-export = Ese archivo no es una campaña exportada con /campaña exportar.
refusal-newer-export = Esa campaña viene de una versión más nueva del bot. Hay que actualizarlo.
refusal-bad-export = El archivo está dañado, y no se ha importado nada ({ $cause }).
refusal-large-export = No he importado nada: sin comprimir, { $what ->
        [all] el archivo pasa de { $most } MiB.
        [records] sus fichas, mapas e imágenes pasan de { $most } MiB.
        [run] 200 de sus entradas seguidas pasan de { $most } MiB.
        [brackets] uno de sus registros o entradas tiene más de { $most } listas y objetos.
       *[part] uno de sus registros, entradas o imágenes pasa de { $most } MiB.
    }
