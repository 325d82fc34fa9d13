## Fallos

engine-fault = No se ha podido hacer, y nada ha cambiado
engine-locked = Otro programa tiene bloqueada la base de datos del bot. Prueba de nuevo en un momento; si sigue igual, avisa a quien aloja el bot.
engine-full = El disco del bot está lleno. Quien lo aloja tiene que liberar espacio; después, vuelve a intentarlo.
engine-disk = El bot no puede escribir en su disco, que quizá esté lleno o averiado. Avisa a quien lo aloja.
engine-closed = El bot se está apagando. Prueba de nuevo en un minuto.
engine-crowded = Esta campaña sigue ocupada con otra cosa. Prueba de nuevo en un momento.
engine-bug = El fallo es del bot, no tuyo. Si se repite, dale este código a quien lo aloja.
engine-incident = Incidencia { $code }
engine-misfit = El { $face } trucado caería en un d{ $sides }, que no tiene esa cara. Carga otros dados con :dice, o escribe :dice a secas para tirarlos al azar.

## Líneas que no se pueden jugar

mistake-not-text = Esa línea no es texto en UTF-8. Si viene de un archivo, guárdalo como UTF-8.
mistake-too-long = Eso pasa de { $most } bytes. Guarda los textos largos en un archivo e indícalo con archivo:
mistake-not-a-command = Los comandos empiezan por una barra, como /ayuda. Escribe :help para ver las órdenes de la terminal.
mistake-unknown-command = No existe el comando { $typed }. En /ayuda están todos.
mistake-near-command = No existe el comando { $typed }. ¿Buscabas alguno de estos? { $near }
mistake-no-options = { $command } no lleva nada detrás.
mistake-unknown-option = { $command } no tiene la opción «{ $typed }». Tiene estas: { $options }.
mistake-repeated-option = La opción «{ $option }» está dos veces. Deja solo una.
mistake-empty-option = A la opción «{ $option }» le falta el valor. Escríbelo tras los dos puntos.
mistake-missing-option = { $command } necesita la opción «{ $option }». Añade { $option }: y su valor.
mistake-no-file = No hay ningún archivo en { $path }.
mistake-unreadable-file = No puedo leer { $path }: { $cause }.
mistake-large-file = { $path } es demasiado grande. El máximo son { $kilobytes } KB.
mistake-no-name = Falta un nombre detrás de { $word }.
mistake-bad-face = «{ $typed }» no es la cara de un dado. Escribe números enteros de 1 en adelante, como :dice 13 7
mistake-bad-time = «{ $typed }» no es una fecha con hora. Escríbela así: :now 2027-03-28T01:30:00Z
mistake-bad-language = Elige :lang es o :lang en.
mistake-no-button = En este canal no ha salido ningún botón «{ $typed }». /pendiente muestra los que siguen abiertos.
mistake-no-campaign = Este canal no tiene campaña. Empieza una con /campaña crear.
mistake-no-paste-box = Con --json no hay cuadro para pegar. Da el texto con texto: (text:) o una ruta con archivo: (file:).
mistake-paste-dropped = Se ha cerrado el cuadro sin enviar nada.

## La pantalla

play-private = solo lo ves tú
play-elsewhere = en #{ $channel }
play-earlier = antes
play-notified = Aviso para { $users }
play-wrote = Guardado en { $path }
play-not-written = No se ha podido guardar { $name } en { $folder }: { $cause }.
play-paste = Pégalo aquí y termina con una línea que solo tenga un punto (.). Ctrl-C cancela.
play-how-to-quit = Para salir, escribe :quit o pulsa Ctrl-D.
play-dice = { $count ->
    [0] Los dados vuelven a ir al azar.
    [one] El próximo dado está trucado.
   *[other] Los próximos { $count } dados están trucados.
}
play-just-now = ahora
play-minutes = { $count } min
play-hours = { $count } h
play-days = { $count } días
play-ahead = en { $span }
play-ago = hace { $span }
play-welcome-back = Continúa { $name }. /pendiente dice a quién se espera, y :help, cómo va esta terminal.
play-welcome-empty = Aún no hay campaña en #main. Empieza una con /campaña crear, o escribe :help.
play-help-title = Jugar en la terminal
play-help =
    Escribe los comandos como en Discord: /tirada Percepción modificador:-10
    El nombre de la primera opción sobra. El tabulador completa; en /ayuda están todos.

      2               pulsa el botón número 2
      :press luck     pulsa el último botón con esa clave
      :as ana         habla como otro usuario; el primero es gm
      :in taberna     habla en otro canal, o en un hilo: main/emboscada
      :chat           manda un mensaje normal; su texto no se lee
      :dice 13 7      truca los próximos dados; :dice a secas lo anula
      :now 2027-03-28T01:30:00Z
                      pone el reloj en esa hora y hace lo que toque
      :state          los números de la campaña, en JSON
      :lang en        lee lo privado en inglés, o en español (es)
      :quit           sale; también Ctrl-D

## La campaña de ejemplo

sample-name = La barca de Grauwasser
sample-welcome =
    Anochece, llueve y el barquero hace demasiadas preguntas. Tú diriges (gm).
    Ilsa (la lleva ana), Dorgan (leo) y Wendel (mar) quieren cruzar el río.
    Un Bandido espera entre los juncos la señal del Barquero. Prueba:

      /tirada Percepción como:Ilsa
      /ficha ver Dorgan
      /atacar Bandido como:Dorgan
      /combate iniciar Ilsa, Dorgan, Wendel, Bandido, Barquero
      :as ana

    Para pulsar un botón, escribe su número. El tabulador completa, y :help cuenta el resto.
    Esta partida no se guarda. Para conservar una, arranca con: ulric play --db partida.db
