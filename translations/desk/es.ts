<?xml version="1.0" encoding="UTF-8"?>
<!-- Translated by a language model, and not reviewed. -->
<TS version="2.1" language="es">
<context>
<name>Desk</name>
<message>
<source> (%1 to %2)</source>
<translation> (%1 a %2)</translation>
</message>
<message>
<source> By “%1”%2: of people with the same earlier score, 95% have a later one in the expected range, which allows for practice and for regression to the mean. A measure with no verdict has no retest figures that fit.</source>
<translation> Según «%1»%2: el 95 % de las personas con la misma puntuación anterior obtiene después una dentro del intervalo esperado, que tiene en cuenta la práctica y la regresión a la media. Una medida sin veredicto carece de datos de retest adecuados.</translation>
</message>
<message>
<source> The median gap is %1.</source>
<translation> La mediana de los intervalos es %1.</translation>
</message>
<message>
<source> This participant is a member, and was taken out first.</source>
<translation> Este participante forma parte de ella y se excluyó antes.</translation>
</message>
<message>
<source> and </source>
<translation> y </translation>
</message>
<message>
<source> failed in a row</source>
<translation> fallos seguidos</translation>
</message>
<message>
<source>%1 (%2)</source>
<translation>%1 (%2)</translation>
</message>
<message>
<source>%1 (%2). %3</source>
<translation>%1 (%2). %3</translation>
</message>
<message>
<source>%1 (%2, not %3)</source>
<translation>%1 (%2, no %3)</translation>
</message>
<message>
<source>%1 (block)</source>
<translation>%1 (bloque)</translation>
</message>
<message>
<source>%1 (default)</source>
<translation>%1 (predeterminado)</translation>
</message>
<message>
<source>%1 (for passing only)</source>
<translation>%1 (solo para superarlo)</translation>
</message>
<message>
<source>%1 (for points only)</source>
<translation>%1 (solo para puntos)</translation>
</message>
<message>
<source>%1 (invalid)</source>
<translation>%1 (no válido)</translation>
</message>
<message>
<source>%1 (n = %2)</source>
<translation>%1 (n = %2)</translation>
</message>
<message>
<source>%1 (not scored)</source>
<translation>%1 (no puntúa)</translation>
</message>
<message>
<source>%1 (protocol)</source>
<translation>%1 (protocolo)</translation>
</message>
<message>
<source>%1 (visit %2)</source>
<translation>%1 (visita %2)</translation>
</message>
<message>
<source>%1 (visits %2)</source>
<translation>%1 (visitas %2)</translation>
</message>
<message>
<source>%1 / %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<source>%1 and %2</source>
<translation>%1 y %2</translation>
</message>
<message>
<source>%1 at best</source>
<translation>como mucho %1</translation>
</message>
<message>
<source>%1 ball</source>
<translation>%1 bola</translation>
</message>
<message>
<source>%1 balls</source>
<translation>%1 bolas</translation>
</message>
<message>
<source>%1 came before a new subgoal: when another disk had just become the largest out of place. That was so in %2 between moves.</source>
<translation>Pausas antes de una nueva submeta, cuando otro disco acababa de pasar a ser el mayor fuera de su sitio: %1. Eso ocurrió en %2 entre movimientos.</translation>
</message>
<message>
<source>%1 characters or more</source>
<translation>%1 caracteres o más</translation>
</message>
<message>
<source>%1 database</source>
<translation>%1 base de datos</translation>
</message>
<message>
<source>%1 databases</source>
<translation>%1 bases de datos</translation>
</message>
<message>
<source>%1 day</source>
<translation>%1 día</translation>
</message>
<message>
<source>%1 days</source>
<translation>%1 días</translation>
</message>
<message>
<source>%1 disk</source>
<translation>%1 disco</translation>
</message>
<message>
<source>%1 disks</source>
<translation>%1 discos</translation>
</message>
<message>
<source>%1 ended in a move toward the goal.</source>
<translation>Pausas seguidas de un movimiento hacia la meta: %1.</translation>
</message>
<message>
<source>%1 extra moves</source>
<translation>%1 movimientos de más</translation>
</message>
<message>
<source>%1 files</source>
<translation>%1 archivos</translation>
</message>
<message>
<source>%1 forms</source>
<translation>%1 formas</translation>
</message>
<message>
<source>%1 gap</source>
<translation>%1 intervalo</translation>
</message>
<message>
<source>%1 gaps</source>
<translation>%1 intervalos</translation>
</message>
<message>
<source>%1 has declined reliably since %2 (from %3 to %4).</source>
<translation>%1 ha empeorado de forma fiable desde %2 (de %3 a %4).</translation>
</message>
<message>
<source>%1 has improved reliably since %2 (from %3 to %4).</source>
<translation>%1 ha mejorado de forma fiable desde %2 (de %3 a %4).</translation>
</message>
<message>
<source>%1 has not changed reliably since %2 (from %3 to %4).</source>
<translation>%1 no ha cambiado de forma fiable desde %2 (de %3 a %4).</translation>
</message>
<message>
<source>%1 hint</source>
<translation>%1 pista</translation>
</message>
<message>
<source>%1 hints</source>
<translation>%1 pistas</translation>
</message>
<message>
<source>%1 in %2</source>
<translation>%1 en %2</translation>
</message>
<message>
<source>%1 is adjusted by the published corrections; its cut-off is %2.</source>
<translation>%1 se ajusta con las correcciones publicadas; su punto de corte es %2.</translation>
</message>
<message>
<source>%1 is damaged: what is stored is not what was recorded, so it has no scores. It can be recovered from a backup.</source>
<translation>%1 está dañada: lo guardado no es lo que se registró, así que no tiene puntuaciones. Puede recuperarse de una copia de seguridad.</translation>
</message>
<message>
<source>%1 is marked invalid, and left out of the scores: %2</source>
<translation>%1 está marcado como no válido y no puntúa: %2</translation>
</message>
<message>
<source>%1 led toward the goal, and %2 undid the move before.</source>
<translation>Hacia la meta: %1. Deshicieron el movimiento anterior: %2.</translation>
</message>
<message>
<source>%1 minute</source>
<translation>%1 minuto</translation>
</message>
<message>
<source>%1 minutes</source>
<translation>%1 minutos</translation>
</message>
<message>
<source>%1 month</source>
<translation>%1 mes</translation>
</message>
<message>
<source>%1 months</source>
<translation>%1 meses</translation>
</message>
<message>
<source>%1 move</source>
<translation>%1 movimiento</translation>
</message>
<message>
<source>%1 moves</source>
<translation>%1 movimientos</translation>
</message>
<message>
<source>%1 not given</source>
<translation>%1 sin aplicar</translation>
</message>
<message>
<source>%1 not scored</source>
<translation>%1 sin puntuar</translation>
</message>
<message>
<source>%1 of %2</source>
<translation>%1 de %2</translation>
</message>
<message>
<source>%1 of %2 presses (%3) were timed as they happened. This corrected delays of up to %4 ms.</source>
<translation>%1 de %2 pulsaciones (%3) se midieron en el momento de producirse. Esto corrigió retrasos de hasta %4 ms.</translation>
</message>
<message>
<source>%1 of %2 s</source>
<translation>%1 de %2 s</translation>
</message>
<message>
<source>%1 or better</source>
<translation>%1 o mejor</translation>
</message>
<message>
<source>%1 participant</source>
<translation>%1 participante</translation>
</message>
<message>
<source>%1 participants</source>
<translation>%1 participantes</translation>
</message>
<message>
<source>%1 pause</source>
<translation>%1 pausa</translation>
</message>
<message>
<source>%1 pauses</source>
<translation>%1 pausas</translation>
</message>
<message>
<source>%1 people</source>
<translation>%1 personas</translation>
</message>
<message>
<source>%1 problem</source>
<translation>%1 problema</translation>
</message>
<message>
<source>%1 problems</source>
<translation>%1 problemas</translation>
</message>
<message>
<source>%1 s</source>
<translation>%1 s</translation>
</message>
<message>
<source>%1 session</source>
<translation>%1 sesión</translation>
</message>
<message>
<source>%1 sessions</source>
<translation>%1 sesiones</translation>
</message>
<message>
<source>%1 should be read with care: %2.</source>
<translation>%1 debe interpretarse con cautela: %2.</translation>
</message>
<message>
<source>%1 so far</source>
<translation>%1 hasta ahora</translation>
</message>
<message>
<source>%1 test trial</source>
<translation>%1 ensayo de prueba</translation>
</message>
<message>
<source>%1 test trials</source>
<translation>%1 ensayos de prueba</translation>
</message>
<message>
<source>%1 to %2</source>
<translation>%1 a %2</translation>
</message>
<message>
<source>%1 undo</source>
<translation>%1 movimiento deshecho</translation>
</message>
<message>
<source>%1 undos</source>
<translation>%1 movimientos deshechos</translation>
</message>
<message>
<source>%1 violation</source>
<translation>%1 infracción</translation>
</message>
<message>
<source>%1 violations</source>
<translation>%1 infracciones</translation>
</message>
<message>
<source>%1 visit</source>
<translation>%1 visita</translation>
</message>
<message>
<source>%1 visits</source>
<translation>%1 visitas</translation>
</message>
<message>
<source>%1 was %2 (%3).</source>
<translation>%1: %2 (%3).</translation>
</message>
<message>
<source>%1 was %2 for %3 (%4).</source>
<translation>%1: %2, según %3 (%4).</translation>
</message>
<message>
<source>%1 was %3 on %2, and is now %4; without retest norms, that cannot be told from chance or practice.</source>
<translation>%1 era de %3 el %2 y ahora es de %4; sin baremos de retest, no puede distinguirse del azar o de la práctica.</translation>
</message>
<message>
<source>%1 year</source>
<translation>%1 año</translation>
</message>
<message>
<source>%1 years</source>
<translation>%1 años</translation>
</message>
<message>
<source>%1 years of education</source>
<translation>%1 años de escolaridad</translation>
</message>
<message>
<source>%1 · needs %2</source>
<translation>%1 · mín. %2</translation>
</message>
<message>
<source>%1 × %2 at a scale of %3%, and %4 Hz. Of 20 pictures, 19 are drawn within %5 ms.</source>
<translation>%1 × %2 con escala del %3 % y %4 Hz. De 20 imágenes, 19 se dibujan en %5 ms o menos.</translation>
</message>
<message>
<source>%1 – %2, %3 (fewest possible: %4)</source>
<translation>%1 – %2, %3 (mínimo posible: %4)</translation>
</message>
<message>
<source>%1 – marked invalid</source>
<translation>%1 – marcado como no válido</translation>
</message>
<message>
<source>%1 – planning</source>
<translation>%1 – planificando</translation>
</message>
<message>
<source>%1 – towerlab</source>
<translation>%1 – towerlab</translation>
</message>
<message>
<source>%1%</source>
<translation>%1 %</translation>
</message>
<message>
<source>%1, %3 times: %2</source>
<translation>%1, %3 veces: %2</translation>
</message>
<message>
<source>%1, as before</source>
<translation>%1, como antes</translation>
</message>
<message>
<source>%1, attempt %2</source>
<translation>%1, intento %2</translation>
</message>
<message>
<source>%1, each by their first valid session.</source>
<translation>%1, cada uno con su primera sesión válida.</translation>
</message>
<message>
<source>%1, first attempts</source>
<translation>%1, primeros intentos</translation>
</message>
<message>
<source>%1, form %2</source>
<translation>%1, forma %2</translation>
</message>
<message>
<source>%1, with changes that are not saved</source>
<translation>%1, con cambios sin guardar</translation>
</message>
<message>
<source>%1: %2</source>
<translation>%1: %2</translation>
</message>
<message>
<source>&amp;Age</source>
<translation>&amp;Edad</translation>
</message>
<message>
<source>&amp;Age bands</source>
<translation>&amp;Grupos de edad</translation>
</message>
<message>
<source>&amp;Another file…</source>
<translation>&amp;Otro archivo…</translation>
</message>
<message>
<source>&amp;Birth date</source>
<translation>&amp;Fecha de nacimiento</translation>
</message>
<message>
<source>&amp;Code (all else is optional)</source>
<translation>&amp;Código (lo demás es opcional)</translation>
</message>
<message>
<source>&amp;Compare with</source>
<translation>&amp;Comparar con</translation>
</message>
<message>
<source>&amp;Context</source>
<translation>&amp;Contexto</translation>
</message>
<message>
<source>&amp;Copy this block</source>
<translation>&amp;Copiar este bloque</translation>
</message>
<message>
<source>&amp;Date</source>
<translation>&amp;Fecha</translation>
</message>
<message>
<source>&amp;Date order</source>
<translation>&amp;Orden de la fecha</translation>
</message>
<message>
<source>&amp;De-identify: pseudonyms, days for dates, and ages up to 89</source>
<translation>&amp;Desidentificar: seudónimos, días en vez de fechas y edades hasta 89</translation>
</message>
<message>
<source>&amp;Detour moves</source>
<translation>Movimientos de &amp;rodeo</translation>
</message>
<message>
<source>&amp;Encoding</source>
<translation>&amp;Codificación</translation>
</message>
<message>
<source>&amp;Equal codes are the same people</source>
<translation>Los códigos &amp;iguales son las mismas personas</translation>
</message>
<message>
<source>&amp;Fewest moves</source>
<translation>Movimientos &amp;mínimos</translation>
</message>
<message>
<source>&amp;Form</source>
<translation>&amp;Forma</translation>
</message>
<message>
<source>&amp;Format</source>
<translation>&amp;Formato</translation>
</message>
<message>
<source>&amp;Generate problems…</source>
<translation>&amp;Generar problemas…</translation>
</message>
<message>
<source>&amp;Given on</source>
<translation>Se aplica e&amp;n</translation>
</message>
<message>
<source>&amp;Goal’s shape</source>
<translation>Forma de la &amp;meta</translation>
</message>
<message>
<source>&amp;Group</source>
<translation>&amp;Grupo</translation>
</message>
<message>
<source>&amp;Handedness</source>
<translation>&amp;Lateralidad</translation>
</message>
<message>
<source>&amp;Hint</source>
<translation>&amp;Pista</translation>
</message>
<message>
<source>&amp;Intermediate moves</source>
<translation>Movimientos &amp;intermedios</translation>
</message>
<message>
<source>&amp;Keep all that can still be read of the present database</source>
<translation>&amp;Conservar todo lo que aún pueda leerse de la base de datos actual</translation>
</message>
<message>
<source>&amp;Label</source>
<translation>E&amp;tiqueta</translation>
</message>
<message>
<source>&amp;Language</source>
<translation>&amp;Idioma</translation>
</message>
<message>
<source>&amp;Leave out sessions that are damaged</source>
<translation>&amp;Omitir las sesiones dañadas</translation>
</message>
<message>
<source>&amp;Letterhead…</source>
<translation>&amp;Membrete…</translation>
</message>
<message>
<source>&amp;Measure</source>
<translation>&amp;Medida</translation>
</message>
<message>
<source>&amp;Merge into</source>
<translation>&amp;Fusionar con</translation>
</message>
<message>
<source>&amp;Move by move</source>
<translation>&amp;Movimiento a movimiento</translation>
</message>
<message>
<source>&amp;Name</source>
<translation>&amp;Nombre</translation>
</message>
<message>
<source>&amp;New code</source>
<translation>&amp;Nuevo código</translation>
</message>
<message>
<source>&amp;New passphrase</source>
<translation>&amp;Nueva frase de acceso</translation>
</message>
<message>
<source>&amp;Next problem</source>
<translation>&amp;Siguiente problema</translation>
</message>
<message>
<source>&amp;Note</source>
<translation>&amp;Nota</translation>
</message>
<message>
<source>&amp;Notes, which may say who someone is</source>
<translation>&amp;Notas, que pueden identificar a alguien</translation>
</message>
<message>
<source>&amp;Number of forms</source>
<translation>&amp;Número de formas</translation>
</message>
<message>
<source>&amp;Once more</source>
<translation>&amp;Otra vez</translation>
</message>
<message>
<source>&amp;Outcome</source>
<translation>&amp;Resultado</translation>
</message>
<message>
<source>&amp;Participant</source>
<translation>&amp;Participante</translation>
</message>
<message>
<source>&amp;Participant’s code</source>
<translation>Código del &amp;participante</translation>
</message>
<message>
<source>&amp;Passphrase</source>
<translation>&amp;Frase de acceso</translation>
</message>
<message>
<source>&amp;Prefix</source>
<translation>&amp;Prefijo</translation>
</message>
<message>
<source>&amp;Present passphrase</source>
<translation>Frase de acceso &amp;actual</translation>
</message>
<message>
<source>&amp;Puzzle</source>
<translation>&amp;Torre</translation>
</message>
<message>
<source>&amp;Puzzle, if not named</source>
<translation>&amp;Torre, si no se indica</translation>
</message>
<message>
<source>&amp;Reason</source>
<translation>&amp;Motivo</translation>
</message>
<message>
<source>&amp;Reason (needed)</source>
<translation>&amp;Motivo (necesario)</translation>
</message>
<message>
<source>&amp;Reason for referral</source>
<translation>&amp;Motivo de derivación</translation>
</message>
<message>
<source>&amp;Record number</source>
<translation>N.º de &amp;historia</translation>
</message>
<message>
<source>&amp;Remove</source>
<translation>&amp;Quitar</translation>
</message>
<message>
<source>&amp;Resume</source>
<translation>&amp;Reanudar</translation>
</message>
<message>
<source>&amp;Sample</source>
<translation>M&amp;uestra</translation>
</message>
<message>
<source>&amp;Save</source>
<translation>&amp;Guardar</translation>
</message>
<message>
<source>&amp;Seed</source>
<translation>&amp;Semilla</translation>
</message>
<message>
<source>&amp;Show the solution, or stop it</source>
<translation>Mostrar o detener la &amp;solución</translation>
</message>
<message>
<source>&amp;Since</source>
<translation>&amp;Desde</translation>
</message>
<message>
<source>&amp;Status</source>
<translation>&amp;Estado</translation>
</message>
<message>
<source>&amp;Test</source>
<translation>&amp;Prueba</translation>
</message>
<message>
<source>&amp;Test someone</source>
<translation>&amp;Evaluar a alguien</translation>
</message>
<message>
<source>&amp;Text</source>
<translation>&amp;Texto</translation>
</message>
<message>
<source>&amp;That station’s</source>
<translation>La de &amp;esa estación</translation>
</message>
<message>
<source>&amp;Their passphrase</source>
<translation>&amp;Su frase de acceso</translation>
</message>
<message>
<source>&amp;Title</source>
<translation>&amp;Título</translation>
</message>
<message>
<source>&amp;To</source>
<translation>&amp;Hasta</translation>
</message>
<message>
<source>&amp;Totals only</source>
<translation>Solo &amp;totales</translation>
</message>
<message>
<source>&amp;Trials planned</source>
<translation>&amp;Ensayos previstos</translation>
</message>
<message>
<source>&amp;Undo</source>
<translation>&amp;Deshacer</translation>
</message>
<message>
<source>&amp;Unlock</source>
<translation>&amp;Desbloquear</translation>
</message>
<message>
<source>&amp;What</source>
<translation>&amp;Qué</translation>
</message>
<message>
<source>&amp;Whose is it?</source>
<translation>¿De &amp;quién es?</translation>
</message>
<message>
<source>&amp;Withdraw it altogether</source>
<translation>&amp;Retirarla por completo</translation>
</message>
<message>
<source>&amp;Years of education</source>
<translation>&amp;Años de escolaridad</translation>
</message>
<message>
<source>(encrypted)</source>
<translation>(cifrado)</translation>
</message>
<message>
<source>(none)</source>
<translation>(vacío)</translation>
</message>
<message>
<source>* Unusual at the 5% level. Among several scores, a healthy person often has one that is.</source>
<translation>* Inusual al nivel del 5 %. Entre varias puntuaciones, una persona sana suele tener alguna así.</translation>
</message>
<message>
<source>, and so few people cannot show it to be unusual</source>
<translation>, y tan pocas personas no pueden mostrar que sea inusual</translation>
</message>
<message>
<source>, in seconds</source>
<translation>, en segundos</translation>
</message>
<message>
<source>, of whom %1 were retested</source>
<translation>, de las que %1 repitieron la prueba</translation>
</message>
<message>
<source>, or </source>
<translation>, o </translation>
</message>
<message>
<source>, simulated</source>
<translation>, simulado</translation>
</message>
<message>
<source>, with %1</source>
<translation>, con %1</translation>
</message>
<message>
<source>, with no covariates</source>
<translation>, sin covariables</translation>
</message>
<message>
<source>, without the notes</source>
<translation>, sin las notas</translation>
</message>
<message>
<source>1 extra move</source>
<translation>1 movimiento de más</translation>
</message>
<message>
<source>1954-03-28, or 28 March 1954</source>
<translation>1954-03-28 (año-mes-día)</translation>
</message>
<message>
<source>&lt;1%</source>
<translation>&lt;1 %</translation>
</message>
<message>
<source>A &amp;corrected log replaces the stored one</source>
<translation>Un registro &amp;corregido sustituye al guardado</translation>
</message>
<message>
<source>A &amp;list replaces their details</source>
<translation>Una &amp;lista sustituye sus datos</translation>
</message>
<message>
<source>A 2-disk practice, then full towers of 3, 4 and 5 disks, with no limits.</source>
<translation>Una práctica con 2 discos y luego torres completas de 3, 4 y 5 discos, sin límites.</translation>
</message>
<message>
<source>A backup is made each day, on the same disk. Make one on another disk too.</source>
<translation>Cada día se hace una copia en el mismo disco. Haga también una en otro.</translation>
</message>
<message>
<source>A block or a trial can set its own instead. Point at a field for its meaning.</source>
<translation>Un bloque o un ensayo puede fijar los suyos. Señale un campo para ver su significado.</translation>
</message>
<message>
<source>A code, not a name</source>
<translation>Un código, no un nombre</translation>
</message>
<message>
<source>A correction grid</source>
<translation>Una tabla de corrección</translation>
</message>
<message>
<source>A cross is shown for this long before the trial.</source>
<translation>Durante este tiempo se muestra una cruz antes del ensayo.</translation>
</message>
<message>
<source>A cross is shown for this long between a run’s first trigger and its first block.</source>
<translation>Durante este tiempo se muestra una cruz entre el primer disparo de una serie y su primer bloque.</translation>
</message>
<message>
<source>A demonstration and practice, 12 four-disk problems of 3 to 15 moves with 3 minutes for each, and a short motor baseline. It stops after three unsolved problems in a row.</source>
<translation>Demostración y práctica, 12 problemas de cuatro discos y de 3 a 15 movimientos con 3 minutos cada uno, y una breve línea base motora. Termina tras tres problemas seguidos sin resolver.</translation>
</message>
<message>
<source>A demonstration and practice, then 12 problems of 4 to 7 moves, with the fewest moves shown and a minute for each. It stops after three unsolved problems in a row.</source>
<translation>Demostración y práctica, y luego 12 problemas de 4 a 7 movimientos, con el mínimo a la vista y un minuto cada uno. Termina tras tres problemas seguidos sin resolver.</translation>
</message>
<message>
<source>A failed attempt sets the count of passes back to 0.</source>
<translation>Un intento fallido devuelve a 0 la cuenta de éxitos.</translation>
</message>
<message>
<source>A failed trial comes again until they are used up. For practice, type: until passed</source>
<translation>Un ensayo fallido se repite hasta agotarlos. Para la práctica, escriba: hasta superarlo</translation>
</message>
<message>
<source>A larger disk cannot go on a smaller one.</source>
<translation>Un disco mayor no puede ir sobre uno menor.</translation>
</message>
<message>
<source>A motor baseline replays no more moves than this, in all.</source>
<translation>Una línea base motora repite como máximo estos movimientos en total.</translation>
</message>
<message>
<source>A motor baseline replays no more trials than this.</source>
<translation>Una línea base motora repite como máximo estos ensayos.</translation>
</message>
<message>
<source>A new code adds a participant.</source>
<translation>Un código nuevo añade un participante.</translation>
</message>
<message>
<source>A new participant.</source>
<translation>Un participante nuevo.</translation>
</message>
<message>
<source>A new participant. Did you mean %1?</source>
<translation>Un participante nuevo. ¿Quiso decir %1?</translation>
</message>
<message>
<source>A one-minute test of its clock, input, screen and disk. Do it once before you test anyone.</source>
<translation>Una comprobación de un minuto del reloj, la entrada, la pantalla y el disco. Hágala una vez antes de evaluar a nadie.</translation>
</message>
<message>
<source>A participant’s is asked once, and a session’s at every visit.</source>
<translation>La del participante se pide una vez, y la de la sesión en cada visita.</translation>
</message>
<message>
<source>A pass is</source>
<translation>Se supera con</translation>
</message>
<message>
<source>A passphrase locks towerlab, and encrypts names and notes. The audit trail says who did what.</source>
<translation>Una frase de acceso bloquea el programa y cifra nombres y notas. El registro de auditoría dice quién hizo qué.</translation>
</message>
<message>
<source>A percentile is the share of the reference group who did worse; the shaded band is the average range.</source>
<translation>Un percentil es la parte del grupo de referencia que rindió peor; la franja sombreada es el rango medio.</translation>
</message>
<message>
<source>A practice, then full towers of 3 to 7 disks on four pegs, which take 5 to 25 moves, with five minutes for each. It stops after two unsolved towers in a row.</source>
<translation>Una práctica y luego torres completas de 3 a 7 discos en cuatro varillas, que requieren de 5 a 25 movimientos, con cinco minutos cada una. Termina tras dos torres seguidas sin resolver.</translation>
</message>
<message>
<source>A practice, then the same four-disk tower eight times, with the moves taken and the fewest possible shown after each. Read it trial by trial: the condition column numbers the repetitions.</source>
<translation>Una práctica y luego ocho veces la misma torre de cuatro discos, mostrando tras cada una los movimientos hechos y el mínimo posible. Léala ensayo a ensayo: la columna condition numera las repeticiones.</translation>
</message>
<message>
<source>A problem that is now marked invalid may have set off that rule.</source>
<translation>Un problema ahora marcado como no válido pudo activar ese criterio.</translation>
</message>
<message>
<source>A put-&amp;back counts as a move</source>
<translation>&amp;Devolver una pieza cuenta como movimiento</translation>
</message>
<message>
<source>A regression equation</source>
<translation>Una ecuación de regresión</translation>
</message>
<message>
<source>A rest follows the block, and the participant ends it.</source>
<translation>Tras el bloque hay un descanso, que termina el participante.</translation>
</message>
<message>
<source>A rest of this length follows the block.</source>
<translation>Tras el bloque hay un descanso de esta duración.</translation>
</message>
<message>
<source>A reversal undoes the move before. A corrected move came just after a violation or a put-back.</source>
<translation>Una inversión deshace el movimiento anterior. Un movimiento corregido vino justo tras una infracción o una devolución.</translation>
</message>
<message>
<source>A right answer usually took %1.</source>
<translation>Una respuesta correcta solía tardar %1.</translation>
</message>
<message>
<source>A row for each condition and level</source>
<translation>Una fila por condición y nivel</translation>
</message>
<message>
<source>A row for each event</source>
<translation>Una fila por evento</translation>
</message>
<message>
<source>A row for each group. Write years like 60-69 or 80+, and sex as f or m. Leave empty what the table does not divide by.</source>
<translation>Una fila por grupo. Escriba los años como 60-69 u 80+, y el sexo como f o m. Deje vacío lo que la tabla no distingue.</translation>
</message>
<message>
<source>A row for each move</source>
<translation>Una fila por movimiento</translation>
</message>
<message>
<source>A row for each participant</source>
<translation>Una fila por participante</translation>
</message>
<message>
<source>A row for each session</source>
<translation>Una fila por sesión</translation>
</message>
<message>
<source>A row for each trial</source>
<translation>Una fila por ensayo</translation>
</message>
<message>
<source>A rule is broken again</source>
<translation>Vuelve a infringir una regla</translation>
</message>
<message>
<source>A rule was broken in %1.</source>
<translation>Se infringió una regla en %1.</translation>
</message>
<message>
<source>A second press on the same peg within this time is logged, and ignored.</source>
<translation>Una segunda pulsación en la misma varilla dentro de este tiempo se registra y se ignora.</translation>
</message>
<message>
<source>A session cannot begin without it.</source>
<translation>Sin ella no puede empezar una sesión.</translation>
</message>
<message>
<source>A session is damaged.</source>
<translation>Hay una sesión dañada.</translation>
</message>
<message>
<source>A shortest path begins with %1.</source>
<translation>Un camino mínimo empieza con %1.</translation>
</message>
<message>
<source>A table or a protocol, if the logs lack them</source>
<translation>Una tabla o un protocolo, si faltan en los registros</translation>
</message>
<message>
<source>A visit is compared with the newest set that fits it, unless you choose another on the person’s page.</source>
<translation>Cada visita se compara con el baremo más reciente que le corresponda, salvo que elija otro en la página de la persona.</translation>
</message>
<message>
<source>A wooden tower</source>
<translation>Torre de madera</translation>
</message>
<message>
<source>A/B/C or 1/2/3</source>
<translation>A/B/C o 1/2/3</translation>
</message>
<message>
<source>About towerlab</source>
<translation>Acerca de towerlab</translation>
</message>
<message>
<source>Above the board</source>
<translation>Encima del tablero</translation>
</message>
<message>
<source>Add a &amp;demonstration</source>
<translation>Añadir una &amp;demostración</translation>
</message>
<message>
<source>Add a &amp;motor baseline</source>
<translation>Añadir una línea base &amp;motora</translation>
</message>
<message>
<source>Add a &amp;practice</source>
<translation>Añadir una &amp;práctica</translation>
</message>
<message>
<source>Add a &amp;trial</source>
<translation>Añadir un &amp;ensayo</translation>
</message>
<message>
<source>Add a block</source>
<translation>Añadir bloque</translation>
</message>
<message>
<source>Add a norm set</source>
<translation>Añadir un baremo</translation>
</message>
<message>
<source>Add a note</source>
<translation>Añadir nota</translation>
</message>
<message>
<source>Add a test &amp;block</source>
<translation>Añadir un &amp;bloque de prueba</translation>
</message>
<message>
<source>Add a trial</source>
<translation>Añadir ensayo</translation>
</message>
<message>
<source>Add an &amp;attempt</source>
<translation>Añadir un &amp;intento</translation>
</message>
<message>
<source>Add norms</source>
<translation>Añadir baremos</translation>
</message>
<message>
<source>Add people whose code was erased &amp;here</source>
<translation>Añadir personas cuyo código se borró &amp;aquí</translation>
</message>
<message>
<source>Add the &amp;appendix</source>
<translation>Añadir el &amp;anexo</translation>
</message>
<message>
<source>Add the norms</source>
<translation>Añadir el baremo</translation>
</message>
<message>
<source>Add the person first, and then start a test. Their visits, scores and reports will be here.</source>
<translation>Añada primero a la persona y luego inicie una prueba. Aquí estarán sus visitas, puntuaciones e informes.</translation>
</message>
<message>
<source>Add the problems</source>
<translation>Añadir los problemas</translation>
</message>
<message>
<source>Add the sessions and corrections of other stations to this database.</source>
<translation>Añada a esta base de datos las sesiones y correcciones de otras estaciones.</translation>
</message>
<message>
<source>Add to the favourites</source>
<translation>Añadir a favoritas</translation>
</message>
<message>
<source>Added a norm set</source>
<translation>Añadió un baremo</translation>
</message>
<message>
<source>Added a note</source>
<translation>Añadió una nota</translation>
</message>
<message>
<source>Added a participant</source>
<translation>Añadió un participante</translation>
</message>
<message>
<source>Added to the count for each broken rule.</source>
<translation>Se suma al recuento por cada infracción.</translation>
</message>
<message>
<source>Added {} and {}.</source>
<translation>Se añadieron {} y {}.</translation>
</message>
<message>
<source>Add…</source>
<translation>Añadir…</translation>
</message>
<message>
<source>Adjusted %1</source>
<translation>Ajustada %1</translation>
</message>
<message>
<source>Adopt a merged station’s names and notes</source>
<translation>Adoptar los nombres y notas de una estación fusionada</translation>
</message>
<message>
<source>Adopted another station’s encrypted text</source>
<translation>Adoptó el texto cifrado de otra estación</translation>
</message>
<message>
<source>Adults who know the usual puzzle. Planning on a less familiar board.</source>
<translation>Adultos que conocen la torre habitual. Planificación en un tablero menos familiar.</translation>
</message>
<message>
<source>Adults who tire quickly. A first look at planning, not a full assessment.</source>
<translation>Adultos que se cansan pronto. Un primer vistazo a la planificación, no una evaluación completa.</translation>
</message>
<message>
<source>Adults, and teaching. Full towers with no limits. Gives moves and times.</source>
<translation>Adultos y docencia. Torres completas sin límites. Da movimientos y tiempos.</translation>
</message>
<message>
<source>Adults. Planning a few moves ahead, with a minute for each problem.</source>
<translation>Adultos. Planificar varios movimientos, con un minuto por problema.</translation>
</message>
<message>
<source>Adults. Planning at rising difficulty, rule violations and hand speed.</source>
<translation>Adultos. Planificación con dificultad creciente, infracciones y velocidad manual.</translation>
</message>
<message>
<source>Adults. Planning in the head, with almost no movement. Gives right answers and their times.</source>
<translation>Adultos. Planificación mental, casi sin movimiento. Da las respuestas correctas y sus tiempos.</translation>
</message>
<message>
<source>Adults. Short problems with three attempts at each. Gives points, up to 36.</source>
<translation>Adultos. Problemas cortos con tres intentos cada uno. Da hasta 36 puntos.</translation>
</message>
<message>
<source>Adults. The same tower eight times. Shows whether moves and time fall with practice.</source>
<translation>Adultos. La misma torre ocho veces. Muestra si los movimientos y el tiempo bajan con la práctica.</translation>
</message>
<message>
<source>After a long silence</source>
<translation>Tras un largo silencio</translation>
</message>
<message>
<source>After surgery</source>
<translation>Después de la cirugía</translation>
</message>
<message>
<source>After too many failures, the stopping rule left out %1, which the scores take as unsolved.</source>
<translation>Tras demasiados fallos, la regla de terminación omitió %1, lo que cuenta como no resuelto.</translation>
</message>
<message>
<source>Against norms</source>
<translation>Frente a baremos</translation>
</message>
<message>
<source>Age</source>
<translation>Edad</translation>
</message>
<message>
<source>Age and background</source>
<translation>Edad y antecedentes</translation>
</message>
<message>
<source>Age bands</source>
<translation>Grupos de edad</translation>
</message>
<message>
<source>All</source>
<translation>Todos</translation>
</message>
<message>
<source>All attempts</source>
<translation>Todos los intentos</translation>
</message>
<message>
<source>All files (*)</source>
<translation>Todos los archivos (*)</translation>
</message>
<message>
<source>All scores, and the path and timeline of each problem</source>
<translation>Todas las puntuaciones, y el camino y la cronología de cada problema</translation>
</message>
<message>
<source>All the time spent, divided by the moves made. It includes the speed of the hand.</source>
<translation>Todo el tiempo empleado, dividido entre los movimientos. Incluye la velocidad manual.</translation>
</message>
<message>
<source>All the visits of %1 get the new code. If only one visit is another person’s, move that visit instead.</source>
<translation>Todas las visitas de %1 reciben el nuevo código. Si solo una visita es de otra persona, mueva esa visita.</translation>
</message>
<message>
<source>All three</source>
<translation>Las tres</translation>
</message>
<message>
<source>All visits</source>
<translation>Todas las visitas</translation>
</message>
<message>
<source>Allow restart</source>
<translation>Permitir reiniciar</translation>
</message>
<message>
<source>Also rest every</source>
<translation>Descanso también cada</translation>
</message>
<message>
<source>Amend</source>
<translation>Enmendar</translation>
</message>
<message>
<source>Amend or withdraw a note</source>
<translation>Enmendar o retirar una nota</translation>
</message>
<message>
<source>Amended a note</source>
<translation>Enmendó una nota</translation>
</message>
<message>
<source>An interrupted session cannot be resumed: {}.</source>
<translation>No se puede reanudar una sesión interrumpida: {}.</translation>
</message>
<message>
<source>And %1 more.</source>
<translation>Y %1 más.</translation>
</message>
<message>
<source>Another database</source>
<translation>Otra base de datos</translation>
</message>
<message>
<source>Another table</source>
<translation>Otra tabla</translation>
</message>
<message>
<source>Answer</source>
<translation>Respuesta</translation>
</message>
<message>
<source>Answered %1</source>
<translation>Respondió %1</translation>
</message>
<message>
<source>Answers %1</source>
<translation>Responde %1</translation>
</message>
<message>
<source>Any</source>
<translation>Cualquiera</translation>
</message>
<message>
<source>Any day</source>
<translation>Cualquier día</translation>
</message>
<message>
<source>Any day, or one like 2026-03-04</source>
<translation>Cualquiera, o p. ej. 2026-03-04</translation>
</message>
<message>
<source>Any label, for those of its trials that have none of their own.</source>
<translation>Cualquier etiqueta, para los ensayos que no tengan una propia.</translation>
</message>
<message>
<source>Any label. It is copied to the table of trials.</source>
<translation>Cualquier etiqueta. Se copia a la tabla de ensayos.</translation>
</message>
<message>
<source>Any solution, or only one in the fewest moves.</source>
<translation>Cualquier solución, o solo una con el mínimo de movimientos.</translation>
</message>
<message>
<source>Any, or like 1, or 0, 1</source>
<translation>Cualquiera, o como 1, o 0, 1</translation>
</message>
<message>
<source>Appears in the exports.</source>
<translation>Figura en las exportaciones.</translation>
</message>
<message>
<source>Appears in the exports. Give each protocol its own.</source>
<translation>Figura en las exportaciones. Dé a cada protocolo el suyo.</translation>
</message>
<message>
<source>Appendix: all scores</source>
<translation>Anexo: todas las puntuaciones</translation>
</message>
<message>
<source>Ar&amp;m</source>
<translation>Ra&amp;ma</translation>
</message>
<message>
<source>Arabic</source>
<translation>Árabe</translation>
</message>
<message>
<source>Arms: orders of blocks and forms</source>
<translation>Ramas: órdenes de bloques y formas</translation>
</message>
<message>
<source>As at start-up</source>
<translation>Como al iniciar</translation>
</message>
<message>
<source>As before: %1</source>
<translation>Como antes: %1</translation>
</message>
<message>
<source>As last time</source>
<translation>Como la última vez</translation>
</message>
<message>
<source>As last time, unless you change it</source>
<translation>Como la última vez, salvo que lo cambie</translation>
</message>
<message>
<source>As listed</source>
<translation>Como en la lista</translation>
</message>
<message>
<source>As named</source>
<translation>Según su nombre</translation>
</message>
<message>
<source>As the file shows</source>
<translation>Según el archivo</translation>
</message>
<message>
<source>At a steady pace</source>
<translation>A ritmo constante</translation>
</message>
<message>
<source>At ceiling</source>
<translation>En el techo</translation>
</message>
<message>
<source>At floor</source>
<translation>En el suelo</translation>
</message>
<message>
<source>At floor / ceiling</source>
<translation>Suelo / techo</translation>
</message>
<message>
<source>At “Thank you”, %1 leads to the results.</source>
<translation>En «Gracias», %1 lleva a los resultados.</translation>
</message>
<message>
<source>Attempts</source>
<translation>Intentos</translation>
</message>
<message>
<source>Attempts to make a move that the rules forbid.</source>
<translation>Intentos de hacer un movimiento que las reglas prohíben.</translation>
</message>
<message>
<source>Audit trail</source>
<translation>Registro de auditoría</translation>
</message>
<message>
<source>BIDS folder</source>
<translation>Carpeta BIDS</translation>
</message>
<message>
<source>Back</source>
<translation>Volver</translation>
</message>
<message>
<source>Back to my database</source>
<translation>Volver a mi base de datos</translation>
</message>
<message>
<source>Back to the &amp;main window</source>
<translation>Volver a la ventana &amp;principal</translation>
</message>
<message>
<source>Back up to which file? Choose another disk</source>
<translation>¿En qué archivo se guarda la copia? Elija otro disco</translation>
</message>
<message>
<source>Back up…</source>
<translation>Hacer una copia…</translation>
</message>
<message>
<source>Backed up sessions: %1</source>
<translation>Copió sesiones: %1</translation>
</message>
<message>
<source>Backing up…</source>
<translation>Copiando…</translation>
</message>
<message>
<source>Backup</source>
<translation>Copia de seguridad</translation>
</message>
<message>
<source>Backups</source>
<translation>Copias de seguridad</translation>
</message>
<message>
<source>Balls</source>
<translation>Bolas</translation>
</message>
<message>
<source>Balls can stand on pegs, or hang in stockings.</source>
<translation>Las bolas pueden ir en varillas o colgar en bolsas.</translation>
</message>
<message>
<source>Baltic</source>
<translation>Báltico</translation>
</message>
<message>
<source>Before surgery</source>
<translation>Antes de la cirugía</translation>
</message>
<message>
<source>Before the first move</source>
<translation>Antes de empezar</translation>
</message>
<message>
<source>Begin</source>
<translation>Comenzar</translation>
</message>
<message>
<source>Belongs to</source>
<translation>Pertenece a</translation>
</message>
<message>
<source>Beside the board</source>
<translation>Junto al tablero</translation>
</message>
<message>
<source>Birth date</source>
<translation>Fecha de nacimiento</translation>
</message>
<message>
<source>Bishop's 13 Hanoi problems</source>
<translation>Los 13 problemas de Hanói de Bishop</translation>
</message>
<message>
<source>Block</source>
<translation>Bloque</translation>
</message>
<message>
<source>Blocks and trials</source>
<translation>Bloques y ensayos</translation>
</message>
<message>
<source>Blocks with the same number wait for one trigger, and keep to a schedule from it.</source>
<translation>Los bloques con el mismo número esperan un disparo y siguen desde él un horario fijo.</translation>
</message>
<message>
<source>Block’s time limit (s)</source>
<translation>Límite del bloque (s)</translation>
</message>
<message>
<source>Board</source>
<translation>Tablero</translation>
</message>
<message>
<source>Both</source>
<translation>Ambas</translation>
</message>
<message>
<source>Both had the same form.</source>
<translation>Ambas tuvieron la misma forma.</translation>
</message>
<message>
<source>Brackets say where an inherited value comes from. Point at a field for its meaning.</source>
<translation>Los paréntesis indican de dónde se hereda un valor. Señale un campo para ver su significado.</translation>
</message>
<message>
<source>Breaks a rule</source>
<translation>Infringe una regla</translation>
</message>
<message>
<source>Breaks: %1</source>
<translation>Descansos: %1</translation>
</message>
<message>
<source>Build</source>
<translation>Crear</translation>
</message>
<message>
<source>Build from the people in this database…</source>
<translation>Crear con las personas de esta base de datos…</translation>
</message>
<message>
<source>Build norms</source>
<translation>Crear un baremo</translation>
</message>
<message>
<source>Building…</source>
<translation>Creando…</translation>
</message>
<message>
<source>By code</source>
<translation>Por código</translation>
</message>
<message>
<source>By difficulty</source>
<translation>Por dificultad</translation>
</message>
<message>
<source>By difficulty, at the first attempt</source>
<translation>Por dificultad, en el primer intento</translation>
</message>
<message>
<source>By name</source>
<translation>Por nombre</translation>
</message>
<message>
<source>C&amp;olumns and units</source>
<translation>C&amp;olumnas y unidades</translation>
</message>
<message>
<source>CSV</source>
<translation>CSV</translation>
</message>
<message>
<source>CSV for this computer’s Excel</source>
<translation>CSV para el Excel de este equipo</translation>
</message>
<message>
<source>Cancel</source>
<translation>Cancelar</translation>
</message>
<message>
<source>Carry</source>
<translation>Trasladar</translation>
</message>
<message>
<source>Central European</source>
<translation>Centroeuropeo</translation>
</message>
<message>
<source>Chance of one as poor</source>
<translation>Prob. de una tan baja</translation>
</message>
<message>
<source>Change</source>
<translation>Cambio</translation>
</message>
<message>
<source>Change it</source>
<translation>Cambiarlo</translation>
</message>
<message>
<source>Change since earlier visits</source>
<translation>Cambio desde visitas anteriores</translation>
</message>
<message>
<source>Change the code</source>
<translation>Cambiar el código</translation>
</message>
<message>
<source>Change the code…</source>
<translation>Cambiar el código…</translation>
</message>
<message>
<source>Change the passphrase</source>
<translation>Cambiar la frase de acceso</translation>
</message>
<message>
<source>Changed a code</source>
<translation>Cambió un código</translation>
</message>
<message>
<source>Changed study variables: %1</source>
<translation>Cambió variables del estudio: %1</translation>
</message>
<message>
<source>Changed the passphrase</source>
<translation>Cambió la frase de acceso</translation>
</message>
<message>
<source>Change…</source>
<translation>Cambiar…</translation>
</message>
<message>
<source>Check a case against the source</source>
<translation>Compruebe un caso con la fuente</translation>
</message>
<message>
<source>Check of this computer</source>
<translation>Comprobación de este equipo</translation>
</message>
<message>
<source>Check the database</source>
<translation>Comprobar la base de datos</translation>
</message>
<message>
<source>Check the field “%1”.</source>
<translation>Compruebe el campo «%1».</translation>
</message>
<message>
<source>Check this computer</source>
<translation>Comprobar este equipo</translation>
</message>
<message>
<source>Checking…</source>
<translation>Comprobando…</translation>
</message>
<message>
<source>Children and adults. Shortest solutions at rising levels. Gives the highest level passed.</source>
<translation>Niños y adultos. Soluciones mínimas en niveles crecientes. Da el nivel más alto superado.</translation>
</message>
<message>
<source>Children. Simple words, two attempts and no clock. Gives the highest level passed.</source>
<translation>Niños. Palabras sencillas, dos intentos y sin reloj. Da el nivel más alto superado.</translation>
</message>
<message>
<source>Chinese</source>
<translation>chino</translation>
</message>
<message>
<source>Choice from a list</source>
<translation>Opción de una lista</translation>
</message>
<message>
<source>Choices</source>
<translation>Opciones</translation>
</message>
<message>
<source>Choose</source>
<translation>Elegir</translation>
</message>
<message>
<source>Choose a folder…</source>
<translation>Elegir una carpeta…</translation>
</message>
<message>
<source>Choose a picture…</source>
<translation>Elegir una imagen…</translation>
</message>
<message>
<source>Choose one to replay it</source>
<translation>Elija uno para reproducirlo</translation>
</message>
<message>
<source>Choose someone from the list, or add a new participant.</source>
<translation>Elija a alguien de la lista o añada un participante.</translation>
</message>
<message>
<source>Choose someone in the list first.</source>
<translation>Elija primero a alguien de la lista.</translation>
</message>
<message>
<source>Choose the logo</source>
<translation>Elegir el logotipo</translation>
</message>
<message>
<source>Choose…</source>
<translation>Elegir…</translation>
</message>
<message>
<source>Chosen</source>
<translation>Elegida</translation>
</message>
<message>
<source>Citation</source>
<translation>Cita</translation>
</message>
<message>
<source>Clinician’s impression</source>
<translation>Impresión clínica</translation>
</message>
<message>
<source>Clock</source>
<translation>Reloj</translation>
</message>
<message>
<source>Close</source>
<translation>Cerrar</translation>
</message>
<message>
<source>Code</source>
<translation>Código</translation>
</message>
<message>
<source>Code changed</source>
<translation>Código cambiado</translation>
</message>
<message>
<source>Colours</source>
<translation>Colores</translation>
</message>
<message>
<source>Columns and units</source>
<translation>Columnas y unidades</translation>
</message>
<message>
<source>Compared with “%1”</source>
<translation>Comparado con «%1»</translation>
</message>
<message>
<source>Completed</source>
<translation>Completada</translation>
</message>
<message>
<source>Condition</source>
<translation>Condición</translation>
</message>
<message>
<source>Context</source>
<translation>Contexto</translation>
</message>
<message>
<source>Continue</source>
<translation>Continuar</translation>
</message>
<message>
<source>Control %1</source>
<translation>Control %1</translation>
</message>
<message>
<source>Control problems right: %1 of %2</source>
<translation>Problemas de control correctos: %1 de %2</translation>
</message>
<message>
<source>Copied %1 to %2, and checked the copy.</source>
<translation>Se copió %1 en %2 y se comprobó la copia.</translation>
</message>
<message>
<source>Copy</source>
<translation>Copiar</translation>
</message>
<message>
<source>Copy the scores</source>
<translation>Copiar las puntuaciones</translation>
</message>
<message>
<source>Copy the table in your spreadsheet first, with its headings.</source>
<translation>Copie primero la tabla en su hoja de cálculo, con sus encabezados.</translation>
</message>
<message>
<source>Correct</source>
<translation>Corregir</translation>
</message>
<message>
<source>Correct the entry</source>
<translation>Corregir lo introducido</translation>
</message>
<message>
<source>Correct the entry: %1</source>
<translation>Corregir lo introducido: %1</translation>
</message>
<message>
<source>Correct the visit</source>
<translation>Corregir la visita</translation>
</message>
<message>
<source>Corrected a date</source>
<translation>Corrigió una fecha</translation>
</message>
<message>
<source>Corrected a label</source>
<translation>Corrigió una etiqueta</translation>
</message>
<message>
<source>Corrected an age</source>
<translation>Corrigió una edad</translation>
</message>
<message>
<source>Corrected an entry</source>
<translation>Corrigió datos introducidos</translation>
</message>
<message>
<source>Corrected an examiner</source>
<translation>Corrigió un examinador</translation>
</message>
<message>
<source>Corrections</source>
<translation>Correcciones</translation>
</message>
<message>
<source>Count put-backs</source>
<translation>Contar devoluciones</translation>
</message>
<message>
<source>Counts the moves</source>
<translation>Cuenta los movimientos</translation>
</message>
<message>
<source>Counts the pieces</source>
<translation>Cuenta las piezas</translation>
</message>
<message>
<source>Cronbach’s alpha (95%)</source>
<translation>Alfa de Cronbach (95 %)</translation>
</message>
<message>
<source>Cross before (s)</source>
<translation>Cruz previa (s)</translation>
</message>
<message>
<source>Ctrl+Page Up and Ctrl+Page Down</source>
<translation>Ctrl+Re Pág y Ctrl+Av Pág</translation>
</message>
<message>
<source>Ctrl+Shift and P pauses, G gives up, S skips, R repeats, N writes a note, M marks the moment.</source>
<translation>Ctrl+Mayús y P pausa, G abandona, S salta, R repite, N escribe una nota, M marca el momento.</translation>
</message>
<message>
<source>Cyrillic</source>
<translation>Cirílico</translation>
</message>
<message>
<source>Damage</source>
<translation>Daños</translation>
</message>
<message>
<source>Damaged</source>
<translation>Dañada</translation>
</message>
<message>
<source>Data</source>
<translation>Datos</translation>
</message>
<message>
<source>Databases (*.db)</source>
<translation>Bases de datos (*.db)</translation>
</message>
<message>
<source>Date</source>
<translation>Fecha</translation>
</message>
<message>
<source>Date, age, examiner or label…</source>
<translation>Fecha, edad, examinador o etiqueta…</translation>
</message>
<message>
<source>Day first</source>
<translation>Primero el día</translation>
</message>
<message>
<source>Demonstration</source>
<translation>Demostración</translation>
</message>
<message>
<source>Demonstration %1</source>
<translation>Demostración %1</translation>
</message>
<message>
<source>Demonstrations in steps</source>
<translation>Demostraciones paso a paso</translation>
</message>
<message>
<source>Description</source>
<translation>Descripción</translation>
</message>
<message>
<source>Details…</source>
<translation>Datos…</translation>
</message>
<message>
<source>Detours</source>
<translation>Rodeos</translation>
</message>
<message>
<source>Difference (95%)</source>
<translation>Diferencia (95 %)</translation>
</message>
<message>
<source>Direction</source>
<translation>Dirección</translation>
</message>
<message>
<source>Discard</source>
<translation>Descartar</translation>
</message>
<message>
<source>Discard as a false start</source>
<translation>Descartar como inicio en falso</translation>
</message>
<message>
<source>Discard as a false start…</source>
<translation>Descartar como inicio en falso…</translation>
</message>
<message>
<source>Discard it</source>
<translation>Descartar</translation>
</message>
<message>
<source>Discard them</source>
<translation>Descartarlos</translation>
</message>
<message>
<source>Discarded</source>
<translation>Descartada</translation>
</message>
<message>
<source>Discarded a false start</source>
<translation>Descartó un inicio en falso</translation>
</message>
<message>
<source>Discarded as a false start</source>
<translation>Descartada como inicio en falso</translation>
</message>
<message>
<source>Disk</source>
<translation>Disco</translation>
</message>
<message>
<source>Disks</source>
<translation>Discos</translation>
</message>
<message>
<source>Distracted</source>
<translation>Se distrae</translation>
</message>
<message>
<source>Distributions and groups</source>
<translation>Distribuciones y grupos</translation>
</message>
<message>
<source>Dragging</source>
<translation>Arrastrar</translation>
</message>
<message>
<source>E&amp;ncoding</source>
<translation>Co&amp;dificación</translation>
</message>
<message>
<source>E&amp;xaminer</source>
<translation>E&amp;xaminador</translation>
</message>
<message>
<source>Each attempt</source>
<translation>Cada intento</translation>
</message>
<message>
<source>Each attempt can have the whole time, or all attempts can share it.</source>
<translation>Cada intento puede tener todo el tiempo, o todos pueden compartirlo.</translation>
</message>
<message>
<source>Each peg from the bottom: %1</source>
<translation>Cada varilla desde abajo: %1</translation>
</message>
<message>
<source>Each person’s first valid session is used, and second sessions give the retest figures. The set holds nothing about any one person.</source>
<translation>Se usa la primera sesión válida de cada persona, y las segundas dan los datos de retest. El baremo no contiene nada sobre nadie en particular.</translation>
</message>
<message>
<source>Each session gets its own order, and stores the seed that set it.</source>
<translation>Cada sesión tiene su propio orden y guarda la semilla que lo fijó.</translation>
</message>
<message>
<source>Each trial’s s&amp;core</source>
<translation>P&amp;untuación de cada ensayo</translation>
</message>
<message>
<source>Edit</source>
<translation>Editar</translation>
</message>
<message>
<source>Edit the participant</source>
<translation>Editar el participante</translation>
</message>
<message>
<source>Edited a participant</source>
<translation>Editó un participante</translation>
</message>
<message>
<source>Edited for the report</source>
<translation>Editado para el informe</translation>
</message>
<message>
<source>Education</source>
<translation>Escolaridad</translation>
</message>
<message>
<source>Efficiency</source>
<translation>Eficiencia</translation>
</message>
<message>
<source>Empty if not counted</source>
<translation>Vacío si no se contaron</translation>
</message>
<message>
<source>Encoding</source>
<translation>Codificación</translation>
</message>
<message>
<source>Encrypted variables left out: %1.</source>
<translation>Variables cifradas omitidas: %1.</translation>
</message>
<message>
<source>End the test early…</source>
<translation>Terminar antes…</translation>
</message>
<message>
<source>Ended by the stopping rule</source>
<translation>Terminada por el criterio de interrupción</translation>
</message>
<message>
<source>Ended early</source>
<translation>Terminada antes de tiempo</translation>
</message>
<message>
<source>English</source>
<translation>inglés</translation>
</message>
<message>
<source>Entered</source>
<translation>Introducido</translation>
</message>
<message>
<source>Entry corrected</source>
<translation>Datos introducidos corregidos</translation>
</message>
<message>
<source>Equivalent score %1</source>
<translation>Puntuación equivalente %1</translation>
</message>
<message>
<source>Equivalent scores run from 0, which is at or past the cut-off, to 4.</source>
<translation>Las puntuaciones equivalentes van de 0, en el punto de corte o más allá, a 4.</translation>
</message>
<message>
<source>Erase a participant</source>
<translation>Borrar un participante</translation>
</message>
<message>
<source>Erase permanently</source>
<translation>Borrar para siempre</translation>
</message>
<message>
<source>Erase permanently…</source>
<translation>Borrar para siempre…</translation>
</message>
<message>
<source>Erase them here too</source>
<translation>Borrarlos también aquí</translation>
</message>
<message>
<source>Erased a participant, with sessions: %1</source>
<translation>Borró un participante, con sesiones: %1</translation>
</message>
<message>
<source>Erasing…</source>
<translation>Borrando…</translation>
</message>
<message>
<source>Error of measurement</source>
<translation>Error de medida</translation>
</message>
<message>
<source>Escape pauses the test. The pause screen has buttons for all of this, for giving up, and for ending early.</source>
<translation>Esc pausa la prueba. La pantalla de pausa tiene botones para todo esto, para abandonar y para terminar antes.</translation>
</message>
<message>
<source>Escape, or Ctrl+Shift+P</source>
<translation>Esc o Ctrl+Mayús+P</translation>
</message>
<message>
<source>Even among the shortest problems, %1 of %2 went unsolved.</source>
<translation>Incluso entre los problemas más cortos, %1 de %2 quedaron sin resolver.</translation>
</message>
<message>
<source>Every attempt</source>
<translation>Todos los intentos</translation>
</message>
<message>
<source>Everybody</source>
<translation>Todos</translation>
</message>
<message>
<source>Everything is kept in %1</source>
<translation>Todo se guarda en %1</translation>
</message>
<message>
<source>Everything that the format holds</source>
<translation>Todo lo que admite el formato</translation>
</message>
<message>
<source>Examiner</source>
<translation>Examinador</translation>
</message>
<message>
<source>Examiner and context</source>
<translation>Examinador y contexto</translation>
</message>
<message>
<source>Examiner: hold for 2 seconds to leave</source>
<translation>Examinador: mantenga 2 segundos para salir</translation>
</message>
<message>
<source>Examiner: markers are being lost. Escape says more.</source>
<translation>Examinador: se pierden marcadores. Más con Esc.</translation>
</message>
<message>
<source>Examiner: the database is failing. Escape says more.</source>
<translation>Examinador: la base de datos falla. Más con Esc.</translation>
</message>
<message>
<source>Excel workbook</source>
<translation>Libro de Excel</translation>
</message>
<message>
<source>Expected</source>
<translation>Esperado</translation>
</message>
<message>
<source>Expected (95%)</source>
<translation>Esperado (95 %)</translation>
</message>
<message>
<source>Export</source>
<translation>Exportar</translation>
</message>
<message>
<source>Export into which folder?</source>
<translation>¿A qué carpeta se exporta?</translation>
</message>
<message>
<source>Export this session…</source>
<translation>Exportar esta sesión…</translation>
</message>
<message>
<source>Export to which file?</source>
<translation>¿A qué archivo se exporta?</translation>
</message>
<message>
<source>Exported %1 and %2 more files to %3</source>
<translation>Se exportaron %1 y %2 archivos más a %3</translation>
</message>
<message>
<source>Exported %1 to %2</source>
<translation>Exportado: %1 a %2</translation>
</message>
<message>
<source>Exported de-identified sessions: %1</source>
<translation>Exportó sesiones desidentificadas: %1</translation>
</message>
<message>
<source>Exported names or notes: %1</source>
<translation>Exportó nombres o notas: %1</translation>
</message>
<message>
<source>Exported sessions: %1</source>
<translation>Exportó sesiones: %1</translation>
</message>
<message>
<source>Exported the table to %1</source>
<translation>Se exportó la tabla a %1</translation>
</message>
<message>
<source>Exporting…</source>
<translation>Exportando…</translation>
</message>
<message>
<source>Export…</source>
<translation>Exportar…</translation>
</message>
<message>
<source>Extra moves, up to the limit</source>
<translation>Movimientos de más, hasta el límite</translation>
</message>
<message>
<source>Extra time for each move</source>
<translation>Tiempo adicional por movimiento</translation>
</message>
<message>
<source>Family</source>
<translation>Familia</translation>
</message>
<message>
<source>Fatigue</source>
<translation>Fatiga</translation>
</message>
<message>
<source>Favourites</source>
<translation>Favoritas</translation>
</message>
<message>
<source>Feedback</source>
<translation>Retroalimentación</translation>
</message>
<message>
<source>Fewest</source>
<translation>Mínimo</translation>
</message>
<message>
<source>Fewest moves</source>
<translation>Movimientos mínimos</translation>
</message>
<message>
<source>Fewest moves for all problems</source>
<translation>Mínimo para todos los problemas</translation>
</message>
<message>
<source>Fewest moves from here</source>
<translation>Mínimo desde aquí</translation>
</message>
<message>
<source>Fewest possible</source>
<translation>Mínimo posible</translation>
</message>
<message>
<source>Fewest possible in those</source>
<translation>Mínimo posible en esos</translation>
</message>
<message>
<source>Fi&amp;rst move (s)</source>
<translation>&amp;Primer movimiento (s)</translation>
</message>
<message>
<source>File of problems</source>
<translation>Archivo de problemas</translation>
</message>
<message>
<source>Files</source>
<translation>Archivos</translation>
</message>
<message>
<source>Fill in the title, the citation, the sample, the test and what it was given with.</source>
<translation>Indique el título, la cita, la muestra, la prueba y con qué se aplicó.</translation>
</message>
<message>
<source>First against second valid sessions. Times are compared as logs.</source>
<translation>Primeras frente a segundas sesiones válidas. Los tiempos se comparan como logaritmos.</translation>
</message>
<message>
<source>First move</source>
<translation>Primer mov.</translation>
</message>
<message>
<source>First valid sessions in one database: {}</source>
<translation>Primeras sesiones válidas de una base de datos: {}</translation>
</message>
<message>
<source>Five-minute Hanoi screen</source>
<translation>Cribado de Hanói en cinco minutos</translation>
</message>
<message>
<source>Flat</source>
<translation>Plana</translation>
</message>
<message>
<source>Follow the advice below, then check again.</source>
<translation>Siga los consejos de abajo y vuelva a comprobarlo.</translation>
</message>
<message>
<source>For a button box: the key of each peg or choice, from the left, like b, y, g, r.</source>
<translation>Para una botonera: la tecla de cada varilla u opción, desde la izquierda, como b, y, g, r.</translation>
</message>
<message>
<source>For a choice from a list, like drug, placebo.</source>
<translation>Para una opción de una lista, como fármaco, placebo.</translation>
</message>
<message>
<source>For a pass at the first attempt, the second and so on, like 3, 2, 1.</source>
<translation>Por superarlo al primer intento, al segundo, etc., como 3, 2, 1.</translation>
</message>
<message>
<source>For a pass with no extra move, one and so on, like 2, 1.</source>
<translation>Por superarlo sin movimientos de más, con uno, etc., como 2, 1.</translation>
</message>
<message>
<source>For example: %1</source>
<translation>Por ejemplo: %1</translation>
</message>
<message>
<source>For one person who has two records. The visits of %1 join those of the record that you choose, which keeps its code.</source>
<translation>Para una persona con dos fichas. Las visitas de %1 se unen a las de la ficha que elija, que conserva su código.</translation>
</message>
<message>
<source>For the level score, and for stopping at a failed level.</source>
<translation>Para la puntuación de nivel y para parar en un nivel fallido.</translation>
</message>
<message>
<source>For the logs of other programs:</source>
<translation>Para los registros de otros programas:</translation>
</message>
<message>
<source>For when it was disturbed: the new attempt is scored, and is flagged. Ctrl+Shift+R</source>
<translation>Si hubo una perturbación: el nuevo intento puntúa y queda señalado. Ctrl+Mayús+R</translation>
</message>
<message>
<source>Form</source>
<translation>Forma</translation>
</message>
<message>
<source>Fr&amp;om</source>
<translation>Des&amp;de</translation>
</message>
<message>
<source>Free play</source>
<translation>Juego libre</translation>
</message>
<message>
<source>French</source>
<translation>francés</translation>
</message>
<message>
<source>From</source>
<translation>Desde</translation>
</message>
<message>
<source>From 50 to 255. It is sent at the onset, in place of 1.</source>
<translation>De 50 a 255. Se envía al inicio, en lugar del 1.</translation>
</message>
<message>
<source>From lifting the piece until it was put down.</source>
<translation>Desde que se levanta la pieza hasta que se deja.</translation>
</message>
<message>
<source>From the move before until the piece was lifted.</source>
<translation>Desde el movimiento anterior hasta que se levanta la pieza.</translation>
</message>
<message>
<source>From the start of the trial: seconds, like 12.5, or minutes and seconds, like 1:05.</source>
<translation>Desde el inicio del ensayo: segundos, como 12,5, o minutos y segundos, como 1:05.</translation>
</message>
<message>
<source>Full towers of 3, 4, 5, 6 and 7 disks, with no practice and no limits.</source>
<translation>Torres completas de 3, 4, 5, 6 y 7 discos, sin práctica ni límites.</translation>
</message>
<message>
<source>G</source>
<translation>M</translation>
</message>
<message>
<source>Gave a wrong passphrase</source>
<translation>Dio una frase de acceso errónea</translation>
</message>
<message>
<source>Gave the right answer to %1 of %2 at the first choice.</source>
<translation>Acertó a la primera en %1 de %2.</translation>
</message>
<message>
<source>Gave the right answer to %1 of %2.</source>
<translation>Acertó en %1 de %2.</translation>
</message>
<message>
<source>Gave up</source>
<translation>Abandonó</translation>
</message>
<message>
<source>Generate problems</source>
<translation>Generar problemas</translation>
</message>
<message>
<source>Generate…</source>
<translation>Generar…</translation>
</message>
<message>
<source>Geom. mean (95%)</source>
<translation>Media geom. (95 %)</translation>
</message>
<message>
<source>German</source>
<translation>alemán</translation>
</message>
<message>
<source>Give a reason. It is kept with the correction.</source>
<translation>Indique un motivo. Se guarda con la corrección.</translation>
</message>
<message>
<source>Give some tests, or import logs under Data. Distributions, groups and reliability will then be here.</source>
<translation>Aplique pruebas o importe registros en «Datos». Aquí estarán las distribuciones, los grupos y la fiabilidad.</translation>
</message>
<message>
<source>Give the retest correlation, the mean gain, the days between and the number retested once, in any row.</source>
<translation>Indique una vez, en cualquier fila, la correlación de retest, la ganancia media, los días entre medias y el número de personas.</translation>
</message>
<message>
<source>Give this test</source>
<translation>Aplicar esta prueba</translation>
</message>
<message>
<source>Given with</source>
<translation>Aplicada con</translation>
</message>
<message>
<source>Given without interruption</source>
<translation>Aplicada sin interrupción</translation>
</message>
<message>
<source>Go on after (s)</source>
<translation>Seguir tras (s)</translation>
</message>
<message>
<source>Goal</source>
<translation>Meta</translation>
</message>
<message>
<source>Goal – drag the pieces</source>
<translation>Meta – arrastre las piezas</translation>
</message>
<message>
<source>Goal’s shape</source>
<translation>Forma de la meta</translation>
</message>
<message>
<source>Good</source>
<translation>Correcto</translation>
</message>
<message>
<source>Graded Tower of Hanoi</source>
<translation>Torre de Hanói graduada</translation>
</message>
<message>
<source>Graded Tower of London</source>
<translation>Torre de Londres graduada</translation>
</message>
<message>
<source>Greek</source>
<translation>Griego</translation>
</message>
<message>
<source>Grey rows are not in the scores.</source>
<translation>Las filas grises no entran en las puntuaciones.</translation>
</message>
<message>
<source>Grey rows are not in the scores. Double-click a row to replay it.</source>
<translation>Las filas grises no puntúan. Haga doble clic en una fila para reproducirla.</translation>
</message>
<message>
<source>Grey rows are not in the scores. “Put back” counts the pieces that were lifted and put down where they were.</source>
<translation>Las filas grises no puntúan. «Devueltas» cuenta las piezas que se levantaron y se dejaron donde estaban.</translation>
</message>
<message>
<source>Group</source>
<translation>Grupo</translation>
</message>
<message>
<source>Groups</source>
<translation>Grupos</translation>
</message>
<message>
<source>Hand speed (carrying a piece)</source>
<translation>Rapidez manual (traslado)</translation>
</message>
<message>
<source>Handedness</source>
<translation>Lateralidad</translation>
</message>
<message>
<source>Hard choice</source>
<translation>Elección difícil</translation>
</message>
<message>
<source>Hebrew</source>
<translation>Hebreo</translation>
</message>
<message>
<source>Hedges’ g (95%)</source>
<translation>g de Hedges (95 %)</translation>
</message>
<message>
<source>Help</source>
<translation>Ayuda</translation>
</message>
<message>
<source>Here already: %1, of which %2 gained presses.</source>
<translation>Ya estaban: %1, de las que %2 ganaron pulsaciones.</translation>
</message>
<message>
<source>Hide instructions</source>
<translation>Ocultar instrucciones</translation>
</message>
<message>
<source>Hint</source>
<translation>Pista</translation>
</message>
<message>
<source>Hold for 2 seconds to see the summary</source>
<translation>Mantenga 2 segundos para ver los resultados</translation>
</message>
<message>
<source>Hold it for two seconds, or press Ctrl+Shift+E</source>
<translation>Manténgalo dos segundos o pulse Ctrl+Mayús+E</translation>
</message>
<message>
<source>How a group’s scores are spread, and how reliable they are.</source>
<translation>Cómo se distribuyen las puntuaciones de un grupo y qué fiabilidad tienen.</translation>
</message>
<message>
<source>How it was given: %1</source>
<translation>Cómo se aplicó: %1</translation>
</message>
<message>
<source>How long a move had to take to count as a pause. It follows this session’s own pace.</source>
<translation>Cuánto debía tardar un movimiento para contar como pausa. Depende del ritmo de esta sesión.</translation>
</message>
<message>
<source>How long the board was locked for planning.</source>
<translation>Cuánto tiempo estuvo bloqueado el tablero para planificar.</translation>
</message>
<message>
<source>How many attempts must pass.</source>
<translation>Cuántos intentos deben superarse.</translation>
</message>
<message>
<source>How many balls fit on each peg, from the left, like 3/2/1.</source>
<translation>Cuántas bolas caben en cada varilla, desde la izquierda, como 3/2/1.</translation>
</message>
<message>
<source>How many problems it took to meet the test’s criterion.</source>
<translation>Cuántos problemas hicieron falta para cumplir el criterio de la prueba.</translation>
</message>
<message>
<source>How much longer a right answer took for each further move that the problem needs.</source>
<translation>Cuánto más tardó una respuesta correcta por cada movimiento adicional del problema.</translation>
</message>
<message>
<source>How the scores are spread</source>
<translation>Distribución de las puntuaciones</translation>
</message>
<message>
<source>How to read %1</source>
<translation>Cómo leer %1</translation>
</message>
<message>
<source>How well the moves were chosen, allowing for how hard each choice was. It has no fixed average.</source>
<translation>Lo bien que se eligieron los movimientos, según la dificultad de cada elección. No tiene una media fija.</translation>
</message>
<message>
<source>I have written it down</source>
<translation>La he anotado</translation>
</message>
<message>
<source>ICC(2,1) (95%)</source>
<translation>CCI(2,1) (95 %)</translation>
</message>
<message>
<source>ICC(2,1): absolute agreement, which a practice gain lowers</source>
<translation>CCI(2,1): acuerdo absoluto, que baja con la ganancia por práctica</translation>
</message>
<message>
<source>If both have a &amp;code</source>
<translation>Si coincide un &amp;código</translation>
</message>
<message>
<source>If the first block has none, towerlab explains the rules in the participant’s language.</source>
<translation>Si el primer bloque no tiene, towerlab explica las reglas en el idioma del participante.</translation>
</message>
<message>
<source>If they have &amp;erased someone</source>
<translation>Si han &amp;borrado a alguien</translation>
</message>
<message>
<source>If you need a prompt, say its words. Its key records it, unseen by the participant:</source>
<translation>Si necesita una indicación, diga sus palabras. Su tecla la registra sin que el participante lo vea:</translation>
</message>
<message>
<source>Imaging research. Blocks of planning and of counting, timed from the scanner's trigger.</source>
<translation>Neuroimagen. Bloques de planificar y de contar, medidos desde el disparo del escáner.</translation>
</message>
<message>
<source>Import</source>
<translation>Importar</translation>
</message>
<message>
<source>Import a folder…</source>
<translation>Importar una carpeta…</translation>
</message>
<message>
<source>Import files…</source>
<translation>Importar archivos…</translation>
</message>
<message>
<source>Import which files?</source>
<translation>¿Qué archivos se importan?</translation>
</message>
<message>
<source>Import which folder?</source>
<translation>¿Qué carpeta se importa?</translation>
</message>
<message>
<source>Imported</source>
<translation>Importada</translation>
</message>
<message>
<source>Imported %1.</source>
<translation>Importado: %1.</translation>
</message>
<message>
<source>Imported sessions or details: %1</source>
<translation>Importó sesiones o datos: %1</translation>
</message>
<message>
<source>Importing…</source>
<translation>Importando…</translation>
</message>
<message>
<source>Impulsive start</source>
<translation>Inicio impulsivo</translation>
</message>
<message>
<source>In a one-touch task nothing moves, and they answer with a number. Counting the pieces is its control.</source>
<translation>En una tarea de un toque nada se mueve y se responde con un número. Contar las piezas es su control.</translation>
</message>
<message>
<source>In detail</source>
<translation>En detalle</translation>
</message>
<message>
<source>In fewest</source>
<translation>Óptimos</translation>
</message>
<message>
<source>In the fewest moves</source>
<translation>Con el mínimo</translation>
</message>
<message>
<source>Include</source>
<translation>Incluir</translation>
</message>
<message>
<source>Incomplete</source>
<translation>Incompleta</translation>
</message>
<message>
<source>Input</source>
<translation>Entrada</translation>
</message>
<message>
<source>Input: %1</source>
<translation>Entrada: %1</translation>
</message>
<message>
<source>Instructions</source>
<translation>Instrucciones</translation>
</message>
<message>
<source>Instructions for the first block take the place of towerlab’s own, so they must explain the rules.</source>
<translation>Las instrucciones del primer bloque sustituyen a las de towerlab, así que deben explicar las reglas.</translation>
</message>
<message>
<source>Instructions read aloud</source>
<translation>Instrucciones leídas en voz alta</translation>
</message>
<message>
<source>Instructions shown again</source>
<translation>Instrucciones mostradas de nuevo</translation>
</message>
<message>
<source>Instructions – next: %1</source>
<translation>Instrucciones – después: %1</translation>
</message>
<message>
<source>Intermediate</source>
<translation>Intermedios</translation>
</message>
<message>
<source>Interrupted</source>
<translation>Interrumpida</translation>
</message>
<message>
<source>Invalid</source>
<translation>No válida</translation>
</message>
<message>
<source>It adds %1 to this one, and leaves them as they are.</source>
<translation>Añade %1 a esta, sin modificar el origen.</translation>
</message>
<message>
<source>It can be given, but %1.</source>
<translation>Puede aplicarse, pero %1.</translation>
</message>
<message>
<source>It cannot be compared with the result of %1.</source>
<translation>No puede compararse con el resultado del %1.</translation>
</message>
<message>
<source>It encrypts names, record numbers, birth dates and notes; codes and scores are not encrypted. towerlab then locks during each test, and after five idle minutes.</source>
<translation>Cifra nombres, números de historia, fechas de nacimiento y notas, pero no códigos ni puntuaciones. El programa se bloquea entonces durante cada prueba y tras cinco minutos de inactividad.</translation>
</message>
<message>
<source>It gives and scores the Tower of Hanoi and the Tower of London. It describes a performance, and makes no diagnosis.</source>
<translation>Aplica y puntúa la Torre de Hanói y la Torre de Londres. Describe un rendimiento y no hace ningún diagnóstico.</translation>
</message>
<message>
<source>It goes into the report with today’s date.</source>
<translation>Aparecerá en el informe con la fecha de hoy.</translation>
</message>
<message>
<source>It has only plain letters and digits in this encoding.</source>
<translation>Con esta codificación solo tiene letras simples y cifras.</translation>
</message>
<message>
<source>It heads every report that is made on this computer.</source>
<translation>Encabeza todos los informes hechos en este ordenador.</translation>
</message>
<message>
<source>It is for</source>
<translation>Es para</translation>
</message>
<message>
<source>It is someone else</source>
<translation>Es otra persona</translation>
</message>
<message>
<source>It is that person</source>
<translation>Es esa persona</translation>
</message>
<message>
<source>It moves in steps of %1 ms, and differs from the calendar by %2%. Of 20 timers, 19 are less than %3 ms late.</source>
<translation>Avanza en pasos de %1 ms y difiere del calendario en un %2 %. De 20 temporizadores, 19 se retrasan menos de %3 ms.</translation>
</message>
<message>
<source>It pauses first, and asks again. All that was done is kept.</source>
<translation>Primero pausa y vuelve a preguntar. Se conserva todo lo hecho.</translation>
</message>
<message>
<source>It replays, move by move, each test trial that was solved before it.</source>
<translation>Repite, movimiento a movimiento, cada ensayo de prueba resuelto antes.</translation>
</message>
<message>
<source>It takes no visit number, and stays out of the results.</source>
<translation>No recibe número de visita y queda fuera de los resultados.</translation>
</message>
<message>
<source>It takes three people with two valid sessions.</source>
<translation>Hacen falta tres personas con dos sesiones válidas.</translation>
</message>
<message>
<source>It will take no visit number, and be in no results. Nothing is deleted.</source>
<translation>No tendrá número de visita ni figurará en ningún resultado. No se borra nada.</translation>
</message>
<message>
<source>Item-total r</source>
<translation>r ítem-total</translation>
</message>
<message>
<source>Its &amp;last four characters</source>
<translation>Sus &amp;cuatro últimos caracteres</translation>
</message>
<message>
<source>Its column in the exports: small letters, digits and underscores.</source>
<translation>Su columna en las exportaciones: minúsculas, cifras y guiones bajos.</translation>
</message>
<message>
<source>Its difficulty: the lower, the harder</source>
<translation>Su dificultad: cuanto más bajo, más difícil</translation>
</message>
<message>
<source>Its file does not say.</source>
<translation>Su archivo no lo indica.</translation>
</message>
<message>
<source>Its problems</source>
<translation>Sus problemas</translation>
</message>
<message>
<source>Its times are in</source>
<translation>Tiempos en</translation>
</message>
<message>
<source>Its times cannot be trusted. Check again; if this stays, use another computer.</source>
<translation>Sus tiempos no son fiables. Repita la comprobación; si sigue igual, use otro equipo.</translation>
</message>
<message>
<source>Its values and reason are not in this database.</source>
<translation>Sus valores y su motivo no están en esta base de datos.</translation>
</message>
<message>
<source>JSON</source>
<translation>JSON</translation>
</message>
<message>
<source>Japanese</source>
<translation>Japonés</translation>
</message>
<message>
<source>Keep them here</source>
<translation>Conservarlos aquí</translation>
</message>
<message>
<source>Keys</source>
<translation>Teclas</translation>
</message>
<message>
<source>Kind</source>
<translation>Tipo</translation>
</message>
<message>
<source>Kind of table</source>
<translation>Tipo de tabla</translation>
</message>
<message>
<source>Known codes</source>
<translation>Códigos conocidos</translation>
</message>
<message>
<source>Korean</source>
<translation>Coreano</translation>
</message>
<message>
<source>Label</source>
<translation>Etiqueta</translation>
</message>
<message>
<source>Labels, files or folders, like pre, post</source>
<translation>Etiquetas, archivos o carpetas, como pre, post</translation>
</message>
<message>
<source>Language</source>
<translation>Idioma</translation>
</message>
<message>
<source>Largest value</source>
<translation>Valor máximo</translation>
</message>
<message>
<source>Last seen first</source>
<translation>Primero los más recientes</translation>
</message>
<message>
<source>Later parts of the test may show more instructions. Read those out too.</source>
<translation>Las partes siguientes de la prueba pueden mostrar más instrucciones. Léalas también en voz alta.</translation>
</message>
<message>
<source>Latin square</source>
<translation>Cuadrado latino</translation>
</message>
<message>
<source>Learning one Hanoi tower</source>
<translation>Aprendizaje de una torre de Hanói</translation>
</message>
<message>
<source>Leave it as it is, and start a &amp;new session</source>
<translation>Dejarla como está e iniciar una sesión &amp;nueva</translation>
</message>
<message>
<source>Leave out &amp;sessions that have errors</source>
<translation>Omitir las &amp;sesiones con errores</translation>
</message>
<message>
<source>Left</source>
<translation>Izquierda</translation>
</message>
<message>
<source>Left out</source>
<translation>Omitido</translation>
</message>
<message>
<source>Letterhead</source>
<translation>Membrete</translation>
</message>
<message>
<source>Level</source>
<translation>Nivel</translation>
</message>
<message>
<source>Level score</source>
<translation>Puntuación de nivel</translation>
</message>
<message>
<source>Lifting a piece and putting it back counts as a move.</source>
<translation>Levantar una pieza y devolverla cuenta como movimiento.</translation>
</message>
<message>
<source>Lifts from %1</source>
<translation>Levanta de %1</translation>
</message>
<message>
<source>Like 24.1 - 0.002 * age^2 + 1.3 * ln(education) + 0.6 * female, with its residual SD and the years that it holds for.</source>
<translation>Como 24.1 - 0.002 * age^2 + 1.3 * ln(education) + 0.6 * female, con su DT residual y los años para los que vale.</translation>
</message>
<message>
<source>Like 4-7, or 3, 5, 7</source>
<translation>Como 4-7, o 3, 5, 7</translation>
</message>
<message>
<source>Like place_ms=RT, unit=s</source>
<translation>Como place_ms=RT, unit=s</translation>
</message>
<message>
<source>Like ward-</source>
<translation>Como planta-</translation>
</message>
<message>
<source>Lines and brackets are 95% intervals. They allow for the score’s own error, and for the size of the reference group.</source>
<translation>Las líneas y los paréntesis son intervalos del 95%. Tienen en cuenta el error de medida y el tamaño del grupo de referencia.</translation>
</message>
<message>
<source>Lock</source>
<translation>Bloquear</translation>
</message>
<message>
<source>Logo</source>
<translation>Logotipo</translation>
</message>
<message>
<source>Logs and lists (*.csv *.tsv *.txt *.xlsx *.json *.gz)</source>
<translation>Registros y listas (*.csv *.tsv *.txt *.xlsx *.json *.gz)</translation>
</message>
<message>
<source>Logs from other programs, or a list of participants.</source>
<translation>Registros de otros programas o una lista de participantes.</translation>
</message>
<message>
<source>Long</source>
<translation>Largos</translation>
</message>
<message>
<source>Long waits between moves.</source>
<translation>Esperas largas entre movimientos.</translation>
</message>
<message>
<source>Long waits between moves. Planning can cause them, and so can distraction or motor freezing.</source>
<translation>Esperas largas entre movimientos. Pueden deberse a la planificación, pero también a distracción o bloqueo motor.</translation>
</message>
<message>
<source>Longest wait</source>
<translation>Espera más larga</translation>
</message>
<message>
<source>Look at sample data</source>
<translation>Ver datos de ejemplo</translation>
</message>
<message>
<source>Made a new recovery key</source>
<translation>Creó una nueva clave de recuperación</translation>
</message>
<message>
<source>Made a report</source>
<translation>Creó un informe</translation>
</message>
<message>
<source>Made from the problems</source>
<translation>Se crea a partir de los problemas</translation>
</message>
<message>
<source>Made up by towerlab, to show how norms work</source>
<translation>Inventados por towerlab para mostrar cómo funcionan los baremos</translation>
</message>
<message>
<source>Make a new recovery key</source>
<translation>Crear una nueva clave de recuperación</translation>
</message>
<message>
<source>Make the export’s folder in which folder?</source>
<translation>¿En qué carpeta se crea la de exportación?</translation>
</message>
<message>
<source>Makes numbered arms, in which each block or form has each place once.</source>
<translation>Crea ramas numeradas, en las que cada bloque o forma ocupa cada lugar una vez.</translation>
</message>
<message>
<source>Manner of solving</source>
<translation>Forma de resolver</translation>
</message>
<message>
<source>Mark invalid</source>
<translation>Marcar como no válido</translation>
</message>
<message>
<source>Mark the session or a problem invalid…</source>
<translation>Marcar la sesión o un problema como no válido…</translation>
</message>
<message>
<source>Marked a session or trial invalid</source>
<translation>Marcó una sesión o un ensayo como no válido</translation>
</message>
<message>
<source>Marked this moment</source>
<translation>Momento marcado</translation>
</message>
<message>
<source>Markers for conditions</source>
<translation>Marcadores de las condiciones</translation>
</message>
<message>
<source>Markers go to %1</source>
<translation>Los marcadores van a %1</translation>
</message>
<message>
<source>Markers that could not be sent: %1.</source>
<translation>Marcadores que no se pudieron enviar: %1.</translation>
</message>
<message>
<source>Mean</source>
<translation>Media</translation>
</message>
<message>
<source>Mean (95%)</source>
<translation>Media (95 %)</translation>
</message>
<message>
<source>Mean change (95%)</source>
<translation>Cambio medio (95 %)</translation>
</message>
<message>
<source>Means and SDs</source>
<translation>Medias y DT</translation>
</message>
<message>
<source>Means and SDs, with retest figures</source>
<translation>Medias y DT, con datos de retest</translation>
</message>
<message>
<source>Measure</source>
<translation>Medida</translation>
</message>
<message>
<source>Median time between moves</source>
<translation>Mediana del tiempo entre movimientos</translation>
</message>
<message>
<source>Medication off</source>
<translation>Medicación en OFF</translation>
</message>
<message>
<source>Medication on</source>
<translation>Medicación en ON</translation>
</message>
<message>
<source>Medium</source>
<translation>Medios</translation>
</message>
<message>
<source>Merge</source>
<translation>Fusionar</translation>
</message>
<message>
<source>Merge into another record</source>
<translation>Fusionar con otra ficha</translation>
</message>
<message>
<source>Merge into another record…</source>
<translation>Fusionar con otra ficha…</translation>
</message>
<message>
<source>Merge other stations…</source>
<translation>Fusionar otras estaciones…</translation>
</message>
<message>
<source>Merge which stations’ databases?</source>
<translation>¿De qué estaciones se fusionan las bases de datos?</translation>
</message>
<message>
<source>Merged sessions: %1</source>
<translation>Fusionó sesiones: %1</translation>
</message>
<message>
<source>Merged two records</source>
<translation>Fusionó dos fichas</translation>
</message>
<message>
<source>Merging…</source>
<translation>Fusionando…</translation>
</message>
<message>
<source>Methods paragraph</source>
<translation>Párrafo de métodos</translation>
</message>
<message>
<source>Methods paragraph…</source>
<translation>Párrafo de métodos…</translation>
</message>
<message>
<source>Microseconds</source>
<translation>Microsegundos</translation>
</message>
<message>
<source>Milliseconds</source>
<translation>Milisegundos</translation>
</message>
<message>
<source>Mo&amp;ves within the rules</source>
<translation>Mo&amp;vimientos válidos</translation>
</message>
<message>
<source>Model-translated, and not reviewed</source>
<translation>Traducido por un modelo de lenguaje, sin revisar</translation>
</message>
<message>
<source>Month first</source>
<translation>Primero el mes</translation>
</message>
<message>
<source>More</source>
<translation>Más</translation>
</message>
<message>
<source>More cautions are on the next page.</source>
<translation>Hay más advertencias en la página siguiente.</translation>
</message>
<message>
<source>Most moves</source>
<translation>Máx. de movimientos</translation>
</message>
<message>
<source>Most trials</source>
<translation>Máx. de ensayos</translation>
</message>
<message>
<source>Most visits first</source>
<translation>Primero los de más visitas</translation>
</message>
<message>
<source>Motor baseline</source>
<translation>Línea base motora</translation>
</message>
<message>
<source>Motor baseline %1</source>
<translation>Línea base motora %1</translation>
</message>
<message>
<source>Move</source>
<translation>Mov.</translation>
</message>
<message>
<source>Move %1 is chosen</source>
<translation>Movimiento %1 elegido</translation>
</message>
<message>
<source>Move %1: %2 to %3</source>
<translation>Movimiento %1: de %2 a %3</translation>
</message>
<message>
<source>Move &amp;up</source>
<translation>&amp;Subir</translation>
</message>
<message>
<source>Move accuracy</source>
<translation>Precisión de los movimientos</translation>
</message>
<message>
<source>Move do&amp;wn</source>
<translation>&amp;Bajar</translation>
</message>
<message>
<source>Move down</source>
<translation>Bajar</translation>
</message>
<message>
<source>Move it</source>
<translation>Moverla</translation>
</message>
<message>
<source>Move limit</source>
<translation>Límite de movimientos</translation>
</message>
<message>
<source>Move the whole tower to peg C, one disk at a time. A larger disk cannot go on a smaller one.

Drag a disk, or press its peg and then another. The keys 1, 2 and 3 press the pegs too.

This is no test, and nothing is saved.</source>
<translation>Lleve toda la torre a la varilla C, disco a disco. Un disco mayor no puede ir sobre uno menor.

Arrastre un disco, o pulse su varilla y luego otra. Las teclas 1, 2 y 3 también pulsan las varillas.

Esto no es una prueba y no se guarda nada.</translation>
</message>
<message>
<source>Move to another participant</source>
<translation>Mover a otro participante</translation>
</message>
<message>
<source>Move to another participant…</source>
<translation>Mover a otro participante…</translation>
</message>
<message>
<source>Move up</source>
<translation>Subir</translation>
</message>
<message>
<source>Move {} from {} to {}, {}.</source>
<translation>Mueva {} de {} a {}, {}.</translation>
</message>
<message>
<source>Moved a visit</source>
<translation>Movió una visita</translation>
</message>
<message>
<source>Moved from</source>
<translation>Movida desde</translation>
</message>
<message>
<source>Moved to</source>
<translation>Movida a</translation>
</message>
<message>
<source>Moves</source>
<translation>Movimientos</translation>
</message>
<message>
<source>Moves in all problems</source>
<translation>Movimientos en todos los problemas</translation>
</message>
<message>
<source>Moves in solved problems</source>
<translation>Movimientos en los resueltos</translation>
</message>
<message>
<source>Moves made within the rules, in the problems that were solved.</source>
<translation>Movimientos válidos en los problemas resueltos.</translation>
</message>
<message>
<source>Moves still needed</source>
<translation>Movimientos que faltan</translation>
</message>
<message>
<source>Moves still needed when each unsolved problem ended: %1.</source>
<translation>Movimientos que faltaban al terminar cada problema no resuelto: %1.</translation>
</message>
<message>
<source>Moves the pieces</source>
<translation>Mueve las piezas</translation>
</message>
<message>
<source>Moves, and the fewest possible</source>
<translation>Movimientos y mínimo posible</translation>
</message>
<message>
<source>Moves, with penalties</source>
<translation>Movimientos, con penalizaciones</translation>
</message>
<message>
<source>N&amp;otes</source>
<translation>N&amp;otas</translation>
</message>
<message>
<source>Name</source>
<translation>Nombre</translation>
</message>
<message>
<source>Name and role</source>
<translation>Nombre y cargo</translation>
</message>
<message>
<source>Name, code or record no.</source>
<translation>Nombre, código o historia</translation>
</message>
<message>
<source>Names and notes are now encrypted.</source>
<translation>Los nombres y las notas ya están cifrados.</translation>
</message>
<message>
<source>Names, record numbers and birth dates</source>
<translation>Nombres, números de historia y fechas de nacimiento</translation>
</message>
<message>
<source>Needed</source>
<translation>Obligatorio</translation>
</message>
<message>
<source>Needs attention</source>
<translation>Requiere atención</translation>
</message>
<message>
<source>Never</source>
<translation>Nunca</translation>
</message>
<message>
<source>New participant</source>
<translation>Nuevo participante</translation>
</message>
<message>
<source>New test</source>
<translation>Nueva prueba</translation>
</message>
<message>
<source>Next, you enter the moves as you watch, or afterwards.</source>
<translation>Después introduce los movimientos, mientras observa o más tarde.</translation>
</message>
<message>
<source>No</source>
<translation>No</translation>
</message>
<message>
<source>No date</source>
<translation>Sin fecha</translation>
</message>
<message>
<source>No finished, valid session has this score.</source>
<translation>Ninguna sesión terminada y válida tiene esta puntuación.</translation>
</message>
<message>
<source>No group</source>
<translation>Sin grupo</translation>
</message>
<message>
<source>No limit</source>
<translation>Sin límite</translation>
</message>
<message>
<source>No log was found to preview.</source>
<translation>No se encontró ningún registro para la vista previa.</translation>
</message>
<message>
<source>No move was made.</source>
<translation>No se hizo ningún movimiento.</translation>
</message>
<message>
<source>No norms are installed for this test. towerlab comes with none: add yours under Norms.</source>
<translation>No hay baremos instalados para esta prueba. towerlab no trae ninguno: añada los suyos en «Baremos».</translation>
</message>
<message>
<source>No norms are installed for this test; you can add some under Norms</source>
<translation>No hay baremos para esta prueba; puede añadirlos en «Baremos»</translation>
</message>
<message>
<source>No norms installed</source>
<translation>Sin baremos instalados</translation>
</message>
<message>
<source>No norms were used.</source>
<translation>No se usaron baremos.</translation>
</message>
<message>
<source>No norms yet</source>
<translation>Aún no hay baremos</translation>
</message>
<message>
<source>No notes yet</source>
<translation>Aún no hay notas</translation>
</message>
<message>
<source>No practice problem was solved, so the instructions may not have been understood.</source>
<translation>No se resolvió ningún problema de práctica, así que quizá no se entendieron las instrucciones.</translation>
</message>
<message>
<source>No printer is set up.</source>
<translation>No hay ninguna impresora configurada.</translation>
</message>
<message>
<source>No printer is set up. Save the report as a PDF instead.</source>
<translation>No hay ninguna impresora configurada. Guarde el informe como PDF.</translation>
</message>
<message>
<source>No problem of this session is scored.</source>
<translation>No se puntúa ningún problema de esta sesión.</translation>
</message>
<message>
<source>No problem was begun in this session.</source>
<translation>En esta sesión no se empezó ningún problema.</translation>
</message>
<message>
<source>No problem was solved.</source>
<translation>No se resolvió ningún problema.</translation>
</message>
<message>
<source>No rule was broken.</source>
<translation>No se infringió ninguna regla.</translation>
</message>
<message>
<source>No sessions to study yet</source>
<translation>Aún no hay sesiones que estudiar</translation>
</message>
<message>
<source>No stopping rule</source>
<translation>Sin criterio de interrupción</translation>
</message>
<message>
<source>No times were read</source>
<translation>No se leyó ningún tiempo</translation>
</message>
<message>
<source>No violation is on record.</source>
<translation>No consta ninguna infracción.</translation>
</message>
<message>
<source>No visits yet</source>
<translation>Aún no hay visitas</translation>
</message>
<message>
<source>Nobody has this measure.</source>
<translation>Nadie tiene esta medida.</translation>
</message>
<message>
<source>None</source>
<translation>Ninguno</translation>
</message>
<message>
<source>Norm &amp;set</source>
<translation>&amp;Baremo</translation>
</message>
<message>
<source>Norm sets</source>
<translation>Baremos</translation>
</message>
<message>
<source>Norm sets (*.json)</source>
<translation>Baremos (*.json)</translation>
</message>
<message>
<source>Normed scores, a row for each measure</source>
<translation>Puntuaciones baremadas, una fila por medida</translation>
</message>
<message>
<source>Norms</source>
<translation>Baremos</translation>
</message>
<message>
<source>Norms installed</source>
<translation>Baremos instalados</translation>
</message>
<message>
<source>Norms turn scores into percentiles. towerlab comes with none: press “Add norms” to type in a published table, or to build a set from your own healthy participants.</source>
<translation>Los baremos convierten puntuaciones en percentiles. towerlab no trae ninguno: pulse «Añadir baremos» para escribir una tabla publicada o crear uno con sus propios participantes sanos.</translation>
</message>
<message>
<source>Norms: “%1”. %2</source>
<translation>Baremos: «%1». %2</translation>
</message>
<message>
<source>Not reached, and not scored: %1</source>
<translation>Sin alcanzar ni puntuar: %1</translation>
</message>
<message>
<source>Not ready: %1.</source>
<translation>No está lista: %1.</translation>
</message>
<message>
<source>Not recorded</source>
<translation>No registrada</translation>
</message>
<message>
<source>Not saved yet</source>
<translation>Aún sin guardar</translation>
</message>
<message>
<source>Not solved</source>
<translation>No resuelto</translation>
</message>
<message>
<source>Not stated</source>
<translation>Sin indicar</translation>
</message>
<message>
<source>Not timed</source>
<translation>Sin cronometrar</translation>
</message>
<message>
<source>Not timed: an even pace</source>
<translation>Sin cronometrar: ritmo uniforme</translation>
</message>
<message>
<source>Note</source>
<translation>Nota</translation>
</message>
<message>
<source>Note amended</source>
<translation>Nota enmendada</translation>
</message>
<message>
<source>Note withdrawn</source>
<translation>Nota retirada</translation>
</message>
<message>
<source>Notes</source>
<translation>Notas</translation>
</message>
<message>
<source>Notes kept</source>
<translation>Notas guardadas</translation>
</message>
<message>
<source>Notes kept: %1</source>
<translation>Notas guardadas: %1</translation>
</message>
<message>
<source>Notes left out: %1.</source>
<translation>Notas omitidas: %1.</translation>
</message>
<message>
<source>Nothing could be saved.</source>
<translation>No se pudo guardar nada.</translation>
</message>
<message>
<source>Nothing is deleted. What is marked is left out of the scores, and the mark can be taken off here.</source>
<translation>No se borra nada. Lo marcado no puntúa, y la marca puede quitarse aquí.</translation>
</message>
<message>
<source>Nothing is in its way.</source>
<translation>Nada le estorba.</translation>
</message>
<message>
<source>Nothing is stored until you save.</source>
<translation>No se almacena nada hasta que guarde.</translation>
</message>
<message>
<source>Nothing was found. Try fewer words, in English.</source>
<translation>No se encontró nada. Pruebe con menos palabras, en inglés.</translation>
</message>
<message>
<source>Nothing was imported.</source>
<translation>No se importó nada.</translation>
</message>
<message>
<source>Now the clock and the disk. This takes a few seconds.</source>
<translation>Ahora, el reloj y el disco. Tarda unos segundos.</translation>
</message>
<message>
<source>Number</source>
<translation>Número</translation>
</message>
<message>
<source>Number of disks</source>
<translation>Número de discos</translation>
</message>
<message>
<source>Observations and prompts</source>
<translation>Observaciones e indicaciones</translation>
</message>
<message>
<source>Observations, for the report</source>
<translation>Observaciones, para el informe</translation>
</message>
<message>
<source>Observed: %1</source>
<translation>Observado: %1</translation>
</message>
<message>
<source>Of 20 presses, 19 are saved within %1 ms. %2 is free.</source>
<translation>De 20 pulsaciones, 19 se guardan en %1 ms o menos. Hay %2 libres.</translation>
</message>
<message>
<source>Of the longest problems, %1 of %2 were solved.</source>
<translation>De los problemas más largos, se resolvieron %1 de %2.</translation>
</message>
<message>
<source>Of the planning efficiency</source>
<translation>De la eficiencia de planificación</translation>
</message>
<message>
<source>Of the shortest problems, %1 of %2 were answered correctly, and of the longest %3 of %4.</source>
<translation>De los problemas más cortos acertó %1 de %2, y de los más largos %3 de %4.</translation>
</message>
<message>
<source>Of those with the same score, half count as worse.</source>
<translation>De quienes tienen la misma puntuación, la mitad cuenta como peor.</translation>
</message>
<message>
<source>Off</source>
<translation>Desactivado</translation>
</message>
<message>
<source>On the screen</source>
<translation>En pantalla</translation>
</message>
<message>
<source>Once the table is filled in, a made-up person is taken through it here.</source>
<translation>Cuando la tabla esté completa, aquí se aplicará a una persona inventada.</translation>
</message>
<message>
<source>One for each piece, like #ff0000, #00a000, #0000ff. The usual ones suit colour-blind people.</source>
<translation>Uno por pieza, como #ff0000, #00a000, #0000ff. Los habituales sirven para personas daltónicas.</translation>
</message>
<message>
<source>One practice and five four-disk problems of 3 to 11 moves, whose time limits add up to four and a half minutes. It stops after two unsolved problems in a row.</source>
<translation>Una práctica y cinco problemas de cuatro discos y de 3 a 11 movimientos, cuyos límites suman cuatro minutos y medio. Termina tras dos problemas seguidos sin resolver.</translation>
</message>
<message>
<source>One press back (,)</source>
<translation>Una pulsación atrás (,)</translation>
</message>
<message>
<source>One press on (.)</source>
<translation>Una pulsación adelante (.)</translation>
</message>
<message>
<source>One-touch Tower of London</source>
<translation>Torre de Londres de un toque</translation>
</message>
<message>
<source>One-touch Tower of London for a scanner</source>
<translation>Torre de Londres de un toque para escáner</translation>
</message>
<message>
<source>One-touch problems</source>
<translation>Problemas de un toque</translation>
</message>
<message>
<source>Only a rehearsal</source>
<translation>Solo un simulacro</translation>
</message>
<message>
<source>Only for a number.</source>
<translation>Solo para un número.</translation>
</message>
<message>
<source>Only passes among this many of the latest trials count.</source>
<translation>Solo cuentan los éxitos entre este número de últimos ensayos.</translation>
</message>
<message>
<source>Only test blocks enter the scores.</source>
<translation>Solo puntúan los bloques de prueba.</translation>
</message>
<message>
<source>Only the totals of this trial were recorded.</source>
<translation>De este ensayo solo se registraron los totales.</translation>
</message>
<message>
<source>Open</source>
<translation>Abrir</translation>
</message>
<message>
<source>Open a CSV…</source>
<translation>Abrir un CSV…</translation>
</message>
<message>
<source>Open a converted copy</source>
<translation>Abrir una copia convertida</translation>
</message>
<message>
<source>Open a database</source>
<translation>Abrir una base de datos</translation>
</message>
<message>
<source>Open a database…</source>
<translation>Abrir una base de datos…</translation>
</message>
<message>
<source>Open a file of norms…</source>
<translation>Abrir un archivo de baremos…</translation>
</message>
<message>
<source>Open a file…</source>
<translation>Abrir un archivo…</translation>
</message>
<message>
<source>Open a mapping</source>
<translation>Abrir una asignación</translation>
</message>
<message>
<source>Open a mapping…</source>
<translation>Abrir una asignación…</translation>
</message>
<message>
<source>Open a table of norms</source>
<translation>Abrir una tabla de baremos</translation>
</message>
<message>
<source>Open a test</source>
<translation>Abrir una prueba</translation>
</message>
<message>
<source>Open it in the editor</source>
<translation>Abrir en el editor</translation>
</message>
<message>
<source>Open the main window, and see Data, Restore.</source>
<translation>Abra la ventana principal y vaya a «Datos», «Restaurar».</translation>
</message>
<message>
<source>Open the results</source>
<translation>Abrir los resultados</translation>
</message>
<message>
<source>Optimal</source>
<translation>Óptima</translation>
</message>
<message>
<source>Optional</source>
<translation>Opcional</translation>
</message>
<message>
<source>Optional, for the audit trail</source>
<translation>Opcional, para el registro de auditoría</translation>
</message>
<message>
<source>Or number of disks</source>
<translation>O número de discos</translation>
</message>
<message>
<source>Or peg clicked</source>
<translation>O varilla pulsada</translation>
</message>
<message>
<source>Or position reached</source>
<translation>O posición alcanzada</translation>
</message>
<message>
<source>Or the recovery key</source>
<translation>O la clave de recuperación</translation>
</message>
<message>
<source>Or their names stay encrypted</source>
<translation>Si no, sus nombres siguen cifrados</translation>
</message>
<message>
<source>Order of blocks</source>
<translation>Orden de los bloques</translation>
</message>
<message>
<source>Order of forms</source>
<translation>Orden de las formas</translation>
</message>
<message>
<source>Order of trials</source>
<translation>Orden de los ensayos</translation>
</message>
<message>
<source>Order of v&amp;isits</source>
<translation>Orden de las v&amp;isitas</translation>
</message>
<message>
<source>Other computers</source>
<translation>Otros equipos</translation>
</message>
<message>
<source>Other input is logged and ignored.</source>
<translation>Cualquier otra entrada se registra y se ignora.</translation>
</message>
<message>
<source>Other tests</source>
<translation>Otras pruebas</translation>
</message>
<message>
<source>Others who match: %1.</source>
<translation>Otras coincidencias: %1.</translation>
</message>
<message>
<source>Out of time</source>
<translation>Tiempo agotado</translation>
</message>
<message>
<source>Outcome</source>
<translation>Resultado</translation>
</message>
<message>
<source>Over the visits</source>
<translation>Evolución</translation>
</message>
<message>
<source>P&amp;rotocol</source>
<translation>P&amp;rotocolo</translation>
</message>
<message>
<source>Pace</source>
<translation>Ritmo</translation>
</message>
<message>
<source>Page %1</source>
<translation>Página %1</translation>
</message>
<message>
<source>Paper</source>
<translation>Papel</translation>
</message>
<message>
<source>Parallel &amp;forms…</source>
<translation>&amp;Formas paralelas…</translation>
</message>
<message>
<source>Parallel forms</source>
<translation>Formas paralelas</translation>
</message>
<message>
<source>Parallel forms…</source>
<translation>Formas paralelas…</translation>
</message>
<message>
<source>Part of this session is saved nowhere. Leave without exporting it?</source>
<translation>Parte de esta sesión no está guardada en ningún sitio. ¿Salir sin exportarla?</translation>
</message>
<message>
<source>Partial</source>
<translation>Parcial</translation>
</message>
<message>
<source>Partial and flat</source>
<translation>Parcial y plana</translation>
</message>
<message>
<source>Participant</source>
<translation>Participante</translation>
</message>
<message>
<source>Participants</source>
<translation>Participantes</translation>
</message>
<message>
<source>Passed %1 of the %2 problems within the attempts allowed, and solved %3 at the first attempt.</source>
<translation>Superó %1 de los %2 problemas en los intentos permitidos y resolvió %3 en el primer intento.</translation>
</message>
<message>
<source>Passes in a row</source>
<translation>Éxitos seguidos</translation>
</message>
<message>
<source>Passes needed</source>
<translation>Aciertos necesarios</translation>
</message>
<message>
<source>Passphrase</source>
<translation>Frase de acceso</translation>
</message>
<message>
<source>Passphrase…</source>
<translation>Frase de acceso…</translation>
</message>
<message>
<source>Paste a table</source>
<translation>Pegar una tabla</translation>
</message>
<message>
<source>Path taken</source>
<translation>Camino seguido</translation>
</message>
<message>
<source>Pause</source>
<translation>Pausa</translation>
</message>
<message>
<source>Pause threshold</source>
<translation>Umbral de pausa</translation>
</message>
<message>
<source>Paused – %1</source>
<translation>En pausa – %1</translation>
</message>
<message>
<source>Pauses</source>
<translation>Pausas</translation>
</message>
<message>
<source>Pegs</source>
<translation>Varillas</translation>
</message>
<message>
<source>Pegs hold</source>
<translation>Capacidad</translation>
</message>
<message>
<source>Pegs, from the left</source>
<translation>Varillas, desde la izquierda</translation>
</message>
<message>
<source>Penalty &amp;moves</source>
<translation>&amp;Movimientos de penalización</translation>
</message>
<message>
<source>Penalty moves</source>
<translation>Movimientos de penalización</translation>
</message>
<message>
<source>People</source>
<translation>Personas</translation>
</message>
<message>
<source>People by score: %1%2</source>
<translation>Personas por puntuación: %1%2</translation>
</message>
<message>
<source>People in the sample</source>
<translation>Tamaño de muestra</translation>
</message>
<message>
<source>People whom a stopping rule spared it. They score 0</source>
<translation>Personas que no lo hicieron por un criterio de interrupción. Puntúan 0</translation>
</message>
<message>
<source>Percentile</source>
<translation>Percentil</translation>
</message>
<message>
<source>Percentile %1</source>
<translation>Percentil %1</translation>
</message>
<message>
<source>Percentile (95%)</source>
<translation>Percentil (95 %)</translation>
</message>
<message>
<source>Pictures (*.png *.jpg *.jpeg)</source>
<translation>Imágenes (*.png *.jpg *.jpeg)</translation>
</message>
<message>
<source>Pictures (*.svg *.png)</source>
<translation>Imágenes (*.svg *.png)</translation>
</message>
<message>
<source>Piece</source>
<translation>Pieza</translation>
</message>
<message>
<source>Pieces were carried more slowly than most people carry them, so the times reflect movement as well as thinking.</source>
<translation>Las piezas se trasladaron más despacio que en la mayoría de las personas, así que los tiempos reflejan el movimiento además del pensamiento.</translation>
</message>
<message>
<source>Planning</source>
<translation>Planificación</translation>
</message>
<message>
<source>Planning and problem solving</source>
<translation>Planificación y resolución de problemas</translation>
</message>
<message>
<source>Planning efficiency</source>
<translation>Eficiencia de planificación</translation>
</message>
<message>
<source>Planning efficiency is progress toward the goal per move, where 1 means that no move was wasted.</source>
<translation>La eficiencia de planificación es el avance hacia la meta por movimiento; 1 significa que no se desperdició ninguno.</translation>
</message>
<message>
<source>Planning time, minus movement</source>
<translation>Tiempo de planificación, sin el motor</translation>
</message>
<message>
<source>Play or pause (Space)</source>
<translation>Reproducir o pausar (Espacio)</translation>
</message>
<message>
<source>Played from a script</source>
<translation>Reproducida desde un guion</translation>
</message>
<message>
<source>Points</source>
<translation>Puntos</translation>
</message>
<message>
<source>Points by attempt</source>
<translation>Puntos por intento</translation>
</message>
<message>
<source>Points by extra moves</source>
<translation>Puntos por exceso</translation>
</message>
<message>
<source>Portuguese</source>
<translation>portugués</translation>
</message>
<message>
<source>Practice</source>
<translation>Práctica</translation>
</message>
<message>
<source>Practice %1</source>
<translation>Práctica %1</translation>
</message>
<message>
<source>Practice solved</source>
<translation>Práctica resuelta</translation>
</message>
<message>
<source>Practice, then 24 problems of 1 to 6 moves in a shuffled order. Nothing moves: the participant says how many moves each takes, within a minute.</source>
<translation>Práctica y luego 24 problemas de 1 a 6 movimientos en orden aleatorio. Nada se mueve: el participante dice, en un minuto, cuántos movimientos requiere cada uno.</translation>
</message>
<message>
<source>Practice, then one run of 5 min 46 s from the scanner's trigger: four 30 s blocks of planning alternate with four of counting the balls, and 12 s of rest follow each. The keys 1 to 4 answer 2 to 5.</source>
<translation>Práctica y luego una serie de 5 min 46 s desde el disparo del escáner: cuatro bloques de 30 s de planificar alternan con cuatro de contar las bolas, cada uno seguido de 12 s de descanso. Las teclas 1 a 4 responden de 2 a 5.</translation>
</message>
<message>
<source>Predicted: %1 in the fewest moves</source>
<translation>Predicción: %1 con el mínimo</translation>
</message>
<message>
<source>Press the dot each time that it moves, with the mouse, finger or pen that participants will use. The program slows itself down meanwhile.</source>
<translation>Pulse el punto cada vez que se mueva, con el ratón, el dedo o el lápiz que usarán los participantes. Mientras tanto, el programa se ralentiza a propósito.</translation>
</message>
<message>
<source>Press the dot, or the space bar</source>
<translation>Pulse el punto o la barra espaciadora</translation>
</message>
<message>
<source>Press “Start a test”. Their scores and reports will then be here.</source>
<translation>Pulse «Iniciar una prueba». Aquí estarán sus puntuaciones e informes.</translation>
</message>
<message>
<source>Presses are timed only when the program gets to them, so a busy computer adds to the times. Try another mouse or screen, and no remote desktop.</source>
<translation>Las pulsaciones solo se miden cuando el programa las atiende, así que un equipo ocupado alarga los tiempos. Pruebe otro ratón u otra pantalla, y no use un escritorio remoto.</translation>
</message>
<message>
<source>Presses the empty peg %1</source>
<translation>Pulsa la varilla vacía %1</translation>
</message>
<message>
<source>Pressing pegs</source>
<translation>Pulsar varillas</translation>
</message>
<message>
<source>Preview</source>
<translation>Vista previa</translation>
</message>
<message>
<source>Preview (s)</source>
<translation>Vista previa (s)</translation>
</message>
<message>
<source>Preview until Ready</source>
<translation>Vista previa hasta «Listo»</translation>
</message>
<message>
<source>Preview…</source>
<translation>Vista previa…</translation>
</message>
<message>
<source>Previous page</source>
<translation>Página anterior</translation>
</message>
<message>
<source>Print…</source>
<translation>Imprimir…</translation>
</message>
<message>
<source>Privacy</source>
<translation>Privacidad</translation>
</message>
<message>
<source>Problem</source>
<translation>Problema</translation>
</message>
<message>
<source>Problem %1</source>
<translation>Problema %1</translation>
</message>
<message>
<source>Problem %1 of %2</source>
<translation>Problema %1 de %2</translation>
</message>
<message>
<source>Problems</source>
<translation>Problemas</translation>
</message>
<message>
<source>Problems brought to the goal at the first attempt.</source>
<translation>Problemas llevados a la meta al primer intento.</translation>
</message>
<message>
<source>Problems flagged</source>
<translation>Problemas señalados</translation>
</message>
<message>
<source>Problems from another file</source>
<translation>Problemas de otro archivo</translation>
</message>
<message>
<source>Problems not reached</source>
<translation>Problemas no alcanzados</translation>
</message>
<message>
<source>Problems of &amp;each length</source>
<translation>Problemas de cada &amp;longitud</translation>
</message>
<message>
<source>Problems of 2 to 5 moves from one start. Each must be solved in the fewest moves, and earns 3, 2 or 1 points at the first, second or third attempt: 36 at most.</source>
<translation>Problemas de 2 a 5 movimientos desde un mismo inicio. Cada uno debe resolverse con el mínimo y da 3, 2 o 1 puntos al primer, segundo o tercer intento: 36 como máximo.</translation>
</message>
<message>
<source>Problems of 3 to 9 moves, to be solved in the fewest moves within two attempts. It stops when a whole level is failed. Its score is the level score.</source>
<translation>Problemas de 3 a 9 movimientos, que deben resolverse con el mínimo en dos intentos. Termina al fallar un nivel entero. Su resultado es la puntuación de nivel.</translation>
</message>
<message>
<source>Problems over time</source>
<translation>Problemas fuera de tiempo</translation>
</message>
<message>
<source>Problems passed</source>
<translation>Problemas superados</translation>
</message>
<message>
<source>Problems passed, any attempt</source>
<translation>Superados, en cualquier intento</translation>
</message>
<message>
<source>Problems planned</source>
<translation>Problemas previstos</translation>
</message>
<message>
<source>Problems scored</source>
<translation>Problemas puntuados</translation>
</message>
<message>
<source>Problems solved</source>
<translation>Problemas resueltos</translation>
</message>
<message>
<source>Problems solved without one move more than was needed.</source>
<translation>Problemas resueltos sin un solo movimiento de más.</translation>
</message>
<message>
<source>Problems that took longer than the test’s mark.</source>
<translation>Problemas que duraron más que la marca de la prueba.</translation>
</message>
<message>
<source>Problems timed</source>
<translation>Problemas cronometrados</translation>
</message>
<message>
<source>Problems until the criterion</source>
<translation>Problemas hasta el criterio</translation>
</message>
<message>
<source>Problems were started sooner than most people start them, and then often went wrong.</source>
<translation>Los problemas se empezaron antes que en la mayoría de las personas, y luego hubo errores frecuentes.</translation>
</message>
<message>
<source>Problems were started sooner than most people start them.</source>
<translation>Los problemas se empezaron antes que en la mayoría de las personas.</translation>
</message>
<message>
<source>Progress per move, averaged over the problems: 1 is the shortest way every time, 0 is no progress.</source>
<translation>Avance por movimiento, promediado entre problemas: 1 es siempre el camino más corto y 0 es ningún avance.</translation>
</message>
<message>
<source>Progress per move: 1 is the shortest way, 0 is no progress.</source>
<translation>Avance por movimiento: 1 es el camino más corto y 0 es ningún avance.</translation>
</message>
<message>
<source>Prompt after a silence</source>
<translation>Indicación tras un silencio</translation>
</message>
<message>
<source>Prompt not to give up</source>
<translation>Indicación de no abandonar</translation>
</message>
<message>
<source>Prompts and observations</source>
<translation>Indicaciones y observaciones</translation>
</message>
<message>
<source>Prompts: say the words, and press the button to record it</source>
<translation>Indicaciones: diga las palabras y pulse el botón para registrarla</translation>
</message>
<message>
<source>Protocol</source>
<translation>Protocolo</translation>
</message>
<message>
<source>Protocol &amp;family</source>
<translation>&amp;Familia de protocolos</translation>
</message>
<message>
<source>Protocols (*.json)</source>
<translation>Protocolos (*.json)</translation>
</message>
<message>
<source>Published norms</source>
<translation>Baremos publicados</translation>
</message>
<message>
<source>Purpose</source>
<translation>Finalidad</translation>
</message>
<message>
<source>Put a prefix before the incoming codes</source>
<translation>Anteponer un prefijo a los códigos entrantes</translation>
</message>
<message>
<source>Put back</source>
<translation>Devueltas</translation>
</message>
<message>
<source>Put the age bands across the top, and raw scores like 12, 12-14 or &gt;30 in the cells.</source>
<translation>Ponga los grupos de edad arriba, y en las celdas puntuaciones directas como 12, 12-14 o &gt;30.</translation>
</message>
<message>
<source>Put-back</source>
<translation>Devolución</translation>
</message>
<message>
<source>Puts it back on %1</source>
<translation>La devuelve a %1</translation>
</message>
<message>
<source>Puzzle</source>
<translation>Torre</translation>
</message>
<message>
<source>Quality of choices</source>
<translation>Calidad de las elecciones</translation>
</message>
<message>
<source>Quality of choices allows for how hard each move was to find.</source>
<translation>La calidad de las elecciones tiene en cuenta lo difícil que era hallar cada movimiento.</translation>
</message>
<message>
<source>Quality of choices, lower limit</source>
<translation>Calidad de las elecciones, límite inferior</translation>
</message>
<message>
<source>Quality of choices, standard error</source>
<translation>Calidad de las elecciones, error típico</translation>
</message>
<message>
<source>Quality of choices, upper limit</source>
<translation>Calidad de las elecciones, límite superior</translation>
</message>
<message>
<source>Quickly</source>
<translation>Rápido</translation>
</message>
<message>
<source>R&amp;edo</source>
<translation>&amp;Rehacer</translation>
</message>
<message>
<source>REDCap folder</source>
<translation>Carpeta REDCap</translation>
</message>
<message>
<source>Random extra (s)</source>
<translation>Extra al azar (s)</translation>
</message>
<message>
<source>Range</source>
<translation>Rango</translation>
</message>
<message>
<source>Raw score</source>
<translation>P. directa</translation>
</message>
<message>
<source>Raw scores to T scores</source>
<translation>Puntuaciones directas a T</translation>
</message>
<message>
<source>Raw scores to percentiles</source>
<translation>Puntuaciones directas a percentiles</translation>
</message>
<message>
<source>Raw scores to scaled scores</source>
<translation>Puntuaciones directas a escalares</translation>
</message>
<message>
<source>Re&amp;hearse it</source>
<translation>&amp;Probar</translation>
</message>
<message>
<source>Read this out</source>
<translation>Lea esto en voz alta</translation>
</message>
<message>
<source>Read this out:</source>
<translation>Lea esto en voz alta:</translation>
</message>
<message>
<source>Reading the sessions…</source>
<translation>Leyendo las sesiones…</translation>
</message>
<message>
<source>Ready to give, with %1.</source>
<translation>Lista para aplicar, con %1.</translation>
</message>
<message>
<source>Reason for referral</source>
<translation>Motivo de derivación</translation>
</message>
<message>
<source>Reason: %1</source>
<translation>Motivo: %1</translation>
</message>
<message>
<source>Rebuilding…</source>
<translation>Reconstruyendo…</translation>
</message>
<message>
<source>Rebuilt the database, with sessions: %1</source>
<translation>Reconstruyó la base de datos, con sesiones: %1</translation>
</message>
<message>
<source>Record number</source>
<translation>N.º de historia</translation>
</message>
<message>
<source>Recorded a session</source>
<translation>Registró una sesión</translation>
</message>
<message>
<source>Records merged</source>
<translation>Fichas fusionadas</translation>
</message>
<message>
<source>Recover from a backup…</source>
<translation>Recuperar de una copia…</translation>
</message>
<message>
<source>Recovery key</source>
<translation>Clave de recuperación</translation>
</message>
<message>
<source>Reference &amp;group</source>
<translation>&amp;Grupo de referencia</translation>
</message>
<message>
<source>Regression</source>
<translation>Regresión</translation>
</message>
<message>
<source>Regression on</source>
<translation>Regresión sobre</translation>
</message>
<message>
<source>Rehearsal</source>
<translation>Simulacro</translation>
</message>
<message>
<source>Rehearsals and discarded sessions</source>
<translation>Simulacros y sesiones descartadas</translation>
</message>
<message>
<source>Rehearse it</source>
<translation>Probar</translation>
</message>
<message>
<source>Reliability</source>
<translation>Fiabilidad</translation>
</message>
<message>
<source>Reliability %1 (predicted)</source>
<translation>Fiabilidad %1 (prevista)</translation>
</message>
<message>
<source>Remarks</source>
<translation>Observaciones</translation>
</message>
<message>
<source>Reminder of the rules</source>
<translation>Recordatorio de las reglas</translation>
</message>
<message>
<source>Remove</source>
<translation>Quitar</translation>
</message>
<message>
<source>Remove %1</source>
<translation>Quitar %1</translation>
</message>
<message>
<source>Remove from the favourites</source>
<translation>Quitar de favoritas</translation>
</message>
<message>
<source>Remove it</source>
<translation>Quitarlo</translation>
</message>
<message>
<source>Remove “%1” from this database? No session is changed.</source>
<translation>¿Quitar «%1» de esta base de datos? No cambia ninguna sesión.</translation>
</message>
<message>
<source>Removed a norm set</source>
<translation>Quitó un baremo</translation>
</message>
<message>
<source>Repeat it</source>
<translation>Repetir</translation>
</message>
<message>
<source>Replace them</source>
<translation>Sustituirlos</translation>
</message>
<message>
<source>Replaced %1.</source>
<translation>Sustituido: %1.</translation>
</message>
<message>
<source>Replaced a log by a corrected one</source>
<translation>Sustituyó un registro por otro corregido</translation>
</message>
<message>
<source>Replay</source>
<translation>Reproducción</translation>
</message>
<message>
<source>Replay a problem</source>
<translation>Reproducir un problema</translation>
</message>
<message>
<source>Report</source>
<translation>Informe</translation>
</message>
<message>
<source>Reports and exports will have the note as you leave it here.</source>
<translation>Los informes y exportaciones tendrán la nota tal como la deje aquí.</translation>
</message>
<message>
<source>Required</source>
<translation>Obligatorio</translation>
</message>
<message>
<source>Research with healthy adults. Long towers with no limits. Gives moves and times.</source>
<translation>Investigación con adultos sanos. Torres largas sin límites. Da movimientos y tiempos.</translation>
</message>
<message>
<source>Responding hand</source>
<translation>Mano de respuesta</translation>
</message>
<message>
<source>Rest afterwards (s)</source>
<translation>Descanso posterior (s)</translation>
</message>
<message>
<source>Rest until they go on</source>
<translation>Descanso hasta que siga</translation>
</message>
<message>
<source>Resting</source>
<translation>Descansando</translation>
</message>
<message>
<source>Restore</source>
<translation>Restaurar</translation>
</message>
<message>
<source>Restore which backup?</source>
<translation>¿Qué copia se restaura?</translation>
</message>
<message>
<source>Restore…</source>
<translation>Restaurar…</translation>
</message>
<message>
<source>Results</source>
<translation>Resultados</translation>
</message>
<message>
<source>Resume</source>
<translation>Reanudar</translation>
</message>
<message>
<source>Resume, or start again?</source>
<translation>¿Reanudar o empezar de nuevo?</translation>
</message>
<message>
<source>Resumed a session</source>
<translation>Reanudó una sesión</translation>
</message>
<message>
<source>Resumed after an interruption</source>
<translation>Reanudada tras una interrupción</translation>
</message>
<message>
<source>Resumed on another screen: %1 × %2 at a scale of %3</source>
<translation>Reanudada en otra pantalla: %1 × %2 a escala %3</translation>
</message>
<message>
<source>Retest</source>
<translation>Retest</translation>
</message>
<message>
<source>Retest figures</source>
<translation>Datos de retest</translation>
</message>
<message>
<source>Right</source>
<translation>Derecha</translation>
</message>
<message>
<source>Right answer</source>
<translation>Respuesta correcta</translation>
</message>
<message>
<source>Right answers</source>
<translation>Respuestas correctas</translation>
</message>
<message>
<source>Right answers took longer than most people take.</source>
<translation>Las respuestas correctas tardaron más que en la mayoría de las personas.</translation>
</message>
<message>
<source>Rule broken (V)</source>
<translation>Infracción (V)</translation>
</message>
<message>
<source>Rule violations</source>
<translation>Infracciones de las reglas</translation>
</message>
<message>
<source>Rules</source>
<translation>Reglas</translation>
</message>
<message>
<source>Rules explains a broken rule. Results also gives the moves taken and the fewest possible.</source>
<translation>«Reglas» explica una infracción. «Resultados» da también los movimientos hechos y el mínimo posible.</translation>
</message>
<message>
<source>Rules were broken more often than most people break them: %1, in %2.</source>
<translation>Se infringieron las reglas más que en la mayoría de las personas: %1, en %2.</translation>
</message>
<message>
<source>Run of the scanner</source>
<translation>Serie del escáner</translation>
</message>
<message>
<source>Running</source>
<translation>En curso</translation>
</message>
<message>
<source>S</source>
<translation>I</translation>
</message>
<message>
<source>S&amp;tart’s shape</source>
<translation>Forma del i&amp;nicio</translation>
</message>
<message>
<source>SD</source>
<translation>DT</translation>
</message>
<message>
<source>SPSS</source>
<translation>SPSS</translation>
</message>
<message>
<source>Sa&amp;ve as a file…</source>
<translation>&amp;Guardar como archivo…</translation>
</message>
<message>
<source>Same as last time</source>
<translation>Igual que la última vez</translation>
</message>
<message>
<source>Sample</source>
<translation>Muestra</translation>
</message>
<message>
<source>Save</source>
<translation>Guardar</translation>
</message>
<message>
<source>Save &amp;as…</source>
<translation>Guardar &amp;como…</translation>
</message>
<message>
<source>Save as PDF…</source>
<translation>Guardar como PDF…</translation>
</message>
<message>
<source>Save for &amp;Word…</source>
<translation>Guardar para &amp;Word…</translation>
</message>
<message>
<source>Save it</source>
<translation>Guardar</translation>
</message>
<message>
<source>Save the correction…</source>
<translation>Guardar la corrección…</translation>
</message>
<message>
<source>Save the forms</source>
<translation>Guardar las formas</translation>
</message>
<message>
<source>Save the mapping</source>
<translation>Guardar la asignación</translation>
</message>
<message>
<source>Save the mapping…</source>
<translation>Guardar la asignación…</translation>
</message>
<message>
<source>Save the norm set</source>
<translation>Guardar el baremo</translation>
</message>
<message>
<source>Save the picture</source>
<translation>Guardar la imagen</translation>
</message>
<message>
<source>Save the protocol</source>
<translation>Guardar el protocolo</translation>
</message>
<message>
<source>Save the report</source>
<translation>Guardar el informe</translation>
</message>
<message>
<source>Save the result</source>
<translation>Guardar el resultado</translation>
</message>
<message>
<source>Save the result…</source>
<translation>Guardar el resultado…</translation>
</message>
<message>
<source>Save the session</source>
<translation>Guardar la sesión</translation>
</message>
<message>
<source>Save this problem as a picture…</source>
<translation>Guardar este problema como imagen…</translation>
</message>
<message>
<source>Save without them</source>
<translation>Guardar sin ellos</translation>
</message>
<message>
<source>Save, and make the others again</source>
<translation>Guardar y rehacer las demás</translation>
</message>
<message>
<source>Saved as %1</source>
<translation>Guardado como %1</translation>
</message>
<message>
<source>Scaled</source>
<translation>Escalar</translation>
</message>
<message>
<source>Scanner’s trigger key</source>
<translation>Tecla de disparo del escáner</translation>
</message>
<message>
<source>Score</source>
<translation>Puntuación</translation>
</message>
<message>
<source>Score it again</source>
<translation>Volver a puntuarlo</translation>
</message>
<message>
<source>Scores</source>
<translation>Puntuaciones</translation>
</message>
<message>
<source>Scores are compared only between protocols of one family.</source>
<translation>Las puntuaciones solo se comparan entre protocolos de una misma familia.</translation>
</message>
<message>
<source>Scores, problems or single moves, for a spreadsheet, a statistics program, REDCap or BIDS.</source>
<translation>Puntuaciones, problemas o movimientos, para una hoja de cálculo, un programa estadístico, REDCap o BIDS.</translation>
</message>
<message>
<source>Screen</source>
<translation>Pantalla</translation>
</message>
<message>
<source>Screen %1 (%2, %3 × %4)</source>
<translation>Pantalla %1 (%2, %3 × %4)</translation>
</message>
<message>
<source>Se&amp;x</source>
<translation>Se&amp;xo</translation>
</message>
<message>
<source>Search</source>
<translation>Buscar</translation>
</message>
<message>
<source>Search the manual</source>
<translation>Buscar en el manual</translation>
</message>
<message>
<source>Seconds</source>
<translation>Segundos</translation>
</message>
<message>
<source>Seconds for each move</source>
<translation>Segundos por movimiento</translation>
</message>
<message>
<source>Seconds, or minutes and seconds like 1:30. Type none to remove an inherited limit.</source>
<translation>Segundos, o minutos y segundos como 1:30. Escriba «ninguno» para anular un límite heredado.</translation>
</message>
<message>
<source>Session</source>
<translation>Sesión</translation>
</message>
<message>
<source>Sessions marked &amp;invalid, with empty scores</source>
<translation>Sesiones marcadas como no &amp;válidas, con puntuaciones vacías</translation>
</message>
<message>
<source>Set a passphrase, and encrypt names and notes</source>
<translation>Fijar una frase de acceso y cifrar nombres y notas</translation>
</message>
<message>
<source>Set a passphrase…</source>
<translation>Definir una frase de acceso…</translation>
</message>
<message>
<source>Set the passphrase</source>
<translation>Definió la frase de acceso</translation>
</message>
<message>
<source>Settings</source>
<translation>Ajustes</translation>
</message>
<message>
<source>Settings for every trial</source>
<translation>Ajustes para todos los ensayos</translation>
</message>
<message>
<source>Settings for this block</source>
<translation>Ajustes de este bloque</translation>
</message>
<message>
<source>Settings for this trial</source>
<translation>Ajustes de este ensayo</translation>
</message>
<message>
<source>Several values make a factorial design: each combination is a condition, and gets that many problems of each length.</source>
<translation>Varios valores forman un diseño factorial: cada combinación es una condición y recibe ese número de problemas de cada longitud.</translation>
</message>
<message>
<source>Sex</source>
<translation>Sexo</translation>
</message>
<message>
<source>Shallice's 12 London problems</source>
<translation>Los 12 problemas de Londres de Shallice</translation>
</message>
<message>
<source>Share of moves toward the goal</source>
<translation>Proporción de movimientos hacia la meta</translation>
</message>
<message>
<source>Share of right answers</source>
<translation>Proporción de respuestas correctas</translation>
</message>
<message>
<source>Short</source>
<translation>Cortos</translation>
</message>
<message>
<source>Short name</source>
<translation>Nombre corto</translation>
</message>
<message>
<source>Shortest &amp;paths</source>
<translation>&amp;Caminos mínimos</translation>
</message>
<message>
<source>Shortest path</source>
<translation>Camino mínimo</translation>
</message>
<message>
<source>Shortest paths</source>
<translation>Caminos mínimos</translation>
</message>
<message>
<source>Show clock</source>
<translation>Mostrar el reloj</translation>
</message>
<message>
<source>Show instructions</source>
<translation>Mostrar instrucciones</translation>
</message>
<message>
<source>Show minimum</source>
<translation>Mostrar el mínimo</translation>
</message>
<message>
<source>Show moves</source>
<translation>Mostrar los movimientos</translation>
</message>
<message>
<source>Show the solution</source>
<translation>Mostrar la solución</translation>
</message>
<message>
<source>Show the whole list…</source>
<translation>Mostrar toda la lista…</translation>
</message>
<message>
<source>Shown</source>
<translation>Mostrado</translation>
</message>
<message>
<source>Shown in the list of protocols, and in reports.</source>
<translation>Se muestra en la lista de pruebas y en los informes.</translation>
</message>
<message>
<source>Shown to the examiner before a session.</source>
<translation>Se muestra al examinador antes de una sesión.</translation>
</message>
<message>
<source>Shown to the participant before the block.</source>
<translation>Se muestra al participante antes del bloque.</translation>
</message>
<message>
<source>Shuffled</source>
<translation>Aleatorio</translation>
</message>
<message>
<source>Shuffled within each level</source>
<translation>Aleatorio dentro de cada nivel</translation>
</message>
<message>
<source>Signature</source>
<translation>Firma</translation>
</message>
<message>
<source>Simple words and no clock. A demonstration and two practices, then 12 three-disk problems of 2 to 7 moves with two attempts at each. It stops when a whole level is failed.</source>
<translation>Palabras sencillas y sin reloj. Una demostración y dos prácticas, y luego 12 problemas de tres discos y de 2 a 7 movimientos, con dos intentos cada uno. Termina al fallar un nivel entero.</translation>
</message>
<message>
<source>Simplified Chinese</source>
<translation>Chino simplificado</translation>
</message>
<message>
<source>Simulated</source>
<translation>Simulada</translation>
</message>
<message>
<source>Simulating…</source>
<translation>Simulando…</translation>
</message>
<message>
<source>Skip it as unsolved</source>
<translation>Saltar como no resuelto</translation>
</message>
<message>
<source>Skipped</source>
<translation>Saltado</translation>
</message>
<message>
<source>Slowly</source>
<translation>Despacio</translation>
</message>
<message>
<source>Smallest value</source>
<translation>Valor mínimo</translation>
</message>
<message>
<source>Solved</source>
<translation>Resuelto</translation>
</message>
<message>
<source>Solved %1 of the %2 problems, %3 of them in the fewest moves.</source>
<translation>Resolvió %1 de los %2 problemas, %3 de ellos con el mínimo de movimientos.</translation>
</message>
<message>
<source>Solved in %1%2. Efficiency %3%: %4.</source>
<translation>Resuelto en %1%2. Eficiencia del %3 %: %4.</translation>
</message>
<message>
<source>Solved in the fewest moves</source>
<translation>Resueltos con el mínimo</translation>
</message>
<message>
<source>Solved the one problem, in the fewest moves.</source>
<translation>Resolvió el único problema con el mínimo de movimientos.</translation>
</message>
<message>
<source>Solved the one problem, with extra moves.</source>
<translation>Resolvió el único problema con movimientos de más.</translation>
</message>
<message>
<source>Solved, with %1 shown. Start again to try it by yourself.</source>
<translation>Resuelto; se mostraron %1. Empiece de nuevo para intentarlo por su cuenta.</translation>
</message>
<message>
<source>Solving time, minus movement</source>
<translation>Tiempo de resolución, sin el motor</translation>
</message>
<message>
<source>Some markers could not be sent. Check the receiver and its cable.</source>
<translation>No se pudieron enviar algunos marcadores. Compruebe el receptor y su cable.</translation>
</message>
<message>
<source>Sort</source>
<translation>Ordenar</translation>
</message>
<message>
<source>Source</source>
<translation>Fuente</translation>
</message>
<message>
<source>Spanish</source>
<translation>español</translation>
</message>
<message>
<source>Speed</source>
<translation>Velocidad</translation>
</message>
<message>
<source>Speed %1×</source>
<translation>Velocidad %1×</translation>
</message>
<message>
<source>Split-half (95%)</source>
<translation>Dos mitades (95 %)</translation>
</message>
<message>
<source>Standard scores</source>
<translation>Puntuaciones típicas</translation>
</message>
<message>
<source>Start</source>
<translation>Inicio</translation>
</message>
<message>
<source>Start &amp;again</source>
<translation>&amp;Empezar de nuevo</translation>
</message>
<message>
<source>Start a test</source>
<translation>Iniciar una prueba</translation>
</message>
<message>
<source>Start again</source>
<translation>Empezar de nuevo</translation>
</message>
<message>
<source>Start the clock</source>
<translation>Iniciar el reloj</translation>
</message>
<message>
<source>Start – drag the pieces</source>
<translation>Inicio – arrastre las piezas</translation>
</message>
<message>
<source>Started again</source>
<translation>Reiniciado</translation>
</message>
<message>
<source>Station</source>
<translation>Estación</translation>
</message>
<message>
<source>Stimulation off</source>
<translation>Estimulación en OFF</translation>
</message>
<message>
<source>Stimulation on</source>
<translation>Estimulación en ON</translation>
</message>
<message>
<source>Stockings</source>
<translation>Bolsas</translation>
</message>
<message>
<source>Stop after failures</source>
<translation>Parar tras fallos</translation>
</message>
<message>
<source>Stop after passes</source>
<translation>Parar tras éxitos</translation>
</message>
<message>
<source>Stop at %1</source>
<translation>Parar en %1</translation>
</message>
<message>
<source>Stop at a failed level</source>
<translation>Parar en un nivel fallido</translation>
</message>
<message>
<source>Stop the solution</source>
<translation>Detener la solución</translation>
</message>
<message>
<source>Stop, and list them</source>
<translation>Parar y enumerarlos</translation>
</message>
<message>
<source>Stopped &amp;after</source>
<translation>Se paró &amp;tras</translation>
</message>
<message>
<source>Store people &amp;who were erased</source>
<translation>Guardar a personas &amp;borradas</translation>
</message>
<message>
<source>Study</source>
<translation>Estudio</translation>
</message>
<message>
<source>Study design</source>
<translation>Diseño del estudio</translation>
</message>
<message>
<source>Study variables</source>
<translation>Variables del estudio</translation>
</message>
<message>
<source>Study variables…</source>
<translation>Variables del estudio…</translation>
</message>
<message>
<source>Summary</source>
<translation>Resumen</translation>
</message>
<message>
<source>Symbols on balls</source>
<translation>Símbolos en las bolas</translation>
</message>
<message>
<source>T</source>
<translation>T</translation>
</message>
<message>
<source>Table %1</source>
<translation>Tabla %1</translation>
</message>
<message>
<source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
<translation>Tablas (*.csv *.tsv *.txt *.xlsx)</translation>
</message>
<message>
<source>Take a short test yourself</source>
<translation>Hacer usted una prueba corta</translation>
</message>
<message>
<source>Take care: %1.</source>
<translation>Atención: %1.</translation>
</message>
<message>
<source>Talks aloud</source>
<translation>Habla en voz alta</translation>
</message>
<message>
<source>Task and look</source>
<translation>Tarea y aspecto</translation>
</message>
<message>
<source>Test</source>
<translation>Prueba</translation>
</message>
<message>
<source>Test editor</source>
<translation>Editor de pruebas</translation>
</message>
<message>
<source>Teste&amp;d on</source>
<translation>&amp;Fecha de la prueba</translation>
</message>
<message>
<source>Tested</source>
<translation>Fecha</translation>
</message>
<message>
<source>Tests</source>
<translation>Pruebas</translation>
</message>
<message>
<source>Text</source>
<translation>Texto</translation>
</message>
<message>
<source>Text (*.txt)</source>
<translation>Texto (*.txt)</translation>
</message>
<message>
<source>Text and dates are encrypted as notes are, and left out of a de-identified export.</source>
<translation>Los textos y las fechas se cifran como las notas, y se omiten en una exportación desidentificada.</translation>
</message>
<message>
<source>Thai</source>
<translation>Tailandés</translation>
</message>
<message>
<source>That code is taken: %1</source>
<translation>Ese código ya está en uso: %1</translation>
</message>
<message>
<source>That is done.</source>
<translation>Hecho.</translation>
</message>
<message>
<source>That is not their code.</source>
<translation>Ese no es su código.</translation>
</message>
<message>
<source>That of a block or a trial.</source>
<translation>La de un bloque o un ensayo.</translation>
</message>
<message>
<source>That session’s s&amp;cores</source>
<translation>&amp;Puntuaciones de esa sesión</translation>
</message>
<message>
<source>The %1 positions, joined by their moves</source>
<translation>Las %1 posiciones, unidas por sus movimientos</translation>
</message>
<message>
<source>The age follows from the birth date. Correct that under Edit, Details.</source>
<translation>La edad se deduce de la fecha de nacimiento. Corríjala en «Editar», «Datos».</translation>
</message>
<message>
<source>The block ends after this many failed trials in a row.</source>
<translation>El bloque termina tras estos ensayos fallidos seguidos.</translation>
</message>
<message>
<source>The block ends once this many trials are passed.</source>
<translation>El bloque termina al superar este número de ensayos.</translation>
</message>
<message>
<source>The block ends when every trial of one level is failed.</source>
<translation>El bloque termina al fallar todos los ensayos de un nivel.</translation>
</message>
<message>
<source>The block’s time ran out</source>
<translation>Se acabó el tiempo del bloque</translation>
</message>
<message>
<source>The board</source>
<translation>El tablero</translation>
</message>
<message>
<source>The board is locked for this long. The times and the limit start afterwards.</source>
<translation>El tablero está bloqueado durante este tiempo. Los tiempos y el límite empiezan después.</translation>
</message>
<message>
<source>The board is locked until the participant presses Ready, or until the preview is over.</source>
<translation>El tablero está bloqueado hasta que el participante pulse «Listo» o termine la vista previa.</translation>
</message>
<message>
<source>The board will be small. Lower the scale in the display settings, or use a larger screen.</source>
<translation>El tablero se verá pequeño. Reduzca la escala en la configuración de pantalla o use una pantalla más grande.</translation>
</message>
<message>
<source>The board will lag behind the hand. Close other programs, or lower the resolution.</source>
<translation>El tablero irá por detrás de la mano. Cierre otros programas o reduzca la resolución.</translation>
</message>
<message>
<source>The change in each measure</source>
<translation>El cambio en cada medida</translation>
</message>
<message>
<source>The clinic’s name, and under it the address and telephone</source>
<translation>El nombre del centro y, debajo, la dirección y el teléfono</translation>
</message>
<message>
<source>The commonest number, or “any”</source>
<translation>El número más frecuente, o «any»</translation>
</message>
<message>
<source>The computer is busy. Close other programs, and plug it in.</source>
<translation>El equipo está ocupado. Cierre otros programas y conéctelo a la corriente.</translation>
</message>
<message>
<source>The correction is %1, so the adjusted score is %2.</source>
<translation>La corrección es %1, así que la puntuación ajustada es %2.</translation>
</message>
<message>
<source>The correction is made.</source>
<translation>La corrección está hecha.</translation>
</message>
<message>
<source>The correlation with the sum of the other trials</source>
<translation>La correlación con la suma de los demás ensayos</translation>
</message>
<message>
<source>The cut-off, or the last adjusted score of each equivalent score from 0 to 3</source>
<translation>El punto de corte, o la última puntuación ajustada de cada puntuación equivalente de 0 a 3</translation>
</message>
<message>
<source>The database cannot be written to (%1), nor can a spare file. Do not close towerlab until you have used Export on the summary.</source>
<translation>No se puede escribir en la base de datos (%1) ni en un archivo de reserva. No cierre towerlab hasta haber usado «Exportar» en los resultados.</translation>
</message>
<message>
<source>The database cannot be written to (%1). The whole session is kept in %2</source>
<translation>No se puede escribir en la base de datos (%1). Toda la sesión se guarda en %2</translation>
</message>
<message>
<source>The database is damaged or missing. Before you test anyone, see Data, Restore.</source>
<translation>La base de datos está dañada o falta. Antes de evaluar a nadie, vaya a «Datos», «Restaurar».</translation>
</message>
<message>
<source>The database is intact, with %1.</source>
<translation>La base de datos está intacta, con %1.</translation>
</message>
<message>
<source>The database, or a part of it, is damaged or missing. towerlab can build a new one from a backup, and from the sessions that can still be read.</source>
<translation>La base de datos, o parte de ella, está dañada o falta. towerlab puede crear otra con una copia de seguridad y las sesiones que aún se puedan leer.</translation>
</message>
<message>
<source>The delays of the mouse and the screen themselves cannot be measured from here. Compare times only between computers with the same equipment.</source>
<translation>Los retrasos del propio ratón y de la pantalla no se pueden medir desde aquí. Compare tiempos solo entre equipos con los mismos dispositivos.</translation>
</message>
<message>
<source>The details are encrypted.</source>
<translation>Los detalles están cifrados.</translation>
</message>
<message>
<source>The details have all %1.</source>
<translation>En los detalles figuran los %1.</translation>
</message>
<message>
<source>The disk is nearly full. Make room before you test.</source>
<translation>El disco está casi lleno. Libere espacio antes de evaluar.</translation>
</message>
<message>
<source>The disk is slow. Times are not affected, but a power cut could lose the last few presses.</source>
<translation>El disco es lento. No afecta a los tiempos, pero un corte de luz podría hacer perder las últimas pulsaciones.</translation>
</message>
<message>
<source>The entered moves and times…</source>
<translation>Los movimientos y tiempos introducidos…</translation>
</message>
<message>
<source>The equation predicts %1.</source>
<translation>La ecuación predice %1.</translation>
</message>
<message>
<source>The examiners’ notes</source>
<translation>Las notas de los examinadores</translation>
</message>
<message>
<source>The fewest moves</source>
<translation>El número mínimo de movimientos</translation>
</message>
<message>
<source>The fewest moves in which it can be solved.</source>
<translation>El mínimo de movimientos con que puede resolverse.</translation>
</message>
<message>
<source>The fewest moves in which those same problems can be solved.</source>
<translation>El mínimo de movimientos con que pueden resolverse esos mismos problemas.</translation>
</message>
<message>
<source>The figures used: %1.</source>
<translation>Cifras usadas: %1.</translation>
</message>
<message>
<source>The file has comments, which the editor cannot keep. Save as another file to leave them be.</source>
<translation>El archivo tiene comentarios que el editor no puede conservar. Guarde con otro nombre para no perderlos.</translation>
</message>
<message>
<source>The file has these instructions in other languages too. They are kept as they are.</source>
<translation>El archivo tiene estas instrucciones también en otros idiomas. Se conservan tal cual.</translation>
</message>
<message>
<source>The file’s first rows</source>
<translation>Las primeras filas del archivo</translation>
</message>
<message>
<source>The file’s name</source>
<translation>El nombre del archivo</translation>
</message>
<message>
<source>The file’s text in that encoding</source>
<translation>El texto del archivo con esa codificación</translation>
</message>
<message>
<source>The first %1 visits are not shown. </source>
<translation>No se muestran las primeras %1 visitas. </translation>
</message>
<message>
<source>The first age of each, like 18, 40, 60</source>
<translation>La primera edad de cada uno, como 18, 40, 60</translation>
</message>
<message>
<source>The first move led toward the goal in %1.</source>
<translation>El primer movimiento fue hacia la meta en %1.</translation>
</message>
<message>
<source>The first move was begun after %1 on average.</source>
<translation>El primer movimiento se inició tras %1 de media.</translation>
</message>
<message>
<source>The folder’s name</source>
<translation>El nombre de la carpeta</translation>
</message>
<message>
<source>The form for each visit, like B, A.</source>
<translation>La forma de cada visita, como B, A.</translation>
</message>
<message>
<source>The goal</source>
<translation>La meta</translation>
</message>
<message>
<source>The goal is</source>
<translation>El modelo está</translation>
</message>
<message>
<source>The goal is shown only during the preview.</source>
<translation>El modelo solo se muestra durante la vista previa.</translation>
</message>
<message>
<source>The group as a whole</source>
<translation>El grupo en conjunto</translation>
</message>
<message>
<source>The high end of its 95% interval.</source>
<translation>El extremo superior de su intervalo del 95%.</translation>
</message>
<message>
<source>The highest level passed, with a half more if all of several problems at that level were passed.</source>
<translation>El nivel más alto superado, más medio punto si se superaron todos los problemas de ese nivel y eran varios.</translation>
</message>
<message>
<source>The instructions on the participant’s screen. They depend on the arm.</source>
<translation>Las instrucciones de la pantalla del participante. Dependen de la rama.</translation>
</message>
<message>
<source>The key that the scanner sends with each volume.</source>
<translation>La tecla que el escáner envía con cada volumen.</translation>
</message>
<message>
<source>The keyboard writes this note until you press Return, and moves no pieces meanwhile.</source>
<translation>El teclado escribe esta nota hasta que pulse Intro, y mientras tanto no mueve piezas.</translation>
</message>
<message>
<source>The language changes the next time that towerlab starts.</source>
<translation>El idioma cambiará la próxima vez que se inicie towerlab.</translation>
</message>
<message>
<source>The longest time without a press, once a problem had been begun.</source>
<translation>El mayor tiempo sin pulsar, una vez empezado un problema.</translation>
</message>
<message>
<source>The low end of its 95% interval.</source>
<translation>El extremo inferior de su intervalo del 95%.</translation>
</message>
<message>
<source>The manual</source>
<translation>El manual</translation>
</message>
<message>
<source>The manual is in English.</source>
<translation>El manual está en inglés.</translation>
</message>
<message>
<source>The manual’s pages</source>
<translation>Las páginas del manual</translation>
</message>
<message>
<source>The mean is %1, and the SD is %2.</source>
<translation>La media es %1, y la DT es %2.</translation>
</message>
<message>
<source>The meaning of each column</source>
<translation>El significado de cada columna</translation>
</message>
<message>
<source>The moves were not slow.</source>
<translation>Los movimientos no fueron lentos.</translation>
</message>
<message>
<source>The moves were not timed.</source>
<translation>Los movimientos no se cronometraron.</translation>
</message>
<message>
<source>The moves, violations and times are those of the first attempt.</source>
<translation>Los movimientos, las infracciones y los tiempos son los del primer intento.</translation>
</message>
<message>
<source>The name</source>
<translation>El nombre</translation>
</message>
<message>
<source>The name, record number, birth date and notes stay out of exports. </source>
<translation>El nombre, el n.º de historia, la fecha de nacimiento y las notas no se exportan. </translation>
</message>
<message>
<source>The names of the blocks that change places, like easy, hard.</source>
<translation>Los nombres de los bloques que cambian de lugar, como fácil, difícil.</translation>
</message>
<message>
<source>The next in turn</source>
<translation>La siguiente por turno</translation>
</message>
<message>
<source>The next that they have not seen</source>
<translation>La siguiente que no haya visto</translation>
</message>
<message>
<source>The norm set is in %1</source>
<translation>El baremo está en %1</translation>
</message>
<message>
<source>The norm set is ready.</source>
<translation>El baremo está listo.</translation>
</message>
<message>
<source>The norms do not rank this performance, so it cannot be called normal or abnormal.</source>
<translation>Los baremos no sitúan este rendimiento, así que no puede llamarse normal ni anormal.</translation>
</message>
<message>
<source>The notes are shown once towerlab is unlocked.</source>
<translation>Las notas se muestran al desbloquear.</translation>
</message>
<message>
<source>The numbers on the buttons, like 2, 3, 4, 5. With none, they are 1 to one more than the longest problem.</source>
<translation>Los números de los botones, como 2, 3, 4, 5. Si faltan, van de 1 a uno más que el problema más largo.</translation>
</message>
<message>
<source>The one that their arm gives</source>
<translation>La que da su rama</translation>
</message>
<message>
<source>The participant</source>
<translation>El participante</translation>
</message>
<message>
<source>The participant is erased.</source>
<translation>El participante se ha borrado.</translation>
</message>
<message>
<source>The participant may start the trial again, which uses up an attempt.</source>
<translation>El participante puede reiniciar el ensayo, lo que gasta un intento.</translation>
</message>
<message>
<source>The participant sees the fewest moves.</source>
<translation>El participante ve el número mínimo de movimientos.</translation>
</message>
<message>
<source>The participant sees the time left, or the time taken.</source>
<translation>El participante ve el tiempo que queda o el transcurrido.</translation>
</message>
<message>
<source>The participant sees their count.</source>
<translation>El participante ve su recuento.</translation>
</message>
<message>
<source>The participant wishes to stop this problem. It is scored as unsolved. Ctrl+Shift+G</source>
<translation>El participante quiere dejar este problema. Cuenta como no resuelto. Ctrl+Mayús+G</translation>
</message>
<message>
<source>The participant’s board and its goal</source>
<translation>El tablero del participante y su meta</translation>
</message>
<message>
<source>The path: across is progress, up is detour</source>
<translation>El camino: en horizontal el avance, hacia arriba el rodeo</translation>
</message>
<message>
<source>The percentiles</source>
<translation>Los percentiles</translation>
</message>
<message>
<source>The points that this test awards, from any attempt.</source>
<translation>Los puntos que da esta prueba, en cualquier intento.</translation>
</message>
<message>
<source>The positions, in outline</source>
<translation>Las posiciones, en esquema</translation>
</message>
<message>
<source>The problem space</source>
<translation>El espacio del problema</translation>
</message>
<message>
<source>The problems</source>
<translation>Los problemas</translation>
</message>
<message>
<source>The problems (do not let the participant see them)</source>
<translation>Los problemas (que no los vea el participante)</translation>
</message>
<message>
<source>The problems go into a new test block, and are none that the protocol has. Another seed draws others. Point at a field for its meaning.</source>
<translation>Los problemas van a un nuevo bloque de prueba y no repiten los del protocolo. Otra semilla da otros. Señale un campo para ver su significado.</translation>
</message>
<message>
<source>The protocol has changes that are not saved.</source>
<translation>El protocolo tiene cambios sin guardar.</translation>
</message>
<message>
<source>The published figures</source>
<translation>Los datos publicados</translation>
</message>
<message>
<source>The report has gone to the printer.</source>
<translation>El informe se ha enviado a la impresora.</translation>
</message>
<message>
<source>The report is in %1</source>
<translation>El informe está en %1</translation>
</message>
<message>
<source>The report’s pages</source>
<translation>Las páginas del informe</translation>
</message>
<message>
<source>The rescued presses of {} are now in the database.</source>
<translation>Las pulsaciones rescatadas de {} ya están en la base de datos.</translation>
</message>
<message>
<source>The result is in %1</source>
<translation>El resultado está en %1</translation>
</message>
<message>
<source>The retest correlation</source>
<translation>La correlación test-retest</translation>
</message>
<message>
<source>The row before</source>
<translation>La fila anterior</translation>
</message>
<message>
<source>The rules were broken in %2 (%1 in all).</source>
<translation>Se infringieron las reglas en %2 (%1 en total).</translation>
</message>
<message>
<source>The same rest comes after every so many trials.</source>
<translation>El mismo descanso llega cada este número de ensayos.</translation>
</message>
<message>
<source>The sample is for simulated people only. Go back to your own database to add or edit someone.</source>
<translation>El ejemplo es solo para personas simuladas. Vuelva a su base de datos para añadir o editar a alguien.</translation>
</message>
<message>
<source>The score over the visits</source>
<translation>La puntuación a lo largo de las visitas</translation>
</message>
<message>
<source>The score “%1”</source>
<translation>La puntuación «%1»</translation>
</message>
<message>
<source>The scores are on the clipboard, as a table.</source>
<translation>Las puntuaciones están en el portapapeles, como tabla.</translation>
</message>
<message>
<source>The scores will follow the corrected entry. What was first entered is kept.</source>
<translation>Las puntuaciones seguirán lo corregido. Se conserva lo que se introdujo primero.</translation>
</message>
<message>
<source>The screen after the trial passes by itself after this time.</source>
<translation>La pantalla posterior al ensayo pasa sola tras este tiempo.</translation>
</message>
<message>
<source>The session</source>
<translation>La sesión</translation>
</message>
<message>
<source>The session is marked invalid, and has no scores: %1</source>
<translation>La sesión está marcada como no válida y no tiene puntuaciones: %1</translation>
</message>
<message>
<source>The session is saved.</source>
<translation>La sesión está guardada.</translation>
</message>
<message>
<source>The session is saved. Please hand the screen back to the examiner.</source>
<translation>La sesión está guardada. Devuelva la pantalla al examinador, por favor.</translation>
</message>
<message>
<source>The session is saved. Unlock towerlab for its report.</source>
<translation>La sesión está guardada. Desbloquee para ver su informe.</translation>
</message>
<message>
<source>The session of %1 was interrupted (%2; %3). Its presses are saved. If you resume it, a problem that was open starts again, and is flagged as seen before.</source>
<translation>La sesión de %1 se interrumpió (%2; %3). Sus pulsaciones están guardadas. Si la reanuda, el problema abierto empieza de nuevo y queda señalado como ya visto.</translation>
</message>
<message>
<source>The session of {} is safe in {}, and waits for the database ({}).</source>
<translation>La sesión de {} está a salvo en {} y espera a la base de datos ({}).</translation>
</message>
<message>
<source>The session was not finished, so there is no share of right answers.</source>
<translation>La sesión no se terminó, así que no hay proporción de respuestas correctas.</translation>
</message>
<message>
<source>The session was not finished. Problems that were not given count as unsolved and add no time, and there is no overall planning efficiency.</source>
<translation>La sesión no se terminó. Los problemas no aplicados cuentan como no resueltos y no suman tiempo, y no hay eficiencia de planificación global.</translation>
</message>
<message>
<source>The session’s start</source>
<translation>El inicio de la sesión</translation>
</message>
<message>
<source>The share of moves that left the goal one move nearer.</source>
<translation>La proporción de movimientos que acercaron la meta un movimiento.</translation>
</message>
<message>
<source>The share of problems that were answered correctly at the first choice.</source>
<translation>La proporción de problemas acertados a la primera.</translation>
</message>
<message>
<source>The sheet’s name</source>
<translation>El nombre de la hoja</translation>
</message>
<message>
<source>The short name</source>
<translation>El nombre corto</translation>
</message>
<message>
<source>The shortest problems were all solved with few or no extra moves; difficulty showed only on longer ones.</source>
<translation>Los problemas más cortos se resolvieron todos con pocos o ningún movimiento de más; la dificultad solo apareció en los más largos.</translation>
</message>
<message>
<source>The single moves are known for only %1 of the %2 problems, and their scores cover only those.</source>
<translation>Solo se conocen los movimientos de %1 de los %2 problemas, y sus puntuaciones solo cubren esos.</translation>
</message>
<message>
<source>The source kept no record of &amp;violations</source>
<translation>El origen no registró las infra&amp;cciones</translation>
</message>
<message>
<source>The speed of the moves after the first, allowing for how hard each choice was. Higher is faster.</source>
<translation>La rapidez de los movimientos tras el primero, según la dificultad de cada elección. Más alto es más rápido.</translation>
</message>
<message>
<source>The speed of the solution</source>
<translation>La velocidad de la solución</translation>
</message>
<message>
<source>The start</source>
<translation>El inicio</translation>
</message>
<message>
<source>The stopping rule ended the test after %1 of its %2 problems; %3 were solved, %4 of them in the fewest moves.</source>
<translation>La regla de terminación puso fin a la prueba tras %1 de sus %2 problemas; se resolvieron %3, %4 de ellos con el mínimo de movimientos.</translation>
</message>
<message>
<source>The test is over. Press Ctrl+Shift+E for the summary.</source>
<translation>La prueba ha terminado. Pulse Ctrl+Mayús+E para ver los resultados.</translation>
</message>
<message>
<source>The test was not finished.</source>
<translation>La prueba no se terminó.</translation>
</message>
<message>
<source>The test was not finished. Solved %2 of %1 given, %3 of them in the fewest moves.</source>
<translation>La prueba no se terminó. Presentados: %1; resueltos: %2, %3 de ellos con el mínimo de movimientos.</translation>
</message>
<message>
<source>The time after the first lift, minus the same time when the moves were dictated.</source>
<translation>El tiempo tras levantar la primera pieza, menos ese tiempo con los movimientos dictados.</translation>
</message>
<message>
<source>The time from seeing a problem to finishing its first move.</source>
<translation>El tiempo desde ver un problema hasta terminar su primer movimiento.</translation>
</message>
<message>
<source>The time limit is for</source>
<translation>El límite de tiempo es para</translation>
</message>
<message>
<source>The time spent on the problems, without the examiner’s pauses.</source>
<translation>El tiempo dedicado a los problemas, sin las pausas del examinador.</translation>
</message>
<message>
<source>The timeline</source>
<translation>La línea de tiempo</translation>
</message>
<message>
<source>The trail holds no participant’s code or name. Codes are looked up as it is shown, so an erased person has none.</source>
<translation>El registro no contiene códigos ni nombres de participantes. Los códigos se buscan al mostrarlo, así que una persona borrada no tiene.</translation>
</message>
<message>
<source>The trial ends at this many counted moves. Type none to remove an inherited limit.</source>
<translation>El ensayo termina con estos movimientos contados. Escriba «ninguno» para anular un límite heredado.</translation>
</message>
<message>
<source>The trial ends when so many rules have been broken.</source>
<translation>El ensayo termina tras este número de infracciones.</translation>
</message>
<message>
<source>The trial’s onset</source>
<translation>El inicio del ensayo</translation>
</message>
<message>
<source>The two passphrases differ.</source>
<translation>Las dos frases de acceso son distintas.</translation>
</message>
<message>
<source>The usual time from lifting a piece to putting it down.</source>
<translation>El tiempo habitual desde que se levanta una pieza hasta que se coloca.</translation>
</message>
<message>
<source>The usual time from seeing a problem to answering it correctly.</source>
<translation>El tiempo habitual desde que se ve un problema hasta que se acierta.</translation>
</message>
<message>
<source>The visits were %1 apart. %2</source>
<translation>Entre las visitas pasaron %1. %2</translation>
</message>
<message>
<source>The wait before the first lift, minus the same wait when the moves were dictated.</source>
<translation>La espera antes de levantar la primera pieza, menos esa espera con los movimientos dictados.</translation>
</message>
<message>
<source>The wait before the first piece was lifted.</source>
<translation>La espera antes de levantar la primera pieza.</translation>
</message>
<message>
<source>The wait between seeing a problem and first lifting a piece. Longer is not in itself worse.</source>
<translation>La espera entre ver un problema y levantar la primera pieza. Más larga no es de por sí peor.</translation>
</message>
<message>
<source>The whole block ends after this time. In a run of the scanner, it always lasts so long.</source>
<translation>Todo el bloque termina tras este tiempo. En una serie del escáner siempre dura eso.</translation>
</message>
<message>
<source>The whole session</source>
<translation>Toda la sesión</translation>
</message>
<message>
<source>The work was slow but accurate: %1.</source>
<translation>El trabajo fue lento pero preciso: %1.</translation>
</message>
<message>
<source>The work was slow: %1.</source>
<translation>El trabajo fue lento: %1.</translation>
</message>
<message>
<source>Their own, or the next in turn</source>
<translation>La suya, o la siguiente por turno</translation>
</message>
<message>
<source>Then hide the goal</source>
<translation>Ocultar luego el modelo</translation>
</message>
<message>
<source>Then turn the screen to the participant. Escape pauses the test.</source>
<translation>Luego gire la pantalla hacia el participante. Esc pausa la prueba.</translation>
</message>
<message>
<source>There are no norms for this test, so these results cannot be called normal or abnormal.</source>
<translation>No hay baremos para esta prueba, así que estos resultados no pueden llamarse normales ni anormales.</translation>
</message>
<message>
<source>There are none on record.</source>
<translation>No consta ninguna.</translation>
</message>
<message>
<source>There is no automatic one</source>
<translation>No hay ninguna automática</translation>
</message>
<message>
<source>There is no earlier result of this test to compare.</source>
<translation>No hay un resultado anterior de esta prueba con el que comparar.</translation>
</message>
<message>
<source>There is no earlier valid visit with the same test.</source>
<translation>No hay una visita anterior válida con la misma prueba.</translation>
</message>
<message>
<source>There is no session to build norms from yet.</source>
<translation>Aún no hay sesiones con las que crear un baremo.</translation>
</message>
<message>
<source>There is no session to export yet.</source>
<translation>Aún no hay sesiones que exportar.</translation>
</message>
<message>
<source>These are different tests, whose scores cannot be compared: %1.</source>
<translation>Son pruebas distintas, cuyas puntuaciones no pueden compararse: %1.</translation>
</message>
<message>
<source>These files are there already: %1.</source>
<translation>Estos archivos ya existen: %1.</translation>
</message>
<message>
<source>They are encrypted with another station’s passphrase: see Data, Passphrase.</source>
<translation>Están cifrados con la frase de otra estación: vea «Datos», «Frase de acceso».</translation>
</message>
<message>
<source>They are encrypted with the passphrase.</source>
<translation>Están cifrados con la frase de acceso.</translation>
</message>
<message>
<source>They are not in the list</source>
<translation>No está en la lista</translation>
</message>
<message>
<source>They are the same people</source>
<translation>Son las mismas personas</translation>
</message>
<message>
<source>They give up</source>
<translation>Abandona</translation>
</message>
<message>
<source>They had “%1” and then “%2”.</source>
<translation>Se aplicó «%1» y luego «%2».</translation>
</message>
<message>
<source>They had “%1” and then “%2”: the same problems in other colours, so practice carries over.</source>
<translation>Se aplicó «%1» y luego «%2»: los mismos problemas con otros colores, así que la práctica se transfiere.</translation>
</message>
<message>
<source>They may be here already: %1 has the same %2.</source>
<translation>Puede que ya exista: %1. Coincide en %2.</translation>
</message>
<message>
<source>They want to give up</source>
<translation>Quiere abandonar</translation>
</message>
<message>
<source>They were last tested in %1, which this test does not have.</source>
<translation>La última vez se le evaluó en %1, idioma que esta prueba no tiene.</translation>
</message>
<message>
<source>Think</source>
<translation>Pensar</translation>
</message>
<message>
<source>Think and carry</source>
<translation>Pensar y trasladar</translation>
</message>
<message>
<source>This computer</source>
<translation>Este equipo</translation>
</message>
<message>
<source>This computer is ready for testing.</source>
<translation>Este ordenador está listo para aplicar pruebas.</translation>
</message>
<message>
<source>This file is not UTF-8. Choose the encoding in which its text looks right.</source>
<translation>Este archivo no está en UTF-8. Elija la codificación con la que su texto se vea bien.</translation>
</message>
<message>
<source>This group less the one in the first row; for a time, their ratio</source>
<translation>Este grupo menos el de la primera fila; para un tiempo, su cociente</translation>
</message>
<message>
<source>This is form A of %1 parallel forms, which must change together.</source>
<translation>Esta es la forma A de %1 formas paralelas, que deben cambiar juntas.</translation>
</message>
<message>
<source>This is the sample database. Everyone in it is simulated, and any session here is a rehearsal.</source>
<translation>Esta es la base de datos de ejemplo. Todos son simulados, y cualquier sesión aquí es un simulacro.</translation>
</message>
<message>
<source>This is the sample. Go back to your own database first.</source>
<translation>Este es el ejemplo. Vuelva primero a su base de datos.</translation>
</message>
<message>
<source>This protocol becomes form A, and stays in the editor. The others rename Hanoi’s pegs or London’s colours, so they match it in structure exactly. That they are equally hard for people is not known.</source>
<translation>Este protocolo pasa a ser la forma A y sigue en el editor. Las demás permutan las varillas de Hanói o los colores de Londres, así que tienen exactamente su estructura. No se sabe si son igual de difíciles para las personas.</translation>
</message>
<message>
<source>This removes %1 and %2 from the database and its automatic backups. It cannot be undone, and a merge will offer to erase them on other stations too.</source>
<translation>Esto elimina a %1 y %2 de la base de datos y de sus copias automáticas. No se puede deshacer, y al fusionar se ofrecerá borrarlos también en otras estaciones.</translation>
</message>
<message>
<source>This screen</source>
<translation>Esta pantalla</translation>
</message>
<message>
<source>This session is marked invalid, and has no scores.</source>
<translation>Esta sesión está marcada como no válida y no tiene puntuaciones.</translation>
</message>
<message>
<source>This session is simulated: no person made these moves.</source>
<translation>Esta sesión es simulada: ninguna persona hizo estos movimientos.</translation>
</message>
<message>
<source>This session was discarded as a false start, and is in no results.</source>
<translation>Esta sesión se descartó como inicio en falso y no figura en ningún resultado.</translation>
</message>
<message>
<source>This test does not word all its rules in %1, so some are in English.</source>
<translation>Esta prueba no tiene todas sus reglas en %1, así que algunas están en inglés.</translation>
</message>
<message>
<source>This test has no form that they have not seen, so practice will help them.</source>
<translation>Esta prueba no tiene ninguna forma que la persona no haya visto, así que la práctica le ayudará.</translation>
</message>
<message>
<source>This test has not been clinically validated, and its scores alone support no diagnosis.</source>
<translation>Esta prueba no se ha validado clínicamente, y sus puntuaciones por sí solas no respaldan ningún diagnóstico.</translation>
</message>
<message>
<source>This test’s own instructions are not in %1, so towerlab’s come before them.</source>
<translation>Las instrucciones propias de esta prueba no están en %1, así que antes van las de towerlab.</translation>
</message>
<message>
<source>This trial cannot be given yet: %1.</source>
<translation>Este ensayo aún no puede aplicarse: %1.</translation>
</message>
<message>
<source>This visit</source>
<translation>Esta visita</translation>
</message>
<message>
<source>This was a rehearsal, not an assessment.</source>
<translation>Esto fue un simulacro, no una evaluación.</translation>
</message>
<message>
<source>Those are not its last four characters.</source>
<translation>Esos no son sus cuatro últimos caracteres.</translation>
</message>
<message>
<source>Tick what the regression is on.</source>
<translation>Marque los predictores de la regresión.</translation>
</message>
<message>
<source>Time</source>
<translation>Tiempo</translation>
</message>
<message>
<source>Time before the first move</source>
<translation>Tiempo antes del primer movimiento</translation>
</message>
<message>
<source>Time before the first move, median</source>
<translation>Tiempo antes del primer movimiento, mediana</translation>
</message>
<message>
<source>Time in the trial</source>
<translation>Tiempo en el ensayo</translation>
</message>
<message>
<source>Time limit (s)</source>
<translation>Límite de tiempo (s)</translation>
</message>
<message>
<source>Time of the move or click</source>
<translation>Tiempo del movimiento o clic</translation>
</message>
<message>
<source>Time of the pick-up</source>
<translation>Tiempo al levantarla</translation>
</message>
<message>
<source>Time per move</source>
<translation>Tiempo por movimiento</translation>
</message>
<message>
<source>Time to a right answer</source>
<translation>Tiempo hasta una respuesta correcta</translation>
</message>
<message>
<source>Time to finish the first move</source>
<translation>Tiempo hasta acabar el primer movimiento</translation>
</message>
<message>
<source>Times are known for only %1 of the %2 problems, and their scores cover only those.</source>
<translation>Solo se conocen los tiempos de %1 de los %2 problemas, y sus puntuaciones solo cubren esos.</translation>
</message>
<message>
<source>Times count from</source>
<translation>Los tiempos cuentan desde</translation>
</message>
<message>
<source>Times count from the end of each preview</source>
<translation>Los tiempos cuentan desde el final de cada vista previa</translation>
</message>
<message>
<source>Times that a piece was lifted and put down where it was.</source>
<translation>Veces que se levantó una pieza y se dejó donde estaba.</translation>
</message>
<message>
<source>Timing and rests</source>
<translation>Tiempos y descansos</translation>
</message>
<message>
<source>Title</source>
<translation>Título</translation>
</message>
<message>
<source>To</source>
<translation>Hasta</translation>
</message>
<message>
<source>To lock them away, set a passphrase under Data.</source>
<translation>Para protegerlos, defina una frase de acceso en «Datos».</translation>
</message>
<message>
<source>To move {} to {}, first clear it, and then clear {}.</source>
<translation>Para llevar {} a {}, primero destápelo y luego despeje {}.</translation>
</message>
<message>
<source>To move {} to {}, first clear {}.</source>
<translation>Para llevar {} a {}, primero despeje {}.</translation>
</message>
<message>
<source>To move {} to {}, first uncover {}.</source>
<translation>Para llevar {} a {}, primero destape {}.</translation>
</message>
<message>
<source>To record an observation:</source>
<translation>Para registrar una observación:</translation>
</message>
<message>
<source>Took such a mark off</source>
<translation>Quitó esa marca</translation>
</message>
<message>
<source>Took the details of %1.</source>
<translation>Se tomaron los datos de %1.</translation>
</message>
<message>
<source>Tota&amp;l (s)</source>
<translation>Tota&amp;l (s)</translation>
</message>
<message>
<source>Total planning time</source>
<translation>Tiempo total de planificación</translation>
</message>
<message>
<source>Total solving time</source>
<translation>Tiempo total de resolución</translation>
</message>
<message>
<source>Total time</source>
<translation>Tiempo total</translation>
</message>
<message>
<source>Totals give no path, so an unsolved trial has no planning efficiency, and then neither has the session.</source>
<translation>Los totales no dan el camino, así que un ensayo no resuelto no tiene eficiencia de planificación, y la sesión tampoco.</translation>
</message>
<message>
<source>Tower</source>
<translation>Torre</translation>
</message>
<message>
<source>Tower and flat</source>
<translation>Torre y plana</translation>
</message>
<message>
<source>Tower and partial</source>
<translation>Torre y parcial</translation>
</message>
<message>
<source>Tower of Hanoi</source>
<translation>Torre de Hanói</translation>
</message>
<message>
<source>Tower of Hanoi for children</source>
<translation>Torre de Hanói para niños</translation>
</message>
<message>
<source>Tower of Hanoi on four pegs</source>
<translation>Torre de Hanói con cuatro varillas</translation>
</message>
<message>
<source>Tower of Hanoi report</source>
<translation>Informe de la Torre de Hanói</translation>
</message>
<message>
<source>Tower of Hanoi, 3 to 5 disks</source>
<translation>Torre de Hanói, de 3 a 5 discos</translation>
</message>
<message>
<source>Tower of Hanoi, 3 to 7 disks</source>
<translation>Torre de Hanói, de 3 a 7 discos</translation>
</message>
<message>
<source>Tower of London</source>
<translation>Torre de Londres</translation>
</message>
<message>
<source>Tower of London report</source>
<translation>Informe de la Torre de Londres</translation>
</message>
<message>
<source>Tower test report</source>
<translation>Informe de la prueba de torres</translation>
</message>
<message>
<source>Traditional Chinese</source>
<translation>Chino tradicional</translation>
</message>
<message>
<source>Tremor</source>
<translation>Temblor</translation>
</message>
<message>
<source>Tremor guard</source>
<translation>Filtro de temblor</translation>
</message>
<message>
<source>Tremor guard, hand and more</source>
<translation>Filtro de temblor, mano y más</translation>
</message>
<message>
<source>Trial</source>
<translation>Ensayo</translation>
</message>
<message>
<source>Trial %1</source>
<translation>Ensayo %1</translation>
</message>
<message>
<source>Trials</source>
<translation>Ensayos</translation>
</message>
<message>
<source>Trials and reliability</source>
<translation>Ensayos y fiabilidad</translation>
</message>
<message>
<source>Trials planned</source>
<translation>Ensayos previstos</translation>
</message>
<message>
<source>Turkish</source>
<translation>Turco</translation>
</message>
<message>
<source>Two keys a move: the peg that it left, then the peg that it reached (1 2 3, or A B C). Backspace undoes, Space works the clock, and Return goes to the next trial.</source>
<translation>Dos teclas por movimiento: la varilla de salida y la de llegada (1 2 3, o A B C). Retroceso deshace, Espacio maneja el reloj e Intro pasa al siguiente ensayo.</translation>
</message>
<message>
<source>Two screens</source>
<translation>Dos pantallas</translation>
</message>
<message>
<source>Type</source>
<translation>Tipo</translation>
</message>
<message>
<source>Type a note, and press Return to keep it</source>
<translation>Escriba una nota y pulse Intro para guardarla</translation>
</message>
<message>
<source>Type it here, or leave it blank to write by hand. It is stored with the session.</source>
<translation>Escríbala aquí, o déjela en blanco para escribir a mano. Se guarda con la sesión.</translation>
</message>
<message>
<source>Type or paste a published table…</source>
<translation>Escribir o pegar una tabla publicada…</translation>
</message>
<message>
<source>Type or paste a table first.</source>
<translation>Escriba o pegue primero una tabla.</translation>
</message>
<message>
<source>Type the first age of each band.</source>
<translation>Escriba la primera edad de cada franja.</translation>
</message>
<message>
<source>Type the participant’s code first.</source>
<translation>Escriba primero el código del participante.</translation>
</message>
<message>
<source>Type the prefix.</source>
<translation>Escriba el prefijo.</translation>
</message>
<message>
<source>Type their &amp;code</source>
<translation>Escriba su &amp;código</translation>
</message>
<message>
<source>U&amp;ndo</source>
<translation>&amp;Deshacer</translation>
</message>
<message>
<source>Undid a correction</source>
<translation>Deshizo una corrección</translation>
</message>
<message>
<source>Undo</source>
<translation>Deshacer</translation>
</message>
<message>
<source>Undo it</source>
<translation>Deshacerla</translation>
</message>
<message>
<source>Undo this correction?</source>
<translation>¿Deshacer esta corrección?</translation>
</message>
<message>
<source>Undone</source>
<translation>Deshecha</translation>
</message>
<message>
<source>Undone %1</source>
<translation>Deshecha el %1</translation>
</message>
<message>
<source>Unicode</source>
<translation>Unicode</translation>
</message>
<message>
<source>Unicode, in two bytes</source>
<translation>Unicode, en dos bytes</translation>
</message>
<message>
<source>Unit of time</source>
<translation>Unidad de tiempo</translation>
</message>
<message>
<source>Unlock towerlab first.</source>
<translation>Desbloquee primero.</translation>
</message>
<message>
<source>Unlocked the database</source>
<translation>Desbloqueó la base de datos</translation>
</message>
<message>
<source>Unlocked the database with the recovery key</source>
<translation>Desbloqueó la base de datos con la clave de recuperación</translation>
</message>
<message>
<source>Unlock…</source>
<translation>Desbloquear…</translation>
</message>
<message>
<source>Unsolved</source>
<translation>Sin resolver</translation>
</message>
<message>
<source>Up to so much is added to the time of the cross, at random.</source>
<translation>Se añade al azar hasta este tiempo al de la cruz.</translation>
</message>
<message>
<source>Use these columns</source>
<translation>Usar estas columnas</translation>
</message>
<message>
<source>V&amp;iolations</source>
<translation>Infra&amp;cciones</translation>
</message>
<message>
<source>Validity and observations</source>
<translation>Validez y observaciones</translation>
</message>
<message>
<source>Verdict</source>
<translation>Veredicto</translation>
</message>
<message>
<source>Very quickly</source>
<translation>Muy rápido</translation>
</message>
<message>
<source>Vietnamese</source>
<translation>Vietnamita</translation>
</message>
<message>
<source>Violation</source>
<translation>Infracción</translation>
</message>
<message>
<source>Violation at %1: %2</source>
<translation>Infracción en %1: %2</translation>
</message>
<message>
<source>Violation limit</source>
<translation>Límite de infracciones</translation>
</message>
<message>
<source>Violations</source>
<translation>Infracciones</translation>
</message>
<message>
<source>Violations are known for only %1 of the %2 problems, and their scores cover only those.</source>
<translation>Solo se conocen las infracciones de %1 de los %2 problemas, y sus puntuaciones solo cubren esos.</translation>
</message>
<message>
<source>Violations per problem</source>
<translation>Infracciones por problema</translation>
</message>
<message>
<source>Visit</source>
<translation>Visita</translation>
</message>
<message>
<source>Visit %1</source>
<translation>Visita %1</translation>
</message>
<message>
<source>Visit %1 differs from visit %2 in %3.</source>
<translation>La visita %1 difiere de la visita %2 en %3.</translation>
</message>
<message>
<source>Visit corrected</source>
<translation>Visita corregida</translation>
</message>
<message>
<source>Visit moved</source>
<translation>Visita movida</translation>
</message>
<message>
<source>Visits</source>
<translation>Visitas</translation>
</message>
<message>
<source>Wait after the trigger (s)</source>
<translation>Espera tras el disparo (s)</translation>
</message>
<message>
<source>Waiting for the scanner’s trigger</source>
<translation>Esperando el disparo del escáner</translation>
</message>
<message>
<source>Waiting for the scanner’s trigger, which is the key %1</source>
<translation>Esperando el disparo del escáner, que es la tecla %1</translation>
</message>
<message>
<source>Weights of the model</source>
<translation>Pesos del modelo</translation>
</message>
<message>
<source>Went back to a backup, with sessions: %1</source>
<translation>Volvió a una copia, con sesiones: %1</translation>
</message>
<message>
<source>Western European</source>
<translation>Europeo occidental</translation>
</message>
<message>
<source>Western, on a Mac</source>
<translation>Occidental, en Mac</translation>
</message>
<message>
<source>What</source>
<translation>Qué</translation>
</message>
<message>
<source>What it means</source>
<translation>Significado</translation>
</message>
<message>
<source>What reports call it</source>
<translation>Su nombre en los informes</translation>
</message>
<message>
<source>What the start screen calls it.</source>
<translation>Cómo la llama la pantalla de inicio.</translation>
</message>
<message>
<source>What to say, and your keys</source>
<translation>Qué decir, y sus teclas</translation>
</message>
<message>
<source>What you have entered is not saved. Discard it?</source>
<translation>Lo que ha introducido no está guardado. ¿Descartarlo?</translation>
</message>
<message>
<source>What you leave is as in their last session. Somebody new gets %1 and no tremor guard.</source>
<translation>Lo que no cambie queda como en su última sesión. Alguien nuevo recibe %1 y ningún filtro de temblor.</translation>
</message>
<message>
<source>When</source>
<translation>Cuándo</translation>
</message>
<message>
<source>Where it comes from</source>
<translation>Procedencia</translation>
</message>
<message>
<source>Where no interval is shown, the norms do not say how reliable the score is.</source>
<translation>Donde no hay intervalo, los baremos no indican la fiabilidad de la puntuación.</translation>
</message>
<message>
<source>Where the participant sees the goal.</source>
<translation>Dónde ve el participante el modelo.</translation>
</message>
<message>
<source>Where the protocol comes from, and how it departs from that.</source>
<translation>De dónde procede el protocolo y en qué se aparta de ello.</translation>
</message>
<message>
<source>Where the table was published</source>
<translation>Dónde se publicó la tabla</translation>
</message>
<message>
<source>Whether the move left the goal nearer, as far, or further away.</source>
<translation>Si el movimiento dejó la meta más cerca, igual o más lejos.</translation>
</message>
<message>
<source>Which computer’s database it happened in</source>
<translation>En la base de datos de qué equipo ocurrió</translation>
</message>
<message>
<source>Which file has the problems?</source>
<translation>¿Qué archivo tiene los problemas?</translation>
</message>
<message>
<source>Which of the family's parallel forms this is.</source>
<translation>Cuál de las formas paralelas de la familia es esta.</translation>
</message>
<message>
<source>Who</source>
<translation>Quién</translation>
</message>
<message>
<source>Who is being tested?</source>
<translation>¿A quién va a evaluar?</translation>
</message>
<message>
<source>Who the people were</source>
<translation>Quiénes eran las personas</translation>
</message>
<message>
<source>Who they are, and where they were tested</source>
<translation>Quiénes son y dónde se les evaluó</translation>
</message>
<message>
<source>Whole number</source>
<translation>Número entero</translation>
</message>
<message>
<source>Whole sessions, for another towerlab</source>
<translation>Sesiones completas, para otro towerlab</translation>
</message>
<message>
<source>Windows deletes this account's folders when you sign out. Choose another folder on this computer for your tests, and the same one each time.</source>
<translation>Windows borra las carpetas de esta cuenta al cerrar la sesión. Elija para sus pruebas otra carpeta de este ordenador, y siempre la misma.</translation>
</message>
<message>
<source>With months, give the whole years too.</source>
<translation>Con los meses, indique también los años completos.</translation>
</message>
<message>
<source>Withdrew a note</source>
<translation>Retiró una nota</translation>
</message>
<message>
<source>Without the passphrase, no name and no earlier session is shown:</source>
<translation>Sin la frase de acceso no se muestra ningún nombre ni sesión anterior:</translation>
</message>
<message>
<source>Without the tick, the database goes back to how it was then. Either way the present file is kept among the automatic backups, and whoever was erased stays erased.</source>
<translation>Sin la casilla, la base de datos vuelve a como estaba entonces. En ambos casos el archivo actual se conserva entre las copias automáticas, y quien fue borrado sigue borrado.</translation>
</message>
<message>
<source>Without them, only colour tells the balls apart.</source>
<translation>Sin ellos, solo el color distingue las bolas.</translation>
</message>
<message>
<source>Wooden tower, entered by hand</source>
<translation>Torre de madera, introducida a mano</translation>
</message>
<message>
<source>Wooden tower: %1</source>
<translation>Torre de madera: %1</translation>
</message>
<message>
<source>Work in another file, or look at one of simulated people.</source>
<translation>Trabaje en otro archivo o explore uno con personas simuladas.</translation>
</message>
<message>
<source>Working it out…</source>
<translation>Calculando…</translation>
</message>
<message>
<source>Write something first.</source>
<translation>Escriba algo primero.</translation>
</message>
<message>
<source>Write this recovery key on paper, and keep it away from the computer. If the passphrase is forgotten, nothing else opens the names and notes. It is not shown again, and replaces any earlier one. Cancel changes nothing.</source>
<translation>Anote esta clave de recuperación en papel y guárdela lejos del equipo. Si se olvida la frase de acceso, nada más abre los nombres y las notas. No se vuelve a mostrar y sustituye a cualquier anterior. «Cancelar» no cambia nada.</translation>
</message>
<message>
<source>Wrong answer</source>
<translation>Respuesta incorrecta</translation>
</message>
<message>
<source>Wrong moves: at %1 of %2 hard choices, and at %3 of %4 easy ones. A hard choice is one that adults are predicted to get wrong more than one time in four.</source>
<translation>Movimientos erróneos: en %1 de %2 elecciones difíciles y en %3 de %4 fáciles. Es difícil aquella en la que se prevé que los adultos fallen más de una vez de cada cuatro.</translation>
</message>
<message>
<source>Years of education</source>
<translation>Años de escolaridad</translation>
</message>
<message>
<source>Years of education down the side, ages across the top, and in the cells what is added to the raw score.</source>
<translation>Años de educación a la izquierda, edades arriba y, en las celdas, lo que se suma a la puntuación directa.</translation>
</message>
<message>
<source>Yes</source>
<translation>Sí</translation>
</message>
<message>
<source>Yes or no</source>
<translation>Sí o no</translation>
</message>
<message>
<source>Yes, end the test</source>
<translation>Sí, terminarla del todo</translation>
</message>
<message>
<source>You can undo this later, under Corrections.</source>
<translation>Podrá deshacerlo más tarde, en «Correcciones».</translation>
</message>
<message>
<source>You leave this problem out. It is scored as unsolved. Ctrl+Shift+S</source>
<translation>Usted omite este problema. Cuenta como no resuelto. Ctrl+Mayús+S</translation>
</message>
<message>
<source>Your &amp;name</source>
<translation>Su &amp;nombre</translation>
</message>
<message>
<source>Your impression could not be stored. Discard it?</source>
<translation>No se pudo guardar su impresión. ¿Descartarla?</translation>
</message>
<message>
<source>Your number for them, like 007</source>
<translation>Su número para la persona, como 007</translation>
</message>
<message>
<source>a later correction builds on it; undo that one first</source>
<translation>una corrección posterior se basa en ella; deshaga esa primero</translation>
</message>
<message>
<source>a passphrase needs at least {} characters; a few unrelated words make a good one</source>
<translation>una frase de acceso necesita al menos {} caracteres; unas palabras sin relación sirven bien</translation>
</message>
<message>
<source>a sample of {} is small: go by the intervals, not by z or the labels</source>
<translation>una muestra de {} es pequeña: guíese por los intervalos, no por z ni por las etiquetas</translation>
</message>
<message>
<source>a stopping rule ended a session, so times may be of different trials</source>
<translation>un criterio de interrupción terminó una sesión, así que los tiempos pueden ser de problemas distintos</translation>
</message>
<message>
<source>a stopping rule ended the test, so sums over trials are left out, and times are of the easier trials</source>
<translation>un criterio de interrupción terminó la prueba, así que se omiten las sumas, y los tiempos son de los problemas más fáciles</translation>
</message>
<message>
<source>aborted</source>
<translation>terminada antes de tiempo</translation>
</message>
<message>
<source>about %1 (predicted)</source>
<translation>unos %1 (previsto)</translation>
</message>
<message>
<source>above average</source>
<translation>por encima de la media</translation>
</message>
<message>
<source>age</source>
<translation>edad</translation>
</message>
<message>
<source>age bands</source>
<translation>grupos de edad</translation>
</message>
<message>
<source>aged %1</source>
<translation>edad: %1</translation>
</message>
<message>
<source>another participant already has the code {}</source>
<translation>otro participante ya tiene el código {}</translation>
</message>
<message>
<source>another program took the focus</source>
<translation>otro programa tomó el foco</translation>
</message>
<message>
<source>arm: %1</source>
<translation>rama: %1</translation>
</message>
<message>
<source>average</source>
<translation>media</translation>
</message>
<message>
<source>away</source>
<translation>se aleja</translation>
</message>
<message>
<source>backups that were made by hand, exports and reports are not encrypted by this; replace or delete them</source>
<translation>esto no cifra las copias hechas a mano, las exportaciones ni los informes; sustitúyalos o bórrelos</translation>
</message>
<message>
<source>before a restore</source>
<translation>antes de restaurar</translation>
</message>
<message>
<source>before an upgrade</source>
<translation>antes de actualizar</translation>
</message>
<message>
<source>below average</source>
<translation>por debajo de la media</translation>
</message>
<message>
<source>between problems</source>
<translation>entre problemas</translation>
</message>
<message>
<source>birth date</source>
<translation>fecha de nacimiento</translation>
</message>
<message>
<source>born %1</source>
<translation>nacimiento: %1</translation>
</message>
<message>
<source>both</source>
<translation>ambas</translation>
</message>
<message>
<source>both sexes</source>
<translation>ambos sexos</translation>
</message>
<message>
<source>both starting and moving took longer than most people take</source>
<translation>tanto empezar como mover llevó más tiempo que a la mayoría</translation>
</message>
<message>
<source>but declined reliably: %1</source>
<translation>pero empeoró de forma fiable: %1</translation>
</message>
<message>
<source>but unusually low: %1</source>
<translation>pero fue inusualmente bajo: %1</translation>
</message>
<message>
<source>corrected</source>
<translation>corregido</translation>
</message>
<message>
<source>corrections need a cut-off, or the limits of the equivalent scores</source>
<translation>las correcciones necesitan un punto de corte o los límites de las puntuaciones equivalentes</translation>
</message>
<message>
<source>covered piece</source>
<translation>pieza tapada</translation>
</message>
<message>
<source>d MMM yyyy</source>
<translation>d MMM yyyy</translation>
</message>
<message>
<source>daily</source>
<translation>diaria</translation>
</message>
<message>
<source>declined</source>
<translation>empeoró</translation>
</message>
<message>
<source>demonstrations in steps</source>
<translation>demostraciones paso a paso</translation>
</message>
<message>
<source>developing</source>
<translation>en desarrollo</translation>
</message>
<message>
<source>disk {}</source>
<translation>el disco {}</translation>
</message>
<message>
<source>education</source>
<translation>escolaridad</translation>
</message>
<message>
<source>en_US</source>
<translation>es_ES</translation>
</message>
<message>
<source>entered</source>
<translation>torre de madera</translation>
</message>
<message>
<source>entered twice</source>
<translation>registrado dos veces</translation>
</message>
<message>
<source>everybody in the sample had this same score</source>
<translation>toda la muestra tuvo esta misma puntuación</translation>
</message>
<message>
<source>examiner: %1</source>
<translation>examinador: %1</translation>
</message>
<message>
<source>exceptionally fast</source>
<translation>excepcionalmente rápido</translation>
</message>
<message>
<source>exceptionally few</source>
<translation>excepcionalmente pocos</translation>
</message>
<message>
<source>exceptionally high</source>
<translation>excepcionalmente alta</translation>
</message>
<message>
<source>exceptionally low</source>
<translation>excepcionalmente baja</translation>
</message>
<message>
<source>exceptionally many</source>
<translation>excepcionalmente muchos</translation>
</message>
<message>
<source>exceptionally slow</source>
<translation>excepcionalmente lento</translation>
</message>
<message>
<source>exploratory</source>
<translation>exploratoria</translation>
</message>
<message>
<source>faster than most</source>
<translation>más rápido que la mayoría</translation>
</message>
<message>
<source>fell</source>
<translation>bajó</translation>
</message>
<message>
<source>female</source>
<translation>mujer</translation>
</message>
<message>
<source>fewer than most</source>
<translation>menos que la mayoría</translation>
</message>
<message>
<source>flat</source>
<translation>plana</translation>
</message>
<message>
<source>fluent</source>
<translation>fluida</translation>
</message>
<message>
<source>gave up on %1</source>
<translation>abandonó %1</translation>
</message>
<message>
<source>given under the wrong code</source>
<translation>aplicada con un código equivocado</translation>
</message>
<message>
<source>group: %1</source>
<translation>grupo: %1</translation>
</message>
<message>
<source>hand</source>
<translation>la mano</translation>
</message>
<message>
<source>hand: %1</source>
<translation>mano: %1</translation>
</message>
<message>
<source>handedness: %1</source>
<translation>lateralidad: %1</translation>
</message>
<message>
<source>high average</source>
<translation>media alta</translation>
</message>
<message>
<source>if known</source>
<translation>si se conoce</translation>
</message>
<message>
<source>improved</source>
<translation>mejoró</translation>
</message>
<message>
<source>incomplete</source>
<translation>incompleta</translation>
</message>
<message>
<source>input</source>
<translation>la entrada</translation>
</message>
<message>
<source>input: %1</source>
<translation>entrada: %1</translation>
</message>
<message>
<source>interrupted</source>
<translation>interrumpida</translation>
</message>
<message>
<source>it cannot be solved in {}; it takes at least {}</source>
<translation>no puede resolverse en {}; hacen falta al menos {}</translation>
</message>
<message>
<source>it had a break, which is left out of its times</source>
<translation>la prueba se pausó en él, y sus tiempos omiten ese descanso</translation>
</message>
<message>
<source>it has no age now, since that followed from the other person's birth date</source>
<translation>ahora no tiene edad, porque se deducía de la fecha de nacimiento de la otra persona</translation>
</message>
<message>
<source>it keeps its age of {}; correct that if it was the other person's</source>
<translation>conserva su edad de {}; corríjala si era la de la otra persona</translation>
</message>
<message>
<source>it keeps its age of {}; correct that too if it followed from the wrong date</source>
<translation>conserva su edad de {}; corríjala también si se dedujo de la fecha errónea</translation>
</message>
<message>
<source>it must not be empty</source>
<translation>no puede estar vacío</translation>
</message>
<message>
<source>it took far longer than the others, so nothing is subtracted for it</source>
<translation>duró mucho más que las demás, así que no se resta nada por ella</translation>
</message>
<message>
<source>it went on past the protocol's {}; enter it as it stood at the limit</source>
<translation>superó el límite del protocolo ({}); introdúzcalo tal como estaba en el límite</translation>
</message>
<message>
<source>its age is now {}, which follows from the other ages known of the participant</source>
<translation>su edad es ahora {}, que se deduce de las otras edades conocidas del participante</translation>
</message>
<message>
<source>its motor baseline was disturbed</source>
<translation>su línea base motora se vio perturbada</translation>
</message>
<message>
<source>keyboard</source>
<translation>teclado</translation>
</message>
<message>
<source>language: %1</source>
<translation>idioma: %1</translation>
</message>
<message>
<source>larger on smaller</source>
<translation>mayor sobre menor</translation>
</message>
<message>
<source>last seen %1</source>
<translation>última visita: %1</translation>
</message>
<message>
<source>left</source>
<translation>izquierda</translation>
</message>
<message>
<source>like 2026-03-04</source>
<translation>como 2026-03-04</translation>
</message>
<message>
<source>longer than most</source>
<translation>más largo que la mayoría</translation>
</message>
<message>
<source>low average</source>
<translation>media baja</translation>
</message>
<message>
<source>male</source>
<translation>hombre</translation>
</message>
<message>
<source>milliseconds</source>
<translation>milisegundos</translation>
</message>
<message>
<source>misread the record form</source>
<translation>error al leer la hoja de registro</translation>
</message>
<message>
<source>mixed</source>
<translation>mixta</translation>
</message>
<message>
<source>months</source>
<translation>meses</translation>
</message>
<message>
<source>more than most</source>
<translation>más que la mayoría</translation>
</message>
<message>
<source>mouse</source>
<translation>ratón</translation>
</message>
<message>
<source>n</source>
<translation>n</translation>
</message>
<message>
<source>n, the size of the sample, must be given</source>
<translation>hay que indicar n, el tamaño de la muestra</translation>
</message>
<message>
<source>name</source>
<translation>nombre</translation>
</message>
<message>
<source>name encrypted</source>
<translation>nombre cifrado</translation>
</message>
<message>
<source>no</source>
<translation>no</translation>
</message>
<message>
<source>no norm set has retest figures for this test, so these are raw differences with no verdict</source>
<translation>ningún baremo tiene datos de retest para esta prueba, así que son diferencias directas sin veredicto</translation>
</message>
<message>
<source>no reliable change</source>
<translation>sin cambio fiable</translation>
</message>
<message>
<source>nobody in the sample took this form or version of the protocol</source>
<translation>nadie de la muestra hizo esta forma o versión del protocolo</translation>
</message>
<message>
<source>none</source>
<translation>ninguno</translation>
</message>
<message>
<source>norms are of first sessions, and practice may have helped if this test was taken before</source>
<translation>los baremos son de primeras sesiones, y la práctica pudo ayudar si ya había hecho esta prueba</translation>
</message>
<message>
<source>not at one threshold, so not to be compared</source>
<translation>con umbrales distintos, así que no son comparables</translation>
</message>
<message>
<source>not known</source>
<translation>se desconoce</translation>
</message>
<message>
<source>not passed by attempt %1</source>
<translation>no superado hasta el intento %1</translation>
</message>
<message>
<source>not ranked</source>
<translation>sin baremo</translation>
</message>
<message>
<source>not seen before</source>
<translation>no vista antes</translation>
</message>
<message>
<source>not unusual</source>
<translation>no inusual</translation>
</message>
<message>
<source>nothing has been entered yet</source>
<translation>aún no se ha introducido nada</translation>
</message>
<message>
<source>number of problems</source>
<translation>el número de problemas</translation>
</message>
<message>
<source>of %1</source>
<translation>de %1</translation>
</message>
<message>
<source>on the fast side</source>
<translation>más bien rápido</translation>
</message>
<message>
<source>on the slow side</source>
<translation>más bien lento</translation>
</message>
<message>
<source>one session had a preview of each problem, and the other had none</source>
<translation>una sesión tuvo vista previa de cada problema y la otra no</translation>
</message>
<message>
<source>one session has {}, and the other {}</source>
<translation>una sesión tiene {} y la otra {}</translation>
</message>
<message>
<source>one test had one-touch trials, and the other had none</source>
<translation>una prueba tenía ensayos de un toque y la otra no</translation>
</message>
<message>
<source>only visits with the latest motor baseline</source>
<translation>solo visitas con la línea base motora más reciente</translation>
</message>
<message>
<source>optimal</source>
<translation>óptima</translation>
</message>
<message>
<source>other</source>
<translation>otro</translation>
</message>
<message>
<source>other copies may exist: backups made by hand, exports, reports, imported logs and other stations</source>
<translation>puede haber otras copias: las hechas a mano, exportaciones, informes, registros importados y otras estaciones</translation>
</message>
<message>
<source>outside the normal range</source>
<translation>fuera del rango normal</translation>
</message>
<message>
<source>partial</source>
<translation>parcial</translation>
</message>
<message>
<source>passed at attempt %1</source>
<translation>superado en el intento %1</translation>
</message>
<message>
<source>pause</source>
<translation>pausa</translation>
</message>
<message>
<source>peg full</source>
<translation>varilla llena</translation>
</message>
<message>
<source>pen</source>
<translation>lápiz</translation>
</message>
<message>
<source>percentile %1</source>
<translation>percentil %1</translation>
</message>
<message>
<source>published</source>
<translation>publicado</translation>
</message>
<message>
<source>published norms hold only for their own apparatus, problems and procedure</source>
<translation>los baremos publicados solo valen para su propio material, problemas y procedimiento</translation>
</message>
<message>
<source>r</source>
<translation>r</translation>
</message>
<message>
<source>r (95%)</source>
<translation>r (95 %)</translation>
</message>
<message>
<source>rather few</source>
<translation>más bien pocos</translation>
</message>
<message>
<source>rather many</source>
<translation>más bien muchos</translation>
</message>
<message>
<source>record %1</source>
<translation>historia %1</translation>
</message>
<message>
<source>record number</source>
<translation>número de historia</translation>
</message>
<message>
<source>regression</source>
<translation>regresión</translation>
</message>
<message>
<source>reversal</source>
<translation>inversión</translation>
</message>
<message>
<source>right</source>
<translation>derecha</translation>
</message>
<message>
<source>rose</source>
<translation>subió</translation>
</message>
<message>
<source>seconds</source>
<translation>segundos</translation>
</message>
<message>
<source>seen %1</source>
<translation>vista el %1</translation>
</message>
<message>
<source>sex</source>
<translation>sexo</translation>
</message>
<message>
<source>shorter than most</source>
<translation>más corto que la mayoría</translation>
</message>
<message>
<source>sideways</source>
<translation>lateral</translation>
</message>
<message>
<source>simulated</source>
<translation>simulada</translation>
</message>
<message>
<source>since the start: %1</source>
<translation>desde el inicio: %1</translation>
</message>
<message>
<source>slower than most</source>
<translation>más lento que la mayoría</translation>
</message>
<message>
<source>so that the smaller disks can cross: moving it twice is the shorter way</source>
<translation>para que puedan cruzar los discos menores: moverlo dos veces es el camino más corto</translation>
</message>
<message>
<source>some presses were timed less exactly</source>
<translation>algunas pulsaciones se cronometraron con menos exactitud</translation>
</message>
<message>
<source>some problems are blank, so the session will be saved as ended early</source>
<translation>hay problemas en blanco, así que la sesión se guardará como terminada antes de tiempo</translation>
</message>
<message>
<source>some trials have no times, so sums of times are left out, and mean times are of the rest</source>
<translation>algunos problemas no tienen tiempos, así que se omiten las sumas de tiempos y las medias son del resto</translation>
</message>
<message>
<source>started the wrong test</source>
<translation>se inició la prueba equivocada</translation>
</message>
<message>
<source>such counts pile up at 0, so a mean and an SD give only a rough guide</source>
<translation>estos recuentos se acumulan en 0, así que la media y la DT solo orientan</translation>
</message>
<message>
<source>test of %1</source>
<translation>prueba del %1</translation>
</message>
<message>
<source>that correction concerns someone who has been erased</source>
<translation>esa corrección afecta a alguien que se ha borrado</translation>
</message>
<message>
<source>that is at the first attempt</source>
<translation>eso es en el primer intento</translation>
</message>
<message>
<source>that is neither the passphrase nor the recovery key</source>
<translation>esa no es la frase de acceso ni la clave de recuperación</translation>
</message>
<message>
<source>that is what is stored already, so nothing was changed</source>
<translation>eso es lo que ya está guardado, así que no se cambió nada</translation>
</message>
<message>
<source>that is what the note says already</source>
<translation>eso es lo que ya dice la nota</translation>
</message>
<message>
<source>that note has been amended or withdrawn in the meantime</source>
<translation>esa nota se ha enmendado o retirado entretanto</translation>
</message>
<message>
<source>the age of {} is outside the sample's, which is {}</source>
<translation>la edad de {} queda fuera de la de la muestra, que es {}</translation>
</message>
<message>
<source>the attempt before it had already settled the trial</source>
<translation>el intento anterior ya había decidido el ensayo</translation>
</message>
<message>
<source>the attempt before it is blank</source>
<translation>el intento anterior está en blanco</translation>
</message>
<message>
<source>the automatic backup failed: {}</source>
<translation>falló la copia automática: {}</translation>
</message>
<message>
<source>the code {} belongs to a record that was merged into {}</source>
<translation>el código {} es de una ficha que se fusionó con {}</translation>
</message>
<message>
<source>the computer slept</source>
<translation>el equipo entró en suspensión</translation>
</message>
<message>
<source>the computer’s clock was wrong</source>
<translation>el reloj del equipo estaba mal</translation>
</message>
<message>
<source>the date {} is before the participant's birth date</source>
<translation>la fecha {} es anterior al nacimiento del participante</translation>
</message>
<message>
<source>the earlier session</source>
<translation>la sesión anterior</translation>
</message>
<message>
<source>the equation has no value for this person or this score</source>
<translation>la ecuación no tiene valor para esta persona o esta puntuación</translation>
</message>
<message>
<source>the examiner skipped it, and it counts as unsolved unless it is marked invalid</source>
<translation>el examinador lo saltó, y cuenta como no resuelto salvo que se marque como no válido</translation>
</message>
<message>
<source>the first move took longer than most people take</source>
<translation>el primer movimiento llevó más tiempo que a la mayoría</translation>
</message>
<message>
<source>the first-move time is longer than the total time</source>
<translation>el tiempo del primer movimiento supera el tiempo total</translation>
</message>
<message>
<source>the input changed from {} to {}, which affects times most</source>
<translation>la entrada cambió de {} a {}, lo que afecta sobre todo a los tiempos</translation>
</message>
<message>
<source>the kind of task</source>
<translation>el tipo de tarea</translation>
</message>
<message>
<source>the later session</source>
<translation>la sesión posterior</translation>
</message>
<message>
<source>the moves took longer than most people take</source>
<translation>los movimientos llevaron más tiempo que a la mayoría</translation>
</message>
<message>
<source>the norm set has no retest figures for these measures at this age, so these are raw differences with no verdict</source>
<translation>el baremo no tiene datos de retest para estas medidas a esta edad, así que son diferencias directas sin veredicto</translation>
</message>
<message>
<source>the number of violations is missing, and this protocol counts them as moves</source>
<translation>falta el número de infracciones, y este protocolo las cuenta como movimientos</translation>
</message>
<message>
<source>the participant's age is not known, so the sample may not suit them</source>
<translation>se desconoce la edad del participante, así que la muestra puede no ser adecuada</translation>
</message>
<message>
<source>the participant's age is outside the sample's</source>
<translation>la edad del participante queda fuera de la de la muestra</translation>
</message>
<message>
<source>the participant's code is empty</source>
<translation>el código del participante está vacío</translation>
</message>
<message>
<source>the practice gain is that from a first session to a second, and later gains are usually smaller</source>
<translation>la ganancia por práctica es la de una primera sesión a una segunda; las posteriores suelen ser menores</translation>
</message>
<message>
<source>the problem had been seen before</source>
<translation>el problema ya se había visto</translation>
</message>
<message>
<source>the protocol {} had other problems in one session than in the other</source>
<translation>el protocolo {} tenía problemas distintos en cada sesión</translation>
</message>
<message>
<source>the published mean and SD were converted to a log scale</source>
<translation>la media y la DT publicadas se convirtieron a escala logarítmica</translation>
</message>
<message>
<source>the reason is encrypted</source>
<translation>el motivo está cifrado</translation>
</message>
<message>
<source>the reason was not exported</source>
<translation>el motivo no se exportó</translation>
</message>
<message>
<source>the retest sample of {} is small</source>
<translation>la muestra de retest de {} es pequeña</translation>
</message>
<message>
<source>the revision of the test</source>
<translation>la revisión de la prueba</translation>
</message>
<message>
<source>the sample had a preview of each problem, and this session had none</source>
<translation>la muestra tuvo vista previa de cada problema y esta sesión no</translation>
</message>
<message>
<source>the sample had another motor baseline, so this cannot be compared</source>
<translation>la muestra tuvo otra línea base motora, así que esto no puede compararse</translation>
</message>
<message>
<source>the sample took a protocol {} that had other problems</source>
<translation>la muestra hizo un protocolo {} con otros problemas</translation>
</message>
<message>
<source>the sample was scored with other weights of the model, so this cannot be compared</source>
<translation>la muestra se puntuó con otros pesos del modelo, así que esto no puede compararse</translation>
</message>
<message>
<source>the sample's ages are not known</source>
<translation>se desconocen las edades de la muestra</translation>
</message>
<message>
<source>the sample's scores pile up, so this is an observed percentile{}{}</source>
<translation>las puntuaciones de la muestra se acumulan, así que es un percentil observado{}{}</translation>
</message>
<message>
<source>the score is beyond the table</source>
<translation>la puntuación queda fuera de la tabla</translation>
</message>
<message>
<source>the score lies between two rows of the table</source>
<translation>la puntuación está entre dos filas de la tabla</translation>
</message>
<message>
<source>the screen answered a press late</source>
<translation>la pantalla respondió tarde a una pulsación</translation>
</message>
<message>
<source>the session has no test trial</source>
<translation>la sesión no tiene ningún ensayo de prueba</translation>
</message>
<message>
<source>the session has none of the measures that these norms have</source>
<translation>la sesión no tiene ninguna de las medidas de este baremo</translation>
</message>
<message>
<source>the session has {}, and the sample's had {}</source>
<translation>la sesión tiene {}, y las de la muestra tenían {}</translation>
</message>
<message>
<source>the session is damaged, and must be recovered from a backup</source>
<translation>la sesión está dañada y debe recuperarse de una copia de seguridad</translation>
</message>
<message>
<source>the session is from before the birth date of {}</source>
<translation>la sesión es anterior al nacimiento de {}</translation>
</message>
<message>
<source>the session was discarded</source>
<translation>la sesión se descartó</translation>
</message>
<message>
<source>the session was not finished (it is {})</source>
<translation>la sesión no se terminó ({})</translation>
</message>
<message>
<source>the session, or one of its trials, is marked invalid</source>
<translation>la sesión, o uno de sus problemas, tiene marca de no válida</translation>
</message>
<message>
<source>the sessions are less than a day apart, so practice and tiredness weigh heavily</source>
<translation>entre las sesiones hay menos de un día, así que la práctica y el cansancio pesan mucho</translation>
</message>
<message>
<source>the sessions are {} apart and the sample's were {:.0f}, so the practice gain may differ</source>
<translation>entre las sesiones hay {} y en la muestra hubo {}, así que la ganancia por práctica puede diferir</translation>
</message>
<message>
<source>the sessions had different motor baselines, so their net times are not compared</source>
<translation>las sesiones tuvieron líneas base motoras distintas, así que no se comparan sus tiempos netos</translation>
</message>
<message>
<source>the sessions mix input devices ({}), which affects times</source>
<translation>las sesiones mezclan dispositivos de entrada ({}), lo que afecta a los tiempos</translation>
</message>
<message>
<source>the stopping rule ended the test</source>
<translation>la regla de terminación puso fin a la prueba</translation>
</message>
<message>
<source>the study needs a value for {}</source>
<translation>el estudio necesita un valor para {}</translation>
</message>
<message>
<source>the table was turned round, since here a higher percentile is always a longer time</source>
<translation>la tabla se invirtió, ya que aquí un percentil más alto es siempre un tiempo más largo</translation>
</message>
<message>
<source>the test itself, which had been edited</source>
<translation>la propia prueba, que se había editado</translation>
</message>
<message>
<source>the time between the sessions is not known, for this person or for the sample</source>
<translation>se desconoce el tiempo entre sesiones, de esta persona o de la muestra</translation>
</message>
<message>
<source>the two differed in {}, where what {} has is kept</source>
<translation>las dos diferían en {}; se conserva lo que tiene {}</translation>
</message>
<message>
<source>the values before that correction are encrypted</source>
<translation>los valores anteriores a esa corrección están cifrados</translation>
</message>
<message>
<source>there are no norms for that education or sex at this age</source>
<translation>no hay baremos para esa educación o ese sexo a esta edad</translation>
</message>
<message>
<source>there are no norms for the age of {}</source>
<translation>no hay baremos para la edad de {}</translation>
</message>
<message>
<source>there is a first-move time, but no move</source>
<translation>hay un tiempo del primer movimiento, pero ningún movimiento</translation>
</message>
<message>
<source>there is no finished, valid session among them</source>
<translation>entre ellas no hay ninguna sesión terminada y válida</translation>
</message>
<message>
<source>these norms are for the test {}, and the session is of {}</source>
<translation>este baremo es de la prueba {}, y la sesión es de {}</translation>
</message>
<message>
<source>these norms are simulated, and say nothing about people</source>
<translation>este baremo es simulado y no dice nada sobre personas</translation>
</message>
<message>
<source>these norms are simulated, and the session is a real person's</source>
<translation>este baremo es simulado, y la sesión es de una persona real</translation>
</message>
<message>
<source>these norms depend on {}, which is not known for this session{}</source>
<translation>este baremo necesita un dato que falta en esta sesión: {}{}</translation>
</message>
<message>
<source>these retest figures are simulated, and say nothing about people</source>
<translation>estos datos de retest son simulados y no dicen nada sobre personas</translation>
</message>
<message>
<source>these sessions are simulated or scripted, and say nothing about people</source>
<translation>estas sesiones son simuladas o de un guion, y no dicen nada sobre personas</translation>
</message>
<message>
<source>this is more than 8 SDs from the mean: check that the norms are of the same measure, in the same unit</source>
<translation>esto está a más de 8 DT de la media: compruebe que el baremo es de la misma medida y unidad</translation>
</message>
<message>
<source>this session had a preview of each problem, and the sample had none</source>
<translation>esta sesión tuvo vista previa de cada problema y la muestra no</translation>
</message>
<message>
<source>this session's input ({}) is not the sample's ({})</source>
<translation>la entrada de esta sesión ({}) no es la de la muestra ({})</translation>
</message>
<message>
<source>this session's input ({}) is not the sample's ({}), which affects times most</source>
<translation>la entrada de esta sesión ({}) no es la de la muestra ({}), lo que afecta sobre todo a los tiempos</translation>
</message>
<message>
<source>this test can be given only on the screen, since towerlab must take its answers, time it or order its blocks</source>
<translation>esta prueba solo puede aplicarse en pantalla, pues towerlab debe recoger sus respuestas, cronometrarla u ordenar sus bloques</translation>
</message>
<message>
<source>those for everybody</source>
<translation>las de todos</translation>
</message>
<message>
<source>time used: %1</source>
<translation>tiempo usado: %1</translation>
</message>
<message>
<source>to clear {} for {}</source>
<translation>a fin de despejar {} para {}</translation>
</message>
<message>
<source>to uncover {}</source>
<translation>para destapar {}</translation>
</message>
<message>
<source>touch</source>
<translation>táctil</translation>
</message>
<message>
<source>toward</source>
<translation>se acerca</translation>
</message>
<message>
<source>tower</source>
<translation>torre</translation>
</message>
<message>
<source>towerlab is locked</source>
<translation>towerlab está bloqueado</translation>
</message>
<message>
<source>towerlab is locked, so the code cannot be checked.</source>
<translation>towerlab está bloqueado, así que no se puede comprobar el código.</translation>
</message>
<message>
<source>towerlab locks once the database has a passphrase.</source>
<translation>Se puede bloquear cuando la base de datos tiene una frase de acceso.</translation>
</message>
<message>
<source>towerlab: examiner</source>
<translation>towerlab: examinador</translation>
</message>
<message>
<source>tremor guard %1 ms</source>
<translation>filtro de temblor de %1 ms</translation>
</message>
<message>
<source>trial {} has a time but no move, and will count as failed</source>
<translation>el ensayo {} tiene un tiempo pero ningún movimiento, y contará como fallido</translation>
</message>
<message>
<source>trial {} was entered the other way, and will be left out as blank</source>
<translation>el ensayo {} se introdujo de la otra manera y quedará en blanco</translation>
</message>
<message>
<source>trial {} was not solved, and has attempts left</source>
<translation>el ensayo {} no se resolvió y le quedan intentos</translation>
</message>
<message>
<source>two pieces</source>
<translation>dos piezas</translation>
</message>
<message>
<source>typing slip</source>
<translation>error al teclear</translation>
</message>
<message>
<source>until passed</source>
<translation>hasta superarlo</translation>
</message>
<message>
<source>varies</source>
<translation>varía</translation>
</message>
<message>
<source>what is in copies that were made by hand still opens with the old one</source>
<translation>lo que hay en copias hechas a mano aún se abre con la anterior</translation>
</message>
<message>
<source>what it changed is not in this database; undo it at the station where it was made, and merge</source>
<translation>lo que cambió no está en esta base de datos; deshágala en la estación donde se hizo y fusione</translation>
</message>
<message>
<source>where it stays</source>
<translation>donde se queda</translation>
</message>
<message>
<source>where the retest r is under {}, the score is so unreliable that finding no reliable change says little</source>
<translation>si la r de retest es menor que {}, la puntuación es tan poco fiable que no hallar un cambio fiable dice poco</translation>
</message>
<message>
<source>whole group</source>
<translation>todo el grupo</translation>
</message>
<message>
<source>within normal expectations</source>
<translation>dentro de lo esperado</translation>
</message>
<message>
<source>within the normal range</source>
<translation>dentro del rango normal</translation>
</message>
<message>
<source>wooden tower</source>
<translation>torre de madera</translation>
</message>
<message>
<source>years</source>
<translation>años</translation>
</message>
<message>
<source>yes</source>
<translation>sí</translation>
</message>
<message>
<source>z</source>
<translation>z</translation>
</message>
<message>
<source>{} and {} differ in {}; if they are one person, correct that first</source>
<translation>{} y {} difieren en {}; si son la misma persona, corríjalo primero</translation>
</message>
<message>
<source>{} has another {} at their earlier visits; if that is wrong, change it there</source>
<translation>{} tiene otro valor de {} en sus visitas anteriores; si es erróneo, cámbielo allí</translation>
</message>
<message>
<source>{} is in arm {}, and keeps it; to change that, discard their earlier sessions</source>
<translation>{} está en la rama {} y la conserva; para cambiarla, descarte sus sesiones anteriores</translation>
</message>
<message>
<source>{} is not a date, or could be read two ways; write it like 1954-03-28 or 28 March 1954</source>
<translation>{} no es una fecha o puede leerse de dos maneras; escríbala como 1954-03-28</translation>
</message>
<message>
<source>{} is not a number from {} to {}</source>
<translation>{} no es un número de {} a {}</translation>
</message>
<message>
<source>{} is not a time like 12.5 or 1:05</source>
<translation>{} no es un tiempo como 12,5 o 1:05</translation>
</message>
<message>
<source>{} is not a whole number</source>
<translation>{} no es un número entero</translation>
</message>
<message>
<source>{} is not a whole number from 0 to {}</source>
<translation>{} no es un número entero de 0 a {}</translation>
</message>
<message>
<source>{} is not between 1880 and today</source>
<translation>{} no está entre 1880 y hoy</translation>
</message>
<message>
<source>{} years of education are outside the sample's {}</source>
<translation>{} años de escolaridad quedan fuera de los de la muestra ({})</translation>
</message>
<message>
<source>{}the sample has only {} people with this measure</source>
<translation>{}la muestra solo tiene {} personas con esta medida</translation>
</message>
<message>
<source>“%1”</source>
<translation>«%1»</translation>
</message>
<message>
<source>“%1” differs only by case, spaces or leading zeros from a participant who is already here:

%2

If that is who you mean, cancel and use their code.</source>
<translation>«%1» solo difiere en mayúsculas, espacios o ceros iniciales de un participante que ya existe:

%2

Si se refiere a esa persona, cancele y use su código.</translation>
</message>
<message>
<source>† Neither way is better: a higher percentile is only a longer time.</source>
<translation>† Ningún sentido es mejor: un percentil más alto es solo un tiempo más largo.</translation>
</message>
<message>
<source>…among the last</source>
<translation>…entre los últimos</translation>
</message>
<message>
<source>← worse · better →</source>
<translation>← peor · mejor →</translation>
</message>
<message>
<source>↑ %1 s</source>
<translation>↑ %1 s</translation>
</message>
</context>
</TS>
