format: 1
languages:
  c: {flags: [-std=c99, -O1, -DPLUS=+]}
