## What a character owns

button-things = Things
panel-things = { $who }’s things
purse = Purse: { $sum }
things-in-use = Weapons and armour: { $names }
things-carried = Carried: { $names }
button-add-thing = Note something…
what-box-title = Note something
what-box-label = What? For example, 3 torches
thing-as-written = Noted as you wrote it
thing-is-like = It has no rules. If you meant { $name }, drop it and note that.
menu-remedies = Heal…
menu-things = Use, give or drop…
menu-use-or-drop = Use or drop…
menu-give = Give { $count } to…
button-use = Use one
button-use-named = Use: { $name }
button-put-on = Put it on
button-take-off = Take it off
button-drop = Drop { $count }
untrained-weapon = lacks its talent
covers = { $part ->
        [head] head
        [arms] arms
        [body] body
       *[legs] legs
    } { $points }
heals = heals { $amount } if lightly wounded
shots-left = { $shots ->
        [1] 1 shot
       *[other] { $shots } shots
    }
call-no-ammunition = Out of ammunition ({ $what }). “Menu” has the other weapons.
event-things-changed = { $who } { $gained ->
        [true] gets
       *[other] leaves
    }: { $what }{ $count ->
        [1] { "" }
       *[other] { " " }×{ $count }
    } · has { $left }
event-gives = { $who } gives { $whom }: { $what }
event-uses-item = { $who } uses: { $what }{ $left ->
        [none] { "" }
        [0] { " " }· none left
       *[other] { " " }· { $left } left
    }
event-wears = { $who } { $on ->
        [true] puts on
       *[other] takes off
    }: { $what }
event-armour-unworn = Armour protects once it is put on, from “Things”.
event-item-left-to-gm = What that does is the GM’s to say.
event-ammunition-low = { $who } · { $what }: { $left ->
        [0] none
       *[other] { $left }
    } left
refusal-too-few-things = { $what }: { $who } has { $owned ->
        [0] none.
       *[other] only { $owned }.
    }
refusal-is-a-weapon = { $what } is a weapon. /attack uses it, and /action Equip takes it in hand.
refusal-not-used-up = { $what } is not used up. To leave it, give /item add a count of -1.
refusal-one-at-a-time = { $what }: one at a time.
refusal-no-time-to-use = { $what }: using it takes a half action, and the turn has none left.
refusal-too-hurt-for = { $what }: it does nothing for the heavily wounded, so { $who } keeps it. It takes the Heal skill, or rest.
refusal-no-ammunition = { $who } is out of ammunition: { $what }. If that is wrong, /item add notes it.
refusal-fight-first = { $who } is in a fight. That must wait until it is over.
what-thing = things that the character owns
what-copy = units of one thing

## Buying

button-buy = Buy…
panel-shop = Buy: { $kind }
panel-shop-how = Picking a thing buys it at the list price. For several, or at the GM’s price, use /item buy.
menu-kinds = Something else…
menu-buy = Buy…
too-dear = too dear
list-price = list price: { $price }
price-for = { $sum }{ $per ->
        [1] { "" }
       *[other] { " " }for { $per }
    }
kind-special = Draughts and oddities
kind-weapon = Melee weapons
kind-missile = Missile weapons
kind-ammunition = Ammunition
kind-armour = Armour
kind-food = Food and drink
kind-lighting = Lighting
kind-gear = Gear
kind-tool = Tools
kind-container = Containers
kind-clothing = Clothing
kind-animal = Animals
kind-transport = Transport
kind-poison = Poisons and drugs
kind-service = Lodging
button-share = Share out money…
amount-box-title = Share out among the party
amount-box-label = The sum, such as 12 gc 6 s
event-buys = { $who } buys: { $what } · { $sum }{ $listed ->
        [none] { "" }
       *[other] { " " }(list price { $listed })
    } · purse: { $purse }
several-earned = Money shared out
refusal-no-price = { $what } has no list price. Ask the GM, and give it as “price”.
refusal-cannot-afford = { $what } costs { $sum }, and the purse holds { $purse }.
what-ware = prices (anything else needs a “price”)

## Looting

button-loot = Loot…
call-loot = Deleting the fallen deletes what they carry.
panel-loot = Loot · { $who }
loot-unsearched = Not yet searched: { $names }
loot-found = { $count ->
        [0] There is nothing to take.
       *[other] There is: { $found }
    }
button-search = Search them
button-take-all = Everything
menu-take = Take…
event-searches = { $who } searches { $count ->
        [1] { $names }
        [2] { $names }
        [3] { $names }
       *[other] { $count } of the fallen
    }
event-loots = { $who } takes from the fallen: { $taken }
refusal-not-fallen = { $who } cannot be looted: only an NPC who lies here dead or unconscious can.
refusal-nothing-to-loot = There is nothing to loot here.
refusal-search-first = Search them first: /item loot, with no “what”.
refusal-less-to-loot = The fallen do not have that much. Somebody may have been quicker.
what-loot = things that the fallen carry
