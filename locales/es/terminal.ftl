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
