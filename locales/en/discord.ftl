## On Discord

discord-no-server = I only play on servers. Use this command in your campaign's channel.
discord-unreadable = I couldn't read what Discord sent me, so I did nothing. Try again; if it was a button, type its command instead.
discord-no-sheet = That message has no text or file to read as a sheet.
discord-no-post = That message is not one of my latest with narration. “Correct a post…”, in /menu, lists yours.
picker-about = { $gm ->
        [true] GM: { $about }
       *[other] { $about }
    }
picker-import = Import as a sheet
picker-reword = Correct my post
discord-bot-user = { $name } is a bot. Choose a person.
discord-too-fast = You're going too fast, so I did nothing. Wait a few seconds and try again.
discord-stopping = I'm shutting down, so I did nothing. Try again in a minute.
discord-panic = Something broke while I was answering. Check /log before you repeat it, and give the host this code: { $code }
discord-upload-too-large = { $name } is too large: this command takes up to { $kib } KiB.
discord-upload-failed = I couldn't fetch { $name } from Discord, so I did nothing. Attach it again.
discord-import-busy = Other campaigns are being imported, so I did nothing. Try again later.
discord-file-too-large = I can't attach { $name }: Discord takes up to { $kib } KiB here. The host can export the campaign with "ulric export".
discord-form-late = Your command reached me too late to open the text box. Send it again.
discord-done = Done.
discord-done-in-channel = Done. The result goes to the channel.
discord-cannot-post = The channel’s card has to wait until I may post here, or somebody taps a button.
discord-lacks = I lack these permissions here: { $permissions }. Until a moderator grants them, reminders and other posts may have to wait for somebody to play.
discord-locked = This thread is locked. Until it is unlocked I can only answer you: reminders and other posts wait for somebody to play.
discord-plainer = Discord refused part of this message. /menu has the buttons, and /log the results.
discord-rejected = Discord refused my answer; the host’s log says why. Check /log before you repeat it.
discord-parked =
    { $cards ->
        [one] I couldn't post 1 message in that channel.
       *[other] I couldn't post { $cards } messages in that channel.
    } { $reason ->
        [gone] The channel no longer exists. The results are in /log.
        [no-access] I need the View Channel permission there, or to be added to the private thread. Then use any command in it.
        [no-permission] I need Send Messages, Send Messages in Threads, Embed Links and Attach Files there. Once I have them, use any command in it.
        [locked] The thread is locked. Unlock it, then use any command in it.
        [outage] Discord wasn't answering. Use any command there and I'll try again.
       *[rejected] Discord rejected the content; the host's log says why. The results are in /log.
    }
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-embed = Embed Links
permission-attach = Attach Files
permission-history = Read Message History

## For the host

host-introduction = Invite { $name } to a server: { $link }
host-endpoint = The application has an Interactions Endpoint URL, so no command will reach the bot: clear it at https://discord.com/developers/applications (General Information)
host-stopped = stopped
host-no-token = there is no bot token: set DISCORD_TOKEN, or put token = "…" in config.toml. To play with no token, run "ulric play"
host-wrong-token = Discord refused the token: get a new one at https://discord.com/developers/applications (Bot, Reset Token), and put it in DISCORD_TOKEN or config.toml
host-unreachable = could not reach Discord ({ $cause }): check the network, and ULRIC_DISCORD_API if you set it
host-no-logins = this bot has nearly used up Discord's logins for the day, after which the token is reset: stop whatever keeps restarting it, and wait { $minutes } minutes
host-closed =
    Discord closed the connection with code { $code }: { $code ->
        [4010] start the bot again to get the right shards
        [4011] start the bot again to get more shards
       *[other] upgrade ulric
    }
host-database = { $cause }
host-backed-up = Backed up to { $file }
host-restored = Restored { $file }
host-kept = The file that it replaced is kept as { $file }
host-exported = Exported { $name } to { $file }
host-imported = Imported { $name }. Start the bot, and it will say so in the channel
host-gm = GM
host-no-campaign = no campaign in { $file } has the channel { $channel }: give the id of one of its channels, not of a thread in it
host-large-file = { $file } is over { $mib } MiB
host-healthy = healthy
host-unhealthy = for the last minute the bot has been stopped, off Discord or without its database: read its log, or run "ulric doctor"

config-unreadable = cannot read { $file } ({ $cause }): check its path and permissions
config-syntax = { $file }, line { $line }: { $cause }. Write each setting as name = "value", and Windows paths in 'single quotes'
config-unknown-key = { $file } has an unknown setting, "{ $key }". The settings are: { $known }
config-bad-value =
    the value of { $setting } in { $source } must be { $setting ->
        [token] the bot's token, with no spaces or accents in it
        [database] a file's path (on Windows, in 'single quotes')
        [backups] a folder's path (on Windows, in 'single quotes')
        [log] off, error, warn, info or debug
        [discord_api] an address that starts with http:// or https://
       *[other] a whole number, 0 or more
    }

doctor-config = The settings are valid
doctor-database = { $file } is sound ({ $kib } KiB). Campaigns: { $campaigns }; log entries: { $entries }; messages to post: { $waiting }
doctor-no-database = { $file } does not exist yet, and will be created at the first start
doctor-unwritable = cannot write beside { $file } ({ $cause }): check the folder's permissions and the disk's free space
doctor-registered = Discord took all { $count } commands
doctor-permitted = The bot has all its permissions in the channel
doctor-can-post = The bot can post in the channel, though its permissions could not be listed ({ $cause })
doctor-lacks = In the channel the bot lacks: { $permissions }
doctor-tried = { $what }: posted, edited and removed
doctor-refused = { $what }: could not be { $step ->
        [register] registered
        [read] read
        [post] posted
        [edit] edited
       *[remove] removed
    } ({ $cause })
doctor-commands = The commands
doctor-permissions = The channel’s permissions
doctor-welcome = The welcome
doctor-roll = A roll with buttons
doctor-speech = Speech
doctor-portrait = Speech with a portrait
doctor-file = A card with files
doctor-group-test = A group test
doctor-map = A map
doctor-call = A call with a ping
doctor-panel = The panel, with menus
doctor-help = The help
doctor-failed =
    { $count ->
        [one] 1 thing to fix
       *[other] { $count } things to fix
    }
