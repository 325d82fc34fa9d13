bad-grid-size = A map is 1 to { $most } squares a side, and this one would be { $width } × { $height }.
bad-grid-empty = The drawing is empty. Use # for walls, . for floor and o for obstacles, with / between rows.
bad-grid-character = I don't know what “{ $character }” is, in row { $row }, column { $column } of the drawing. Use # for walls, . for floor and o for obstacles.
bad-grid-rows-unclear = I can't tell where each row of the drawing ends. Put / between rows, like this: ####/#..#/####
bad-grid-square = “{ $text }” is not a square. Give the column's letters and then the row, like C7.
bad-grid-beyond = { $square } is off the map: even the largest ends at { $last }.
bad-grid-no-squares = Name some squares or ranges, like A1:C3, D5.

bad-picture-too-heavy = That picture is over the limit of { $mebibytes } MiB. Save it smaller, or as a JPEG.
bad-picture-too-large = That picture is { $width } × { $height } pixels, over the limit of { $megapixels } megapixels. Scale it down: 1000 pixels a side is plenty.
bad-picture-format = That file is not a PNG, JPEG or WebP picture.
bad-picture-damaged = I can't read that picture: it seems damaged or cut short. Save it again and upload the new copy.

map-untitled = Map
map-turn = Turn: { $name }
map-token = { $name } at { $square } ({ $notes })
map-side = { $side ->
    [0] party
    [1] foe
   *[other] side { $number }
}
map-is-up = acting now
map-hidden = hidden
map-health-light = lightly wounded
map-health-heavy = heavily wounded
map-health-down = down
map-health-dead = dead
map-wall = wall
map-obstacle = obstacle
map-reach = within reach
map-trail = last move
map-template = template
map-moved = Last move: { $from } to { $to }
map-covered = The template covers { $count ->
    [one] one square
   *[other] { $count } squares
}
map-more = And { $count } more
