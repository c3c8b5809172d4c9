<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Wording</name>
    <message>
        <source>Instructions</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>Move the disks until your board matches the goal shown above it. Use as few moves as you can.

Move one disk at a time, and never put a larger disk on a smaller one.</source>
        <translation>Déplacez les disques jusqu’à ce que votre plateau soit identique au modèle affiché au-dessus. Faites le moins de déplacements possible.

Déplacez un seul disque à la fois et ne posez jamais un disque sur un disque plus petit.</translation>
    </message>
    <message>
        <source>Move the balls until your board matches the goal shown above it. Use as few moves as you can.

Move one ball at a time. A peg holds only as many balls as fit on it.</source>
        <translation>Déplacez les boules jusqu’à ce que votre plateau soit identique au modèle affiché au-dessus. Faites le moins de déplacements possible.

Déplacez une seule boule à la fois. Une tige ne reçoit que les boules qui y tiennent.</translation>
    </message>
    <message>
        <source>This time there is nothing to work out. Move the piece under the arrow to the dashed outline, as quickly as you can. Then the next move is shown.</source>
        <translation>Cette fois, il n’y a rien à résoudre. Déplacez la pièce située sous la flèche vers le contour en pointillé, le plus vite possible. Le déplacement suivant s’affiche ensuite.</translation>
    </message>
    <message>
        <source>Press a peg to lift its top piece, then press another peg to put it down.</source>
        <translation>Appuyez sur une tige pour soulever la pièce du dessus, puis sur une autre tige pour la poser.</translation>
    </message>
    <message>
        <source>Drag the top piece of a peg to another peg, and let go of it there.</source>
        <translation>Faites glisser la pièce du dessus d’une tige vers une autre tige, puis relâchez-la.</translation>
    </message>
    <message>
        <source>Press a peg’s number key to lift its top piece, then another peg’s number to put it down.</source>
        <translation>Appuyez sur la touche du numéro d’une tige pour soulever la pièce du dessus, puis sur le numéro d’une autre tige pour la poser.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Start the practice</source>
        <translation>Commencer l’entraînement</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Watch how it is done.</source>
        <translation>Regardez comment faire.</translation>
    </message>
    <message>
        <source>Practice: make the board below match the goal.</source>
        <translation>Entraînement : rendez le plateau ci-dessous identique au modèle.</translation>
    </message>
    <message>
        <source>Move the marked piece to the dashed outline.</source>
        <translation>Déplacez la pièce indiquée vers le contour en pointillé.</translation>
    </message>
    <message>
        <source>Fewest moves possible: %1</source>
        <translation>Minimum de déplacements : %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Déplacements</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>A larger disk cannot go on a smaller one.</source>
        <translation>Un disque ne peut pas aller sur un disque plus petit.</translation>
    </message>
    <message>
        <source>That peg is full.</source>
        <translation>Cette tige est pleine.</translation>
    </message>
    <message>
        <source>Only the top piece can be moved.</source>
        <translation>Seule la pièce du dessus peut être déplacée.</translation>
    </message>
    <message>
        <source>Move only one piece at a time.</source>
        <translation>Déplacez une seule pièce à la fois.</translation>
    </message>
    <message>
        <source>That is how it is done</source>
        <translation>Voilà comment faire</translation>
    </message>
    <message>
        <source>Puzzle finished</source>
        <translation>Problème terminé</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Le temps est écoulé</translation>
    </message>
    <message>
        <source>Let’s leave this puzzle</source>
        <translation>Laissons ce problème</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Non résolu</translation>
    </message>
    <message>
        <source>Your moves: %1. Fewest possible: %2.</source>
        <translation>Vos déplacements : %1. Minimum possible : %2.</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>Continuez quand vous le souhaitez.</translation>
    </message>
    <message>
        <source>The same puzzle comes again.</source>
        <translation>Le même problème va être présenté à nouveau.</translation>
    </message>
    <message>
        <source>It can be done in fewer moves. Try the same puzzle again.</source>
        <translation>On peut y arriver en moins de déplacements. Essayez encore.</translation>
    </message>
    <message>
        <source>That was the practice. The test begins with the next puzzle.</source>
        <translation>L’entraînement est terminé. Le test commence au prochain problème.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Thank you</source>
        <translation>Merci</translation>
    </message>
    <message>
        <source>That was the end of the test. Please hand over to the examiner.</source>
        <translation>Le test est terminé. Veuillez prévenir l’examinateur.</translation>
    </message>
    <message>
        <source>Examiner: continue</source>
        <translation>Examinateur : continuer</translation>
    </message>
    <message>
        <source>Peg %1, from the bottom: %2.</source>
        <translation>Tige %1, de bas en haut : %2.</translation>
    </message>
    <message>
        <source>Peg %1, empty.</source>
        <translation>Tige %1, vide.</translation>
    </message>
    <message>
        <source>Lifted: %1.</source>
        <translation>Soulevée : %1.</translation>
    </message>
</context>
</TS>
