bad-grid-size = Un mapa mide de 1 a { $most } casillas de lado, y este sería de { $width } × { $height }.
bad-grid-empty = El dibujo está vacío. Usa # para los muros, . para el suelo y o para los obstáculos, con / entre filas.
bad-grid-character = No sé qué es «{ $character }», en la fila { $row }, columna { $column } del dibujo. Usa # para los muros, . para el suelo y o para los obstáculos.
bad-grid-rows-unclear = No distingo dónde acaba cada fila del dibujo. Separa las filas con /, así: ####/#..#/####
bad-grid-square = «{ $text }» no es una casilla. Escribe las letras de la columna y luego la fila, como C7.
bad-grid-beyond = { $square } queda fuera del mapa: el más grande acaba en { $last }.
bad-grid-no-squares = Indica alguna casilla o zona, como A1:C3, D5.
