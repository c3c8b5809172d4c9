<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Wording</name>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Move the disks until your board matches the goal shown above it. Use as few moves as you can.

Move one disk at a time, and never put a larger disk on a smaller one.</source>
        <translation>Mueva los discos hasta que su tablero quede igual que el modelo de arriba. Haga el menor número posible de movimientos.

Mueva un solo disco cada vez y no ponga nunca un disco grande sobre uno más pequeño.</translation>
    </message>
    <message>
        <source>Move the balls until your board matches the goal shown above it. Use as few moves as you can.

Move one ball at a time. A peg holds only as many balls as fit on it.</source>
        <translation>Mueva las bolas hasta que su tablero quede igual que el modelo de arriba. Haga el menor número posible de movimientos.

Mueva una sola bola cada vez. En cada varilla solo puede poner las bolas que quepan.</translation>
    </message>
    <message>
        <source>This time there is nothing to work out. Move the piece under the arrow to the dashed outline, as quickly as you can. Then the next move is shown.</source>
        <translation>Esta vez no hay nada que resolver. Mueva la pieza que está bajo la flecha al contorno punteado, lo más rápido que pueda. Después verá el siguiente movimiento.</translation>
    </message>
    <message>
        <source>Press a peg to lift its top piece, then press another peg to put it down.</source>
        <translation>Pulse una varilla para levantar la pieza de arriba y luego pulse otra varilla para dejarla.</translation>
    </message>
    <message>
        <source>Drag the top piece of a peg to another peg, and let go of it there.</source>
        <translation>Arrastre la pieza de arriba de una varilla hasta otra varilla y suéltela allí.</translation>
    </message>
    <message>
        <source>Press a peg’s number key to lift its top piece, then another peg’s number to put it down.</source>
        <translation>Pulse la tecla con el número de una varilla para levantar la pieza de arriba y luego el número de otra varilla para dejarla.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start the practice</source>
        <translation>Empezar la práctica</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Watch how it is done.</source>
        <translation>Observe cómo se hace.</translation>
    </message>
    <message>
        <source>Practice: make the board below match the goal.</source>
        <translation>Práctica: haga que el tablero de abajo quede igual que el modelo.</translation>
    </message>
    <message>
        <source>Move the marked piece to the dashed outline.</source>
        <translation>Mueva la pieza señalada al contorno punteado.</translation>
    </message>
    <message>
        <source>Fewest moves possible: %1</source>
        <translation>Mínimo de movimientos: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Tiempo restante</translation>
    </message>
    <message>
        <source>A larger disk cannot go on a smaller one.</source>
        <translation>Un disco grande no puede ir sobre uno más pequeño.</translation>
    </message>
    <message>
        <source>That peg is full.</source>
        <translation>Esa varilla está llena.</translation>
    </message>
    <message>
        <source>Only the top piece can be moved.</source>
        <translation>Solo se puede mover la pieza de arriba.</translation>
    </message>
    <message>
        <source>Move only one piece at a time.</source>
        <translation>Mueva una sola pieza cada vez.</translation>
    </message>
    <message>
        <source>That is how it is done</source>
        <translation>Así es como se hace</translation>
    </message>
    <message>
        <source>Puzzle finished</source>
        <translation>Problema terminado</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Let’s leave this puzzle</source>
        <translation>Dejemos este problema</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>No resuelto</translation>
    </message>
    <message>
        <source>Your moves: %1. Fewest possible: %2.</source>
        <translation>Sus movimientos: %1. Mínimo posible: %2.</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>Continúe cuando quiera.</translation>
    </message>
    <message>
        <source>The same puzzle comes again.</source>
        <translation>Ahora se repite el mismo problema.</translation>
    </message>
    <message>
        <source>It can be done in fewer moves. Try the same puzzle again.</source>
        <translation>Se puede hacer con menos movimientos. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>That was the practice. The test begins with the next puzzle.</source>
        <translation>Esa era la práctica. La prueba empieza con el siguiente problema.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Thank you</source>
        <translation>Gracias</translation>
    </message>
    <message>
        <source>That was the end of the test. Please hand over to the examiner.</source>
        <translation>La prueba ha terminado. Por favor, avise al examinador.</translation>
    </message>
    <message>
        <source>Examiner: continue</source>
        <translation>Examinador: continuar</translation>
    </message>
    <message>
        <source>Peg %1, from the bottom: %2.</source>
        <translation>Varilla %1, desde abajo: %2.</translation>
    </message>
    <message>
        <source>Peg %1, empty.</source>
        <translation>Varilla %1, vacía.</translation>
    </message>
    <message>
        <source>Lifted: %1.</source>
        <translation>Levantada: %1.</translation>
    </message>
</context>
</TS>
