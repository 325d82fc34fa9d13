guide-start =
    Getting started
    1. The GM types /campaign create in the game’s channel.
    2. Each player pastes a sheet with /sheet import.
    3. Play: /test for a skill, /attack for a whole blow.
guide-player =
    Help for players
    First things:
    1. /sheet import: paste your sheet just as you have it.
    2. /test: a skill or a characteristic. A failure comes with a Luck button.
    3. /attack: to hit, location, damage and defence at once.
    When you come back:
    /recap says what has happened to you, and /pending who is awaited.
    So that nobody waits for you:
    /plan declares your turn, /defence how you defend, and /away when you are back.
    Between fights:
    /opposed, /roll, /say, /whisper, /heal, /cast, /xp, /money, /party and /log.
guide-gm =
    Help for the GM
    First things:
    1. /sheet import: the players’ sheets, or your NPCs with the option “npc”.
    2. /test, or /ask test for the whole party, in secret too.
    3. /attack: to hit, location, damage and defence at once.
    A fight:
    /npc add makes foes, /combat start rolls initiative, and /npc attack plays them all. /map is optional.
    A split party, and secrets:
    /scene open gives a thread its own cast and fight. /whisper is for some alone. /campaign link, with “gm”, gives you a channel to prepare in.
    You have the last word:
    /undo, /amend, /wounds, /condition, /fate and the option “force”.
    The campaign:
    /rules, /campaign set (deadlines and reminders), /time pass, /xp award, /campaign kick and /campaign export.
guide-fight =
    How to fight
    Your turn:
    It is one full action or two halves, with one attack at most. The buttons offer all that you can do; /attack, /action and /move do the same.
    A half action forgotten after an attack soon becomes the guard stance.
    When you are attacked:
    The bot parries or dodges for you, once each a round. With /defence Ask me, you decide.
    Luck and Fate:
    Luck re-rolls a failure even after the blow has landed. Fate averts a death, and is never spent without your word.
    To choose:
    /odds attack compares the kinds of attack.
guide-more = More: /help player, /help gm, /help fighting, or /help and a command’s name.
guide-about = { $about }{ $gm ->
        [true] { " " }(GM only)
       *[other] { "" }
    }
reference-title = Commands
reference-intro = Each name is given in English and in Spanish, with required options in bold. `UPDATE_DOCS=1 cargo test reference` writes this page.
