## Actions

action-standard = Standard attack
action-charge = Charge
action-swift = Swift attack
action-guarded = Guarded attack
action-all-out = All-out attack
action-grapple = Grapple
action-aim = Aim
action-guard = Guard stance
action-defensive = Defensive stance
action-move = Move
action-run = Run
action-disengage = Disengage
action-feint = Feint
action-knockdown = Knockdown
action-manoeuvre = Manoeuvre
action-stand = Stand
action-escape = Break free
action-equip = Equip
action-reload = Reload
action-delay = Delay
action-channel = Channel
action-cast = Cast a spell
action-heal = Heal
action-skill = Use a skill
action-jump = Jump
action-mount = Mount or dismount
action-frenzy = Frenzy
action-flee = Flee!

## Techniques

technique-stun = Strike to stun
technique-disarm = Disarm
technique-break = Break the blade
technique-swing = Halberd swing
technique-keep-parry = Lightning parry

## Conditions

condition-prone = prone
condition-stunned = stunned
condition-helpless = helpless
condition-held = held
condition-snared = snared
condition-bleeding = bleeding
condition-unconscious = unconscious
condition-dying = dying
condition-dead = dead
condition-afraid = afraid
condition-fleeing = fleeing
condition-frenzied = frenzied
condition-mounted = mounted
condition-fleet = running for dear life (M +1)

## Health

health-unhurt = unhurt
health-light = lightly wounded
health-heavy = heavily wounded
health-down = down
health-dead = dead

## Locations

location-head = the head
location-right-arm = the right arm
location-left-arm = the left arm
location-body = the body
location-right-leg = the right leg
location-left-leg = the left leg

## What can be lost for good

limb-eye = an eye
limb-hand = the hand
limb-forearm = the arm below the elbow
limb-legs = the use of both legs
limb-foot = the foot
limb-shin = the leg below the knee

## Defences

defence-parry = Parry
defence-dodge = Dodge

## Standing orders

order-auto = auto
order-parry = parry
order-dodge = dodge
order-ask = ask first
order-none = none
tactic-attack = attacks by itself
tactic-hold = holds its ground

## Templates

shape-small = Small template
shape-large = Large template
shape-cone = Cone

## What players know of a character

presence-hidden = hidden
presence-unmet = not met yet
presence-met-in-private = met only in its scene
presence-known = { "" }
presence-retired = retired

## Languages

tongue-es = Spanish
tongue-en = English

## Settings

setting-name = Name
setting-language = Language
setting-timezone = Time zone
setting-date = Story date
setting-luck-hour = Luck’s hour
setting-lapse = Forgotten half action
setting-reminder = Reminder
setting-deadline = Deadline
setting-round-interval = Interval between rounds that play themselves
setting-lull = Notice of a lull
setting-approval = Newcomers wait for the GM
setting-off = off
setting-on = on
story-day = Day { $number }
story-date = { $day ->
        [none] { $period } { $year }
       *[other] { $day } { $period } { $year }
    }

## Kinds of thing, in the plural

what-character = characters
what-skill = skills and characteristics
what-weapon = weapons on the sheet
what-spell = spells that the character knows
what-field = fields of a sheet
what-open-test = open tests
what-map = saved maps
what-campaign = campaigns that you run here
what-foe = NPCs, ready-made foes and careers
what-advance = advances (anything else needs a “cost”)
what-rule = rules and skills
what-topic = help topics
what-fighter = fighters
what-member = people
what-channel = channels
what-scene = scenes
what-bystander = people with no seat
what-portrait = portraits
what-effect = effects on the character

## The situations that a talent depends on

situation-fear = against fear, terror or intimidation
situation-estimating = when estimating
situation-hearing = when listening
situation-sight = when looking
situation-town = in town
situation-country = in the country
situation-underground = underground
situation-nobility = among nobles
situation-underworld = in the underworld
situation-intrigue = in an intrigue
situation-charm = against Charm
situation-voice = where the voice matters
situation-contortion = where contortion helps
situation-bonds = to slip bonds or gaps
situation-art = for works of art
situation-traps = for traps
situation-disease = against disease
situation-poison = against poison
situation-magic = against magic
situation-chaos = against magic and Chaos
situation-grappling = in a grapple
situation-crowd = sways ten times as many
situation-multitude = sways a hundred times as many
situation-night = sees 30 m by starlight
situation-mundane = against what is not magical
situation-mounted = when mounted
situation-ritual = in a ritual
situation-gunpowder = with gunpowder
situation-unarmed = unarmed
situation-missile = with missiles
situation-melee = in melee

## Where a term of a sum comes from

reason-named = { $name }
reason-foe-talent = for the foe
reason-secret = { $name } (secret)
reason-talent = { $name }
reason-own = { $action }
reason-foe = foe: { $action }
reason-state = { $condition }
reason-foe-state = foe { $condition }
reason-help = help from { $name }
reason-difficulty = { $step ->
        [30] Routine
        [20] Very easy
        [10] Easy
        [-10] Hard
        [-20] Very hard
        [-30] Impossible
       *[other] Normal
    }
reason-modifier = modifier
reason-mastery = mastery
reason-armour = armour
reason-injury = injury
reason-off-hand = off hand
reason-on-foot = on foot
reason-long-range = long range
reason-into-melee = into a melee
reason-shield = shield
reason-outnumbering = outnumbering
reason-strength = SB
reason-weapon = base
reason-ingredient = ingredient
reason-nerves = nerves
