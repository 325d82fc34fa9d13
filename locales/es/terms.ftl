## Actions

action-standard = Ataque normal
action-charge = Ataque de carga
action-swift = Ataque rápido
action-guarded = Ataque cauteloso
action-all-out = Ataque total
action-grapple = Presa
action-aim = Apuntar
action-guard = Postura de guardia
action-defensive = Postura defensiva
action-move = Desplazamiento
action-run = Correr
action-disengage = Retirada
action-feint = Finta
action-knockdown = Derribo
action-manoeuvre = Hostigar
action-stand = Incorporarse
action-escape = Soltarse
action-equip = Equipar
action-reload = Recarga
action-delay = Reserva
action-channel = Canalizar
action-cast = Lanzar hechizo
action-heal = Sanar
action-skill = Usar una habilidad
action-jump = Salto
action-mount = Montar o desmontar
action-frenzy = Frenesí
action-flee = ¡A correr!

## Techniques

technique-stun = Golpe conmocionador
technique-disarm = Desarmar
technique-break = Partir la hoja
technique-swing = Tajo de alabarda
technique-keep-parry = Parada veloz

## Conditions

condition-prone = derribado
    .feminine = derribada
condition-stunned = aturdido
    .feminine = aturdida
condition-helpless = indefenso
    .feminine = indefensa
condition-held = apresado
    .feminine = apresada
condition-snared = enredado
    .feminine = enredada
condition-bleeding = sangrando
condition-unconscious = inconsciente
condition-dying = moribundo
    .feminine = moribunda
condition-dead = muerto
    .feminine = muerta
condition-afraid = asustado
    .feminine = asustada
condition-fleeing = huyendo
condition-frenzied = frenético
    .feminine = frenética
condition-mounted = montado
    .feminine = montada
condition-fleet = a la carrera (M +1)

## Health

health-unhurt = ileso
    .feminine = ilesa
health-light = herido leve
    .feminine = herida leve
health-heavy = herido grave
    .feminine = herida grave
health-down = fuera de combate
health-dead = muerto
    .feminine = muerta

## Locations

location-head = la cabeza
location-right-arm = el brazo derecho
location-left-arm = el brazo izquierdo
location-body = el cuerpo
location-right-leg = la pierna derecha
location-left-leg = la pierna izquierda

## What can be lost for good

limb-eye = un ojo
limb-hand = la mano
limb-forearm = el brazo por debajo del codo
limb-legs = el uso de las piernas
limb-foot = el pie
limb-shin = la pierna por debajo de la rodilla

## Defences

defence-parry = Parada
defence-dodge = Esquiva

## Standing orders

order-auto = automática
order-parry = parar
order-dodge = esquivar
order-ask = preguntar antes
order-none = ninguna
tactic-attack = ataca por su cuenta
tactic-hold = aguanta su posición

## Templates

shape-small = Plantilla pequeña
shape-large = Plantilla grande
shape-cone = Cono

## What players know of a character

presence-hidden = oculto
    .feminine = oculta
presence-unmet = sin presentar
presence-met-in-private = solo se le conoce en su escena
    .feminine = solo se la conoce en su escena
presence-known = { "" }
presence-retired = retirado
    .feminine = retirada

## Languages

tongue-es = español
tongue-en = inglés

## Settings

setting-name = Nombre
setting-language = Idioma
setting-timezone = Zona horaria
setting-date = Fecha de la historia
setting-luck-hour = Hora de la Suerte
setting-lapse = Media acción olvidada
setting-reminder = Recordatorio
setting-deadline = Plazo
setting-round-interval = Intervalo entre asaltos automáticos
setting-lull = Aviso de parón
setting-approval = Los nuevos esperan al DJ
setting-off = no
setting-on = sí
story-day = Día { $number }
story-date = { $day ->
        [none] { $period } de { $year }
       *[other] { $day } de { $period } de { $year }
    }

## Kinds of thing, in the plural

what-character = personajes
what-skill = habilidades y características
what-weapon = armas de la ficha
what-spell = hechizos que conoce el personaje
what-field = campos de la ficha
what-open-test = tiradas abiertas
what-map = mapas guardados
what-campaign = campañas que diriges aquí
what-foe = PNJ, enemigos ya hechos y profesiones
what-advance = mejoras (lo demás necesita un «coste»)
what-rule = reglas y habilidades
what-topic = temas de ayuda
what-fighter = combatientes
what-member = personas
what-channel = canales
what-scene = escenas
what-bystander = personas sin asiento
what-portrait = retratos
what-effect = efectos del personaje

## The situations that a talent depends on

situation-fear = contra miedo, terror o intimidación
situation-estimating = al calcular a ojo
situation-hearing = si se trata de oír
situation-sight = si se trata de ver
situation-town = en la ciudad
situation-country = en el campo
situation-underground = bajo tierra
situation-nobility = con la nobleza
situation-underworld = en los bajos fondos
situation-intrigue = en una intriga
situation-charm = contra el Carisma ajeno
situation-voice = si cuenta la voz
situation-contortion = si ayuda contorsionarse
situation-bonds = para zafarse o colarse
situation-art = con obras de arte
situation-traps = con trampas
situation-disease = contra enfermedades
situation-poison = contra venenos
situation-magic = contra la magia
situation-chaos = contra la magia y el Caos
situation-grappling = en una presa
situation-crowd = llega a diez veces más gente
situation-multitude = llega a cien veces más gente
situation-night = ve a 30 m con luz de estrellas
situation-mundane = contra lo que no es mágico
situation-mounted = a caballo
situation-ritual = en un ritual
situation-gunpowder = con pólvora
situation-unarmed = sin armas
situation-missile = con proyectiles
situation-melee = cuerpo a cuerpo

## Where a term of a sum comes from

reason-named = { $name }
reason-foe-talent = por el rival
reason-secret = { $name } (secreto)
reason-talent = { $name }
reason-own = { $action }
reason-foe = rival: { $action }
reason-state = { $condition }
reason-foe-state = rival { $condition }
reason-help = ayuda de { $name }
reason-difficulty = { $step ->
        [30] Cotidiano
        [20] Muy fácil
        [10] Fácil
        [-10] Difícil
        [-20] Muy difícil
        [-30] Imposible
       *[other] Normal
    }
reason-modifier = modificador
reason-mastery = dominio
reason-armour = armadura
reason-injury = lesión
reason-off-hand = mano torpe
reason-on-foot = a pie
reason-long-range = alcance largo
reason-into-melee = a una melé
reason-shield = escudo
reason-outnumbering = superioridad
reason-strength = BF
reason-weapon = base
reason-ingredient = ingrediente
reason-nerves = nervios
