-- What contest.yaml said when the server last started. Lengths are milliseconds, except the penalty,
-- which is minutes.
ALTER TABLE contest ADD COLUMN planned_start INTEGER;
ALTER TABLE contest ADD COLUMN planned_duration INTEGER;
ALTER TABLE contest ADD COLUMN planned_freeze INTEGER;
ALTER TABLE contest ADD COLUMN penalty INTEGER;

ALTER TABLE teams ADD COLUMN is_hidden INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD COLUMN is_disqualified INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD COLUMN extra_time INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD COLUMN late_start INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teams ADD COLUMN listing TEXT;  -- JSON: what contest.yaml last said of it

-- The jury's own submissions belong to this row.
INSERT INTO teams (id, name, affiliation, is_listed) VALUES ('jury', 'Jury', '', 0);

CREATE TABLE final_scores (
  submission INTEGER PRIMARY KEY REFERENCES submissions,
  score REAL NOT NULL
);

CREATE TABLE log (
  time INTEGER NOT NULL,
  user TEXT NOT NULL,
  address TEXT NOT NULL,
  subject TEXT NOT NULL,
  request_key TEXT NOT NULL,
  text TEXT NOT NULL,
  next_page TEXT NOT NULL
);
