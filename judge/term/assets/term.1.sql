-- Work, results and decisions are not here, but in each assignment's own course.db.
-- Times are milliseconds since 1970, in UTC.

CREATE TABLE assignment (
  id TEXT PRIMARY KEY COLLATE NOCASE,
  position INTEGER,  -- NULL once term.yaml no longer lists it
  released INTEGER
);

-- Everyone who was ever enrolled. An id keeps its first spelling, since work is stored under that.
CREATE TABLE student (
  id TEXT PRIMARY KEY COLLATE NOCASE,
  name TEXT NOT NULL,
  source TEXT CHECK (source IN ('roster', 'added'))  -- NULL once they have left
);

CREATE TABLE regrade_request (
  number INTEGER PRIMARY KEY,
  assignment TEXT NOT NULL REFERENCES assignment,
  student TEXT NOT NULL REFERENCES student,
  text TEXT NOT NULL,
  made INTEGER NOT NULL,
  answer TEXT NOT NULL DEFAULT '',
  answered_by TEXT NOT NULL DEFAULT ''
);
CREATE INDEX regrade_request_by_student ON regrade_request (assignment, student);
