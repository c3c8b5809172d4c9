-- Format 4 adds corrected logs, changes of key, and the numbers that REDCap knows sessions by.

-- A session that a corrected log took the place of. A merge takes the union, so that it never comes back.
CREATE TABLE replacements (
  old_uuid TEXT NOT NULL,
  new_uuid TEXT NOT NULL,
  PRIMARY KEY (old_uuid, new_uuid)
) STRICT;

-- The secret key of an earlier passphrase, sealed to a later one's public key.
CREATE TABLE retired_keys (
  public_key BLOB NOT NULL,
  sealed_to BLOB NOT NULL,
  sealed_secret BLOB NOT NULL,
  PRIMARY KEY (public_key, sealed_to)
) STRICT;

-- An age that a list gave before the participant had a session.
CREATE TABLE listed_ages (
  participant_id INTEGER PRIMARY KEY REFERENCES participants (id) ON DELETE CASCADE,
  age_years REAL NOT NULL
) STRICT;

CREATE TABLE redcap_records (
  participant_id INTEGER PRIMARY KEY REFERENCES participants (id) ON DELETE CASCADE,
  code TEXT NOT NULL COLLATE NOCASE,
  -- An earlier record has the same code in another case.
  needs_hash INTEGER NOT NULL,
  -- The highest instance numbers given so far.
  sessions INTEGER NOT NULL,
  trials INTEGER NOT NULL
) STRICT;

CREATE INDEX redcap_records_by_code ON redcap_records (code);

-- A row outlasts its session, which a restore may drop and a merge bring back.
CREATE TABLE redcap_instances (
  participant_id INTEGER NOT NULL REFERENCES participants (id) ON DELETE CASCADE,
  session_uuid TEXT NOT NULL,
  number INTEGER NOT NULL,
  -- A JSON array, with a number for each attempt.
  trials TEXT NOT NULL,
  PRIMARY KEY (participant_id, session_uuid)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER a_record_follows_its_code AFTER UPDATE OF code ON participants
WHEN NEW.code IS NOT OLD.code
BEGIN
  UPDATE redcap_records SET code = NEW.code,
    needs_hash = EXISTS (SELECT 1 FROM redcap_records WHERE code = NEW.code AND participant_id != NEW.id)
  WHERE participant_id = NEW.id;
END;

-- For a program that has left foreign_keys off.
CREATE TRIGGER a_participant_takes_their_numbers_along AFTER DELETE ON participants
BEGIN
  DELETE FROM listed_ages WHERE participant_id = OLD.id;
  DELETE FROM redcap_records WHERE participant_id = OLD.id;
  DELETE FROM redcap_instances WHERE participant_id = OLD.id;
END;

-- These were always null.
ALTER TABLE notes DROP COLUMN author;

ALTER TABLE invalidations DROP COLUMN author;

ALTER TABLE invalidations DROP COLUMN attempt;
