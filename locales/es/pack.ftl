## Importing and exporting

event-pack-changed = Cambian las reglas propias de la campaña
pack-title = El paquete de la campaña
pack-imported = Paquete cargado
pack-empty = No tiene ninguna entrada.
pack-exported = { $is_example ->
        [true] El primer archivo es un ejemplo para empezar.
       *[other] El primer archivo es el tuyo.
    } Edítalo y cárgalo con /reglas importar. El segundo trae las entradas de serie, para copiar de él.
pack-lost = Sustituye al anterior, y quita { $count ->
        [one] 1 entrada
       *[other] { $count } entradas
    }: { $names }. Las fichas conservan los nombres. /deshacer lo recupera.
pack-file = paquete
pack-built-in-file = de-serie
pack-skills = { $count ->
        [one] 1 habilidad
       *[other] { $count } habilidades
    }
pack-talents = { $count ->
        [one] 1 talento
       *[other] { $count } talentos
    }
pack-weapons = { $count ->
        [one] 1 arma
       *[other] { $count } armas
    }
pack-armour = { $count ->
        [one] 1 armadura
       *[other] { $count } armaduras
    }
pack-items = { $count ->
        [one] 1 objeto
       *[other] { $count } objetos
    }
pack-races = { $count ->
        [one] 1 raza
       *[other] { $count } razas
    }
pack-effects = { $count ->
        [one] 1 efecto
       *[other] { $count } efectos
    }
pack-spells = { $count ->
        [one] 1 hechizo
       *[other] { $count } hechizos
    }
pack-foes = { $count ->
        [one] 1 enemigo
       *[other] { $count } enemigos
    }
pack-careers = { $count ->
        [one] 1 profesión
       *[other] { $count } profesiones
    }
pack-tables = { $count ->
        [one] 1 tabla
       *[other] { $count } tablas
    }
button-tables = Tablas…
panel-tables = Tablas
menu-tables = Tirar en…
panel-tables-how = Para tirar por un personaje, o en secreto, dale el nombre de la tabla a /dados.

## Why one is refused

bad-pack = { $line ->
        [0] { $cause }
       *[other] Línea { $line }: { $cause } Dice: { $text }
    }
bad-pack-foe = Línea { $line }, la ficha de { $name }: { $cause }
bad-pack-too-large = Un paquete puede ocupar { $kilobytes } KiB como mucho.
bad-pack-syntax = esto no es TOML ({ $detail }). El texto va entre comillas y una lista entre corchetes; /reglas exportar da un ejemplo.
bad-pack-unknown-field = «{ $field }» no es ninguno de los nombres que pueden ir aquí: { $choices }.
bad-pack-missing = a esta entrada le falta «{ $field }».
bad-pack-not-a-choice = «{ $value }» no es ninguno de estos: { $choices }.
bad-pack-bad-value = { $value } no vale para su campo{ $wanted ->
        [list] , que pide una lista entre corchetes
        [text] , que pide un texto entre comillas
        [number] , que pide un número entero
        [flag] , que pide true o false
        [table] , que pide campos entre llaves
       *[other] { "" }
    }.
bad-pack-out-of-range = «{ $field }» va de { $least } a { $most }.
bad-pack-too-many = «{ $field }» admite { $most } como mucho.
bad-pack-not-a-step = una característica sube de cinco en cinco, así que su esquema no puede ser { $value }.
bad-pack-too-long = «{ $field }» admite { $most } letras como mucho.
bad-pack-bad-name = «{ $value }» no vale como nombre. Debe tener de 1 a 40 letras, y nada de , ; : | # [ ]
bad-pack-repeated = «{ $value }» ya está en esta lista.
bad-pack-unknown = no conozco «{ $value }», y el paquete no lo añade.
bad-pack-misplaced = «{ $field }» no puede ir aquí.
bad-pack-rows-out-of-order = el «to» de cada fila debe ser mayor que el de la anterior.
bad-pack-rows-end-early = las filas de esta tabla deben llegar hasta una tirada de { $needed }.
