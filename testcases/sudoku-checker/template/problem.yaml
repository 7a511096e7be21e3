# The Sudoku checker in your own words: variant.json says how its input and its output are written.
format: 1
id: ID-OF-THIS-PROBLEM
title: Sudoku checker
statement: statement.md
limits: {time: 1s, memory: 256MiB, output: 1MiB, total: 10m}
compare: exact
leniency:
  penalty: 10%
  allow: [letter-case, extra-output, missing-newline, exit-status]
reference: [nonet-sudoku, check, --variant, variant.json]
validator: [nonet-sudoku, validate, --variant, variant.json]
explainer: [nonet-sudoku, explain, --variant, variant.json]

groups:
  - name: samples
    visible: true
    cases: cases/samples.yaml
    generator: [nonet-sudoku, cases, samples, --variant, variant.json]
  - name: valid
    cases: cases/valid.yaml
    generator: [nonet-sudoku, cases, valid, --variant, variant.json]
  - name: rows
    points: 20
    requires: [valid]
    cases: cases/rows.yaml
    generator: [nonet-sudoku, cases, rows, --variant, variant.json]
  - name: columns
    points: 20
    requires: [valid]
    cases: cases/columns.yaml
    generator: [nonet-sudoku, cases, columns, --variant, variant.json]
  - name: boxes
    points: 20
    requires: [valid]
    cases: cases/boxes.yaml
    generator: [nonet-sudoku, cases, boxes, --variant, variant.json]
  - name: duplicates
    points: 20
    requires: [valid]
    cases: cases/duplicates.yaml
    generator: [nonet-sudoku, cases, duplicates, --variant, variant.json]
  - name: complete
    points: 20
    requires: [valid, duplicates]
    cases: cases/complete.yaml
    generator: [nonet-sudoku, cases, complete, --variant, variant.json]
