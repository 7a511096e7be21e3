# After a change, `nonet verify .` checks it all.
format: 1

# An output folder keeps the grades of one id. If you copy this problem, give the copy a new id.
id: ID-OF-THIS-PROBLEM
title: A stack
statement: statement.md
reference: solution  # supplies the answer of any case that gives none

sources: [given]  # these files replace the student's own of the same name
starter: [starter]  # these are added only where the student has none
student_file: stack.c  # a student's only C file gets this name
build: {command: [make], program: reverse}

groups:
  - name: samples
    visible: true  # students see these cases; all others are hidden
    cases: [{name: three, input: 1 2 3, expected: "3\n2\n1"}]

  - name: order
    points: 70
    cases: [{input: 7}, {input: 5 -5 0 5 12 9}]

  - name: memory
    points: 30
    memcheck: true  # a leak or a bad access fails the case
    cases: [{input: 4 8 15 16}, {input: 23}]
