## Characters

somebody = alguien
wounds-left = { $health } ({ $left }/{ $of })
fortune = Suerte { $luck }/{ $most } · Destino { $fate }
injured-at = lesión en { $location }
in-cover = a cubierto
held-weapon = { $name }{ $unloaded ->
        [true] { " " }(sin cargar)
       *[other] { "" }
    }
in-hand = { $count ->
        [0] Sin armas
       *[other] Empuña: { $weapons }
    }
played-by-gm = lo lleva el DJ
    .feminine = la lleva el DJ
as-worn = Con todo puesto: cabeza { $head }, brazos { $arms }, cuerpo { $body }, piernas { $legs } · Ag { $agility } · M { $movement }
standing-order = Defensa: { $order }
experience-left = { $unspent } PX
ledger = Experiencia de { $who }
ledger-total = { $unspent } PX por gastar, de { $earned } ganados
favourite = Tu personaje de siempre es ahora { $who }
party = El grupo
party-empty = Aún no hay personajes. Cada jugador mete el suyo desde /menú.
is-away = ausente
npcs = Personajes no jugadores
extended-tests = Tareas que llevan varias tiradas
ready-made = Enemigos ya hechos para /pnj añadir: { $names }.

## Entering sheets

sheet-box-title = Pega tu ficha
sheet-box-label = Tal como la tengas
sheet-box-example = Nombre: Ilsa
    HA 33 HP 42 F 29 R 31 Ag 41 Int 34 V 30 Em 32
    A 1 H 12 M 4 PD 3
    Armas: Arco, Daga
import-read = Así la he leído
import-doubtful = Revísala antes de guardarla
import-link = La ficha liga { $skill } a { $written }, pero en esta campaña se tira con { $house }.
import-keeps = Ya existía: conserva sus { $wounds } heridas, su Suerte, su Destino ({ $fate }) y su historial.
import-one-line = Ha llegado sin saltos de línea, y así una lista puede leerse mal. Si algo no cuadra, pégala en el cuadro: /ficha importar, sin «texto».
import-no-secrets = Sus secretos se han quedado fuera, porque solo los escribe el DJ. Mándaselos con /susurrar.
edited-most-wounds = Eso es el máximo de Heridas. Las que le quedan las cambia el DJ, con /heridas.
sheet-exported = Los dos archivos se pueden volver a importar tal cual.

## Fights and waits

round = Asalto { $round }
tracker-order = Cómo están
tracker-dead = ✝ { $names }
surprised = sorpresa
engaged = en melé con { $names }
halves-left = { $halves ->
        [0] sin acciones
        [one] queda media acción
        [2] turno entero
       *[other] quedan { $halves } medias acciones
    }
has-plan = { $suspended ->
        [true] plan en suspenso
       *[other] con plan
    }
plans = Planes
no-plans = Nadie tiene un plan. Deja el tuyo desde /menú.
plan-else = Si no: { $steps }
plan-lasts = Durante { $turns } turnos seguidos.
pending = Pendiente
wait-turn = Turno de { $who } ({ $member }), desde
wait-defence = Defensa de { $who } ({ $member }), desde
wait-fate = { $who } se muere: Destino o muerte ({ $member }), desde
wait-test = Tirada de { $who } ({ $member }), desde
wait-round = El siguiente asalto espera un toque ({ $member }), desde
wait-victory = Los rivales han caído: falta terminar el combate ({ $member }), desde
wait-post = Falta que responda { $who } ({ $member }), desde
wait-story = La historia espera a { $member }, desde
wait-gm = Le toca al DJ ({ $member }), desde
wait-private = Algo espera a { $member } en /pendiente, desde
nobody-awaited = No se espera a nadie.
clocks-paused = La partida está en pausa.
reminder = La partida os espera
deadline-turn = Sin respuesta, se pondrá a la defensiva y pasará el turno
deadline-defence = Sin respuesta, usará su mejor defensa
deadline-post = Si no respondes, la historia seguirá adelante
recap = Lo que le ha pasado a { $who }
recap-nothing = Nada nuevo desde la última vez que actuaste.
recap-more = Lo demás está en /registro.
news-said = Te han dicho
news-hurt = Lo que has sufrido
news-fallen = Quién ha caído
news-owed = Se espera de ti
news-other = Además
help-whom = ¿A quién ayudas?
only-gm-knows = Hecho: solo el DJ sabe el resultado
secret-is-no-answer = La escena no ve esto, así que aún espera tu respuesta. Vale cualquier mensaje allí.
all-done = Hecho
posted-for-players = Publicado en el canal de los jugadores.
posted-in-scene = Publicado en la escena «{ $name }».
posted-nowhere = No se ha publicado: su escena no tiene canal.
only-for-you = Solo para ti
applicant = { $member } pide unirse con { $names }.

## Scenes and whispers

common-scene = Escena común
unnamed-scene = Escena { $number }
scene-elsewhere = { $name }: { $cast }
scene-not-hidden = No sale en el registro de los demás, pero quien pueda abrir este canal la leerá aquí.
scene-takes-last-channel = Los demás se quedan sin sitio donde jugar. Enlaza otro canal con /campaña enlazar, o cierra esta escena y ábrela en un hilo.
scene-opened-unasked = Este hilo es ahora una escena aparte. /escena cerrar la termina.
scene-opened-empty = Este hilo es ahora una escena aparte. /escena abrir trae a los personajes de los jugadores, y /escena cerrar la termina.
whisper-box-title = Tu susurro
whisper-box-label = Solo lo leerán ellos y el DJ
whisper-box-example = El barquero miente.
reworded = Corregido
reworded-detail = Así queda en el registro, marcado como corregido. Su mensaje del canal cambia también, salvo que sea antiguo.

## Buttons

button-luck = Suerte
button-extra-defence = { $defence } adicional
button-attack-again = Ataque
button-parry = Parar
button-dodge = Esquivar
button-take = Encajarlo
button-survive = Gastar Destino
button-die = Aceptar la muerte
button-confirm = Confirmar
button-cancel = Cancelar
button-save = Guardar
button-correct = Corregir
button-admit = Admitir
button-decline = Rechazar
button-read = Leer
button-roll = Tirar
button-help = Ayudar
button-rest = DJ: tirar por el resto
button-call-off = Anular
button-work = Intentarlo
button-extra = Media acción más (1 Suerte)
button-plan = Seguir el plan
button-end = Fin de turno
button-options = Opciones
button-newer = Más reciente
button-older = Más antiguo
menu-actions = Otra acción…
menu-target = Objetivo: { $name }
menu-weapon = Arma: { $name }
menu-more = Más…
more-in-pending = No caben todos los botones: cada cual tiene los suyos en /pendiente.

## Confirmations

called-off = Cancelado
damage-to-nobody = Solo los dados: no es un ataque y no hiere a nadie.
confirm-heal = ¿Sacrifica { $who } un punto de Destino para curarse?
confirm-heal-detail = Recupera 1d10/2 heridas, pero no se cura ningún crítico. El punto se pierde para siempre: de { $fate } pasa a { $left }.
confirm-survive = ¿Sacrifica { $who } un punto de Destino para vivir?
confirm-survive-detail = Quedará inconsciente y a 0 heridas. El punto se pierde para siempre: de { $fate } pasa a { $left }.
confirm-die = ¿Dejas morir a { $who }?
confirm-die-detail = Aún le queda Destino ({ $fate }) con el que salvarse.
confirm-undo = ¿Deshacer { $number } y todo lo que trajo?
confirm-delete-character = { $count ->
        [one] ¿Borrar la ficha de { $who }?
       *[other] ¿Borrar estas { $count } fichas?
    }
confirm-bar = ¿Expulsar a { $name } de la campaña?
confirm-bar-detail = El bot no le atenderá aquí hasta que uses /campaña admitir. Mientras tanto, llevas tú sus personajes. Podrá seguir leyendo el canal, salvo que se lo quites en Discord.
confirm-map = ¿Cambiar «{ $old }» por «{ $new }» en mitad del combate?
confirm-map-detail = Las fichas de los combatientes se quedan en el mapa de antes. El que dejes queda guardado, para /mapa cargar.
confirm-delete-campaign = ¿Borrar «{ $name }» para siempre?
confirm-delete-campaign-detail = Se van las fichas, los mapas y el registro, sin vuelta atrás. Guarda antes una copia con /campaña exportar.
campaign-deleted = Campaña borrada
confirm-forget = ¿Borrar tus datos de esta campaña?
confirm-forget-detail = Se van tu usuario, tus ajustes, tus narraciones, tus retratos y las notas de tus fichas. Tus personajes y sus tiradas quedan con el DJ. Los mensajes ya publicados en Discord no cambian.

## The campaign

first-steps =
    Cada jugador crea un personaje, pega su ficha o elige uno. Después, todo está en «Menú», también lo del DJ.
    La Suerte vuelve a medianoche ({ $zone }). Se cambia con /campaña ajustar.
claimed-channel = La campaña ocupa este canal y sus hilos.
claimed-parent = La campaña ocupa todo el canal o foro de este hilo. Aún se puede empezar otra en un hilo donde esta no se haya jugado.
claimed-thread = Aquí la campaña ocupa solo este hilo.
linked = Aquí se juega la misma campaña.
date-moves-past = Los días anteriores cambian también de fecha. Si lo que quieres es avanzar, deshaz esto y usa /tiempo pasar.
linked-for-gm = Aquí llegarán las tiradas secretas, y aquí se quedan los mapas que prepares. Asegúrate de que los jugadores no lo ven.
unlinked = La campaña se conserva: su DJ puede llevarla a otro canal con /campaña enlazar.
campaign-exported = Se continúa en otro servidor con /campaña importar. Lleva los secretos del DJ: no lo compartas con los jugadores.
campaign-imported = Sus botones de antes no sirven aquí: /pendiente trae otros. /escena abrir, con el nombre de una escena, le vuelve a dar un hilo.
gms = DJ: { $names }
barred = Expulsados: { $names }
channels = Canales: { $count }{ $gm ->
        [true] , uno de ellos del DJ
       *[other] { "" }
    }
house-skills = Habilidades de la casa: { $skills }
own-settings = Tus ajustes en esta campaña
own-hours = Zona horaria: { $zone } · Silencio: { $hours }

## The log

log-page = Registro · página { $page }
log-empty = Aquí no hay nada.
log-void = ANULADA
log-secret = secreta
log-loaded = dados cargados
log-exported = Registro: { $count } entradas
log-columns = número,hora,quién,acción,detalle,dados,marcas,día
chronicle-intro = Lo que se dijo y se tiró con el bot, que no lee los mensajes normales.
chronicle-edited = corregido

## Odds

percent = { $value } %
odds-title = Probabilidad · { $who } · { $skill }
odds-test = Éxito: { $chance } · repitiendo con Suerte: { $lucky }
odds-opposed = Gana: { $wins } · pierde: { $loses } · sin ganador: { $neither }
odds-attack = Impacta: { $hits } · hiere: { $wounds } · heridas de media: { $mean }
odds-hit = Impacta: { $hits }
odds-method = Cuenta la furia, la armadura y las defensas que le quedan; no cuenta la Suerte.
odds-own-only = No conoces los números del rival: esto es solo tu tirada.

## The map

unnamed-map = Mapa { $number }
grid-box-title = Pega el mapa
grid-box-label = Muro #, obstáculo o, suelo .
grid-box-example = { "..#.." }
    { ".o#.." }
    { "....." }
map-in-preparation = Los jugadores no ven nada de él hasta que uses /mapa cargar. Mientras, aquí los comandos de mapa trabajan sobre él.
measure = De { $from } a { $to }: { $distance } m
measure-walking = Andando: { $distance } m
measure-sight = { $clear ->
        [true] Hay línea de visión.
       *[other] Un muro tapa la vista.
    }
