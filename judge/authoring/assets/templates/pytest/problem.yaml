# After a change, `nonet verify .` checks it all.
format: 1

# An output folder keeps the grades of one id. If you copy this problem, give the copy a new id.
id: ID-OF-THIS-PROBLEM
title: Fares
statement: statement.md
reference: solution  # a right solution; Nonet runs the tests on it to list them

groups:
  - name: examples
    visible: true  # students see these tests and their messages; all others are hidden
    points: 20
    tests: {framework: pytest, files: [test_examples.py]}

  - name: edges
    points: 80  # shared among the tests
    hint: What does a person pay on the birthday when the fare changes?
    tests: {framework: pytest, files: [test_edges.py]}
