bad-grid-size = A map is 1 to { $most } squares a side, and this one would be { $width } × { $height }.
bad-grid-empty = The drawing is empty. Use # for walls, . for floor and o for obstacles, with / between rows.
bad-grid-character = I don't know what “{ $character }” is, in row { $row }, column { $column } of the drawing. Use # for walls, . for floor and o for obstacles.
bad-grid-rows-unclear = I can't tell where each row of the drawing ends. Put / between rows, like this: ####/#..#/####
bad-grid-square = “{ $text }” is not a square. Give the column's letters and then the row, like C7.
bad-grid-beyond = { $square } is off the map: even the largest ends at { $last }.
bad-grid-no-squares = Name some squares or ranges, like A1:C3, D5.
