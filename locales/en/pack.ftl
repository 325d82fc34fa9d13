## Importing and exporting

event-pack-changed = The campaign's own rules change
pack-title = The campaign's pack
pack-imported = Pack loaded
pack-empty = It has no entries.
pack-exported = { $is_example ->
        [true] The first file is an example to start from.
       *[other] The first file is yours.
    } Edit it, and load it with /rules import. The second has the built-in entries, to copy from.
pack-lost = It replaces the last one, and drops { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }: { $names }. Sheets keep the names. /undo brings them back.
pack-file = pack
pack-built-in-file = built-in
pack-skills = { $count ->
        [one] 1 skill
       *[other] { $count } skills
    }
pack-talents = { $count ->
        [one] 1 talent
       *[other] { $count } talents
    }
pack-weapons = { $count ->
        [one] 1 weapon
       *[other] { $count } weapons
    }
pack-armour = { $count ->
        [one] 1 piece of armour
       *[other] { $count } pieces of armour
    }
pack-items = { $count ->
        [one] 1 item
       *[other] { $count } items
    }
pack-races = { $count ->
        [one] 1 race
       *[other] { $count } races
    }
pack-effects = { $count ->
        [one] 1 effect
       *[other] { $count } effects
    }
pack-spells = { $count ->
        [one] 1 spell
       *[other] { $count } spells
    }
pack-foes = { $count ->
        [one] 1 foe
       *[other] { $count } foes
    }
pack-careers = { $count ->
        [one] 1 career
       *[other] { $count } careers
    }
pack-tables = { $count ->
        [one] 1 table
       *[other] { $count } tables
    }
button-tables = Tables…
panel-tables = Tables
menu-tables = Roll on…
panel-tables-how = To roll for a character, or in secret, give the table's name to /roll.

## Why one is refused

bad-pack = { $line ->
        [0] { $cause }
       *[other] Line { $line }: { $cause } It reads: { $text }
    }
bad-pack-foe = Line { $line }, the sheet of { $name }: { $cause }
bad-pack-too-large = A pack may be { $kilobytes } KiB at most.
bad-pack-syntax = this is not TOML ({ $detail }). Text goes between quotes, and a list between square brackets; /rules export gives an example.
bad-pack-unknown-field = “{ $field }” is none of the names that can go here: { $choices }.
bad-pack-missing = this entry needs “{ $field }”.
bad-pack-not-a-choice = “{ $value }” is none of: { $choices }.
bad-pack-bad-value = { $value } does not fit its field{ $wanted ->
        [list] , which takes a list between square brackets
        [text] , which takes text between quotes
        [number] , which takes a whole number
        [flag] , which takes true or false
        [table] , which takes fields between curly brackets
       *[other] { "" }
    }.
bad-pack-out-of-range = “{ $field }” goes from { $least } to { $most }.
bad-pack-too-many = “{ $field }” may have { $most } at most.
bad-pack-not-a-step = a characteristic rises in fives, so its scheme cannot be { $value }.
bad-pack-too-long = “{ $field }” may have { $most } letters at most.
bad-pack-bad-name = “{ $value }” cannot be a name. One has 1 to 40 letters, and none of , ; : | # [ ]
bad-pack-repeated = “{ $value }” is in this list already.
bad-pack-unknown = I don't know “{ $value }”, and the pack does not add it.
bad-pack-misplaced = “{ $field }” cannot go here.
bad-pack-rows-out-of-order = each row's “to” must be higher than the last.
bad-pack-rows-end-early = this table's rows must go up to a roll of { $needed }.
