bad-grid-size = Un mapa mide de 1 a { $most } casillas de lado, y este sería de { $width } × { $height }.
bad-grid-empty = El dibujo está vacío. Usa # para los muros, . para el suelo y o para los obstáculos, con / entre filas.
bad-grid-character = No sé qué es «{ $character }», en la fila { $row }, columna { $column } del dibujo. Usa # para los muros, . para el suelo y o para los obstáculos.
bad-grid-rows-unclear = No distingo dónde acaba cada fila del dibujo. Separa las filas con /, así: ####/#..#/####
bad-grid-square = «{ $text }» no es una casilla. Escribe las letras de la columna y luego la fila, como C7.
bad-grid-beyond = { $square } queda fuera del mapa: el más grande acaba en { $last }.
bad-grid-no-squares = Indica alguna casilla o zona, como A1:C3, D5.

bad-picture-too-heavy = Esa imagen pasa del límite de { $mebibytes } MiB. Guárdala más pequeña o como JPEG.
bad-picture-too-large = Esa imagen mide { $width } × { $height } píxeles y pasa del límite de { $megapixels } megapíxeles. Redúcela: con 1000 píxeles de lado basta.
bad-picture-format = Ese archivo no es una imagen PNG, JPEG ni WebP.
bad-picture-damaged = No puedo leer esa imagen: parece dañada o incompleta. Guárdala de nuevo y sube la copia.

map-untitled = Mapa
map-turn = Turno de { $name }
map-token = { $name } en { $square } ({ $notes })
map-side = { $side ->
    [0] grupo
    [1] enemigo
   *[other] bando { $number }
}
map-is-up = le toca
map-hidden = oculto
    .feminine = oculta
map-health-light = herido leve
    .feminine = herida leve
map-health-heavy = herido grave
    .feminine = herida grave
map-health-down = fuera de combate
map-health-dead = muerto
    .feminine = muerta
map-wall = muro
map-obstacle = obstáculo
map-reach = al alcance
map-trail = último movimiento
map-template = plantilla
map-moved = Último movimiento: de { $from } a { $to }
map-covered = La plantilla cubre { $count ->
    [one] una casilla
   *[other] { $count } casillas
}
map-more = Y { $count } más
