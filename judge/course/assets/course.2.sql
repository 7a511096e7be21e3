-- Marks and comments are decisions too.
ALTER TABLE decision ADD criterion TEXT NOT NULL DEFAULT '';
ALTER TABLE decision ADD comment TEXT NOT NULL DEFAULT '';
ALTER TABLE decision ADD file BLOB NOT NULL DEFAULT '';
ALTER TABLE decision ADD line INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decision ADD saved INTEGER NOT NULL DEFAULT 0;  -- a saved_comment's id, or 0

CREATE INDEX decision_by_id ON decision (id);
CREATE INDEX undo_by_target ON decision (target) WHERE kind = 'undo';

-- Comments that markers use again. A change adds a row, and the last row of an id counts.
CREATE TABLE saved_comment (
  revision INTEGER PRIMARY KEY,
  id INTEGER NOT NULL,
  criterion TEXT NOT NULL,
  text TEXT NOT NULL,
  deduction REAL NOT NULL,
  who TEXT NOT NULL,
  made INTEGER NOT NULL
);
CREATE INDEX saved_comment_by_id ON saved_comment (id);

CREATE VIEW current_decision AS
SELECT number, d.id, kind, until, picked, files, target, d.who, d.made, why, bundle, max_score,
  file, line, saved,
  coalesce(s.criterion, d.criterion) AS criterion,
  coalesce(s.text, comment) AS comment,
  coalesce(s.deduction, points) AS points,
  EXISTS (SELECT 1 FROM decision AS u WHERE u.kind = 'undo' AND u.target = d.number) AS is_undone
FROM decision AS d
LEFT JOIN saved_comment AS s
  ON s.revision = (SELECT max(revision) FROM saved_comment WHERE id = d.saved);
