## En Discord

discord-no-server = Solo juego en servidores. Usa este comando en el canal de tu campaña.
discord-unreadable = No he podido leer lo que me ha enviado Discord y no he hecho nada. Prueba otra vez; si era un botón, escribe su comando.
discord-no-sheet = Ese mensaje no tiene texto ni un archivo que leer como ficha.
discord-no-post = Ese mensaje no es uno de mis últimos con narración. Los tuyos están en «Corregir texto…», en /menú.
picker-about = { $gm ->
        [true] DJ: { $about }
       *[other] { $about }
    }
picker-import = Importar como ficha
picker-reword = Corregir mi texto
discord-bot-user = { $name } es un bot. Elige a una persona.
discord-too-fast = Vas demasiado deprisa y no he hecho nada. Espera unos segundos y prueba otra vez.
discord-stopping = Me estoy apagando y no he hecho nada. Prueba otra vez dentro de un minuto.
discord-panic = Algo ha fallado mientras respondía. Mira /registro antes de repetirlo y dale este código a quien aloja el bot: { $code }
discord-upload-too-large = { $name } es demasiado grande: este comando admite hasta { $kib } KiB.
discord-upload-failed = No he podido descargar { $name } de Discord y no he hecho nada. Vuelve a adjuntarlo.
discord-import-busy = Se están importando otras campañas y no he hecho nada. Prueba más tarde.
discord-file-too-large = No puedo adjuntar { $name }: aquí Discord admite hasta { $kib } KiB. Quien aloja el bot puede exportar la campaña con «ulric export».
discord-form-late = Tu comando me ha llegado demasiado tarde para abrir el cuadro de texto. Envíalo otra vez.
discord-done = Hecho.
discord-done-in-channel = Hecho. El resultado va al canal.
discord-cannot-post = El mensaje para el canal tiene que esperar a que pueda publicar aquí, o a que alguien toque un botón.
discord-lacks = Aquí me faltan estos permisos: { $permissions }. Hasta que me los dé quien modera, los avisos y demás mensajes quizá esperen a que alguien juegue.
discord-locked = Este hilo está bloqueado. Hasta que se desbloquee solo puedo responderos: los avisos y demás mensajes esperan a que alguien juegue.
discord-plainer = Discord ha rechazado parte de este mensaje. Los botones están en /menú, y los resultados en /registro.
discord-rejected = Discord ha rechazado mi respuesta; quien aloja el bot puede ver el motivo. Mira /registro antes de repetirlo.
discord-parked =
    { $cards ->
        [one] No he podido publicar 1 mensaje en ese canal.
       *[other] No he podido publicar { $cards } mensajes en ese canal.
    } { $reason ->
        [gone] El canal ya no existe. Los resultados están en /registro.
        [no-access] Necesito allí el permiso Ver canal, o que me añadas al hilo privado. Después usa cualquier comando en él.
        [no-permission] Necesito allí los permisos Enviar mensajes, Enviar mensajes en hilos, Insertar enlaces y Adjuntar archivos. Cuando los tenga, usa cualquier comando en él.
        [locked] El hilo está bloqueado. Desbloquéalo y usa cualquier comando en él.
        [outage] Discord no respondía. Usa allí cualquier comando y lo intentaré de nuevo.
       *[rejected] Discord ha rechazado el contenido; quien aloja el bot puede ver el motivo. Los resultados están en /registro.
    }
permission-view = Ver canal
permission-send = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-embed = Insertar enlaces
permission-attach = Adjuntar archivos
permission-history = Leer el historial de mensajes

## Para quien aloja el bot

host-introduction = Invita a { $name } a un servidor: { $link }
host-endpoint = La aplicación tiene una Interactions Endpoint URL, así que al bot no le llegará ningún comando: bórrala en https://discord.com/developers/applications (General Information)
host-stopped = detenido
host-no-token = falta el token del bot: define DISCORD_TOKEN o escribe token = "…" en config.toml. Para jugar sin token, ejecuta «ulric play»
host-wrong-token = Discord ha rechazado el token: genera otro en https://discord.com/developers/applications (Bot, Reset Token) y ponlo en DISCORD_TOKEN o en config.toml
host-unreachable = no hay forma de llegar a Discord ({ $cause }): revisa la red, y ULRIC_DISCORD_API si la has definido
host-no-logins = este bot casi ha agotado los inicios de sesión diarios, tras los cuales Discord anula el token: detén lo que lo esté reiniciando y espera { $minutes } minutos
host-closed =
    Discord ha cerrado la conexión con el código { $code }: { $code ->
        [4010] arranca el bot de nuevo para que use los shards correctos
        [4011] arranca el bot de nuevo para que use más shards
       *[other] actualiza ulric
    }
host-database = { $cause }
host-backed-up = Copia guardada en { $file }
host-restored = Se ha restaurado { $file }
host-kept = El archivo anterior se conserva como { $file }
host-exported = Se ha exportado { $name } a { $file }
host-imported = Se ha importado { $name }. Arranca el bot y lo anunciará en el canal
host-gm = DJ
host-no-campaign = ninguna campaña de { $file } tiene el canal { $channel }: indica el id de uno de sus canales, no el de un hilo
host-large-file = { $file } pasa de { $mib } MiB
host-healthy = en marcha
host-unhealthy = el bot lleva un minuto detenido, sin Discord o sin su base de datos: lee lo que ha registrado o ejecuta «ulric doctor»

config-unreadable = no se puede leer { $file } ({ $cause }): revisa la ruta y los permisos
config-syntax = { $file }, línea { $line }: { $cause }. Escribe cada ajuste como nombre = "valor", y las rutas de Windows entre 'comillas simples'
config-unknown-key = { $file } tiene un ajuste desconocido, «{ $key }». Los ajustes son: { $known }
config-bad-value =
    el valor de { $setting } en { $source } debe ser { $setting ->
        [token] el token del bot, sin espacios ni acentos
        [database] la ruta de un archivo (en Windows, entre 'comillas simples')
        [backups] la ruta de una carpeta (en Windows, entre 'comillas simples')
        [log] off, error, warn, info o debug
        [discord_api] una dirección que empiece por http:// o https://
       *[other] un número entero, 0 o mayor
    }

doctor-config = Los ajustes son válidos
doctor-database = { $file } está en buen estado ({ $kib } KiB). Campañas: { $campaigns }; entradas del registro: { $entries }; mensajes por publicar: { $waiting }
doctor-no-database = { $file } aún no existe; se creará en el primer arranque
doctor-unwritable = no se puede escribir junto a { $file } ({ $cause }): revisa los permisos de la carpeta y el espacio libre
doctor-registered = Discord ha aceptado los { $count } comandos
doctor-permitted = El bot tiene todos sus permisos en el canal
doctor-can-post = El bot puede publicar en el canal, aunque no se han podido leer sus permisos ({ $cause })
doctor-lacks = En el canal al bot le falta: { $permissions }
doctor-tried = { $what }: se publica, se edita y se borra
doctor-refused = { $what }: error al { $step ->
        [register] registrar
        [read] leer
        [post] publicar
        [edit] editar
       *[remove] borrar
    } ({ $cause })
doctor-commands = Los comandos
doctor-permissions = Los permisos del canal
doctor-welcome = La bienvenida
doctor-roll = Una tirada con botones
doctor-speech = Un diálogo
doctor-portrait = Un diálogo con retrato
doctor-file = Un mensaje con archivos
doctor-group-test = Una tirada de grupo
doctor-map = Un mapa
doctor-call = Un aviso de turno con mención
doctor-panel = El panel, con menús
doctor-help = La ayuda
doctor-failed =
    { $count ->
        [one] queda 1 cosa por arreglar
       *[other] quedan { $count } cosas por arreglar
    }
