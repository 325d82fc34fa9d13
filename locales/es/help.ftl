guide-start =
    Para empezar
    1. Quien vaya a dirigir pulsa el botón en el canal de la partida, o escribe /campaña crear.
    2. Cada jugador crea un personaje, pega su ficha o elige uno ya hecho.
    3. Lo demás está en /menú. /dados funciona en cualquier canal.
guide-player =
    Ayuda para jugadores
    Todo está en /menú: cómo estás, qué ha pasado y qué puedes hacer. Solo lo ves tú.
    Lo primero:
    /ficha crear te hace un personaje. Si ya tienes uno, pégalo con /ficha importar.
    La historia:
    /decir publica tus palabras bajo el nombre de tu personaje, y /ficha retrato le pone cara. /resumen te pone al día.
    En combate:
    «Atacar» juega tu turno entero. Con «Atacar cada asalto», o un plan dejado en el menú, nadie tiene que esperarte.
    Después:
    /ficha profesión gasta la experiencia. En «Equipo», en el menú, compras, das y saqueas.
    Si prefieres escribir:
    /tirada, /atacar, /enfrentada, /dados y /susurrar. /ausente dice cuándo vuelves.
guide-gm =
    Ayuda para el DJ
    Tu panel está en /menú: encuentros, tiradas para el grupo, heridas, Destino, experiencia y deshacer.
    La historia:
    Con /decir hablas como narrador o, con «nombre», por cualquiera. /pedir respuesta pregunta qué hacen, se lo recuerda a quien calla y te avisa cuando han respondido todos.
    Un combate:
    «Encuentro…» elige los enemigos, y «Que actúen solos» juega sus turnos. /mapa nuevo es opcional.
    Tus PNJ:
    /pnj añadir trae enemigos ya hechos y todas las profesiones; para los tuyos, /ficha importar con la opción «pnj».
    Venenos, enfermedades y demás:
    /efecto añadir. Con /reglas exportar empiezas un paquete con tus talentos, hechizos, enemigos y tablas.
    Un grupo separado, y secretos:
    /escena abrir da a un hilo su reparto y su combate. /susurrar es solo para algunos. /campaña enlazar, con «dj», te da un canal para preparar.
    La campaña:
    /reglas fijar, /campaña ajustar (plazos y avisos), /tiempo pasar y /campaña exportar. Los comandos que solo son tuyos empiezan por «DJ:» en la lista.
guide-careers =
    Personajes y profesiones
    Un personaje nuevo:
    /ficha crear te guía con botones, y puedes dejarlo a medias.
    La experiencia:
    /ficha profesión muestra lo que falta de tu profesión, y vende cada mejora por 100 PX. Una profesión completa ofrece sus salidas. Una ficha importada compra lo que sea, hasta que digas ahí su profesión.
    El equipo:
    En «Equipo», en /menú, compras, usas, das y saqueas. También con /equipo comprar, /equipo usar, /equipo dar y /equipo saquear.
    Para el DJ:
    /pnj añadir tira PNJ de una profesión, y /dinero repartir reparte monedas. /reglas fijar prohíbe elegir profesión, o cuenta la munición.
guide-fight =
    Cómo se pelea
    Tu turno:
    Es una acción completa o dos medias, con un solo ataque. «Atacar» elige por ti, y /menú ofrece todo lo demás, con su coste y sus probabilidades; /atacar, /acción y /mover hacen lo mismo.
    Si olvidas media acción tras atacar, al rato pasa a postura de guardia.
    Cuando te atacan:
    El bot para o esquiva por ti, una vez cada cosa por asalto. Con /defensa Preguntarme decides tú.
    Suerte y Destino:
    La Suerte repite un fallo aunque el golpe ya haya caído. El Destino evita la muerte, y nunca se gasta sin tu permiso.
    Para elegir:
    /probabilidad atacar compara los tipos de ataque.
guide-more = Más: /ayuda jugador, /ayuda dj, /ayuda pelear, /ayuda profesiones, o /ayuda y el nombre de un comando.
guide-about = { $about }{ $gm ->
        [true] { " " }(solo el DJ)
       *[other] { "" }
    }
reference-title = Comandos
reference-intro = Cada nombre va en español y en inglés; las opciones obligatorias, en negrita. Esta página se genera con `UPDATE_DOCS=1 cargo test reference`.
