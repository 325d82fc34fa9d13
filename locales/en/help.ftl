guide-start =
    Getting started
    1. Whoever is to be the GM taps the button in the game’s channel, or types /campaign create.
    2. Each player makes a character, pastes a sheet, or picks a ready-made one.
    3. The rest is in /menu. /roll works in any channel.
guide-player =
    Help for players
    Everything is in /menu: how you stand, what has happened and what you can do. Only you see it.
    First:
    /sheet create makes a character. If you have one, paste it with /sheet import.
    The story:
    /say posts your words under your character’s name, and /sheet portrait adds its picture. /recap catches you up.
    In a fight:
    “Attack” plays your whole turn. With “Attack every round”, or a plan left in the menu, nobody has to wait for you.
    Afterwards:
    /sheet career spends experience. “Things”, in the menu, buys, gives and loots.
    If you would rather type:
    /test, /attack, /opposed, /roll and /whisper. /away says when you are back.
guide-gm =
    Help for the GM
    Your panel is in /menu: encounters, tests for the party, Wounds, Fate, experience and undo.
    The story:
    /say speaks as the narrator, or with “name” as anybody. /ask post asks what they do, chases the silent, and calls you when all have answered.
    A fight:
    “Encounter…” picks the foes, and “Let them play themselves” plays their turns. /map new is optional.
    Your NPCs:
    /npc add has ready-made foes and every career; for yours, /sheet import with the option “npc”.
    Poison, disease and the like:
    /effect add. /rules export starts a pack of your own talents, spells, foes and tables.
    A split party, and secrets:
    /scene open gives a thread its own cast and fight. /whisper is for some alone. /campaign link, with “gm”, gives you a channel to prepare in.
    The campaign:
    /rules set, /campaign set (deadlines and reminders), /time pass and /campaign export. The commands that are yours alone start with “GM:” in the list.
guide-careers =
    Characters and careers
    A new character:
    /sheet create takes you through it by buttons, and you can leave it half made.
    Experience:
    /sheet career shows what is left of your career, and sells each advance for 100 XP. A finished career offers its exits. An imported sheet buys anything, until you say its career there.
    Things:
    “Things”, in /menu, buys, uses, gives and loots. So do /item buy, /item use, /item give and /item loot.
    For the GM:
    /npc add rolls NPCs from a career, and /money share shares out coin. /rules set forbids choosing a career, or counts ammunition.
guide-fight =
    How to fight
    Your turn:
    It is one full action or two halves, with one attack at most. “Attack” chooses for you, and /menu offers everything else, with its cost and odds; /attack, /action and /move do the same.
    A half action forgotten after an attack soon becomes the guard stance.
    When you are attacked:
    The bot parries or dodges for you, once each a round. With /defence Ask me, you decide.
    Luck and Fate:
    Luck re-rolls a failure even after the blow has landed. Fate averts a death, and is never spent without your word.
    To choose:
    /odds attack compares the kinds of attack.
guide-more = More: /help player, /help gm, /help fighting, /help careers, or /help and a command’s name.
guide-about = { $about }{ $gm ->
        [true] { " " }(GM only)
       *[other] { "" }
    }
reference-title = Commands
reference-intro = Each name is given in English and in Spanish, with required options in bold. `UPDATE_DOCS=1 cargo test reference` writes this page.
