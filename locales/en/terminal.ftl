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
