## Faults

engine-fault = That didn't go through, and nothing has changed
engine-locked = Another program has the bot's database locked. Try again in a moment; if it goes on, tell whoever hosts the bot.
engine-full = The bot's disk is full. Whoever hosts it needs to free some space; then try again.
engine-disk = The bot can't write to its disk, which may be full or failing. Tell whoever hosts it.
engine-closed = The bot is shutting down. Try again in a minute.
engine-crowded = This campaign is still busy with something else. Try again in a moment.
engine-bug = The fault is the bot's, not yours. If it happens again, give this code to whoever hosts it.
engine-incident = Incident { $code }
engine-misfit = The loaded { $face } would land on a d{ $sides }, which has no such face. Load other dice with :dice, or type :dice alone for random ones.

## Lines that cannot be played

mistake-not-text = That line is not UTF-8 text. If it comes from a file, save the file as UTF-8.
mistake-too-long = That is over { $most } bytes long. Put long text in a file, and name it with file:
mistake-not-a-command = Commands start with a slash, like /help. Type :help for the terminal's own words.
mistake-unknown-command = There is no command { $typed }. /help lists them.
mistake-near-command = There is no command { $typed }. Did you mean one of these? { $near }
mistake-no-options = { $command } takes nothing after its name.
mistake-unknown-option = { $command } has no option “{ $typed }”. It has: { $options }.
mistake-repeated-option = The option “{ $option }” is given twice. Keep one.
mistake-empty-option = The option “{ $option }” has no value. Write it after the colon.
mistake-missing-option = { $command } needs the option “{ $option }”. Add { $option }: and its value.
mistake-no-file = There is no file at { $path }.
mistake-unreadable-file = I can't read { $path }: { $cause }.
mistake-large-file = { $path } is too large. The most is { $kilobytes } KB.
mistake-no-name = { $word } needs a name after it.
mistake-bad-face = “{ $typed }” is not a die's face. Give whole numbers from 1 up, like :dice 13 7
mistake-bad-time = “{ $typed }” is not a time. Write it like this: :now 2027-03-28T01:30:00Z
mistake-bad-language = Choose :lang en or :lang es.
mistake-no-button = No button “{ $typed }” has been shown in this channel. /pending shows those that are open.
mistake-no-campaign = This channel has no campaign. Start one with /campaign create.
mistake-no-paste-box = There is no paste box with --json. Give the text with text: or a path with file:
mistake-paste-dropped = The paste box is closed, and nothing was sent.

## The screen

play-private = only you see this
play-elsewhere = in #{ $channel }
play-earlier = earlier
play-notified = Notified: { $users }
play-wrote = Saved to { $path }
play-not-written = { $name } could not be saved in { $folder }: { $cause }.
play-paste = Paste it here, and end with a line that has only a full stop (.). Ctrl-C cancels.
play-how-to-quit = To leave, type :quit or press Ctrl-D.
play-dice = { $count ->
    [0] The dice are random again.
    [one] The next die is loaded.
   *[other] The next { $count } dice are loaded.
}
play-just-now = just now
play-minutes = { $count } min
play-hours = { $count } h
play-days = { $count } days
play-ahead = in { $span }
play-ago = { $span } ago
play-welcome-back = { $name } goes on. /pending says who is waited for, and :help how this terminal works.
play-welcome-empty = There is no campaign in #main yet. Start one with /campaign create, or type :help.
play-help-title = Playing in a terminal
play-help =
    Type commands as on Discord: /test what:Perception modifier:-10
    The first option's name can be left out. Tab completes; /help lists the commands.

      2               press button number 2
      :press luck     press the newest button with this key
      :as ana         speak as another user; the first is gm
      :in tavern      speak in another channel, or in a thread: main/ambush
      :chat           send an ordinary message; its text is not read
      :dice 13 7      load the next dice; :dice alone unloads them
      :now 2027-03-28T01:30:00Z
                      set the clock, and run what is due
      :state          the campaign's numbers, as JSON
      :lang es        read private text in Spanish, or in English (en)
      :quit           leave; so does Ctrl-D

## The sample campaign

sample-name = The Ferry at Grauwasser
sample-welcome =
    Dusk, rain, and a ferryman who asks too many questions. You are the GM (gm).
    Ilsa (played by ana), Dorgan (leo) and Wendel (mar) want to cross the river.
    A Bandit waits in the reeds for the Ferryman's signal. Try:

      /test Perception as:Ilsa
      /sheet show Dorgan
      /attack Bandit as:Dorgan
      /combat start Ilsa, Dorgan, Wendel, Bandit, Ferryman
      :as ana

    Type a button's number to press it. Tab completes, and :help tells the rest.
    This game is not saved. To keep one, start with: ulric play --db game.db
