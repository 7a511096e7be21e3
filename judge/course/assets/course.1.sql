-- The JSON columns are written by judge/course/store/record_json.cpp.

CREATE TABLE setup (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  json TEXT NOT NULL
);

-- Every version of every submission. The highest of an id is the one that counts.
CREATE TABLE work (
  id TEXT NOT NULL,
  version INTEGER NOT NULL,
  bundle TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (id, version)
);

CREATE TABLE file (
  bundle TEXT NOT NULL,
  position INTEGER NOT NULL,
  name BLOB NOT NULL,
  contents BLOB NOT NULL,
  PRIMARY KEY (bundle, position)
);

CREATE TABLE outcome (
  id TEXT NOT NULL,
  bundle TEXT NOT NULL,
  terms TEXT NOT NULL,
  key TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (id, bundle)
);

-- Times are milliseconds since 1970, in UTC.
CREATE TABLE decision (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  kind TEXT NOT NULL,
  points REAL NOT NULL,
  until INTEGER NOT NULL,
  picked TEXT NOT NULL,
  files TEXT NOT NULL,
  target INTEGER NOT NULL,
  who TEXT NOT NULL,
  made INTEGER NOT NULL,
  why TEXT NOT NULL,
  bundle TEXT NOT NULL,
  max_score REAL NOT NULL
);

-- The grades as they were last shown, to tell who has gone up or down since.
CREATE TABLE shown (
  id TEXT PRIMARY KEY,
  score REAL
) WITHOUT ROWID;

-- The reports that Nonet wrote in the folder. It deletes no other file.
CREATE TABLE written (
  path BLOB PRIMARY KEY
) WITHOUT ROWID;
