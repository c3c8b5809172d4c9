<?xml version="1.0" encoding="UTF-8"?>
<!-- Translated by a language model, and not reviewed. -->
<TS version="2.1" language="de">
<context>
<name>Desk</name>
<message>
<source> (%1 to %2)</source>
<translation> (%1 bis %2)</translation>
</message>
<message>
<source> By “%1”%2: of people with the same earlier score, 95% have a later one in the expected range, which allows for practice and for regression to the mean. A measure with no verdict has no retest figures that fit.</source>
<translation> Nach „%1“%2: Von den Personen mit demselben früheren Wert liegen 95 % später im erwarteten Bereich, der Übung und Regression zur Mitte berücksichtigt. Für ein Maß ohne Urteil fehlen passende Retest-Kennwerte.</translation>
</message>
<message>
<source> The median gap is %1.</source>
<translation> Der Median der Abstände ist %1.</translation>
</message>
<message>
<source> This participant is a member, and was taken out first.</source>
<translation> Diese Person gehört dazu und wurde zuvor herausgenommen.</translation>
</message>
<message>
<source> and </source>
<translation> und </translation>
</message>
<message>
<source> failed in a row</source>
<translation> Fehlversuche in Folge</translation>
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
<translation>%1 (%2 statt %3)</translation>
</message>
<message>
<source>%1 (block)</source>
<translation>%1 (Block)</translation>
</message>
<message>
<source>%1 (default)</source>
<translation>%1 (Standard)</translation>
</message>
<message>
<source>%1 (for passing only)</source>
<translation>%1 (nur zum Bestehen)</translation>
</message>
<message>
<source>%1 (for points only)</source>
<translation>%1 (nur für Punkte)</translation>
</message>
<message>
<source>%1 (invalid)</source>
<translation>%1 (ungültig)</translation>
</message>
<message>
<source>%1 (n = %2)</source>
<translation>%1 (n = %2)</translation>
</message>
<message>
<source>%1 (not scored)</source>
<translation>%1 (nicht gewertet)</translation>
</message>
<message>
<source>%1 (protocol)</source>
<translation>%1 (Protokoll)</translation>
</message>
<message>
<source>%1 (visit %2)</source>
<translation>%1 (Termin %2)</translation>
</message>
<message>
<source>%1 (visits %2)</source>
<translation>%1 (Termine %2)</translation>
</message>
<message>
<source>%1 / %2</source>
<translation>%1 / %2</translation>
</message>
<message>
<source>%1 and %2</source>
<translation>%1 und %2</translation>
</message>
<message>
<source>%1 at best</source>
<translation>bestenfalls %1</translation>
</message>
<message>
<source>%1 ball</source>
<translation>%1 Kugel</translation>
</message>
<message>
<source>%1 balls</source>
<translation>%1 Kugeln</translation>
</message>
<message>
<source>%1 came before a new subgoal: when another disk had just become the largest out of place. That was so in %2 between moves.</source>
<translation>Pausen vor einem neuen Teilziel, also als eine andere Scheibe die größte falsch liegende geworden war: %1. Das galt zwischen den Zügen für %2.</translation>
</message>
<message>
<source>%1 characters or more</source>
<translation>Mindestens %1 Zeichen</translation>
</message>
<message>
<source>%1 database</source>
<translation>%1 Datenbank</translation>
</message>
<message>
<source>%1 databases</source>
<translation>%1 Datenbanken</translation>
</message>
<message>
<source>%1 day</source>
<translation>%1 Tag</translation>
</message>
<message>
<source>%1 days</source>
<translation>%1 Tage</translation>
</message>
<message>
<source>%1 disk</source>
<translation>%1 Scheibe</translation>
</message>
<message>
<source>%1 disks</source>
<translation>%1 Scheiben</translation>
</message>
<message>
<source>%1 ended in a move toward the goal.</source>
<translation>Pausen, auf die ein Zug zum Ziel hin folgte: %1.</translation>
</message>
<message>
<source>%1 extra moves</source>
<translation>%1 Züge mehr</translation>
</message>
<message>
<source>%1 files</source>
<translation>%1 Dateien</translation>
</message>
<message>
<source>%1 forms</source>
<translation>%1 Formen</translation>
</message>
<message>
<source>%1 gap</source>
<translation>%1 Abstand</translation>
</message>
<message>
<source>%1 gaps</source>
<translation>%1 Abstände</translation>
</message>
<message>
<source>%1 has declined reliably since %2 (from %3 to %4).</source>
<translation>%1 hat sich seit %2 reliabel verschlechtert (von %3 auf %4).</translation>
</message>
<message>
<source>%1 has improved reliably since %2 (from %3 to %4).</source>
<translation>%1 hat sich seit %2 reliabel verbessert (von %3 auf %4).</translation>
</message>
<message>
<source>%1 has not changed reliably since %2 (from %3 to %4).</source>
<translation>%1 hat sich seit %2 nicht reliabel verändert (von %3 auf %4).</translation>
</message>
<message>
<source>%1 hint</source>
<translation>%1 Hinweis</translation>
</message>
<message>
<source>%1 hints</source>
<translation>%1 Hinweise</translation>
</message>
<message>
<source>%1 in %2</source>
<translation>%1 bei %2</translation>
</message>
<message>
<source>%1 is adjusted by the published corrections; its cut-off is %2.</source>
<translation>%1 ist mit den veröffentlichten Korrekturen berichtigt; der Grenzwert ist %2.</translation>
</message>
<message>
<source>%1 is damaged: what is stored is not what was recorded, so it has no scores. It can be recovered from a backup.</source>
<translation>%1 ist beschädigt: Das Gespeicherte ist nicht das Aufgezeichnete, daher gibt es keine Werte. Eine Sicherung kann es wiederherstellen.</translation>
</message>
<message>
<source>%1 is marked invalid, and left out of the scores: %2</source>
<translation>%1 ist als ungültig markiert und wird nicht gewertet: %2</translation>
</message>
<message>
<source>%1 led toward the goal, and %2 undid the move before.</source>
<translation>Zum Ziel hin: %1. Den vorigen Zug rückgängig gemacht: %2.</translation>
</message>
<message>
<source>%1 minute</source>
<translation>%1 Minute</translation>
</message>
<message>
<source>%1 minutes</source>
<translation>%1 Minuten</translation>
</message>
<message>
<source>%1 month</source>
<translation>%1 Monat</translation>
</message>
<message>
<source>%1 months</source>
<translation>%1 Monate</translation>
</message>
<message>
<source>%1 move</source>
<translation>%1 Zug</translation>
</message>
<message>
<source>%1 moves</source>
<translation>%1 Züge</translation>
</message>
<message>
<source>%1 not given</source>
<translation>%1 nicht vorgegeben</translation>
</message>
<message>
<source>%1 not scored</source>
<translation>%1 nicht gewertet</translation>
</message>
<message>
<source>%1 of %2</source>
<translation>%1 von %2</translation>
</message>
<message>
<source>%1 of %2 presses (%3) were timed as they happened. This corrected delays of up to %4 ms.</source>
<translation>%1 von %2 Eingaben (%3) wurden im Moment der Eingabe gemessen. Das hat Verzögerungen von bis zu %4 ms ausgeglichen.</translation>
</message>
<message>
<source>%1 of %2 s</source>
<translation>%1 von %2 s</translation>
</message>
<message>
<source>%1 or better</source>
<translation>%1 oder besser</translation>
</message>
<message>
<source>%1 participant</source>
<translation>%1 Person</translation>
</message>
<message>
<source>%1 participants</source>
<translation>%1 Personen</translation>
</message>
<message>
<source>%1 pause</source>
<translation>%1 Pause</translation>
</message>
<message>
<source>%1 pauses</source>
<translation>%1 Pausen</translation>
</message>
<message>
<source>%1 people</source>
<translation>%1 Personen</translation>
</message>
<message>
<source>%1 problem</source>
<translation>%1 Aufgabe</translation>
</message>
<message>
<source>%1 problems</source>
<translation>%1 Aufgaben</translation>
</message>
<message>
<source>%1 s</source>
<translation>%1 s</translation>
</message>
<message>
<source>%1 session</source>
<translation>%1 Sitzung</translation>
</message>
<message>
<source>%1 sessions</source>
<translation>%1 Sitzungen</translation>
</message>
<message>
<source>%1 should be read with care: %2.</source>
<translation>%1 ist mit Vorsicht zu deuten: %2.</translation>
</message>
<message>
<source>%1 so far</source>
<translation>bisher %1</translation>
</message>
<message>
<source>%1 test trial</source>
<translation>%1 Testdurchgang</translation>
</message>
<message>
<source>%1 test trials</source>
<translation>%1 Testdurchgänge</translation>
</message>
<message>
<source>%1 to %2</source>
<translation>%1 – %2</translation>
</message>
<message>
<source>%1 undo</source>
<translation>%1 Rücknahme</translation>
</message>
<message>
<source>%1 undos</source>
<translation>%1 Rücknahmen</translation>
</message>
<message>
<source>%1 violation</source>
<translation>%1 Regelverstoß</translation>
</message>
<message>
<source>%1 violations</source>
<translation>%1 Regelverstöße</translation>
</message>
<message>
<source>%1 visit</source>
<translation>%1 Termin</translation>
</message>
<message>
<source>%1 visits</source>
<translation>%1 Termine</translation>
</message>
<message>
<source>%1 was %2 (%3).</source>
<translation>%1: %2 (%3).</translation>
</message>
<message>
<source>%1 was %2 for %3 (%4).</source>
<translation>%1: %2, bezogen auf %3 (%4).</translation>
</message>
<message>
<source>%1 was %3 on %2, and is now %4; without retest norms, that cannot be told from chance or practice.</source>
<translation>%1 lag am %2 bei %3 und liegt jetzt bei %4; ohne Retest-Normen lässt sich das nicht von Zufall oder Übung unterscheiden.</translation>
</message>
<message>
<source>%1 year</source>
<translation>%1 Jahr</translation>
</message>
<message>
<source>%1 years</source>
<translation>%1 Jahre</translation>
</message>
<message>
<source>%1 years of education</source>
<translation>%1 Bildungsjahre</translation>
</message>
<message>
<source>%1 · needs %2</source>
<translation>%1 · braucht %2</translation>
</message>
<message>
<source>%1 × %2 at a scale of %3%, and %4 Hz. Of 20 pictures, 19 are drawn within %5 ms.</source>
<translation>%1 × %2 bei Skalierung %3 % und %4 Hz. Von 20 Bildern sind 19 in %5 ms gezeichnet.</translation>
</message>
<message>
<source>%1 – %2, %3 (fewest possible: %4)</source>
<translation>%1 – %2, %3 (Minimum: %4)</translation>
</message>
<message>
<source>%1 – marked invalid</source>
<translation>%1 – als ungültig markiert</translation>
</message>
<message>
<source>%1 – planning</source>
<translation>%1 – plant</translation>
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
<translation>%1, %3-mal: %2</translation>
</message>
<message>
<source>%1, as before</source>
<translation>%1, wie bisher</translation>
</message>
<message>
<source>%1, attempt %2</source>
<translation>%1, Versuch %2</translation>
</message>
<message>
<source>%1, each by their first valid session.</source>
<translation>%1, jeweils mit der ersten gültigen Sitzung.</translation>
</message>
<message>
<source>%1, first attempts</source>
<translation>%1, erste Versuche</translation>
</message>
<message>
<source>%1, form %2</source>
<translation>%1, Form %2</translation>
</message>
<message>
<source>%1, with changes that are not saved</source>
<translation>%1, mit ungespeicherten Änderungen</translation>
</message>
<message>
<source>%1: %2</source>
<translation>%1: %2</translation>
</message>
<message>
<source>&amp;Age</source>
<translation>&amp;Alter</translation>
</message>
<message>
<source>&amp;Age bands</source>
<translation>&amp;Altersgruppen</translation>
</message>
<message>
<source>&amp;Another file…</source>
<translation>&amp;Andere Datei…</translation>
</message>
<message>
<source>&amp;Birth date</source>
<translation>&amp;Geburtsdatum</translation>
</message>
<message>
<source>&amp;Code (all else is optional)</source>
<translation>&amp;Code (alles andere ist optional)</translation>
</message>
<message>
<source>&amp;Compare with</source>
<translation>&amp;Vergleichen mit</translation>
</message>
<message>
<source>&amp;Context</source>
<translation>&amp;Kontext</translation>
</message>
<message>
<source>&amp;Copy this block</source>
<translation>Diesen Block &amp;kopieren</translation>
</message>
<message>
<source>&amp;Date</source>
<translation>&amp;Datum</translation>
</message>
<message>
<source>&amp;Date order</source>
<translation>&amp;Datumsformat</translation>
</message>
<message>
<source>&amp;De-identify: pseudonyms, days for dates, and ages up to 89</source>
<translation>&amp;Pseudonymisieren: Pseudonyme, Tage statt Daten, Alter bis 89</translation>
</message>
<message>
<source>&amp;Detour moves</source>
<translation>&amp;Umwegzüge</translation>
</message>
<message>
<source>&amp;Encoding</source>
<translation>&amp;Kodierung</translation>
</message>
<message>
<source>&amp;Equal codes are the same people</source>
<translation>&amp;Gleiche Codes sind dieselben Personen</translation>
</message>
<message>
<source>&amp;Fewest moves</source>
<translation>&amp;Mindestzüge</translation>
</message>
<message>
<source>&amp;Form</source>
<translation>&amp;Form</translation>
</message>
<message>
<source>&amp;Format</source>
<translation>&amp;Format</translation>
</message>
<message>
<source>&amp;Generate problems…</source>
<translation>Aufgaben &amp;erzeugen…</translation>
</message>
<message>
<source>&amp;Given on</source>
<translation>&amp;Durchführung</translation>
</message>
<message>
<source>&amp;Goal’s shape</source>
<translation>Form des &amp;Ziels</translation>
</message>
<message>
<source>&amp;Group</source>
<translation>G&amp;ruppe</translation>
</message>
<message>
<source>&amp;Handedness</source>
<translation>&amp;Händigkeit</translation>
</message>
<message>
<source>&amp;Hint</source>
<translation>&amp;Hinweis</translation>
</message>
<message>
<source>&amp;Intermediate moves</source>
<translation>Z&amp;wischenzüge</translation>
</message>
<message>
<source>&amp;Keep all that can still be read of the present database</source>
<translation>Alles &amp;behalten, was in der jetzigen Datenbank noch lesbar ist</translation>
</message>
<message>
<source>&amp;Label</source>
<translation>&amp;Bezeichnung</translation>
</message>
<message>
<source>&amp;Language</source>
<translation>&amp;Sprache</translation>
</message>
<message>
<source>&amp;Leave out sessions that are damaged</source>
<translation>&amp;Beschädigte Sitzungen auslassen</translation>
</message>
<message>
<source>&amp;Letterhead…</source>
<translation>&amp;Briefkopf…</translation>
</message>
<message>
<source>&amp;Measure</source>
<translation>&amp;Maß</translation>
</message>
<message>
<source>&amp;Merge into</source>
<translation>&amp;Zusammenführen mit</translation>
</message>
<message>
<source>&amp;Move by move</source>
<translation>&amp;Zug für Zug</translation>
</message>
<message>
<source>&amp;Name</source>
<translation>&amp;Name</translation>
</message>
<message>
<source>&amp;New code</source>
<translation>&amp;Neuer Code</translation>
</message>
<message>
<source>&amp;New passphrase</source>
<translation>&amp;Neue Passphrase</translation>
</message>
<message>
<source>&amp;Next problem</source>
<translation>&amp;Nächste Aufgabe</translation>
</message>
<message>
<source>&amp;Note</source>
<translation>&amp;Notiz</translation>
</message>
<message>
<source>&amp;Notes, which may say who someone is</source>
<translation>&amp;Notizen, die eine Person verraten können</translation>
</message>
<message>
<source>&amp;Number of forms</source>
<translation>&amp;Anzahl der Formen</translation>
</message>
<message>
<source>&amp;Once more</source>
<translation>Noch &amp;einmal</translation>
</message>
<message>
<source>&amp;Outcome</source>
<translation>&amp;Ergebnis</translation>
</message>
<message>
<source>&amp;Participant</source>
<translation>&amp;Person</translation>
</message>
<message>
<source>&amp;Participant’s code</source>
<translation>Code der &amp;Person</translation>
</message>
<message>
<source>&amp;Passphrase</source>
<translation>&amp;Passphrase</translation>
</message>
<message>
<source>&amp;Prefix</source>
<translation>&amp;Präfix</translation>
</message>
<message>
<source>&amp;Present passphrase</source>
<translation>&amp;Bisherige Passphrase</translation>
</message>
<message>
<source>&amp;Puzzle</source>
<translation>&amp;Turm</translation>
</message>
<message>
<source>&amp;Puzzle, if not named</source>
<translation>&amp;Turm, falls nicht genannt</translation>
</message>
<message>
<source>&amp;Reason</source>
<translation>&amp;Grund</translation>
</message>
<message>
<source>&amp;Reason (needed)</source>
<translation>&amp;Grund (nötig)</translation>
</message>
<message>
<source>&amp;Reason for referral</source>
<translation>&amp;Zuweisungsgrund</translation>
</message>
<message>
<source>&amp;Record number</source>
<translation>&amp;Aktennummer</translation>
</message>
<message>
<source>&amp;Remove</source>
<translation>Ent&amp;fernen</translation>
</message>
<message>
<source>&amp;Resume</source>
<translation>&amp;Fortsetzen</translation>
</message>
<message>
<source>&amp;Sample</source>
<translation>&amp;Stichprobe</translation>
</message>
<message>
<source>&amp;Save</source>
<translation>&amp;Speichern</translation>
</message>
<message>
<source>&amp;Seed</source>
<translation>&amp;Startwert</translation>
</message>
<message>
<source>&amp;Show the solution, or stop it</source>
<translation>&amp;Lösung zeigen oder anhalten</translation>
</message>
<message>
<source>&amp;Since</source>
<translation>&amp;Seit</translation>
</message>
<message>
<source>&amp;Status</source>
<translation>&amp;Status</translation>
</message>
<message>
<source>&amp;Test</source>
<translation>T&amp;est</translation>
</message>
<message>
<source>&amp;Test someone</source>
<translation>Jemanden &amp;testen</translation>
</message>
<message>
<source>&amp;Text</source>
<translation>&amp;Text</translation>
</message>
<message>
<source>&amp;That station’s</source>
<translation>Die der anderen &amp;Station</translation>
</message>
<message>
<source>&amp;Their passphrase</source>
<translation>&amp;Deren Passphrase</translation>
</message>
<message>
<source>&amp;Title</source>
<translation>&amp;Titel</translation>
</message>
<message>
<source>&amp;To</source>
<translation>&amp;Bis</translation>
</message>
<message>
<source>&amp;Totals only</source>
<translation>Nur &amp;Summen</translation>
</message>
<message>
<source>&amp;Trials planned</source>
<translation>Geplante &amp;Durchgänge</translation>
</message>
<message>
<source>&amp;Undo</source>
<translation>&amp;Rückgängig</translation>
</message>
<message>
<source>&amp;Unlock</source>
<translation>&amp;Entsperren</translation>
</message>
<message>
<source>&amp;What</source>
<translation>&amp;Was</translation>
</message>
<message>
<source>&amp;Whose is it?</source>
<translation>&amp;Zu wem gehört er?</translation>
</message>
<message>
<source>&amp;Withdraw it altogether</source>
<translation>Ganz &amp;zurückziehen</translation>
</message>
<message>
<source>&amp;Years of education</source>
<translation>&amp;Bildungsjahre</translation>
</message>
<message>
<source>(encrypted)</source>
<translation>(verschlüsselt)</translation>
</message>
<message>
<source>(none)</source>
<translation>(leer)</translation>
</message>
<message>
<source>* Unusual at the 5% level. Among several scores, a healthy person often has one that is.</source>
<translation>* Auffällig auf dem 5-%-Niveau. Unter mehreren Werten hat auch eine gesunde Person oft einen solchen.</translation>
</message>
<message>
<source>, and so few people cannot show it to be unusual</source>
<translation>, und so wenige Personen können ihn nicht als auffällig ausweisen</translation>
</message>
<message>
<source>, in seconds</source>
<translation>, in Sekunden</translation>
</message>
<message>
<source>, of whom %1 were retested</source>
<translation>, davon %1 mit Retest</translation>
</message>
<message>
<source>, or </source>
<translation>, oder </translation>
</message>
<message>
<source>, simulated</source>
<translation>, simuliert</translation>
</message>
<message>
<source>, with %1</source>
<translation>, dazu %1</translation>
</message>
<message>
<source>, with no covariates</source>
<translation>, ohne Kovariaten</translation>
</message>
<message>
<source>, without the notes</source>
<translation>, ohne die Notizen</translation>
</message>
<message>
<source>1 extra move</source>
<translation>1 Zug mehr</translation>
</message>
<message>
<source>1954-03-28, or 28 March 1954</source>
<translation>28.03.1954</translation>
</message>
<message>
<source>&lt;1%</source>
<translation>&lt;1 %</translation>
</message>
<message>
<source>A &amp;corrected log replaces the stored one</source>
<translation>Ein &amp;korrigiertes Log ersetzt das gespeicherte</translation>
</message>
<message>
<source>A &amp;list replaces their details</source>
<translation>Eine &amp;Liste ersetzt ihre Angaben</translation>
</message>
<message>
<source>A 2-disk practice, then full towers of 3, 4 and 5 disks, with no limits.</source>
<translation>Eine Übung mit 2 Scheiben, dann ganze Türme mit 3, 4 und 5 Scheiben, ohne Grenzen.</translation>
</message>
<message>
<source>A backup is made each day, on the same disk. Make one on another disk too.</source>
<translation>Jeden Tag wird auf demselben Datenträger gesichert. Sichern Sie auch auf einem anderen.</translation>
</message>
<message>
<source>A block or a trial can set its own instead. Point at a field for its meaning.</source>
<translation>Ein Block oder Durchgang kann eigene Werte setzen. Zeigen Sie auf ein Feld, um seine Bedeutung zu sehen.</translation>
</message>
<message>
<source>A code, not a name</source>
<translation>Ein Code, kein Name</translation>
</message>
<message>
<source>A correction grid</source>
<translation>Eine Korrekturtabelle</translation>
</message>
<message>
<source>A cross is shown for this long before the trial.</source>
<translation>So lange wird vor dem Durchgang ein Kreuz gezeigt.</translation>
</message>
<message>
<source>A cross is shown for this long between a run’s first trigger and its first block.</source>
<translation>So lange wird zwischen dem ersten Trigger eines Laufs und seinem ersten Block ein Kreuz gezeigt.</translation>
</message>
<message>
<source>A demonstration and practice, 12 four-disk problems of 3 to 15 moves with 3 minutes for each, and a short motor baseline. It stops after three unsolved problems in a row.</source>
<translation>Vorführung und Übung, 12 Aufgaben mit vier Scheiben und 3 bis 15 Zügen bei je 3 Minuten, und eine kurze motorische Baseline. Nach drei ungelösten Aufgaben in Folge endet der Test.</translation>
</message>
<message>
<source>A demonstration and practice, then 12 problems of 4 to 7 moves, with the fewest moves shown and a minute for each. It stops after three unsolved problems in a row.</source>
<translation>Vorführung und Übung, dann 12 Aufgaben mit 4 bis 7 Zügen, mit angezeigter Mindestzugzahl und je einer Minute. Nach drei ungelösten Aufgaben in Folge endet der Test.</translation>
</message>
<message>
<source>A failed attempt sets the count of passes back to 0.</source>
<translation>Ein misslungener Versuch setzt die Zahl der Erfolge auf 0 zurück.</translation>
</message>
<message>
<source>A failed trial comes again until they are used up. For practice, type: until passed</source>
<translation>Ein misslungener Durchgang kommt wieder, bis sie verbraucht sind. Für Übungen tippen Sie: bis bestanden</translation>
</message>
<message>
<source>A larger disk cannot go on a smaller one.</source>
<translation>Eine größere Scheibe darf nicht auf eine kleinere.</translation>
</message>
<message>
<source>A motor baseline replays no more moves than this, in all.</source>
<translation>Eine motorische Baseline wiederholt insgesamt höchstens so viele Züge.</translation>
</message>
<message>
<source>A motor baseline replays no more trials than this.</source>
<translation>Eine motorische Baseline wiederholt höchstens so viele Durchgänge.</translation>
</message>
<message>
<source>A new code adds a participant.</source>
<translation>Ein neuer Code legt eine Person an.</translation>
</message>
<message>
<source>A new participant.</source>
<translation>Eine neue Person.</translation>
</message>
<message>
<source>A new participant. Did you mean %1?</source>
<translation>Eine neue Person. Meinten Sie %1?</translation>
</message>
<message>
<source>A one-minute test of its clock, input, screen and disk. Do it once before you test anyone.</source>
<translation>Eine einminütige Prüfung von Uhr, Eingabe, Bildschirm und Datenträger. Führen Sie sie einmal aus, bevor Sie jemanden testen.</translation>
</message>
<message>
<source>A participant’s is asked once, and a session’s at every visit.</source>
<translation>Die einer Person wird einmal erfragt, die einer Sitzung bei jedem Termin.</translation>
</message>
<message>
<source>A pass is</source>
<translation>Bestanden ist</translation>
</message>
<message>
<source>A passphrase locks towerlab, and encrypts names and notes. The audit trail says who did what.</source>
<translation>Eine Passphrase sperrt das Programm und verschlüsselt Namen und Notizen. Das Änderungsprotokoll zeigt, wer was getan hat.</translation>
</message>
<message>
<source>A percentile is the share of the reference group who did worse; the shaded band is the average range.</source>
<translation>Ein Prozentrang ist der Anteil der Referenzgruppe, der schlechter abschnitt; das getönte Band ist der Durchschnittsbereich.</translation>
</message>
<message>
<source>A practice, then full towers of 3 to 7 disks on four pegs, which take 5 to 25 moves, with five minutes for each. It stops after two unsolved towers in a row.</source>
<translation>Eine Übung, dann ganze Türme mit 3 bis 7 Scheiben auf vier Stäben, die 5 bis 25 Züge brauchen, bei je fünf Minuten. Nach zwei ungelösten Türmen in Folge endet der Test.</translation>
</message>
<message>
<source>A practice, then the same four-disk tower eight times, with the moves taken and the fewest possible shown after each. Read it trial by trial: the condition column numbers the repetitions.</source>
<translation>Eine Übung, dann achtmal derselbe Turm mit vier Scheiben; danach werden jeweils die benötigten und die wenigsten möglichen Züge gezeigt. Lesen Sie ihn Durchgang für Durchgang: Die Spalte condition zählt die Wiederholungen.</translation>
</message>
<message>
<source>A problem that is now marked invalid may have set off that rule.</source>
<translation>Eine jetzt als ungültig markierte Aufgabe kann diese Regel ausgelöst haben.</translation>
</message>
<message>
<source>A put-&amp;back counts as a move</source>
<translation>&amp;Zurücklegen zählt als Zug</translation>
</message>
<message>
<source>A regression equation</source>
<translation>Eine Regressionsgleichung</translation>
</message>
<message>
<source>A rest follows the block, and the participant ends it.</source>
<translation>Auf den Block folgt eine Erholung, die die Person selbst beendet.</translation>
</message>
<message>
<source>A rest of this length follows the block.</source>
<translation>Auf den Block folgt eine Erholung dieser Länge.</translation>
</message>
<message>
<source>A reversal undoes the move before. A corrected move came just after a violation or a put-back.</source>
<translation>Eine Umkehr macht den vorigen Zug rückgängig. Ein korrigierter Zug folgte direkt auf einen Regelverstoß oder ein Zurücklegen.</translation>
</message>
<message>
<source>A right answer usually took %1.</source>
<translation>Eine richtige Antwort dauerte meist %1.</translation>
</message>
<message>
<source>A row for each condition and level</source>
<translation>Eine Zeile je Bedingung und Stufe</translation>
</message>
<message>
<source>A row for each event</source>
<translation>Eine Zeile je Ereignis</translation>
</message>
<message>
<source>A row for each group. Write years like 60-69 or 80+, and sex as f or m. Leave empty what the table does not divide by.</source>
<translation>Eine Zeile je Gruppe. Jahre wie 60-69 oder 80+, das Geschlecht als f oder m. Lassen Sie leer, wonach die Tabelle nicht trennt.</translation>
</message>
<message>
<source>A row for each move</source>
<translation>Eine Zeile je Zug</translation>
</message>
<message>
<source>A row for each participant</source>
<translation>Eine Zeile je Person</translation>
</message>
<message>
<source>A row for each session</source>
<translation>Eine Zeile je Sitzung</translation>
</message>
<message>
<source>A row for each trial</source>
<translation>Eine Zeile je Durchgang</translation>
</message>
<message>
<source>A rule is broken again</source>
<translation>Erneuter Regelverstoß</translation>
</message>
<message>
<source>A rule was broken in %1.</source>
<translation>Mit Regelverstoß: %1.</translation>
</message>
<message>
<source>A second press on the same peg within this time is logged, and ignored.</source>
<translation>Ein zweiter Druck auf denselben Stab innerhalb dieser Zeit wird aufgezeichnet und ignoriert.</translation>
</message>
<message>
<source>A session cannot begin without it.</source>
<translation>Ohne sie kann keine Sitzung beginnen.</translation>
</message>
<message>
<source>A session is damaged.</source>
<translation>Eine Sitzung ist beschädigt.</translation>
</message>
<message>
<source>A shortest path begins with %1.</source>
<translation>Ein kürzester Weg beginnt mit %1.</translation>
</message>
<message>
<source>A table or a protocol, if the logs lack them</source>
<translation>Eine Tabelle oder ein Protokoll, falls sie in den Logs fehlen</translation>
</message>
<message>
<source>A visit is compared with the newest set that fits it, unless you choose another on the person’s page.</source>
<translation>Ein Termin wird mit dem neuesten passenden Normsatz verglichen, sofern Sie auf der Seite der Person keinen anderen wählen.</translation>
</message>
<message>
<source>A wooden tower</source>
<translation>Holzturm</translation>
</message>
<message>
<source>A/B/C or 1/2/3</source>
<translation>A/B/C oder 1/2/3</translation>
</message>
<message>
<source>About towerlab</source>
<translation>Über towerlab</translation>
</message>
<message>
<source>Above the board</source>
<translation>Über dem Brett</translation>
</message>
<message>
<source>Add a &amp;demonstration</source>
<translation>&amp;Vorführung hinzufügen</translation>
</message>
<message>
<source>Add a &amp;motor baseline</source>
<translation>&amp;Motorische Baseline hinzufügen</translation>
</message>
<message>
<source>Add a &amp;practice</source>
<translation>Ü&amp;bung hinzufügen</translation>
</message>
<message>
<source>Add a &amp;trial</source>
<translation>&amp;Durchgang hinzufügen</translation>
</message>
<message>
<source>Add a block</source>
<translation>Neuer Block</translation>
</message>
<message>
<source>Add a norm set</source>
<translation>Normsatz hinzufügen</translation>
</message>
<message>
<source>Add a note</source>
<translation>Neue Notiz</translation>
</message>
<message>
<source>Add a test &amp;block</source>
<translation>&amp;Testblock hinzufügen</translation>
</message>
<message>
<source>Add a trial</source>
<translation>Neuer Durchgang</translation>
</message>
<message>
<source>Add an &amp;attempt</source>
<translation>&amp;Versuch hinzufügen</translation>
</message>
<message>
<source>Add norms</source>
<translation>Normen hinzufügen</translation>
</message>
<message>
<source>Add people whose code was erased &amp;here</source>
<translation>Personen hinzufügen, deren Code &amp;hier gelöscht wurde</translation>
</message>
<message>
<source>Add the &amp;appendix</source>
<translation>&amp;Anhang hinzufügen</translation>
</message>
<message>
<source>Add the norms</source>
<translation>Normen hinzufügen</translation>
</message>
<message>
<source>Add the person first, and then start a test. Their visits, scores and reports will be here.</source>
<translation>Legen Sie zuerst die Person an und starten Sie dann einen Test. Ihre Termine, Werte und Berichte stehen dann hier.</translation>
</message>
<message>
<source>Add the problems</source>
<translation>Aufgaben hinzufügen</translation>
</message>
<message>
<source>Add the sessions and corrections of other stations to this database.</source>
<translation>Sitzungen und Korrekturen anderer Stationen in diese Datenbank übernehmen.</translation>
</message>
<message>
<source>Add to the favourites</source>
<translation>Zu den Favoriten hinzufügen</translation>
</message>
<message>
<source>Added a norm set</source>
<translation>Normsatz hinzugefügt</translation>
</message>
<message>
<source>Added a note</source>
<translation>Notiz hinzugefügt</translation>
</message>
<message>
<source>Added a participant</source>
<translation>Person angelegt</translation>
</message>
<message>
<source>Added to the count for each broken rule.</source>
<translation>Wird für jeden Regelverstoß zur Zugzahl addiert.</translation>
</message>
<message>
<source>Added {} and {}.</source>
<translation>Hinzugefügt: {} und {}.</translation>
</message>
<message>
<source>Add…</source>
<translation>Hinzufügen…</translation>
</message>
<message>
<source>Adjusted %1</source>
<translation>Korrigiert %1</translation>
</message>
<message>
<source>Adopt a merged station’s names and notes</source>
<translation>Namen und Notizen einer zusammengeführten Station übernehmen</translation>
</message>
<message>
<source>Adopted another station’s encrypted text</source>
<translation>Verschlüsselten Text einer anderen Station übernommen</translation>
</message>
<message>
<source>Adults who know the usual puzzle. Planning on a less familiar board.</source>
<translation>Erwachsene, die den üblichen Turm kennen. Planen auf einem weniger vertrauten Brett.</translation>
</message>
<message>
<source>Adults who tire quickly. A first look at planning, not a full assessment.</source>
<translation>Rasch ermüdende Erwachsene. Ein erster Blick auf das Planen, keine volle Untersuchung.</translation>
</message>
<message>
<source>Adults, and teaching. Full towers with no limits. Gives moves and times.</source>
<translation>Erwachsene und Lehre. Ganze Türme ohne Grenzen. Liefert Züge und Zeiten.</translation>
</message>
<message>
<source>Adults. Planning a few moves ahead, with a minute for each problem.</source>
<translation>Erwachsene. Einige Züge vorausplanen, mit einer Minute je Aufgabe.</translation>
</message>
<message>
<source>Adults. Planning at rising difficulty, rule violations and hand speed.</source>
<translation>Erwachsene. Planen bei steigender Schwierigkeit, Regelverstöße und Handtempo.</translation>
</message>
<message>
<source>Adults. Planning in the head, with almost no movement. Gives right answers and their times.</source>
<translation>Erwachsene. Planen im Kopf, fast ohne Bewegung. Ergibt richtige Antworten und ihre Zeiten.</translation>
</message>
<message>
<source>Adults. Short problems with three attempts at each. Gives points, up to 36.</source>
<translation>Erwachsene. Kurze Aufgaben mit je drei Versuchen. Liefert bis zu 36 Punkte.</translation>
</message>
<message>
<source>Adults. The same tower eight times. Shows whether moves and time fall with practice.</source>
<translation>Erwachsene. Achtmal derselbe Turm. Zeigt, ob Züge und Zeit mit Übung sinken.</translation>
</message>
<message>
<source>After a long silence</source>
<translation>Nach langem Schweigen</translation>
</message>
<message>
<source>After surgery</source>
<translation>Nach der Operation</translation>
</message>
<message>
<source>After too many failures, the stopping rule left out %1, which the scores take as unsolved.</source>
<translation>Nach zu vielen Fehlversuchen ließ die Abbruchregel %1 aus; das zählt als nicht gelöst.</translation>
</message>
<message>
<source>Against norms</source>
<translation>Normvergleich</translation>
</message>
<message>
<source>Age</source>
<translation>Alter</translation>
</message>
<message>
<source>Age and background</source>
<translation>Alter und Hintergrund</translation>
</message>
<message>
<source>Age bands</source>
<translation>Altersgruppen</translation>
</message>
<message>
<source>All</source>
<translation>Alle</translation>
</message>
<message>
<source>All attempts</source>
<translation>Alle Versuche</translation>
</message>
<message>
<source>All files (*)</source>
<translation>Alle Dateien (*)</translation>
</message>
<message>
<source>All scores, and the path and timeline of each problem</source>
<translation>Alle Werte sowie Weg und Zeitverlauf jeder Aufgabe</translation>
</message>
<message>
<source>All the time spent, divided by the moves made. It includes the speed of the hand.</source>
<translation>Die gesamte Zeit, geteilt durch die Zahl der Züge. Das Handtempo geht mit ein.</translation>
</message>
<message>
<source>All the visits of %1 get the new code. If only one visit is another person’s, move that visit instead.</source>
<translation>Alle Termine von %1 erhalten den neuen Code. Gehört nur ein Termin einer anderen Person, verschieben Sie stattdessen diesen.</translation>
</message>
<message>
<source>All three</source>
<translation>Alle drei</translation>
</message>
<message>
<source>All visits</source>
<translation>Alle Termine</translation>
</message>
<message>
<source>Allow restart</source>
<translation>Neustart erlauben</translation>
</message>
<message>
<source>Also rest every</source>
<translation>Erholung auch alle</translation>
</message>
<message>
<source>Amend</source>
<translation>Ändern</translation>
</message>
<message>
<source>Amend or withdraw a note</source>
<translation>Notiz ändern oder zurückziehen</translation>
</message>
<message>
<source>Amended a note</source>
<translation>Notiz geändert</translation>
</message>
<message>
<source>An interrupted session cannot be resumed: {}.</source>
<translation>Eine unterbrochene Sitzung lässt sich nicht fortsetzen: {}.</translation>
</message>
<message>
<source>And %1 more.</source>
<translation>Und %1 weitere.</translation>
</message>
<message>
<source>Another database</source>
<translation>Andere Datenbank</translation>
</message>
<message>
<source>Another table</source>
<translation>Weitere Tabelle</translation>
</message>
<message>
<source>Answer</source>
<translation>Antwort</translation>
</message>
<message>
<source>Answered %1</source>
<translation>Antwort: %1</translation>
</message>
<message>
<source>Answers %1</source>
<translation>Antwortet %1</translation>
</message>
<message>
<source>Any</source>
<translation>Beliebig</translation>
</message>
<message>
<source>Any day</source>
<translation>Beliebiger Tag</translation>
</message>
<message>
<source>Any day, or one like 2026-03-04</source>
<translation>Beliebig, oder z. B. 2026-03-04</translation>
</message>
<message>
<source>Any label, for those of its trials that have none of their own.</source>
<translation>Eine beliebige Bezeichnung für die Durchgänge, die keine eigene haben.</translation>
</message>
<message>
<source>Any label. It is copied to the table of trials.</source>
<translation>Eine beliebige Bezeichnung. Sie wird in die Tabelle der Durchgänge übernommen.</translation>
</message>
<message>
<source>Any solution, or only one in the fewest moves.</source>
<translation>Jede Lösung oder nur eine mit den wenigsten Zügen.</translation>
</message>
<message>
<source>Any, or like 1, or 0, 1</source>
<translation>Beliebig, oder etwa 1, oder 0, 1</translation>
</message>
<message>
<source>Appears in the exports.</source>
<translation>Steht in den Exporten.</translation>
</message>
<message>
<source>Appears in the exports. Give each protocol its own.</source>
<translation>Steht in den Exporten. Geben Sie jedem Protokoll einen eigenen.</translation>
</message>
<message>
<source>Appendix: all scores</source>
<translation>Anhang: alle Werte</translation>
</message>
<message>
<source>Ar&amp;m</source>
<translation>Studienar&amp;m</translation>
</message>
<message>
<source>Arabic</source>
<translation>Arabisch</translation>
</message>
<message>
<source>Arms: orders of blocks and forms</source>
<translation>Studienarme: Reihenfolgen von Blöcken und Formen</translation>
</message>
<message>
<source>As at start-up</source>
<translation>Wie beim Start</translation>
</message>
<message>
<source>As before: %1</source>
<translation>Wie bisher: %1</translation>
</message>
<message>
<source>As last time</source>
<translation>Wie zuletzt</translation>
</message>
<message>
<source>As last time, unless you change it</source>
<translation>Wie zuletzt, sofern Sie nichts ändern</translation>
</message>
<message>
<source>As listed</source>
<translation>Wie aufgeführt</translation>
</message>
<message>
<source>As named</source>
<translation>Wie benannt</translation>
</message>
<message>
<source>As the file shows</source>
<translation>Wie aus der Datei ersichtlich</translation>
</message>
<message>
<source>At a steady pace</source>
<translation>Gleichmäßig</translation>
</message>
<message>
<source>At ceiling</source>
<translation>Am Maximum</translation>
</message>
<message>
<source>At floor</source>
<translation>Am Minimum</translation>
</message>
<message>
<source>At floor / ceiling</source>
<translation>Boden / Decke</translation>
</message>
<message>
<source>At “Thank you”, %1 leads to the results.</source>
<translation>Bei „Vielen Dank“ führt %1 zu den Ergebnissen.</translation>
</message>
<message>
<source>Attempts</source>
<translation>Versuche</translation>
</message>
<message>
<source>Attempts to make a move that the rules forbid.</source>
<translation>Versuche, einen verbotenen Zug zu machen.</translation>
</message>
<message>
<source>Audit trail</source>
<translation>Änderungsprotokoll</translation>
</message>
<message>
<source>BIDS folder</source>
<translation>BIDS-Ordner</translation>
</message>
<message>
<source>Back</source>
<translation>Zurück</translation>
</message>
<message>
<source>Back to my database</source>
<translation>Zurück zu meiner Datenbank</translation>
</message>
<message>
<source>Back to the &amp;main window</source>
<translation>Zurück zum &amp;Hauptfenster</translation>
</message>
<message>
<source>Back up to which file? Choose another disk</source>
<translation>In welche Datei sichern? Wählen Sie einen anderen Datenträger</translation>
</message>
<message>
<source>Back up…</source>
<translation>Sichern…</translation>
</message>
<message>
<source>Backed up sessions: %1</source>
<translation>Sitzungen gesichert: %1</translation>
</message>
<message>
<source>Backing up…</source>
<translation>Wird gesichert…</translation>
</message>
<message>
<source>Backup</source>
<translation>Sicherung</translation>
</message>
<message>
<source>Backups</source>
<translation>Sicherungen</translation>
</message>
<message>
<source>Balls</source>
<translation>Kugeln</translation>
</message>
<message>
<source>Balls can stand on pegs, or hang in stockings.</source>
<translation>Kugeln können auf Stäben stecken oder in Strümpfen hängen.</translation>
</message>
<message>
<source>Baltic</source>
<translation>Baltisch</translation>
</message>
<message>
<source>Before surgery</source>
<translation>Vor der Operation</translation>
</message>
<message>
<source>Before the first move</source>
<translation>Vor dem ersten Zug</translation>
</message>
<message>
<source>Begin</source>
<translation>Beginnen</translation>
</message>
<message>
<source>Belongs to</source>
<translation>Gehört zu</translation>
</message>
<message>
<source>Beside the board</source>
<translation>Neben dem Brett</translation>
</message>
<message>
<source>Birth date</source>
<translation>Geburtsdatum</translation>
</message>
<message>
<source>Bishop's 13 Hanoi problems</source>
<translation>Bishops 13 Hanoi-Aufgaben</translation>
</message>
<message>
<source>Block</source>
<translation>Block</translation>
</message>
<message>
<source>Blocks and trials</source>
<translation>Blöcke und Durchgänge</translation>
</message>
<message>
<source>Blocks with the same number wait for one trigger, and keep to a schedule from it.</source>
<translation>Blöcke mit derselben Nummer warten auf einen Trigger und folgen ab dann einem festen Zeitplan.</translation>
</message>
<message>
<source>Block’s time limit (s)</source>
<translation>Zeitlimit des Blocks (s)</translation>
</message>
<message>
<source>Board</source>
<translation>Brett</translation>
</message>
<message>
<source>Both</source>
<translation>Beide</translation>
</message>
<message>
<source>Both had the same form.</source>
<translation>Beide hatten dieselbe Form.</translation>
</message>
<message>
<source>Brackets say where an inherited value comes from. Point at a field for its meaning.</source>
<translation>In Klammern steht, woher ein geerbter Wert stammt. Zeigen Sie auf ein Feld, um seine Bedeutung zu sehen.</translation>
</message>
<message>
<source>Breaks a rule</source>
<translation>Verstößt gegen eine Regel</translation>
</message>
<message>
<source>Breaks: %1</source>
<translation>Unterbrechungen: %1</translation>
</message>
<message>
<source>Build</source>
<translation>Erstellen</translation>
</message>
<message>
<source>Build from the people in this database…</source>
<translation>Aus den Personen dieser Datenbank erstellen…</translation>
</message>
<message>
<source>Build norms</source>
<translation>Normen erstellen</translation>
</message>
<message>
<source>Building…</source>
<translation>Wird erstellt…</translation>
</message>
<message>
<source>By code</source>
<translation>Nach Code</translation>
</message>
<message>
<source>By difficulty</source>
<translation>Nach Schwierigkeit</translation>
</message>
<message>
<source>By difficulty, at the first attempt</source>
<translation>Nach Schwierigkeit, im ersten Versuch</translation>
</message>
<message>
<source>By name</source>
<translation>Nach Name</translation>
</message>
<message>
<source>C&amp;olumns and units</source>
<translation>&amp;Spalten und Einheiten</translation>
</message>
<message>
<source>CSV</source>
<translation>CSV</translation>
</message>
<message>
<source>CSV for this computer’s Excel</source>
<translation>CSV für das Excel dieses Computers</translation>
</message>
<message>
<source>Cancel</source>
<translation>Abbrechen</translation>
</message>
<message>
<source>Carry</source>
<translation>Bewegen</translation>
</message>
<message>
<source>Central European</source>
<translation>Mitteleuropäisch</translation>
</message>
<message>
<source>Chance of one as poor</source>
<translation>p (so schwach)</translation>
</message>
<message>
<source>Change</source>
<translation>Veränderung</translation>
</message>
<message>
<source>Change it</source>
<translation>Ändern</translation>
</message>
<message>
<source>Change since earlier visits</source>
<translation>Veränderung seit früheren Terminen</translation>
</message>
<message>
<source>Change the code</source>
<translation>Code ändern</translation>
</message>
<message>
<source>Change the code…</source>
<translation>Code ändern…</translation>
</message>
<message>
<source>Change the passphrase</source>
<translation>Passphrase ändern</translation>
</message>
<message>
<source>Changed a code</source>
<translation>Code geändert</translation>
</message>
<message>
<source>Changed study variables: %1</source>
<translation>Studienvariablen geändert: %1</translation>
</message>
<message>
<source>Changed the passphrase</source>
<translation>Passphrase geändert</translation>
</message>
<message>
<source>Change…</source>
<translation>Ändern…</translation>
</message>
<message>
<source>Check a case against the source</source>
<translation>Einen Fall mit der Quelle vergleichen</translation>
</message>
<message>
<source>Check of this computer</source>
<translation>Prüfung dieses Computers</translation>
</message>
<message>
<source>Check the database</source>
<translation>Datenbank prüfen</translation>
</message>
<message>
<source>Check the field “%1”.</source>
<translation>Prüfen Sie das Feld „%1“.</translation>
</message>
<message>
<source>Check this computer</source>
<translation>Diesen Computer prüfen</translation>
</message>
<message>
<source>Checking…</source>
<translation>Wird geprüft…</translation>
</message>
<message>
<source>Children and adults. Shortest solutions at rising levels. Gives the highest level passed.</source>
<translation>Kinder und Erwachsene. Kürzeste Lösungen auf steigenden Stufen. Liefert die höchste bestandene Stufe.</translation>
</message>
<message>
<source>Children. Simple words, two attempts and no clock. Gives the highest level passed.</source>
<translation>Kinder. Einfache Worte, zwei Versuche, keine Uhr. Liefert die höchste bestandene Stufe.</translation>
</message>
<message>
<source>Chinese</source>
<translation>Chinesisch</translation>
</message>
<message>
<source>Choice from a list</source>
<translation>Auswahl aus einer Liste</translation>
</message>
<message>
<source>Choices</source>
<translation>Auswahl</translation>
</message>
<message>
<source>Choose</source>
<translation>Auswählen</translation>
</message>
<message>
<source>Choose a folder…</source>
<translation>Ordner wählen…</translation>
</message>
<message>
<source>Choose a picture…</source>
<translation>Bild auswählen…</translation>
</message>
<message>
<source>Choose one to replay it</source>
<translation>Zum Abspielen eine wählen</translation>
</message>
<message>
<source>Choose someone from the list, or add a new participant.</source>
<translation>Wählen Sie jemanden aus der Liste oder legen Sie eine neue Person an.</translation>
</message>
<message>
<source>Choose someone in the list first.</source>
<translation>Wählen Sie zuerst jemanden aus der Liste.</translation>
</message>
<message>
<source>Choose the logo</source>
<translation>Logo auswählen</translation>
</message>
<message>
<source>Choose…</source>
<translation>Auswählen…</translation>
</message>
<message>
<source>Chosen</source>
<translation>Gewählt</translation>
</message>
<message>
<source>Citation</source>
<translation>Quelle</translation>
</message>
<message>
<source>Clinician’s impression</source>
<translation>Klinischer Eindruck</translation>
</message>
<message>
<source>Clock</source>
<translation>Uhr</translation>
</message>
<message>
<source>Close</source>
<translation>Schließen</translation>
</message>
<message>
<source>Code</source>
<translation>Code</translation>
</message>
<message>
<source>Code changed</source>
<translation>Code geändert</translation>
</message>
<message>
<source>Colours</source>
<translation>Farben</translation>
</message>
<message>
<source>Columns and units</source>
<translation>Spalten und Einheiten</translation>
</message>
<message>
<source>Compared with “%1”</source>
<translation>Verglichen mit „%1“</translation>
</message>
<message>
<source>Completed</source>
<translation>Abgeschlossen</translation>
</message>
<message>
<source>Condition</source>
<translation>Bedingung</translation>
</message>
<message>
<source>Context</source>
<translation>Kontext</translation>
</message>
<message>
<source>Continue</source>
<translation>Weiter</translation>
</message>
<message>
<source>Control %1</source>
<translation>Kontrolle %1</translation>
</message>
<message>
<source>Control problems right: %1 of %2</source>
<translation>Richtige Kontrollaufgaben: %1 von %2</translation>
</message>
<message>
<source>Copied %1 to %2, and checked the copy.</source>
<translation>%1 nach %2 kopiert; die Kopie ist geprüft.</translation>
</message>
<message>
<source>Copy</source>
<translation>Kopieren</translation>
</message>
<message>
<source>Copy the scores</source>
<translation>Werte kopieren</translation>
</message>
<message>
<source>Copy the table in your spreadsheet first, with its headings.</source>
<translation>Kopieren Sie zuerst die Tabelle mit ihren Überschriften in Ihrer Tabellenkalkulation.</translation>
</message>
<message>
<source>Correct</source>
<translation>Korrigieren</translation>
</message>
<message>
<source>Correct the entry</source>
<translation>Eingabe korrigieren</translation>
</message>
<message>
<source>Correct the entry: %1</source>
<translation>Eingabe korrigieren: %1</translation>
</message>
<message>
<source>Correct the visit</source>
<translation>Termin korrigieren</translation>
</message>
<message>
<source>Corrected a date</source>
<translation>Datum korrigiert</translation>
</message>
<message>
<source>Corrected a label</source>
<translation>Bezeichnung korrigiert</translation>
</message>
<message>
<source>Corrected an age</source>
<translation>Alter korrigiert</translation>
</message>
<message>
<source>Corrected an entry</source>
<translation>Eingabe korrigiert</translation>
</message>
<message>
<source>Corrected an examiner</source>
<translation>Testleitung korrigiert</translation>
</message>
<message>
<source>Corrections</source>
<translation>Korrekturen</translation>
</message>
<message>
<source>Count put-backs</source>
<translation>Zurücklegen zählen</translation>
</message>
<message>
<source>Counts the moves</source>
<translation>Zählt die Züge</translation>
</message>
<message>
<source>Counts the pieces</source>
<translation>Zählt die Teile</translation>
</message>
<message>
<source>Cronbach’s alpha (95%)</source>
<translation>Cronbachs Alpha (95 %)</translation>
</message>
<message>
<source>Cross before (s)</source>
<translation>Kreuz vorher (s)</translation>
</message>
<message>
<source>Ctrl+Page Up and Ctrl+Page Down</source>
<translation>Strg+Bild auf und Strg+Bild ab</translation>
</message>
<message>
<source>Ctrl+Shift and P pauses, G gives up, S skips, R repeats, N writes a note, M marks the moment.</source>
<translation>Strg+Umschalt und P pausiert, G gibt auf, S überspringt, R wiederholt, N schreibt eine Notiz, M markiert den Moment.</translation>
</message>
<message>
<source>Cyrillic</source>
<translation>Kyrillisch</translation>
</message>
<message>
<source>Damage</source>
<translation>Schäden</translation>
</message>
<message>
<source>Damaged</source>
<translation>Beschädigt</translation>
</message>
<message>
<source>Data</source>
<translation>Daten</translation>
</message>
<message>
<source>Databases (*.db)</source>
<translation>Datenbanken (*.db)</translation>
</message>
<message>
<source>Date</source>
<translation>Datum</translation>
</message>
<message>
<source>Date, age, examiner or label…</source>
<translation>Datum, Alter, Testleitung oder Bezeichnung…</translation>
</message>
<message>
<source>Day first</source>
<translation>Tag zuerst</translation>
</message>
<message>
<source>Demonstration</source>
<translation>Vorführung</translation>
</message>
<message>
<source>Demonstration %1</source>
<translation>Vorführung %1</translation>
</message>
<message>
<source>Demonstrations in steps</source>
<translation>Vorführungen in Schritten</translation>
</message>
<message>
<source>Description</source>
<translation>Beschreibung</translation>
</message>
<message>
<source>Details…</source>
<translation>Angaben…</translation>
</message>
<message>
<source>Detours</source>
<translation>Umwege</translation>
</message>
<message>
<source>Difference (95%)</source>
<translation>Differenz (95 %)</translation>
</message>
<message>
<source>Direction</source>
<translation>Richtung</translation>
</message>
<message>
<source>Discard</source>
<translation>Verwerfen</translation>
</message>
<message>
<source>Discard as a false start</source>
<translation>Als Fehlstart verwerfen</translation>
</message>
<message>
<source>Discard as a false start…</source>
<translation>Als Fehlstart verwerfen…</translation>
</message>
<message>
<source>Discard it</source>
<translation>Verwerfen</translation>
</message>
<message>
<source>Discard them</source>
<translation>Verwerfen</translation>
</message>
<message>
<source>Discarded</source>
<translation>Verworfen</translation>
</message>
<message>
<source>Discarded a false start</source>
<translation>Fehlstart verworfen</translation>
</message>
<message>
<source>Discarded as a false start</source>
<translation>Als Fehlstart verworfen</translation>
</message>
<message>
<source>Disk</source>
<translation>Datenträger</translation>
</message>
<message>
<source>Disks</source>
<translation>Scheiben</translation>
</message>
<message>
<source>Distracted</source>
<translation>Abgelenkt</translation>
</message>
<message>
<source>Distributions and groups</source>
<translation>Verteilungen und Gruppen</translation>
</message>
<message>
<source>Dragging</source>
<translation>Ziehen</translation>
</message>
<message>
<source>E&amp;ncoding</source>
<translation>K&amp;odierung</translation>
</message>
<message>
<source>E&amp;xaminer</source>
<translation>&amp;Testleitung</translation>
</message>
<message>
<source>Each attempt</source>
<translation>Jeden Versuch</translation>
</message>
<message>
<source>Each attempt can have the whole time, or all attempts can share it.</source>
<translation>Jeder Versuch kann die ganze Zeit haben, oder alle Versuche teilen sie sich.</translation>
</message>
<message>
<source>Each peg from the bottom: %1</source>
<translation>Jeder Stab von unten: %1</translation>
</message>
<message>
<source>Each person’s first valid session is used, and second sessions give the retest figures. The set holds nothing about any one person.</source>
<translation>Verwendet wird die erste gültige Sitzung jeder Person; zweite Sitzungen liefern die Retest-Kennwerte. Der Satz enthält nichts über Einzelne.</translation>
</message>
<message>
<source>Each session gets its own order, and stores the seed that set it.</source>
<translation>Jede Sitzung erhält eine eigene Reihenfolge und speichert deren Startwert.</translation>
</message>
<message>
<source>Each trial’s s&amp;core</source>
<translation>&amp;Wert je Durchgang</translation>
</message>
<message>
<source>Edit</source>
<translation>Bearbeiten</translation>
</message>
<message>
<source>Edit the participant</source>
<translation>Person bearbeiten</translation>
</message>
<message>
<source>Edited a participant</source>
<translation>Person bearbeitet</translation>
</message>
<message>
<source>Edited for the report</source>
<translation>Für den Bericht bearbeitet</translation>
</message>
<message>
<source>Education</source>
<translation>Bildung</translation>
</message>
<message>
<source>Efficiency</source>
<translation>Effizienz</translation>
</message>
<message>
<source>Empty if not counted</source>
<translation>Leer, wenn nicht gezählt</translation>
</message>
<message>
<source>Encoding</source>
<translation>Kodierung</translation>
</message>
<message>
<source>Encrypted variables left out: %1.</source>
<translation>Ausgelassene verschlüsselte Variablen: %1.</translation>
</message>
<message>
<source>End the test early…</source>
<translation>Vorzeitig beenden…</translation>
</message>
<message>
<source>Ended by the stopping rule</source>
<translation>Durch die Abbruchregel beendet</translation>
</message>
<message>
<source>Ended early</source>
<translation>Vorzeitig beendet</translation>
</message>
<message>
<source>English</source>
<translation>Englisch</translation>
</message>
<message>
<source>Entered</source>
<translation>Eingegeben</translation>
</message>
<message>
<source>Entry corrected</source>
<translation>Eingabe korrigiert</translation>
</message>
<message>
<source>Equivalent score %1</source>
<translation>Äquivalenzwert %1</translation>
</message>
<message>
<source>Equivalent scores run from 0, which is at or past the cut-off, to 4.</source>
<translation>Äquivalenzwerte reichen von 0 (am oder jenseits des Grenzwerts) bis 4.</translation>
</message>
<message>
<source>Erase a participant</source>
<translation>Person löschen</translation>
</message>
<message>
<source>Erase permanently</source>
<translation>Endgültig löschen</translation>
</message>
<message>
<source>Erase permanently…</source>
<translation>Endgültig löschen…</translation>
</message>
<message>
<source>Erase them here too</source>
<translation>Auch hier löschen</translation>
</message>
<message>
<source>Erased a participant, with sessions: %1</source>
<translation>Person gelöscht, mit Sitzungen: %1</translation>
</message>
<message>
<source>Erasing…</source>
<translation>Wird gelöscht…</translation>
</message>
<message>
<source>Error of measurement</source>
<translation>Messfehler</translation>
</message>
<message>
<source>Escape pauses the test. The pause screen has buttons for all of this, for giving up, and for ending early.</source>
<translation>Esc pausiert den Test. Der Pausenbildschirm hat Schaltflächen für all dies, zum Aufgeben und zum vorzeitigen Beenden.</translation>
</message>
<message>
<source>Escape, or Ctrl+Shift+P</source>
<translation>Esc oder Strg+Umschalt+P</translation>
</message>
<message>
<source>Even among the shortest problems, %1 of %2 went unsolved.</source>
<translation>Schon von den kürzesten Aufgaben blieben %1 von %2 ungelöst.</translation>
</message>
<message>
<source>Every attempt</source>
<translation>Alle Versuche</translation>
</message>
<message>
<source>Everybody</source>
<translation>Alle</translation>
</message>
<message>
<source>Everything is kept in %1</source>
<translation>Alles wird in %1 gespeichert</translation>
</message>
<message>
<source>Everything that the format holds</source>
<translation>Alles, was das Format fasst</translation>
</message>
<message>
<source>Examiner</source>
<translation>Testleitung</translation>
</message>
<message>
<source>Examiner and context</source>
<translation>Testleitung und Umstände</translation>
</message>
<message>
<source>Examiner: hold for 2 seconds to leave</source>
<translation>Testleitung: zum Verlassen 2 Sekunden halten</translation>
</message>
<message>
<source>Examiner: markers are being lost. Escape says more.</source>
<translation>Testleitung: Marker gehen verloren. Mehr mit Esc.</translation>
</message>
<message>
<source>Examiner: the database is failing. Escape says more.</source>
<translation>Testleitung: Die Datenbank fällt aus. Mehr mit Esc.</translation>
</message>
<message>
<source>Excel workbook</source>
<translation>Excel-Arbeitsmappe</translation>
</message>
<message>
<source>Expected</source>
<translation>Erwartet</translation>
</message>
<message>
<source>Expected (95%)</source>
<translation>Erwartet (95 %)</translation>
</message>
<message>
<source>Export</source>
<translation>Exportieren</translation>
</message>
<message>
<source>Export into which folder?</source>
<translation>In welchen Ordner exportieren?</translation>
</message>
<message>
<source>Export this session…</source>
<translation>Diese Sitzung exportieren…</translation>
</message>
<message>
<source>Export to which file?</source>
<translation>In welche Datei exportieren?</translation>
</message>
<message>
<source>Exported %1 and %2 more files to %3</source>
<translation>%1 und %2 weitere Dateien nach %3 exportiert</translation>
</message>
<message>
<source>Exported %1 to %2</source>
<translation>%1 nach %2 exportiert</translation>
</message>
<message>
<source>Exported de-identified sessions: %1</source>
<translation>Pseudonymisierte Sitzungen exportiert: %1</translation>
</message>
<message>
<source>Exported names or notes: %1</source>
<translation>Namen oder Notizen exportiert: %1</translation>
</message>
<message>
<source>Exported sessions: %1</source>
<translation>Sitzungen exportiert: %1</translation>
</message>
<message>
<source>Exported the table to %1</source>
<translation>Tabelle nach %1 exportiert</translation>
</message>
<message>
<source>Exporting…</source>
<translation>Wird exportiert…</translation>
</message>
<message>
<source>Export…</source>
<translation>Exportieren…</translation>
</message>
<message>
<source>Extra moves, up to the limit</source>
<translation>Zusatzzüge, bis zur Grenze</translation>
</message>
<message>
<source>Extra time for each move</source>
<translation>Mehrzeit je Zug</translation>
</message>
<message>
<source>Family</source>
<translation>Familie</translation>
</message>
<message>
<source>Fatigue</source>
<translation>Ermüdung</translation>
</message>
<message>
<source>Favourites</source>
<translation>Favoriten</translation>
</message>
<message>
<source>Feedback</source>
<translation>Rückmeldung</translation>
</message>
<message>
<source>Fewest</source>
<translation>Minimum</translation>
</message>
<message>
<source>Fewest moves</source>
<translation>Mindestzüge</translation>
</message>
<message>
<source>Fewest moves for all problems</source>
<translation>Mindestzüge aller Aufgaben</translation>
</message>
<message>
<source>Fewest moves from here</source>
<translation>Mindestzüge ab hier</translation>
</message>
<message>
<source>Fewest possible</source>
<translation>Minimum</translation>
</message>
<message>
<source>Fewest possible in those</source>
<translation>Minimum in diesen</translation>
</message>
<message>
<source>Fi&amp;rst move (s)</source>
<translation>Erster Z&amp;ug (s)</translation>
</message>
<message>
<source>File of problems</source>
<translation>Datei der Aufgaben</translation>
</message>
<message>
<source>Files</source>
<translation>Dateien</translation>
</message>
<message>
<source>Fill in the title, the citation, the sample, the test and what it was given with.</source>
<translation>Geben Sie Titel, Quelle, Stichprobe, den Test und die Art der Durchführung an.</translation>
</message>
<message>
<source>First against second valid sessions. Times are compared as logs.</source>
<translation>Erste gegen zweite gültige Sitzungen. Zeiten werden logarithmiert verglichen.</translation>
</message>
<message>
<source>First move</source>
<translation>Erster Zug</translation>
</message>
<message>
<source>First valid sessions in one database: {}</source>
<translation>Erste gültige Sitzungen einer Datenbank: {}</translation>
</message>
<message>
<source>Five-minute Hanoi screen</source>
<translation>Hanoi-Screening in fünf Minuten</translation>
</message>
<message>
<source>Flat</source>
<translation>Flach</translation>
</message>
<message>
<source>Follow the advice below, then check again.</source>
<translation>Folgen Sie den Hinweisen unten und prüfen Sie dann erneut.</translation>
</message>
<message>
<source>For a button box: the key of each peg or choice, from the left, like b, y, g, r.</source>
<translation>Für eine Tastenbox: die Taste jedes Stabs oder jeder Antwort, von links, etwa b, y, g, r.</translation>
</message>
<message>
<source>For a choice from a list, like drug, placebo.</source>
<translation>Für eine Auswahl aus einer Liste, etwa Verum, Placebo.</translation>
</message>
<message>
<source>For a pass at the first attempt, the second and so on, like 3, 2, 1.</source>
<translation>Für das Bestehen im ersten, zweiten Versuch usw., etwa 3, 2, 1.</translation>
</message>
<message>
<source>For a pass with no extra move, one and so on, like 2, 1.</source>
<translation>Für das Bestehen ohne Zusatzzug, mit einem usw., etwa 2, 1.</translation>
</message>
<message>
<source>For example: %1</source>
<translation>Zum Beispiel: %1</translation>
</message>
<message>
<source>For one person who has two records. The visits of %1 join those of the record that you choose, which keeps its code.</source>
<translation>Für eine Person mit zwei Akten. Die Termine von %1 kommen zu denen der gewählten Akte, die ihren Code behält.</translation>
</message>
<message>
<source>For the level score, and for stopping at a failed level.</source>
<translation>Für den Stufenwert und für den Abbruch nach einer misslungenen Stufe.</translation>
</message>
<message>
<source>For the logs of other programs:</source>
<translation>Für die Logs anderer Programme:</translation>
</message>
<message>
<source>For when it was disturbed: the new attempt is scored, and is flagged. Ctrl+Shift+R</source>
<translation>Nach einer Störung: Der neue Versuch wird gewertet und gekennzeichnet. Strg+Umschalt+R</translation>
</message>
<message>
<source>Form</source>
<translation>Form</translation>
</message>
<message>
<source>Fr&amp;om</source>
<translation>&amp;Von</translation>
</message>
<message>
<source>Free play</source>
<translation>Freies Spiel</translation>
</message>
<message>
<source>French</source>
<translation>Französisch</translation>
</message>
<message>
<source>From</source>
<translation>Von</translation>
</message>
<message>
<source>From 50 to 255. It is sent at the onset, in place of 1.</source>
<translation>Von 50 bis 255. Er wird zu Beginn statt der 1 gesendet.</translation>
</message>
<message>
<source>From lifting the piece until it was put down.</source>
<translation>Vom Anheben bis zum Ablegen.</translation>
</message>
<message>
<source>From the move before until the piece was lifted.</source>
<translation>Vom vorigen Zug bis zum Anheben.</translation>
</message>
<message>
<source>From the start of the trial: seconds, like 12.5, or minutes and seconds, like 1:05.</source>
<translation>Ab Beginn des Durchgangs: Sekunden wie 12,5 oder Minuten und Sekunden wie 1:05.</translation>
</message>
<message>
<source>Full towers of 3, 4, 5, 6 and 7 disks, with no practice and no limits.</source>
<translation>Ganze Türme mit 3, 4, 5, 6 und 7 Scheiben, ohne Übung und ohne Grenzen.</translation>
</message>
<message>
<source>G</source>
<translation>Z</translation>
</message>
<message>
<source>Gave a wrong passphrase</source>
<translation>Falsche Passphrase eingegeben</translation>
</message>
<message>
<source>Gave the right answer to %1 of %2 at the first choice.</source>
<translation>Bei %1 von %2 war die erste Antwort richtig.</translation>
</message>
<message>
<source>Gave the right answer to %1 of %2.</source>
<translation>Bei %1 von %2 war die Antwort richtig.</translation>
</message>
<message>
<source>Gave up</source>
<translation>Aufgegeben</translation>
</message>
<message>
<source>Generate problems</source>
<translation>Aufgaben erzeugen</translation>
</message>
<message>
<source>Generate…</source>
<translation>Erzeugen…</translation>
</message>
<message>
<source>Geom. mean (95%)</source>
<translation>Geom. Mittel (95 %)</translation>
</message>
<message>
<source>German</source>
<translation>Deutsch</translation>
</message>
<message>
<source>Give a reason. It is kept with the correction.</source>
<translation>Geben Sie einen Grund an. Er wird mit der Korrektur gespeichert.</translation>
</message>
<message>
<source>Give some tests, or import logs under Data. Distributions, groups and reliability will then be here.</source>
<translation>Führen Sie Tests durch oder importieren Sie Logs unter „Daten“. Verteilungen, Gruppen und Reliabilität stehen dann hier.</translation>
</message>
<message>
<source>Give the retest correlation, the mean gain, the days between and the number retested once, in any row.</source>
<translation>Geben Sie Retest-Korrelation, mittleren Zuwachs, Abstand in Tagen und Zahl der Retests einmal an, in einer beliebigen Zeile.</translation>
</message>
<message>
<source>Give this test</source>
<translation>Diesen Test durchführen</translation>
</message>
<message>
<source>Given with</source>
<translation>Durchgeführt mit</translation>
</message>
<message>
<source>Given without interruption</source>
<translation>Ohne Unterbrechung durchgeführt</translation>
</message>
<message>
<source>Go on after (s)</source>
<translation>Weiter nach (s)</translation>
</message>
<message>
<source>Goal</source>
<translation>Ziel</translation>
</message>
<message>
<source>Goal – drag the pieces</source>
<translation>Ziel – Teile ziehen</translation>
</message>
<message>
<source>Goal’s shape</source>
<translation>Form des Ziels</translation>
</message>
<message>
<source>Good</source>
<translation>Gut</translation>
</message>
<message>
<source>Graded Tower of Hanoi</source>
<translation>Gestufter Turm von Hanoi</translation>
</message>
<message>
<source>Graded Tower of London</source>
<translation>Gestufter Turm von London</translation>
</message>
<message>
<source>Greek</source>
<translation>Griechisch</translation>
</message>
<message>
<source>Grey rows are not in the scores.</source>
<translation>Graue Zeilen gehen nicht in die Werte ein.</translation>
</message>
<message>
<source>Grey rows are not in the scores. Double-click a row to replay it.</source>
<translation>Graue Zeilen werden nicht gewertet. Ein Doppelklick spielt eine Zeile ab.</translation>
</message>
<message>
<source>Grey rows are not in the scores. “Put back” counts the pieces that were lifted and put down where they were.</source>
<translation>Graue Zeilen werden nicht gewertet. „Zurück gelegt“ zählt die Teile, die angehoben und am selben Ort abgelegt wurden.</translation>
</message>
<message>
<source>Group</source>
<translation>Gruppe</translation>
</message>
<message>
<source>Groups</source>
<translation>Gruppen</translation>
</message>
<message>
<source>Hand speed (carrying a piece)</source>
<translation>Handtempo (Stein bewegen)</translation>
</message>
<message>
<source>Handedness</source>
<translation>Händigkeit</translation>
</message>
<message>
<source>Hard choice</source>
<translation>Schwere Wahl</translation>
</message>
<message>
<source>Hebrew</source>
<translation>Hebräisch</translation>
</message>
<message>
<source>Hedges’ g (95%)</source>
<translation>Hedges’ g (95 %)</translation>
</message>
<message>
<source>Help</source>
<translation>Hilfe</translation>
</message>
<message>
<source>Here already: %1, of which %2 gained presses.</source>
<translation>Schon vorhanden: %1, davon %2 um Eingaben ergänzt.</translation>
</message>
<message>
<source>Hide instructions</source>
<translation>Anleitung ausblenden</translation>
</message>
<message>
<source>Hint</source>
<translation>Hinweis</translation>
</message>
<message>
<source>Hold for 2 seconds to see the summary</source>
<translation>Für die Ergebnisse 2 Sekunden halten</translation>
</message>
<message>
<source>Hold it for two seconds, or press Ctrl+Shift+E</source>
<translation>Zwei Sekunden halten oder Strg+Umschalt+E drücken</translation>
</message>
<message>
<source>How a group’s scores are spread, and how reliable they are.</source>
<translation>Wie die Werte einer Gruppe verteilt und wie reliabel sie sind.</translation>
</message>
<message>
<source>How it was given: %1</source>
<translation>Durchführung: %1</translation>
</message>
<message>
<source>How long a move had to take to count as a pause. It follows this session’s own pace.</source>
<translation>Wie lange ein Zug dauern musste, um als Pause zu zählen. Das richtet sich nach dem Tempo dieser Sitzung.</translation>
</message>
<message>
<source>How long the board was locked for planning.</source>
<translation>Wie lange das Brett zum Planen gesperrt war.</translation>
</message>
<message>
<source>How many attempts must pass.</source>
<translation>Wie viele Versuche bestanden werden müssen.</translation>
</message>
<message>
<source>How many balls fit on each peg, from the left, like 3/2/1.</source>
<translation>Wie viele Kugeln auf jeden Stab passen, von links, etwa 3/2/1.</translation>
</message>
<message>
<source>How many problems it took to meet the test’s criterion.</source>
<translation>Wie viele Aufgaben nötig waren, um das Kriterium des Tests zu erfüllen.</translation>
</message>
<message>
<source>How much longer a right answer took for each further move that the problem needs.</source>
<translation>Wie viel länger eine richtige Antwort für jeden weiteren nötigen Zug dauerte.</translation>
</message>
<message>
<source>How the scores are spread</source>
<translation>Verteilung der Werte</translation>
</message>
<message>
<source>How to read %1</source>
<translation>So wird %1 gelesen</translation>
</message>
<message>
<source>How well the moves were chosen, allowing for how hard each choice was. It has no fixed average.</source>
<translation>Wie gut die Züge gewählt wurden, gemessen an der Schwere jeder Wahl. Es gibt keinen festen Durchschnitt.</translation>
</message>
<message>
<source>I have written it down</source>
<translation>Ich habe ihn notiert</translation>
</message>
<message>
<source>ICC(2,1) (95%)</source>
<translation>ICC(2,1) (95 %)</translation>
</message>
<message>
<source>ICC(2,1): absolute agreement, which a practice gain lowers</source>
<translation>ICC(2,1): absolute Übereinstimmung, die ein Übungsgewinn senkt</translation>
</message>
<message>
<source>If both have a &amp;code</source>
<translation>Bei gleichem &amp;Code</translation>
</message>
<message>
<source>If the first block has none, towerlab explains the rules in the participant’s language.</source>
<translation>Hat der erste Block keine, erklärt towerlab die Regeln in der Sprache der Testperson.</translation>
</message>
<message>
<source>If they have &amp;erased someone</source>
<translation>Wenn dort jemand &amp;gelöscht wurde</translation>
</message>
<message>
<source>If you need a prompt, say its words. Its key records it, unseen by the participant:</source>
<translation>Brauchen Sie eine Aufforderung, sprechen Sie ihren Wortlaut. Die Taste zeichnet sie auf, unsichtbar für die Testperson:</translation>
</message>
<message>
<source>Imaging research. Blocks of planning and of counting, timed from the scanner's trigger.</source>
<translation>Bildgebung. Blöcke zum Planen und zum Zählen, getaktet ab dem Trigger des Scanners.</translation>
</message>
<message>
<source>Import</source>
<translation>Importieren</translation>
</message>
<message>
<source>Import a folder…</source>
<translation>Ordner importieren…</translation>
</message>
<message>
<source>Import files…</source>
<translation>Dateien importieren…</translation>
</message>
<message>
<source>Import which files?</source>
<translation>Welche Dateien importieren?</translation>
</message>
<message>
<source>Import which folder?</source>
<translation>Welchen Ordner importieren?</translation>
</message>
<message>
<source>Imported</source>
<translation>Importiert</translation>
</message>
<message>
<source>Imported %1.</source>
<translation>%1 importiert.</translation>
</message>
<message>
<source>Imported sessions or details: %1</source>
<translation>Sitzungen oder Angaben importiert: %1</translation>
</message>
<message>
<source>Importing…</source>
<translation>Wird importiert…</translation>
</message>
<message>
<source>Impulsive start</source>
<translation>Impulsiver Start</translation>
</message>
<message>
<source>In a one-touch task nothing moves, and they answer with a number. Counting the pieces is its control.</source>
<translation>Bei One-Touch bewegt sich nichts, und die Antwort ist eine Zahl. Das Zählen der Teile ist die Kontrolle dazu.</translation>
</message>
<message>
<source>In detail</source>
<translation>Im Einzelnen</translation>
</message>
<message>
<source>In fewest</source>
<translation>Optimal</translation>
</message>
<message>
<source>In the fewest moves</source>
<translation>Mit Mindestzugzahl</translation>
</message>
<message>
<source>Include</source>
<translation>Einschließen</translation>
</message>
<message>
<source>Incomplete</source>
<translation>Unvollständig</translation>
</message>
<message>
<source>Input</source>
<translation>Eingabe</translation>
</message>
<message>
<source>Input: %1</source>
<translation>Eingabe: %1</translation>
</message>
<message>
<source>Instructions</source>
<translation>Anleitung</translation>
</message>
<message>
<source>Instructions for the first block take the place of towerlab’s own, so they must explain the rules.</source>
<translation>Die Anleitung des ersten Blocks ersetzt die von towerlab und muss daher die Regeln erklären.</translation>
</message>
<message>
<source>Instructions read aloud</source>
<translation>Anleitung vorgelesen</translation>
</message>
<message>
<source>Instructions shown again</source>
<translation>Anleitung erneut gezeigt</translation>
</message>
<message>
<source>Instructions – next: %1</source>
<translation>Anleitung – danach: %1</translation>
</message>
<message>
<source>Intermediate</source>
<translation>Zwischenzüge</translation>
</message>
<message>
<source>Interrupted</source>
<translation>Unterbrochen</translation>
</message>
<message>
<source>Invalid</source>
<translation>Ungültig</translation>
</message>
<message>
<source>It adds %1 to this one, and leaves them as they are.</source>
<translation>Dies fügt %1 zu dieser hinzu und lässt die Quellen unverändert.</translation>
</message>
<message>
<source>It can be given, but %1.</source>
<translation>Durchführbar, aber %1.</translation>
</message>
<message>
<source>It cannot be compared with the result of %1.</source>
<translation>Ein Vergleich mit dem Ergebnis vom %1 ist nicht möglich.</translation>
</message>
<message>
<source>It encrypts names, record numbers, birth dates and notes; codes and scores are not encrypted. towerlab then locks during each test, and after five idle minutes.</source>
<translation>Sie verschlüsselt Namen, Aktennummern, Geburtsdaten und Notizen, aber keine Codes und Werte. Das Programm sperrt sich dann während jedes Tests und nach fünf Minuten ohne Eingabe.</translation>
</message>
<message>
<source>It gives and scores the Tower of Hanoi and the Tower of London. It describes a performance, and makes no diagnosis.</source>
<translation>Das Programm führt den Turm von Hanoi und den Turm von London durch und wertet sie aus. Es beschreibt eine Leistung und stellt keine Diagnose.</translation>
</message>
<message>
<source>It goes into the report with today’s date.</source>
<translation>Sie kommt mit dem heutigen Datum in den Bericht.</translation>
</message>
<message>
<source>It has only plain letters and digits in this encoding.</source>
<translation>In dieser Kodierung enthält sie nur einfache Buchstaben und Ziffern.</translation>
</message>
<message>
<source>It heads every report that is made on this computer.</source>
<translation>Er steht über jedem Bericht, der auf diesem Computer erstellt wird.</translation>
</message>
<message>
<source>It is for</source>
<translation>Gilt für</translation>
</message>
<message>
<source>It is someone else</source>
<translation>Es ist jemand anderes</translation>
</message>
<message>
<source>It is that person</source>
<translation>Es ist diese Person</translation>
</message>
<message>
<source>It moves in steps of %1 ms, and differs from the calendar by %2%. Of 20 timers, 19 are less than %3 ms late.</source>
<translation>Sie läuft in Schritten von %1 ms und weicht um %2 % von der Kalenderuhr ab. Von 20 Zeitgebern verspäten sich 19 um weniger als %3 ms.</translation>
</message>
<message>
<source>It pauses first, and asks again. All that was done is kept.</source>
<translation>Pausiert zuerst und fragt nach. Alles Bisherige bleibt erhalten.</translation>
</message>
<message>
<source>It replays, move by move, each test trial that was solved before it.</source>
<translation>Sie wiederholt Zug für Zug jeden zuvor gelösten Testdurchgang.</translation>
</message>
<message>
<source>It takes no visit number, and stays out of the results.</source>
<translation>Er erhält keine Terminnummer und geht in kein Ergebnis ein.</translation>
</message>
<message>
<source>It takes three people with two valid sessions.</source>
<translation>Dafür braucht es drei Personen mit zwei gültigen Sitzungen.</translation>
</message>
<message>
<source>It will take no visit number, and be in no results. Nothing is deleted.</source>
<translation>Sie erhält keine Terminnummer und geht in kein Ergebnis ein. Nichts wird gelöscht.</translation>
</message>
<message>
<source>Item-total r</source>
<translation>Trennschärfe</translation>
</message>
<message>
<source>Its &amp;last four characters</source>
<translation>Seine &amp;letzten vier Zeichen</translation>
</message>
<message>
<source>Its column in the exports: small letters, digits and underscores.</source>
<translation>Ihre Spalte in den Exporten: Kleinbuchstaben, Ziffern und Unterstriche.</translation>
</message>
<message>
<source>Its difficulty: the lower, the harder</source>
<translation>Die Schwierigkeit: je niedriger, desto schwerer</translation>
</message>
<message>
<source>Its file does not say.</source>
<translation>Die Datei sagt dazu nichts.</translation>
</message>
<message>
<source>Its problems</source>
<translation>Die Aufgaben</translation>
</message>
<message>
<source>Its times are in</source>
<translation>Zeiten in</translation>
</message>
<message>
<source>Its times cannot be trusted. Check again; if this stays, use another computer.</source>
<translation>Ihre Zeiten sind nicht verlässlich. Prüfen Sie erneut; bleibt es dabei, verwenden Sie einen anderen Computer.</translation>
</message>
<message>
<source>Its values and reason are not in this database.</source>
<translation>Werte und Grund sind nicht in dieser Datenbank.</translation>
</message>
<message>
<source>JSON</source>
<translation>JSON</translation>
</message>
<message>
<source>Japanese</source>
<translation>Japanisch</translation>
</message>
<message>
<source>Keep them here</source>
<translation>Hier behalten</translation>
</message>
<message>
<source>Keys</source>
<translation>Tasten</translation>
</message>
<message>
<source>Kind</source>
<translation>Art</translation>
</message>
<message>
<source>Kind of table</source>
<translation>Art der Tabelle</translation>
</message>
<message>
<source>Known codes</source>
<translation>Bekannte Codes</translation>
</message>
<message>
<source>Korean</source>
<translation>Koreanisch</translation>
</message>
<message>
<source>Label</source>
<translation>Bezeichnung</translation>
</message>
<message>
<source>Labels, files or folders, like pre, post</source>
<translation>Bezeichnungen, Dateien oder Ordner, etwa pre, post</translation>
</message>
<message>
<source>Language</source>
<translation>Sprache</translation>
</message>
<message>
<source>Largest value</source>
<translation>Größter Wert</translation>
</message>
<message>
<source>Last seen first</source>
<translation>Zuletzt gesehene zuerst</translation>
</message>
<message>
<source>Later parts of the test may show more instructions. Read those out too.</source>
<translation>Spätere Teile des Tests können weitere Anweisungen zeigen. Lesen Sie auch diese vor.</translation>
</message>
<message>
<source>Latin square</source>
<translation>Lateinisches Quadrat</translation>
</message>
<message>
<source>Learning one Hanoi tower</source>
<translation>Einen Hanoi-Turm lernen</translation>
</message>
<message>
<source>Leave it as it is, and start a &amp;new session</source>
<translation>So lassen und eine &amp;neue Sitzung starten</translation>
</message>
<message>
<source>Leave out &amp;sessions that have errors</source>
<translation>&amp;Fehlerhafte Sitzungen auslassen</translation>
</message>
<message>
<source>Left</source>
<translation>Links</translation>
</message>
<message>
<source>Left out</source>
<translation>Ausgelassen</translation>
</message>
<message>
<source>Letterhead</source>
<translation>Briefkopf</translation>
</message>
<message>
<source>Level</source>
<translation>Stufe</translation>
</message>
<message>
<source>Level score</source>
<translation>Stufenwert</translation>
</message>
<message>
<source>Lifting a piece and putting it back counts as a move.</source>
<translation>Ein Teil anzuheben und zurückzulegen zählt als Zug.</translation>
</message>
<message>
<source>Lifts from %1</source>
<translation>Hebt von %1 ab</translation>
</message>
<message>
<source>Like 24.1 - 0.002 * age^2 + 1.3 * ln(education) + 0.6 * female, with its residual SD and the years that it holds for.</source>
<translation>Etwa 24.1 - 0.002 * age^2 + 1.3 * ln(education) + 0.6 * female, mit der Residual-SD und den Jahren, für die sie gilt.</translation>
</message>
<message>
<source>Like 4-7, or 3, 5, 7</source>
<translation>Etwa 4-7 oder 3, 5, 7</translation>
</message>
<message>
<source>Like place_ms=RT, unit=s</source>
<translation>Etwa place_ms=RT, unit=s</translation>
</message>
<message>
<source>Like ward-</source>
<translation>Etwa station-</translation>
</message>
<message>
<source>Lines and brackets are 95% intervals. They allow for the score’s own error, and for the size of the reference group.</source>
<translation>Linien und Klammern sind 95%-Intervalle. Sie berücksichtigen den Messfehler und die Größe der Referenzgruppe.</translation>
</message>
<message>
<source>Lock</source>
<translation>Sperren</translation>
</message>
<message>
<source>Logo</source>
<translation>Logo</translation>
</message>
<message>
<source>Logs and lists (*.csv *.tsv *.txt *.xlsx *.json *.gz)</source>
<translation>Logs und Listen (*.csv *.tsv *.txt *.xlsx *.json *.gz)</translation>
</message>
<message>
<source>Logs from other programs, or a list of participants.</source>
<translation>Logs anderer Programme oder eine Liste von Personen.</translation>
</message>
<message>
<source>Long</source>
<translation>Lang</translation>
</message>
<message>
<source>Long waits between moves.</source>
<translation>Lange Wartezeiten zwischen Zügen.</translation>
</message>
<message>
<source>Long waits between moves. Planning can cause them, and so can distraction or motor freezing.</source>
<translation>Lange Wartezeiten zwischen Zügen. Ursache kann Planen sein, aber auch Ablenkung oder motorisches Einfrieren.</translation>
</message>
<message>
<source>Longest wait</source>
<translation>Längste Wartezeit</translation>
</message>
<message>
<source>Look at sample data</source>
<translation>Beispieldaten ansehen</translation>
</message>
<message>
<source>Made a new recovery key</source>
<translation>Neuen Wiederherstellungsschlüssel erzeugt</translation>
</message>
<message>
<source>Made a report</source>
<translation>Bericht erstellt</translation>
</message>
<message>
<source>Made from the problems</source>
<translation>Aus den Aufgaben gebildet</translation>
</message>
<message>
<source>Made up by towerlab, to show how norms work</source>
<translation>Von towerlab erfunden, um zu zeigen, wie Normen funktionieren</translation>
</message>
<message>
<source>Make a new recovery key</source>
<translation>Neuen Wiederherstellungsschlüssel erzeugen</translation>
</message>
<message>
<source>Make the export’s folder in which folder?</source>
<translation>In welchem Ordner den Exportordner anlegen?</translation>
</message>
<message>
<source>Makes numbered arms, in which each block or form has each place once.</source>
<translation>Erzeugt nummerierte Arme, in denen jeder Block oder jede Form jeden Platz einmal hat.</translation>
</message>
<message>
<source>Manner of solving</source>
<translation>Art des Lösens</translation>
</message>
<message>
<source>Mark invalid</source>
<translation>Als ungültig markieren</translation>
</message>
<message>
<source>Mark the session or a problem invalid…</source>
<translation>Sitzung oder Aufgabe als ungültig markieren…</translation>
</message>
<message>
<source>Marked a session or trial invalid</source>
<translation>Sitzung oder Durchgang als ungültig markiert</translation>
</message>
<message>
<source>Marked this moment</source>
<translation>Moment markiert</translation>
</message>
<message>
<source>Markers for conditions</source>
<translation>Marker für Bedingungen</translation>
</message>
<message>
<source>Markers go to %1</source>
<translation>Marker gehen an %1</translation>
</message>
<message>
<source>Markers that could not be sent: %1.</source>
<translation>Nicht gesendete Marker: %1.</translation>
</message>
<message>
<source>Mean</source>
<translation>Mittelwert</translation>
</message>
<message>
<source>Mean (95%)</source>
<translation>Mittelwert (95 %)</translation>
</message>
<message>
<source>Mean change (95%)</source>
<translation>Mittlere Veränderung (95 %)</translation>
</message>
<message>
<source>Means and SDs</source>
<translation>Mittelwerte und SD</translation>
</message>
<message>
<source>Means and SDs, with retest figures</source>
<translation>Mittelwerte und SD, mit Retest-Werten</translation>
</message>
<message>
<source>Measure</source>
<translation>Maß</translation>
</message>
<message>
<source>Median time between moves</source>
<translation>Zeit zwischen Zügen, Median</translation>
</message>
<message>
<source>Medication off</source>
<translation>Medikation OFF</translation>
</message>
<message>
<source>Medication on</source>
<translation>Medikation ON</translation>
</message>
<message>
<source>Medium</source>
<translation>Mittel</translation>
</message>
<message>
<source>Merge</source>
<translation>Zusammenführen</translation>
</message>
<message>
<source>Merge into another record</source>
<translation>Mit anderer Akte zusammenführen</translation>
</message>
<message>
<source>Merge into another record…</source>
<translation>Mit anderer Akte zusammenführen…</translation>
</message>
<message>
<source>Merge other stations…</source>
<translation>Stationen zusammenführen…</translation>
</message>
<message>
<source>Merge which stations’ databases?</source>
<translation>Die Datenbanken welcher Stationen zusammenführen?</translation>
</message>
<message>
<source>Merged sessions: %1</source>
<translation>Sitzungen zusammengeführt: %1</translation>
</message>
<message>
<source>Merged two records</source>
<translation>Zwei Akten zusammengeführt</translation>
</message>
<message>
<source>Merging…</source>
<translation>Wird zusammengeführt…</translation>
</message>
<message>
<source>Methods paragraph</source>
<translation>Methodenabsatz</translation>
</message>
<message>
<source>Methods paragraph…</source>
<translation>Methodenabsatz…</translation>
</message>
<message>
<source>Microseconds</source>
<translation>Mikrosekunden</translation>
</message>
<message>
<source>Milliseconds</source>
<translation>Millisekunden</translation>
</message>
<message>
<source>Mo&amp;ves within the rules</source>
<translation>&amp;Regelgerechte Züge</translation>
</message>
<message>
<source>Model-translated, and not reviewed</source>
<translation>Von einem Sprachmodell übersetzt, ungeprüft</translation>
</message>
<message>
<source>Month first</source>
<translation>Monat zuerst</translation>
</message>
<message>
<source>More</source>
<translation>Mehr</translation>
</message>
<message>
<source>More cautions are on the next page.</source>
<translation>Weitere Hinweise stehen auf der nächsten Seite.</translation>
</message>
<message>
<source>Most moves</source>
<translation>Höchstzahl Züge</translation>
</message>
<message>
<source>Most trials</source>
<translation>Höchstzahl Durchgänge</translation>
</message>
<message>
<source>Most visits first</source>
<translation>Meiste Termine zuerst</translation>
</message>
<message>
<source>Motor baseline</source>
<translation>Motorische Baseline</translation>
</message>
<message>
<source>Motor baseline %1</source>
<translation>Motorische Baseline %1</translation>
</message>
<message>
<source>Move</source>
<translation>Zug</translation>
</message>
<message>
<source>Move %1 is chosen</source>
<translation>Zug %1 ist gewählt</translation>
</message>
<message>
<source>Move %1: %2 to %3</source>
<translation>Zug %1: %2 nach %3</translation>
</message>
<message>
<source>Move &amp;up</source>
<translation>Nach &amp;oben</translation>
</message>
<message>
<source>Move accuracy</source>
<translation>Zuggenauigkeit</translation>
</message>
<message>
<source>Move do&amp;wn</source>
<translation>Nach &amp;unten</translation>
</message>
<message>
<source>Move down</source>
<translation>Nach unten</translation>
</message>
<message>
<source>Move it</source>
<translation>Verschieben</translation>
</message>
<message>
<source>Move limit</source>
<translation>Zuggrenze</translation>
</message>
<message>
<source>Move the whole tower to peg C, one disk at a time. A larger disk cannot go on a smaller one.

Drag a disk, or press its peg and then another. The keys 1, 2 and 3 press the pegs too.

This is no test, and nothing is saved.</source>
<translation>Bringen Sie den ganzen Turm auf Stab C, eine Scheibe nach der anderen. Eine größere Scheibe darf nicht auf eine kleinere.

Ziehen Sie eine Scheibe, oder drücken Sie ihren Stab und dann einen anderen. Auch die Tasten 1, 2 und 3 drücken die Stäbe.

Dies ist kein Test, und nichts wird gespeichert.</translation>
</message>
<message>
<source>Move to another participant</source>
<translation>Zu einer anderen Person verschieben</translation>
</message>
<message>
<source>Move to another participant…</source>
<translation>Zu einer anderen Person verschieben…</translation>
</message>
<message>
<source>Move up</source>
<translation>Nach oben</translation>
</message>
<message>
<source>Move {} from {} to {}, {}.</source>
<translation>Legen Sie {} von {} nach {}, {}.</translation>
</message>
<message>
<source>Moved a visit</source>
<translation>Termin verschoben</translation>
</message>
<message>
<source>Moved from</source>
<translation>Bewegt von</translation>
</message>
<message>
<source>Moved to</source>
<translation>Bewegt nach</translation>
</message>
<message>
<source>Moves</source>
<translation>Züge</translation>
</message>
<message>
<source>Moves in all problems</source>
<translation>Züge in allen Aufgaben</translation>
</message>
<message>
<source>Moves in solved problems</source>
<translation>Züge in gelösten Aufgaben</translation>
</message>
<message>
<source>Moves made within the rules, in the problems that were solved.</source>
<translation>Regelgerechte Züge in den gelösten Aufgaben.</translation>
</message>
<message>
<source>Moves still needed</source>
<translation>Noch nötige Züge</translation>
</message>
<message>
<source>Moves still needed when each unsolved problem ended: %1.</source>
<translation>Noch nötige Züge am Ende jeder ungelösten Aufgabe: %1.</translation>
</message>
<message>
<source>Moves the pieces</source>
<translation>Bewegt die Teile</translation>
</message>
<message>
<source>Moves, and the fewest possible</source>
<translation>Züge und Minimum</translation>
</message>
<message>
<source>Moves, with penalties</source>
<translation>Züge mit Strafzügen</translation>
</message>
<message>
<source>N&amp;otes</source>
<translation>N&amp;otizen</translation>
</message>
<message>
<source>Name</source>
<translation>Name</translation>
</message>
<message>
<source>Name and role</source>
<translation>Name und Funktion</translation>
</message>
<message>
<source>Name, code or record no.</source>
<translation>Name, Code oder Aktennr.</translation>
</message>
<message>
<source>Names and notes are now encrypted.</source>
<translation>Namen und Notizen sind jetzt verschlüsselt.</translation>
</message>
<message>
<source>Names, record numbers and birth dates</source>
<translation>Namen, Aktennummern und Geburtsdaten</translation>
</message>
<message>
<source>Needed</source>
<translation>Erforderlich</translation>
</message>
<message>
<source>Needs attention</source>
<translation>Bitte beachten</translation>
</message>
<message>
<source>Never</source>
<translation>Nie</translation>
</message>
<message>
<source>New participant</source>
<translation>Neue Person</translation>
</message>
<message>
<source>New test</source>
<translation>Neuer Test</translation>
</message>
<message>
<source>Next, you enter the moves as you watch, or afterwards.</source>
<translation>Danach geben Sie die Züge ein, beim Zusehen oder später.</translation>
</message>
<message>
<source>No</source>
<translation>Nein</translation>
</message>
<message>
<source>No date</source>
<translation>Kein Datum</translation>
</message>
<message>
<source>No finished, valid session has this score.</source>
<translation>Keine abgeschlossene, gültige Sitzung hat diesen Wert.</translation>
</message>
<message>
<source>No group</source>
<translation>Keine Gruppe</translation>
</message>
<message>
<source>No limit</source>
<translation>Keine Grenze</translation>
</message>
<message>
<source>No log was found to preview.</source>
<translation>Es wurde kein Log für die Vorschau gefunden.</translation>
</message>
<message>
<source>No move was made.</source>
<translation>Es wurde kein Zug gemacht.</translation>
</message>
<message>
<source>No norms are installed for this test. towerlab comes with none: add yours under Norms.</source>
<translation>Für diesen Test sind keine Normen installiert. towerlab bringt keine mit: Fügen Sie Ihre unter „Normen“ hinzu.</translation>
</message>
<message>
<source>No norms are installed for this test; you can add some under Norms</source>
<translation>Keine Normen für diesen Test; unter „Normen“ können Sie welche hinzufügen</translation>
</message>
<message>
<source>No norms installed</source>
<translation>Keine Normen installiert</translation>
</message>
<message>
<source>No norms were used.</source>
<translation>Es wurden keine Normen verwendet.</translation>
</message>
<message>
<source>No norms yet</source>
<translation>Noch keine Normen</translation>
</message>
<message>
<source>No notes yet</source>
<translation>Noch keine Notizen</translation>
</message>
<message>
<source>No practice problem was solved, so the instructions may not have been understood.</source>
<translation>Keine Übungsaufgabe wurde gelöst; die Anleitung wurde vielleicht nicht verstanden.</translation>
</message>
<message>
<source>No printer is set up.</source>
<translation>Es ist kein Drucker eingerichtet.</translation>
</message>
<message>
<source>No printer is set up. Save the report as a PDF instead.</source>
<translation>Es ist kein Drucker eingerichtet. Speichern Sie den Bericht stattdessen als PDF.</translation>
</message>
<message>
<source>No problem of this session is scored.</source>
<translation>Keine Aufgabe dieser Sitzung wird gewertet.</translation>
</message>
<message>
<source>No problem was begun in this session.</source>
<translation>In dieser Sitzung wurde keine Aufgabe begonnen.</translation>
</message>
<message>
<source>No problem was solved.</source>
<translation>Keine Aufgabe wurde gelöst.</translation>
</message>
<message>
<source>No rule was broken.</source>
<translation>Es gab keinen Regelverstoß.</translation>
</message>
<message>
<source>No sessions to study yet</source>
<translation>Noch keine Sitzungen zum Auswerten</translation>
</message>
<message>
<source>No stopping rule</source>
<translation>Keine Abbruchregel</translation>
</message>
<message>
<source>No times were read</source>
<translation>Es wurden keine Zeiten gelesen</translation>
</message>
<message>
<source>No violation is on record.</source>
<translation>Es ist kein Regelverstoß verzeichnet.</translation>
</message>
<message>
<source>No visits yet</source>
<translation>Noch keine Termine</translation>
</message>
<message>
<source>Nobody has this measure.</source>
<translation>Niemand hat dieses Maß.</translation>
</message>
<message>
<source>None</source>
<translation>Keine</translation>
</message>
<message>
<source>Norm &amp;set</source>
<translation>&amp;Normsatz</translation>
</message>
<message>
<source>Norm sets</source>
<translation>Normsätze</translation>
</message>
<message>
<source>Norm sets (*.json)</source>
<translation>Normsätze (*.json)</translation>
</message>
<message>
<source>Normed scores, a row for each measure</source>
<translation>Normwerte, eine Zeile je Maß</translation>
</message>
<message>
<source>Norms</source>
<translation>Normen</translation>
</message>
<message>
<source>Norms installed</source>
<translation>Normen installiert</translation>
</message>
<message>
<source>Norms turn scores into percentiles. towerlab comes with none: press “Add norms” to type in a published table, or to build a set from your own healthy participants.</source>
<translation>Normen machen aus Werten Prozentränge. towerlab bringt keine mit: Drücken Sie „Normen hinzufügen“, um eine veröffentlichte Tabelle einzugeben oder einen Satz aus Ihren eigenen gesunden Testpersonen zu erstellen.</translation>
</message>
<message>
<source>Norms: “%1”. %2</source>
<translation>Normen: „%1“. %2</translation>
</message>
<message>
<source>Not reached, and not scored: %1</source>
<translation>Nicht erreicht und nicht gewertet: %1</translation>
</message>
<message>
<source>Not ready: %1.</source>
<translation>Nicht bereit: %1.</translation>
</message>
<message>
<source>Not recorded</source>
<translation>Nicht erfasst</translation>
</message>
<message>
<source>Not saved yet</source>
<translation>Noch nicht gespeichert</translation>
</message>
<message>
<source>Not solved</source>
<translation>Nicht gelöst</translation>
</message>
<message>
<source>Not stated</source>
<translation>Nicht angegeben</translation>
</message>
<message>
<source>Not timed</source>
<translation>Ohne Zeit</translation>
</message>
<message>
<source>Not timed: an even pace</source>
<translation>Ohne Zeit: gleichmäßiges Tempo</translation>
</message>
<message>
<source>Note</source>
<translation>Notiz</translation>
</message>
<message>
<source>Note amended</source>
<translation>Notiz geändert</translation>
</message>
<message>
<source>Note withdrawn</source>
<translation>Notiz zurückgezogen</translation>
</message>
<message>
<source>Notes</source>
<translation>Notizen</translation>
</message>
<message>
<source>Notes kept</source>
<translation>Gespeicherte Notizen</translation>
</message>
<message>
<source>Notes kept: %1</source>
<translation>Gespeicherte Notizen: %1</translation>
</message>
<message>
<source>Notes left out: %1.</source>
<translation>Ausgelassene Notizen: %1.</translation>
</message>
<message>
<source>Nothing could be saved.</source>
<translation>Es konnte nichts gespeichert werden.</translation>
</message>
<message>
<source>Nothing is deleted. What is marked is left out of the scores, and the mark can be taken off here.</source>
<translation>Nichts wird gelöscht. Markiertes wird nicht gewertet, und die Markierung lässt sich hier aufheben.</translation>
</message>
<message>
<source>Nothing is in its way.</source>
<translation>Nichts ist im Weg.</translation>
</message>
<message>
<source>Nothing is stored until you save.</source>
<translation>Erst „Speichern“ speichert etwas.</translation>
</message>
<message>
<source>Nothing was found. Try fewer words, in English.</source>
<translation>Nichts gefunden. Versuchen Sie es mit weniger Wörtern, auf Englisch.</translation>
</message>
<message>
<source>Nothing was imported.</source>
<translation>Nichts wurde importiert.</translation>
</message>
<message>
<source>Now the clock and the disk. This takes a few seconds.</source>
<translation>Nun die Uhr und der Datenträger. Das dauert einige Sekunden.</translation>
</message>
<message>
<source>Number</source>
<translation>Zahl</translation>
</message>
<message>
<source>Number of disks</source>
<translation>Anzahl der Scheiben</translation>
</message>
<message>
<source>Observations and prompts</source>
<translation>Beobachtungen und Aufforderungen</translation>
</message>
<message>
<source>Observations, for the report</source>
<translation>Beobachtungen für den Bericht</translation>
</message>
<message>
<source>Observed: %1</source>
<translation>Beobachtet: %1</translation>
</message>
<message>
<source>Of 20 presses, 19 are saved within %1 ms. %2 is free.</source>
<translation>Von 20 Eingaben sind 19 in %1 ms gespeichert. %2 sind frei.</translation>
</message>
<message>
<source>Of the longest problems, %1 of %2 were solved.</source>
<translation>Von den längsten Aufgaben wurden %1 von %2 gelöst.</translation>
</message>
<message>
<source>Of the planning efficiency</source>
<translation>Der Planungseffizienz</translation>
</message>
<message>
<source>Of the shortest problems, %1 of %2 were answered correctly, and of the longest %3 of %4.</source>
<translation>Von den kürzesten Aufgaben wurden %1 von %2 richtig beantwortet, von den längsten %3 von %4.</translation>
</message>
<message>
<source>Of those with the same score, half count as worse.</source>
<translation>Von denen mit gleichem Wert zählt die Hälfte als schlechter.</translation>
</message>
<message>
<source>Off</source>
<translation>Aus</translation>
</message>
<message>
<source>On the screen</source>
<translation>Am Bildschirm</translation>
</message>
<message>
<source>Once the table is filled in, a made-up person is taken through it here.</source>
<translation>Sobald die Tabelle ausgefüllt ist, wird sie hier an einer erfundenen Person durchgerechnet.</translation>
</message>
<message>
<source>One for each piece, like #ff0000, #00a000, #0000ff. The usual ones suit colour-blind people.</source>
<translation>Eine je Teil, etwa #ff0000, #00a000, #0000ff. Die üblichen eignen sich bei Farbenblindheit.</translation>
</message>
<message>
<source>One practice and five four-disk problems of 3 to 11 moves, whose time limits add up to four and a half minutes. It stops after two unsolved problems in a row.</source>
<translation>Eine Übung und fünf Aufgaben mit vier Scheiben und 3 bis 11 Zügen, deren Zeitgrenzen zusammen viereinhalb Minuten ergeben. Nach zwei ungelösten Aufgaben in Folge endet der Test.</translation>
</message>
<message>
<source>One press back (,)</source>
<translation>Eine Eingabe zurück (,)</translation>
</message>
<message>
<source>One press on (.)</source>
<translation>Eine Eingabe weiter (.)</translation>
</message>
<message>
<source>One-touch Tower of London</source>
<translation>One-Touch-Turm von London</translation>
</message>
<message>
<source>One-touch Tower of London for a scanner</source>
<translation>One-Touch-Turm von London für den Scanner</translation>
</message>
<message>
<source>One-touch problems</source>
<translation>One-Touch-Aufgaben</translation>
</message>
<message>
<source>Only a rehearsal</source>
<translation>Nur ein Probelauf</translation>
</message>
<message>
<source>Only for a number.</source>
<translation>Nur für eine Zahl.</translation>
</message>
<message>
<source>Only passes among this many of the latest trials count.</source>
<translation>Es zählen nur Erfolge unter so vielen letzten Durchgängen.</translation>
</message>
<message>
<source>Only test blocks enter the scores.</source>
<translation>Nur Testblöcke werden gewertet.</translation>
</message>
<message>
<source>Only the totals of this trial were recorded.</source>
<translation>Von diesem Durchgang wurden nur die Summen erfasst.</translation>
</message>
<message>
<source>Open</source>
<translation>Öffnen</translation>
</message>
<message>
<source>Open a CSV…</source>
<translation>CSV öffnen…</translation>
</message>
<message>
<source>Open a converted copy</source>
<translation>Umgewandelte Kopie öffnen</translation>
</message>
<message>
<source>Open a database</source>
<translation>Datenbank öffnen</translation>
</message>
<message>
<source>Open a database…</source>
<translation>Datenbank öffnen…</translation>
</message>
<message>
<source>Open a file of norms…</source>
<translation>Normdatei öffnen…</translation>
</message>
<message>
<source>Open a file…</source>
<translation>Datei öffnen…</translation>
</message>
<message>
<source>Open a mapping</source>
<translation>Zuordnung öffnen</translation>
</message>
<message>
<source>Open a mapping…</source>
<translation>Zuordnung öffnen…</translation>
</message>
<message>
<source>Open a table of norms</source>
<translation>Normtabelle öffnen</translation>
</message>
<message>
<source>Open a test</source>
<translation>Test öffnen</translation>
</message>
<message>
<source>Open it in the editor</source>
<translation>Im Editor öffnen</translation>
</message>
<message>
<source>Open the main window, and see Data, Restore.</source>
<translation>Öffnen Sie das Hauptfenster, dann „Daten“, „Wiederherstellen“.</translation>
</message>
<message>
<source>Open the results</source>
<translation>Ergebnisse öffnen</translation>
</message>
<message>
<source>Optimal</source>
<translation>Optimal</translation>
</message>
<message>
<source>Optional</source>
<translation>Optional</translation>
</message>
<message>
<source>Optional, for the audit trail</source>
<translation>Optional, für das Änderungsprotokoll</translation>
</message>
<message>
<source>Or number of disks</source>
<translation>Oder Zahl der Scheiben</translation>
</message>
<message>
<source>Or peg clicked</source>
<translation>Oder angeklickter Stab</translation>
</message>
<message>
<source>Or position reached</source>
<translation>Oder erreichte Stellung</translation>
</message>
<message>
<source>Or the recovery key</source>
<translation>Oder der Wiederherstellungsschlüssel</translation>
</message>
<message>
<source>Or their names stay encrypted</source>
<translation>Sonst bleiben ihre Namen verschlüsselt</translation>
</message>
<message>
<source>Order of blocks</source>
<translation>Reihenfolge der Blöcke</translation>
</message>
<message>
<source>Order of forms</source>
<translation>Reihenfolge der Formen</translation>
</message>
<message>
<source>Order of trials</source>
<translation>Reihenfolge der Durchgänge</translation>
</message>
<message>
<source>Order of v&amp;isits</source>
<translation>Reihenfolge der Term&amp;ine</translation>
</message>
<message>
<source>Other computers</source>
<translation>Andere Computer</translation>
</message>
<message>
<source>Other input is logged and ignored.</source>
<translation>Andere Eingaben werden aufgezeichnet und ignoriert.</translation>
</message>
<message>
<source>Other tests</source>
<translation>Weitere Tests</translation>
</message>
<message>
<source>Others who match: %1.</source>
<translation>Weitere Treffer: %1.</translation>
</message>
<message>
<source>Out of time</source>
<translation>Zeit abgelaufen</translation>
</message>
<message>
<source>Outcome</source>
<translation>Ergebnis</translation>
</message>
<message>
<source>Over the visits</source>
<translation>Verlauf</translation>
</message>
<message>
<source>P&amp;rotocol</source>
<translation>P&amp;rotokoll</translation>
</message>
<message>
<source>Pace</source>
<translation>Tempo</translation>
</message>
<message>
<source>Page %1</source>
<translation>Seite %1</translation>
</message>
<message>
<source>Paper</source>
<translation>Papier</translation>
</message>
<message>
<source>Parallel &amp;forms…</source>
<translation>&amp;Parallelformen…</translation>
</message>
<message>
<source>Parallel forms</source>
<translation>Parallelformen</translation>
</message>
<message>
<source>Parallel forms…</source>
<translation>Parallelformen…</translation>
</message>
<message>
<source>Part of this session is saved nowhere. Leave without exporting it?</source>
<translation>Ein Teil dieser Sitzung ist nirgends gespeichert. Ohne Export verlassen?</translation>
</message>
<message>
<source>Partial</source>
<translation>Teilturm</translation>
</message>
<message>
<source>Partial and flat</source>
<translation>Teilweise und flach</translation>
</message>
<message>
<source>Participant</source>
<translation>Testperson</translation>
</message>
<message>
<source>Participants</source>
<translation>Personen</translation>
</message>
<message>
<source>Passed %1 of the %2 problems within the attempts allowed, and solved %3 at the first attempt.</source>
<translation>%1 von %2 Aufgaben wurden in den erlaubten Versuchen bestanden, %3 im ersten Versuch gelöst.</translation>
</message>
<message>
<source>Passes in a row</source>
<translation>Erfolge in Folge</translation>
</message>
<message>
<source>Passes needed</source>
<translation>Nötige Erfolge</translation>
</message>
<message>
<source>Passphrase</source>
<translation>Passphrase</translation>
</message>
<message>
<source>Passphrase…</source>
<translation>Passphrase…</translation>
</message>
<message>
<source>Paste a table</source>
<translation>Tabelle einfügen</translation>
</message>
<message>
<source>Path taken</source>
<translation>Gewählter Weg</translation>
</message>
<message>
<source>Pause</source>
<translation>Pause</translation>
</message>
<message>
<source>Pause threshold</source>
<translation>Pausenschwelle</translation>
</message>
<message>
<source>Paused – %1</source>
<translation>Pausiert – %1</translation>
</message>
<message>
<source>Pauses</source>
<translation>Pausen</translation>
</message>
<message>
<source>Pegs</source>
<translation>Stäbe</translation>
</message>
<message>
<source>Pegs hold</source>
<translation>Stäbe fassen</translation>
</message>
<message>
<source>Pegs, from the left</source>
<translation>Stäbe, von links</translation>
</message>
<message>
<source>Penalty &amp;moves</source>
<translation>Stra&amp;fzüge</translation>
</message>
<message>
<source>Penalty moves</source>
<translation>Strafzüge</translation>
</message>
<message>
<source>People</source>
<translation>Personen</translation>
</message>
<message>
<source>People by score: %1%2</source>
<translation>Personen nach Wert: %1%2</translation>
</message>
<message>
<source>People in the sample</source>
<translation>Stichprobengröße</translation>
</message>
<message>
<source>People whom a stopping rule spared it. They score 0</source>
<translation>Personen, denen eine Abbruchregel ihn ersparte. Sie erhalten 0</translation>
</message>
<message>
<source>Percentile</source>
<translation>Prozentrang</translation>
</message>
<message>
<source>Percentile %1</source>
<translation>Prozentrang %1</translation>
</message>
<message>
<source>Percentile (95%)</source>
<translation>Prozentrang (95 %)</translation>
</message>
<message>
<source>Pictures (*.png *.jpg *.jpeg)</source>
<translation>Bilder (*.png *.jpg *.jpeg)</translation>
</message>
<message>
<source>Pictures (*.svg *.png)</source>
<translation>Bilder (*.svg *.png)</translation>
</message>
<message>
<source>Piece</source>
<translation>Teil</translation>
</message>
<message>
<source>Pieces were carried more slowly than most people carry them, so the times reflect movement as well as thinking.</source>
<translation>Die Steine wurden langsamer bewegt als von den meisten; die Zeiten spiegeln also Motorik und Denken.</translation>
</message>
<message>
<source>Planning</source>
<translation>Planung</translation>
</message>
<message>
<source>Planning and problem solving</source>
<translation>Planen und Problemlösen</translation>
</message>
<message>
<source>Planning efficiency</source>
<translation>Planungseffizienz</translation>
</message>
<message>
<source>Planning efficiency is progress toward the goal per move, where 1 means that no move was wasted.</source>
<translation>Planungseffizienz ist der Fortschritt zum Ziel je Zug; 1 heißt, dass kein Zug verschenkt wurde.</translation>
</message>
<message>
<source>Planning time, minus movement</source>
<translation>Planungszeit ohne Bewegung</translation>
</message>
<message>
<source>Play or pause (Space)</source>
<translation>Abspielen oder anhalten (Leertaste)</translation>
</message>
<message>
<source>Played from a script</source>
<translation>Aus einem Skript abgespielt</translation>
</message>
<message>
<source>Points</source>
<translation>Punkte</translation>
</message>
<message>
<source>Points by attempt</source>
<translation>Punkte nach Versuch</translation>
</message>
<message>
<source>Points by extra moves</source>
<translation>Punkte nach Zusatzzügen</translation>
</message>
<message>
<source>Portuguese</source>
<translation>Portugiesisch</translation>
</message>
<message>
<source>Practice</source>
<translation>Übung</translation>
</message>
<message>
<source>Practice %1</source>
<translation>Übung %1</translation>
</message>
<message>
<source>Practice solved</source>
<translation>Übung gelöst</translation>
</message>
<message>
<source>Practice, then 24 problems of 1 to 6 moves in a shuffled order. Nothing moves: the participant says how many moves each takes, within a minute.</source>
<translation>Übung, dann 24 Aufgaben mit 1 bis 6 Zügen in zufälliger Reihenfolge. Nichts bewegt sich: Die Person gibt innerhalb einer Minute an, wie viele Züge nötig sind.</translation>
</message>
<message>
<source>Practice, then one run of 5 min 46 s from the scanner's trigger: four 30 s blocks of planning alternate with four of counting the balls, and 12 s of rest follow each. The keys 1 to 4 answer 2 to 5.</source>
<translation>Übung, dann ein Lauf von 5 min 46 s ab dem Trigger des Scanners: Vier Blöcke von 30 s zum Planen wechseln mit vier zum Zählen der Kugeln, jeweils gefolgt von 12 s Ruhe. Die Tasten 1 bis 4 antworten 2 bis 5.</translation>
</message>
<message>
<source>Predicted: %1 in the fewest moves</source>
<translation>Vorhersage: %1 mit Mindestzugzahl</translation>
</message>
<message>
<source>Press the dot each time that it moves, with the mouse, finger or pen that participants will use. The program slows itself down meanwhile.</source>
<translation>Drücken Sie jedes Mal auf den Punkt, wenn er sich bewegt, und zwar mit der Maus, dem Finger oder dem Stift, wie später die Teilnehmenden. Das Programm bremst sich währenddessen selbst.</translation>
</message>
<message>
<source>Press the dot, or the space bar</source>
<translation>Drücken Sie auf den Punkt oder die Leertaste</translation>
</message>
<message>
<source>Press “Start a test”. Their scores and reports will then be here.</source>
<translation>Drücken Sie „Test starten“. Werte und Berichte stehen dann hier.</translation>
</message>
<message>
<source>Presses are timed only when the program gets to them, so a busy computer adds to the times. Try another mouse or screen, and no remote desktop.</source>
<translation>Eingaben werden erst gemessen, wenn das Programm sie verarbeitet. Ein ausgelasteter Computer verlängert also die Zeiten. Versuchen Sie eine andere Maus oder einen anderen Bildschirm, und keinen Remotedesktop.</translation>
</message>
<message>
<source>Presses the empty peg %1</source>
<translation>Drückt den leeren Stab %1</translation>
</message>
<message>
<source>Pressing pegs</source>
<translation>Stäbe drücken</translation>
</message>
<message>
<source>Preview</source>
<translation>Vorschau</translation>
</message>
<message>
<source>Preview (s)</source>
<translation>Vorschau (s)</translation>
</message>
<message>
<source>Preview until Ready</source>
<translation>Vorschau bis „Bereit“</translation>
</message>
<message>
<source>Preview…</source>
<translation>Vorschau…</translation>
</message>
<message>
<source>Previous page</source>
<translation>Vorige Seite</translation>
</message>
<message>
<source>Print…</source>
<translation>Drucken…</translation>
</message>
<message>
<source>Privacy</source>
<translation>Datenschutz</translation>
</message>
<message>
<source>Problem</source>
<translation>Aufgabe</translation>
</message>
<message>
<source>Problem %1</source>
<translation>Aufgabe %1</translation>
</message>
<message>
<source>Problem %1 of %2</source>
<translation>Aufgabe %1 von %2</translation>
</message>
<message>
<source>Problems</source>
<translation>Aufgaben</translation>
</message>
<message>
<source>Problems brought to the goal at the first attempt.</source>
<translation>Aufgaben, die im ersten Versuch zum Ziel gebracht wurden.</translation>
</message>
<message>
<source>Problems flagged</source>
<translation>Gekennzeichnete Aufgaben</translation>
</message>
<message>
<source>Problems from another file</source>
<translation>Aufgaben aus anderer Datei</translation>
</message>
<message>
<source>Problems not reached</source>
<translation>Nicht erreichte Aufgaben</translation>
</message>
<message>
<source>Problems of &amp;each length</source>
<translation>Aufgaben je &amp;Länge</translation>
</message>
<message>
<source>Problems of 2 to 5 moves from one start. Each must be solved in the fewest moves, and earns 3, 2 or 1 points at the first, second or third attempt: 36 at most.</source>
<translation>Aufgaben mit 2 bis 5 Zügen von einem Start aus. Jede ist mit den wenigsten Zügen zu lösen und bringt im ersten, zweiten oder dritten Versuch 3, 2 oder 1 Punkt: höchstens 36.</translation>
</message>
<message>
<source>Problems of 3 to 9 moves, to be solved in the fewest moves within two attempts. It stops when a whole level is failed. Its score is the level score.</source>
<translation>Aufgaben mit 3 bis 9 Zügen, in zwei Versuchen mit den wenigsten Zügen zu lösen. Misslingt eine ganze Stufe, endet der Test. Sein Ergebnis ist der Stufenwert.</translation>
</message>
<message>
<source>Problems over time</source>
<translation>Aufgaben über der Zeit</translation>
</message>
<message>
<source>Problems passed</source>
<translation>Bestandene Aufgaben</translation>
</message>
<message>
<source>Problems passed, any attempt</source>
<translation>Bestanden, alle Versuche</translation>
</message>
<message>
<source>Problems planned</source>
<translation>Geplante Aufgaben</translation>
</message>
<message>
<source>Problems scored</source>
<translation>Gewertete Aufgaben</translation>
</message>
<message>
<source>Problems solved</source>
<translation>Gelöste Aufgaben</translation>
</message>
<message>
<source>Problems solved without one move more than was needed.</source>
<translation>Aufgaben, die ohne einen Zug mehr als nötig gelöst wurden.</translation>
</message>
<message>
<source>Problems that took longer than the test’s mark.</source>
<translation>Aufgaben, die länger dauerten als die Marke des Tests.</translation>
</message>
<message>
<source>Problems timed</source>
<translation>Aufgaben mit Zeit</translation>
</message>
<message>
<source>Problems until the criterion</source>
<translation>Aufgaben bis zum Kriterium</translation>
</message>
<message>
<source>Problems were started sooner than most people start them, and then often went wrong.</source>
<translation>Die Aufgaben wurden früher begonnen als von den meisten, und dann folgten oft Fehler.</translation>
</message>
<message>
<source>Problems were started sooner than most people start them.</source>
<translation>Die Aufgaben wurden früher begonnen als von den meisten.</translation>
</message>
<message>
<source>Progress per move, averaged over the problems: 1 is the shortest way every time, 0 is no progress.</source>
<translation>Fortschritt je Zug, über die Aufgaben gemittelt: 1 ist stets der kürzeste Weg, 0 kein Fortschritt.</translation>
</message>
<message>
<source>Progress per move: 1 is the shortest way, 0 is no progress.</source>
<translation>Fortschritt je Zug: 1 ist der kürzeste Weg, 0 kein Fortschritt.</translation>
</message>
<message>
<source>Prompt after a silence</source>
<translation>Aufforderung nach Schweigen</translation>
</message>
<message>
<source>Prompt not to give up</source>
<translation>Aufforderung, nicht aufzugeben</translation>
</message>
<message>
<source>Prompts and observations</source>
<translation>Aufforderungen und Beobachtungen</translation>
</message>
<message>
<source>Prompts: say the words, and press the button to record it</source>
<translation>Aufforderungen: Wortlaut sprechen und zum Aufzeichnen drücken</translation>
</message>
<message>
<source>Protocol</source>
<translation>Protokoll</translation>
</message>
<message>
<source>Protocol &amp;family</source>
<translation>Protokoll&amp;familie</translation>
</message>
<message>
<source>Protocols (*.json)</source>
<translation>Protokolle (*.json)</translation>
</message>
<message>
<source>Published norms</source>
<translation>Veröffentlichte Normen</translation>
</message>
<message>
<source>Purpose</source>
<translation>Zweck</translation>
</message>
<message>
<source>Put a prefix before the incoming codes</source>
<translation>Den neuen Codes ein Präfix voranstellen</translation>
</message>
<message>
<source>Put back</source>
<translation>Zurück gelegt</translation>
</message>
<message>
<source>Put the age bands across the top, and raw scores like 12, 12-14 or &gt;30 in the cells.</source>
<translation>Die Altersgruppen stehen oben, in den Zellen Rohwerte wie 12, 12-14 oder &gt;30.</translation>
</message>
<message>
<source>Put-back</source>
<translation>Zurücklegen</translation>
</message>
<message>
<source>Puts it back on %1</source>
<translation>Legt es auf %1 zurück</translation>
</message>
<message>
<source>Puzzle</source>
<translation>Turm</translation>
</message>
<message>
<source>Quality of choices</source>
<translation>Güte der Zugwahl</translation>
</message>
<message>
<source>Quality of choices allows for how hard each move was to find.</source>
<translation>Die Güte der Zugwahl berücksichtigt, wie schwer jeder Zug zu finden war.</translation>
</message>
<message>
<source>Quality of choices, lower limit</source>
<translation>Güte der Zugwahl, untere Grenze</translation>
</message>
<message>
<source>Quality of choices, standard error</source>
<translation>Güte der Zugwahl, Standardfehler</translation>
</message>
<message>
<source>Quality of choices, upper limit</source>
<translation>Güte der Zugwahl, obere Grenze</translation>
</message>
<message>
<source>Quickly</source>
<translation>Schnell</translation>
</message>
<message>
<source>R&amp;edo</source>
<translation>&amp;Wiederholen</translation>
</message>
<message>
<source>REDCap folder</source>
<translation>REDCap-Ordner</translation>
</message>
<message>
<source>Random extra (s)</source>
<translation>Zufällig dazu (s)</translation>
</message>
<message>
<source>Range</source>
<translation>Bereich</translation>
</message>
<message>
<source>Raw score</source>
<translation>Rohwert</translation>
</message>
<message>
<source>Raw scores to T scores</source>
<translation>Rohwerte zu T-Werten</translation>
</message>
<message>
<source>Raw scores to percentiles</source>
<translation>Rohwerte zu Prozenträngen</translation>
</message>
<message>
<source>Raw scores to scaled scores</source>
<translation>Rohwerte zu Wertpunkten</translation>
</message>
<message>
<source>Re&amp;hearse it</source>
<translation>&amp;Ausprobieren</translation>
</message>
<message>
<source>Read this out</source>
<translation>Vorlesen</translation>
</message>
<message>
<source>Read this out:</source>
<translation>Lesen Sie dies vor:</translation>
</message>
<message>
<source>Reading the sessions…</source>
<translation>Sitzungen werden gelesen…</translation>
</message>
<message>
<source>Ready to give, with %1.</source>
<translation>Bereit: %1.</translation>
</message>
<message>
<source>Reason for referral</source>
<translation>Zuweisungsgrund</translation>
</message>
<message>
<source>Reason: %1</source>
<translation>Grund: %1</translation>
</message>
<message>
<source>Rebuilding…</source>
<translation>Wird neu aufgebaut…</translation>
</message>
<message>
<source>Rebuilt the database, with sessions: %1</source>
<translation>Datenbank neu aufgebaut, mit Sitzungen: %1</translation>
</message>
<message>
<source>Record number</source>
<translation>Aktennummer</translation>
</message>
<message>
<source>Recorded a session</source>
<translation>Sitzung aufgezeichnet</translation>
</message>
<message>
<source>Records merged</source>
<translation>Akten zusammengeführt</translation>
</message>
<message>
<source>Recover from a backup…</source>
<translation>Aus einer Sicherung wiederherstellen…</translation>
</message>
<message>
<source>Recovery key</source>
<translation>Wiederherstellungsschlüssel</translation>
</message>
<message>
<source>Reference &amp;group</source>
<translation>Referenz&amp;gruppe</translation>
</message>
<message>
<source>Regression</source>
<translation>Regression</translation>
</message>
<message>
<source>Regression on</source>
<translation>Regression auf</translation>
</message>
<message>
<source>Rehearsal</source>
<translation>Probelauf</translation>
</message>
<message>
<source>Rehearsals and discarded sessions</source>
<translation>Probeläufe und verworfene Sitzungen</translation>
</message>
<message>
<source>Rehearse it</source>
<translation>Ausprobieren</translation>
</message>
<message>
<source>Reliability</source>
<translation>Reliabilität</translation>
</message>
<message>
<source>Reliability %1 (predicted)</source>
<translation>Reliabilität %1 (vorhergesagt)</translation>
</message>
<message>
<source>Remarks</source>
<translation>Anmerkungen</translation>
</message>
<message>
<source>Reminder of the rules</source>
<translation>Erinnerung an die Regeln</translation>
</message>
<message>
<source>Remove</source>
<translation>Entfernen</translation>
</message>
<message>
<source>Remove %1</source>
<translation>%1 entfernen</translation>
</message>
<message>
<source>Remove from the favourites</source>
<translation>Aus den Favoriten entfernen</translation>
</message>
<message>
<source>Remove it</source>
<translation>Entfernen</translation>
</message>
<message>
<source>Remove “%1” from this database? No session is changed.</source>
<translation>„%1“ aus dieser Datenbank entfernen? Keine Sitzung wird verändert.</translation>
</message>
<message>
<source>Removed a norm set</source>
<translation>Normsatz entfernt</translation>
</message>
<message>
<source>Repeat it</source>
<translation>Wiederholen</translation>
</message>
<message>
<source>Replace them</source>
<translation>Ersetzen</translation>
</message>
<message>
<source>Replaced %1.</source>
<translation>%1 ersetzt.</translation>
</message>
<message>
<source>Replaced a log by a corrected one</source>
<translation>Log durch ein korrigiertes ersetzt</translation>
</message>
<message>
<source>Replay</source>
<translation>Wiedergabe</translation>
</message>
<message>
<source>Replay a problem</source>
<translation>Aufgabe abspielen</translation>
</message>
<message>
<source>Report</source>
<translation>Bericht</translation>
</message>
<message>
<source>Reports and exports will have the note as you leave it here.</source>
<translation>Berichte und Exporte enthalten die Notiz so, wie Sie sie hier hinterlassen.</translation>
</message>
<message>
<source>Required</source>
<translation>Erforderlich</translation>
</message>
<message>
<source>Research with healthy adults. Long towers with no limits. Gives moves and times.</source>
<translation>Forschung mit gesunden Erwachsenen. Lange Türme ohne Grenzen. Liefert Züge und Zeiten.</translation>
</message>
<message>
<source>Responding hand</source>
<translation>Antworthand</translation>
</message>
<message>
<source>Rest afterwards (s)</source>
<translation>Erholung danach (s)</translation>
</message>
<message>
<source>Rest until they go on</source>
<translation>Erholung ohne feste Zeit</translation>
</message>
<message>
<source>Resting</source>
<translation>Erholung</translation>
</message>
<message>
<source>Restore</source>
<translation>Wiederherstellen</translation>
</message>
<message>
<source>Restore which backup?</source>
<translation>Welche Sicherung wiederherstellen?</translation>
</message>
<message>
<source>Restore…</source>
<translation>Wiederherstellen…</translation>
</message>
<message>
<source>Results</source>
<translation>Ergebnisse</translation>
</message>
<message>
<source>Resume</source>
<translation>Fortsetzen</translation>
</message>
<message>
<source>Resume, or start again?</source>
<translation>Fortsetzen oder neu beginnen?</translation>
</message>
<message>
<source>Resumed a session</source>
<translation>Sitzung fortgesetzt</translation>
</message>
<message>
<source>Resumed after an interruption</source>
<translation>Nach einer Unterbrechung fortgesetzt</translation>
</message>
<message>
<source>Resumed on another screen: %1 × %2 at a scale of %3</source>
<translation>Auf einem anderen Bildschirm fortgesetzt: %1 × %2 bei Skalierung %3</translation>
</message>
<message>
<source>Retest</source>
<translation>Retest</translation>
</message>
<message>
<source>Retest figures</source>
<translation>Retest-Kennwerte</translation>
</message>
<message>
<source>Right</source>
<translation>Rechts</translation>
</message>
<message>
<source>Right answer</source>
<translation>Richtige Antwort</translation>
</message>
<message>
<source>Right answers</source>
<translation>Richtige Antworten</translation>
</message>
<message>
<source>Right answers took longer than most people take.</source>
<translation>Richtige Antworten dauerten länger als bei den meisten Menschen.</translation>
</message>
<message>
<source>Rule broken (V)</source>
<translation>Regelverstoß (V)</translation>
</message>
<message>
<source>Rule violations</source>
<translation>Regelverstöße</translation>
</message>
<message>
<source>Rules</source>
<translation>Regeln</translation>
</message>
<message>
<source>Rules explains a broken rule. Results also gives the moves taken and the fewest possible.</source>
<translation>„Regeln“ erklärt einen Verstoß. „Ergebnisse“ nennt auch die gemachten und die wenigsten möglichen Züge.</translation>
</message>
<message>
<source>Rules were broken more often than most people break them: %1, in %2.</source>
<translation>Es gab mehr Regelverstöße als bei den meisten: %1 (%2 betroffen).</translation>
</message>
<message>
<source>Run of the scanner</source>
<translation>Lauf des Scanners</translation>
</message>
<message>
<source>Running</source>
<translation>Läuft</translation>
</message>
<message>
<source>S</source>
<translation>S</translation>
</message>
<message>
<source>S&amp;tart’s shape</source>
<translation>Form des S&amp;tarts</translation>
</message>
<message>
<source>SD</source>
<translation>SD</translation>
</message>
<message>
<source>SPSS</source>
<translation>SPSS</translation>
</message>
<message>
<source>Sa&amp;ve as a file…</source>
<translation>Als &amp;Datei speichern…</translation>
</message>
<message>
<source>Same as last time</source>
<translation>Wie beim letzten Mal</translation>
</message>
<message>
<source>Sample</source>
<translation>Stichprobe</translation>
</message>
<message>
<source>Save</source>
<translation>Speichern</translation>
</message>
<message>
<source>Save &amp;as…</source>
<translation>Speichern &amp;unter…</translation>
</message>
<message>
<source>Save as PDF…</source>
<translation>Als PDF speichern…</translation>
</message>
<message>
<source>Save for &amp;Word…</source>
<translation>Für &amp;Word speichern…</translation>
</message>
<message>
<source>Save it</source>
<translation>Speichern</translation>
</message>
<message>
<source>Save the correction…</source>
<translation>Korrektur speichern…</translation>
</message>
<message>
<source>Save the forms</source>
<translation>Formen speichern</translation>
</message>
<message>
<source>Save the mapping</source>
<translation>Zuordnung speichern</translation>
</message>
<message>
<source>Save the mapping…</source>
<translation>Zuordnung speichern…</translation>
</message>
<message>
<source>Save the norm set</source>
<translation>Normsatz speichern</translation>
</message>
<message>
<source>Save the picture</source>
<translation>Bild speichern</translation>
</message>
<message>
<source>Save the protocol</source>
<translation>Protokoll speichern</translation>
</message>
<message>
<source>Save the report</source>
<translation>Bericht speichern</translation>
</message>
<message>
<source>Save the result</source>
<translation>Ergebnis speichern</translation>
</message>
<message>
<source>Save the result…</source>
<translation>Ergebnis speichern…</translation>
</message>
<message>
<source>Save the session</source>
<translation>Sitzung speichern</translation>
</message>
<message>
<source>Save this problem as a picture…</source>
<translation>Diese Aufgabe als Bild speichern…</translation>
</message>
<message>
<source>Save without them</source>
<translation>Ohne sie speichern</translation>
</message>
<message>
<source>Save, and make the others again</source>
<translation>Speichern und die anderen neu erzeugen</translation>
</message>
<message>
<source>Saved as %1</source>
<translation>Gespeichert als %1</translation>
</message>
<message>
<source>Scaled</source>
<translation>Wertpunkte</translation>
</message>
<message>
<source>Scanner’s trigger key</source>
<translation>Triggertaste des Scanners</translation>
</message>
<message>
<source>Score</source>
<translation>Wert</translation>
</message>
<message>
<source>Score it again</source>
<translation>Wieder werten</translation>
</message>
<message>
<source>Scores</source>
<translation>Werte</translation>
</message>
<message>
<source>Scores are compared only between protocols of one family.</source>
<translation>Werte werden nur zwischen Protokollen einer Familie verglichen.</translation>
</message>
<message>
<source>Scores, problems or single moves, for a spreadsheet, a statistics program, REDCap or BIDS.</source>
<translation>Werte, Aufgaben oder einzelne Züge, für Tabellenkalkulation, Statistikprogramm, REDCap oder BIDS.</translation>
</message>
<message>
<source>Screen</source>
<translation>Bildschirm</translation>
</message>
<message>
<source>Screen %1 (%2, %3 × %4)</source>
<translation>Bildschirm %1 (%2, %3 × %4)</translation>
</message>
<message>
<source>Se&amp;x</source>
<translation>G&amp;eschlecht</translation>
</message>
<message>
<source>Search</source>
<translation>Suchen</translation>
</message>
<message>
<source>Search the manual</source>
<translation>Im Handbuch suchen</translation>
</message>
<message>
<source>Seconds</source>
<translation>Sekunden</translation>
</message>
<message>
<source>Seconds for each move</source>
<translation>Sekunden je Zug</translation>
</message>
<message>
<source>Seconds, or minutes and seconds like 1:30. Type none to remove an inherited limit.</source>
<translation>Sekunden oder Minuten und Sekunden wie 1:30. „keine“ hebt eine geerbte Grenze auf.</translation>
</message>
<message>
<source>Session</source>
<translation>Sitzung</translation>
</message>
<message>
<source>Sessions marked &amp;invalid, with empty scores</source>
<translation>Als &amp;ungültig markierte Sitzungen, mit leeren Werten</translation>
</message>
<message>
<source>Set a passphrase, and encrypt names and notes</source>
<translation>Passphrase festlegen, Namen und Notizen verschlüsseln</translation>
</message>
<message>
<source>Set a passphrase…</source>
<translation>Passphrase festlegen…</translation>
</message>
<message>
<source>Set the passphrase</source>
<translation>Passphrase festgelegt</translation>
</message>
<message>
<source>Settings</source>
<translation>Einstellungen</translation>
</message>
<message>
<source>Settings for every trial</source>
<translation>Einstellungen für alle Durchgänge</translation>
</message>
<message>
<source>Settings for this block</source>
<translation>Einstellungen für diesen Block</translation>
</message>
<message>
<source>Settings for this trial</source>
<translation>Einstellungen für diesen Durchgang</translation>
</message>
<message>
<source>Several values make a factorial design: each combination is a condition, and gets that many problems of each length.</source>
<translation>Mehrere Werte ergeben einen faktoriellen Plan: Jede Kombination ist eine Bedingung und erhält so viele Aufgaben jeder Länge.</translation>
</message>
<message>
<source>Sex</source>
<translation>Geschlecht</translation>
</message>
<message>
<source>Shallice's 12 London problems</source>
<translation>Shallices 12 London-Aufgaben</translation>
</message>
<message>
<source>Share of moves toward the goal</source>
<translation>Anteil der Züge zum Ziel hin</translation>
</message>
<message>
<source>Share of right answers</source>
<translation>Anteil richtiger Antworten</translation>
</message>
<message>
<source>Short</source>
<translation>Kurz</translation>
</message>
<message>
<source>Short name</source>
<translation>Kurzname</translation>
</message>
<message>
<source>Shortest &amp;paths</source>
<translation>Kürzeste W&amp;ege</translation>
</message>
<message>
<source>Shortest path</source>
<translation>Kürzester Weg</translation>
</message>
<message>
<source>Shortest paths</source>
<translation>Kürzeste Wege</translation>
</message>
<message>
<source>Show clock</source>
<translation>Uhr zeigen</translation>
</message>
<message>
<source>Show instructions</source>
<translation>Anleitung zeigen</translation>
</message>
<message>
<source>Show minimum</source>
<translation>Minimum zeigen</translation>
</message>
<message>
<source>Show moves</source>
<translation>Züge zeigen</translation>
</message>
<message>
<source>Show the solution</source>
<translation>Lösung zeigen</translation>
</message>
<message>
<source>Show the whole list…</source>
<translation>Ganze Liste zeigen…</translation>
</message>
<message>
<source>Shown</source>
<translation>Gezeigt</translation>
</message>
<message>
<source>Shown in the list of protocols, and in reports.</source>
<translation>Steht in der Liste der Tests und in Berichten.</translation>
</message>
<message>
<source>Shown to the examiner before a session.</source>
<translation>Wird der Testleitung vor einer Sitzung gezeigt.</translation>
</message>
<message>
<source>Shown to the participant before the block.</source>
<translation>Wird der Testperson vor dem Block gezeigt.</translation>
</message>
<message>
<source>Shuffled</source>
<translation>Gemischt</translation>
</message>
<message>
<source>Shuffled within each level</source>
<translation>Innerhalb jeder Stufe gemischt</translation>
</message>
<message>
<source>Signature</source>
<translation>Unterschrift</translation>
</message>
<message>
<source>Simple words and no clock. A demonstration and two practices, then 12 three-disk problems of 2 to 7 moves with two attempts at each. It stops when a whole level is failed.</source>
<translation>Einfache Worte und keine Uhr. Eine Vorführung und zwei Übungen, dann 12 Aufgaben mit drei Scheiben und 2 bis 7 Zügen bei je zwei Versuchen. Misslingt eine ganze Stufe, endet der Test.</translation>
</message>
<message>
<source>Simplified Chinese</source>
<translation>Vereinfachtes Chinesisch</translation>
</message>
<message>
<source>Simulated</source>
<translation>Simuliert</translation>
</message>
<message>
<source>Simulating…</source>
<translation>Wird simuliert…</translation>
</message>
<message>
<source>Skip it as unsolved</source>
<translation>Als ungelöst überspringen</translation>
</message>
<message>
<source>Skipped</source>
<translation>Übersprungen</translation>
</message>
<message>
<source>Slowly</source>
<translation>Langsam</translation>
</message>
<message>
<source>Smallest value</source>
<translation>Kleinster Wert</translation>
</message>
<message>
<source>Solved</source>
<translation>Gelöst</translation>
</message>
<message>
<source>Solved %1 of the %2 problems, %3 of them in the fewest moves.</source>
<translation>%1 der %2 Aufgaben gelöst, davon %3 mit den wenigsten Zügen.</translation>
</message>
<message>
<source>Solved in %1%2. Efficiency %3%: %4.</source>
<translation>Gelöst: %1%2. Effizienz %3 %: %4.</translation>
</message>
<message>
<source>Solved in the fewest moves</source>
<translation>Mit den wenigsten Zügen gelöst</translation>
</message>
<message>
<source>Solved the one problem, in the fewest moves.</source>
<translation>Die einzige Aufgabe wurde mit Mindestzugzahl gelöst.</translation>
</message>
<message>
<source>Solved the one problem, with extra moves.</source>
<translation>Die einzige Aufgabe wurde mit zusätzlichen Zügen gelöst.</translation>
</message>
<message>
<source>Solved, with %1 shown. Start again to try it by yourself.</source>
<translation>Gelöst; gezeigt wurden %1. Beginnen Sie neu, um es selbst zu versuchen.</translation>
</message>
<message>
<source>Solving time, minus movement</source>
<translation>Lösungszeit ohne Bewegung</translation>
</message>
<message>
<source>Some markers could not be sent. Check the receiver and its cable.</source>
<translation>Einige Marker konnten nicht gesendet werden. Prüfen Sie den Empfänger und sein Kabel.</translation>
</message>
<message>
<source>Sort</source>
<translation>Sortieren</translation>
</message>
<message>
<source>Source</source>
<translation>Quelle</translation>
</message>
<message>
<source>Spanish</source>
<translation>Spanisch</translation>
</message>
<message>
<source>Speed</source>
<translation>Tempo</translation>
</message>
<message>
<source>Speed %1×</source>
<translation>Tempo %1×</translation>
</message>
<message>
<source>Split-half (95%)</source>
<translation>Split-Half (95 %)</translation>
</message>
<message>
<source>Standard scores</source>
<translation>Standardwerte</translation>
</message>
<message>
<source>Start</source>
<translation>Start</translation>
</message>
<message>
<source>Start &amp;again</source>
<translation>&amp;Neu beginnen</translation>
</message>
<message>
<source>Start a test</source>
<translation>Test starten</translation>
</message>
<message>
<source>Start again</source>
<translation>Neu beginnen</translation>
</message>
<message>
<source>Start the clock</source>
<translation>Uhr starten</translation>
</message>
<message>
<source>Start – drag the pieces</source>
<translation>Start – Teile ziehen</translation>
</message>
<message>
<source>Started again</source>
<translation>Neu begonnen</translation>
</message>
<message>
<source>Station</source>
<translation>Station</translation>
</message>
<message>
<source>Stimulation off</source>
<translation>Stimulation OFF</translation>
</message>
<message>
<source>Stimulation on</source>
<translation>Stimulation ON</translation>
</message>
<message>
<source>Stockings</source>
<translation>Strümpfe</translation>
</message>
<message>
<source>Stop after failures</source>
<translation>Abbruch nach Misserfolgen</translation>
</message>
<message>
<source>Stop after passes</source>
<translation>Ende nach Erfolgen</translation>
</message>
<message>
<source>Stop at %1</source>
<translation>Stopp bei %1</translation>
</message>
<message>
<source>Stop at a failed level</source>
<translation>Abbruch nach misslungener Stufe</translation>
</message>
<message>
<source>Stop the solution</source>
<translation>Lösung anhalten</translation>
</message>
<message>
<source>Stop, and list them</source>
<translation>Anhalten und auflisten</translation>
</message>
<message>
<source>Stopped &amp;after</source>
<translation>&amp;Abbruch nach</translation>
</message>
<message>
<source>Store people &amp;who were erased</source>
<translation>Gelöschte &amp;Personen speichern</translation>
</message>
<message>
<source>Study</source>
<translation>Studie</translation>
</message>
<message>
<source>Study design</source>
<translation>Studiendesign</translation>
</message>
<message>
<source>Study variables</source>
<translation>Studienvariablen</translation>
</message>
<message>
<source>Study variables…</source>
<translation>Studienvariablen…</translation>
</message>
<message>
<source>Summary</source>
<translation>Zusammenfassung</translation>
</message>
<message>
<source>Symbols on balls</source>
<translation>Symbole auf den Kugeln</translation>
</message>
<message>
<source>T</source>
<translation>T</translation>
</message>
<message>
<source>Table %1</source>
<translation>Tabelle %1</translation>
</message>
<message>
<source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
<translation>Tabellen (*.csv *.tsv *.txt *.xlsx)</translation>
</message>
<message>
<source>Take a short test yourself</source>
<translation>Selbst einen kurzen Test machen</translation>
</message>
<message>
<source>Take care: %1.</source>
<translation>Achtung: %1.</translation>
</message>
<message>
<source>Talks aloud</source>
<translation>Spricht laut mit</translation>
</message>
<message>
<source>Task and look</source>
<translation>Aufgabe und Aussehen</translation>
</message>
<message>
<source>Test</source>
<translation>Test</translation>
</message>
<message>
<source>Test editor</source>
<translation>Testeditor</translation>
</message>
<message>
<source>Teste&amp;d on</source>
<translation>Getestet &amp;am</translation>
</message>
<message>
<source>Tested</source>
<translation>Getestet</translation>
</message>
<message>
<source>Tests</source>
<translation>Tests</translation>
</message>
<message>
<source>Text</source>
<translation>Text</translation>
</message>
<message>
<source>Text (*.txt)</source>
<translation>Text (*.txt)</translation>
</message>
<message>
<source>Text and dates are encrypted as notes are, and left out of a de-identified export.</source>
<translation>Texte und Datumsangaben werden wie Notizen verschlüsselt und fehlen in einem anonymisierten Export.</translation>
</message>
<message>
<source>Thai</source>
<translation>Thailändisch</translation>
</message>
<message>
<source>That code is taken: %1</source>
<translation>Dieser Code ist vergeben: %1</translation>
</message>
<message>
<source>That is done.</source>
<translation>Erledigt.</translation>
</message>
<message>
<source>That is not their code.</source>
<translation>Das ist nicht der Code dieser Person.</translation>
</message>
<message>
<source>That of a block or a trial.</source>
<translation>Die eines Blocks oder eines Durchgangs.</translation>
</message>
<message>
<source>That session’s s&amp;cores</source>
<translation>&amp;Werte dieser Sitzung</translation>
</message>
<message>
<source>The %1 positions, joined by their moves</source>
<translation>Die %1 Stellungen, durch ihre Züge verbunden</translation>
</message>
<message>
<source>The age follows from the birth date. Correct that under Edit, Details.</source>
<translation>Das Alter folgt aus dem Geburtsdatum. Korrigieren Sie dieses unter „Bearbeiten“, „Angaben“.</translation>
</message>
<message>
<source>The block ends after this many failed trials in a row.</source>
<translation>Der Block endet nach so vielen misslungenen Durchgängen in Folge.</translation>
</message>
<message>
<source>The block ends once this many trials are passed.</source>
<translation>Der Block endet, sobald so viele Durchgänge bestanden sind.</translation>
</message>
<message>
<source>The block ends when every trial of one level is failed.</source>
<translation>Der Block endet, wenn alle Durchgänge einer Stufe misslingen.</translation>
</message>
<message>
<source>The block’s time ran out</source>
<translation>Zeit des Blocks abgelaufen</translation>
</message>
<message>
<source>The board</source>
<translation>Das Brett</translation>
</message>
<message>
<source>The board is locked for this long. The times and the limit start afterwards.</source>
<translation>So lange ist das Brett gesperrt. Die Zeiten und das Limit beginnen danach.</translation>
</message>
<message>
<source>The board is locked until the participant presses Ready, or until the preview is over.</source>
<translation>Das Brett ist gesperrt, bis die Person „Bereit“ drückt oder die Vorschau vorbei ist.</translation>
</message>
<message>
<source>The board will be small. Lower the scale in the display settings, or use a larger screen.</source>
<translation>Das Brett wird klein sein. Verringern Sie die Skalierung in den Anzeigeeinstellungen, oder verwenden Sie einen größeren Bildschirm.</translation>
</message>
<message>
<source>The board will lag behind the hand. Close other programs, or lower the resolution.</source>
<translation>Das Brett wird der Hand hinterherhinken. Schließen Sie andere Programme, oder verringern Sie die Auflösung.</translation>
</message>
<message>
<source>The change in each measure</source>
<translation>Die Veränderung in jedem Maß</translation>
</message>
<message>
<source>The clinic’s name, and under it the address and telephone</source>
<translation>Der Name der Einrichtung, darunter Anschrift und Telefon</translation>
</message>
<message>
<source>The commonest number, or “any”</source>
<translation>Die häufigste Zahl, oder „any“</translation>
</message>
<message>
<source>The computer is busy. Close other programs, and plug it in.</source>
<translation>Der Computer ist ausgelastet. Schließen Sie andere Programme, und schließen Sie ihn ans Stromnetz an.</translation>
</message>
<message>
<source>The correction is %1, so the adjusted score is %2.</source>
<translation>Die Korrektur beträgt %1, der korrigierte Wert also %2.</translation>
</message>
<message>
<source>The correction is made.</source>
<translation>Die Korrektur ist gespeichert.</translation>
</message>
<message>
<source>The correlation with the sum of the other trials</source>
<translation>Die Korrelation mit der Summe der anderen Durchgänge</translation>
</message>
<message>
<source>The cut-off, or the last adjusted score of each equivalent score from 0 to 3</source>
<translation>Der Grenzwert, oder der letzte korrigierte Wert jedes Äquivalenzwerts von 0 bis 3</translation>
</message>
<message>
<source>The database cannot be written to (%1), nor can a spare file. Do not close towerlab until you have used Export on the summary.</source>
<translation>In die Datenbank kann nicht geschrieben werden (%1), auch nicht in eine Ersatzdatei. Schließen Sie towerlab erst, wenn Sie bei den Ergebnissen „Exportieren“ benutzt haben.</translation>
</message>
<message>
<source>The database cannot be written to (%1). The whole session is kept in %2</source>
<translation>In die Datenbank kann nicht geschrieben werden (%1). Die ganze Sitzung liegt in %2</translation>
</message>
<message>
<source>The database is damaged or missing. Before you test anyone, see Data, Restore.</source>
<translation>Die Datenbank ist beschädigt oder fehlt. Gehen Sie vor dem nächsten Test zu „Daten“, „Wiederherstellen“.</translation>
</message>
<message>
<source>The database is intact, with %1.</source>
<translation>Die Datenbank ist intakt, mit %1.</translation>
</message>
<message>
<source>The database, or a part of it, is damaged or missing. towerlab can build a new one from a backup, and from the sessions that can still be read.</source>
<translation>Die Datenbank oder ein Teil davon ist beschädigt oder fehlt. towerlab kann aus einer Sicherung und den noch lesbaren Sitzungen eine neue aufbauen.</translation>
</message>
<message>
<source>The delays of the mouse and the screen themselves cannot be measured from here. Compare times only between computers with the same equipment.</source>
<translation>Die Verzögerungen von Maus und Bildschirm selbst lassen sich hier nicht messen. Vergleichen Sie Zeiten nur zwischen Computern mit gleicher Ausstattung.</translation>
</message>
<message>
<source>The details are encrypted.</source>
<translation>Die Einzelheiten sind verschlüsselt.</translation>
</message>
<message>
<source>The details have all %1.</source>
<translation>Unter den Details stehen alle %1.</translation>
</message>
<message>
<source>The disk is nearly full. Make room before you test.</source>
<translation>Der Datenträger ist fast voll. Schaffen Sie Platz, bevor Sie testen.</translation>
</message>
<message>
<source>The disk is slow. Times are not affected, but a power cut could lose the last few presses.</source>
<translation>Der Datenträger ist langsam. Die Zeiten sind davon nicht betroffen, aber bei einem Stromausfall könnten die letzten Eingaben verloren gehen.</translation>
</message>
<message>
<source>The entered moves and times…</source>
<translation>Die eingegebenen Züge und Zeiten…</translation>
</message>
<message>
<source>The equation predicts %1.</source>
<translation>Die Gleichung sagt %1 vorher.</translation>
</message>
<message>
<source>The examiners’ notes</source>
<translation>Die Notizen der Testleitung</translation>
</message>
<message>
<source>The fewest moves</source>
<translation>Die Mindestzahl der Züge</translation>
</message>
<message>
<source>The fewest moves in which it can be solved.</source>
<translation>Die wenigsten Züge, mit denen sie lösbar ist.</translation>
</message>
<message>
<source>The fewest moves in which those same problems can be solved.</source>
<translation>Die wenigsten Züge, mit denen dieselben Aufgaben lösbar sind.</translation>
</message>
<message>
<source>The figures used: %1.</source>
<translation>Verwendete Werte: %1.</translation>
</message>
<message>
<source>The file has comments, which the editor cannot keep. Save as another file to leave them be.</source>
<translation>Die Datei hat Kommentare, die der Editor nicht behalten kann. Speichern Sie unter anderem Namen, um sie zu erhalten.</translation>
</message>
<message>
<source>The file has these instructions in other languages too. They are kept as they are.</source>
<translation>Die Datei hat diese Anleitung auch in anderen Sprachen. Diese bleiben unverändert.</translation>
</message>
<message>
<source>The file’s first rows</source>
<translation>Die ersten Zeilen der Datei</translation>
</message>
<message>
<source>The file’s name</source>
<translation>Der Dateiname</translation>
</message>
<message>
<source>The file’s text in that encoding</source>
<translation>Der Text der Datei in dieser Kodierung</translation>
</message>
<message>
<source>The first %1 visits are not shown. </source>
<translation>Die ersten %1 Termine sind nicht gezeigt. </translation>
</message>
<message>
<source>The first age of each, like 18, 40, 60</source>
<translation>Jeweils das erste Alter, etwa 18, 40, 60</translation>
</message>
<message>
<source>The first move led toward the goal in %1.</source>
<translation>Der erste Zug führte in %1 zum Ziel hin.</translation>
</message>
<message>
<source>The first move was begun after %1 on average.</source>
<translation>Der erste Zug wurde im Mittel nach %1 begonnen.</translation>
</message>
<message>
<source>The folder’s name</source>
<translation>Der Ordnername</translation>
</message>
<message>
<source>The form for each visit, like B, A.</source>
<translation>Die Form für jeden Termin, etwa B, A.</translation>
</message>
<message>
<source>The goal</source>
<translation>Das Ziel</translation>
</message>
<message>
<source>The goal is</source>
<translation>Das Ziel steht</translation>
</message>
<message>
<source>The goal is shown only during the preview.</source>
<translation>Das Ziel wird nur während der Vorschau gezeigt.</translation>
</message>
<message>
<source>The group as a whole</source>
<translation>Die Gruppe als Ganzes</translation>
</message>
<message>
<source>The high end of its 95% interval.</source>
<translation>Das obere Ende des 95%-Intervalls.</translation>
</message>
<message>
<source>The highest level passed, with a half more if all of several problems at that level were passed.</source>
<translation>Die höchste bestandene Stufe, plus eine halbe, wenn alle von mehreren Aufgaben dieser Stufe bestanden wurden.</translation>
</message>
<message>
<source>The instructions on the participant’s screen. They depend on the arm.</source>
<translation>Die Anleitung auf dem Bildschirm der Person. Sie hängt vom Studienarm ab.</translation>
</message>
<message>
<source>The key that the scanner sends with each volume.</source>
<translation>Die Taste, die der Scanner mit jedem Volumen sendet.</translation>
</message>
<message>
<source>The keyboard writes this note until you press Return, and moves no pieces meanwhile.</source>
<translation>Die Tastatur schreibt diese Notiz bis zur Eingabetaste und bewegt so lange keine Teile.</translation>
</message>
<message>
<source>The language changes the next time that towerlab starts.</source>
<translation>Die Sprache wechselt beim nächsten Start von towerlab.</translation>
</message>
<message>
<source>The longest time without a press, once a problem had been begun.</source>
<translation>Die längste Zeit ohne Eingabe, nachdem eine Aufgabe begonnen war.</translation>
</message>
<message>
<source>The low end of its 95% interval.</source>
<translation>Das untere Ende des 95%-Intervalls.</translation>
</message>
<message>
<source>The manual</source>
<translation>Das Handbuch</translation>
</message>
<message>
<source>The manual is in English.</source>
<translation>Das Handbuch ist auf Englisch.</translation>
</message>
<message>
<source>The manual’s pages</source>
<translation>Die Seiten des Handbuchs</translation>
</message>
<message>
<source>The mean is %1, and the SD is %2.</source>
<translation>Der Mittelwert ist %1, die SD %2.</translation>
</message>
<message>
<source>The meaning of each column</source>
<translation>Die Bedeutung jeder Spalte</translation>
</message>
<message>
<source>The moves were not slow.</source>
<translation>Die Züge waren nicht langsam.</translation>
</message>
<message>
<source>The moves were not timed.</source>
<translation>Die Züge wurden ohne Zeit erfasst.</translation>
</message>
<message>
<source>The moves, violations and times are those of the first attempt.</source>
<translation>Züge, Verstöße und Zeiten sind die des ersten Versuchs.</translation>
</message>
<message>
<source>The name</source>
<translation>Der Name</translation>
</message>
<message>
<source>The name, record number, birth date and notes stay out of exports. </source>
<translation>Name, Aktennummer, Geburtsdatum und Notizen kommen nicht in Exporte. </translation>
</message>
<message>
<source>The names of the blocks that change places, like easy, hard.</source>
<translation>Die Namen der Blöcke, die ihre Plätze tauschen, etwa leicht, schwer.</translation>
</message>
<message>
<source>The next in turn</source>
<translation>Der nächste an der Reihe</translation>
</message>
<message>
<source>The next that they have not seen</source>
<translation>Die nächste noch nicht gesehene</translation>
</message>
<message>
<source>The norm set is in %1</source>
<translation>Der Normsatz liegt in %1</translation>
</message>
<message>
<source>The norm set is ready.</source>
<translation>Der Normsatz ist fertig.</translation>
</message>
<message>
<source>The norms do not rank this performance, so it cannot be called normal or abnormal.</source>
<translation>Die Normen ordnen diese Leistung nicht ein; sie kann daher weder normal noch auffällig genannt werden.</translation>
</message>
<message>
<source>The notes are shown once towerlab is unlocked.</source>
<translation>Die Notizen erscheinen nach dem Entsperren.</translation>
</message>
<message>
<source>The numbers on the buttons, like 2, 3, 4, 5. With none, they are 1 to one more than the longest problem.</source>
<translation>Die Zahlen auf den Tasten, etwa 2, 3, 4, 5. Ohne Angabe reichen sie von 1 bis eins über die längste Aufgabe.</translation>
</message>
<message>
<source>The one that their arm gives</source>
<translation>Die des Studienarms</translation>
</message>
<message>
<source>The participant</source>
<translation>Die Person</translation>
</message>
<message>
<source>The participant is erased.</source>
<translation>Die Person ist gelöscht.</translation>
</message>
<message>
<source>The participant may start the trial again, which uses up an attempt.</source>
<translation>Die Testperson darf den Durchgang neu beginnen, was einen Versuch kostet.</translation>
</message>
<message>
<source>The participant sees the fewest moves.</source>
<translation>Die Testperson sieht die Mindestzahl der Züge.</translation>
</message>
<message>
<source>The participant sees the time left, or the time taken.</source>
<translation>Die Testperson sieht die verbleibende oder die verbrauchte Zeit.</translation>
</message>
<message>
<source>The participant sees their count.</source>
<translation>Die Testperson sieht ihre Zugzahl.</translation>
</message>
<message>
<source>The participant wishes to stop this problem. It is scored as unsolved. Ctrl+Shift+G</source>
<translation>Die Testperson möchte diese Aufgabe abbrechen. Sie gilt als ungelöst. Strg+Umschalt+G</translation>
</message>
<message>
<source>The participant’s board and its goal</source>
<translation>Das Brett der Testperson und sein Ziel</translation>
</message>
<message>
<source>The path: across is progress, up is detour</source>
<translation>Der Weg: quer ist Fortschritt, nach oben Umweg</translation>
</message>
<message>
<source>The percentiles</source>
<translation>Die Prozentränge</translation>
</message>
<message>
<source>The points that this test awards, from any attempt.</source>
<translation>Die Punkte, die dieser Test vergibt, aus allen Versuchen.</translation>
</message>
<message>
<source>The positions, in outline</source>
<translation>Die Stellungen im Umriss</translation>
</message>
<message>
<source>The problem space</source>
<translation>Der Problemraum</translation>
</message>
<message>
<source>The problems</source>
<translation>Die Aufgaben</translation>
</message>
<message>
<source>The problems (do not let the participant see them)</source>
<translation>Die Aufgaben (nicht der Testperson zeigen)</translation>
</message>
<message>
<source>The problems go into a new test block, and are none that the protocol has. Another seed draws others. Point at a field for its meaning.</source>
<translation>Die Aufgaben kommen in einen neuen Testblock und sind noch nicht im Protokoll. Ein anderer Startwert zieht andere. Zeigen Sie auf ein Feld, um seine Bedeutung zu sehen.</translation>
</message>
<message>
<source>The protocol has changes that are not saved.</source>
<translation>Das Protokoll hat ungespeicherte Änderungen.</translation>
</message>
<message>
<source>The published figures</source>
<translation>Die veröffentlichten Kennwerte</translation>
</message>
<message>
<source>The report has gone to the printer.</source>
<translation>Der Bericht wurde an den Drucker gesendet.</translation>
</message>
<message>
<source>The report is in %1</source>
<translation>Der Bericht liegt in %1</translation>
</message>
<message>
<source>The report’s pages</source>
<translation>Die Seiten des Berichts</translation>
</message>
<message>
<source>The rescued presses of {} are now in the database.</source>
<translation>Die geretteten Eingaben von {} sind jetzt in der Datenbank.</translation>
</message>
<message>
<source>The result is in %1</source>
<translation>Das Ergebnis steht in %1</translation>
</message>
<message>
<source>The retest correlation</source>
<translation>Die Retest-Korrelation</translation>
</message>
<message>
<source>The row before</source>
<translation>Der vorigen Zeile</translation>
</message>
<message>
<source>The rules were broken in %2 (%1 in all).</source>
<translation>Bei %2 wurde gegen die Regeln verstoßen (insgesamt %1).</translation>
</message>
<message>
<source>The same rest comes after every so many trials.</source>
<translation>Dieselbe Erholung folgt jeweils nach so vielen Durchgängen.</translation>
</message>
<message>
<source>The sample is for simulated people only. Go back to your own database to add or edit someone.</source>
<translation>Das Beispiel ist nur für simulierte Personen. Kehren Sie zu Ihrer Datenbank zurück, um jemanden anzulegen oder zu bearbeiten.</translation>
</message>
<message>
<source>The score over the visits</source>
<translation>Der Wert im Verlauf der Termine</translation>
</message>
<message>
<source>The score “%1”</source>
<translation>Der Wert „%1“</translation>
</message>
<message>
<source>The scores are on the clipboard, as a table.</source>
<translation>Die Werte liegen als Tabelle in der Zwischenablage.</translation>
</message>
<message>
<source>The scores will follow the corrected entry. What was first entered is kept.</source>
<translation>Die Werte folgen der korrigierten Eingabe. Die erste Eingabe bleibt erhalten.</translation>
</message>
<message>
<source>The screen after the trial passes by itself after this time.</source>
<translation>Der Bildschirm nach dem Durchgang geht nach dieser Zeit von selbst weiter.</translation>
</message>
<message>
<source>The session</source>
<translation>Die Sitzung</translation>
</message>
<message>
<source>The session is marked invalid, and has no scores: %1</source>
<translation>Die Sitzung ist als ungültig markiert und hat keine Werte: %1</translation>
</message>
<message>
<source>The session is saved.</source>
<translation>Die Sitzung ist gespeichert.</translation>
</message>
<message>
<source>The session is saved. Please hand the screen back to the examiner.</source>
<translation>Die Sitzung ist gespeichert. Bitte geben Sie den Bildschirm an die Testleitung zurück.</translation>
</message>
<message>
<source>The session is saved. Unlock towerlab for its report.</source>
<translation>Die Sitzung ist gespeichert. Für den Bericht bitte entsperren.</translation>
</message>
<message>
<source>The session of %1 was interrupted (%2; %3). Its presses are saved. If you resume it, a problem that was open starts again, and is flagged as seen before.</source>
<translation>Die Sitzung von %1 wurde unterbrochen (%2; %3). Ihre Eingaben sind gespeichert. Beim Fortsetzen beginnt eine offene Aufgabe neu und wird als schon gesehen gekennzeichnet.</translation>
</message>
<message>
<source>The session of {} is safe in {}, and waits for the database ({}).</source>
<translation>Die Sitzung von {} ist in {} sicher und wartet auf die Datenbank ({}).</translation>
</message>
<message>
<source>The session was not finished, so there is no share of right answers.</source>
<translation>Die Sitzung wurde nicht beendet, daher gibt es keinen Anteil richtiger Antworten.</translation>
</message>
<message>
<source>The session was not finished. Problems that were not given count as unsolved and add no time, and there is no overall planning efficiency.</source>
<translation>Die Sitzung wurde nicht beendet. Nicht vorgegebene Aufgaben zählen als ungelöst und gehen nicht in die Zeiten ein, und es gibt keine Planungseffizienz für den ganzen Test.</translation>
</message>
<message>
<source>The session’s start</source>
<translation>Dem Sitzungsbeginn</translation>
</message>
<message>
<source>The share of moves that left the goal one move nearer.</source>
<translation>Der Anteil der Züge, die dem Ziel einen Zug näher kamen.</translation>
</message>
<message>
<source>The share of problems that were answered correctly at the first choice.</source>
<translation>Der Anteil der Aufgaben, bei denen die erste Antwort richtig war.</translation>
</message>
<message>
<source>The sheet’s name</source>
<translation>Der Name des Blatts</translation>
</message>
<message>
<source>The short name</source>
<translation>Der Kurzname</translation>
</message>
<message>
<source>The shortest problems were all solved with few or no extra moves; difficulty showed only on longer ones.</source>
<translation>Die kürzesten Aufgaben wurden alle mit wenigen oder keinen Extrazügen gelöst; Schwierigkeiten zeigten sich erst bei längeren.</translation>
</message>
<message>
<source>The single moves are known for only %1 of the %2 problems, and their scores cover only those.</source>
<translation>Die einzelnen Züge sind nur für %1 der %2 Aufgaben bekannt; ihre Werte gelten nur für diese.</translation>
</message>
<message>
<source>The source kept no record of &amp;violations</source>
<translation>Die Quelle hat keine Regel&amp;verstöße erfasst</translation>
</message>
<message>
<source>The speed of the moves after the first, allowing for how hard each choice was. Higher is faster.</source>
<translation>Das Tempo der Züge nach dem ersten, gemessen an der Schwere jeder Wahl. Höher ist schneller.</translation>
</message>
<message>
<source>The speed of the solution</source>
<translation>Das Tempo der Lösung</translation>
</message>
<message>
<source>The start</source>
<translation>Der Start</translation>
</message>
<message>
<source>The stopping rule ended the test after %1 of its %2 problems; %3 were solved, %4 of them in the fewest moves.</source>
<translation>Die Abbruchregel beendete den Test nach %1 von %2 Aufgaben; %3 wurden gelöst, davon %4 mit Mindestzugzahl.</translation>
</message>
<message>
<source>The test is over. Press Ctrl+Shift+E for the summary.</source>
<translation>Der Test ist zu Ende. Strg+Umschalt+E zeigt die Ergebnisse.</translation>
</message>
<message>
<source>The test was not finished.</source>
<translation>Der Test wurde nicht beendet.</translation>
</message>
<message>
<source>The test was not finished. Solved %2 of %1 given, %3 of them in the fewest moves.</source>
<translation>Der Test wurde nicht beendet. Vorgegeben: %1; gelöst: %2, davon %3 mit Mindestzugzahl.</translation>
</message>
<message>
<source>The time after the first lift, minus the same time when the moves were dictated.</source>
<translation>Die Zeit nach dem ersten Anheben, abzüglich derselben Zeit bei vorgegebenen Zügen.</translation>
</message>
<message>
<source>The time from seeing a problem to finishing its first move.</source>
<translation>Die Zeit vom Sehen einer Aufgabe bis zum Ende ihres ersten Zugs.</translation>
</message>
<message>
<source>The time limit is for</source>
<translation>Das Zeitlimit gilt für</translation>
</message>
<message>
<source>The time spent on the problems, without the examiner’s pauses.</source>
<translation>Die Zeit für die Aufgaben, ohne die Pausen der Testleitung.</translation>
</message>
<message>
<source>The timeline</source>
<translation>Die Zeitleiste</translation>
</message>
<message>
<source>The trail holds no participant’s code or name. Codes are looked up as it is shown, so an erased person has none.</source>
<translation>Das Protokoll enthält keinen Code und keinen Namen einer Testperson. Codes werden beim Anzeigen nachgeschlagen, daher hat eine gelöschte Person keinen.</translation>
</message>
<message>
<source>The trial ends at this many counted moves. Type none to remove an inherited limit.</source>
<translation>Der Durchgang endet bei so vielen gezählten Zügen. „keine“ hebt eine geerbte Grenze auf.</translation>
</message>
<message>
<source>The trial ends when so many rules have been broken.</source>
<translation>Der Durchgang endet nach so vielen Regelverstößen.</translation>
</message>
<message>
<source>The trial’s onset</source>
<translation>Dem Durchgangsbeginn</translation>
</message>
<message>
<source>The two passphrases differ.</source>
<translation>Die beiden Passphrasen sind verschieden.</translation>
</message>
<message>
<source>The usual time from lifting a piece to putting it down.</source>
<translation>Die übliche Zeit vom Anheben eines Steins bis zum Ablegen.</translation>
</message>
<message>
<source>The usual time from seeing a problem to answering it correctly.</source>
<translation>Die übliche Zeit vom Erscheinen einer Aufgabe bis zur richtigen Antwort.</translation>
</message>
<message>
<source>The visits were %1 apart. %2</source>
<translation>Die Termine lagen %1 auseinander. %2</translation>
</message>
<message>
<source>The wait before the first lift, minus the same wait when the moves were dictated.</source>
<translation>Die Wartezeit vor dem ersten Anheben, abzüglich derselben Zeit bei vorgegebenen Zügen.</translation>
</message>
<message>
<source>The wait before the first piece was lifted.</source>
<translation>Die Wartezeit vor dem Anheben des ersten Teils.</translation>
</message>
<message>
<source>The wait between seeing a problem and first lifting a piece. Longer is not in itself worse.</source>
<translation>Die Wartezeit vom Sehen einer Aufgabe bis zum ersten Anheben. Länger ist nicht an sich schlechter.</translation>
</message>
<message>
<source>The whole block ends after this time. In a run of the scanner, it always lasts so long.</source>
<translation>Der ganze Block endet nach dieser Zeit. In einem Lauf des Scanners dauert er immer so lange.</translation>
</message>
<message>
<source>The whole session</source>
<translation>Die ganze Sitzung</translation>
</message>
<message>
<source>The work was slow but accurate: %1.</source>
<translation>Die Bearbeitung war langsam, aber genau: %1.</translation>
</message>
<message>
<source>The work was slow: %1.</source>
<translation>Die Bearbeitung war langsam: %1.</translation>
</message>
<message>
<source>Their own, or the next in turn</source>
<translation>Der eigene oder der nächste an der Reihe</translation>
</message>
<message>
<source>Then hide the goal</source>
<translation>Ziel danach verdecken</translation>
</message>
<message>
<source>Then turn the screen to the participant. Escape pauses the test.</source>
<translation>Drehen Sie dann den Bildschirm zur Testperson. Esc pausiert den Test.</translation>
</message>
<message>
<source>There are no norms for this test, so these results cannot be called normal or abnormal.</source>
<translation>Für diesen Test gibt es keine Normen; die Ergebnisse können daher weder normal noch auffällig genannt werden.</translation>
</message>
<message>
<source>There are none on record.</source>
<translation>Es sind keine verzeichnet.</translation>
</message>
<message>
<source>There is no automatic one</source>
<translation>Es gibt keine automatische</translation>
</message>
<message>
<source>There is no earlier result of this test to compare.</source>
<translation>Es gibt kein früheres Ergebnis dieses Tests zum Vergleich.</translation>
</message>
<message>
<source>There is no earlier valid visit with the same test.</source>
<translation>Es gibt keinen früheren gültigen Termin mit demselben Test.</translation>
</message>
<message>
<source>There is no session to build norms from yet.</source>
<translation>Es gibt noch keine Sitzung, aus der sich Normen erstellen ließen.</translation>
</message>
<message>
<source>There is no session to export yet.</source>
<translation>Es gibt noch keine Sitzung zum Exportieren.</translation>
</message>
<message>
<source>These are different tests, whose scores cannot be compared: %1.</source>
<translation>Dies sind verschiedene Tests, deren Werte nicht vergleichbar sind: %1.</translation>
</message>
<message>
<source>These files are there already: %1.</source>
<translation>Diese Dateien gibt es schon: %1.</translation>
</message>
<message>
<source>They are encrypted with another station’s passphrase: see Data, Passphrase.</source>
<translation>Sie sind mit der Passphrase einer anderen Station verschlüsselt: siehe „Daten“, „Passphrase“.</translation>
</message>
<message>
<source>They are encrypted with the passphrase.</source>
<translation>Sie sind mit der Passphrase verschlüsselt.</translation>
</message>
<message>
<source>They are not in the list</source>
<translation>Die Person ist nicht in der Liste</translation>
</message>
<message>
<source>They are the same people</source>
<translation>Es sind dieselben Personen</translation>
</message>
<message>
<source>They give up</source>
<translation>Gibt auf</translation>
</message>
<message>
<source>They had “%1” and then “%2”.</source>
<translation>Gegeben wurden „%1“ und dann „%2“.</translation>
</message>
<message>
<source>They had “%1” and then “%2”: the same problems in other colours, so practice carries over.</source>
<translation>Gegeben wurden „%1“ und dann „%2“: dieselben Aufgaben in anderen Farben, Übung überträgt sich also.</translation>
</message>
<message>
<source>They may be here already: %1 has the same %2.</source>
<translation>Vielleicht schon vorhanden: %1. Übereinstimmung: %2.</translation>
</message>
<message>
<source>They want to give up</source>
<translation>Möchte aufgeben</translation>
</message>
<message>
<source>They were last tested in %1, which this test does not have.</source>
<translation>Zuletzt wurde auf %1 getestet; diese Sprache hat der Test nicht.</translation>
</message>
<message>
<source>Think</source>
<translation>Denken</translation>
</message>
<message>
<source>Think and carry</source>
<translation>Denken und Bewegen</translation>
</message>
<message>
<source>This computer</source>
<translation>Dieser Computer</translation>
</message>
<message>
<source>This computer is ready for testing.</source>
<translation>Dieser Computer ist für Testungen bereit.</translation>
</message>
<message>
<source>This file is not UTF-8. Choose the encoding in which its text looks right.</source>
<translation>Diese Datei ist nicht in UTF-8. Wählen Sie die Kodierung, in der ihr Text richtig aussieht.</translation>
</message>
<message>
<source>This group less the one in the first row; for a time, their ratio</source>
<translation>Diese Gruppe minus die der ersten Zeile; bei Zeiten ihr Verhältnis</translation>
</message>
<message>
<source>This is form A of %1 parallel forms, which must change together.</source>
<translation>Dies ist Form A von %1 Parallelformen, die sich gemeinsam ändern müssen.</translation>
</message>
<message>
<source>This is the sample database. Everyone in it is simulated, and any session here is a rehearsal.</source>
<translation>Dies ist die Beispieldatenbank. Alle Personen sind simuliert, und jede Sitzung hier ist ein Probelauf.</translation>
</message>
<message>
<source>This is the sample. Go back to your own database first.</source>
<translation>Dies ist das Beispiel. Kehren Sie zuerst zu Ihrer Datenbank zurück.</translation>
</message>
<message>
<source>This protocol becomes form A, and stays in the editor. The others rename Hanoi’s pegs or London’s colours, so they match it in structure exactly. That they are equally hard for people is not known.</source>
<translation>Dieses Protokoll wird Form A und bleibt im Editor. Die anderen vertauschen Hanois Stäbe oder Londons Farben und haben daher genau dieselbe Struktur. Ob sie für Menschen gleich schwer sind, ist nicht bekannt.</translation>
</message>
<message>
<source>This removes %1 and %2 from the database and its automatic backups. It cannot be undone, and a merge will offer to erase them on other stations too.</source>
<translation>Dies entfernt %1 und %2 aus der Datenbank und ihren automatischen Sicherungen. Das lässt sich nicht rückgängig machen, und beim Zusammenführen wird angeboten, die Person auch auf anderen Stationen zu löschen.</translation>
</message>
<message>
<source>This screen</source>
<translation>Bildschirm</translation>
</message>
<message>
<source>This session is marked invalid, and has no scores.</source>
<translation>Diese Sitzung ist als ungültig markiert und hat keine Werte.</translation>
</message>
<message>
<source>This session is simulated: no person made these moves.</source>
<translation>Diese Sitzung ist simuliert: Kein Mensch hat diese Züge gemacht.</translation>
</message>
<message>
<source>This session was discarded as a false start, and is in no results.</source>
<translation>Diese Sitzung wurde als Fehlstart verworfen und geht in kein Ergebnis ein.</translation>
</message>
<message>
<source>This test does not word all its rules in %1, so some are in English.</source>
<translation>Dieser Test hat nicht alle Regeln auf %1, daher sind einige auf Englisch.</translation>
</message>
<message>
<source>This test has no form that they have not seen, so practice will help them.</source>
<translation>Dieser Test hat keine Form, die die Person noch nicht kennt; Übung wird ihr also helfen.</translation>
</message>
<message>
<source>This test has not been clinically validated, and its scores alone support no diagnosis.</source>
<translation>Dieser Test ist nicht klinisch validiert, und seine Werte allein stützen keine Diagnose.</translation>
</message>
<message>
<source>This test’s own instructions are not in %1, so towerlab’s come before them.</source>
<translation>Die eigene Anleitung dieses Tests gibt es nicht auf %1, daher kommt die von towerlab davor.</translation>
</message>
<message>
<source>This trial cannot be given yet: %1.</source>
<translation>Dieser Durchgang ist noch nicht durchführbar: %1.</translation>
</message>
<message>
<source>This visit</source>
<translation>Dieser Termin</translation>
</message>
<message>
<source>This was a rehearsal, not an assessment.</source>
<translation>Dies war ein Probelauf, keine Untersuchung.</translation>
</message>
<message>
<source>Those are not its last four characters.</source>
<translation>Das sind nicht seine letzten vier Zeichen.</translation>
</message>
<message>
<source>Tick what the regression is on.</source>
<translation>Kreuzen Sie die Prädiktoren der Regression an.</translation>
</message>
<message>
<source>Time</source>
<translation>Zeit</translation>
</message>
<message>
<source>Time before the first move</source>
<translation>Zeit vor dem ersten Zug</translation>
</message>
<message>
<source>Time before the first move, median</source>
<translation>Zeit vor dem ersten Zug, Median</translation>
</message>
<message>
<source>Time in the trial</source>
<translation>Zeit im Durchgang</translation>
</message>
<message>
<source>Time limit (s)</source>
<translation>Zeitgrenze (s)</translation>
</message>
<message>
<source>Time of the move or click</source>
<translation>Zeit des Zugs oder Klicks</translation>
</message>
<message>
<source>Time of the pick-up</source>
<translation>Zeit des Aufnehmens</translation>
</message>
<message>
<source>Time per move</source>
<translation>Zeit je Zug</translation>
</message>
<message>
<source>Time to a right answer</source>
<translation>Zeit bis zur richtigen Antwort</translation>
</message>
<message>
<source>Time to finish the first move</source>
<translation>Zeit bis zum Ende des ersten Zugs</translation>
</message>
<message>
<source>Times are known for only %1 of the %2 problems, and their scores cover only those.</source>
<translation>Zeiten sind nur für %1 der %2 Aufgaben bekannt; ihre Werte gelten nur für diese.</translation>
</message>
<message>
<source>Times count from</source>
<translation>Zeiten zählen ab</translation>
</message>
<message>
<source>Times count from the end of each preview</source>
<translation>Die Zeiten zählen ab dem Ende jeder Vorschau</translation>
</message>
<message>
<source>Times that a piece was lifted and put down where it was.</source>
<translation>Wie oft ein Teil angehoben und am selben Ort abgelegt wurde.</translation>
</message>
<message>
<source>Timing and rests</source>
<translation>Zeiten und Erholung</translation>
</message>
<message>
<source>Title</source>
<translation>Titel</translation>
</message>
<message>
<source>To</source>
<translation>Bis</translation>
</message>
<message>
<source>To lock them away, set a passphrase under Data.</source>
<translation>Um sie zu schützen, legen Sie unter „Daten“ eine Passphrase fest.</translation>
</message>
<message>
<source>To move {} to {}, first clear it, and then clear {}.</source>
<translation>Um {} nach {} zu legen, räumen Sie erst die Scheibe frei und dann {}.</translation>
</message>
<message>
<source>To move {} to {}, first clear {}.</source>
<translation>Um {} nach {} zu legen, räumen Sie erst {} frei.</translation>
</message>
<message>
<source>To move {} to {}, first uncover {}.</source>
<translation>Um {} nach {} zu legen, decken Sie erst {} auf.</translation>
</message>
<message>
<source>To record an observation:</source>
<translation>Eine Beobachtung aufzeichnen:</translation>
</message>
<message>
<source>Took such a mark off</source>
<translation>Eine solche Markierung aufgehoben</translation>
</message>
<message>
<source>Took the details of %1.</source>
<translation>Angaben übernommen: %1.</translation>
</message>
<message>
<source>Tota&amp;l (s)</source>
<translation>&amp;Gesamt (s)</translation>
</message>
<message>
<source>Total planning time</source>
<translation>Gesamte Planungszeit</translation>
</message>
<message>
<source>Total solving time</source>
<translation>Gesamte Lösungszeit</translation>
</message>
<message>
<source>Total time</source>
<translation>Gesamtzeit</translation>
</message>
<message>
<source>Totals give no path, so an unsolved trial has no planning efficiency, and then neither has the session.</source>
<translation>Summen ergeben keinen Weg. Ein ungelöster Durchgang hat daher keine Planungseffizienz, und die Sitzung dann auch nicht.</translation>
</message>
<message>
<source>Tower</source>
<translation>Turm</translation>
</message>
<message>
<source>Tower and flat</source>
<translation>Turm und flach</translation>
</message>
<message>
<source>Tower and partial</source>
<translation>Turm und teilweise</translation>
</message>
<message>
<source>Tower of Hanoi</source>
<translation>Turm von Hanoi</translation>
</message>
<message>
<source>Tower of Hanoi for children</source>
<translation>Turm von Hanoi für Kinder</translation>
</message>
<message>
<source>Tower of Hanoi on four pegs</source>
<translation>Turm von Hanoi mit vier Stäben</translation>
</message>
<message>
<source>Tower of Hanoi report</source>
<translation>Bericht zum Turm von Hanoi</translation>
</message>
<message>
<source>Tower of Hanoi, 3 to 5 disks</source>
<translation>Turm von Hanoi, 3 bis 5 Scheiben</translation>
</message>
<message>
<source>Tower of Hanoi, 3 to 7 disks</source>
<translation>Turm von Hanoi, 3 bis 7 Scheiben</translation>
</message>
<message>
<source>Tower of London</source>
<translation>Turm von London</translation>
</message>
<message>
<source>Tower of London report</source>
<translation>Bericht zum Turm von London</translation>
</message>
<message>
<source>Tower test report</source>
<translation>Bericht zum Turmtest</translation>
</message>
<message>
<source>Traditional Chinese</source>
<translation>Traditionelles Chinesisch</translation>
</message>
<message>
<source>Tremor</source>
<translation>Tremor</translation>
</message>
<message>
<source>Tremor guard</source>
<translation>Tremorfilter</translation>
</message>
<message>
<source>Tremor guard, hand and more</source>
<translation>Tremorfilter, Hand und mehr</translation>
</message>
<message>
<source>Trial</source>
<translation>Durchgang</translation>
</message>
<message>
<source>Trial %1</source>
<translation>Durchgang %1</translation>
</message>
<message>
<source>Trials</source>
<translation>Durchgänge</translation>
</message>
<message>
<source>Trials and reliability</source>
<translation>Durchgänge und Reliabilität</translation>
</message>
<message>
<source>Trials planned</source>
<translation>Geplante Aufgaben</translation>
</message>
<message>
<source>Turkish</source>
<translation>Türkisch</translation>
</message>
<message>
<source>Two keys a move: the peg that it left, then the peg that it reached (1 2 3, or A B C). Backspace undoes, Space works the clock, and Return goes to the next trial.</source>
<translation>Zwei Tasten je Zug: erst der Ausgangsstab, dann der Zielstab (1 2 3 oder A B C). Die Rücktaste nimmt zurück, die Leertaste bedient die Uhr, die Eingabetaste führt zum nächsten Durchgang.</translation>
</message>
<message>
<source>Two screens</source>
<translation>Zwei Bildschirme</translation>
</message>
<message>
<source>Type</source>
<translation>Typ</translation>
</message>
<message>
<source>Type a note, and press Return to keep it</source>
<translation>Notiz tippen und mit der Eingabetaste speichern</translation>
</message>
<message>
<source>Type it here, or leave it blank to write by hand. It is stored with the session.</source>
<translation>Hier eingeben, oder für Handschrift leer lassen. Der Text wird mit der Sitzung gespeichert.</translation>
</message>
<message>
<source>Type or paste a published table…</source>
<translation>Veröffentlichte Tabelle eingeben oder einfügen…</translation>
</message>
<message>
<source>Type or paste a table first.</source>
<translation>Geben oder fügen Sie zuerst eine Tabelle ein.</translation>
</message>
<message>
<source>Type the first age of each band.</source>
<translation>Geben Sie das erste Alter jeder Altersgruppe ein.</translation>
</message>
<message>
<source>Type the participant’s code first.</source>
<translation>Geben Sie zuerst den Code der Person ein.</translation>
</message>
<message>
<source>Type the prefix.</source>
<translation>Geben Sie das Präfix ein.</translation>
</message>
<message>
<source>Type their &amp;code</source>
<translation>&amp;Code eintippen</translation>
</message>
<message>
<source>U&amp;ndo</source>
<translation>&amp;Rückgängig</translation>
</message>
<message>
<source>Undid a correction</source>
<translation>Korrektur rückgängig gemacht</translation>
</message>
<message>
<source>Undo</source>
<translation>Rückgängig</translation>
</message>
<message>
<source>Undo it</source>
<translation>Rückgängig machen</translation>
</message>
<message>
<source>Undo this correction?</source>
<translation>Diese Korrektur rückgängig machen?</translation>
</message>
<message>
<source>Undone</source>
<translation>Rückgängig gemacht</translation>
</message>
<message>
<source>Undone %1</source>
<translation>Rückgängig am %1</translation>
</message>
<message>
<source>Unicode</source>
<translation>Unicode</translation>
</message>
<message>
<source>Unicode, in two bytes</source>
<translation>Unicode, in zwei Bytes</translation>
</message>
<message>
<source>Unit of time</source>
<translation>Zeiteinheit</translation>
</message>
<message>
<source>Unlock towerlab first.</source>
<translation>Bitte zuerst entsperren.</translation>
</message>
<message>
<source>Unlocked the database</source>
<translation>Datenbank entsperrt</translation>
</message>
<message>
<source>Unlocked the database with the recovery key</source>
<translation>Datenbank mit dem Wiederherstellungsschlüssel entsperrt</translation>
</message>
<message>
<source>Unlock…</source>
<translation>Entsperren…</translation>
</message>
<message>
<source>Unsolved</source>
<translation>Ungelöst</translation>
</message>
<message>
<source>Up to so much is added to the time of the cross, at random.</source>
<translation>Bis zu so viel wird zufällig zur Zeit des Kreuzes addiert.</translation>
</message>
<message>
<source>Use these columns</source>
<translation>Diese Spalten verwenden</translation>
</message>
<message>
<source>V&amp;iolations</source>
<translation>Rege&amp;lverstöße</translation>
</message>
<message>
<source>Validity and observations</source>
<translation>Gültigkeit und Beobachtungen</translation>
</message>
<message>
<source>Verdict</source>
<translation>Urteil</translation>
</message>
<message>
<source>Very quickly</source>
<translation>Sehr schnell</translation>
</message>
<message>
<source>Vietnamese</source>
<translation>Vietnamesisch</translation>
</message>
<message>
<source>Violation</source>
<translation>Verstoß</translation>
</message>
<message>
<source>Violation at %1: %2</source>
<translation>Verstoß bei %1: %2</translation>
</message>
<message>
<source>Violation limit</source>
<translation>Verstoßgrenze</translation>
</message>
<message>
<source>Violations</source>
<translation>Verstöße</translation>
</message>
<message>
<source>Violations are known for only %1 of the %2 problems, and their scores cover only those.</source>
<translation>Regelverstöße sind nur für %1 der %2 Aufgaben bekannt; ihre Werte gelten nur für diese.</translation>
</message>
<message>
<source>Violations per problem</source>
<translation>Verstöße je Aufgabe</translation>
</message>
<message>
<source>Visit</source>
<translation>Termin</translation>
</message>
<message>
<source>Visit %1</source>
<translation>Termin %1</translation>
</message>
<message>
<source>Visit %1 differs from visit %2 in %3.</source>
<translation>Termin %1 weicht von Termin %2 ab: %3.</translation>
</message>
<message>
<source>Visit corrected</source>
<translation>Termin korrigiert</translation>
</message>
<message>
<source>Visit moved</source>
<translation>Termin verschoben</translation>
</message>
<message>
<source>Visits</source>
<translation>Termine</translation>
</message>
<message>
<source>Wait after the trigger (s)</source>
<translation>Warten nach dem Trigger (s)</translation>
</message>
<message>
<source>Waiting for the scanner’s trigger</source>
<translation>Warten auf den Trigger des Scanners</translation>
</message>
<message>
<source>Waiting for the scanner’s trigger, which is the key %1</source>
<translation>Warten auf den Trigger des Scanners, die Taste %1</translation>
</message>
<message>
<source>Weights of the model</source>
<translation>Gewichte des Modells</translation>
</message>
<message>
<source>Went back to a backup, with sessions: %1</source>
<translation>Auf eine Sicherung zurückgesetzt, mit Sitzungen: %1</translation>
</message>
<message>
<source>Western European</source>
<translation>Westeuropäisch</translation>
</message>
<message>
<source>Western, on a Mac</source>
<translation>Westlich, auf dem Mac</translation>
</message>
<message>
<source>What</source>
<translation>Was</translation>
</message>
<message>
<source>What it means</source>
<translation>Bedeutung</translation>
</message>
<message>
<source>What reports call it</source>
<translation>Der Name in Berichten</translation>
</message>
<message>
<source>What the start screen calls it.</source>
<translation>Wie die Startseite sie nennt.</translation>
</message>
<message>
<source>What to say, and your keys</source>
<translation>Was Sie sagen, und Ihre Tasten</translation>
</message>
<message>
<source>What you have entered is not saved. Discard it?</source>
<translation>Ihre Eingabe ist nicht gespeichert. Verwerfen?</translation>
</message>
<message>
<source>What you leave is as in their last session. Somebody new gets %1 and no tremor guard.</source>
<translation>Was Sie nicht ändern, bleibt wie in der letzten Sitzung. Neue Personen erhalten %1 und keinen Tremorfilter.</translation>
</message>
<message>
<source>When</source>
<translation>Wann</translation>
</message>
<message>
<source>Where it comes from</source>
<translation>Herkunft</translation>
</message>
<message>
<source>Where no interval is shown, the norms do not say how reliable the score is.</source>
<translation>Wo kein Intervall steht, nennen die Normen keine Reliabilität.</translation>
</message>
<message>
<source>Where the participant sees the goal.</source>
<translation>Wo die Person das Ziel sieht.</translation>
</message>
<message>
<source>Where the protocol comes from, and how it departs from that.</source>
<translation>Woher das Protokoll stammt und worin es davon abweicht.</translation>
</message>
<message>
<source>Where the table was published</source>
<translation>Wo die Tabelle veröffentlicht wurde</translation>
</message>
<message>
<source>Whether the move left the goal nearer, as far, or further away.</source>
<translation>Ob das Ziel nach dem Zug näher, gleich weit oder ferner war.</translation>
</message>
<message>
<source>Which computer’s database it happened in</source>
<translation>In der Datenbank welches Computers es geschah</translation>
</message>
<message>
<source>Which file has the problems?</source>
<translation>Welche Datei enthält die Aufgaben?</translation>
</message>
<message>
<source>Which of the family's parallel forms this is.</source>
<translation>Welche Parallelform der Familie dies ist.</translation>
</message>
<message>
<source>Who</source>
<translation>Wer</translation>
</message>
<message>
<source>Who is being tested?</source>
<translation>Wer wird getestet?</translation>
</message>
<message>
<source>Who the people were</source>
<translation>Wer die Personen waren</translation>
</message>
<message>
<source>Who they are, and where they were tested</source>
<translation>Wer sie sind und wo sie getestet wurden</translation>
</message>
<message>
<source>Whole number</source>
<translation>Ganze Zahl</translation>
</message>
<message>
<source>Whole sessions, for another towerlab</source>
<translation>Ganze Sitzungen, für ein anderes towerlab</translation>
</message>
<message>
<source>Windows deletes this account's folders when you sign out. Choose another folder on this computer for your tests, and the same one each time.</source>
<translation>Windows löscht die Ordner dieses Kontos bei der Abmeldung. Wählen Sie für Ihre Tests einen anderen Ordner auf diesem Computer, und jedes Mal denselben.</translation>
</message>
<message>
<source>With months, give the whole years too.</source>
<translation>Geben Sie zu den Monaten auch die vollen Jahre an.</translation>
</message>
<message>
<source>Withdrew a note</source>
<translation>Notiz zurückgezogen</translation>
</message>
<message>
<source>Without the passphrase, no name and no earlier session is shown:</source>
<translation>Ohne Passphrase wird kein Name und keine frühere Sitzung gezeigt:</translation>
</message>
<message>
<source>Without the tick, the database goes back to how it was then. Either way the present file is kept among the automatic backups, and whoever was erased stays erased.</source>
<translation>Ohne das Häkchen wird die Datenbank auf den damaligen Stand gesetzt. In beiden Fällen bleibt die jetzige Datei bei den automatischen Sicherungen, und wer gelöscht wurde, bleibt gelöscht.</translation>
</message>
<message>
<source>Without them, only colour tells the balls apart.</source>
<translation>Ohne sie unterscheiden sich die Kugeln nur in der Farbe.</translation>
</message>
<message>
<source>Wooden tower, entered by hand</source>
<translation>Holzturm, von Hand eingegeben</translation>
</message>
<message>
<source>Wooden tower: %1</source>
<translation>Holzturm: %1</translation>
</message>
<message>
<source>Work in another file, or look at one of simulated people.</source>
<translation>In einer anderen Datei arbeiten oder eine mit simulierten Personen ansehen.</translation>
</message>
<message>
<source>Working it out…</source>
<translation>Wird berechnet…</translation>
</message>
<message>
<source>Write something first.</source>
<translation>Schreiben Sie zuerst etwas.</translation>
</message>
<message>
<source>Write this recovery key on paper, and keep it away from the computer. If the passphrase is forgotten, nothing else opens the names and notes. It is not shown again, and replaces any earlier one. Cancel changes nothing.</source>
<translation>Schreiben Sie diesen Wiederherstellungsschlüssel auf Papier und bewahren Sie ihn fern vom Computer auf. Wird die Passphrase vergessen, öffnet nichts anderes die Namen und Notizen. Er wird nicht noch einmal gezeigt und ersetzt jeden früheren. „Abbrechen“ ändert nichts.</translation>
</message>
<message>
<source>Wrong answer</source>
<translation>Falsche Antwort</translation>
</message>
<message>
<source>Wrong moves: at %1 of %2 hard choices, and at %3 of %4 easy ones. A hard choice is one that adults are predicted to get wrong more than one time in four.</source>
<translation>Falsche Züge: bei %1 von %2 schweren und bei %3 von %4 leichten Entscheidungen. Schwer heißt, dass Erwachsene laut Vorhersage öfter als jedes vierte Mal falsch wählen.</translation>
</message>
<message>
<source>Years of education</source>
<translation>Bildungsjahre</translation>
</message>
<message>
<source>Years of education down the side, ages across the top, and in the cells what is added to the raw score.</source>
<translation>Bildungsjahre links, Alter oben, und in den Zellen, was zum Rohwert addiert wird.</translation>
</message>
<message>
<source>Yes</source>
<translation>Ja</translation>
</message>
<message>
<source>Yes or no</source>
<translation>Ja oder nein</translation>
</message>
<message>
<source>Yes, end the test</source>
<translation>Ja, endgültig beenden</translation>
</message>
<message>
<source>You can undo this later, under Corrections.</source>
<translation>Unter „Korrekturen“ können Sie dies später rückgängig machen.</translation>
</message>
<message>
<source>You leave this problem out. It is scored as unsolved. Ctrl+Shift+S</source>
<translation>Sie lassen diese Aufgabe aus. Sie gilt als ungelöst. Strg+Umschalt+S</translation>
</message>
<message>
<source>Your &amp;name</source>
<translation>Ihr &amp;Name</translation>
</message>
<message>
<source>Your impression could not be stored. Discard it?</source>
<translation>Ihr Eindruck konnte nicht gespeichert werden. Verwerfen?</translation>
</message>
<message>
<source>Your number for them, like 007</source>
<translation>Ihre Nummer für die Person, etwa 007</translation>
</message>
<message>
<source>a later correction builds on it; undo that one first</source>
<translation>eine spätere Korrektur baut darauf auf; machen Sie zuerst diese rückgängig</translation>
</message>
<message>
<source>a passphrase needs at least {} characters; a few unrelated words make a good one</source>
<translation>eine Passphrase braucht mindestens {} Zeichen; einige Wörter ohne Zusammenhang eignen sich gut</translation>
</message>
<message>
<source>a sample of {} is small: go by the intervals, not by z or the labels</source>
<translation>eine Stichprobe von {} ist klein: Richten Sie sich nach den Intervallen, nicht nach z oder den Einstufungen</translation>
</message>
<message>
<source>a stopping rule ended a session, so times may be of different trials</source>
<translation>eine Abbruchregel beendete eine Sitzung, daher können die Zeiten von verschiedenen Aufgaben stammen</translation>
</message>
<message>
<source>a stopping rule ended the test, so sums over trials are left out, and times are of the easier trials</source>
<translation>eine Abbruchregel beendete den Test, daher fehlen Summen über Aufgaben, und die Zeiten stammen von den leichteren</translation>
</message>
<message>
<source>aborted</source>
<translation>vorzeitig beendet</translation>
</message>
<message>
<source>about %1 (predicted)</source>
<translation>etwa %1 (vorhergesagt)</translation>
</message>
<message>
<source>above average</source>
<translation>überdurchschnittlich</translation>
</message>
<message>
<source>age</source>
<translation>Alter</translation>
</message>
<message>
<source>age bands</source>
<translation>Altersgruppen</translation>
</message>
<message>
<source>aged %1</source>
<translation>Alter: %1</translation>
</message>
<message>
<source>another participant already has the code {}</source>
<translation>eine andere Person hat schon den Code {}</translation>
</message>
<message>
<source>another program took the focus</source>
<translation>ein anderes Programm übernahm den Fokus</translation>
</message>
<message>
<source>arm: %1</source>
<translation>Studienarm: %1</translation>
</message>
<message>
<source>average</source>
<translation>durchschnittlich</translation>
</message>
<message>
<source>away</source>
<translation>weg</translation>
</message>
<message>
<source>backups that were made by hand, exports and reports are not encrypted by this; replace or delete them</source>
<translation>von Hand erstellte Sicherungen, Exporte und Berichte werden dadurch nicht verschlüsselt; ersetzen oder löschen Sie sie</translation>
</message>
<message>
<source>before a restore</source>
<translation>vor einer Wiederherstellung</translation>
</message>
<message>
<source>before an upgrade</source>
<translation>vor einem Upgrade</translation>
</message>
<message>
<source>below average</source>
<translation>unterdurchschnittlich</translation>
</message>
<message>
<source>between problems</source>
<translation>zwischen Aufgaben</translation>
</message>
<message>
<source>birth date</source>
<translation>Geburtsdatum</translation>
</message>
<message>
<source>born %1</source>
<translation>geboren am %1</translation>
</message>
<message>
<source>both</source>
<translation>beide</translation>
</message>
<message>
<source>both sexes</source>
<translation>beide Geschlechter</translation>
</message>
<message>
<source>both starting and moving took longer than most people take</source>
<translation>Beginn und Züge dauerten länger als bei den meisten</translation>
</message>
<message>
<source>but declined reliably: %1</source>
<translation>reliabel verschlechtert hat sich aber: %1</translation>
</message>
<message>
<source>but unusually low: %1</source>
<translation>ungewöhnlich niedrig war aber: %1</translation>
</message>
<message>
<source>corrected</source>
<translation>korrigiert</translation>
</message>
<message>
<source>corrections need a cut-off, or the limits of the equivalent scores</source>
<translation>Korrekturen brauchen einen Grenzwert oder die Grenzen der Äquivalenzwerte</translation>
</message>
<message>
<source>covered piece</source>
<translation>verdecktes Teil</translation>
</message>
<message>
<source>d MMM yyyy</source>
<translation>dd.MM.yyyy</translation>
</message>
<message>
<source>daily</source>
<translation>täglich</translation>
</message>
<message>
<source>declined</source>
<translation>verschlechtert</translation>
</message>
<message>
<source>demonstrations in steps</source>
<translation>Vorführungen in Schritten</translation>
</message>
<message>
<source>developing</source>
<translation>auf gutem Weg</translation>
</message>
<message>
<source>disk {}</source>
<translation>Scheibe {}</translation>
</message>
<message>
<source>education</source>
<translation>Bildung</translation>
</message>
<message>
<source>en_US</source>
<translation>de_DE</translation>
</message>
<message>
<source>entered</source>
<translation>Holzturm</translation>
</message>
<message>
<source>entered twice</source>
<translation>doppelt angelegt</translation>
</message>
<message>
<source>everybody in the sample had this same score</source>
<translation>alle in der Stichprobe hatten denselben Wert</translation>
</message>
<message>
<source>examiner: %1</source>
<translation>Testleitung: %1</translation>
</message>
<message>
<source>exceptionally fast</source>
<translation>außergewöhnlich schnell</translation>
</message>
<message>
<source>exceptionally few</source>
<translation>außergewöhnlich wenige</translation>
</message>
<message>
<source>exceptionally high</source>
<translation>weit überdurchschnittlich</translation>
</message>
<message>
<source>exceptionally low</source>
<translation>weit unterdurchschnittlich</translation>
</message>
<message>
<source>exceptionally many</source>
<translation>außergewöhnlich viele</translation>
</message>
<message>
<source>exceptionally slow</source>
<translation>außergewöhnlich langsam</translation>
</message>
<message>
<source>exploratory</source>
<translation>erkundend</translation>
</message>
<message>
<source>faster than most</source>
<translation>schneller als die meisten</translation>
</message>
<message>
<source>fell</source>
<translation>gesunken</translation>
</message>
<message>
<source>female</source>
<translation>weiblich</translation>
</message>
<message>
<source>fewer than most</source>
<translation>weniger als die meisten</translation>
</message>
<message>
<source>flat</source>
<translation>flach</translation>
</message>
<message>
<source>fluent</source>
<translation>flüssig</translation>
</message>
<message>
<source>gave up on %1</source>
<translation>aufgegeben: %1</translation>
</message>
<message>
<source>given under the wrong code</source>
<translation>unter falschem Code durchgeführt</translation>
</message>
<message>
<source>group: %1</source>
<translation>Gruppe: %1</translation>
</message>
<message>
<source>hand</source>
<translation>Hand</translation>
</message>
<message>
<source>hand: %1</source>
<translation>Hand: %1</translation>
</message>
<message>
<source>handedness: %1</source>
<translation>Händigkeit: %1</translation>
</message>
<message>
<source>high average</source>
<translation>oberer Durchschnitt</translation>
</message>
<message>
<source>if known</source>
<translation>falls bekannt</translation>
</message>
<message>
<source>improved</source>
<translation>verbessert</translation>
</message>
<message>
<source>incomplete</source>
<translation>unvollständig</translation>
</message>
<message>
<source>input</source>
<translation>Eingabe</translation>
</message>
<message>
<source>input: %1</source>
<translation>Eingabe: %1</translation>
</message>
<message>
<source>interrupted</source>
<translation>unterbrochen</translation>
</message>
<message>
<source>it cannot be solved in {}; it takes at least {}</source>
<translation>{} reichen zum Lösen nicht; nötig sind mindestens {}</translation>
</message>
<message>
<source>it had a break, which is left out of its times</source>
<translation>der Test wurde darin pausiert, und die Zeiten lassen diese Pause aus</translation>
</message>
<message>
<source>it has no age now, since that followed from the other person's birth date</source>
<translation>die Sitzung hat nun kein Alter, da es aus dem Geburtsdatum der anderen Person folgte</translation>
</message>
<message>
<source>it keeps its age of {}; correct that if it was the other person's</source>
<translation>das Alter {} bleibt; korrigieren Sie es, falls es das der anderen Person war</translation>
</message>
<message>
<source>it keeps its age of {}; correct that too if it followed from the wrong date</source>
<translation>das Alter {} bleibt; korrigieren Sie es auch, falls es aus dem falschen Datum folgte</translation>
</message>
<message>
<source>it must not be empty</source>
<translation>es darf nicht leer sein</translation>
</message>
<message>
<source>it took far longer than the others, so nothing is subtracted for it</source>
<translation>sie dauerte weit länger als die anderen, daher wird nichts dafür abgezogen</translation>
</message>
<message>
<source>it went on past the protocol's {}; enter it as it stood at the limit</source>
<translation>die Grenze des Protokolls ({}) wurde überschritten; geben Sie den Stand an der Grenze ein</translation>
</message>
<message>
<source>its age is now {}, which follows from the other ages known of the participant</source>
<translation>das Alter ist nun {}, was aus den anderen bekannten Altersangaben der Person folgt</translation>
</message>
<message>
<source>its motor baseline was disturbed</source>
<translation>ihre motorische Baseline war gestört</translation>
</message>
<message>
<source>keyboard</source>
<translation>Tastatur</translation>
</message>
<message>
<source>language: %1</source>
<translation>Sprache: %1</translation>
</message>
<message>
<source>larger on smaller</source>
<translation>größere auf kleinere</translation>
</message>
<message>
<source>last seen %1</source>
<translation>zuletzt am %1</translation>
</message>
<message>
<source>left</source>
<translation>links</translation>
</message>
<message>
<source>like 2026-03-04</source>
<translation>etwa 2026-03-04</translation>
</message>
<message>
<source>longer than most</source>
<translation>länger als bei den meisten</translation>
</message>
<message>
<source>low average</source>
<translation>unterer Durchschnitt</translation>
</message>
<message>
<source>male</source>
<translation>männlich</translation>
</message>
<message>
<source>milliseconds</source>
<translation>Millisekunden</translation>
</message>
<message>
<source>misread the record form</source>
<translation>Protokollbogen falsch gelesen</translation>
</message>
<message>
<source>mixed</source>
<translation>gemischt</translation>
</message>
<message>
<source>months</source>
<translation>Monate</translation>
</message>
<message>
<source>more than most</source>
<translation>mehr als die meisten</translation>
</message>
<message>
<source>mouse</source>
<translation>Maus</translation>
</message>
<message>
<source>n</source>
<translation>n</translation>
</message>
<message>
<source>n, the size of the sample, must be given</source>
<translation>n, die Größe der Stichprobe, muss angegeben werden</translation>
</message>
<message>
<source>name</source>
<translation>Name</translation>
</message>
<message>
<source>name encrypted</source>
<translation>Name verschlüsselt</translation>
</message>
<message>
<source>no</source>
<translation>nein</translation>
</message>
<message>
<source>no norm set has retest figures for this test, so these are raw differences with no verdict</source>
<translation>kein Normsatz hat Retest-Kennwerte für diesen Test, daher sind dies Rohdifferenzen ohne Urteil</translation>
</message>
<message>
<source>no reliable change</source>
<translation>keine reliable Veränderung</translation>
</message>
<message>
<source>nobody in the sample took this form or version of the protocol</source>
<translation>niemand in der Stichprobe hatte diese Form oder Version des Protokolls</translation>
</message>
<message>
<source>none</source>
<translation>keine</translation>
</message>
<message>
<source>norms are of first sessions, and practice may have helped if this test was taken before</source>
<translation>die Normen gelten für erste Sitzungen; wurde dieser Test schon einmal gemacht, kann Übung geholfen haben</translation>
</message>
<message>
<source>not at one threshold, so not to be compared</source>
<translation>nicht bei einer Schwelle, daher nicht vergleichbar</translation>
</message>
<message>
<source>not known</source>
<translation>unbekannt</translation>
</message>
<message>
<source>not passed by attempt %1</source>
<translation>bis Versuch %1 nicht bestanden</translation>
</message>
<message>
<source>not ranked</source>
<translation>nicht eingeordnet</translation>
</message>
<message>
<source>not seen before</source>
<translation>noch nicht gesehen</translation>
</message>
<message>
<source>not unusual</source>
<translation>unauffällig</translation>
</message>
<message>
<source>nothing has been entered yet</source>
<translation>es wurde noch nichts eingegeben</translation>
</message>
<message>
<source>number of problems</source>
<translation>Zahl der Aufgaben</translation>
</message>
<message>
<source>of %1</source>
<translation>von %1</translation>
</message>
<message>
<source>on the fast side</source>
<translation>eher schnell</translation>
</message>
<message>
<source>on the slow side</source>
<translation>eher langsam</translation>
</message>
<message>
<source>one session had a preview of each problem, and the other had none</source>
<translation>eine Sitzung hatte eine Vorschau jeder Aufgabe, die andere nicht</translation>
</message>
<message>
<source>one session has {}, and the other {}</source>
<translation>eine Sitzung hat {}, die andere {}</translation>
</message>
<message>
<source>one test had one-touch trials, and the other had none</source>
<translation>ein Test hatte One-Touch-Durchgänge, der andere nicht</translation>
</message>
<message>
<source>only visits with the latest motor baseline</source>
<translation>nur Termine mit der neuesten motorischen Baseline</translation>
</message>
<message>
<source>optimal</source>
<translation>optimal</translation>
</message>
<message>
<source>other</source>
<translation>divers</translation>
</message>
<message>
<source>other copies may exist: backups made by hand, exports, reports, imported logs and other stations</source>
<translation>es kann weitere Kopien geben: von Hand erstellte Sicherungen, Exporte, Berichte, importierte Logs und andere Stationen</translation>
</message>
<message>
<source>outside the normal range</source>
<translation>außerhalb des Normbereichs</translation>
</message>
<message>
<source>partial</source>
<translation>Teilturm</translation>
</message>
<message>
<source>passed at attempt %1</source>
<translation>in Versuch %1 bestanden</translation>
</message>
<message>
<source>pause</source>
<translation>Pause</translation>
</message>
<message>
<source>peg full</source>
<translation>Stab voll</translation>
</message>
<message>
<source>pen</source>
<translation>Stift</translation>
</message>
<message>
<source>percentile %1</source>
<translation>Prozentrang %1</translation>
</message>
<message>
<source>published</source>
<translation>veröffentlicht</translation>
</message>
<message>
<source>published norms hold only for their own apparatus, problems and procedure</source>
<translation>veröffentlichte Normen gelten nur für ihr eigenes Material, ihre Aufgaben und ihr Vorgehen</translation>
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
<translation>eher wenige</translation>
</message>
<message>
<source>rather many</source>
<translation>eher viele</translation>
</message>
<message>
<source>record %1</source>
<translation>Akte %1</translation>
</message>
<message>
<source>record number</source>
<translation>Aktennummer</translation>
</message>
<message>
<source>regression</source>
<translation>Regression</translation>
</message>
<message>
<source>reversal</source>
<translation>Umkehr</translation>
</message>
<message>
<source>right</source>
<translation>rechts</translation>
</message>
<message>
<source>rose</source>
<translation>gestiegen</translation>
</message>
<message>
<source>seconds</source>
<translation>Sekunden</translation>
</message>
<message>
<source>seen %1</source>
<translation>gesehen am %1</translation>
</message>
<message>
<source>sex</source>
<translation>Geschlecht</translation>
</message>
<message>
<source>shorter than most</source>
<translation>kürzer als bei den meisten</translation>
</message>
<message>
<source>sideways</source>
<translation>seitwärts</translation>
</message>
<message>
<source>simulated</source>
<translation>simuliert</translation>
</message>
<message>
<source>since the start: %1</source>
<translation>seit Beginn: %1</translation>
</message>
<message>
<source>slower than most</source>
<translation>langsamer als die meisten</translation>
</message>
<message>
<source>so that the smaller disks can cross: moving it twice is the shorter way</source>
<translation>damit die kleineren Scheiben wechseln können: Sie zweimal zu bewegen ist der kürzere Weg</translation>
</message>
<message>
<source>some presses were timed less exactly</source>
<translation>einige Eingaben wurden ungenauer gemessen</translation>
</message>
<message>
<source>some problems are blank, so the session will be saved as ended early</source>
<translation>einige Aufgaben sind leer, daher wird die Sitzung als vorzeitig beendet gespeichert</translation>
</message>
<message>
<source>some trials have no times, so sums of times are left out, and mean times are of the rest</source>
<translation>einige Aufgaben haben keine Zeiten, daher fehlen Zeitsummen, und Mittelwerte gelten für die übrigen</translation>
</message>
<message>
<source>started the wrong test</source>
<translation>falschen Test gestartet</translation>
</message>
<message>
<source>such counts pile up at 0, so a mean and an SD give only a rough guide</source>
<translation>solche Anzahlen häufen sich bei 0, daher sind Mittelwert und SD nur ein grober Anhalt</translation>
</message>
<message>
<source>test of %1</source>
<translation>Test vom %1</translation>
</message>
<message>
<source>that correction concerns someone who has been erased</source>
<translation>diese Korrektur betrifft eine gelöschte Person</translation>
</message>
<message>
<source>that is at the first attempt</source>
<translation>das gilt für den ersten Versuch</translation>
</message>
<message>
<source>that is neither the passphrase nor the recovery key</source>
<translation>das ist weder die Passphrase noch der Wiederherstellungsschlüssel</translation>
</message>
<message>
<source>that is what is stored already, so nothing was changed</source>
<translation>das ist bereits so gespeichert, daher wurde nichts geändert</translation>
</message>
<message>
<source>that is what the note says already</source>
<translation>so lautet die Notiz bereits</translation>
</message>
<message>
<source>that note has been amended or withdrawn in the meantime</source>
<translation>diese Notiz wurde inzwischen geändert oder zurückgezogen</translation>
</message>
<message>
<source>the age of {} is outside the sample's, which is {}</source>
<translation>das Alter {} liegt außerhalb dessen der Stichprobe ({})</translation>
</message>
<message>
<source>the attempt before it had already settled the trial</source>
<translation>der vorige Versuch hatte den Durchgang schon entschieden</translation>
</message>
<message>
<source>the attempt before it is blank</source>
<translation>der vorige Versuch ist leer</translation>
</message>
<message>
<source>the automatic backup failed: {}</source>
<translation>die automatische Sicherung schlug fehl: {}</translation>
</message>
<message>
<source>the code {} belongs to a record that was merged into {}</source>
<translation>der Code {} gehört zu einer Akte, die mit {} zusammengeführt wurde</translation>
</message>
<message>
<source>the computer slept</source>
<translation>der Computer war im Ruhezustand</translation>
</message>
<message>
<source>the computer’s clock was wrong</source>
<translation>die Uhr des Computers ging falsch</translation>
</message>
<message>
<source>the date {} is before the participant's birth date</source>
<translation>das Datum {} liegt vor dem Geburtsdatum der Person</translation>
</message>
<message>
<source>the earlier session</source>
<translation>die frühere Sitzung</translation>
</message>
<message>
<source>the equation has no value for this person or this score</source>
<translation>die Gleichung hat für diese Person oder diesen Wert kein Ergebnis</translation>
</message>
<message>
<source>the examiner skipped it, and it counts as unsolved unless it is marked invalid</source>
<translation>die Testleitung hat sie übersprungen, und sie zählt als ungelöst, wenn sie nicht als ungültig markiert wird</translation>
</message>
<message>
<source>the first move took longer than most people take</source>
<translation>der erste Zug dauerte länger als bei den meisten</translation>
</message>
<message>
<source>the first-move time is longer than the total time</source>
<translation>die Zeit des ersten Zugs ist länger als die Gesamtzeit</translation>
</message>
<message>
<source>the input changed from {} to {}, which affects times most</source>
<translation>die Eingabe wechselte von {} zu {}, was vor allem die Zeiten betrifft</translation>
</message>
<message>
<source>the kind of task</source>
<translation>der Art der Aufgabe</translation>
</message>
<message>
<source>the later session</source>
<translation>die spätere Sitzung</translation>
</message>
<message>
<source>the moves took longer than most people take</source>
<translation>die Züge dauerten länger als bei den meisten</translation>
</message>
<message>
<source>the norm set has no retest figures for these measures at this age, so these are raw differences with no verdict</source>
<translation>der Normsatz hat für diese Maße in diesem Alter keine Retest-Kennwerte, daher sind dies Rohdifferenzen ohne Urteil</translation>
</message>
<message>
<source>the number of violations is missing, and this protocol counts them as moves</source>
<translation>die Zahl der Regelverstöße fehlt, und dieses Protokoll zählt sie als Züge</translation>
</message>
<message>
<source>the participant's age is not known, so the sample may not suit them</source>
<translation>das Alter der Person ist unbekannt, daher passt die Stichprobe vielleicht nicht</translation>
</message>
<message>
<source>the participant's age is outside the sample's</source>
<translation>das Alter der Person liegt außerhalb dessen der Stichprobe</translation>
</message>
<message>
<source>the participant's code is empty</source>
<translation>der Code der Person ist leer</translation>
</message>
<message>
<source>the practice gain is that from a first session to a second, and later gains are usually smaller</source>
<translation>der Übungsgewinn ist der von der ersten zur zweiten Sitzung; spätere sind meist kleiner</translation>
</message>
<message>
<source>the problem had been seen before</source>
<translation>die Aufgabe war schon gesehen worden</translation>
</message>
<message>
<source>the protocol {} had other problems in one session than in the other</source>
<translation>das Protokoll {} hatte in den beiden Sitzungen verschiedene Aufgaben</translation>
</message>
<message>
<source>the published mean and SD were converted to a log scale</source>
<translation>der veröffentlichte Mittelwert und die SD wurden auf eine logarithmische Skala umgerechnet</translation>
</message>
<message>
<source>the reason is encrypted</source>
<translation>der Grund ist verschlüsselt</translation>
</message>
<message>
<source>the reason was not exported</source>
<translation>der Grund wurde nicht exportiert</translation>
</message>
<message>
<source>the retest sample of {} is small</source>
<translation>die Retest-Stichprobe von {} ist klein</translation>
</message>
<message>
<source>the revision of the test</source>
<translation>die Revision des Tests</translation>
</message>
<message>
<source>the sample had a preview of each problem, and this session had none</source>
<translation>die Stichprobe hatte eine Vorschau jeder Aufgabe, diese Sitzung nicht</translation>
</message>
<message>
<source>the sample had another motor baseline, so this cannot be compared</source>
<translation>die Stichprobe hatte eine andere motorische Baseline, daher ist dies nicht vergleichbar</translation>
</message>
<message>
<source>the sample took a protocol {} that had other problems</source>
<translation>die Stichprobe hatte ein Protokoll {} mit anderen Aufgaben</translation>
</message>
<message>
<source>the sample was scored with other weights of the model, so this cannot be compared</source>
<translation>die Stichprobe wurde mit anderen Modellgewichten ausgewertet; das ist daher nicht vergleichbar</translation>
</message>
<message>
<source>the sample's ages are not known</source>
<translation>das Alter der Stichprobe ist unbekannt</translation>
</message>
<message>
<source>the sample's scores pile up, so this is an observed percentile{}{}</source>
<translation>die Werte der Stichprobe häufen sich, daher ist dies ein beobachteter Prozentrang{}{}</translation>
</message>
<message>
<source>the score is beyond the table</source>
<translation>der Wert liegt außerhalb der Tabelle</translation>
</message>
<message>
<source>the score lies between two rows of the table</source>
<translation>der Wert liegt zwischen zwei Zeilen der Tabelle</translation>
</message>
<message>
<source>the screen answered a press late</source>
<translation>der Bildschirm reagierte verspätet auf eine Eingabe</translation>
</message>
<message>
<source>the session has no test trial</source>
<translation>die Sitzung hat keinen Testdurchgang</translation>
</message>
<message>
<source>the session has none of the measures that these norms have</source>
<translation>die Sitzung hat keines der Maße dieser Normen</translation>
</message>
<message>
<source>the session has {}, and the sample's had {}</source>
<translation>die Sitzung hat {}, die der Stichprobe hatten {}</translation>
</message>
<message>
<source>the session is damaged, and must be recovered from a backup</source>
<translation>die Sitzung ist beschädigt und muss aus einer Sicherung wiederhergestellt werden</translation>
</message>
<message>
<source>the session is from before the birth date of {}</source>
<translation>die Sitzung liegt vor dem Geburtsdatum von {}</translation>
</message>
<message>
<source>the session was discarded</source>
<translation>die Sitzung wurde verworfen</translation>
</message>
<message>
<source>the session was not finished (it is {})</source>
<translation>die Sitzung wurde nicht abgeschlossen ({})</translation>
</message>
<message>
<source>the session, or one of its trials, is marked invalid</source>
<translation>die Sitzung oder eine ihrer Aufgaben ist als ungültig markiert</translation>
</message>
<message>
<source>the sessions are less than a day apart, so practice and tiredness weigh heavily</source>
<translation>die Sitzungen liegen weniger als einen Tag auseinander, daher wiegen Übung und Müdigkeit schwer</translation>
</message>
<message>
<source>the sessions are {} apart and the sample's were {:.0f}, so the practice gain may differ</source>
<translation>die Sitzungen liegen {} auseinander, die der Stichprobe {}; der Übungsgewinn kann daher abweichen</translation>
</message>
<message>
<source>the sessions had different motor baselines, so their net times are not compared</source>
<translation>die Sitzungen hatten verschiedene motorische Baselines, daher werden ihre Nettozeiten nicht verglichen</translation>
</message>
<message>
<source>the sessions mix input devices ({}), which affects times</source>
<translation>die Sitzungen haben verschiedene Eingabegeräte ({}), was die Zeiten beeinflusst</translation>
</message>
<message>
<source>the stopping rule ended the test</source>
<translation>die Abbruchregel beendete den Test</translation>
</message>
<message>
<source>the study needs a value for {}</source>
<translation>die Studie braucht einen Wert für {}</translation>
</message>
<message>
<source>the table was turned round, since here a higher percentile is always a longer time</source>
<translation>die Tabelle wurde umgekehrt, da hier ein höherer Prozentrang immer eine längere Zeit ist</translation>
</message>
<message>
<source>the test itself, which had been edited</source>
<translation>der Test selbst, der bearbeitet wurde</translation>
</message>
<message>
<source>the time between the sessions is not known, for this person or for the sample</source>
<translation>der Abstand der Sitzungen ist für diese Person oder die Stichprobe unbekannt</translation>
</message>
<message>
<source>the two differed in {}, where what {} has is kept</source>
<translation>die beiden unterschieden sich in {}; es gilt die Angabe von {}</translation>
</message>
<message>
<source>the values before that correction are encrypted</source>
<translation>die Werte vor dieser Korrektur sind verschlüsselt</translation>
</message>
<message>
<source>there are no norms for that education or sex at this age</source>
<translation>für diese Bildung oder dieses Geschlecht gibt es in diesem Alter keine Normen</translation>
</message>
<message>
<source>there are no norms for the age of {}</source>
<translation>für das Alter {} gibt es keine Normen</translation>
</message>
<message>
<source>there is a first-move time, but no move</source>
<translation>es gibt eine Zeit für den ersten Zug, aber keinen Zug</translation>
</message>
<message>
<source>there is no finished, valid session among them</source>
<translation>darunter ist keine abgeschlossene, gültige Sitzung</translation>
</message>
<message>
<source>these norms are for the test {}, and the session is of {}</source>
<translation>diese Normen gelten für den Test {}, die Sitzung ist aber von {}</translation>
</message>
<message>
<source>these norms are simulated, and say nothing about people</source>
<translation>diese Normen sind simuliert und sagen nichts über Menschen aus</translation>
</message>
<message>
<source>these norms are simulated, and the session is a real person's</source>
<translation>diese Normen sind simuliert, die Sitzung stammt aber von einem Menschen</translation>
</message>
<message>
<source>these norms depend on {}, which is not known for this session{}</source>
<translation>diese Normen brauchen eine Angabe, die für diese Sitzung fehlt: {}{}</translation>
</message>
<message>
<source>these retest figures are simulated, and say nothing about people</source>
<translation>diese Retest-Kennwerte sind simuliert und sagen nichts über Menschen aus</translation>
</message>
<message>
<source>these sessions are simulated or scripted, and say nothing about people</source>
<translation>diese Sitzungen sind simuliert oder aus einem Skript und sagen nichts über Menschen aus</translation>
</message>
<message>
<source>this is more than 8 SDs from the mean: check that the norms are of the same measure, in the same unit</source>
<translation>dies liegt mehr als 8 SD vom Mittelwert: Prüfen Sie, ob die Normen dasselbe Maß in derselben Einheit haben</translation>
</message>
<message>
<source>this session had a preview of each problem, and the sample had none</source>
<translation>diese Sitzung hatte eine Vorschau jeder Aufgabe, die Stichprobe nicht</translation>
</message>
<message>
<source>this session's input ({}) is not the sample's ({})</source>
<translation>die Eingabe dieser Sitzung ({}) ist nicht die der Stichprobe ({})</translation>
</message>
<message>
<source>this session's input ({}) is not the sample's ({}), which affects times most</source>
<translation>die Eingabe dieser Sitzung ({}) ist nicht die der Stichprobe ({}), was vor allem die Zeiten betrifft</translation>
</message>
<message>
<source>this test can be given only on the screen, since towerlab must take its answers, time it or order its blocks</source>
<translation>dieser Test kann nur am Bildschirm gegeben werden, da towerlab seine Antworten erfassen, ihn takten oder seine Blöcke ordnen muss</translation>
</message>
<message>
<source>those for everybody</source>
<translation>die für alle</translation>
</message>
<message>
<source>time used: %1</source>
<translation>verbrauchte Zeit: %1</translation>
</message>
<message>
<source>to clear {} for {}</source>
<translation>damit {} für {} frei wird</translation>
</message>
<message>
<source>to uncover {}</source>
<translation>um {} aufzudecken</translation>
</message>
<message>
<source>touch</source>
<translation>Touch</translation>
</message>
<message>
<source>toward</source>
<translation>hin</translation>
</message>
<message>
<source>tower</source>
<translation>Turm</translation>
</message>
<message>
<source>towerlab is locked</source>
<translation>towerlab ist gesperrt</translation>
</message>
<message>
<source>towerlab is locked, so the code cannot be checked.</source>
<translation>towerlab ist gesperrt, daher lässt sich der Code nicht prüfen.</translation>
</message>
<message>
<source>towerlab locks once the database has a passphrase.</source>
<translation>Sperren geht, sobald die Datenbank eine Passphrase hat.</translation>
</message>
<message>
<source>towerlab: examiner</source>
<translation>towerlab: Testleitung</translation>
</message>
<message>
<source>tremor guard %1 ms</source>
<translation>Tremorfilter %1 ms</translation>
</message>
<message>
<source>trial {} has a time but no move, and will count as failed</source>
<translation>Durchgang {} hat eine Zeit, aber keinen Zug, und gilt als misslungen</translation>
</message>
<message>
<source>trial {} was entered the other way, and will be left out as blank</source>
<translation>Durchgang {} wurde auf die andere Art eingegeben und gilt als leer</translation>
</message>
<message>
<source>trial {} was not solved, and has attempts left</source>
<translation>Durchgang {} wurde nicht gelöst und hat noch Versuche übrig</translation>
</message>
<message>
<source>two pieces</source>
<translation>zwei Teile</translation>
</message>
<message>
<source>typing slip</source>
<translation>Tippfehler</translation>
</message>
<message>
<source>until passed</source>
<translation>bis bestanden</translation>
</message>
<message>
<source>varies</source>
<translation>wechselnd</translation>
</message>
<message>
<source>what is in copies that were made by hand still opens with the old one</source>
<translation>was in von Hand erstellten Kopien steht, öffnet sich weiter mit der alten</translation>
</message>
<message>
<source>what it changed is not in this database; undo it at the station where it was made, and merge</source>
<translation>was sie änderte, ist nicht in dieser Datenbank; machen Sie sie an ihrer Station rückgängig und führen Sie dann zusammen</translation>
</message>
<message>
<source>where it stays</source>
<translation>wo sie bleibt</translation>
</message>
<message>
<source>where the retest r is under {}, the score is so unreliable that finding no reliable change says little</source>
<translation>liegt das Retest-r unter {}, ist der Wert so unzuverlässig, dass das Fehlen einer reliablen Veränderung wenig besagt</translation>
</message>
<message>
<source>whole group</source>
<translation>ganze Gruppe</translation>
</message>
<message>
<source>within normal expectations</source>
<translation>im Normbereich</translation>
</message>
<message>
<source>within the normal range</source>
<translation>im Normbereich</translation>
</message>
<message>
<source>wooden tower</source>
<translation>Holzturm</translation>
</message>
<message>
<source>years</source>
<translation>Jahre</translation>
</message>
<message>
<source>yes</source>
<translation>ja</translation>
</message>
<message>
<source>z</source>
<translation>z</translation>
</message>
<message>
<source>{} and {} differ in {}; if they are one person, correct that first</source>
<translation>{} und {} unterscheiden sich in {}; ist es eine Person, korrigieren Sie das zuerst</translation>
</message>
<message>
<source>{} has another {} at their earlier visits; if that is wrong, change it there</source>
<translation>{} hat bei früheren Terminen einen anderen Wert für {}; falls der falsch ist, ändern Sie ihn dort</translation>
</message>
<message>
<source>{} is in arm {}, and keeps it; to change that, discard their earlier sessions</source>
<translation>{} ist im Studienarm {} und bleibt dort; um das zu ändern, verwerfen Sie die früheren Sitzungen</translation>
</message>
<message>
<source>{} is not a date, or could be read two ways; write it like 1954-03-28 or 28 March 1954</source>
<translation>{} ist kein Datum oder ist zweideutig; schreiben Sie es wie 1954-03-28</translation>
</message>
<message>
<source>{} is not a number from {} to {}</source>
<translation>{} ist keine Zahl von {} bis {}</translation>
</message>
<message>
<source>{} is not a time like 12.5 or 1:05</source>
<translation>{} ist keine Zeit wie 12,5 oder 1:05</translation>
</message>
<message>
<source>{} is not a whole number</source>
<translation>{} ist keine ganze Zahl</translation>
</message>
<message>
<source>{} is not a whole number from 0 to {}</source>
<translation>{} ist keine ganze Zahl von 0 bis {}</translation>
</message>
<message>
<source>{} is not between 1880 and today</source>
<translation>{} liegt nicht zwischen 1880 und heute</translation>
</message>
<message>
<source>{} years of education are outside the sample's {}</source>
<translation>{} Bildungsjahre liegen außerhalb derer der Stichprobe ({})</translation>
</message>
<message>
<source>{}the sample has only {} people with this measure</source>
<translation>{}die Stichprobe hat nur {} Personen mit diesem Maß</translation>
</message>
<message>
<source>“%1”</source>
<translation>„%1“</translation>
</message>
<message>
<source>“%1” differs only by case, spaces or leading zeros from a participant who is already here:

%2

If that is who you mean, cancel and use their code.</source>
<translation>„%1“ unterscheidet sich nur durch Groß- und Kleinschreibung, Leerzeichen oder führende Nullen von einer vorhandenen Person:

%2

Meinen Sie diese, brechen Sie ab und verwenden Sie ihren Code.</translation>
</message>
<message>
<source>† Neither way is better: a higher percentile is only a longer time.</source>
<translation>† Keine Richtung ist besser: Ein höherer Prozentrang ist nur eine längere Zeit.</translation>
</message>
<message>
<source>…among the last</source>
<translation>…unter den letzten</translation>
</message>
<message>
<source>← worse · better →</source>
<translation>← schlechter · besser →</translation>
</message>
<message>
<source>↑ %1 s</source>
<translation>↑ %1 s</translation>
</message>
</context>
</TS>
