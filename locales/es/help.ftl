guide-start =
    Para empezar
    1. El DJ escribe /campaña crear en el canal de la partida.
    2. Cada jugador pega su ficha con /ficha importar.
    3. A jugar: /tirada para una habilidad, /atacar para un golpe entero.
guide-player =
    Ayuda para jugadores
    Lo primero:
    1. /ficha importar: pega tu ficha tal como la tengas.
    2. /tirada: una habilidad o característica. Si fallas, sale un botón de Suerte.
    3. /atacar: impacto, localización, daño y defensa de una vez.
    Al volver:
    /resumen dice qué te ha pasado, y /pendiente a quién se espera.
    Para que nadie te espere:
    /plan deja dicho tu turno, /defensa cómo te defiendes y /ausente cuándo vuelves.
    Entre combates:
    /enfrentada, /dados, /decir, /susurrar, /sanar, /lanzar, /px, /dinero, /grupo y /registro.
guide-gm =
    Ayuda para el DJ
    Lo primero:
    1. /ficha importar: las fichas de los jugadores, o tus PNJ con la opción «pnj».
    2. /tirada, o /pedir tirada para todo el grupo, también en secreto.
    3. /atacar: impacto, localización, daño y defensa de una vez.
    Un combate:
    /pnj añadir crea enemigos, /combate iniciar tira la iniciativa y /pnj atacar los mueve a todos. /mapa es opcional.
    Un grupo separado, y secretos:
    /escena abrir da a un hilo su reparto y su combate. /susurrar es solo para algunos. /campaña enlazar, con «dj», te da un canal para preparar.
    Tienes la última palabra:
    /deshacer, /corregir, /heridas, /estado, /destino y la opción «forzar».
    La campaña:
    /reglas, /campaña ajustar (plazos y avisos), /tiempo pasar, /px otorgar, /campaña expulsar y /campaña exportar.
guide-fight =
    Cómo se pelea
    Tu turno:
    Es una acción completa o dos medias, con un solo ataque. Los botones ofrecen todo lo que puedes hacer; /atacar, /acción y /mover hacen lo mismo.
    Si olvidas media acción tras atacar, al rato pasa a postura de guardia.
    Cuando te atacan:
    El bot para o esquiva por ti, una vez cada cosa por asalto. Con /defensa Preguntarme decides tú.
    Suerte y Destino:
    La Suerte repite un fallo aunque el golpe ya haya caído. El Destino evita la muerte, y nunca se gasta sin tu permiso.
    Para elegir:
    /probabilidad atacar compara los tipos de ataque.
guide-more = Más: /ayuda jugador, /ayuda dj, /ayuda pelear, o /ayuda y el nombre de un comando.
guide-about = { $about }{ $gm ->
        [true] { " " }(solo el DJ)
       *[other] { "" }
    }
reference-title = Comandos
reference-intro = Cada nombre va en español y en inglés; las opciones obligatorias, en negrita. Esta página se genera con `UPDATE_DOCS=1 cargo test reference`.
