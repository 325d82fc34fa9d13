## What a character owns

button-things = Equipo
panel-things = Equipo de { $who }
purse = Bolsa: { $sum }
things-in-use = Armas y armadura: { $names }
things-carried = Lleva: { $names }
button-add-thing = Apuntar algo…
what-box-title = Apuntar algo
what-box-label = ¿Qué? Por ejemplo, 3 antorchas
thing-as-written = Apuntado tal cual
thing-is-like = No tiene reglas. Si querías decir { $name }, déjalo y apunta eso.
menu-remedies = Curarse…
menu-things = Usar, dar o dejar…
menu-use-or-drop = Usar o dejar…
menu-give = Dar { $count } a…
button-use = Usar
button-use-named = Usar: { $name }
button-put-on = Ponérsela
button-take-off = Quitársela
button-drop = Dejar { $count }
untrained-weapon = sin su talento
covers = { $part ->
        [head] cabeza
        [arms] brazos
        [body] cuerpo
       *[legs] piernas
    } { $points }
heals = cura { $amount } con heridas leves
shots-left = { $shots ->
        [1] 1 disparo
       *[other] { $shots } disparos
    }
call-no-ammunition = Sin munición ({ $what }). En «Menú» están las otras armas.
event-things-changed = { $who } { $gained ->
        [true] consigue
       *[other] deja
    }: { $what }{ $count ->
        [1] { "" }
       *[other] { " " }×{ $count }
    } · tiene { $left }
event-gives = { $who } da a { $whom }: { $what }
event-uses-item = { $who } usa: { $what }{ $left ->
        [none] { "" }
        [0] { " " }· no le queda más
        [1] { " " }· le queda 1
       *[other] { " " }· le quedan { $left }
    }
event-wears = { $who } { $on ->
        [true] se pone
       *[other] se quita
    }: { $what }
event-armour-unworn = La armadura protege al ponérsela, desde «Equipo».
event-item-left-to-gm = Lo que haga lo decide el DJ.
event-ammunition-low = { $who } · { $what }: { $left ->
        [0] se ha acabado
        [1] queda 1
       *[other] quedan { $left }
    }
refusal-too-few-things = { $what }: { $who } { $owned ->
        [0] no tiene.
       *[other] solo tiene { $owned }.
    }
refusal-is-a-weapon = { $what } es un arma. Se usa con /atacar, y se empuña con /acción Equipar.
refusal-not-used-up = { $what } no se gasta. Para dejarlo, usa /equipo añadir con cantidad -1.
refusal-one-at-a-time = { $what }: de uno en uno.
refusal-no-time-to-use = { $what }: usarlo lleva media acción, y al turno no le queda ninguna.
refusal-too-hurt-for = { $what }: no sirve con heridas graves, así que { $who } no gasta nada. Hace falta Sanar, o reposo.
refusal-no-ammunition = A { $who } no le queda munición: { $what }. Si no es así, apúntala con /equipo añadir.
refusal-fight-first = { $who } está en combate. Eso tiene que esperar a que acabe.
what-thing = cosas del personaje
what-copy = unidades de una cosa

## Buying

button-buy = Comprar…
panel-shop = Comprar: { $kind }
panel-shop-how = Al elegir algo lo compras al precio de la lista. Para varios, o al precio del DJ, usa /equipo comprar.
menu-kinds = Otra sección…
menu-buy = Comprar…
too-dear = no le llega
list-price = precio de lista: { $price }
price-for = { $sum }{ $per ->
        [1] { "" }
       *[other] { " " }por { $per }
    }
kind-special = Pociones y rarezas
kind-weapon = Armas de cuerpo a cuerpo
kind-missile = Armas de proyectiles
kind-ammunition = Munición
kind-armour = Armaduras
kind-food = Comida y bebida
kind-lighting = Iluminación
kind-gear = Enseres
kind-tool = Herramientas
kind-container = Recipientes
kind-clothing = Ropa
kind-animal = Animales
kind-transport = Transporte
kind-poison = Venenos y drogas
kind-service = Alojamiento
button-share = Repartir dinero…
amount-box-title = Repartir entre el grupo
amount-box-label = La suma, como 12 co 6 ch
event-buys = { $who } compra: { $what } · { $sum }{ $listed ->
        [none] { "" }
       *[other] { " " }(en la lista, { $listed })
    } · bolsa: { $purse }
several-earned = Reparto de dinero
refusal-no-price = { $what } no tiene precio en la lista. Pregunta al DJ, y ponlo en «precio».
refusal-cannot-afford = { $what } cuesta { $sum }, y en la bolsa hay { $purse }.
what-ware = precios (lo demás necesita un «precio»)

## Looting

button-loot = Saquear…
call-loot = Si borras a los caídos, se borra lo que llevan.
panel-loot = Botín · { $who }
loot-unsearched = Sin registrar: { $names }
loot-found = { $count ->
        [0] No hay nada que llevarse.
       *[other] Hay: { $found }
    }
button-search = Registrarlos
button-take-all = Todo
menu-take = Llevarse…
event-searches = { $who } registra a { $count ->
        [1] { $names }
        [2] { $names }
        [3] { $names }
       *[other] { $count } caídos
    }
event-loots = { $who } se lleva del botín: { $taken }
refusal-not-fallen = No se puede saquear a { $who }: solo a un PNJ que yazca aquí muerto o inconsciente.
refusal-nothing-to-loot = Aquí no hay nada que saquear.
refusal-search-first = Regístralos antes: /equipo saquear, sin «qué».
refusal-less-to-loot = Los caídos no tienen tanto. Puede que alguien se haya adelantado.
what-loot = cosas que llevan los caídos
