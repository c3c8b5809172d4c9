-- Format 1 of the database; docs/storage.md explains it.
-- A blank line follows each statement: that is how the program tells them apart.

CREATE TABLE station (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  uuid TEXT NOT NULL,
  -- The session that the holder of the write lock is recording, if any.
  live_session_id INTEGER REFERENCES sessions (id) ON DELETE SET NULL
) STRICT;

-- Text is sealed to a public key, so that it can be written without the passphrase.
CREATE TABLE sealing_keys (
  id INTEGER PRIMARY KEY,
  public_key BLOB NOT NULL UNIQUE,
  -- The secret key, wrapped twice. Each blob begins with its own salt and parameters.
  wrapped_by_passphrase BLOB NOT NULL,
  wrapped_by_recovery_key BLOB NOT NULL
) STRICT;

CREATE TABLE participants (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL UNIQUE,
  code TEXT NOT NULL UNIQUE,
  sex TEXT,
  education_years REAL,
  handedness TEXT,
  language TEXT,
  study_group TEXT,
  -- Name, record number, birth date and free text, as one JSON object. In the clear while the key is null.
  identity BLOB,
  sealing_key_id INTEGER REFERENCES sealing_keys (id)
) STRICT;

-- The UUIDs that other databases gave to the same person.
CREATE TABLE participant_aliases (
  uuid TEXT PRIMARY KEY,
  participant_id INTEGER NOT NULL REFERENCES participants (id) ON DELETE CASCADE
) STRICT;

CREATE TABLE protocols (
  id INTEGER PRIMARY KEY,
  -- BLAKE2b-256 of the document, in hexadecimal.
  hash TEXT NOT NULL UNIQUE,
  document TEXT NOT NULL
) STRICT;

CREATE TABLE sessions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  uuid TEXT NOT NULL UNIQUE,
  participant_id INTEGER NOT NULL REFERENCES participants (id) ON DELETE CASCADE,
  protocol_id INTEGER NOT NULL REFERENCES protocols (id),
  source TEXT NOT NULL CHECK (source IN ('live', 'scripted', 'simulated', 'entered', 'imported')),
  label TEXT,
  date TEXT,
  -- Unix time of the date, or without one, of the import.
  ordered_at_ms INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  try_out INTEGER NOT NULL CHECK (try_out IN (0, 1)),
  station TEXT NOT NULL,
  examiner TEXT,
  age_years REAL,
  -- A JSON object.
  conditions TEXT NOT NULL,
  version TEXT NOT NULL,
  chain_head BLOB NOT NULL
) STRICT;

CREATE INDEX sessions_by_participant ON sessions (participant_id, ordered_at_ms);

CREATE TABLE events (
  session_id INTEGER NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
  sequence INTEGER NOT NULL,
  kind INTEGER NOT NULL,
  block INTEGER,
  trial INTEGER,
  attempt INTEGER,
  session_ms INTEGER,
  trial_ms INTEGER,
  peg INTEGER,
  from_peg INTEGER,
  piece INTEGER,
  violation INTEGER,
  outcome INTEGER,
  status INTEGER,
  screen INTEGER,
  reason INTEGER,
  device INTEGER,
  stamp_ms INTEGER,
  handled_us INTEGER,
  x INTEGER,
  y INTEGER,
  width INTEGER,
  height INTEGER,
  amount INTEGER,
  method INTEGER,
  problem TEXT,
  PRIMARY KEY (session_id, sequence)
) STRICT, WITHOUT ROWID;

CREATE TABLE cached_scores (
  session_id INTEGER PRIMARY KEY REFERENCES sessions (id) ON DELETE CASCADE,
  scorer_version INTEGER NOT NULL,
  -- A JSON object: the status, and every session measure.
  scores TEXT NOT NULL
) STRICT;

CREATE TABLE notes (
  uuid TEXT PRIMARY KEY,
  session_id INTEGER NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
  written_at TEXT NOT NULL,
  -- Null for a note written afterwards.
  session_ms INTEGER,
  author TEXT,
  -- UTF-8, in the clear while the key is null.
  body BLOB NOT NULL,
  sealing_key_id INTEGER REFERENCES sealing_keys (id)
) STRICT;

CREATE INDEX notes_by_session ON notes (session_id);

CREATE TABLE invalidations (
  uuid TEXT PRIMARY KEY,
  session_id INTEGER NOT NULL REFERENCES sessions (id) ON DELETE CASCADE,
  -- All three are null when the whole session is meant.
  block INTEGER,
  trial INTEGER,
  attempt INTEGER,
  written_at TEXT NOT NULL,
  author TEXT,
  reason BLOB NOT NULL,
  sealing_key_id INTEGER REFERENCES sealing_keys (id),
  -- An invalidation is taken back by a later row, so that a union of databases keeps both.
  withdraws TEXT
) STRICT;

CREATE INDEX invalidations_by_session ON invalidations (session_id);

CREATE TABLE audit (
  uuid TEXT PRIMARY KEY,
  written_at TEXT NOT NULL,
  station TEXT NOT NULL,
  author TEXT,
  action TEXT NOT NULL,
  -- The UUID of a session or a participant, and how many things were affected. Never identifying text.
  subject TEXT,
  amount INTEGER
) STRICT;

CREATE TABLE erasures (
  uuid TEXT PRIMARY KEY,
  written_at TEXT NOT NULL,
  -- The UUID of a participant or a session that a merge must not bring back.
  subject TEXT NOT NULL
) STRICT;

-- These two cascade for a program that has left foreign_keys off, as the sqlite3 shell does.
CREATE TRIGGER a_participant_takes_their_rows_along AFTER DELETE ON participants
BEGIN
  DELETE FROM sessions WHERE participant_id = OLD.id;
  DELETE FROM participant_aliases WHERE participant_id = OLD.id;
END;

CREATE TRIGGER a_session_takes_its_rows_along AFTER DELETE ON sessions
BEGIN
  DELETE FROM events WHERE session_id = OLD.id;
  DELETE FROM cached_scores WHERE session_id = OLD.id;
  DELETE FROM notes WHERE session_id = OLD.id;
  DELETE FROM invalidations WHERE session_id = OLD.id;
END;

CREATE TRIGGER events_are_never_changed BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

CREATE TRIGGER events_go_only_with_their_session BEFORE DELETE ON events
WHEN EXISTS (SELECT 1 FROM sessions WHERE id = OLD.session_id)
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

-- This also stops INSERT OR REPLACE from a program that has not set recursive_triggers.
CREATE TRIGGER events_are_added_at_the_end BEFORE INSERT ON events
WHEN NEW.sequence IS NOT (SELECT coalesce(max(sequence), 0) + 1 FROM events WHERE session_id = NEW.session_id)
BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;

CREATE TRIGGER sessions_keep_what_they_ran_with BEFORE UPDATE OF id, uuid, protocol_id, seed ON sessions
BEGIN SELECT RAISE(ABORT, 'a session keeps its identity and its protocol'); END;

CREATE TRIGGER sessions_are_never_replaced BEFORE INSERT ON sessions
WHEN EXISTS (SELECT 1 FROM sessions WHERE id = NEW.id OR uuid = NEW.uuid)
BEGIN SELECT RAISE(ABORT, 'a session is never replaced'); END;

CREATE TRIGGER protocols_are_never_changed BEFORE UPDATE ON protocols
BEGIN SELECT RAISE(ABORT, 'a stored protocol is never changed'); END;

CREATE TRIGGER protocols_are_never_replaced BEFORE INSERT ON protocols
WHEN EXISTS (SELECT 1 FROM protocols WHERE id = NEW.id OR hash = NEW.hash)
BEGIN SELECT RAISE(ABORT, 'a stored protocol is never changed'); END;
